//! The labelled lists after the table, whose lines may break anywhere.

use super::layout::{self, Block, items};
use super::{Reading, Topic, attributes};
use crate::fight::sheet::field::{Field, Pair};
use crate::fight::sheet::{Fields, Listed, MOST_ITEMS, SkillList, SkillMap, Skills, row_named};
use crate::rules::sr4::character::{DrainAttribute, Sheet, Vision, programs, skills};
use crate::rules::sr4::import::figures::numbers;
use crate::text::{names, typed};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Label {
    Professional,
    Armor,
    Boxes,
    Passes,
    Initiative,
    Skills,
    Spells,
    Powers,
    Programs,
    Gear,
    Weapons,
    Other,
}

/// How each begins, without spaces or accents. They are read in the order of [`Label`].
#[rustfmt::skip]
const LABELS: [(Label, &[&str]); 12] = [
    (Label::Other, &["skills(dicepool", "armormod", "competencesdeconn"]),
    (Label::Professional, &["professionalrating", "professionnalisme", "indicedeprof"]),
    (Label::Armor, &["armor", "armour", "armure", "ballistic/impact"]),
    (Label::Boxes, &["conditionmonitor", "moniteur", "cases"]),
    (Label::Passes, &["initiativepass", "passes"]),
    (Label::Initiative, &["init"]),
    (Label::Skills, &["skills", "activeskills", "competences"]),
    (Label::Spells, &["spells", "sorts"]),
    (Label::Powers, &["powers", "adeptpowers", "critterpowers", "pouvoirs"]),
    (Label::Programs, &["programs", "programmes", "complexforms", "formescomplexes"]),
    (Label::Gear, &["gear", "equipment", "equipement", "materiel"]),
    (Label::Weapons, &["weapon", "armes", "arme"]),
];

struct List<'a> {
    label: Label,
    /// As written. Empty for a paragraph that has none.
    title: &'a str,
    text: String,
}

impl List<'_> {
    /// A word that was broken with a hyphen is made whole, and a weapon on a line of its own is an item.
    fn go_on(&mut self, line: &str) {
        let is_broken = self.text.strip_suffix('-').is_some_and(|stem| stem.ends_with(char::is_alphabetic));
        if is_broken && line.starts_with(char::is_lowercase) {
            self.text.pop();
        } else if self.label == Label::Weapons
            && self.text.ends_with([']', ')'])
            && line.starts_with(char::is_alphabetic)
        {
            self.text.push_str(", ");
        } else if !is_broken && !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text.push_str(line);
    }

    fn quote(&self, part: &str) -> String {
        if self.title.is_empty() { part.into() } else { format!("{}: {part}", self.title) }
    }
}

fn label(title: &str) -> Label {
    let title = names::fold(title);
    LABELS
        .iter()
        .find(|(_, starts)| starts.iter().any(|start| title.starts_with(start)))
        .map_or(Label::Other, |(label, _)| *label)
}

fn lists(body: &[String]) -> Vec<List<'_>> {
    let (mut lists, mut is_open): (Vec<List>, bool) = (Vec::new(), false);
    for line in body {
        let is_inside = |list: &List| list.text.len() < 2000 && list.text.rfind('[') > list.text.rfind(']');
        match (layout::labelled(line), lists.last_mut()) {
            (_, last) if line.is_empty() => {
                is_open &= last.is_some_and(|list| list.text.is_empty() || list.text.ends_with([',', '-']))
            }
            (Some((title, rest)), last) if label(title) != Label::Other || !last.as_deref().is_some_and(is_inside) => {
                lists.push(List { label: label(title), title, text: rest.into() });
                is_open = true;
            }
            (_, Some(list)) if is_open => list.go_on(line),
            _ => {
                lists.push(List { label: Label::Other, title: "", text: line.clone() });
                is_open = true;
            }
        }
    }
    lists
}

fn add_rated<L: SkillList>(rated: &mut Skills, item: &str) -> Option<()> {
    let parsed = SkillMap::<L>::parse(item).ok()?;
    parsed.iter().try_for_each(|skill| rated.insert(skill.clone())).ok()
}

impl Reading<'_> {
    pub(super) fn read_lists(&mut self, block: &Block) {
        let mut lists = lists(block.body);
        let prose = block.name.into_iter().chain(block.preamble.iter().copied());
        let words =
            names::slug(&prose.chain(lists.iter().map(|list| list.text.as_str())).collect::<Vec<_>>().join(" "));
        self.read_between_the_lines(&words);
        lists.sort_by_key(|list| list.label);
        for list in &lists {
            let is_whole = list.label <= Label::Initiative || list.label == Label::Other;
            let parts: Vec<&str> = if is_whole { vec![&list.text] } else { items(&list.text).collect() };
            let has_smartlink = words.contains("smartlink");
            let unread: Vec<&str> =
                parts.into_iter().filter(|part| self.read_item(list.label, part, has_smartlink).is_none()).collect();
            if !unread.is_empty() {
                self.keep(&list.quote(&unread.join(", ")));
            }
        }
    }

    /// What may be said anywhere in a block: their eyes, and their tradition.
    fn read_between_the_lines(&mut self, words: &str) {
        let says = |stems: &[&str]| words.split('-').any(|word| stems.contains(&word));
        self.sheet.vision = match () {
            () if says(&["ultrasound", "ultrasons"]) => Vision::Ultrasound,
            () if says(&["thermographic", "thermographique", "troll", "dwarf", "nain"]) => Vision::Thermo,
            () if words.contains("low-light") || says(&["nocturne", "elf", "elfe", "ork"]) => Vision::LowLight,
            () => Vision::Normal,
        };
        if self.sheet.magic > 0 {
            self.sheet.drain_attribute = DrainAttribute::of_tradition(words);
        }
    }

    /// None if it is not understood.
    fn read_item(&mut self, label: Label, item: &str, has_smartlink: bool) -> Option<()> {
        let sheet = &mut self.sheet;
        match label {
            Label::Professional => self.make_grunt(numbers(item).next()?),
            Label::Armor => sheet.armor = Pair::parse(item).ok().or_else(|| super::kit::armor_in(item))?,
            Label::Boxes => attributes::state_boxes(sheet, item).ok()?,
            Label::Passes => sheet.set(Sheet::KEYS.passes, item).ok()?,
            Label::Initiative => attributes::state_initiative(sheet, item).ok()?,
            Label::Skills => add_rated::<skills::Known>(&mut sheet.skills, item)?,
            Label::Programs => add_rated::<programs::Known>(&mut sheet.programs, item)?,
            Label::Spells => self.learn(item)?,
            Label::Powers => self.empower(item, has_smartlink)?,
            Label::Gear => self.carry(item).or_else(|| self.arm(item, has_smartlink))?,
            Label::Weapons => self.arm(item, has_smartlink).or_else(|| self.carry(item))?,
            Label::Other => return None,
        }
        Some(())
    }

    fn learn(&mut self, name: &str) -> Option<()> {
        let plain = name.replace(['(', ')', '[', ']'], "");
        let Some(row) = row_named(&self.tables.spells, &plain) else {
            self.remarks.add(Topic::Spell, name);
            return None;
        };
        if !self.sheet.spells.contains(row) {
            self.sheet.spells.push(row.clone());
        }
        Some(())
    }

    fn empower(&mut self, item: &str, has_smartlink: bool) -> Option<()> {
        let (name, aside) = typed::with_aside(item).unwrap_or((item, ""));
        let stem = names::slug(names::without_number(name));
        let rating = numbers(item).next().map(|rating| rating.min(99));
        let sheet = &mut self.sheet;
        match (stem.as_str(), rating) {
            ("combat-sense" | "sens-du-combat", Some(rating)) => sheet.combat_sense = rating,
            ("hardened-armor" | "armure-renforcee", Some(rating)) => sheet.hardened_armor = rating,
            ("dual-natured" | "nature-duale", _) => sheet.dual = true,
            ("natural-weapon" | "arme-naturelle", Some(_)) => {
                let (label, figures) = aside.split_once(':').unwrap_or((name, aside));
                self.arm(&format!("{label} [Unarmed, {figures}]"), has_smartlink)?;
            }
            _ => {
                let row = row_named(&self.tables.powers, name).filter(|_| sheet.powers.len() < MOST_ITEMS)?;
                if !sheet.powers().any(|known| known.name == row.name) {
                    sheet.powers.push(Listed::Row(row.clone()));
                }
            }
        }
        Some(())
    }
}
