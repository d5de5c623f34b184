//! The pools of drones and vehicles: on their own, with a driver, or with a rigger jumped in.

use super::Test;
use crate::dice::{Pool, RollName};
use crate::fight::Link;
use crate::rules::sr4::character::Stat::{Handling, Pilot, Reaction, Response, Sensor};
use crate::rules::sr4::character::skills::{DEFENSE, DODGE, GUNNERY, MANEUVER, TARGETING};
use crate::rules::sr4::{Combatant, Fight};
use crate::text::{Msg, refuse};

impl Fight {
    pub fn rigger_in(&self, drone: &Combatant) -> Option<&Combatant> {
        self.linked(drone, Link::Rigger)
    }

    /// The drone that they are jumped into.
    pub fn drone_of(&self, rigger: &Combatant) -> Option<&Combatant> {
        if !rigger.sheet.plane.is_sim() {
            return None;
        }
        self.linked_to(rigger.id, Link::Rigger).next()
    }

    /// What a rigger brings to a drone's attacks and defenses.
    pub fn rigging(&self, drone: &Combatant) -> Pool {
        self.rigger_in(drone).map_or(Pool::default(), |rigger| {
            Pool::of("rigger", rigger.modifier()).and(rigger.hot_sim()).plus("control_rig", rigger.sheet.control_rig)
        })
    }

    pub fn gunnery_pool(&self, drone: &Combatant) -> Pool {
        match self.rigger_in(drone) {
            Some(rigger) => drone.stat(Sensor).and(rigger.skill(GUNNERY)),
            None => drone.skill_pool(Pilot, TARGETING),
        }
    }

    /// Against a melee attack.
    pub fn swerving_pool(&self, drone: &Combatant) -> Pool {
        match self.rigger_in(drone) {
            Some(rigger) => drone.stat(Response).and(rigger.skill(DODGE)),
            None => drone.stat(Pilot).plus(DEFENSE, drone.sheet.skills.rating(DEFENSE)),
        }
    }

    /// Whoever has the wheel and is able to use it.
    pub fn driver_of(&self, vehicle: &Combatant) -> Option<&Combatant> {
        let is_able = |driver: &&Combatant| driver.is_up() && !driver.is_helpless() && !driver.sheet.is_away();
        self.rigger_in(vehicle).or_else(|| self.linked(vehicle, Link::Driver).filter(is_able))
    }

    /// The vehicle that they drive, or themselves.
    pub fn at_the_controls<'a>(&'a self, one: &'a Combatant) -> &'a Combatant {
        self.driven_by(one.id).unwrap_or(one)
    }

    pub fn check_driven(&self, vehicle: &Combatant) -> Result<(), Msg> {
        match self.driver_of(vehicle) {
            Some(_) => Ok(()),
            None if vehicle.sheet.is_vehicle() => {
                refuse!("sr4-no-driver", who = vehicle.person(), tag = vehicle.id.to_string())
            }
            None if vehicle.sheet.has_pilot() => Ok(()),
            None if vehicle.sheet.can_be_driven() => {
                refuse!("sr4-no-pilot", who = vehicle.person(), tag = vehicle.id.to_string())
            }
            None => refuse!("sr4-drives-nothing", who = vehicle.person()),
        }
    }

    /// What a driver's own hands make of a vehicle, with no skill.
    pub fn steering(&self, vehicle: &Combatant) -> Pool {
        self.driver_of(vehicle).map_or(Pool::default(), |driver| {
            driver.stat(Reaction).plus("driver", driver.modifier()).and(vehicle.stat(Handling))
        })
    }

    /// A vehicle test, before the vehicle's own wounds and effects.
    pub fn driving_pool(&self, vehicle: &Combatant) -> Pool {
        let skill = vehicle.sheet.craft.skill();
        let driving = match self.driver_of(vehicle) {
            Some(rigger) if vehicle.is_ridden() => vehicle.stat(Response).and(rigger.skill(skill)),
            Some(driver) => return self.steering(vehicle).and(driver.skill(skill)).and(driver.distraction()),
            None => vehicle.skill_pool(Pilot, MANEUVER),
        };
        driving.and(vehicle.stat(Handling)).and(self.rigging(vehicle))
    }

    /// None if nobody drives it.
    pub fn vehicle_test(&self, roll: RollName, vehicle: &Combatant) -> Option<Test> {
        self.check_driven(vehicle).ok().filter(|()| !vehicle.is_disabled())?;
        Some(Test::new(roll, vehicle.id, vehicle.modified(self.driving_pool(vehicle))))
    }
}
