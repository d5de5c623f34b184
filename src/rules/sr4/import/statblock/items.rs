//! Puts what the lists hold on the sheet.

use super::labels::Label;
use super::lists::List;
use super::{Reading, Thing, Topic, accessories, attributes};
use crate::fight::SkillFigures;
use crate::fight::sheet::field::Field;
use crate::fight::sheet::{Fields, Listed, MOST_ITEMS, SkillMap, row_named};
use crate::rules::sr4::character::{DrainAttribute, Metatype, Sheet, Vision, programs};
use crate::rules::sr4::import::figures::numbers;
use crate::text::{Msg, Word, find_word, names, typed};

/// How Chummer and the books say what resists drain, as slugs.
const DRAINS: [(DrainAttribute, [&str; 2]); 3] = [
    (DrainAttribute::Charisma, ["wil-cha", "vol-cha"]),
    (DrainAttribute::Intuition, ["wil-int", "vol-int"]),
    (DrainAttribute::Logic, ["wil-log", "vol-log"]),
];

impl Reading<'_> {
    /// `title` is the line that names them. In Chummer's summary, every skill's figure is a pool.
    pub(super) fn read_lists(
        &mut self,
        title: &str,
        name: &str,
        mut lists: Vec<List>,
        is_a_summary: bool,
    ) -> Result<(), Msg> {
        let words = accessories::affirmed(
            &Vec::from_iter([title.into()].into_iter().chain(lists.iter().map(List::text))).join(" "),
        );
        let named = names::slug(title)
            .split('-')
            .find_map(|word| Metatype::ALL.iter().find(|kind| find_word(word, &[kind.word()]).is_some()));
        self.sheet.metatype = named.copied().unwrap_or(self.sheet.metatype);
        self.read_between_the_lines(&format!("{words}-{}", self.sheet.metatype.word()));
        let has_smartlink = words.contains("smartlink") || words.contains("interface-d-arme");
        let is_a_summary =
            is_a_summary || lists.iter().any(|list| list.title == "Combat Skill" && list.columns == "rtg");
        let rated: Vec<&List> = lists.iter().filter(|list| list.label == Label::Skills).collect();
        let figures = if is_a_summary { SkillFigures::Pools } else { self.figures_of(&rated, name)? };
        lists.sort_by_key(|list| list.label);
        for list in &lists {
            let unread: Vec<String> = match list.label {
                Label::Part if list.rows.is_empty() => continue,
                Label::Pools => self.train(list, SkillFigures::Pools),
                Label::Skills => self.train(list, figures),
                label if label.is_a_list() && label != Label::Aside => list
                    .items()
                    .into_iter()
                    .filter(|item| self.read_item(label, item, has_smartlink).is_none())
                    .collect(),
                _ => self.read_once(list).unwrap_or_else(|| vec![list.text()]),
            };
            if !unread.is_empty() {
                self.keep(&list.quote(&unread.join(", ")));
            }
        }
        if is_a_summary && !self.sheet.spells.is_empty() && self.sheet.drain_attribute == DrainAttribute::Logic {
            self.remarks.add(Topic::Drain, "");
        }
        Ok(())
    }

    /// What may be said anywhere in a block: their eyes, and their tradition.
    fn read_between_the_lines(&mut self, words: &str) {
        let says = |stems: &[&str]| words.split('-').any(|word| stems.contains(&word));
        self.sheet.vision = match self.sheet.vision {
            stated if stated != Vision::Normal => stated,
            _ if says(&["ultrasound", "ultrasons"]) => Vision::Ultrasound,
            _ if says(&["thermographic", "thermographique", "troll", "dwarf", "nain"]) => Vision::Thermo,
            _ if words.contains("low-light") || says(&["nocturne", "elf", "elfe", "ork"]) => Vision::LowLight,
            _ => Vision::Normal,
        };
        if self.sheet.magic > 0 && self.sheet.drain_attribute == DrainAttribute::Logic {
            let stated = DRAINS.iter().find(|(_, sums)| sums.iter().any(|sum| words.contains(sum)));
            self.sheet.drain_attribute = stated.map_or_else(|| DrainAttribute::of_tradition(words), |(it, _)| *it);
        }
    }

    /// A list that holds one value. Returns what else it says, or None if it is not understood or belies an earlier one.
    fn read_once(&mut self, list: &List) -> Option<Vec<String>> {
        if list.label > Label::Initiative {
            return None;
        }
        let before = self.sheet.clone();
        let unread = match list.label {
            Label::Armor => self.wear(&list.legend(), &list.rows),
            label => self.read_value(label, &list.text()).map(|()| Vec::new()),
        };
        let is_new = !self.stated.contains(&Thing::Value(list.label));
        if unread.is_none() || !is_new && self.sheet != before {
            self.sheet = before;
            return None;
        }
        self.stated.extend(is_new.then_some(Thing::Value(list.label)));
        unread
    }

    /// None if it is not understood.
    fn read_value(&mut self, label: Label, text: &str) -> Option<()> {
        let (key, sheet) = (Sheet::KEYS, &mut self.sheet);
        match label {
            Label::Professional => self.make_grunt(numbers(text).next()?),
            Label::Metatype => sheet.set(key.metatype, text).ok()?,
            // After it comes how fast they swim.
            Label::Movement => sheet.set(key.movement, text.split(',').next()?).ok()?,
            Label::Karma => sheet.set(key.karma, text).ok()?,
            Label::Nuyen => sheet.set(key.nuyen, text.trim_end_matches('¥')).ok()?,
            Label::Boxes => attributes::state_boxes(sheet, text).ok()?,
            Label::Passes => sheet.set(key.passes, text).ok()?,
            Label::Initiative => attributes::state_initiative(sheet, text).ok()?,
            _ => return None,
        }
        Some(())
    }

    /// None if it is not understood.
    fn read_item(&mut self, label: Label, item: &str, has_smartlink: bool) -> Option<()> {
        match label {
            Label::Programs => {
                let programs = SkillMap::<programs::Known>::parse(item).ok()?;
                programs.iter().try_for_each(|program| self.sheet.programs.insert(program.clone())).ok()
            }
            Label::Spells => self.learn(item),
            Label::Powers => self.empower(&item.replace(" Rating:", "").replace(" Indice:", ""), has_smartlink),
            Label::Gear => self.carry(item).or_else(|| self.arm(item, has_smartlink)),
            _ => self.arm(item, has_smartlink).or_else(|| self.carry(item)),
        }
    }

    fn learn(&mut self, item: &str) -> Option<()> {
        if item.starts_with("(Tradition") {
            return Some(());
        }
        let mut named = |name: &str| self.listed(name.trim(), |tables| &tables.spells);
        let Some(row) = named(item)
            .or_else(|| named(&item.replace(['(', ')', '[', ']'], "")))
            .or_else(|| named(item.split(['(', '[']).next()?))
        else {
            self.remarks.add(Topic::Spell, item);
            return None;
        };
        if !self.sheet.spells.contains(&row) {
            self.sheet.spells.push(row);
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
                let row = row_named(&self.reference.tables.powers, name).filter(|_| sheet.powers.len() < MOST_ITEMS)?;
                if !sheet.powers().any(|known| known.name == row.name) {
                    sheet.powers.push(Listed::Row(row.clone()));
                }
            }
        }
        Some(())
    }
}
