//! A field that names a row of a table. The row is then copied in, so that a saved fight needs no table.

use std::marker::PhantomData;

use ron::value::RawValue;
use serde::de::{self, MapAccess};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::field::Field;
use super::{Item, Outline, check_count, read_list, ron};
use crate::command::Kind;
use crate::text::{Arg, Msg, find_word, match_word, names, refuse, typed};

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

    /// For a row that was more than copied in.
    pub fn abridge_by(&mut self, complete: impl Fn(&mut Self) -> Result<(), Msg>) {
        let mut again = Self::Named(self.name().into());
        if complete(&mut again).is_ok() && again == *self {
            *self = Self::Named(self.name().into());
        }
    }

    pub fn abridge(&mut self, table: &[T]) {
        if self.row().is_some_and(|row| table.contains(row)) {
            *self = Self::Named(self.name().into());
        }
    }
}

/// A file gives a row's name, bare or in quotes, or the whole row.
/// Only a raw value tells a bare word from a row, and keeps the word.
impl<'de, T: Item> Deserialize<'de> for Listed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let misread = |error: ron::error::SpannedError| de::Error::custom(error.code);
        let listed = match Box::<RawValue>::deserialize(deserializer)?.trim().get_ron() {
            row if row.starts_with('(') => {
                let row: T = ron().from_str(row).map_err(misread)?;
                row.check().map(|()| Self::Row(row))
            }
            quoted if quoted.ends_with(['"', '#']) => Self::parse(&ron().from_str::<String>(quoted).map_err(misread)?),
            bare => Self::parse(bare),
        };
        listed.map_err(Msg::into_serde)
    }
}

impl<T: Item> Serialize for Listed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Named(name) => name.serialize(serializer),
            Self::Row(row) => row.serialize(serializer),
        }
    }
}
impl<T: Item> Field for Listed<T> {
    type Value = Self;
    const ROWS: Option<&'static Outline> = Some(T::OUTLINE);

    fn parse(text: &str) -> Result<Self, Msg> {
        names::checked(text).map(Self::Named)
    }

    fn show(listed: &Self) -> String {
        listed.name().into()
    }

    fn wording(listed: &Self) -> Msg {
        Msg::spelled(listed.name())
    }

    fn read<'de, A: MapAccess<'de>>(map: &mut A) -> Result<Option<Self>, A::Error> {
        map.next_value()
    }

    fn write<S: SerializeStruct>(listed: &Self, field: &'static str, file: &mut S) -> Result<(), S::Error> {
        file.serialize_field(field, listed)
    }
}

/// A list in files; `"fear, confusion"` in commands.
pub struct ListedItems<T>(PhantomData<T>);

fn admit<T: Item>(earlier: &[Listed<T>], item: Listed<T>) -> Result<Listed<T>, Msg> {
    if earlier.iter().any(|other| names::same(other.name(), item.name())) {
        refuse!("given-twice", word = item.name());
    }
    Ok(item)
}

impl<T: Item> Field for ListedItems<T> {
    type Value = Vec<Listed<T>>;
    const KIND: Option<Kind> = Some(Kind::Prose);
    const ROWS: Option<&'static Outline> = Some(T::OUTLINE);

    fn parse(text: &str) -> Result<Self::Value, Msg> {
        let mut items = Vec::new();
        for name in typed::items(text) {
            check_count(items.len())?;
            items.push(admit(&items, Listed::parse(name)?)?);
        }
        Ok(items)
    }

    fn show(items: &Self::Value) -> String {
        items.iter().map(Listed::name).collect::<Vec<_>>().join(", ")
    }

    fn wording(items: &Self::Value) -> Msg {
        Msg::text(Arg::list(items.iter().map(Listed::wording)))
    }

    fn read<'de, A: MapAccess<'de>>(map: &mut A) -> Result<Option<Self::Value>, A::Error> {
        read_list(map, admit)
    }

    fn write<S: SerializeStruct>(items: &Self::Value, field: &'static str, file: &mut S) -> Result<(), S::Error> {
        file.serialize_field(field, items)
    }
}
