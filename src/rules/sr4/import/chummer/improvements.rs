//! Chummer stores no totals, but a list of the improvements that make them up.

use std::collections::{BTreeMap, BTreeSet};

use roxmltree::Node;

use super::xml::Element;
use super::{Remarks, Topic};

/// The kinds that bear on a fight and reach no field of the sheet, in a GM's words.
const UNPLAYED: [(&str, &str); 7] = [
    ("DrainResistance", "drain resistance"),
    ("FadingResistance", "fading resistance"),
    ("Composure", "composure"),
    ("JudgeIntentions", "judge intentions"),
    ("LiftAndCarry", "lifting"),
    ("Memory", "memory"),
    ("MatrixInitiativePassAdd", "Matrix passes"),
];

#[derive(Default)]
pub struct Improvements<'a> {
    /// By kind, and by what they improve.
    totals: BTreeMap<(&'a str, &'a str), i32>,
    /// The `guid` of each thing that gives one.
    sources: BTreeSet<&'a str>,
    pub edge_spent: i32,
}

impl<'a> Improvements<'a> {
    pub fn of(root: Node<'a, '_>) -> Self {
        let mut all = Self::default();
        let mut highest = BTreeMap::new();
        for node in root.list("improvements").filter(|node| !node.is_false("enabled")) {
            let kind = node.value("improvementttype");
            let value = node.number("val");
            if node.value("improvementsource") == "EdgeUse" {
                all.edge_spent = (all.edge_spent - node.number("aug") - value).clamp(0, 99);
                continue;
            }
            if kind != "Text" {
                all.sources.insert(node.value("sourcename"));
            }
            let improved =
                if ["WeaponCategoryDV", "SpellCategory"].contains(&kind) { node.value("improvedname") } else { "" };
            let gain = match node.value("unique") {
                // Cyberlimb armor shares a name, yet each limb adds its own.
                "" | "cearmor" => value,
                // Of those that share one, only the highest counts.
                unique => {
                    let before = highest.get(&(kind, unique)).copied();
                    let best = before.map_or(value, |before: i32| before.max(value));
                    highest.insert((kind, unique), best);
                    best - before.unwrap_or(0)
                }
            };
            let total = all.totals.entry((kind, improved)).or_default();
            *total = total.saturating_add(gain);
        }
        all
    }

    pub fn sum(&self, kind: &str) -> i32 {
        self.sum_for(kind, "")
    }

    pub fn sum_for(&self, kind: &str, improved: &str) -> i32 {
        self.totals.get(&(kind, improved)).map_or(0, |total| (*total).clamp(-99, 99))
    }

    pub fn has(&self, kind: &str) -> bool {
        self.totals.contains_key(&(kind, ""))
    }

    /// Whether what this item does is in the totals already.
    pub fn come_from(&self, item: Node) -> bool {
        !item.value("guid").is_empty() && self.sources.contains(item.value("guid"))
    }

    pub fn remark(&self, remarks: &mut Remarks) {
        for ((kind, improved), total) in self.totals.iter().filter(|(_, total)| **total != 0) {
            if *kind == "SpellCategory" {
                remarks.add(Topic::SpellDice, &format!("{improved} {total:+}"));
            } else if let Some((_, words)) = UNPLAYED.iter().find(|(unplayed, _)| unplayed == kind) {
                remarks.add(Topic::Bonus, &format!("{words} {total:+}"));
            }
        }
    }
}
