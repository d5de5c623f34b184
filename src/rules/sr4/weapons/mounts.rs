//! Who aims a weapon: whoever holds it, or a vehicle's gunner.

use crate::command::Watched;
use crate::dice::{Pool, RollName};
use crate::fight::{Choice, Id, Link, Offers, Request};
use crate::rules::sr4::character::Weapon;
use crate::rules::sr4::character::skills::GUNNERY;
use crate::rules::sr4::dice::Test;
use crate::rules::sr4::{Combatant, Fight};
use crate::text::{Msg, msg, refuse};

#[derive(Clone, Copy)]
pub struct Gunner {
    /// Whose weapon it is, and whose name the roll bears.
    owner: Id,
    /// Whose skill, wounds and action it takes. With a rigger jumped in it is the vehicle itself, as it is for a drone.
    pub marksman: Id,
}

impl Gunner {
    pub fn of(fight: &Fight, owner: Id, by: &Watched<Option<Id>>) -> Result<Self, Msg> {
        let vehicle = &fight[owner];
        if vehicle.sheet.is_barrier() || vehicle.sheet.is_vehicle() && vehicle.sheet.weapons.is_empty() {
            refuse!("sr4-no-mount", who = vehicle.person());
        }
        if !vehicle.sheet.is_vehicle() {
            return Ok(Self { owner, marksman: owner });
        }
        let marksman = match by.filter(|by| *by != fight.hands(owner)) {
            Some(by) if fight[by].links.get(&Link::Aboard) == Some(&owner) => by,
            Some(by) => refuse!("sr4-not-aboard-it", who = fight.name(by), vehicle = vehicle.person()),
            None if vehicle.is_ridden() => owner,
            None if let Some(driver) = fight.driver_of(vehicle) => driver.id,
            None => refuse!("sr4-no-gunner", who = vehicle.person()),
        };
        Ok(Self { owner, marksman })
    }

    pub fn pool(self, fight: &Fight, weapon: &Weapon, specialty: bool) -> Pool {
        let marksman = &fight[self.marksman];
        if self.marksman == self.owner {
            return fight.attack_pool(marksman, weapon, specialty);
        }
        marksman.wielding(marksman.marksmanship(weapon, GUNNERY).plus("weapon", weapon.bonus), weapon, specialty)
    }

    pub fn test(self, roll: RollName, pool: Pool) -> Test {
        let Test(request) = Test::new(roll, self.owner, pool);
        Test(Request { by: Some(self.marksman).filter(|by| *by != self.owner), ..request })
    }

    pub fn fit(fight: &Fight, owner: &Combatant, key: &'static str, offers: &mut Offers) {
        let crew = fight.linked_to(owner.id, Link::Aboard).filter(|one| one.is_fighting());
        offers.limit(key, crew.map(|one| Choice::new(one.id, Msg::text(one.person()))));
        offers.label(key, msg!("sr4-gunner"));
        fight.driver_of(owner).into_iter().for_each(|driver| offers.preset(key, driver.id));
        offers.hide_unless(owner.sheet.is_vehicle(), &[key]);
    }
}
