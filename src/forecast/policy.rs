//! What simulated combatants do: their best attack, on an opponent picked at random, for their whole phase.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use super::ranking::{MOST_MOVES, Ranking};
use crate::dice::Seed;
use crate::fight::{Combatant, Fight, Id, Mode, Play, Ruleset, Sources, Tactic};

pub struct Policy<R: Ruleset> {
    pub start: Fight<R>,
    sources: Arc<dyn Sources<R>>,
    ranking: Ranking<R>,
    /// By attacker, then by target: what can hurt them, the best first. Worked out when first needed.
    best: Vec<OnceLock<Box<[R::Tactic]>>>,
}

impl<R: Ruleset> Policy<R> {
    pub fn new(start: Fight<R>, sources: Arc<dyn Sources<R>>) -> Self {
        let best = std::iter::repeat_with(OnceLock::new).take(start.combatants.len().pow(2)).collect();
        Self { ranking: Ranking::new(&start), start, sources, best }
    }

    /// A fight of its own, to play to the end.
    pub fn play(&self) -> Play<'_, R> {
        Play::new(Cow::Owned(self.start.clone()), &*self.sources, Seed(0), Mode::Silent)
    }

    /// Plays the active combatant's phase. They keep to one target until it is down.
    pub fn take_phase(&self, play: &mut Play<R>, who: Id, seed: Seed) {
        let Ok(attacker) = play.position(who) else { return };
        let mut target: Option<usize> = None;
        for moves in 0..MOST_MOVES {
            play.seed = seed.branch(moves as u64);
            if !target.is_some_and(|target| play.combatants[target].is_up()) {
                target = self.pick(play, attacker, play.seed);
            }
            let Some(tactic) = target.and_then(|target| self.best(play, attacker, target)) else { return };
            let Some(next) = tactic.next_move(play, moves) else { return };
            if !play[who].is_up() || tactic.play(play, next).is_err() {
                return;
            }
        }
    }

    fn pick(&self, fight: &Fight<R>, attacker: usize, seed: Seed) -> Option<usize> {
        let side = fight.combatants[attacker].side;
        let is_fair_game = |(place, other): &(usize, &Combatant<R>)| {
            side.opposes(other.side) && other.is_fighting() && self.best(fight, attacker, *place).is_some()
        };
        let mut targets = SmallVec::<[u16; 64]>::new();
        fight.combatants.iter().enumerate().filter(is_fair_game).for_each(|(place, _)| targets.push(place as u16));
        targets.get(seed.pick(targets.len())).map(|place| usize::from(*place))
    }

    fn best(&self, fight: &Fight<R>, attacker: usize, target: usize) -> Option<&R::Tactic> {
        let rank = || self.ranking.tactics(&self.start, &*self.sources, attacker, target);
        let ranked = self.best[attacker * self.start.combatants.len() + target].get_or_init(rank);
        ranked.iter().find(|tactic| tactic.is_open(fight, &fight.combatants[attacker], &fight.combatants[target]))
    }
}
