//! Which of a combatant's attacks is best against whom, by the exact odds of a duel.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::command::Point;
use crate::dice::Seed;
use crate::fight::scene::Footing;
use crate::fight::{Arms, Clock, Combatant, Fight, Id, Mode, Move, Play, Ruleset, Sources, Tactic};

/// More than any ruleset allows in a phase. It only guards against a loop.
pub const MOST_MOVES: usize = 50;

/// The distances at which duels are fought, in meters. Any other counts as the next of these.
const DISTANCES: [i32; 8] = [2, 5, 10, 20, 40, 80, 150, 350];

/// A place in [`DISTANCES`], or past its end for two who have no distance.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Band(usize);

impl Band {
    pub fn of(meters: Option<i32>) -> Self {
        Self(meters.map_or(DISTANCES.len(), |meters| {
            DISTANCES.partition_point(|limit| *limit < meters).min(DISTANCES.len() - 1)
        }))
    }
}

/// A tactic's place in its [`Pairing`], and the mean damage of a whole phase of it.
type Ranked = (usize, f64);

/// One combatant's ways to attack another.
pub struct Pairing<R: Ruleset> {
    attacker: Id,
    target: Id,
    pub tactics: Vec<R::Tactic>,
    /// By band: those that can hurt, the best first. Worked out when first needed.
    ranked: [OnceLock<Box<[Ranked]>>; DISTANCES.len() + 1],
}

impl<R: Ruleset> Pairing<R> {
    pub fn of(fight: &Fight<R>, attacker: Id, target: Id) -> Self {
        let tactics = R::Tactic::all(fight, &fight[attacker], &fight[target]);
        Self { attacker, target, tactics, ranked: Default::default() }
    }
}

/// The attacker's kind, the target's, and how far apart they are.
type Duel = (usize, usize, Band);

pub struct Ranking<R: Ruleset> {
    sources: Arc<dyn Sources<R>>,
    /// Everyone of the start as they would begin a duel, each with the place of the first who would duel just as they
    /// do. A crowd holds few kinds.
    fresh: Vec<(Combatant<R>, usize)>,
    /// One of each kind that cues have brought in.
    newcomers: Mutex<Vec<Combatant<R>>>,
    worths: Mutex<HashMap<Duel, Arc<[f64]>>>,
}

impl<R: Ruleset> Ranking<R> {
    pub fn new(fight: &Fight<R>, sources: Arc<dyn Sources<R>>) -> Self {
        let fresh: Vec<Combatant<R>> = fight.combatants.iter().map(refreshed).collect();
        let effects = |place: usize| &fight.combatants[place].effects;
        let keeping_up = Vec::from_iter((0..fresh.len()).flat_map(effects).filter_map(|effect| effect.source));
        let likeness = |place: usize| {
            let one = &fresh[place];
            (
                one.side,
                one.status(),
                &one.state,
                effects(place),
                keeping_up.contains(&one.id).then_some(place),
                &one.links,
                &one.sheet,
            )
        };
        let likenesses = Vec::from_iter((0..fresh.len()).map(likeness));
        let kinds =
            Vec::from_iter(likenesses.iter().map(|one| likenesses.iter().take_while(|other| *other != one).count()));
        Self {
            sources,
            fresh: fresh.into_iter().zip(kinds).collect(),
            newcomers: Mutex::default(),
            worths: Mutex::default(),
        }
    }

    /// What can hurt at this distance, the best first.
    pub fn rank<'a>(&self, fight: &Fight<R>, pairing: &'a Pairing<R>, band: Band) -> &'a [Ranked] {
        pairing.ranked[band.0].get_or_init(|| {
            let worths = self.worths(fight, pairing, band);
            let mut useful: Vec<Ranked> = worths
                .iter()
                .copied()
                .enumerate()
                .take(pairing.tactics.len())
                .filter(|(_, worth)| *worth > 0.0)
                .collect();
            useful.sort_by(|(_, one), (_, other)| other.total_cmp(one));
            useful.into()
        })
    }

    /// Nothing of how this one fight has gone may count, since the others share the answer.
    fn duelist(&self, fight: &Fight<R>, who: Id) -> (Combatant<R>, usize) {
        if let Ok(place) = self.fresh.binary_search_by_key(&who, |(one, _)| one.id) {
            return self.fresh[place].clone();
        }
        let (state, effects, prognosis, links) = Default::default();
        let mut unhurt = refreshed(&Combatant { state, effects, prognosis, links, ..fight[who].clone() });
        R::read_sheet(&mut unhurt, &fight.options, &[]);
        let mut known = self.newcomers.lock().unwrap_or_else(PoisonError::into_inner);
        let kind = known
            .iter()
            .position(|other| (other.side, &other.sheet) == (unhurt.side, &unhurt.sheet))
            .unwrap_or_else(|| {
                known.push(unhurt.clone());
                known.len() - 1
            });
        (unhurt, self.fresh.len() + kind)
    }

    fn worths(&self, fight: &Fight<R>, pairing: &Pairing<R>, band: Band) -> Arc<[f64]> {
        let [(attacker, own_kind), (target, their_kind)] =
            [pairing.attacker, pairing.target].map(|who| self.duelist(fight, who));
        let third = |tactic: &R::Tactic| tactic.instrument().filter(|who| ![attacker.id, target.id].contains(who));
        let weigh = |tactic: &R::Tactic| {
            let mut duel = Fight::new(fight.options.clone());
            duel.clock = Clock { running: true, turn: 1, pass: 1, active: Some(attacker.id), ..Clock::default() };
            duel.combatants.extend([attacker.clone(), target.clone()]);
            duel.combatants.extend(third(tactic).map(|who| self.duelist(fight, who).0));
            duel.combatants.sort_by_key(|combatant| combatant.id);
            if let Some(&meters) = DISTANCES.get(band.0) {
                let apart = tactic.reach(&duel).map_or(meters, |reach| reach.min(meters));
                duel.combatants
                    .iter_mut()
                    .for_each(|one| one.footing.at = Some(Point(if one.id == target.id { apart } else { 0 }, 0)));
            }
            worth(Play::new(Cow::Owned(duel), &*self.sources, Seed(0), Mode::Preview), tactic)
        };
        let weigh_all = || -> Arc<[f64]> { pairing.tactics.iter().map(weigh).collect() };
        if pairing.tactics.iter().any(|tactic| third(tactic).is_some()) {
            return weigh_all();
        }
        let known = || self.worths.lock().unwrap_or_else(PoisonError::into_inner);
        let duel = (own_kind, their_kind, band);
        let found = known().get(&duel).cloned();
        found.unwrap_or_else(|| {
            let worths = weigh_all();
            known().insert(duel, worths.clone());
            worths
        })
    }
}

fn refreshed<R: Ruleset>(combatant: &Combatant<R>) -> Combatant<R> {
    let mut fresh = Combatant { arms: Arms::default(), footing: Footing::default(), ..combatant.clone() };
    fresh.presence.offstage = false;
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
