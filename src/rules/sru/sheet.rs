//! The character sheet, and what changes in play.

use std::collections::BTreeMap;

use serde::de::MapAccess;
use serde::ser::SerializeStruct;

use super::origins::{Extras, Level, Race};
use super::ratings::{CombatStyle, Reserve, Tradition};
use super::skills::{Knacks, Known, Unlisted};
use super::weapon::Weapon;
use crate::command::Kind;
use crate::dice::half;
use crate::fight::Id;
use crate::fight::figures::saved;
use crate::fight::sheet::field::{Field, Flag, Int, Maybe, Name, OneOf, Rating};
use crate::fight::sheet::{Fields, Items, Outline, SkillMap, Skills, Written, check_count, fields, read_list};
use crate::text::{Msg, typed};

fields! {
    pub struct Sheet {
        /// With one, the budget for making them is kept.
        level: Maybe<OneOf<Level>> = None,
        race: Maybe<OneOf<Race>> = None,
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
        skills: SkillMap<Known> = Skills::default(),
        specialties: Knacks = Knacks::default(),
        weaknesses: Knacks = Knacks::default(),
        milieux: SkillMap<Unlisted> = Skills::default(),
        /// Net points.
        drawbacks: Int<0, 999> = 0,
        extras: Extras = Vec::new(),
        tradition: Labels = Vec::new(),
        karma: Int<0, 9999> = 0,
        /// How much of each rating karma paid for.
        bought: SkillMap<Known> = Skills::default(),
        weapons: Items<Weapon> = Vec::new(),
    }
}

/// The sizes of the tracks follow the sheet, whatever effects do.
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

    pub fn worn_armor(&self) -> i32 {
        self.armor.iter().map(|layer| layer.rating).sum()
    }

    /// A troll's skin is their last layer.
    pub fn armor_boxes(&self) -> i32 {
        self.worn_armor() + i32::from(self.race == Some(Race::Troll))
    }

    pub fn essence_points(&self) -> i32 {
        let listed = if self.essence.is_empty() { 6 } else { self.essence.len() as i32 };
        if self.race == Some(Race::Human) { listed.max(7) } else { listed }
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
    const ROWS: Option<&'static Outline> = Some(Layer::OUTLINE);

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

    fn read<'de, A: MapAccess<'de>>(map: &mut A) -> Result<Option<Vec<Layer>>, A::Error> {
        read_list(map, |_, layer: Layer| Ok(layer))
    }

    fn write<S: SerializeStruct>(layers: &Vec<Layer>, name: &'static str, file: &mut S) -> Result<(), S::Error> {
        file.serialize_field(name, layers)
    }
}

/// A list in files; `"Luck, Rage"` in commands.
pub struct Labels;

impl Field for Labels {
    type Value = Vec<String>;
    const KIND: Option<Kind> = Some(Kind::Prose);

    fn parse(text: &str) -> Result<Vec<String>, Msg> {
        typed::items(text)
            .enumerate()
            .map(|(count, label)| check_count(count).and_then(|()| Name::parse(label)))
            .collect()
    }

    fn show(labels: &Vec<String>) -> String {
        labels.join(", ")
    }

    fn read<'de, A: MapAccess<'de>>(map: &mut A) -> Result<Option<Vec<String>>, A::Error> {
        read_list(map, |_, label: Written<Name>| Ok(label.0))
    }

    fn write<S: SerializeStruct>(labels: &Vec<String>, name: &'static str, file: &mut S) -> Result<(), S::Error> {
        file.serialize_field(name, labels)
    }

    fn each_name(labels: &mut Vec<String>, visit: &mut dyn FnMut(&mut String)) {
        labels.iter_mut().for_each(visit);
    }
}

saved! {
    pub struct State {
        wounds: Vec<Wound>,
        /// Numbers are never used twice.
        wounds_taken: i32,
        stress: i32,
        /// Rest that has yet to clear a box of stress: minutes times Physique + Charisma.
        rested: i32,
        /// The rows of stress, from 1, whose marks were traded for injuries.
        stress_traded: Vec<i32>,
        group_boxes: i32,
        armor_worn: i32,
        /// What effects add to their place in the order, as far as the score has taken it in.
        initiative_gain: i32,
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
        /// Who that is, whatever they are called now. None in older saves, or if they stayed in another fight.
        medic: Option<Id>,
        /// Its mark became a lasting injury.
        traded: bool,
    }
}
