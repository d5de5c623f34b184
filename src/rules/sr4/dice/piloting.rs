//! Drones' pools, on their own or with a rigger jumped in.

use crate::dice::Pool;
use crate::fight::Link;
use crate::rules::sr4::character::Stat::{Handling, Pilot, Response, Sensor};
use crate::rules::sr4::character::skills::{DEFENSE, DODGE, GROUND_CRAFT, GUNNERY, MANEUVER, TARGETING};
use crate::rules::sr4::{Combatant, Fight};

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

    pub fn ramming_pool(&self, drone: &Combatant) -> Pool {
        let driving = match self.rigger_in(drone) {
            Some(rigger) => drone.stat(Response).and(rigger.skill(GROUND_CRAFT)),
            None => drone.skill_pool(Pilot, MANEUVER),
        };
        driving.and(drone.stat(Handling)).and(self.rigging(drone))
    }
}
