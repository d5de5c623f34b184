//! What simulated combatants do: their best attack, on an opponent picked at random, for their whole phase.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use crate::dice::Seed;
use crate::fight::{Arms, Clock, Combatant, Fight, Id, Mode, Move, Ruleset, Scene, Sources, Tactic};

/// More than any ruleset allows in a phase. It only guards against a loop.
const MOST_MOVES: usize = 50;

pub struct Policy<R: Ruleset> {
    pub start: Fight<R>,
    sources: Arc<dyn Sources<R>>,
    /// By attacker, then by target: what can hurt them, the best first. Worked out when first needed.
    best: Vec<OnceLock<Box<[R::Tactic]>>>,
}

impl<R: Ruleset> Policy<R> {
    pub fn new(start: Fight<R>, sources: Arc<dyn Sources<R>>) -> Self {
        let best = std::iter::repeat_with(OnceLock::new).take(start.combatants.len().pow(2)).collect();
        Self { start, sources, best }
    }

    /// A fight of its own, to play to the end.
    pub fn scene(&self) -> Scene<'_, R> {
        Scene::new(Cow::Owned(self.start.clone()), &*self.sources, Seed(0), Mode::Silent)
    }

    /// Plays the active combatant's phase. They keep to one target until it is down.
    pub fn take_phase(&self, scene: &mut Scene<R>, who: Id, seed: Seed) {
        let Some(attacker) = scene.combatants.iter().position(|combatant| combatant.id == who) else { return };
        let mut target: Option<usize> = None;
        for moves in 0..MOST_MOVES {
            scene.seed = seed.branch(moves as u64);
            if !target.is_some_and(|target| scene.combatants[target].is_up()) {
                target = self.pick(scene, attacker, scene.seed);
            }
            let Some(tactic) = target.and_then(|target| self.best(scene, attacker, target)) else { return };
            let Some(next) = tactic.next_move(scene, moves) else { return };
            if !scene[who].is_up() || tactic.play(scene, next).is_err() {
                return;
            }
        }
    }

    fn pick(&self, fight: &Fight<R>, attacker: usize, seed: Seed) -> Option<usize> {
        let side = fight.combatants[attacker].side;
        let is_fair_game = |(place, other): &(usize, &Combatant<R>)| {
            side.opposes(other.side) && other.is_up() && self.best(fight, attacker, *place).is_some()
        };
        let targets: SmallVec<[usize; 32]> =
            fight.combatants.iter().enumerate().filter(is_fair_game).map(|(place, _)| place).collect();
        targets.get(seed.pick(targets.len())).copied()
    }

    fn best(&self, fight: &Fight<R>, attacker: usize, target: usize) -> Option<&R::Tactic> {
        let rank = || {
            let (one, other) = (&self.start.combatants[attacker], &self.start.combatants[target]);
            let rated = R::Tactic::all(&self.start, one, other)
                .into_iter()
                .map(|tactic| (self.worth(one, other, &tactic), tactic));
            let mut useful: Vec<_> = rated.filter(|(worth, _)| *worth > 0.0).collect();
            useful.sort_by(|(one, _), (other, _)| other.total_cmp(one));
            useful.into_iter().map(|(_, tactic)| tactic).collect()
        };
        let ranked = self.best[attacker * self.start.combatants.len() + target].get_or_init(rank);
        ranked.iter().find(|tactic| tactic.is_open(fight, &fight.combatants[attacker], &fight.combatants[target]))
    }

    /// The mean damage of a fresh phase of this attack, with recoil and the like building up.
    fn worth(&self, attacker: &Combatant<R>, target: &Combatant<R>, tactic: &R::Tactic) -> f64 {
        let mut duel = Fight::new(self.start.options.clone());
        duel.clock = Clock { running: true, turn: 1, pass: 1, active: Some(attacker.id), ..Clock::default() };
        let third =
            tactic.instrument().filter(|who| ![attacker.id, target.id].contains(who)).map(|who| &self.start[who]);
        for mut combatant in [attacker, target].into_iter().chain(third).cloned() {
            // What changes a rating lasts, and bears on which attack is best. Other effects come and go.
            combatant.effects.retain(|effect| !effect.changes.is_empty());
            combatant.arms = Arms::default();
            R::fight_ends(&mut combatant);
            duel.combatants.push(combatant);
        }
        duel.combatants.sort_by_key(|combatant| combatant.id);
        let (mut duel, mut worth) = (Scene::new(Cow::Owned(duel), &*self.sources, Seed(0), Mode::Preview), 0.0);
        for moves in 0..MOST_MOVES {
            let Some(next) = tactic.next_move(&duel, moves) else { break };
            let odds = if next == Move::Attack { tactic.odds(&duel).ok() } else { None };
            if tactic.play(&mut duel, next).is_err() {
                break;
            }
            // A game without odds ranks its attacks itself: the first that can be played wins.
            worth += odds.map_or(f64::MIN_POSITIVE, |odds| odds.damage.mean());
        }
        worth
    }
}
