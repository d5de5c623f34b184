//! The exact odds of an attack, or of several that come at once.

use std::collections::BTreeMap;

use super::plan::Plan;
use super::{Attack, defense_test, within_reach};
use crate::dice::Chances;
use crate::fight::{Id, Odds};
use crate::rules::sr4::character::Damage;
use crate::rules::sr4::dice::{Test, net_hits};
use crate::rules::sr4::weapons::unseen;
use crate::rules::sr4::wounds::monitors;
use crate::rules::sr4::{Combatant, Play};
use crate::text::Msg;

/// For the first target.
pub fn odds(play: &Play, attack: &Attack) -> Result<Odds, Msg> {
    let target = attack.target();
    let mut trial = within_reach(play, attack)?;
    let mut plans = attack.plans(&trial)?;
    plans.retain(|plan| plan.targets.contains(&target));
    if let [plan @ Plan { grapple: None, .. }] = &plans[..] {
        let net = net_chances(&trial, attack, plan, target)?;
        return Odds::on_net_hits(&trial[target], &net, |landing| plan.blow.odds(&trial, &trial[target], landing));
    }
    let mut fates = Fates::of(&trial[target]);
    plans.iter().try_for_each(|plan| fates.meet(&mut trial, attack, plan))?;
    Ok(fates.odds())
}

fn net_chances(play: &Play, attack: &Attack, plan: &Plan, target: Id) -> Result<Chances, Msg> {
    let defense = defense_test(play, attack, target, plan.threat).map(|test| test.named(plan.defense));
    let hits = unseen::chances(play, plan.test.clone(), attack.aimed_at(plan), |test| test.chances(play))?;
    Ok(hits.with(&Test::chances_if_any(defense, play)?, net_hits))
}

/// All that tells one way for the target to end up from another.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fate {
    is_hit: bool,
    taken: i32,
    physical: i32,
    stun: i32,
    slain: bool,
}

impl Fate {
    fn befall(self, target: &mut Combatant) {
        (target.state.physical, target.state.stun, target.state.slain) = (self.physical, self.stun, self.slain);
    }

    fn after(self, damage: Damage, target: &mut Combatant) -> Self {
        self.befall(target);
        let taken = self.taken + monitors::take(target, damage);
        Self {
            is_hit: true,
            taken,
            physical: target.state.physical,
            stun: target.state.stun,
            slain: target.state.slain,
        }
    }
}

/// Every defense is rolled before any damage lands, so the blows do not depend on each other.
struct Fates {
    target: Combatant,
    chances: BTreeMap<Fate, f64>,
}

impl Fates {
    fn of(target: &Combatant) -> Self {
        let state = &target.state;
        let unhurt = Fate { physical: state.physical, stun: state.stun, slain: state.slain, ..Fate::default() };
        Self { target: target.clone(), chances: [(unhurt, 1.0)].into() }
    }

    fn meet(&mut self, trial: &mut Play, attack: &Attack, plan: &Plan) -> Result<(), Msg> {
        let target = self.target.id;
        let net = net_chances(trial, attack, plan, target)?;
        let works = |net_hits: i32| {
            net_hits > 0
                && plan
                    .grapple
                    .is_none_or(|how| how.contest(&trial[attack.who], &trial[target], &plan.blow, net_hits).is_won())
        };
        let landing: Chances = net.iter().filter(|(net_hits, _)| works(*net_hits)).collect();
        let hit = landing.chance_of(|_| true);
        let wounds = match plan.grapple {
            Some(_) => vec![(Damage::physical(0), hit)],
            None => plan.blow.wounds(trial, &trial[target], &landing)?,
        };
        let mut scratch = self.target.clone();
        for (fate, chance) in std::mem::take(&mut self.chances) {
            *self.chances.entry(fate).or_default() += chance * (1.0 - hit).max(0.0);
            for (damage, share) in &wounds {
                *self.chances.entry(fate.after(*damage, &mut scratch)).or_default() += chance * share;
            }
        }
        trial[target].state.phase.defenses += 1;
        Ok(())
    }

    fn odds(self) -> Odds {
        let mut odds = Odds::default();
        for (fate, chance) in self.chances {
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
