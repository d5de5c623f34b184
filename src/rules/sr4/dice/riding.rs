//! What vehicles do to the attacks of those in and around them.

use crate::command::Point;
use crate::dice::Pool;
use crate::fight::{Id, Link};
use crate::rules::sr4::character::Gap;
use crate::rules::sr4::{Combatant, Fight};

impl Fight {
    /// The vehicle that they are in, unless the `other` is in it too, or is that vehicle.
    pub fn shell(&self, one: &Combatant, other: Option<&Combatant>) -> Option<&Combatant> {
        let is_shared = |vehicle: &&Combatant| {
            other.is_some_and(|other| other.id == vehicle.id || other.links.get(&Link::Aboard) == Some(&vehicle.id))
        };
        self.linked(one, Link::Aboard).filter(|vehicle| !is_shared(vehicle))
    }

    /// What it costs to shoot or cast out of a moving vehicle. With no targets, it is at a spot outside.
    pub fn jolting(&self, attacker: &Combatant, targets: &[Id]) -> Pool {
        let is_outside = |target: &Id| self.shell(attacker, Some(&self[*target])).is_some();
        let is_moving = self.linked(attacker, Link::Aboard).is_some_and(|vehicle| self.carrier(vehicle).is_moving());
        let is_jolted = is_moving && (targets.is_empty() || targets.iter().any(is_outside));
        Pool::default().plus_if(is_jolted, "moving vehicle", -3)
    }

    /// What being aboard does to their defense against a shot from outside.
    pub fn seating(&self, attacker: &Combatant, target: &Combatant) -> Pool {
        match self.shell(target, Some(attacker)) {
            Some(vehicle) if self.carrier(vehicle).is_moving() => Pool::of("moving vehicle", 1),
            Some(_) => Pool::of("aboard", -2),
            None => Pool::default(),
        }
    }

    /// Where one of the two is the quarry of the other, or they are aboard such vehicles.
    pub fn gap_between(&self, one: &Combatant, other: &Combatant) -> Option<Gap> {
        if one.links.is_empty() && other.links.is_empty() {
            return None;
        }
        let (one, other) = (self.carrier(one), self.carrier(other));
        let chasing = |(pursuer, quarry): (&Combatant, &Combatant)| {
            (pursuer.links.get(&Link::Quarry) == Some(&quarry.id)).then_some(pursuer.state.chase.gap)
        };
        [(one, other), (other, one)].into_iter().find_map(chasing)
    }

    /// How far a shot goes: the widest gap to one of its targets, or else the distance to its point.
    pub fn meters_to(&self, attacker: &Combatant, targets: &[Id], to: Option<Point>) -> Option<i32> {
        let gap = targets.iter().filter_map(|target| self.gap_between(attacker, &self[*target])).max();
        gap.map(Gap::meters).or_else(|| Some(attacker.body()?.distance(to?)))
    }
}
