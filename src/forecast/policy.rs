//! What simulated combatants do: whom they attack, with what, and when they move.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Deref;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use super::ranking::{Band, Pairing, Ranking};
use super::stakes::Stakes;
use crate::dice::Seed;
use crate::fight::{Combatant, Fight, Id, Mode, Play, Ruleset, Sources, Tactic};

/// What all the fights of a forecast share.
pub struct Policy<R: Ruleset> {
    pub start: Fight<R>,
    pub stakes: Stakes,
    sources: Arc<dyn Sources<R>>,
    ranking: Ranking<R>,
    /// By the attacker's place at the start, then by the target's. Worked out when first needed.
    pairings: Vec<OnceLock<Box<Pairing<R>>>>,
}

impl<R: Ruleset> Policy<R> {
    pub fn new(start: Fight<R>, sources: Arc<dyn Sources<R>>) -> Self {
        let pairings = std::iter::repeat_with(OnceLock::new).take(start.combatants.len().pow(2)).collect();
        let stakes = Stakes::of(Play::new(Cow::Borrowed(&start), &*sources, Seed(0), Mode::Silent));
        Self { ranking: Ranking::new(&start, sources.clone()), start, stakes, sources, pairings }
    }

    /// A fight of its own, to play to the end.
    pub fn play(&self) -> Play<'_, R> {
        Play::new(Cow::Owned(self.start.clone()), &*self.sources, Seed(0), Mode::Silent)
    }
}

/// A pairing of the whole forecast's, or of one fight's own.
pub enum Lent<'a, R: Ruleset> {
    Shared(&'a Pairing<R>),
    Own(Rc<Pairing<R>>),
}

impl<R: Ruleset> Deref for Lent<'_, R> {
    type Target = Pairing<R>;

    fn deref(&self) -> &Pairing<R> {
        match self {
            Self::Shared(pairing) => pairing,
            Self::Own(pairing) => pairing,
        }
    }
}

/// The best that someone can do against one target.
pub struct Choice<'a, R: Ruleset> {
    pairing: Lent<'a, R>,
    place: usize,
    /// The mean damage of a whole phase of it.
    pub worth: f64,
    /// The meters that they must go first.
    pub short_by: i32,
}

impl<R: Ruleset> Choice<'_, R> {
    pub fn tactic(&self) -> &R::Tactic {
        &self.pairing.tactics[self.place]
    }
}

type Pairings<R> = HashMap<(Id, Id), Rc<Pairing<R>>>;

/// Makes the choices of one fight.
pub struct Mind<'a, R: Ruleset> {
    policy: &'a Policy<R>,
    /// Those of someone whom a cue has added, whose tag may be another's in the next fight.
    own_pairings: RefCell<Pairings<R>>,
}

impl<'a, R: Ruleset> Mind<'a, R> {
    pub fn new(policy: &'a Policy<R>) -> Self {
        Self { policy, own_pairings: RefCell::default() }
    }

    fn pairing(&self, fight: &Fight<R>, attacker: Id, target: Id) -> Lent<'a, R> {
        let Policy { start, pairings, .. } = self.policy;
        if let (Ok(row), Ok(column)) = (start.position(attacker), start.position(target)) {
            let shared = &pairings[row * start.combatants.len() + column];
            return Lent::Shared(shared.get_or_init(|| Pairing::of(start, attacker, target).into()));
        }
        let mut own = self.own_pairings.borrow_mut();
        Lent::Own(own.entry((attacker, target)).or_insert_with(|| Pairing::of(fight, attacker, target).into()).clone())
    }

    /// The best attack at this distance, of those that they are no more than `leeway` meters short of.
    fn choose(
        &self,
        fight: &Fight<R>,
        attacker: &Combatant<R>,
        target: &Combatant<R>,
        meters: Option<i32>,
        leeway: i32,
    ) -> Option<Choice<'a, R>> {
        let pairing = self.pairing(fight, attacker.id, target.id);
        let usable = |&(place, worth): &(usize, f64)| {
            let tactic = &pairing.tactics[place];
            if !tactic.is_open(fight, attacker, target) {
                return None;
            }
            let short_by = meters.and_then(|meters| Some(meters - tactic.reach(fight)?)).unwrap_or(0).max(0);
            (short_by <= leeway).then_some((place, worth, short_by))
        };
        let (place, worth, short_by) =
            self.policy.ranking.rank(fight, &pairing, Band::of(meters)).iter().find_map(usable)?;
        Some(Choice { pairing, place, worth, short_by })
    }

    /// They close in for a better attack if they can get there, but leave no cover that they can attack from.
    pub fn best(&self, fight: &Fight<R>, who: Id, target: Id) -> Option<Choice<'a, R>> {
        let (attacker, target) = (&fight[who], &fight[target]);
        let meters = R::Tactic::meters(fight, attacker, target);
        if meters.is_none() || fight.check_free_to_move(who).is_err() {
            return self.choose(fight, attacker, target, meters, 0);
        }
        let from_cover =
            R::Tactic::is_covered(fight, attacker, target).then(|| self.choose(fight, attacker, target, meters, 0));
        from_cover.flatten().or_else(|| {
            self.choose(fight, attacker, target, meters, fight.pace_left(who).map_or(i32::MAX, |left| left.run))
        })
    }

    /// One at random of those whom they can hurt from where they are. With none, the nearest whom they could.
    pub fn pick(&self, fight: &Fight<R>, who: Id, seed: Seed) -> Option<Id> {
        let attacker = &fight[who];
        let is_an_opponent =
            |other: &&Combatant<R>| attacker.side.opposes(other.side) && self.policy.stakes.is_fair_game(other);
        let opponents = || fight.combatants.iter().filter(is_an_opponent);
        let meters = |other: &Combatant<R>| R::Tactic::meters(fight, attacker, other);
        let can_hurt = |other: &Combatant<R>, meters| self.choose(fight, attacker, other, meters, 0).is_some();

        // Drawn one by one, since the first will usually do.
        let mut untried: SmallVec<[&Combatant<R>; 32]> = opponents().collect();
        while !untried.is_empty() {
            let other = untried.swap_remove(seed.branch(untried.len() as u64).pick(untried.len()));
            if can_hurt(other, meters(other)) {
                return Some(other.id);
            }
        }
        let mut far = Vec::from_iter(opponents().filter(|other| meters(other).is_some() && can_hurt(other, Some(0))));
        let least = far.iter().map(|other| meters(other)).min()?;
        far.retain(|other| meters(other) == least);
        far.get(seed.pick(far.len())).map(|other| other.id)
    }
}
