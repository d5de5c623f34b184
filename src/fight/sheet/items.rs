//! Lists of named things on a sheet, such as weapons.

use std::collections::HashMap;
use std::marker::PhantomData;

use serde::de::MapAccess;
use serde::ser::SerializeStruct;

use super::field::Field;
use super::file::AsWritten;
use super::{Fields, Outline, read_list};
use crate::command::Kind;
use crate::text::{Arg, Msg, msg, names, refuse};

pub const MOST_ITEMS: usize = 200;

pub trait Item: Fields {
    fn name(&self) -> &str;

    /// Its name in the reader's language.
    fn label(&self) -> Msg {
        Msg::item(self.name())
    }

    /// Refuses fields that contradict each other.
    fn check(&self) -> Result<(), Msg> {
        Ok(())
    }

    /// Judges it as a sheet's file gives it. One that a table will fill in cannot be checked yet.
    fn admit(self, _written: &[&'static str]) -> Result<Self, Msg> {
        self.check().map(|()| self)
    }

    /// Copies in those of its fields that do not have their defaults.
    fn lay_over(&self, other: &mut Self) {
        let blank = Self::default();
        for field in Self::NAMES.iter().filter(|field| self.get(field) != blank.get(field)) {
            other.copy(field, self);
        }
    }

    /// Adds `others` to a list, each in place of any with its name.
    fn merge(items: &mut Vec<Self>, others: Vec<Self>) {
        if others.is_empty() {
            return;
        }
        let mut places: HashMap<String, usize> = items.iter().map(|item| names::fold(item.name())).zip(0..).collect();
        for other in others {
            let place = *places.entry(names::fold(other.name())).or_insert(items.len());
            if place == items.len() { items.push(other) } else { items[place] = other }
        }
    }
}

/// Each such list has a command of its own to edit it.
pub struct Items<T>(PhantomData<T>);

impl<T: Item> Field for Items<T> {
    type Value = Vec<T>;
    const KIND: Option<Kind> = None;
    const ROWS: Option<&'static Outline> = Some(T::OUTLINE);

    fn parse(text: &str) -> Result<Vec<T>, Msg> {
        Err(msg!("not-plain", text = Arg::quoted(text)))
    }

    fn show(items: &Vec<T>) -> String {
        items.iter().map(Item::name).collect::<Vec<_>>().join(", ")
    }

    fn read<'de, A: MapAccess<'de>>(map: &mut A) -> Result<Option<Vec<T>>, A::Error> {
        read_list(map, |items: &[T], AsWritten(item, written): AsWritten<T>| {
            let item = item.admit(&written)?;
            if items.iter().any(|other| names::same(other.name(), item.name())) {
                refuse!("given-twice", word = item.name());
            }
            Ok(item)
        })
    }

    fn write<S: SerializeStruct>(items: &Vec<T>, name: &'static str, file: &mut S) -> Result<(), S::Error> {
        file.serialize_field(name, items)
    }

    fn each_name(items: &mut Vec<T>, visit: &mut dyn FnMut(&mut String)) {
        items.iter_mut().for_each(|item| item.each_name(visit));
    }
}

/// For after names were changed, as when two turn out to be one spell.
pub fn check_unique(items: &[impl Item]) -> Result<(), Msg> {
    for (place, item) in items.iter().enumerate() {
        if items[..place].iter().any(|earlier| names::same(earlier.name(), item.name())) {
            refuse!("given-twice", word = item.name());
        }
    }
    Ok(())
}

/// Refuses to lengthen a list that already has `count` items.
pub fn check_count(count: usize) -> Result<(), Msg> {
    if count < MOST_ITEMS { Ok(()) } else { Err(msg!("too-many-items", most = MOST_ITEMS)) }
}
