//! Adept and critter powers. Claws and bites are the free text of one: `Bite: DV 3P, AP -1`.

use roxmltree::Node;

use super::xml::Element;
use super::{Remarks, Save, Topic};
use crate::fight::sheet::{Listed, MOST_ITEMS, row_named};
use crate::rules::sr4::character::{Sheet, Tables, Vision, Weapon, skills};
use crate::rules::sr4::import::figures::{self, Figures};
use crate::rules::sr4::import::{tidy_name, train_powers};
use crate::text::{names, typed};

const NATURAL_WEAPON: &str = "Natural Weapon";
const LONGEST_TEXT: usize = 300;

/// What they do is on the sheet by other ways, or has no bearing on a fight.
const NEEDLESS: [&str; 6] =
    [NATURAL_WEAPON, "Enhanced Senses", "Improved Sense", "Sapience", "Materialization", "Astral Form"];

/// A power as Chummer lists it.
pub struct Entry<'a> {
    pub name: &'a str,
    /// What was chosen for it.
    pub extra: String,
    pub rating: i32,
    /// Its rating is part of its name.
    pub has_levels: bool,
    /// What it does is among a save's improvements.
    pub is_in_totals: bool,
}

impl Entry<'_> {
    /// It may be written as a multiple of Force.
    fn rating(&self, magic: i32) -> Option<i32> {
        let text = typed::code(&self.extra).replace(['(', ')'], "").replace("force", "f").replace("magic", "f");
        let factors = text
            .split(['x', '*'])
            .map(|factor| if factor == "f" { Some(magic) } else { typed::number(factor, 0, 99).ok() });
        let written = factors.take(2).try_fold(1, |product, factor| Some(product * factor?));
        written.or(Some(self.rating)).filter(|rating| *rating > 0).map(|rating| rating.min(99))
    }

    pub fn senses(&self) -> impl Iterator<Item = &str> {
        self.extra.split(',').map(str::trim)
    }
}

impl<'a> Save<'a, '_> {
    pub(super) fn powers(&self) -> Vec<Entry<'a>> {
        let has_armor = self.improvements.has("BallisticArmor");
        let entry = |node: Node<'a, '_>| Entry {
            name: node.value("name"),
            extra: node.value("extra").into(),
            rating: node.number("rating"),
            has_levels: node.is_true("levels"),
            is_in_totals: match node.value("name") {
                "Armor (Ballistic)" | "Armor (Impact)" => has_armor,
                _ => self.improvements.come_from(node),
            },
        };
        self.root.list("powers").chain(self.root.list("critterpowers")).map(entry).collect()
    }
}

pub fn give(powers: &[Entry], sheet: &mut Sheet, tables: &Tables, remarks: &mut Remarks) {
    for power in powers {
        match (power.name, power.rating(sheet.magic)) {
            ("Combat Sense", rating) => sheet.combat_sense = rating.unwrap_or(sheet.magic),
            ("Hardened Armor", Some(rating)) => sheet.hardened_armor = rating,
            ("Hardened Armor", None) => remarks.add(Topic::Figure, &format!("{} ({})", power.name, power.extra)),
            ("Dual Natured", _) => sheet.dual = true,
            (name, _) if power.is_in_totals || NEEDLESS.iter().any(|needless| name.starts_with(needless)) => {}
            ("Armor (Ballistic)", Some(rating)) => sheet.armor.0 = (sheet.armor.0 + rating).min(99),
            ("Armor (Impact)", Some(rating)) => sheet.armor.1 = (sheet.armor.1 + rating).min(99),
            _ => keep(power, sheet, tables, remarks),
        }
    }
    train_powers(sheet);
}

fn keep(power: &Entry, sheet: &mut Sheet, tables: &Tables, remarks: &mut Remarks) {
    let Entry { name, extra, rating, .. } = power;
    let listed = match row_named(&tables.powers, name) {
        Some(row) => Listed::Row(row.clone()),
        None => {
            let extra = if extra.is_empty() { String::new() } else { format!(" ({})", extra.replace(',', " /")) };
            let level = if power.has_levels { format!(" {rating}") } else { String::new() };
            let Some(title) = tidy_name(&format!("{name}{extra}{level}")) else { return };
            remarks.add(Topic::Power, name);
            Listed::Named(title)
        }
    };
    if sheet.powers.len() < MOST_ITEMS && !sheet.powers.iter().any(|other| names::same(other.name(), listed.name())) {
        sheet.powers.push(listed);
    }
}

/// The best that these senses, implants and lenses give.
pub fn vision(names: &[&str]) -> Option<Vision> {
    let has = |prefix: &str| names.iter().any(|name| name.starts_with(prefix));
    let kinds = [
        (Vision::Ultrasound, has("Ultrasound")),
        (Vision::Thermo, names.contains(&"Thermo") || has("Thermographic")),
        (Vision::LowLight, has("Low-Light") || has("Low Light")),
    ];
    kinds.into_iter().find_map(|(vision, is_theirs)| is_theirs.then_some(vision))
}

pub fn natural_weapons(powers: &[Entry], sheet: &Sheet, remarks: &mut Remarks) -> Vec<Weapon> {
    let powers = powers.iter().filter(|power| power.name.starts_with(NATURAL_WEAPON));
    powers.flat_map(|power| power.extra.split(';')).filter_map(|text| natural_weapon(text, sheet, remarks)).collect()
}

fn natural_weapon(text: &str, sheet: &Sheet, remarks: &mut Remarks) -> Option<Weapon> {
    let Some((label, list)) = split_label(text, sheet.magic) else {
        remarks.add(Topic::Weapon, if text.is_empty() { NATURAL_WEAPON } else { text });
        return None;
    };
    let Figures { weapon, words } = Figures::read(typed::items(list), sheet.magic);
    let name = tidy_name(label.trim_end_matches([':', ',', ' '])).unwrap_or(NATURAL_WEAPON.into());
    words.iter().for_each(|word| remarks.add(Topic::Figure, &format!("{name} ({word})")));
    let mut skills = sheet.skills.names().into_iter().chain(sheet.by_force.iter().map(|(name, _)| name.as_str()));
    let exotic = skills.find(|skill| skill.starts_with(skills::EXOTIC_RANGED));
    let skill = if weapon.is_melee() { skills::UNARMED } else { exotic.unwrap_or("exotic ranged weapon") };
    Some(Weapon { name, skill: Some(skill.into()), reach: weapon.reach.filter(|reach| *reach != 0), ..weapon })
}

/// Its name ends where a damage code begins, with or without a colon.
fn split_label(text: &str, magic: i32) -> Option<(&str, &str)> {
    let starts = text.match_indices([' ', ':']).map(|(at, _)| at + 1).take_while(|at| *at < LONGEST_TEXT);
    let is_a_code = |rest: &&str| {
        let first = rest.split(',').next().unwrap_or_default();
        first.contains(char::is_alphabetic) && figures::damage(first, magic).is_some()
    };
    let mut parts = [0].into_iter().chain(starts).map(|at| text.split_at(at));
    parts.find(|(_, rest)| is_a_code(rest)).filter(|_| text.len() < LONGEST_TEXT)
}
