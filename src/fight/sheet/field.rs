//! The kinds of value that a sheet holds: how each is written, read and bounded.

use std::marker::PhantomData;

use serde::de::{IgnoredAny, MapAccess};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Outline;
use super::file::{Literal, Plain, Scalar};
use crate::command::{Argument, Command, Kind};
use crate::dice::Expression;
use crate::text::{Arg, Msg, Word, msg, names, refuse, typed};

pub const LONGEST_NOTE: usize = 10_000;

pub trait Field {
    type Value;

    /// How a command takes it, if one can.
    const KIND: Option<Kind> = Some(Kind::Text);
    /// For a value that files write as a bare word, those that it may be.
    const VARIANTS: Option<&'static [&'static str]> = None;
    /// The things that it lists.
    const ROWS: Option<&'static Outline> = None;

    fn parse(text: &str) -> Result<Self::Value, Msg>;
    fn show(value: &Self::Value) -> String;

    /// As [`Self::show`], in the reader's language. It must parse too.
    fn wording(value: &Self::Value) -> Msg {
        Msg::text(Self::show(value))
    }

    fn literal(value: &Self::Value) -> Literal {
        Literal::Text(Self::show(value))
    }

    /// None if it is written `None`.
    fn read<'de, A: MapAccess<'de>>(map: &mut A) -> Result<Option<Self::Value>, A::Error> {
        let mut value = None;
        let take = &mut |text: &str| Self::parse(text).map(|parsed| value = Some(parsed));
        map.next_value_seed(Plain { variants: Self::VARIANTS, take })?;
        Ok(value)
    }

    fn write<S: SerializeStruct>(value: &Self::Value, name: &'static str, file: &mut S) -> Result<(), S::Error> {
        file.serialize_field(name, &Self::literal(value))
    }

    fn each_name(_value: &mut Self::Value, _visit: &mut dyn FnMut(&mut String)) {}
}

/// A number or a text that stands outside any [`Fields`].
pub struct Written<F: Field>(pub F::Value);

impl<'de, F: Field> Deserialize<'de> for Written<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        F::parse(&deserializer.deserialize_any(Scalar)?).map(Self).map_err(Msg::into_serde)
    }
}

impl<F: Field> Serialize for Written<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        F::literal(&self.0).serialize(serializer)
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
        typed::figure(text, LEAST, MOST)
    }

    fn show(number: &i32) -> String {
        number.to_string()
    }

    fn literal(number: &i32) -> Literal {
        Literal::Number(*number)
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

    fn literal(flag: &bool) -> Literal {
        Literal::Flag(*flag)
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

    fn each_name(name: &mut String, visit: &mut dyn FnMut(&mut String)) {
        visit(name);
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

impl<W: Word> Field for OneOf<W> {
    type Value = W;
    const KIND: Option<Kind> = Some(Kind::of::<W>());
    const VARIANTS: Option<&'static [&'static str]> = Some(W::VARIANTS);

    fn parse(text: &str) -> Result<W, Msg> {
        W::parse(text)
    }

    fn show(word: &W) -> String {
        word.word().into()
    }

    fn literal(word: &W) -> Literal {
        Literal::Word(word.variant())
    }
}

/// A field that may be left out. A command empties it with `field=""`.
pub struct Maybe<F>(PhantomData<F>);

impl<F: Field> Field for Maybe<F> {
    type Value = Option<F::Value>;
    const KIND: Option<Kind> = F::KIND;
    const ROWS: Option<&'static Outline> = F::ROWS;

    fn parse(text: &str) -> Result<Self::Value, Msg> {
        if text.is_empty() { Ok(None) } else { F::parse(text).map(Some) }
    }

    fn show(value: &Self::Value) -> String {
        value.as_ref().map_or(String::new(), F::show)
    }

    fn wording(value: &Self::Value) -> Msg {
        value.as_ref().map_or(Msg::text(""), F::wording)
    }

    fn read<'de, A: MapAccess<'de>>(map: &mut A) -> Result<Option<Self::Value>, A::Error> {
        Ok(F::read(map)?.map(Some))
    }

    fn write<S: SerializeStruct>(value: &Self::Value, name: &'static str, file: &mut S) -> Result<(), S::Error> {
        value.as_ref().map_or(Ok(()), |value| F::write(value, name, file))
    }
}

/// Two ratings, written `"8/6"`. One number serves for both.
pub struct Pair;

impl Field for Pair {
    type Value = (i32, i32);

    fn parse(text: &str) -> Result<(i32, i32), Msg> {
        // In `8/6 (10/8)` the second pair is the one that holds.
        let pair = typed::with_aside(text).map(|(_, aside)| aside).filter(|aside| aside.contains('/')).unwrap_or(text);
        let (first, second) = pair.split_once('/').unwrap_or((pair, pair));
        match (Rating::parse(first), Rating::parse(second)) {
            (Ok(first), Ok(second)) => Ok((first, second)),
            _ => Err(msg!("bad-pair", text = Arg::quoted(text))),
        }
    }

    fn show((first, second): &(i32, i32)) -> String {
        format!("{first}/{second}")
    }
}

/// The meters at which short, medium, long and extreme range end: `"5/20/40/60"`.
pub struct Ranges;

impl Ranges {
    /// Which of the four a distance falls in. The last takes in all that is beyond.
    pub fn band(limits: [i32; 4], meters: i32) -> usize {
        limits.iter().position(|limit| meters <= *limit).unwrap_or(limits.len() - 1)
    }
}

impl Field for Ranges {
    type Value = [i32; 4];

    fn parse(text: &str) -> Result<[i32; 4], Msg> {
        let limits: Option<Vec<i32>> = text.split('/').map(|limit| typed::number(limit, 0, 99_999).ok()).collect();
        let rising = limits.filter(|limits| limits.is_sorted()).and_then(|limits| limits.try_into().ok());
        rising.ok_or_else(|| msg!("sr4-bad-ranges", text = Arg::quoted(text)))
    }

    fn show(limits: &[i32; 4]) -> String {
        limits.map(|limit| limit.to_string()).join("/")
    }
}

impl Field for Expression {
    type Value = Self;

    fn parse(text: &str) -> Result<Self, Msg> {
        Self::parse(text)
    }

    fn show(dice: &Self) -> String {
        dice.to_string()
    }
}

/// An amount of damage, for the games where that is a plain number.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Points(pub i32);

impl Field for Points {
    type Value = Self;

    fn parse(text: &str) -> Result<Self, Msg> {
        typed::number(text, 0, 9999).map(Self)
    }

    fn show(Self(points): &Self) -> String {
        points.to_string()
    }
}

impl Argument for Points {
    const KIND: Kind = Kind::Amount;

    fn read(command: &Command, key: &'static str) -> Result<Self, Msg> {
        command.parsed(key, Self::parse)
    }
}

/// A file's `ruleset`, which was judged before the rest was read.
pub struct Judged;

impl Field for Judged {
    type Value = ();
    const KIND: Option<Kind> = None;

    fn parse(_: &str) -> Result<(), Msg> {
        Ok(())
    }

    fn show((): &()) -> String {
        String::new()
    }

    fn read<'de, A: MapAccess<'de>>(map: &mut A) -> Result<Option<()>, A::Error> {
        map.next_value().map(|IgnoredAny| Some(()))
    }
}
