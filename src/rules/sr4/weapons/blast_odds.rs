//! The exact odds of a grenade for each one that it may catch, over all the ways that it may go off.

use std::collections::BTreeMap;

use super::blast;
use super::danger::Charge;
use crate::command::Point;
use crate::dice::Chances;
use crate::fight::{Id, Landing, Odds};
use crate::rules::sr4::gear::toxins;
use crate::rules::sr4::planes::reach;
use crate::rules::sr4::wounds::fates::Fates;
use crate::rules::sr4::{Combatant, Play};
use crate::text::Msg;

/// The chances of what the DV has lost when it reaches someone.
#[derive(Default)]
struct Losses {
    in_the_gas: Chances,
    in_clear_air: Chances,
}

pub struct Exposure<'a> {
    charge: &'a Charge,
    caught: BTreeMap<Id, Losses>,
}

impl<'a> Exposure<'a> {
    pub fn to(charge: &'a Charge) -> Self {
        Self { charge, caught: BTreeMap::new() }
    }

    /// As [`blast::go_off_at`], with this chance.
    pub fn go_off_at(&mut self, play: &Play, center: Point, chance: f64) {
        let grenade = &self.charge.grenade;
        let in_the_cloud = if grenade.cloud.is_some() { play.within(grenade.reach(), center) } else { Vec::new() };
        for (who, meters) in blast::caught_at(play, grenade, center) {
            self.add(who, meters, in_the_cloud.contains(&who), chance);
        }
    }

    /// As [`blast::go_off_among`], with this chance.
    pub fn go_off_among(&mut self, caught: &[(Id, i32)], chance: f64) {
        for &(who, meters) in caught {
            self.add(who, meters, meters <= self.charge.grenade.reach(), chance);
        }
    }

    fn add(&mut self, who: Id, meters: i32, is_in_the_cloud: bool, chance: f64) {
        let Charge { grenade, gas, .. } = self.charge;
        let Losses { in_the_gas, in_clear_air } = self.caught.entry(who).or_default();
        let losses = if is_in_the_cloud && gas.is_some() { in_the_gas } else { in_clear_air };
        losses.add(grenade.lost_at(meters).min(grenade.code.value), chance);
    }

    /// The worst off come first. Smoke harms nobody.
    pub fn odds(&self, play: &Play) -> Result<Vec<Odds>, Msg> {
        if !self.charge.grenade.hurts() && self.charge.gas.is_none() {
            return Ok(Vec::new());
        }
        let each = self.caught.iter().map(|(who, losses)| self.odds_on(play, &play[*who], losses));
        let mut each = each.collect::<Result<Vec<_>, _>>()?;
        each.sort_by(|one, other| other.damage.mean().total_cmp(&one.damage.mean()));
        Ok(each)
    }

    fn odds_on(&self, play: &Play, target: &Combatant, losses: &Losses) -> Result<Odds, Msg> {
        let Charge { grenade, gas, .. } = self.charge;
        if grenade.hurts() {
            reach::check_body(target)?;
        }
        let blow = self.charge.blow();
        // To a blow, DV that is lost is net hits below zero.
        let felt = |losses: &Chances, share: f64| -> Chances {
            let felt = losses.iter().filter(|(lost, _)| *lost < grenade.code.value);
            felt.map(|(lost, chance)| (-lost, chance / share)).collect()
        };
        let mut odds = blow.odds(play, target, &felt(&losses.in_clear_air, 1.0))?;
        let gassed = losses.in_the_gas.chance_of(|_| true);
        odds.miss(target, (1.0 - odds.hit - gassed).max(0.0));
        if let Some(gas) = gas.as_ref().filter(|_| gassed > 0.0) {
            let mut fates = Fates::of(target);
            fates.meet(|target| blow.wounds(play, target, &felt(&losses.in_the_gas, gassed)), None)?;
            fates.breathe(toxins::wounds(play, target.id, gas, None, 0)?)?;
            odds.mix(&fates.odds(), gassed);
        }
        if !grenade.hurts() {
            odds = Odds { landing: Landing::TakesEffect, hit: odds.toxin.unwrap_or(0.0), toxin: None, ..odds };
        }
        Ok(odds)
    }
}
