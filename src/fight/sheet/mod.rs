//! Character sheets: how a game declares one, and the kinds of value that they hold.

pub mod field;
mod fields;
mod file;
mod items;
mod listed;
mod outline;
mod skills;
mod tables;

pub use field::Written;
pub(crate) use fields::fields;
pub use fields::{Fields, NoOptions, unraw};
pub use file::{Entries, Patch, read_list, ron};
pub use items::{Item, Items, MOST_ITEMS, check_count, check_unique};
pub use listed::{Listed, ListedItems, names_of, row_named};
pub use outline::{Declared, Outline};
pub use skills::{Skill, SkillList, SkillMap, SkillName, Skills};
pub use tables::{LoneRow, Rows, Tables};

use super::{Armory, Offers, Ruleset, Side, Weapon};
use crate::dice::RollName;
use crate::text::Msg;

/// The option that names a newcomer's weapon.
pub const WEAPON: &str = "weapon";
/// The field that names a weapon's skill, in the games that have one.
pub const SKILL: &str = "skill";

/// What a combatant is, as far as turns and links go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sort {
    Someone,
    /// It acts by itself, and can be boarded.
    Drone,
    /// It acts through its driver.
    Vehicle,
    /// A door or a wall, which is on nobody's side.
    Scenery,
}

impl Sort {
    /// It has no phases, and wins no fight.
    pub fn is_a_thing(self) -> bool {
        matches!(self, Self::Vehicle | Self::Scenery)
    }

    pub fn carries(self) -> bool {
        matches!(self, Self::Drone | Self::Vehicle)
    }
}

/// What the engine needs of a game's sheet.
pub trait Sheet<R: Ruleset>: Fields {
    /// The fields, of the sheet or of its first weapon, that make an improvised opponent.
    const QUICK_FIELDS: &'static [&'static str];

    /// Those that a player character needs, which their form shows in place of the quick ones. With [`WEAPON`] among
    /// them, a game that has no armory asks for their weapon's name.
    const CHARACTER_FIELDS: &'static [&'static str];
    /// The ratings that an effect can change two at a time, as in `armor=+2/+1`.
    const PAIRS: &'static [(&'static str, [R::Stat; 2])] = &[];

    /// The weapons of the game's tables, which a name is enough to give.
    const ARMORY: Option<Armory<R>> = None;
    /// The rolls that an effect can add dice to.
    const ROLLS: &'static [RollName];
    /// What the form of a new player character begins with.
    const NEW_CHARACTER: &'static [(&'static str, &'static str)] = &[];

    /// The ratings that this one adds up, besides its own base. They have no parts themselves.
    fn parts(&self, _stat: R::Stat) -> &'static [R::Stat] {
        &[]
    }

    fn heeds_effects_on(&self, _stat: R::Stat) -> bool {
        true
    }

    /// The least and the most that effects can make of a rating.
    fn limits(_stat: R::Stat) -> (i32, i32) {
        (0, 999)
    }

    /// As written. Rules read [`Combatant::stat`](super::Combatant::stat), which takes in effects.
    fn base(&self, stat: R::Stat) -> i32;

    /// The base of a rating that follows others in some way that is not their sum.
    fn derived(&self, stat: R::Stat, _rating: &dyn Fn(R::Stat) -> i32) -> i32 {
        self.base(stat)
    }

    fn weapons(&self) -> &Vec<R::Weapon>;
    fn weapons_mut(&mut self) -> &mut Vec<R::Weapon>;

    /// What they carry when they are given only some of a weapon's figures.
    fn improvised_weapon(&self) -> R::Weapon {
        R::Weapon::improvised()
    }

    /// The weapons that come with something else on the sheet.
    fn granted_weapons(&self) -> impl Iterator<Item = &R::Weapon> + Clone {
        std::iter::empty()
    }

    fn skills(&self) -> Option<&Skills> {
        None
    }

    fn sort(&self) -> Sort {
        Sort::Someone
    }

    /// The name of whoever a drone or a spirit serves, until that becomes a [link](super::Link).
    fn master(&self) -> Option<&str> {
        None
    }

    fn serve(&mut self, _master: Option<&str>) {}

    /// Whether only those with a [second sight](Self::has_second_sight) can know that they are there.
    fn is_ethereal(&self) -> bool {
        false
    }

    fn has_second_sight(&self) -> bool {
        false
    }

    /// A blank sheet, but for what anyone can tell by looking at them.
    fn at_a_glance(&self) -> Self {
        Self::default()
    }

    /// The skills that the rules look up.
    fn known_skills() -> Vec<&'static str> {
        Vec::new()
    }

    /// What will not play as its author most likely meant: a misspelt skill, a weapon with no skill behind it.
    fn doubts(&self) -> Vec<Msg> {
        self.skills().map_or(Vec::new(), |skills| skills.doubts(&Self::known_skills(), self.weapons(), true))
    }

    /// For a word that names two fields, the one that a command means, along with the others that are `given`.
    fn field_meant(&self, field: &'static str, _given: &[&str]) -> &'static str {
        field
    }

    /// Works out what follows from the fields that were just `given`, and refuses those that contradict each other.
    fn follow(&mut self, _given: &[&str], _tables: &R::Tables) -> Result<(), Msg> {
        Ok(())
    }

    /// As it takes the place of an `earlier` one, it gives up the wounds that are written on it.
    fn inherit(&mut self, _earlier: &Self) {}

    /// What an export need not write, since [`Self::follow`] would put it back.
    fn implied(&self) -> Self {
        Self::default()
    }

    /// The fields that no rule reads of someone on this side, which their form folds away.
    fn idle_fields(_side: Side) -> &'static [&'static str] {
        &[]
    }

    /// Fits the form that edits it.
    fn fit(&self, _tables: &R::Tables, _offers: &mut Offers) {}

    /// Copies in the figures of whatever it only names, so that a saved fight needs no table.
    fn complete(&mut self, _tables: &R::Tables) -> Result<(), Msg> {
        Ok(())
    }

    /// Leaves out of an export what [`Self::complete`] would put back.
    fn abridge(&mut self, _tables: &R::Tables) {}
}
