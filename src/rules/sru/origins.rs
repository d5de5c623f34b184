//! What a character is made from: a level, a race, and the bonuses that they chose.

use serde::de::MapAccess;
use serde::ser::SerializeStruct;

use super::ratings::Stat;
use crate::command::Kind;
use crate::fight::sheet::field::Field;
use crate::fight::sheet::{check_count, read_list};
use crate::text::{Arg, Msg, Word, typed, words};

words!(Level { Punk = "punk", Runner = "runner", Veteran = "veteran" });
words!(Race { Human = "human", Elf = "elf", Dwarf = "dwarf", Ork = "ork", Troll = "troll" });
words!(Extra {
    Attributes = "attributes",
    Skills = "skills",
    Qualities = "qualities",
    Money = "money",
    Vehicle = "vehicle",
    Spells = "spells",
    CombatImplant = "combat implant",
});

impl Race {
    pub fn modifier(self, attribute: Stat) -> i32 {
        match (self, attribute) {
            (Self::Elf, Stat::Agility) | (Self::Dwarf, Stat::Charisma) => 1,
            (Self::Elf, Stat::Charisma) | (Self::Dwarf, Stat::Physique) => 2,
            (Self::Ork, Stat::Physique) => 3,
            (Self::Troll, Stat::Physique) => 4,
            _ => 0,
        }
    }

    /// In bonuses.
    pub fn cost(self) -> i32 {
        match self {
            Self::Human => 0,
            Self::Elf | Self::Dwarf | Self::Ork => 1,
            Self::Troll => 2,
        }
    }
}

/// A list in files; `"skills, skills, money"` in commands. One may be taken several times.
pub struct Extras;

impl Field for Extras {
    type Value = Vec<Extra>;
    const KIND: Option<Kind> = Some(Kind::Prose);

    fn parse(text: &str) -> Result<Vec<Extra>, Msg> {
        typed::items(text)
            .enumerate()
            .map(|(count, extra)| check_count(count).and_then(|()| Extra::parse(extra)))
            .collect()
    }

    fn show(extras: &Vec<Extra>) -> String {
        extras.iter().map(|extra| extra.word()).collect::<Vec<_>>().join(", ")
    }

    fn wording(extras: &Vec<Extra>) -> Msg {
        Msg::text(Arg::list(extras.iter().map(|extra| Msg::spelled(extra.word()))))
    }

    fn read<'de, A: MapAccess<'de>>(map: &mut A) -> Result<Option<Vec<Extra>>, A::Error> {
        read_list(map, |_, extra: Extra| Ok(extra))
    }

    fn write<S: SerializeStruct>(extras: &Vec<Extra>, name: &'static str, file: &mut S) -> Result<(), S::Error> {
        file.serialize_field(name, extras)
    }
}
