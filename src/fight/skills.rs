//! Skills and their ratings.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserializer, Serializer};

use super::field::{Field, Name, Rating, Written, check_count};
use crate::text::{Arg, Msg, msg, names, refuse, typed};

/// Other names for the skills that rules look for. Missing one would silently cost dice.
const ALIASES: [(&str, &str); 13] = [
    ("unarmed combat", "unarmed"),
    ("throwing weapons", "throwing"),
    ("combat à mains nues", "unarmed"),
    ("mains nues", "unarmed"),
    ("esquive", "dodge"),
    ("premiers soins", "first aid"),
    ("médecine", "medicine"),
    ("lancement de sorts", "spellcasting"),
    ("contresort", "counterspelling"),
    ("armes de jet", "throwing"),
    ("tactique", "tactics"),
    ("combat armé", "armed fighting"),
    ("first_aid", "first aid"),
];

/// A skill's name, kept in lower case.
pub struct SkillName;

impl Field for SkillName {
    type Value = String;

    fn parse(text: &str) -> Result<String, Msg> {
        let alias = ALIASES.iter().find(|(alias, _)| names::same(alias, text));
        Name::parse(&alias.map_or_else(|| text.trim().to_lowercase(), |(_, skill)| (*skill).into()))
    }

    fn show(name: &String) -> String {
        name.clone()
    }
}

/// A map in files; `"pistols 4, dodge 2"` in commands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skills(Vec<(String, i32)>);

impl Skills {
    /// 0 for a skill that they lack.
    pub fn rating(&self, skill: &str) -> i32 {
        self.iter().find(|(name, _)| names::same(name, skill)).map_or(0, |(_, rating)| rating)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, i32)> + Clone {
        self.0.iter().map(|(name, rating)| (name.as_str(), *rating))
    }

    /// The skill that a user means: one of these by a prefix, else one that is not on the sheet.
    pub fn find(&self, query: &str) -> Result<String, Msg> {
        let query = SkillName::parse(query)?;
        Ok(names::search(&query, self.iter().map(|(name, _)| (name, name)))?.map_or(query.clone(), String::from))
    }

    pub fn insert(&mut self, name: String, rating: i32) -> Result<(), Msg> {
        check_count(self.0.len())?;
        if self.iter().any(|(known, _)| names::same(known, &name)) {
            refuse!("given-twice", word = name);
        }
        self.0.push((name, rating));
        Ok(())
    }

    pub fn describe(&self) -> Msg {
        Msg::text(Arg::list(self.iter().map(|(name, rating)| Msg::row([Msg::term(name).into(), Arg::from(rating)]))))
    }
}

impl Field for Skills {
    type Value = Self;

    fn parse(text: &str) -> Result<Self, Msg> {
        let mut skills = Self::default();
        for item in typed::items(text) {
            let (name, rating) =
                item.rsplit_once([' ', ':', '=']).ok_or_else(|| msg!("bad-skills", text = Arg::quoted(item)))?;
            skills.insert(SkillName::parse(name.trim_end_matches([' ', ':', '=']))?, Rating::parse(rating)?)?;
        }
        Ok(skills)
    }

    fn show(skills: &Self) -> String {
        skills.iter().map(|(name, rating)| format!("{name} {rating}")).collect::<Vec<_>>().join(", ")
    }

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }

    fn write<S: Serializer>(skills: &Self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(skills.iter())
    }
}

impl<'de> Visitor<'de> for Skills {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map of skills")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, rating)) = map.next_entry::<Written<SkillName>, Written<Rating>>()? {
            self.insert(name.0, rating.0).map_err(Msg::into_serde)?;
        }
        Ok(self)
    }
}
