//! Skills and their ratings, taken as the books write them and in either language.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{MapAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::field::{Field, Name, Rating};
use super::{Written, check_count};
use crate::command::Kind;
use crate::fight::Weapon;
use crate::text::{Arg, Msg, find_word, msg, names, refuse, typed};

/// The skills that a game knows by name. A sheet may have others.
pub trait SkillList: 'static {
    /// Each with the skills that it gives.
    const GROUPS: &'static [(&'static str, &'static [&'static str])] = &[];

    /// Groups aside.
    fn known() -> Vec<&'static str>;

    /// The game's own word for a skill or a group, if it has one.
    fn recognize(text: &str) -> Option<&'static str> {
        let mut words = Self::known();
        words.extend(Self::GROUPS.iter().map(|(group, _)| *group));
        find_word(text, &words).map(|place| words[place])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Skill {
    /// In lower case.
    pub name: String,
    pub rating: i32,
    pub specialty: Option<String>,
    /// For a group, the skills that it gives.
    gives: &'static [&'static str],
}

impl Skill {
    /// "pistols (revolvers)".
    pub fn label(&self, word: fn(&str) -> Msg) -> Msg {
        let name = word(&self.name);
        self.specialty.as_ref().map_or(name.clone(), |aside| msg!("aside", main = name, aside = aside))
    }

    /// Reads `pistols`, `Pistolets`, `Pistols (Revolvers)` or `Firearms skill group`.
    pub fn new<L: SkillList>(text: &str, rating: i32) -> Result<Self, Msg> {
        let typed = Name::parse(&text.trim().to_lowercase())?;
        let (stem, specialty) = match typed::with_aside(&typed) {
            Some((stem, specialty)) => (stem, Some(specialty.trim_end_matches("+2").trim())),
            None => (typed.as_str(), None),
        };
        let Some(name) = L::recognize(stem).or_else(|| L::recognize(without_the_word_group(stem))) else {
            return Ok(Self { name: typed, rating, specialty: None, gives: &[] });
        };
        let gives = L::GROUPS.iter().find(|(group, _)| *group == name).map_or(&[][..], |(_, skills)| skills);
        let specialty = specialty.filter(|text| !without_the_word_group(text).is_empty());
        Ok(Self { name: name.into(), rating, specialty: specialty.map(String::from), gives })
    }

    fn written(&self) -> String {
        self.specialty.as_ref().map_or(self.name.clone(), |specialty| format!("{} ({specialty})", self.name))
    }
}

fn without_the_word_group(name: &str) -> &str {
    let after = ["skill group", "group", "(gc)", "gc"].iter().find_map(|words| name.strip_suffix(words));
    let before = ["groupe de compétences", "groupe"].iter().find_map(|words| name.strip_prefix(words));
    after.or(before).unwrap_or(name).trim()
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skills(Vec<Skill>);

impl Skills {
    /// Their own rating or their group's, whichever is higher. 0 for a skill that they lack.
    pub fn rating(&self, skill: &str) -> i32 {
        let giving = self.0.iter().filter(|own| names::same(&own.name, skill) || own.gives.contains(&skill));
        giving.map(|own| own.rating).fold(0, i32::max)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Skill> + Clone {
        self.0.iter()
    }

    /// Every skill that they can roll, each once: a group stands as the skills that it gives.
    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<&str> = Vec::new();
        for skill in &self.0 {
            let given = if skill.gives.is_empty() { &[skill.name.as_str()] } else { skill.gives };
            for name in given {
                if !names.contains(name) {
                    names.push(name);
                }
            }
        }
        names
    }

    /// The skill that a user means: one of these by a prefix, else one that is not on the sheet.
    pub fn find<L: SkillList>(&self, query: &str) -> Result<String, Msg> {
        let query = SkillName::<L>::parse(query)?;
        Ok(names::search(&query, self.names().into_iter().map(|name| (name, name)))?.map_or(query, String::from))
    }

    /// Under two of its names, a skill has the higher rating.
    pub fn insert(&mut self, skill: Skill) -> Result<(), Msg> {
        check_count(self.0.len())?;
        match self.0.iter_mut().find(|own| names::same(&own.written(), &skill.written())) {
            Some(own) => own.rating = own.rating.max(skill.rating),
            None => self.0.push(skill),
        }
        Ok(())
    }

    /// With one more, in place of any of its name. A new rating alone keeps the specialization.
    pub fn with(mut self, skill: Skill) -> Result<Self, Msg> {
        match self.0.iter_mut().find(|own| names::same(&own.name, &skill.name)) {
            Some(own) => *own = Skill { specialty: skill.specialty.or(own.specialty.take()), ..skill },
            None => self.insert(skill)?,
        }
        Ok(self)
    }

    /// As a command gives them.
    pub fn written(&self) -> String {
        self.iter().map(|skill| format!("{} {}", skill.written(), skill.rating)).collect::<Vec<_>>().join(", ")
    }

    /// For one of the rules' own skills.
    pub fn set(&mut self, skill: &str, rating: i32) {
        match self.0.iter_mut().find(|own| own.name == skill) {
            Some(own) => own.rating = rating,
            None => self.0.push(Skill { name: skill.into(), rating, specialty: None, gives: &[] }),
        }
    }

    /// Warns of misspelt skills, and where weapons `need_skills`, of those that have none behind them.
    pub fn doubts(&self, known: &[&str], weapons: &[impl Weapon], need_skills: bool) -> Vec<Msg> {
        let needs = || weapons.iter().filter_map(|weapon| Some((weapon, weapon.needs_skill()?)));
        let lacking = needs().filter(|(_, skill)| need_skills && self.rating(skill) == 0).map(|(weapon, skill)| {
            msg!("weapon-unskilled", weapon = weapon.title(), skill = Msg::term(skill), named = !skill.is_empty())
        });
        let uses: Vec<&str> = needs().map(|(_, skill)| skill).collect();
        self.slips(known, &uses).into_iter().chain(lacking).collect()
    }

    /// Warns of each skill that no rule knows and no weapon `uses`, if it looks like a slip for one that does.
    pub fn slips(&self, known: &[&str], uses: &[&str]) -> Vec<Msg> {
        let looked_up = || known.iter().chain(uses).copied();
        let strays =
            self.iter().filter(|own| own.gives.is_empty() && !looked_up().any(|it| names::same(it, &own.name)));
        let slip = |own: &Skill| {
            let near = names::nearest_term(&own.name, looked_up())?;
            Some(msg!("skill-slip", skill = &own.name, near = Msg::term(near)))
        };
        strays.filter_map(slip).collect()
    }

    /// The one that they are best at, if they have any. Ties go to the first.
    pub fn best_of(&self, skills: &[&'static str]) -> Option<&'static str> {
        skills.iter().copied().filter(|skill| self.rating(skill) > 0).rev().max_by_key(|skill| self.rating(skill))
    }

    pub fn describe(&self) -> Msg {
        self.list(Msg::term)
    }

    fn list(&self, word: fn(&str) -> Msg) -> Msg {
        let describe = |skill: &Skill| Msg::row([skill.label(word).into(), Arg::from(skill.rating)]);
        Msg::text(Arg::list(self.iter().map(describe)))
    }
}

impl Serialize for Skills {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|skill| (skill.written(), skill.rating)))
    }
}

/// A skill that the game does not know would be read back as another if it were translated.
fn typable<L: SkillList>(name: &str) -> Msg {
    let word = Msg::spelled(name);
    if L::recognize(name).is_some() || word.translates_as(name) { word } else { Msg::text(name) }
}

/// A skill's name, as the game spells it.
pub struct SkillName<L>(PhantomData<L>);

impl<L: SkillList> Field for SkillName<L> {
    type Value = String;

    fn parse(text: &str) -> Result<String, Msg> {
        Skill::new::<L>(text, 0).map(|skill| skill.name)
    }

    fn show(name: &String) -> String {
        name.clone()
    }

    fn wording(name: &String) -> Msg {
        typable::<L>(name)
    }
}

/// A map in files; `"pistols 4, dodge 2"` in commands.
pub struct SkillMap<L> {
    skills: Skills,
    typed: Vec<String>,
    list: PhantomData<L>,
}

impl<L: SkillList> SkillMap<L> {
    fn new() -> Self {
        Self { skills: Skills::default(), typed: Vec::new(), list: PhantomData }
    }

    fn add(&mut self, name: &str, rating: i32) -> Result<(), Msg> {
        check_count(self.typed.len())?;
        if self.typed.iter().any(|earlier| names::same(earlier, name)) {
            refuse!("given-twice", word = name.trim().to_lowercase());
        }
        self.typed.push(name.into());
        self.skills.insert(Skill::new::<L>(name, rating)?)
    }
}

/// `Pistols (Revolvers) 3 (+2)` and `Pistols 3 (Revolvers +2)` are both `Pistols (Revolvers)` and `3`.
fn split_rating(item: &str) -> Option<(String, &str)> {
    let (main, aside) = typed::with_aside(item).unwrap_or((item, ""));
    let (name, rating) = main.rsplit_once(|mark| typed::is_space(mark) || mark == ':' || mark == '=')?;
    let name = name.trim_end_matches(|mark| typed::is_space(mark) || mark == ':' || mark == '=');
    Some(match aside.chars().next() {
        None | Some('+') => (name.into(), rating),
        Some('0'..='9') => (name.into(), aside),
        Some(_) => (format!("{name} ({aside})"), rating),
    })
}

/// A rating, where the `(+2)` of a specialization is no part of it.
struct SkillRating;

impl Field for SkillRating {
    type Value = i32;

    fn parse(text: &str) -> Result<i32, Msg> {
        Rating::parse(typed::with_aside(text).filter(|(_, aside)| aside.starts_with('+')).map_or(text, |(own, _)| own))
    }

    fn show(rating: &i32) -> String {
        rating.to_string()
    }
}

impl<L: SkillList> Field for SkillMap<L> {
    type Value = Skills;
    const KIND: Option<Kind> = Some(Kind::Prose);

    fn parse(text: &str) -> Result<Skills, Msg> {
        let mut map = Self::new();
        for item in typed::items_with_asides(text) {
            let (name, rating) = split_rating(item).ok_or_else(|| msg!("bad-skills", text = Arg::quoted(item)))?;
            map.add(&name, Rating::parse(rating)?)?;
        }
        Ok(map.skills)
    }

    fn show(skills: &Skills) -> String {
        skills.written()
    }

    fn wording(skills: &Skills) -> Msg {
        skills.list(typable::<L>)
    }

    fn read<'de, A: MapAccess<'de>>(map: &mut A) -> Result<Option<Skills>, A::Error> {
        Ok(map.next_value::<Option<Self>>()?.map(|map| map.skills))
    }

    fn write<S: SerializeStruct>(skills: &Skills, name: &'static str, file: &mut S) -> Result<(), S::Error> {
        file.serialize_field(name, skills)
    }
}

impl<'de, L: SkillList> Deserialize<'de> for SkillMap<L> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::new())
    }
}

impl<'de, L: SkillList> Visitor<'de> for SkillMap<L> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map of skills")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, rating)) = map.next_entry::<Written<Name>, Written<SkillRating>>()? {
            self.add(&name.0, rating.0).map_err(Msg::into_serde)?;
        }
        Ok(self)
    }
}
