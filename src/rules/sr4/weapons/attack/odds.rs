//! The exact odds of an attack, or of several that come at once.

use super::plan::Plan;
use super::{Attack, close_in, defense_test};
use crate::dice::Chances;
use crate::fight::{Id, Landing, Odds};
use crate::rules::sr4::character::Damage;
use crate::rules::sr4::dice::{Test, net_hits};
use crate::rules::sr4::gear::toxins;
use crate::rules::sr4::weapons::unseen;
use crate::rules::sr4::wounds::fates::Fates;
use crate::rules::sr4::{Combatant, Play};
use crate::text::Msg;

/// One weapon's part in an attack, with the chances of the attacker's hits.
struct Swing<'a> {
    attack: &'a Attack,
    plan: Plan<'a>,
    hits: Chances,
}

/// For the first target.
pub fn odds(play: &Play, attack: &Attack) -> Result<Odds, Msg> {
    odds_on(play, attack, attack.target())
}

pub fn odds_of_each(play: &Play, attack: &Attack) -> Result<Vec<Odds>, Msg> {
    attack.targets.iter().map(|target| odds_on(play, attack, *target)).collect()
}

fn odds_on(play: &Play, attack: &Attack, target: Id) -> Result<Odds, Msg> {
    let mut trial = play.trial();
    let mut swings = Swing::all(&mut trial, attack)?;
    swings.retain(|swing| swing.plan.targets.contains(&target));
    if let [swing] = &swings[..]
        && swing.is_a_plain_blow(&trial)
    {
        let (net, target) = (swing.net_hits(&trial, swing.defense(&trial, target))?, &trial[target]);
        return Odds::on_net_hits(target, &net, |landing| swing.plan.blow.odds(&trial, target, landing));
    }
    let mut fates = Fates::of(&trial[target]);
    swings.iter().try_for_each(|swing| swing.land(&mut trial, &mut fates))?;
    Ok(Odds { landing: landing(&swings), ..fates.odds() })
}

/// All the attacks, then all the defenses, then the damage.
pub fn volley_odds(trial: &mut Play, attacks: &[Attack]) -> Result<Vec<Odds>, Msg> {
    let mut swings = Vec::new();
    for attack in super::in_reach(trial, attacks)? {
        swings.extend(trial.for_attack_of(attack.who, |trial| Swing::all(trial, attack))?);
    }
    let odds_on = |target: &Id| {
        let mut fates = Fates::of(&trial[*target]);
        for swing in swings.iter().filter(|swing| swing.plan.targets.contains(target)) {
            trial.for_attack_of(swing.attack.who, |trial| swing.land(trial, &mut fates))?;
        }
        Ok(Odds { landing: landing(&swings), ..fates.odds() })
    };
    attacks.iter().take(1).flat_map(|attack| &attack.targets).map(odds_on).collect()
}

fn landing(swings: &[Swing]) -> Landing {
    if swings.iter().all(|swing| swing.plan.grapple.is_some()) { Landing::Succeeds } else { Landing::Hits }
}

impl<'a> Swing<'a> {
    fn all(trial: &mut Play, attack: &'a Attack) -> Result<Vec<Self>, Msg> {
        close_in(trial, attack)?;
        let swing = |plan: Plan<'a>| {
            let hits = unseen::chances(trial, plan.test.clone(), attack.aimed_at(&plan), |test| test.chances(trial))?;
            Ok(Self { attack, plan, hits })
        };
        attack.plans(trial)?.into_iter().map(swing).collect()
    }

    /// The slot of the weapon whose toxin, if it has one, comes with a hit.
    fn carrier(&self) -> Option<usize> {
        self.plan.slot.filter(|_| self.plan.grapple.is_none() && !self.plan.blow.is_bare)
    }

    fn is_a_plain_blow(&self, play: &Play) -> bool {
        let toxin = self.carrier().and_then(|slot| toxins::on_weapon(&play[self.attack.who], slot));
        self.plan.grapple.is_none() && toxin.is_none()
    }

    fn defense(&self, play: &Play, target: Id) -> Option<Test> {
        defense_test(play, self.attack, target, self.plan.threat).map(|test| test.named(self.plan.defense))
    }

    fn net_hits(&self, play: &Play, defense: Option<Test>) -> Result<Chances, Msg> {
        Ok(self.hits.with(&Test::chances_if_any(defense, play)?, net_hits))
    }

    fn land(&self, trial: &mut Play, fates: &mut Fates) -> Result<(), Msg> {
        let Plan { blow, grapple, .. } = &self.plan;
        let (who, target) = (self.attack.who, fates.target.id);
        let defense = self.defense(trial, target);
        trial[target].state.phase.defenses += i32::from(defense.is_some());
        let works = |net_hits: i32| {
            net_hits > 0 && grapple.is_none_or(|how| how.contest(&trial[who], &trial[target], blow, net_hits).is_won())
        };
        let landing: Chances = self.net_hits(trial, defense)?.iter().filter(|(net_hits, _)| works(*net_hits)).collect();
        let wounds = |target: &Combatant| match grapple {
            Some(_) => Ok(vec![(Damage::physical(0), landing.chance_of(|_| true))]),
            None => blow.wounds(trial, target, &landing),
        };
        let toxin = self.carrier().map(|slot| toxins::wounds_from_weapon(trial, who, slot, target));
        fates.meet(wounds, toxin.transpose()?.flatten())
    }
}
