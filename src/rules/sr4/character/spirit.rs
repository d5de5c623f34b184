//! Types of spirit, which with a Force make a whole sheet.

use super::{Kind, Plane, Power, Sheet, Tables, Vision, skills};
use crate::fight::sheet::field::{Flag, Int, Maybe, Name, OneOf};
use crate::fight::sheet::{Fields, Item, Listed, ListedItems, fields};
use crate::text::{Msg, refuse};

pub const MOST_FORCE: i32 = 90;

type Offset = Int<-9, 9>;

fields! {
    /// Each attribute is added to its Force.
    pub struct SpiritType needs name {
        name: Name = String::new(),
        body: Offset = 0,
        agility: Offset = 0,
        reaction: Offset = 0,
        strength: Offset = 0,
        vision: OneOf<Vision> = Vision::Normal,
        /// The only Force that it comes in.
        force: Maybe<Int<1, MOST_FORCE>> = None,
        /// It cannot materialize.
        astral_only: Flag = false,
        powers: ListedItems<Power> = Vec::new(),
    }
}

impl Item for SpiritType {
    fn name(&self) -> &str {
        &self.name
    }
}

impl SpiritType {
    pub fn complete(listed: &mut Listed<Self>, tables: &Tables) -> Result<(), Msg> {
        listed.complete(&tables.spirits)?;
        let Listed::Row(row) = listed else { return Ok(()) };
        row.powers.iter_mut().try_for_each(|power| Power::complete(power, tables))
    }
}

impl Sheet {
    pub fn spirit_type(&self) -> Option<&SpiritType> {
        self.spirit.as_ref()?.row()
    }

    pub fn is_astral_only(&self) -> bool {
        self.spirit_type().is_some_and(|spirit| spirit.astral_only)
    }

    /// What their type and Force make of a blank sheet.
    pub(super) fn as_summoned(&self) -> Option<Self> {
        let spirit = self.spirit_type()?;
        let force = self.force;
        let [body, agility, reaction, strength] =
            [spirit.body, spirit.agility, spirit.reaction, spirit.strength].map(|offset| (force + offset).max(1));
        let mut sheet = Self {
            kind: Kind::Spirit,
            body,
            agility,
            reaction,
            strength,
            passes: 2,
            vision: spirit.vision,
            ..Self::default()
        };
        [sheet.charisma, sheet.intuition, sheet.logic, sheet.willpower, sheet.edge, sheet.magic] = [force; 6];
        skills::OF_SPIRITS.iter().for_each(|skill| sheet.skills.set(skill, force));
        Some(sheet)
    }

    /// A new type or Force changes all that follows from it, but for what is `given` along with it.
    pub(super) fn take_shape(&mut self, given: &[&str]) -> Result<(), Msg> {
        let key = Self::KEYS;
        if let Some(only) = self.spirit_type().and_then(|spirit| spirit.force) {
            if given.contains(&key.force) && self.force != only {
                refuse!("sr4-only-force", force = only);
            }
            self.force = only;
        }
        if self.is_astral_only() && !given.contains(&key.plane) {
            self.plane = Plane::Astral;
        }
        let summoned = match self.as_summoned() {
            Some(summoned) if self.force > 0 => summoned,
            None if self.force == 0 => return Ok(()),
            _ => refuse!("sr4-type-and-force"),
        };
        let is_new = given.contains(&key.spirit) || given.contains(&key.force);
        let physical = [key.kind, key.passes, key.body, key.agility, key.reaction, key.strength, key.vision];
        let mental = [key.charisma, key.intuition, key.logic, key.willpower, key.edge, key.magic];
        for field in physical.into_iter().chain(mental).filter(|field| is_new && !given.contains(field)) {
            self.copy(field, &summoned);
        }
        for skill in skills::OF_SPIRITS {
            if is_new && !given.contains(&key.skills) || self.skills.rating(skill) == 0 {
                self.skills.set(skill, self.force);
            }
        }
        Ok(())
    }
}
