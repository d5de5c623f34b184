//! Which of a combatant's attacks is best against whom, by the exact odds of a duel.

use std::borrow::Cow;
use std::sync::OnceLock;

use crate::dice::Seed;
use crate::fight::{Arms, Clock, Combatant, Fight, Mode, Move, Play, Ruleset, Sources, Tactic};

/// More than any ruleset allows in a phase. It only guards against a loop.
pub const MOST_MOVES: usize = 50;

pub struct Ranking<R: Ruleset> {
    /// Everyone as they would begin a duel.
    fresh: Vec<Combatant<R>>,
    /// For each, the place of the first who would duel just as they do. A crowd holds few kinds.
    kinds: Vec<usize>,
    /// By the attacker's kind, then the target's: the worth of each tactic. Worked out when first needed.
    worths: Vec<OnceLock<Vec<f64>>>,
}

impl<R: Ruleset> Ranking<R> {
    pub fn new(fight: &Fight<R>) -> Self {
        let fresh: Vec<Combatant<R>> = fight.combatants.iter().map(refreshed).collect();
        let effects = |place: usize| &fight.combatants[place].effects;
        let sources = Vec::from_iter((0..fresh.len()).flat_map(effects).filter_map(|effect| effect.source));
        let likeness = |place: usize| {
            let one = &fresh[place];
            (one.side, one.status(), &one.state, effects(place), sources.contains(&one.id).then_some(place), &one.sheet)
        };
        let likenesses = Vec::from_iter((0..fresh.len()).map(likeness));
        let kinds = likenesses.iter().map(|one| likenesses.iter().take_while(|other| *other != one).count()).collect();
        Self { worths: std::iter::repeat_with(OnceLock::new).take(fresh.len().pow(2)).collect(), fresh, kinds }
    }

    /// What can hurt the target, the best first. The two are given by their places.
    pub fn tactics(
        &self,
        fight: &Fight<R>,
        sources: &dyn Sources<R>,
        attacker: usize,
        target: usize,
    ) -> Box<[R::Tactic]> {
        let one = &fight.combatants[attacker];
        let other = &fight.combatants[target];
        let tactics = R::Tactic::all(fight, one, other);
        let third = |tactic: &R::Tactic| {
            let instrument = tactic.instrument().filter(|who| ![one.id, other.id].contains(who));
            instrument.and_then(|who| fight.position(who).ok())
        };
        let weigh = |tactic: &R::Tactic| {
            let mut duel = Fight::new(fight.options.clone());
            duel.clock = Clock { running: true, turn: 1, pass: 1, active: Some(one.id), ..Clock::default() };
            duel.combatants
                .extend([attacker, target].into_iter().chain(third(tactic)).map(|place| self.fresh[place].clone()));
            duel.combatants.sort_by_key(|combatant| combatant.id);
            worth(Play::new(Cow::Owned(duel), sources, Seed(0), Mode::Preview), tactic)
        };
        let weigh_all = || Vec::from_iter(tactics.iter().map(weigh));
        let worths = if tactics.iter().any(|tactic| third(tactic).is_some()) {
            &weigh_all()
        } else {
            self.worths[self.kinds[attacker] * self.fresh.len() + self.kinds[target]].get_or_init(weigh_all)
        };
        let mut useful: Vec<_> = worths.iter().zip(tactics).filter(|(worth, _)| **worth > 0.0).collect();
        useful.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        useful.into_iter().map(|(_, tactic)| tactic).collect()
    }
}

fn refreshed<R: Ruleset>(combatant: &Combatant<R>) -> Combatant<R> {
    let mut fresh = Combatant { arms: Arms::default(), ..combatant.clone() };
    // What changes a rating lasts, and bears on which attack is best. Other effects come and go.
    fresh.effects.retain(|effect| !effect.changes.is_empty());
    R::fight_ends(&mut fresh);
    fresh
}

/// The mean damage of a whole phase of this attack, with recoil and the like building up.
fn worth<R: Ruleset>(mut duel: Play<R>, tactic: &R::Tactic) -> f64 {
    let mut worth = 0.0;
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
