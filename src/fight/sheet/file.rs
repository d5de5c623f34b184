//! Fields as they stand in a file. Every plain value goes through the same few types, whatever its kind,
//! because serde's code is made anew for each type that it meets.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Fields, check_count};
use crate::text::{Msg, msg, read_variant};

/// How every file is read and written: no field needs `Some(...)`.
pub fn ron() -> ron::Options {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

/// A plain value on its way to a file.
pub enum Literal {
    Number(i32),
    Flag(bool),
    Text(String),
    /// Written without quotation marks.
    Word(&'static str),
}

impl Serialize for Literal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => serializer.serialize_i32(*number),
            Self::Flag(flag) => serializer.serialize_bool(*flag),
            Self::Text(text) => serializer.serialize_str(text),
            Self::Word(word) => serializer.serialize_unit_variant("Word", 0, word),
        }
    }
}

/// Hands a plain value over as text, so that files and commands share one parser.
pub(super) struct Plain<'a> {
    /// For a bare word, those that it may be.
    pub variants: Option<&'static [&'static str]>,
    pub take: &'a mut dyn FnMut(&str) -> Result<(), Msg>,
}

impl<'de> DeserializeSeed<'de> for Plain<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_option(self)
    }
}

impl<'de> Visitor<'de> for Plain<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a value")
    }

    fn visit_none<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        let taken = match self.variants {
            Some(variants) => (self.take)(variants[read_variant(deserializer, variants)?]),
            None => (self.take)(&deserializer.deserialize_any(Scalar)?),
        };
        taken.map_err(Msg::into_serde)
    }
}

pub(super) struct Scalar;

impl Visitor<'_> for Scalar {
    type Value = String;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a number or a string")
    }

    fn visit_str<E>(self, text: &str) -> Result<String, E> {
        Ok(text.into())
    }

    fn visit_bool<E>(self, flag: bool) -> Result<String, E> {
        Ok(flag.to_string())
    }

    fn visit_i64<E>(self, number: i64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_u64<E>(self, number: u64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_f64<E>(self, number: f64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_unit<E: de::Error>(self) -> Result<String, E> {
        Err(msg!("ron-bare-word").into_serde())
    }
}

/// A map as it is written, so that a key which stands twice is not lost.
pub struct Entries<T>(pub Vec<(String, T)>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            check_count(self.0.len()).map_err(Msg::into_serde)?;
            self.0.push(entry);
        }
        Ok(self)
    }
}

/// The fields that a file gives, and which ones those are.
#[derive(Default)]
pub struct Patch<F> {
    values: F,
    written: Vec<&'static str>,
}

impl<F: Fields> Patch<F> {
    pub fn apply(&self, to: &mut F) {
        self.written.iter().for_each(|field| to.copy(field, &self.values));
    }

    pub fn written(&self) -> &[&'static str] {
        &self.written
    }

    /// With the defaults for the rest.
    pub fn whole<E: de::Error>(self) -> Result<F, E> {
        match F::NEEDS.iter().find(|needed| !self.written.contains(needed)) {
            Some(needed) => Err(E::missing_field(needed)),
            None => Ok(self.values),
        }
    }
}

impl<'de, F: Fields> Deserialize<'de> for Patch<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct(F::TITLE, F::NAMES, Self::default())
    }
}

impl<'de, F: Fields> Visitor<'de> for Patch<F> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("fields")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(field) = map.next_key_seed(FieldName(F::NAMES))? {
            if self.written.contains(&field) {
                return Err(de::Error::duplicate_field(field));
            }
            if self.values.read(field, &mut map)? {
                self.written.push(field);
            }
        }
        Ok(self)
    }
}

/// A whole value, and which of its fields the file gives.
pub(super) struct AsWritten<F>(pub F, pub Vec<&'static str>);

impl<'de, F: Fields> Deserialize<'de> for AsWritten<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let patch = Patch::deserialize(deserializer)?;
        let written = patch.written.clone();
        Ok(Self(patch.whole()?, written))
    }
}

struct FieldName(&'static [&'static str]);

impl<'de> DeserializeSeed<'de> for FieldName {
    type Value = &'static str;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<&'static str, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl Visitor<'_> for FieldName {
    type Value = &'static str;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a field's name")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<&'static str, E> {
        self.0.iter().copied().find(|known| *known == name).ok_or_else(|| E::unknown_field(name, self.0))
    }
}

/// Reads a field that is a list of bounded length. `admit` judges each item as it comes, so that an error points at it.
pub fn read_list<'de, A: MapAccess<'de>, W: Deserialize<'de>, T>(
    map: &mut A,
    admit: fn(&[T], W) -> Result<T, Msg>,
) -> Result<Option<Vec<T>>, A::Error> {
    read_long_list(map, &mut |items, item| check_count(items.len()).and_then(|()| admit(items, item)))
}

/// As [`read_list`], where `admit` sets the bound.
pub(super) fn read_long_list<'de, A: MapAccess<'de>, W: Deserialize<'de>, T>(
    map: &mut A,
    admit: Admit<W, T>,
) -> Result<Option<Vec<T>>, A::Error> {
    map.next_value_seed(List(admit))
}

type Admit<'a, W, T> = &'a mut dyn FnMut(&[T], W) -> Result<T, Msg>;

struct List<'a, W, T>(Admit<'a, W, T>);

impl<'de, W: Deserialize<'de>, T> DeserializeSeed<'de> for List<'_, W, T> {
    type Value = Option<Vec<T>>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_option(self)
    }
}

impl<'de, W: Deserialize<'de>, T> Visitor<'de> for List<'_, W, T> {
    type Value = Option<Vec<T>>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_none<E>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_seq(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut written: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = written.next_element()? {
            items.push(self.0(&items, item).map_err(Msg::into_serde)?);
        }
        Ok(Some(items))
    }
}
