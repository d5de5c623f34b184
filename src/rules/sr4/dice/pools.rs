//! The pools that a combatant's ratings make, before wounds and circumstances.

use crate::dice::Pool;
use crate::rules::sr4::Combatant;
use crate::rules::sr4::character::{Stat, Weapon};

pub const SPECIALTY: i32 = 2;

impl Combatant {
    pub fn pool(&self, first: Stat, second: Stat) -> Pool {
        self.stat(first).and(self.stat(second))
    }

    /// The dice that a skill adds: its rating, or -1 without it.
    pub fn skill(&self, skill: &str) -> Pool {
        let own = match self.sheet.skills.rating(skill) {
            0 => Pool::of("unskilled", -1),
            rating => Pool::of(skill.to_owned(), rating),
        };
        own.and(self.dice_for(skill))
    }

    pub fn skill_pool(&self, attribute: Stat, skill: &str) -> Pool {
        self.stat(attribute).and(self.skill(skill))
    }

    pub fn attack_pool(&self, weapon: &Weapon, specialty: bool) -> Pool {
        let own = match weapon.pool {
            Some(pool) => Pool::of("pool", pool).and(self.dice_for(weapon.skill())),
            None => self.skill_pool(Stat::Agility, weapon.skill()),
        };
        own.plus("weapon", weapon.bonus).plus_if(specialty || weapon.specialty, "specialty", SPECIALTY)
    }

    pub fn drain_pool(&self) -> Pool {
        self.pool(Stat::Willpower, self.sheet.drain_attribute.into())
    }
}
