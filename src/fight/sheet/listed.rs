//! A field that names a row of a table. The row is then copied in, so that a saved fight needs no table.

use ron::value::RawValue;
use serde::de::{self, MapAccess};
use serde::ser::SerializeStruct;

use super::field::Field;
use super::{Item, ron};
use crate::text::{Msg, find_word, match_word, names};

#[derive(Clone, Debug, PartialEq)]
pub enum Listed<T> {
    /// As typed, until [`Self::complete`] looks it up.
    Named(String),
    Row(T),
}

pub fn names_of<T: Item>(table: &[T]) -> Vec<&str> {
    table.iter().map(Item::name).collect()
}

/// The row of this very name, in either language.
pub fn row_named<'a, T: Item>(table: &'a [T], name: &str) -> Option<&'a T> {
    find_word(name, &names_of(table)).map(|place| &table[place])
}

impl<T: Item> Listed<T> {
    /// The row that the table itself spells so.
    pub fn find(table: &[T], name: &str) -> Option<Self> {
        table.iter().find(|row| row.name() == name).cloned().map(Self::Row)
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Named(name) => name,
            Self::Row(row) => row.name(),
        }
    }

    pub fn row(&self) -> Option<&T> {
        if let Self::Row(row) = self { Some(row) } else { None }
    }

    pub fn complete(&mut self, table: &[T]) -> Result<(), Msg> {
        if let Self::Named(name) = self {
            *self = Self::Row(table[match_word(name, &names_of(table))?].clone());
        }
        Ok(())
    }

    pub fn abridge(&mut self, table: &[T]) {
        if self.row().is_some_and(|row| table.contains(row)) {
            *self = Self::Named(self.name().into());
        }
    }
}

/// A file gives a row's name, bare or in quotes, or the whole row.
impl<T: Item> Field for Listed<T> {
    type Value = Self;

    fn parse(text: &str) -> Result<Self, Msg> {
        names::checked(text).map(Self::Named)
    }

    fn show(listed: &Self) -> String {
        listed.name().into()
    }

    fn wording(listed: &Self) -> Msg {
        Msg::spelled(listed.name())
    }

    /// Only a raw value tells a bare word from a row, and keeps the word.
    fn read<'de, A: MapAccess<'de>>(map: &mut A) -> Result<Option<Self>, A::Error> {
        let Some(raw) = map.next_value::<Option<Box<RawValue>>>()? else { return Ok(None) };
        let misread = |error: ron::error::SpannedError| de::Error::custom(error.code);
        Ok(Some(match raw.trim().get_ron() {
            row if row.starts_with('(') => {
                let row: T = ron().from_str(row).map_err(misread)?;
                row.check().map_err(Msg::into_serde)?;
                Self::Row(row)
            }
            quoted if quoted.ends_with(['"', '#']) => {
                Self::parse(&ron().from_str::<String>(quoted).map_err(misread)?).map_err(Msg::into_serde)?
            }
            bare => Self::parse(bare).map_err(Msg::into_serde)?,
        }))
    }

    fn write<S: SerializeStruct>(listed: &Self, field: &'static str, file: &mut S) -> Result<(), S::Error> {
        match listed {
            Self::Named(name) => file.serialize_field(field, name),
            Self::Row(row) => file.serialize_field(field, row),
        }
    }

    fn inner_names() -> Vec<&'static str> {
        T::all_names()
    }
}
