//! The character sheet, and what changes in play.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserializer, Serialize, Serializer};

use super::reserves::Reserve;
use crate::dice::half;
use crate::fight::field::{Field, Flag, Int, Items, Maybe, Name, OneOf, Rating, Written, check_count, read_list};
use crate::fight::{self, Fields, Item, SkillName, Skills, fields, saved};
use crate::text::{Arg, Msg, msg, typed, words};

words!(Tradition { Logic = "logic", Charisma = "charisma", Intuition = "intuition" });
words!(CombatStyle { Basic = "basic", Instinct = "instinct", Tactics = "tactics" });

fields! {
    pub struct Sheet {
        physique: Rating = 3,
        agility: Rating = 3,
        reaction: Rating = 3,
        charisma: Rating = 3,
        intuition: Rating = 3,
        logic: Rating = 3,
        professionalism: Int<0, 3> = 1,
        magic: Rating = 0,
        resonance: Rating = 0,
        commlink: Rating = 0,
        rig: Rating = 0,
        essence_lost: Rating = 0,
        /// Empty for six unlabelled points.
        essence: Labels = Vec::new(),
        tradition_attribute: OneOf<Tradition> = Tradition::Logic,
        combat_style: OneOf<CombatStyle> = CombatStyle::Basic,
        armor: Layers = Vec::new(),
        members: Int<1, 99> = 1,
        skills: Skills = Skills::default(),
        weapons: Items<Weapon> = Vec::new(),
    }
}

impl Sheet {
    pub fn is_group(&self) -> bool {
        self.members > 1
    }

    pub fn damage_boxes(&self) -> i32 {
        8 + half(self.physique)
    }

    pub fn stress_boxes(&self) -> i32 {
        8 + half(self.charisma)
    }

    pub fn group_rows(&self) -> i32 {
        self.professionalism.max(1)
    }

    pub fn group_boxes(&self) -> i32 {
        self.group_rows() * self.members
    }

    pub fn armor_boxes(&self) -> i32 {
        self.armor.iter().map(|layer| layer.rating).sum()
    }
}

fields! {
    pub struct Layer needs rating {
        rating: Rating = 0,
        reinforced: Flag = false,
    }
}

/// A list in files; `"4, 1r"` in commands, where `r` marks a reinforced layer.
pub struct Layers;

impl Field for Layers {
    type Value = Vec<Layer>;

    fn parse(text: &str) -> Result<Vec<Layer>, Msg> {
        let layer = |(count, item): (usize, &str)| {
            check_count(count)?;
            let rating = item.trim_end_matches(['r', 'R']);
            Ok(Layer { rating: Rating::parse(rating)?, reinforced: rating != item })
        };
        typed::items(text).enumerate().map(layer).collect()
    }

    fn show(layers: &Vec<Layer>) -> String {
        let layer = |layer: &Layer| format!("{}{}", layer.rating, if layer.reinforced { "r" } else { "" });
        layers.iter().map(layer).collect::<Vec<_>>().join(", ")
    }

    fn inner_names() -> Vec<&'static str> {
        Layer::names()
    }

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Layer>, D::Error> {
        read_list(deserializer, |_, layer: Layer| Ok(layer))
    }

    fn write<S: Serializer>(layers: &Vec<Layer>, serializer: S) -> Result<S::Ok, S::Error> {
        layers.serialize(serializer)
    }
}

/// A list in files; `"Luck, Rage"` in commands.
pub struct Labels;

impl Field for Labels {
    type Value = Vec<String>;

    fn parse(text: &str) -> Result<Vec<String>, Msg> {
        typed::items(text)
            .enumerate()
            .map(|(count, label)| check_count(count).and_then(|()| Name::parse(label)))
            .collect()
    }

    fn show(labels: &Vec<String>) -> String {
        labels.join(", ")
    }

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
        read_list(deserializer, |_, label: Written<Name>| Ok(label.0))
    }

    fn write<S: Serializer>(labels: &Vec<String>, serializer: S) -> Result<S::Ok, S::Error> {
        labels.serialize(serializer)
    }
}

/// `7`, or `9S` for a stunning hit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hit {
    pub points: i32,
    pub stun: bool,
}

impl Field for Hit {
    type Value = Self;

    fn parse(text: &str) -> Result<Self, Msg> {
        let code = typed::code(text).replace('é', "e");
        let points = fight::points(code.strip_suffix(['s', 'e', 'p']).unwrap_or(&code));
        points
            .map(|points| Self { points, stun: code.ends_with(['s', 'e']) })
            .map_err(|_| msg!("sru-bad-hit", text = Arg::quoted(text)))
    }

    fn show(hit: &Self) -> String {
        hit.to_string()
    }
}

impl fmt::Display for Hit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.points, if self.stun { "S" } else { "" })
    }
}

fields! {
    pub struct Weapon needs name, damage {
        name: Name = String::new(),
        skill: Maybe<SkillName> = None,
        damage: Hit = Hit::default(),
    }
}

impl Item for Weapon {
    fn name(&self) -> &str {
        &self.name
    }
}

impl fight::Weapon for Weapon {
    fn improvised() -> Self {
        Self { name: "Gun".into(), skill: Some("firearms".into()), damage: Hit { points: 6, stun: false } }
    }

    fn summary(&self) -> Msg {
        Msg::text(self.damage.to_string())
    }
}

saved! {
    pub struct State {
        wounds: Vec<Wound>,
        /// Numbers are never used twice.
        wounds_taken: i32,
        stress: i32,
        /// The rows of stress, from 1, whose marks were traded for injuries.
        stress_traded: Vec<i32>,
        group_boxes: i32,
        armor_worn: i32,
        spent: BTreeMap<Reserve, i32>,
        /// Places in the list of Essence points.
        essence_spent: Vec<usize>,
        injuries: Vec<String>,
    }
}

saved! {
    pub struct Wound {
        number: i32,
        size: i32,
        /// Where it is and what kind.
        details: Vec<String>,
        /// The medic's name.
        relieved_by: Option<String>,
        /// Its mark became a lasting injury.
        traded: bool,
    }
}
