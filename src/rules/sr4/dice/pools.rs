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
        match self.sheet.skills.rating(skill) {
            0 => Pool::of("unskilled", -1),
            rating => Pool::of(skill.to_owned(), rating),
        }
    }

    pub fn skill_pool(&self, attribute: Stat, skill: &str) -> Pool {
        self.stat(attribute).and(self.skill(skill))
    }

    pub fn attack_pool(&self, weapon: &Weapon, specialty: bool) -> Pool {
        let own =
            weapon.pool.map_or_else(|| self.skill_pool(Stat::Agility, weapon.skill()), |pool| Pool::of("pool", pool));
        own.plus("weapon", weapon.bonus).plus_if(specialty || weapon.specialty, "specialty", SPECIALTY)
    }

    pub fn initiative_pool(&self) -> Pool {
        self.pool(Stat::Reaction, Stat::Intuition).plus("bonus", self.sheet.initiative_bonus)
    }

    /// The attribute, not the score.
    pub fn initiative(&self) -> i32 {
        self.rating(Stat::Reaction) + self.rating(Stat::Intuition) + self.sheet.initiative_bonus
    }
}
