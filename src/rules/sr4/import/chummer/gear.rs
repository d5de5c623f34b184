//! The gear that counts in a fight: medkits, grenades, drugs, toxins, patches, spare rounds and foci.

use std::collections::BTreeMap;

use roxmltree::Node;

use super::ammo::short_name;
use super::weapons::is_grenade;
use super::xml::Element;
use super::{Save, Topic, damage};
use crate::fight::sheet::{Listed, MOST_ITEMS};
use crate::rules::sr4::character::{Gear, Sheet};
use crate::rules::sr4::import::{free_name, tidy_name};
use crate::text::names;

/// Chummer's names for what the tables call otherwise.
const ALIASES: [(&str, &str); 4] = [
    ("Stimulant Patch", "Stim patch"),
    ("CS/Tear Gas", "Tear gas"),
    ("Neuro-Stun VIII", "Neuro-Stun"),
    ("Narcojet", "Narcoject"),
];

impl Save<'_, '_> {
    pub(super) fn read_gear(&mut self, sheet: &mut Sheet) {
        let grenades: BTreeMap<&str, Node> =
            self.root.list("weapons").filter(|node| is_grenade(*node)).map(|node| (node.value("name"), node)).collect();
        let loose =
            grenades.values().filter(|weapon| !self.gear.iter().any(|gear| gear.value("name") == weapon.value("name")));
        for node in self.gear.iter().chain(loose.take(MOST_ITEMS)).copied().collect::<Vec<_>>() {
            let name = node.value("name");
            let item = match node.value("category") {
                _ if is_grenade(node) => self.grenade(name, grenades.get(name).copied()),
                "Biotech" if name == "Medkit" || name.contains("Medkit") && !name.contains("Supplies") => {
                    Gear { name: "Medkit".into(), ..Gear::default() }
                }
                "Drugs" | "Toxins" | "Slap Patches" => self.dose(name),
                "Ammunition" if name.starts_with("Ammo:") => self.spare_rounds(node),
                _ => continue,
            };
            let count = (item.name != "Medkit").then(|| node.value("qty").parse().unwrap_or(1).clamp(0, 9999));
            self.carry(sheet, Gear { rating: rating(node), count, ..item });
        }
        for focus in self.root.list("foci") {
            let name = focus.value("name").split(" (").next().and_then(tidy_name).unwrap_or("Focus".into());
            if !name.starts_with("Weapon") {
                self.remarks.add(Topic::Focus, &name);
            }
            self.carry(sheet, Gear { name, rating: rating(focus), ..Gear::default() });
        }
    }

    /// The same again adds to its count.
    fn carry(&mut self, sheet: &mut Sheet, item: Gear) {
        let is_same =
            |other: &Gear| names::same(names::without_number(&other.name), &item.name) && other.rating == item.rating;
        if let Some(other) = sheet.gear.iter_mut().find(|other| is_same(other)) {
            other.count = other.count.zip(item.count).map(|(had, more)| (had + more).min(9999));
        } else if let Some(kit) = sheet.gear.iter_mut().find(|other| other.name == item.name && item.count.is_none()) {
            kit.rating = kit.rating.max(item.rating);
        } else if sheet.gear.len() < MOST_ITEMS {
            let name = free_name(&item.name, sheet.gear.iter().map(|other| &other.name));
            sheet.gear.push(Gear { name, ..item });
        } else {
            self.remarks.add(Topic::Surplus, &item.name);
        }
    }

    fn dose(&mut self, name: &str) -> Gear {
        let name = ALIASES.iter().find(|(chummers, _)| *chummers == name).map_or(name, |(_, own)| own);
        let item = Gear::unlisted(&tidy_name(name).unwrap_or("Dose".into()), self.tables);
        match item.drug.as_ref().map(Listed::name).or(item.toxin.as_ref().map(Listed::name)) {
            Some(listed) => Gear { name: listed.into(), ..item.clone() },
            None => {
                self.remarks.add(Topic::Counted, name);
                item
            }
        }
    }

    /// A hand grenade of the table goes by the table's name.
    fn grenade(&mut self, name: &str, as_weapon: Option<Node>) -> Gear {
        let listed = Gear::unlisted(short_name(name), self.tables).grenade;
        let own_name = tidy_name(name).unwrap_or_default();
        let grenade = listed.clone().or_else(|| damage::grenade(as_weapon?, &own_name).map(Listed::Row));
        if grenade.is_none() {
            self.remarks.add(Topic::Counted, name);
        }
        let name = listed.filter(|_| name.starts_with("Grenade")).map_or(own_name, |row| row.name().into());
        Gear { name, grenade, ..Gear::default() }
    }
}

fn rating(node: Node) -> Option<i32> {
    Some(node.number("rating").min(99)).filter(|rating| *rating > 0)
}
