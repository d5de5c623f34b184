//! Skills, the reserves that they draw on, and what a character is especially good or bad at.

use std::collections::BTreeMap;

use serde::de::MapAccess;
use serde::ser::SerializeStruct;

use super::ratings::Reserve::{self, *};
use crate::command::Kind;
use crate::fight::sheet::field::{Field, Name};
use crate::fight::sheet::{SkillList, SkillName, check_count};
use crate::text::{Arg, Msg, find_word, msg, names, refuse, typed};

pub const FIRST_AID: &str = "first aid";
pub const TACTICS: &str = "tactics";
pub const CLOSE_COMBAT: &str = "close combat";
pub const FIREARMS: &str = "firearms";
pub const WEAPON_SKILLS: &[&str] = &[CLOSE_COMBAT, FIREARMS, "throwing", "archery", "gunnery"];

/// Each under the reserve that it uses unless the GM names another.
#[rustfmt::skip]
const BY_RESERVE: [(Reserve, &[&str]); 12] = [
    (Physical, &["climbing", "gymnastics", "running", "swimming", "parachuting"]),
    (Stealth, &["infiltration", "palming", "disguise", "shadowing"]),
    (Combat, WEAPON_SKILLS),
    (Social, &["con", "etiquette", "intimidation", "leadership"]),
    (Mental, &["knowledge", "craft", "assensing", "languages", "navigation", "perception", "survival"]),
    (Technical, &["mechanics", "armorer", "demolitions", FIRST_AID, "hardware", "medicine", "software", "locksmith"]),
    (Matrix, &["infosec", "hacking"]),
    (Sorcery, &[
        "counterspelling", "ritual sorcery", "spellcasting",
        "combat", "detection", "illusion", "health", "physical manipulation", "mental manipulation",
    ]),
    (Spirit, &["banishing", "summoning", "binding"]),
    (Resonance, &["threading", "compiling", "decompiling", "registering"]),
    (Driving, &["ground vehicles", "water vehicles", "air vehicles", "exotic vehicles"]),
    (Rigging, &["autosoft"]),
];

/// Skills that other games keep apart, and longer names, each with the skill that covers it here.
const MERGED: [(&str, &str); 4] =
    [("combat spells", "combat"), ("unarmed", CLOSE_COMBAT), ("melee", CLOSE_COMBAT), ("tracking", "shadowing")];

pub fn reserve_of(skill: &str) -> Option<Reserve> {
    BY_RESERVE.iter().find(|(_, skills)| skills.contains(&skill)).map(|(reserve, _)| *reserve)
}

pub struct Known;

impl SkillList for Known {
    fn known() -> Vec<&'static str> {
        BY_RESERVE.iter().flat_map(|(_, skills)| skills.iter().copied()).chain([TACTICS]).collect()
    }

    fn recognize(text: &str) -> Option<&'static str> {
        let merged = || MERGED.iter().find(|(name, _)| find_word(text, &[name]).is_some()).map(|(_, skill)| *skill);
        let skills = Self::known();
        find_word(text, &skills).map(|place| skills[place]).or_else(merged)
    }
}

/// For ratings whose names are all the players' own.
pub struct Unlisted;

impl SkillList for Unlisted {
    fn known() -> Vec<&'static str> {
        Vec::new()
    }
}

/// By skill. A map of lists in files; `"firearms (pistols), con (lying)"` in commands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Knacks(BTreeMap<String, Vec<String>>);

impl Knacks {
    pub fn of(&self, skill: &str) -> &[String] {
        self.0.get(skill).map_or(&[], Vec::as_slice)
    }

    pub fn count(&self) -> i32 {
        self.0.values().map(Vec::len).sum::<usize>() as i32
    }

    pub fn add(&mut self, skill: &str, knack: &str) -> Result<(), Msg> {
        check_count(self.count() as usize)?;
        let own = self.0.entry(SkillName::<Known>::parse(skill)?).or_default();
        let knack = Name::parse(knack.trim())?;
        if own.iter().any(|other| names::same(other, &knack)) {
            refuse!("given-twice", word = knack);
        }
        own.push(knack);
        Ok(())
    }

    pub fn list(&self, word: fn(&str) -> Msg) -> Msg {
        let entry =
            |(skill, knacks): (&String, &Vec<String>)| msg!("aside", main = word(skill), aside = Arg::list(knacks));
        Msg::text(Arg::list(self.0.iter().map(entry)))
    }
}

impl Field for Knacks {
    type Value = Self;
    const KIND: Option<Kind> = Some(Kind::Prose);

    fn parse(text: &str) -> Result<Self, Msg> {
        let mut knacks = Self::default();
        for item in typed::items_with_asides(text) {
            let Some((skill, own)) = typed::with_aside(item) else {
                refuse!("sru-bad-knack", text = Arg::quoted(item))
            };
            typed::items(own).try_for_each(|knack| knacks.add(skill, knack))?;
        }
        Ok(knacks)
    }

    fn show(knacks: &Self) -> String {
        knacks.0.iter().map(|(skill, own)| format!("{skill} ({})", own.join(", "))).collect::<Vec<_>>().join(", ")
    }

    fn wording(knacks: &Self) -> Msg {
        knacks.list(|skill| SkillName::<Known>::wording(&skill.to_owned()))
    }

    fn read<'de, A: MapAccess<'de>>(map: &mut A) -> Result<Option<Self>, A::Error> {
        let Some(written) = map.next_value::<Option<crate::fight::sheet::Entries<Vec<String>>>>()? else {
            return Ok(None);
        };
        let mut knacks = Self::default();
        for (skill, own) in &written.0 {
            own.iter().try_for_each(|knack| knacks.add(skill, knack)).map_err(Msg::into_serde)?;
        }
        Ok(Some(knacks))
    }

    fn write<S: SerializeStruct>(knacks: &Self, name: &'static str, file: &mut S) -> Result<(), S::Error> {
        file.serialize_field(name, &knacks.0)
    }
}
