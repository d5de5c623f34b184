//! Adept and critter powers. Claws and bites are the free text of one: `Bite: DV 3P, AP -1`.

use roxmltree::Node;

use super::xml::Element;
use super::{Save, Topic};
use crate::fight::sheet::{Listed, MOST_ITEMS, row_named};
use crate::rules::sr4::character::{Sheet, Weapon, skills};
use crate::rules::sr4::import::figures::{self, Figures};
use crate::rules::sr4::import::tidy_name;
use crate::text::{names, typed};

const NATURAL_WEAPON: &str = "Natural Weapon";
const LONGEST_TEXT: usize = 300;

/// What they do is on the sheet by other ways, or has no bearing on a fight.
const NEEDLESS: [&str; 6] =
    [NATURAL_WEAPON, "Enhanced Senses", "Improved Sense", "Sapience", "Materialization", "Astral Form"];

/// Its rating, which may be written as a multiple of Force.
fn rating(power: Node, magic: i32) -> Option<i32> {
    let text = typed::code(power.value("extra")).replace(['(', ')'], "").replace("force", "f").replace("magic", "f");
    let factors = text
        .split(['x', '*'])
        .map(|factor| if factor == "f" { Some(magic) } else { typed::number(factor, 0, 99).ok() });
    let written = factors.take(2).try_fold(1, |product, factor| Some(product * factor?));
    written.or(Some(power.number("rating"))).filter(|rating| *rating > 0).map(|rating| rating.min(99))
}

impl Save<'_, '_> {
    pub(super) fn read_powers(&mut self, sheet: &mut Sheet) {
        for power in self.root.list("powers").chain(self.root.list("critterpowers")) {
            let name = power.value("name");
            let is_in_totals = self.improvements.come_from(power);
            match (name, rating(power, sheet.magic)) {
                ("Combat Sense", rating) => sheet.combat_sense = rating.unwrap_or(sheet.magic),
                ("Hardened Armor", Some(rating)) => sheet.hardened_armor = rating,
                ("Hardened Armor", None) => {
                    self.remarks.add(Topic::Figure, &format!("{name} ({})", power.value("extra")))
                }
                ("Dual Natured", _) => sheet.dual = true,
                ("Armor (Ballistic)" | "Armor (Impact)", _) if self.improvements.has("BallisticArmor") => {}
                ("Armor (Ballistic)", Some(rating)) => sheet.armor.0 = (sheet.armor.0 + rating).min(99),
                ("Armor (Impact)", Some(rating)) => sheet.armor.1 = (sheet.armor.1 + rating).min(99),
                _ if is_in_totals || NEEDLESS.iter().any(|needless| name.starts_with(needless)) => {}
                _ => self.keep_power(power, sheet),
            }
        }
        if sheet.powers().any(|power| power.weapon().is_some_and(|weapon| weapon.skill() == skills::EXOTIC_RANGED)) {
            let exotic = sheet.skills.iter().filter(|skill| skill.name.starts_with(skills::EXOTIC_RANGED));
            if let Some(best) =
                exotic.map(|skill| skill.rating).max().filter(|_| sheet.skills.iter().count() < MOST_ITEMS)
            {
                sheet.skills.set(skills::EXOTIC_RANGED, best);
            }
        }
    }

    fn keep_power(&mut self, power: Node, sheet: &mut Sheet) {
        let name = power.value("name");
        let extra = power.value("extra");
        let listed = match row_named(&self.tables.powers, name) {
            Some(row) => Listed::Row(row.clone()),
            None => {
                let extra = if extra.is_empty() { String::new() } else { format!(" ({})", extra.replace(',', " /")) };
                let level =
                    if power.is_true("levels") { format!(" {}", power.number("rating")) } else { String::new() };
                let Some(title) = tidy_name(&format!("{name}{extra}{level}")) else { return };
                self.remarks.add(Topic::Power, name);
                Listed::Named(title)
            }
        };
        if sheet.powers.len() < MOST_ITEMS && !sheet.powers.iter().any(|other| names::same(other.name(), listed.name()))
        {
            sheet.powers.push(listed);
        }
    }

    pub(super) fn natural_weapons(&mut self, sheet: &Sheet) -> Vec<Weapon> {
        let powers = self.root.list("critterpowers").filter(|power| power.value("name").starts_with(NATURAL_WEAPON));
        let texts = powers.flat_map(|power| power.value("extra").split(';'));
        texts.filter_map(|text| self.natural_weapon(text, sheet)).collect()
    }

    fn natural_weapon(&mut self, text: &str, sheet: &Sheet) -> Option<Weapon> {
        let Some((label, list)) = split_label(text, sheet.magic) else {
            self.remarks.add(Topic::Weapon, if text.is_empty() { NATURAL_WEAPON } else { text });
            return None;
        };
        let Figures { weapon, words } = Figures::read(typed::items(list), sheet.magic);
        let name = tidy_name(label.trim_end_matches([':', ',', ' '])).unwrap_or(NATURAL_WEAPON.into());
        words.iter().for_each(|word| self.remarks.add(Topic::Figure, &format!("{name} ({word})")));
        let exotic = sheet.skills.names().into_iter().find(|skill| skill.starts_with(skills::EXOTIC_RANGED));
        let skill = if weapon.is_melee() { skills::UNARMED } else { exotic.unwrap_or("exotic ranged weapon") };
        Some(Weapon { name, skill: Some(skill.into()), reach: weapon.reach.filter(|reach| *reach != 0), ..weapon })
    }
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
