//! What an effect's dice are added to.

use std::marker::PhantomData;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::dice::RollName;
use crate::fight::Ruleset;
use crate::fight::sheet::Sheet;
use crate::text::{Arg, Lang, Msg, find_word, msg, names};

/// Files hold its name alone.
#[derive(Clone, Debug, PartialEq)]
pub enum DiceOn<R> {
    Roll(RollName, PhantomData<R>),
    Skill(String),
}

impl<R: Ruleset> DiceOn<R> {
    /// A word that names both is the roll.
    fn named(name: &str) -> Self {
        let roll = R::Sheet::ROLLS.iter().find(|roll| roll.0 == name);
        roll.map_or_else(|| Self::Skill(name.into()), |roll| Self::Roll(*roll, PhantomData))
    }

    /// `own` are the skills of whoever bears the effect.
    pub fn parse(typed: &str, own: &[&str]) -> Result<Self, Msg> {
        let skills = [&R::Sheet::known_skills(), own].concat();
        let rolls: Vec<&str> = R::Sheet::ROLLS.iter().map(|roll| roll.0).collect();
        let all = [skills.as_slice(), &rolls].concat();
        find_word(typed, &all).map(|place| Self::named(all[place])).ok_or_else(|| {
            let advice = match names::nearest(typed, skills) {
                Some(near) => msg!("advice-nearest", word = near),
                None => names::advice(typed, rolls.iter().copied()),
            };
            msg!("no-such-roll", word = Arg::quoted(typed), advice = advice)
        })
    }

    /// Stored tables and sheets may name any roll at all, and must still open.
    pub fn in_a_row(typed: &str) -> Result<Self, Msg> {
        let is_a_roll = || Lang::En.has(&format!("roll-{typed}"));
        Self::parse(typed, &[]).or_else(|cause| if is_a_roll() { Ok(Self::named(typed)) } else { Err(cause) })
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Roll(roll, _) => roll.0,
            Self::Skill(skill) => skill,
        }
    }

    pub fn title(&self) -> Msg {
        match self {
            Self::Roll(roll, _) => roll.title(),
            Self::Skill(skill) => Msg::term(skill),
        }
    }
}

impl<R: Ruleset> Serialize for DiceOn<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}

impl<'de, R: Ruleset> Deserialize<'de> for DiceOn<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|name| Self::named(&name))
    }
}
