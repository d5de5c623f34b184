//! Enums that users spell out, in commands and in files, in any letter case.

use std::fmt;

use serde::de::{DeserializeOwned, DeserializeSeed, EnumAccess, VariantAccess, Visitor};
use serde::{Deserializer, Serialize};

use super::lexicon::{Meanings, bare};
use super::{Arg, Msg, msg};

pub trait Word: Copy + Default + Ord + fmt::Debug + Serialize + DeserializeOwned + Send + Sync + 'static {
    const ALL: &'static [Self];
    /// As commands and JSON spell them.
    const WORDS: &'static [&'static str];
    /// As files spell them.
    const VARIANTS: &'static [&'static str];

    fn word(self) -> &'static str;
    fn variant(self) -> &'static str;

    fn parse(text: &str) -> Result<Self, Msg> {
        match_word(text, Self::WORDS).map(|index| Self::ALL[index])
    }

    fn term(self) -> Msg {
        Msg::term(self.word())
    }
}

/// Declares a [`Word`] enum. Its default is the one that `usually` names, else the first.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $first:ident = $($rest:tt)* }) => {
        $crate::text::words!($(#[$doc])* $name { $first = $($rest)* } usually $first);
    };
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal),* $(,)? } usually $usual:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name {
            $($variant),*
        }

        impl Default for $name {
            fn default() -> Self {
                Self::$usual
            }
        }

        impl $crate::text::Word for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),*];
            const WORDS: &'static [&'static str] = &[$($word),*];
            const VARIANTS: &'static [&'static str] = &[$(stringify!($variant)),*];

            fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }

            fn variant(self) -> &'static str {
                Self::VARIANTS[self as usize]
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_unit_variant(stringify!($name), *self as u32, $crate::text::Word::variant(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::text::read_word(deserializer, stringify!($name))
            }
        }
    };
}

pub(crate) use words;

/// Where `text` stands among `words`, as they are spelled or as either language prints them.
pub fn find_word(text: &str, words: &[&str]) -> Option<usize> {
    if let Some(exact) = words.iter().position(|word| *word == text) {
        return Some(exact);
    }
    let typed = bare(text);
    words.iter().position(|word| bare(word) == typed).or_else(|| {
        let meanings = Meanings::of(text);
        words.iter().position(|word| meanings.is(word))
    })
}

pub fn match_word(text: &str, words: &[&str]) -> Result<usize, Msg> {
    find_word(text, words).ok_or_else(|| bad_word(text, words, Msg::spelled))
}

fn bad_word(text: &str, words: &[&str], show: fn(&str) -> Msg) -> Msg {
    msg!("bad-word", text = Arg::quoted(text), words = Arg::list(words.iter().copied().map(show)))
}

/// Reads a bare RON word as its place among `variants`.
pub fn read_variant<'de, D: Deserializer<'de>>(deserializer: D, variants: &'static [&str]) -> Result<usize, D::Error> {
    deserializer.deserialize_enum("", variants, Variant { variants, usual: None })
}

pub fn read_word<'de, W: Word, D: Deserializer<'de>>(deserializer: D, name: &'static str) -> Result<W, D::Error> {
    let variant = Variant { variants: W::VARIANTS, usual: Some(W::default().variant()) };
    deserializer.deserialize_enum(name, W::VARIANTS, variant).map(|index| W::ALL[index])
}

struct Variant {
    variants: &'static [&'static str],
    usual: Option<&'static str>,
}

impl<'de> Visitor<'de> for Variant {
    type Value = usize;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.usual {
            Some(usual) => write!(formatter, "a word, usually {usual}"),
            None => formatter.write_str("a word"),
        }
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<usize, A::Error> {
        let (index, variant) = data.variant_seed(self)?;
        variant.unit_variant().map(|()| index)
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<usize, E> {
        find_word(text, self.variants).ok_or_else(|| bad_word(text, self.variants, Msg::bare).into_serde())
    }
}

impl<'de> DeserializeSeed<'de> for Variant {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}
