//! The pools that a combatant's ratings make, before wounds and circumstances.

use crate::dice::Pool;
use crate::rules::sr4::character::{Plane, Stat, Weapon, programs};
use crate::rules::sr4::{Combatant, Fight};

pub const SPECIALTY: i32 = 2;

impl Combatant {
    pub fn pool(&self, first: Stat, second: Stat) -> Pool {
        self.stat(first).and(self.stat(second))
    }

    /// The dice that a skill adds: its rating, or -1 without it. A drone loses nothing for a missing autosoft.
    pub fn skill(&self, skill: &str) -> Pool {
        let own = match self.sheet.skills.rating(skill) {
            _ if self.sheet.is_program() => self.stat(Stat::Pilot),
            0 if self.sheet.has_pilot() => Pool::default(),
            0 => Pool::of("unskilled", -1),
            rating => Pool::named(skill, rating),
        };
        own.and(self.dice_for(skill))
    }

    pub fn skill_pool(&self, attribute: Stat, skill: &str) -> Pool {
        self.stat(attribute).and(self.skill(skill))
    }

    /// Agility + skill, or the weapon's own dice in their place.
    pub fn marksmanship(&self, weapon: &Weapon, skill: &str) -> Pool {
        match weapon.pool {
            Some(pool) => Pool::of("pool", pool).and(self.dice_for(skill)),
            None => self.skill_pool(Stat::Agility, skill),
        }
    }

    /// `pool` with what counts however the weapon is used.
    pub fn wielding(&self, pool: Pool, weapon: &Weapon, specialty: bool) -> Pool {
        pool.plus("focus", weapon.focus)
            .plus_if(specialty || weapon.specialty, "specialty", SPECIALTY)
            .and(self.distraction())
    }

    pub fn drain_pool(&self) -> Pool {
        self.pool(Stat::Willpower, self.sheet.drain_attribute.into())
    }

    /// Against whatever comes down the link.
    pub fn filter_pool(&self) -> Pool {
        let filter = if self.sheet.is_technomancer() {
            self.rating(Stat::Charisma).min(self.rating(Stat::Resonance))
        } else {
            self.sheet.programs.rating(programs::FILTER)
        };
        self.stat(Stat::Willpower).plus(programs::FILTER, filter)
    }

    pub fn icon_soak_pool(&self) -> Pool {
        self.stat(Stat::System).plus(programs::ARMOR, self.sheet.programs.rating(programs::ARMOR))
    }

    pub fn hot_sim(&self) -> Pool {
        Pool::default().plus_if(self.sheet.plane == Plane::Hot, "hot", 2)
    }

    /// What astral perception costs on anything that has no magic in it.
    pub fn distraction(&self) -> Pool {
        Pool::default().plus_if(self.sheet.plane == Plane::Perceiving, "perceiving", -2)
    }
}

impl Fight {
    /// With their own hands, or a drone's.
    pub fn attack_pool(&self, attacker: &Combatant, weapon: &Weapon, specialty: bool) -> Pool {
        let own = match weapon.pool.filter(|_| !attacker.is_ridden()) {
            None if attacker.is_piloted() => self.gunnery_pool(attacker).and(self.rigging(attacker)),
            _ => attacker.marksmanship(weapon, weapon.skill()),
        };
        attacker.wielding(own.plus("weapon", weapon.bonus), weapon, specialty)
    }
}
