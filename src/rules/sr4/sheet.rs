//! The character sheet and the encounter's options.

use super::spells::Spell;
use super::weapon::Weapon;
use crate::dice::{Pool, half};
use crate::fight::field::{Bonus, Flag, Int, Items, Maybe, OneOf, Pair, Rating};
use crate::fight::{Skills, fields};
use crate::text::{Word, words};

words!(Wounds { FullRows = "full-rows", StartedRows = "started-rows" });
words!(Printing { Anniversary = "anniversary", First = "first" });
words!(Kind { Person = "person", Grunt = "grunt", Spirit = "spirit", Drone = "drone" });
words!(Vision { Normal = "normal", LowLight = "low-light", Thermo = "thermo", Ultrasound = "ultrasound" });
words!(DrainAttribute { Logic = "logic", Charisma = "charisma", Intuition = "intuition" });
words!(Attribute {
    Body = "body",
    Agility = "agility",
    Reaction = "reaction",
    Strength = "strength",
    Charisma = "charisma",
    Intuition = "intuition",
    Logic = "logic",
    Willpower = "willpower",
    Edge = "edge",
    Magic = "magic",
});

fields! {
    pub struct Options {
        wounds: OneOf<Wounds> = Wounds::FullRows,
        printing: OneOf<Printing> = Printing::Anniversary,
        knockdown: Flag = true,
    }
}

fields! {
    pub struct Sheet {
        /// Filled boxes. Like `stun` and `edge_spent`, it moves from the sheet to the state when it is read.
        physical: Maybe<Int<0, 9999>> = None,
        stun: Maybe<Int<0, 9999>> = None,
        body: Rating = 3,
        agility: Rating = 3,
        reaction: Rating = 3,
        strength: Rating = 3,
        charisma: Rating = 3,
        intuition: Rating = 3,
        logic: Rating = 3,
        willpower: Rating = 3,
        edge: Rating = 0,
        edge_spent: Maybe<Rating> = None,
        magic: Rating = 0,
        passes: Int<1, 4> = 1,
        armor: Pair = (0, 0),
        hardened: Flag = false,
        reach: Bonus = 0,
        initiative_bonus: Bonus = 0,
        soak_bonus: Bonus = 0,
        extra_boxes: Bonus = 0,
        extra_stun_boxes: Bonus = 0,
        pain_tolerance: Rating = 0,
        low_pain_tolerance: Flag = false,
        kind: OneOf<Kind> = Kind::Person,
        professional: Int<0, 6> = 0,
        vision: OneOf<Vision> = Vision::Normal,
        drain_attribute: OneOf<DrainAttribute> = DrainAttribute::Logic,
        skills: Skills = Skills::default(),
        weapons: Items<Weapon> = Vec::new(),
        spells: Items<Spell> = Vec::new(),
    }
}

impl Sheet {
    pub fn attribute(&self, attribute: Attribute) -> i32 {
        match attribute {
            Attribute::Body => self.body,
            Attribute::Agility => self.agility,
            Attribute::Reaction => self.reaction,
            Attribute::Strength => self.strength,
            Attribute::Charisma => self.charisma,
            Attribute::Intuition => self.intuition,
            Attribute::Logic => self.logic,
            Attribute::Willpower => self.willpower,
            Attribute::Edge if self.kind == Kind::Grunt => self.professional,
            Attribute::Edge => self.edge,
            Attribute::Magic => self.magic,
        }
    }

    pub fn pool(&self, attributes: &[Attribute]) -> Pool {
        attributes
            .iter()
            .fold(Pool::default(), |pool, attribute| pool.plus(attribute.word(), self.attribute(*attribute)))
    }

    /// Attribute + skill, or attribute - 1 without the skill.
    pub fn skill_pool(&self, attribute: Attribute, skill: &str) -> Pool {
        self.with_skill(self.pool(&[attribute]), skill)
    }

    pub fn with_skill(&self, pool: Pool, skill: &str) -> Pool {
        match self.skills.rating(skill) {
            0 => pool.plus("unskilled", -1),
            rating => pool.plus(skill.to_owned(), rating),
        }
    }

    pub fn initiative(&self) -> i32 {
        self.reaction + self.intuition + self.initiative_bonus
    }

    /// For a grunt, their one condition track.
    pub fn physical_boxes(&self) -> i32 {
        let toughness = if self.kind == Kind::Grunt { self.body.max(self.willpower) } else { self.body };
        (8 + half(toughness) + self.extra_boxes).max(1)
    }

    pub fn stun_boxes(&self) -> i32 {
        (8 + half(self.willpower) + self.extra_stun_boxes).max(1)
    }

    pub fn has_stun_track(&self) -> bool {
        matches!(self.kind, Kind::Person | Kind::Spirit)
    }
}
