//! A game's tables: lists of rows that a name is enough to use.

use std::collections::HashSet;
use std::marker::PhantomData;

use serde::de::MapAccess;
use serde::ser::SerializeStruct;

use super::field::Field;
use super::file::read_long_list;
use super::{Fields, Item, Items, NoOptions, Outline};
use crate::command::Kind;
use crate::fight::EntryKind;
use crate::text::{Msg, names, refuse};

const MOST_ROWS: usize = 100_000;

pub trait Tables: Fields {
    /// Adds a GM's own rows, each in place of any with its name.
    fn overrule(&mut self, own: Self) -> Result<(), Msg>;

    /// Each row by itself, for the library.
    fn rows(&self) -> Vec<LoneRow<Self>>;
}

impl Tables for NoOptions {
    fn overrule(&mut self, _: Self) -> Result<(), Msg> {
        Ok(())
    }

    fn rows(&self) -> Vec<LoneRow<Self>> {
        Vec::new()
    }
}

pub struct LoneRow<T> {
    pub kind: EntryKind,
    pub name: String,
    /// Its name in the reader's language.
    pub label: Msg,
    /// They hold only this row.
    pub tables: T,
}

impl<T: Default> LoneRow<T> {
    /// `table` is the list that such rows are in.
    pub fn each<I: Item>(kind: EntryKind, rows: &[I], table: fn(&mut T) -> &mut Vec<I>) -> impl Iterator<Item = Self> {
        rows.iter().map(move |row| {
            let mut tables = T::default();
            table(&mut tables).push(row.clone());
            Self { kind, name: row.name().into(), label: row.label(), tables }
        })
    }
}

/// A table, which may be far longer than the [`Items`] of a sheet.
pub struct Rows<T>(PhantomData<T>);

impl<T: Item> Field for Rows<T> {
    type Value = Vec<T>;
    const KIND: Option<Kind> = None;
    const ROWS: Option<&'static Outline> = Some(T::OUTLINE);

    fn parse(text: &str) -> Result<Vec<T>, Msg> {
        Items::<T>::parse(text)
    }

    fn show(rows: &Vec<T>) -> String {
        Items::show(rows)
    }

    fn read<'de, A: MapAccess<'de>>(map: &mut A) -> Result<Option<Vec<T>>, A::Error> {
        let mut taken = HashSet::new();
        read_long_list(map, &mut |rows: &[T], row: T| {
            if rows.len() == MOST_ROWS {
                refuse!("too-many-items", most = MOST_ROWS);
            }
            row.check()?;
            if !taken.insert(names::fold(row.name())) {
                refuse!("given-twice", word = row.name());
            }
            Ok(row)
        })
    }

    fn write<S: SerializeStruct>(rows: &Vec<T>, name: &'static str, file: &mut S) -> Result<(), S::Error> {
        Items::write(rows, name, file)
    }

    fn each_name(rows: &mut Vec<T>, visit: &mut dyn FnMut(&mut String)) {
        Items::each_name(rows, visit);
    }
}
