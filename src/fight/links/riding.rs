//! Being aboard a vehicle, driving it, and chasing another.

use super::Link;
use crate::fight::sheet::{Sheet, Sort};
use crate::fight::{Combatant, Fight, Id, Ruleset};
use crate::text::{Msg, refuse};

/// A chase, as a strip draws it.
#[derive(Clone)]
pub struct Chase {
    pub quarry: Id,
    /// Every gap that the game has, the nearest first.
    pub stretches: Vec<Stretch>,
    /// How far the quarry has come toward escaping, and how far it must.
    pub escape: (i32, i32),
}

#[derive(Clone)]
pub struct Stretch {
    /// Its game word.
    pub gap: &'static str,
    pub meters: i32,
    pub pursuers: Vec<Id>,
}

impl Chase {
    pub fn stretch_of(&self, pursuer: Id) -> Option<&Stretch> {
        self.stretches.iter().find(|stretch| stretch.pursuers.contains(&pursuer))
    }
}

impl<R: Ruleset> Fight<R> {
    /// What they are aboard, then what that is aboard, and so on.
    fn carriers<'a>(&'a self, one: &'a Combatant<R>) -> impl Iterator<Item = &'a Combatant<R>> {
        // An edited saved fight could hold a circle.
        std::iter::successors(self.linked(one, Link::Aboard), |inner| self.linked(inner, Link::Aboard))
            .take(self.combatants.len())
    }

    /// Whatever moves them: the outermost thing that they are aboard, or themselves.
    pub fn carrier<'a>(&'a self, one: &'a Combatant<R>) -> &'a Combatant<R> {
        self.carriers(one).last().unwrap_or(one)
    }

    /// With those who are aboard something that is aboard it.
    pub fn aboard(&self, vehicle: Id) -> Vec<Id> {
        self.ids_of(|one| one.id != vehicle && self.carriers(one).any(|carrier| carrier.id == vehicle))
    }

    /// Each of these, followed by those aboard them who are on stage. Nobody comes twice.
    pub fn with_those_aboard(&self, ids: &[Id]) -> Vec<Id> {
        let mut all = Vec::new();
        for &who in ids {
            all.push(who);
            if self[who].sheet.sort().carries() {
                let is_new = |one: &Id| !ids.contains(one) && !all.contains(one) && !self[*one].presence.offstage;
                all.extend(Vec::from_iter(self.aboard(who).into_iter().filter(is_new)));
            }
        }
        all
    }

    pub fn check_on_foot(&self, who: Id) -> Result<(), Msg> {
        if let Some(vehicle) = self.linked(&self[who], Link::Aboard) {
            refuse!("is-aboard", who = self.name(who), vehicle = vehicle.person(), tag = who.to_string());
        }
        Ok(())
    }

    pub fn check_vehicle(&self, who: Id) -> Result<(), Msg> {
        if !self[who].sheet.sort().carries() {
            refuse!("no-vehicle", who = self.name(who));
        }
        Ok(())
    }

    /// They leave whatever else they were aboard, and any wheel that they had.
    pub fn board(&mut self, who: Id, vehicle: Id) -> Result<(), Msg> {
        self.check_vehicle(vehicle)?;
        if who == vehicle || self.aboard(who).contains(&vehicle) {
            refuse!("aboard-itself", who = self.name(who));
        }
        self.get_off(who);
        self[who].links.insert(Link::Aboard, vehicle);
        self.carry_passengers();
        Ok(())
    }

    pub fn take_the_wheel(&mut self, who: Id, vehicle: Id) -> Result<(), Msg> {
        self.board(who, vehicle)?;
        if self[who].sheet.sort().is_a_thing() {
            refuse!("cannot-drive", who = self.name(who));
        }
        if self[vehicle].sheet.sort() != Sort::Vehicle {
            refuse!("drives-itself", who = self.name(vehicle));
        }
        self[vehicle].links.insert(Link::Driver, who);
        Ok(())
    }

    pub fn get_off(&mut self, who: Id) {
        if let Some(vehicle) = self[who].links.remove(&Link::Aboard).filter(|vehicle| self.get(*vehicle).is_some())
            && self[vehicle].links.get(&Link::Driver) == Some(&who)
            && !self[vehicle].is_ridden()
        {
            self[vehicle].links.remove(&Link::Driver);
        }
    }

    /// There is one chase at a time, so that of any other quarry ends.
    pub fn pursue(&mut self, who: Id, quarry: Id) -> Result<(), Msg> {
        for vehicle in [quarry, who] {
            self.check_vehicle(vehicle).and(self.check_on_foot(vehicle))?;
        }
        if who == quarry {
            refuse!("chases-itself", who = self.name(who));
        }
        for one in &mut self.combatants {
            one.links.retain(|link, other| *link != Link::Quarry || *other == quarry);
        }
        self[who].links.insert(Link::Quarry, quarry);
        Ok(())
    }

    /// Puts those aboard where their vehicle is.
    pub(in crate::fight) fn carry_passengers(&mut self) {
        for who in self.ids_of(|one| one.links.contains_key(&Link::Aboard)) {
            let at = self.carrier(&self[who]).footing.at;
            let footing = &mut self[who].footing;
            if footing.body.is_some() {
                footing.body = at;
            } else {
                footing.at = at;
            }
        }
    }

    /// An order in which those aboard a vehicle come right after it. A vehicle takes the place of the first of them.
    pub(in crate::fight) fn grouped_by_vehicle(&self, order: Vec<Id>) -> Vec<Id> {
        if self.combatants.iter().all(|one| !one.links.contains_key(&Link::Aboard)) {
            return order;
        }
        let head = |who: Id| {
            if self[who].presence.offstage == self.carrier(&self[who]).presence.offstage {
                self.carrier(&self[who]).id
            } else {
                who
            }
        };
        let heads: Vec<Id> = order.iter().map(|who| head(*who)).collect();
        let mut grouped = order;
        grouped.sort_by_cached_key(|who| (heads.iter().position(|other| *other == head(*who)), *who != head(*who)));
        grouped
    }
}
