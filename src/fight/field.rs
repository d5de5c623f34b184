//! The kinds of value that a sheet holds: how each is written, read and bounded.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Item;
use crate::command::Kind;
use crate::text::{Arg, Msg, Word, msg, names, refuse, typed};

pub const MOST_ITEMS: usize = 200;
const LONGEST_NOTE: usize = 10_000;

pub trait Field {
    type Value;

    /// How a command takes it, if one can.
    const KIND: Option<Kind> = Some(Kind::Text);

    fn parse(text: &str) -> Result<Self::Value, Msg>;
    fn show(value: &Self::Value) -> String;

    fn inner_names() -> Vec<&'static str> {
        Vec::new()
    }

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self::Value, D::Error> {
        Self::parse(&deserializer.deserialize_any(Scalar)?).map_err(Msg::into_serde)
    }

    fn write<S: Serializer>(value: &Self::Value, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&Self::show(value))
    }
}

/// A field's value as it stands in a file.
pub struct Written<F: Field>(pub F::Value);

impl<F: Field> Serialize for Written<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        F::write(&self.0, serializer)
    }
}

impl<'de, F: Field> Deserialize<'de> for Written<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        F::read(deserializer).map(Self)
    }
}

/// Any single value, as text, so that files and commands share one parser.
struct Scalar;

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

pub struct Int<const LEAST: i32, const MOST: i32>;
pub type Rating = Int<0, 99>;
pub type Bonus = Int<-99, 99>;
pub type Clip = Maybe<Int<1, 9999>>;

impl<const LEAST: i32, const MOST: i32> Field for Int<LEAST, MOST> {
    type Value = i32;
    const KIND: Option<Kind> = Some(Kind::Number(LEAST, MOST));

    fn parse(text: &str) -> Result<i32, Msg> {
        typed::number(text, LEAST, MOST)
    }

    fn show(number: &i32) -> String {
        number.to_string()
    }

    fn write<S: Serializer>(number: &i32, serializer: S) -> Result<S::Ok, S::Error> {
        number.serialize(serializer)
    }
}

pub struct Flag;

impl Field for Flag {
    type Value = bool;
    const KIND: Option<Kind> = Some(Kind::Flag);

    fn parse(text: &str) -> Result<bool, Msg> {
        typed::flag(text)
    }

    fn show(flag: &bool) -> String {
        flag.to_string()
    }

    fn write<S: Serializer>(flag: &bool, serializer: S) -> Result<S::Ok, S::Error> {
        flag.serialize(serializer)
    }
}

pub struct Name;

impl Field for Name {
    type Value = String;

    fn parse(text: &str) -> Result<String, Msg> {
        names::checked(text)
    }

    fn show(name: &String) -> String {
        name.clone()
    }
}

pub struct Prose;

impl Field for Prose {
    type Value = String;

    fn parse(text: &str) -> Result<String, Msg> {
        if text.chars().count() > LONGEST_NOTE {
            refuse!("name-too-long", name = Arg::quoted(text), most = LONGEST_NOTE);
        }
        Ok(text.into())
    }

    fn show(text: &String) -> String {
        text.clone()
    }
}

pub struct OneOf<W>(PhantomData<W>);

impl<W: Word + Serialize + de::DeserializeOwned> Field for OneOf<W> {
    type Value = W;
    const KIND: Option<Kind> = Some(Kind::of::<W>());

    fn parse(text: &str) -> Result<W, Msg> {
        W::parse(text)
    }

    fn show(word: &W) -> String {
        word.word().into()
    }

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<W, D::Error> {
        W::deserialize(deserializer)
    }

    fn write<S: Serializer>(word: &W, serializer: S) -> Result<S::Ok, S::Error> {
        word.serialize(serializer)
    }
}

/// A field that may be left out. A command empties it with `field=""`.
pub struct Maybe<F>(PhantomData<F>);

impl<F: Field> Field for Maybe<F> {
    type Value = Option<F::Value>;
    const KIND: Option<Kind> = F::KIND;

    fn parse(text: &str) -> Result<Self::Value, Msg> {
        (!text.is_empty()).then(|| F::parse(text)).transpose()
    }

    fn show(value: &Self::Value) -> String {
        value.as_ref().map(F::show).unwrap_or_default()
    }

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self::Value, D::Error> {
        F::read(deserializer).map(Some)
    }

    fn write<S: Serializer>(value: &Self::Value, serializer: S) -> Result<S::Ok, S::Error> {
        match value {
            Some(value) => F::write(value, serializer),
            None => serializer.serialize_none(),
        }
    }
}

/// Two ratings, written `"8/6"`. One number serves for both.
pub struct Pair;

impl Field for Pair {
    type Value = (i32, i32);

    fn parse(text: &str) -> Result<(i32, i32), Msg> {
        let (first, second) = text.split_once('/').unwrap_or((text, text));
        Rating::parse(first)
            .ok()
            .zip(Rating::parse(second).ok())
            .ok_or_else(|| msg!("bad-pair", text = Arg::quoted(text)))
    }

    fn show((first, second): &(i32, i32)) -> String {
        format!("{first}/{second}")
    }
}

impl Field for crate::dice::Expression {
    type Value = Self;

    fn parse(text: &str) -> Result<Self, Msg> {
        Self::parse(text)
    }

    fn show(dice: &Self) -> String {
        dice.to_string()
    }
}

/// A list of named things. Each has a command of its own to edit it.
pub struct Items<T>(PhantomData<T>);

impl<T: Item> Field for Items<T> {
    type Value = Vec<T>;
    const KIND: Option<Kind> = None;

    fn parse(text: &str) -> Result<Vec<T>, Msg> {
        Err(msg!("not-plain", text = Arg::quoted(text)))
    }

    fn show(items: &Vec<T>) -> String {
        items.iter().map(Item::name).collect::<Vec<_>>().join(", ")
    }

    fn inner_names() -> Vec<&'static str> {
        T::names()
    }

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
        read_list(deserializer, |items: &[T], mut item: T| {
            item.complete()?;
            if items.iter().any(|other| names::same(other.name(), item.name())) {
                refuse!("given-twice", word = item.name());
            }
            Ok(item)
        })
    }

    fn write<S: Serializer>(items: &Vec<T>, serializer: S) -> Result<S::Ok, S::Error> {
        items.serialize(serializer)
    }
}

/// Reads a list of bounded length. `admit` judges each item as it comes, so that an error points at it.
pub fn read_list<'de, D: Deserializer<'de>, W: Deserialize<'de>, T>(
    deserializer: D,
    admit: impl Fn(&[T], W) -> Result<T, Msg>,
) -> Result<Vec<T>, D::Error> {
    struct List<W, T, F>(F, PhantomData<(W, T)>);

    impl<'de, W: Deserialize<'de>, T, F: Fn(&[T], W) -> Result<T, Msg>> Visitor<'de> for List<W, T, F> {
        type Value = Vec<T>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut written: A) -> Result<Vec<T>, A::Error> {
            let mut items = Vec::new();
            while let Some(item) = written.next_element()? {
                let admitted = check_count(items.len()).and_then(|()| self.0(&items, item));
                items.push(admitted.map_err(Msg::into_serde)?);
            }
            Ok(items)
        }
    }

    deserializer.deserialize_seq(List(admit, PhantomData))
}

/// Refuses to lengthen a list that already has `count` items.
pub fn check_count(count: usize) -> Result<(), Msg> {
    if count < MOST_ITEMS { Ok(()) } else { Err(msg!("too-many-items", most = MOST_ITEMS)) }
}
