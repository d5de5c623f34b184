//! Combat spells and the drain attribute.

use super::xml::Element;
use super::{Save, tidy_name};
use crate::fight::sheet::MOST_ITEMS;
use crate::rules::sr4::character::{DrainAttribute, Sheet, Spell, SpellKind};
use crate::text::{Arg, Msg, Word, msg, names, typed};

impl Save<'_, '_> {
    pub(super) fn read_magic(&mut self, sheet: &mut Sheet) {
        let mut skipped = Vec::new();
        for node in self.root.list("spells") {
            let is_new = |name: &String| !sheet.spells.iter().any(|spell| names::same(&spell.name, name));
            let is_wanted = node.value("category") == "Combat" && sheet.spells.len() < MOST_ITEMS;
            let (true, Some(name)) = (is_wanted, tidy_name(node.value("name")).filter(is_new)) else {
                skipped.push(node.value("name"));
                continue;
            };
            let kind = match node.value("type") {
                _ if node.value("descriptors").contains("Indirect") => SpellKind::Indirect,
                "M" => SpellKind::Mana,
                _ => SpellKind::Physical,
            };
            let drain = match typed::code(node.value("dv")).replace(['(', ')'], "").strip_prefix("f/2") {
                Some("") => Some(0),
                rest => rest.and_then(|rest| typed::number(rest, -99, 99).ok()),
            };
            if drain.is_none() {
                self.guessed(&name, node.value("dv"), "F/2");
            }
            if !matches!(node.value("damage"), "P" | "S") {
                self.guessed(&name, node.value("damage"), "P");
            }
            let area = node.value("range").contains("(A)") || node.value("descriptors").contains("Area");
            sheet.spells.push(Spell {
                name,
                kind: Some(kind),
                stun: node.value("damage") == "S",
                area,
                drain: drain.unwrap_or(0),
                ..Spell::default()
            });
        }
        if !skipped.is_empty() {
            self.remarks.push(msg!("chummer-skipped", what = Msg::term("spells"), names = Arg::list(skipped)));
        }
        if !sheet.spells.is_empty() {
            sheet.drain_attribute = self.drain_attribute(sheet);
        }
    }

    fn drain_attribute(&mut self, sheet: &Sheet) -> DrainAttribute {
        let tradition = self.root.value("tradition");
        if tradition.starts_with("Hermetic") {
            return DrainAttribute::Logic;
        } else if tradition.starts_with("Shaman") {
            return DrainAttribute::Charisma;
        }
        // The save names the tradition and not its attribute. A magician's is usually their best.
        let ratings = [sheet.logic, sheet.charisma, sheet.intuition];
        let best = DrainAttribute::ALL.iter().zip(ratings).rev().max_by_key(|(_, rating)| *rating);
        let guess = best.map(|(attribute, _)| *attribute).unwrap_or_default();
        self.warnings.push(msg!("chummer-tradition", guess = guess.term()));
        guess
    }
}
