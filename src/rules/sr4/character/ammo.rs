//! What a gun is loaded with.

use ron::value::RawValue;
use serde::de::MapAccess;
use serde::ser::SerializeStruct;

use super::DamageCode;
use crate::fight::sheet::field::{Field, Flag, Int, Maybe, Name};
use crate::fight::sheet::{Fields, Item, Listed, Outline, fields};
use crate::text::{Msg, match_word, names, plain};

const GEL: &str = "gel";
const REGULAR: &str = "regular";

fields! {
    /// A row of the ammunition table.
    pub struct Rounds needs name {
        name: Name = String::new(),
        dv: Int<-9, 9> = 0,
        ap: Int<-9, 9> = 0,
        stun: Flag = false,
        /// They meet impact armor.
        impact: Flag = false,
        /// A code marked `(f)` already includes them.
        flechette: Flag = false,
        becomes: Maybe<DamageCode> = None,
    }
}

impl Item for Rounds {
    fn name(&self) -> &str {
        &self.name
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ammo {
    Regular,
    /// As typed, until [`Self::complete`] looks it up.
    Named(String),
    Special(Rounds),
}

impl Ammo {
    pub fn name(&self) -> &str {
        match self {
            Self::Regular => REGULAR,
            Self::Named(name) | Self::Special(Rounds { name, .. }) => name,
        }
    }

    pub fn is_gel(&self) -> bool {
        self.name() == GEL
    }

    pub fn names(table: &[Rounds]) -> Vec<&str> {
        [REGULAR].into_iter().chain(table.iter().map(Item::name)).collect()
    }

    pub fn complete(&mut self, table: &[Rounds]) -> Result<(), Msg> {
        if let Self::Named(name) = self {
            let row = match_word(name, &Self::names(table))?.checked_sub(1);
            *self = row.map_or(Self::Regular, |row| Self::Special(table[row].clone()));
        }
        Ok(())
    }

    pub fn abridge(&mut self, table: &[Rounds]) {
        if matches!(self, Self::Special(rounds) if table.contains(rounds)) {
            *self = Self::Named(self.name().into());
        }
    }

    /// What a weapon's code becomes with these rounds, and whether they meet impact armor.
    pub fn applied_to(&self, code: DamageCode) -> (DamageCode, bool) {
        match self {
            Self::Regular | Self::Named(_) => (code, false),
            Self::Special(rounds) if rounds.flechette && code.flechette => (code, false),
            Self::Special(Rounds { becomes: Some(other), impact, .. }) => (*other, *impact),
            Self::Special(rounds) => {
                let value = code.value + rounds.dv;
                let ap = code.ap + rounds.ap;
                (DamageCode { value, ap, stun: code.stun || rounds.stun, ..code }, rounds.impact)
            }
        }
    }
}

/// Written as a [`Listed`] is, but that `Regular` is no row, and a name goes without quotation marks.
impl Field for Ammo {
    type Value = Self;
    const ROWS: Option<&'static Outline> = Some(Rounds::OUTLINE);

    fn parse(text: &str) -> Result<Self, Msg> {
        Ok(if names::same(text, REGULAR) { Self::Regular } else { Self::Named(names::checked(text)?) })
    }

    fn show(ammo: &Self) -> String {
        ammo.name().into()
    }

    fn wording(ammo: &Self) -> Msg {
        Msg::spelled(ammo.name())
    }

    fn read<'de, A: MapAccess<'de>>(map: &mut A) -> Result<Option<Self>, A::Error> {
        Ok(match Listed::read(map)? {
            Some(Listed::Row(rounds)) => Some(Self::Special(rounds)),
            Some(Listed::Named(name)) => Some(Self::parse(&name).map_err(Msg::into_serde)?),
            None => None,
        })
    }

    fn write<S: SerializeStruct>(ammo: &Self, field: &'static str, file: &mut S) -> Result<(), S::Error> {
        if let Self::Special(rounds) = ammo {
            return file.serialize_field(field, rounds);
        }
        let word: String = ammo.name().split([' ', '-']).map(plain::capitalized).collect();
        match RawValue::from_ron(&word) {
            Ok(bare) if word.bytes().all(|letter| letter.is_ascii_alphabetic()) => file.serialize_field(field, bare),
            _ => file.serialize_field(field, ammo.name()),
        }
    }
}
