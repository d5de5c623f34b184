//! Enums that users spell out, in commands and in files, in any letter case.

use std::fmt;

use serde::Deserializer;
use serde::de::{DeserializeSeed, EnumAccess, VariantAccess, Visitor};

use super::{Arg, Msg, msg, names};

pub trait Word: Copy + Default + PartialEq + fmt::Debug + 'static {
    const ALL: &'static [Self];
    const WORDS: &'static [&'static str];

    fn word(self) -> &'static str;

    fn parse(text: &str) -> Result<Self, Msg> {
        match_word(text, Self::WORDS).map(|index| Self::ALL[index])
    }

    fn term(self) -> Msg {
        Msg::term(self.word())
    }
}

/// Declares a [`Word`] enum. Its first variant is the default.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $first:ident = $first_word:literal $(, $variant:ident = $word:literal)* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
        pub enum $name {
            #[default]
            $first,
            $($variant),*
        }

        impl $crate::text::Word for $name {
            const ALL: &'static [Self] = &[Self::$first, $(Self::$variant),*];
            const WORDS: &'static [&'static str] = &[$first_word, $($word),*];

            fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                const VARIANTS: &[&str] = &[stringify!($first), $(stringify!($variant)),*];
                $crate::text::read_variant(deserializer, VARIANTS).map(|index| <Self as $crate::text::Word>::ALL[index])
            }
        }
    };
}

pub(crate) use words;

/// Where `text` stands among `words`, whatever its case, hyphens and underscores.
pub fn match_word(text: &str, words: &[&str]) -> Result<usize, Msg> {
    let bare = |word: &str| names::keyword(&names::fold(word)).replace(['-', '_'], "");
    words
        .iter()
        .position(|word| *word == text)
        .or_else(|| {
            let typed = bare(text);
            words.iter().position(|word| bare(word) == typed)
        })
        .ok_or_else(|| msg!("bad-word", text = Arg::quoted(text), words = Arg::list(words.iter().copied())))
}

/// Reads a bare RON word as its place among `variants`.
pub fn read_variant<'de, D: Deserializer<'de>>(deserializer: D, variants: &[&str]) -> Result<usize, D::Error> {
    deserializer.deserialize_enum("", &[], Variant(variants))
}

struct Variant<'a>(&'a [&'a str]);

impl<'de> Visitor<'de> for Variant<'_> {
    type Value = usize;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a word")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<usize, A::Error> {
        let (index, variant) = data.variant_seed(self)?;
        variant.unit_variant().map(|()| index)
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<usize, E> {
        match_word(text, self.0).map_err(Msg::into_serde)
    }
}

impl<'de> DeserializeSeed<'de> for Variant<'_> {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}
