//! Reads a character saved by Chummer for Shadowrun 4.

mod armor;
mod critter;
mod magic;
mod weapons;
mod xml;

use std::collections::{BTreeMap, BTreeSet};

use critter::NATURAL_WEAPON;
use roxmltree::Node;
use xml::Element;

use super::Sr4;
use super::character::{Kind, Sheet, Vision, skills};
use crate::fight::sheet::{Skill, Skills};
use crate::fight::{Imported, Recruit, Side};
use crate::text::{Arg, Msg, msg, names, refuse};

/// An improvement bears on combat if its kind holds one of these words.
const COMBAT_WORDS: [&str; 9] = ["Unarmed", "Weapon", "Throw", "Resistance", "CM", "Armor", "Reach", "Recoil", "Dodge"];
/// Those of them that reach the sheet.
const READ: [&str; 9] = [
    "UnarmedDV",
    "DamageResistance",
    "PhysicalCM",
    "StunCM",
    "CMThreshold",
    "CMThresholdOffset",
    "BallisticArmor",
    "ImpactArmor",
    "Reach",
];

/// A save being read.
struct Save<'a, 'input> {
    root: Node<'a, 'input>,
    /// The remarks that change a pool.
    warnings: Vec<Msg>,
    remarks: Vec<Msg>,
}

pub fn import(text: &str, stem: &str) -> Result<Imported<Sr4>, Msg> {
    let document = xml::parse(text)?;
    let root = document.root_element();
    if !root.has_tag_name("character") {
        refuse!("chummer-other-xml", root = Arg::quoted(root.tag_name().name()));
    }
    if !["", "SR4"].contains(&root.value("gameedition")) {
        refuse!("chummer-edition", edition = Arg::quoted(root.value("gameedition")));
    }
    if root.list("attributes").next().is_none() {
        refuse!("chummer-no-attributes");
    }
    let name =
        [root.value("alias"), root.value("name"), stem].into_iter().find_map(tidy_name).unwrap_or("Runner".into());
    let mut save = Save { root, warnings: Vec::new(), remarks: Vec::new() };
    let sheet = save.sheet();
    save.warnings.dedup();
    save.remarks.dedup();
    Ok(Imported { recruit: Recruit::new(&name, Side::Players, sheet), warnings: save.warnings, remarks: save.remarks })
}

/// Short enough to take a number after it.
fn tidy_name(name: &str) -> Option<String> {
    names::checked(name.chars().take(names::LONGEST - 10).collect::<String>().trim()).ok()
}

impl Save<'_, '_> {
    fn guessed(&mut self, name: &str, text: &str, guess: impl Into<Arg>) {
        self.remarks.push(msg!("chummer-guessed", name = name, text = Arg::quoted(text), guess = guess));
    }

    fn sheet(&mut self) -> Sheet {
        let root = self.root;
        let (threshold, offset) = (self.improved("CMThreshold"), self.improved("CMThresholdOffset"));
        let wounds = |tag: &str| Some(root.number(tag).min(9999)).filter(|boxes| *boxes > 0);
        let mut sheet = Sheet {
            physical: wounds("physicalcmfilled"),
            stun: wounds("stuncmfilled"),
            body: self.attribute("BOD"),
            agility: self.attribute("AGI"),
            reaction: self.attribute("REA"),
            strength: self.attribute("STR"),
            charisma: self.attribute("CHA"),
            intuition: self.attribute("INT"),
            logic: self.attribute("LOG"),
            willpower: self.attribute("WIL"),
            edge: self.attribute("EDG"),
            magic: if root.is_true("magenabled") { self.attribute("MAG") } else { 0 },
            passes: (1 + self.improved("InitiativePass") + self.improved("InitiativePassAdd")).clamp(1, 4),
            armor: (self.armor("b", "BallisticArmor"), self.armor("i", "ImpactArmor")),
            hardened: self.has_power("Hardened Armor"),
            reach: self.improved("Reach"),
            initiative_bonus: self.improved("Initiative"),
            soak_bonus: self.improved("DamageResistance"),
            extra_boxes: self.improved("PhysicalCM"),
            extra_stun_boxes: self.improved("StunCM"),
            // Old saves write pain tolerance as a positive threshold.
            pain_tolerance: (offset + threshold.max(0)).clamp(0, 99),
            low_pain_tolerance: threshold < 0,
            vision: self.vision(),
            skills: self.skills(),
            ..Sheet::default()
        };
        if root.value("metatypecategory").contains("Spirit") && sheet.magic > 0 {
            sheet.kind = Kind::Spirit;
            self.remarks.push(msg!("chummer-spirit"));
        }
        sheet.weapons = self.weapons(&sheet);
        self.read_magic(&mut sheet);
        self.list_what_is_left_out();
        sheet
    }

    fn attribute(&self, name: &str) -> i32 {
        let attribute = self.root.list("attributes").find(|attribute| attribute.value("name") == name);
        let total = |node: Node| node.value("totalvalue").parse().unwrap_or_else(|_| node.number("value"));
        attribute.map_or(0, total).clamp(0, 99)
    }

    fn improvements(&self, kind: &str) -> impl Iterator<Item = Node<'_, '_>> {
        self.root
            .list("improvements")
            .filter(move |node| node.value("improvementttype") == kind && !node.is_false("enabled"))
    }

    /// The sum of a kind of improvement. Of those that share a `unique` name, only the highest counts.
    fn improved(&self, kind: &str) -> i32 {
        let mut highest = BTreeMap::new();
        let mut total: i32 = 0;
        for improvement in self.improvements(kind) {
            let value = improvement.number("val");
            match improvement.value("unique") {
                // Cyberlimb armor shares a name, yet each limb adds its own.
                "" | "cearmor" => total = total.saturating_add(value),
                unique => drop(highest.entry(unique).and_modify(|best| *best = value.max(*best)).or_insert(value)),
            }
        }
        highest.into_values().fold(total, i32::saturating_add).clamp(-99, 99)
    }

    /// Ratings take in Chummer's bonus dice, so that pools come out as it shows them.
    fn skills(&mut self) -> Skills {
        let is_wounded = self.root.number("physicalcmfilled") > 0 || self.root.number("stuncmfilled") > 0;
        let mut skills = Skills::default();
        for skill in self.root.list("skills").filter(|skill| skill.number("rating") > 0 && !skill.is_true("knowledge"))
        {
            let rating = skill.number("rating");
            let dice = skill.value("totalvalue").parse::<i16>().map(i32::from);
            let rating = match dice.map(|dice| dice - self.attribute(skill.value("attribute"))) {
                // Wounds are counted by the tracker, so they must not be in the rating too.
                Ok(with_bonuses) if with_bonuses > rating || with_bonuses > 0 && !is_wounded => with_bonuses,
                _ => rating,
            };
            let name = weapons::skill_name(skill.value("name"), skill.value("spec"));
            if Skill::new::<skills::Known>(&name, rating.min(99)).and_then(|skill| skills.insert(skill)).is_err() {
                self.warnings.push(msg!("chummer-skipped", what = Msg::term("skill"), names = Arg::quoted(&name)));
            } else if !skill.value("spec").is_empty()
                && matches!(skill.value("skillcategory"), "Combat Active" | "Magical Active")
            {
                self.warnings.push(msg!(
                    "chummer-specialty",
                    skill = skill.value("name"),
                    specialty = skill.value("spec")
                ));
            }
        }
        skills
    }

    fn has_power(&self, name: &str) -> bool {
        self.root.list("critterpowers").any(|power| power.value("name").starts_with(name))
    }

    fn vision(&self) -> Vision {
        let owned = ["qualities", "cyberwares", "powers"].map(|list| self.root.list(list));
        let names = owned.into_iter().flatten().flat_map(|item| item.descendants()).map(|node| node.value("name"));
        let senses = self.root.list("critterpowers").flat_map(|power| power.value("extra").split(',').map(str::trim));
        let names: Vec<&str> = names.chain(senses).collect();
        let has = |prefix: &str| names.iter().any(|name| name.starts_with(prefix));
        match self.root.value("metatype") {
            _ if has("Thermographic") => Vision::Thermo,
            _ if has("Low-Light") || has("Low Light") => Vision::LowLight,
            "Dwarf" | "Troll" => Vision::Thermo,
            "Elf" | "Ork" => Vision::LowLight,
            _ => Vision::Normal,
        }
    }

    fn list_what_is_left_out(&mut self) {
        let lists = ["powers", "critterpowers", "martialartmaneuvers", "spirits", "foci", "vehicles"];
        let names = |list: &'static str| {
            self.root.list(list).map(|item| item.value("name")).filter(|name| !name.starts_with(NATURAL_WEAPON))
        };
        let mut left_out: Vec<(&str, Vec<&str>)> = lists.map(|list| (list, names(list).collect())).into();
        let kinds: BTreeSet<&str> = self.root.list("improvements").map(|node| node.value("improvementttype")).collect();
        let is_missed = |kind: &&str| !READ.contains(kind) && COMBAT_WORDS.iter().any(|word| kind.contains(word));
        left_out.push(("improvements", kinds.into_iter().filter(is_missed).collect()));
        let gear: BTreeSet<&str> = self.root.list("gears").map(|gear| gear.value("name")).collect();
        left_out.push((
            "ammo",
            gear.into_iter().filter(|name| name.starts_with("Ammo:") && !name.contains("Regular")).collect(),
        ));
        for (list, names) in left_out.into_iter().filter(|(_, names)| !names.is_empty()) {
            self.remarks.push(msg!("chummer-left-out", list = list, names = Arg::list(names)));
        }
    }
}
