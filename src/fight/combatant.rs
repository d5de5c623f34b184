//! One participant in a fight.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::arms::Gear;
use super::{Effect, Ruleset, saved};
use crate::dice::{Pool, is_default};
use crate::text::{Msg, refuse, words};

/// A combatant for the length of the fight. It is shown as their tag: `a`, `b`... `z`, `aa`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Id(pub u32);

impl Id {
    pub fn of_tag(tag: &str) -> Option<Self> {
        let place = tag.bytes().try_fold(0, |place: u32, letter| {
            let digit = letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a' + 1)?;
            place.checked_mul(26)?.checked_add(digit.into())
        })?;
        place.checked_sub(1).map(Self)
    }

    pub fn tag(self) -> String {
        let letter = char::from(b'a' + (self.0 % 26) as u8);
        match self.0 / 26 {
            0 => letter.into(),
            rest => format!("{}{letter}", Self(rest - 1).tag()),
        }
    }
}

/// As a command names them: `@c`.
impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "@{}", self.tag())
    }
}

words!(Side { Foes = "foes", Players = "players", Allies = "allies" });

impl Side {
    pub fn opposes(self, other: Self) -> bool {
        (self == Self::Foes) != (other == Self::Foes)
    }
}

words!(
    /// Who rolls a combatant's dice.
    Roller { Auto = "auto", Table = "table" }
);

impl Roller {
    pub fn usual_for(side: Side) -> Self {
        if side == Side::Players { Self::Table } else { Self::Auto }
    }
}

words!(Status { Up = "up", Down = "down", Dying = "dying", Stable = "stable", Dead = "dead" });

saved! {
    /// Where a combatant stands in the turn under way.
    #[derive(Copy)]
    pub struct Place {
        /// Their initiative is settled for this turn.
        seated: bool,
        /// As rolled, before wounds.
        score: Option<i32>,
        /// Their action of this pass is used or held.
        acted: bool,
        holding: bool,
        /// They have spent their next phase in advance.
        owing: bool,
    }
}

saved! {
    /// What bears on status besides the boxes.
    #[derive(Copy)]
    pub struct Fate {
        stable: bool,
        overruled: Option<Status>,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Combatant<R: Ruleset> {
    pub id: Id,
    pub name: String,
    pub side: Side,
    pub dice: Roller,
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: String,
    /// The first of the copies that they came with.
    pub squad: Id,
    /// Shared between steps, since it seldom changes.
    pub sheet: Arc<R::Sheet>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub state: R::State,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gear: Gear,
    #[serde(default, skip_serializing_if = "is_default")]
    pub effects: Vec<Effect>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub place: Place,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fate: Fate,
}

impl<R: Ruleset> Combatant<R> {
    pub fn status(&self) -> Status {
        self.fate.overruled.unwrap_or_else(|| match R::status(self) {
            Status::Dying if self.fate.stable => Status::Stable,
            status => status,
        })
    }

    pub fn is_up(&self) -> bool {
        self.status() == Status::Up
    }

    pub fn modifier(&self) -> i32 {
        R::wound_modifier(self) + self.effects.iter().map(|effect| effect.modifier).sum::<i32>()
    }

    /// `pool` with what applies to all their tests: wounds and effects.
    pub fn modified(&self, mut pool: Pool) -> Pool {
        pool.add("wounds", R::wound_modifier(self));
        for effect in self.effects.iter().filter(|effect| effect.modifier != 0) {
            pool.add(effect.label.clone(), effect.modifier);
        }
        pool
    }

    pub fn sheet_mut(&mut self) -> &mut R::Sheet {
        Arc::make_mut(&mut self.sheet)
    }

    /// Refuses to spend more points than are left.
    pub fn afford(&self, stock: &str, left: i32, amount: i32) -> Result<(), Msg> {
        if amount > left {
            refuse!("too-few", who = &self.name, stock = Msg::term(stock), left = left, amount = amount);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Id;

    #[test]
    fn tags_run_on_past_z() {
        for (number, tag) in [(0, "a"), (25, "z"), (26, "aa"), (27, "ab"), (701, "zz"), (702, "aaa")] {
            assert_eq!(Id(number).tag(), tag);
            assert_eq!(Id::of_tag(tag), Some(Id(number)));
        }
        assert_eq!(Id::of_tag("zzzzzzzzzzzz"), None);
        assert_eq!(Id::of_tag(""), None);
    }
}
