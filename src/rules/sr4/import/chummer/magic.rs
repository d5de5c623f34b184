//! Spells and the drain attribute.

use roxmltree::Node;

use super::xml::Element;
use super::{Save, Topic};
use crate::fight::sheet::{MOST_ITEMS, row_named};
use crate::rules::sr4::character::{Does, DrainAttribute, Sheet, Spell, SpellKind, Stat};
use crate::rules::sr4::import::tidy_name;
use crate::text::{Word, names, typed};

impl Save<'_, '_> {
    pub(super) fn read_magic(&mut self, sheet: &mut Sheet) {
        for node in self.root.list("spells") {
            if sheet.spells.len() == MOST_ITEMS {
                self.remarks.add(Topic::Surplus, node.value("name"));
            } else if let Some(spell) = self.spell(node)
                && !sheet.spells.iter().any(|known| names::same(&known.name, &spell.name))
            {
                sheet.spells.push(spell);
            }
        }
        let tradition = self.root.value("tradition");
        if sheet.magic > 0 {
            sheet.drain_attribute = DrainAttribute::of_tradition(tradition);
        }
        if tradition.is_empty() && !sheet.spells.is_empty() {
            self.remarks.add(Topic::Drain, "");
        }
    }

    fn spell(&mut self, node: Node) -> Option<Spell> {
        let name = tidy_name(&full_name(node))?;
        let listed =
            row_named(&self.tables.spells, &name).or_else(|| row_named(&self.tables.spells, node.value("name")));
        let extended = if node.is_true("extended") { 2 } else { 0 };
        let drain = drain(node.value("dv")).or(listed.map(|row| row.drain)).unwrap_or_else(|| {
            self.remarks.add(Topic::Figure, &format!("{name} ({})", node.value("dv")));
            0
        }) + extended;
        Some(spell(node, name, drain, listed))
    }
}

/// Nothing says what a spell does unless it is for combat, so one that is `listed` in the tables keeps that from them.
pub fn spell(node: Node, name: String, drain: i32, listed: Option<&Spell>) -> Spell {
    if let Some(row) = listed {
        return Spell { name, drain, ..row.clone() };
    }
    let descriptors = [node.value("descriptors"), node.value("descriptor")].concat();
    let is_combat = node.value("category") == "Combat";
    let kind = match node.value("type") {
        _ if is_combat && descriptors.contains("Indirect") => SpellKind::Indirect,
        "M" => SpellKind::Mana,
        _ => SpellKind::Physical,
    };
    let words = format!("{name} {descriptors}").to_lowercase();
    let is_electric = ["electric", "lightning"].iter().any(|word| words.contains(word));
    Spell {
        kind: Some(kind),
        stun: is_combat && node.value("damage") == "S",
        area: node.value("range").contains("(A)") || descriptors.contains("Area"),
        sustained: !is_combat && node.value("duration") == "S",
        does: if is_combat { is_electric.then_some(Does::Electricity) } else { Some(Does::Nothing) },
        name,
        drain,
        ..Spell::default()
    }
}

/// "Increase Reaction" for "Increase [Attribute]" with REA, and "Slay (Trolls)".
fn full_name(node: Node) -> String {
    let name = node.value("name");
    let extra = node.value("extra");
    let attribute =
        Stat::NATURAL.iter().find(|stat| extra.len() >= 3 && stat.word().starts_with(&extra.to_lowercase()));
    let blank = name.split_once('[').and_then(|(before, rest)| Some((before, rest.split_once(']')?.1)));
    match (blank, attribute) {
        _ if extra.is_empty() => name.into(),
        (Some((before, after)), Some(attribute)) => format!("{before}{}{after}", attribute.variant()),
        (Some((before, after)), None) => format!("{before}{extra}{after}"),
        (None, _) => format!("{name} ({extra})"),
    }
}

/// The 3 of `(F/2)+3`, and the -2 of `(Damage Value)-2`.
pub fn drain(text: &str) -> Option<i32> {
    let code = typed::code(text).replace(['(', ')'], "");
    match code.strip_prefix("f/2").or(code.strip_prefix("damagevalue"))? {
        "" => Some(0),
        figure => typed::number(figure, -97, 97).ok(),
    }
}
