//! How someone may end up after several blows, and the toxins that come with them.

use std::collections::BTreeMap;

use super::monitors;
use crate::fight::{Odds, Status};
use crate::rules::sr4::Combatant;
use crate::rules::sr4::character::Damage;
use crate::text::Msg;

/// Branches with less chance than this are not followed: no sum of them would show.
const NEGLIGIBLE: f64 = 1e-20;

/// What may be left of a blow or a toxin, each with its chance. They add up to the chance that it lands.
pub type Wounds = Vec<(Damage, f64)>;

fn chance_to_land(wounds: &[(Damage, f64)]) -> f64 {
    wounds.iter().map(|(_, chance)| chance).sum()
}

/// All that tells one way for the target to end up from another.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fate {
    taken: i32,
    physical: i32,
    stun: i32,
    slain: bool,
    is_hit: bool,
    is_poisoned: bool,
}

impl Fate {
    fn befall(self, target: &mut Combatant) {
        (target.state.physical, target.state.stun, target.state.slain) = (self.physical, self.stun, self.slain);
    }

    fn status(self, target: &mut Combatant) -> Status {
        self.befall(target);
        target.status()
    }

    fn after(self, damage: Damage, target: &mut Combatant) -> Self {
        self.befall(target);
        let taken = self.taken + monitors::take(target, damage);
        let state = &target.state;
        Self { is_hit: true, taken, physical: state.physical, stun: state.stun, slain: state.slain, ..self }
    }
}

#[derive(Default)]
struct Branches(BTreeMap<Fate, f64>);

impl Branches {
    fn add(&mut self, chance: f64, fate: impl FnOnce() -> Fate) {
        if chance > NEGLIGIBLE {
            *self.0.entry(fate()).or_default() += chance;
        }
    }
}

/// Every defense is rolled before any damage lands, so whether a blow lands does not depend on the others.
pub struct Fates {
    pub target: Combatant,
    branches: Branches,
    has_met_a_toxin: bool,
}

impl Fates {
    pub fn of(target: &Combatant) -> Self {
        let state = &target.state;
        let unhurt = Fate { physical: state.physical, stun: state.stun, slain: state.slain, ..Fate::default() };
        Self { target: target.clone(), branches: Branches([(unhurt, 1.0)].into()), has_met_a_toxin: false }
    }

    /// One more blow, and the toxin that follows if it lands. `wounds` soaks it for the target as they then are.
    pub fn meet(
        &mut self,
        wounds: impl Fn(&Combatant) -> Result<Wounds, Msg>,
        toxin: Option<Wounds>,
    ) -> Result<(), Msg> {
        let standing = wounds(&self.target)?;
        let fallen = self.once_fallen().map(|fallen| wounds(&fallen)).transpose()?;
        let missed = 1.0 - chance_to_land(&standing);
        let mut scratch = self.target.clone();
        let mut landed = Branches::default();
        for (fate, chance) in std::mem::take(&mut self.branches).0 {
            self.branches.add(chance * missed, || fate);
            let wounds = fallen.as_ref().filter(|_| fate.status(&mut scratch) != Status::Up).unwrap_or(&standing);
            for (damage, share) in wounds {
                landed.add(chance * share, || fate.after(*damage, &mut scratch));
            }
        }
        self.has_met_a_toxin |= toxin.is_some();
        let toxin = toxin.unwrap_or_default();
        let resisted = 1.0 - chance_to_land(&toxin);
        for (fate, chance) in landed.0 {
            self.branches.add(chance * resisted, || fate);
            for (damage, share) in &toxin {
                let felt = if fate.status(&mut scratch) == Status::Dead { Damage::physical(0) } else { *damage };
                self.branches.add(chance * share, || Fate { is_poisoned: true, ..fate.after(felt, &mut scratch) });
            }
        }
        Ok(())
    }

    /// A toxin that needs no blow to land.
    pub fn breathe(&mut self, gas: Wounds) -> Result<(), Msg> {
        self.meet(|_| Ok(vec![(Damage::physical(0), 1.0)]), Some(gas))
    }

    /// Whoever falls loses what they keep up on themselves, such as an Armor spell. None if there is no such thing.
    fn once_fallen(&self) -> Option<Combatant> {
        let own = Some(self.target.id);
        self.target.effects.iter().any(|effect| effect.source == own).then(|| {
            let mut fallen = self.target.clone();
            fallen.effects.retain(|effect| effect.source != own);
            fallen
        })
    }

    pub fn odds(self) -> Odds {
        let Branches(branches) = self.branches;
        let poisoned = branches.iter().filter(|(fate, _)| fate.is_poisoned).fold(0.0, |sum, (_, chance)| sum + chance);
        let mut odds = Odds { toxin: self.has_met_a_toxin.then_some(poisoned), ..Odds::default() };
        for (fate, chance) in branches {
            if fate.is_hit {
                odds.land(&self.target, chance, |target| {
                    target.prognosis.stable &= fate.physical == target.state.physical;
                    fate.befall(target);
                    fate.taken
                });
            } else {
                odds.miss(&self.target, chance);
            }
        }
        odds
    }
}
