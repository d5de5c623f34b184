//! What simulated combatants do: their best attack, on an opponent picked at random, for their whole phase.

use std::sync::OnceLock;

use crate::command::Command;
use crate::dice::Seed;
use crate::fight::{Clock, Combatant, Done, Fight, Id, Mode, Row, Ruleset, Scene, Table, commands};
use crate::text::Msg;

/// More than any ruleset allows in a phase. It only guards against a loop.
const MOST_MOVES: usize = 50;

pub struct Policy<R: Ruleset> {
    start: Fight<R>,
    rows: Vec<Row<R>>,
    /// By attacker.
    attacks: Vec<Vec<Command>>,
    /// By attacker, then by target; None if nothing can hurt them. Worked out when first needed.
    best: Vec<OnceLock<Option<Box<Command>>>>,
}

impl<R: Ruleset> Policy<R> {
    pub fn new(start: Fight<R>) -> Result<Self, Msg> {
        let attacks =
            start.combatants.iter().map(|combatant| R::attacks(&start, combatant)).collect::<Result<_, _>>()?;
        let best = vec![OnceLock::new(); start.combatants.len().pow(2)];
        Ok(Self { start, rows: commands::table(), attacks, best })
    }

    pub fn start(&self) -> &Fight<R> {
        &self.start
    }

    pub fn play(&self, fight: &mut Fight<R>, command: &Command, seed: Seed, mode: Mode) -> Done {
        let row = self.rows.iter().find(|(spec, _)| spec.verb == command.verb);
        row.map_or(Ok(()), |(_, rule)| rule(&mut Scene::new(fight, command, seed, mode), command))
    }

    /// Plays the active combatant's phase. They keep to one target until it is down.
    pub fn take_phase(&self, fight: &mut Fight<R>, who: Id, seed: Seed) {
        let Some(attacker) = fight.combatants.iter().position(|combatant| combatant.id == who) else { return };
        let mut target = None;
        for moves in 0..MOST_MOVES {
            let seed = seed.branch(moves as u64);
            target = target
                .filter(|target: &usize| fight.combatants[*target].is_up())
                .or_else(|| self.pick(fight, attacker, seed));
            let attack = target.and_then(|target| self.best(attacker, target)).filter(|_| fight[who].is_up());
            let Some(command) = attack.and_then(|attack| R::next_move(fight, who, attack, moves)) else { return };
            if self.play(fight, &command, seed, Mode::Silent).is_err() {
                return;
            }
        }
    }

    fn pick(&self, fight: &Fight<R>, attacker: usize, seed: Seed) -> Option<usize> {
        let side = fight.combatants[attacker].side;
        let is_fair_game = |(place, other): &(usize, &Combatant<R>)| {
            side.opposes(other.side) && other.is_up() && self.best(attacker, *place).is_some()
        };
        let mut targets = fight.combatants.iter().enumerate().filter(is_fair_game);
        targets.nth(seed.pick(targets.clone().count())).map(|(place, _)| place)
    }

    fn best(&self, attacker: usize, target: usize) -> Option<&Command> {
        let choose = || {
            let (one, other) = (&self.start.combatants[attacker], &self.start.combatants[target]);
            let rated = self.attacks[attacker].iter().map(|attack| {
                let attack = attack.clone().with("target", other.id);
                (self.worth(one, other, &attack), attack)
            });
            let best = rated.rev().max_by(|(one, _), (other, _)| one.total_cmp(other));
            best.filter(|(worth, _)| *worth > 0.0).map(|(_, attack)| Box::new(attack))
        };
        self.best[attacker * self.attacks.len() + target].get_or_init(choose).as_deref()
    }

    /// The mean damage of a fresh phase of this attack, with recoil and the like building up.
    fn worth(&self, attacker: &Combatant<R>, target: &Combatant<R>, attack: &Command) -> f64 {
        let who = attacker.id;
        let mut duel = Fight::new(self.start.options.clone());
        duel.clock = Clock { running: true, turn: 1, pass: 1, active: Some(who), ..Clock::default() };
        for mut combatant in [attacker.clone(), target.clone()] {
            (combatant.effects, combatant.gear) = Default::default();
            R::fight_ends(&mut combatant);
            duel.combatants.push(combatant);
        }
        duel.combatants.sort_by_key(|combatant| combatant.id);
        let mut worth = 0.0;
        for moves in 0..MOST_MOVES {
            let Some(command) = R::next_move(&duel, who, attack, moves) else { break };
            let odds = R::odds(&duel, &command, &Table::default()).ok().filter(|_| command.verb == attack.verb);
            if self.play(&mut duel, &command, Seed(0), Mode::Preview).is_err() {
                break;
            }
            // A game without odds ranks its attacks itself: the first that can be played wins.
            worth += odds.map_or(f64::MIN_POSITIVE, |odds| odds.damage.mean());
        }
        worth
    }
}
