//! The weapons of a save, as they are in their owner's hands.

use std::collections::BTreeSet;

use roxmltree::Node;

use super::categories::{self, is_alike, is_rocket};
use super::model::{Model, Part};
use super::skills::Specialty;
use super::xml::Element;
use super::{Save, Topic, damage, powers};
use crate::fight::Weapon as _;
use crate::fight::sheet::MOST_ITEMS;
use crate::rules::sr4::character::{DamageCode, Ranges, Sheet, Strength, Weapon};
use crate::rules::sr4::import::figures::HEAVY;
use crate::rules::sr4::import::{arm, tidy_name};

const FIST: &str = "Unarmed Attack";
const SMASHING_BLOW: &str = "Unarmed Attack (Smashing Blow)";
/// The Strength of a cyberlimb as it is sold.
const LIMB: i32 = 3;

/// What its owner brings to a weapon.
#[derive(Default)]
pub struct Wielder<'a> {
    /// None for a vehicle.
    pub strength: Option<i32>,
    pub has_smartlink: bool,
    pub specialties: &'a [Specialty<'a>],
}

/// Chummer lists a grenade as a weapon too. Here it is gear.
pub fn is_grenade(node: Node) -> bool {
    ["Grenade:", "Minigrenade:"].iter().any(|prefix| node.value("name").starts_with(prefix))
}

pub fn with_underbarrels<'a, 'input>(node: Node<'a, 'input>) -> impl Iterator<Item = Node<'a, 'input>> {
    [node].into_iter().chain(node.list("underbarrel"))
}

impl Save<'_, '_> {
    /// The first gun comes first, and the fist last.
    pub(super) fn read_weapons(&mut self, sheet: &mut Sheet, specialties: &[Specialty]) {
        let has_smartlink = self.improvements.has("Smartlink") || self.worn().any(|name| name.starts_with("Smartlink"));
        let wielder = Wielder { strength: Some(sheet.strength), has_smartlink, specialties };
        let mut found = powers::natural_weapons(&self.powers(), sheet, &mut self.remarks);
        let mut fist = None;
        let nodes: Vec<Node> =
            self.root.list("weapons").flat_map(with_underbarrels).filter(|node| !is_grenade(*node)).collect();
        for (place, &node) in nodes.iter().enumerate() {
            if place + 1 >= MOST_ITEMS {
                self.remarks.add(Topic::Surplus, node.value("name"));
            } else if node.value("name") == FIST {
                fist = self.weapon(node, &wielder);
            } else {
                found.extend(self.weapon(node, &wielder));
            }
        }
        let is_a_gun = |weapon: &Weapon| {
            ["pistols", "automatics", "longarms", HEAVY].contains(&weapon.skill()) && !is_rocket(&weapon.name)
        };
        if let Some(gun) = found.iter().position(is_a_gun) {
            found[..=gun].rotate_right(1);
        }
        for weapon in found.into_iter().chain(self.fist(fist)) {
            arm(sheet, weapon, &mut self.remarks);
        }
        for specialty in specialties.iter().filter(|specialty| specialty.is_for_combat && !specialty.is_exotic) {
            if !sheet.weapons.iter().any(|weapon| weapon.specialty && weapon.skill() == specialty.skill) {
                self.remarks.add(Topic::Specialty, &format!("{} ({})", specialty.skill, specialty.text));
            }
        }
    }

    /// None if it is no better than anyone's.
    fn fist(&self, listed: Option<Weapon>) -> Option<Weapon> {
        let bare = Weapon::unarmed()?;
        let improvements = &self.improvements;
        let by_category = if listed.is_some() { 0 } else { improvements.sum_for("WeaponCategoryDV", "Unarmed") };
        let fist = listed.unwrap_or_else(|| bare.clone());
        let is_lethal =
            improvements.has("UnarmedDVPhysical") || self.worn().any(|name| name.starts_with("Bone Density"));
        let mut code = fist.damage();
        code.value = (code.value + improvements.sum("UnarmedDV") + by_category).clamp(0, 999);
        code.ap = (code.ap + improvements.sum("UnarmedAP")).clamp(-99, 99);
        code.stun &= !is_lethal;
        Some(Weapon { name: bare.name.clone(), damage: Some(code), ..fist }).filter(|fist| fist != bare)
    }

    pub(super) fn weapon(&mut self, node: Node, wielder: &Wielder) -> Option<Weapon> {
        let name = [node.value("weaponname"), node.value("name")].into_iter().find_map(tidy_name)?;
        let own = damage::read(self.projectile(node).unwrap_or(node), wielder.strength, &mut self.remarks);
        let Some(code) = own.or_else(|| self.usual_projectile(node, &name)) else {
            self.remarks.add(Topic::Weapon, &format!("{name} ({})", node.value("damage")));
            return None;
        };
        let parts = node.list("accessories").chain(node.list("weaponmods")).filter(|part| !part.is_false("installed"));
        let model = Model::new(name, node, parts.map(|node| Part { node, rating: node.number("rating") }));
        let ranges = self.ranges(node, wielder.strength);
        let mut weapon = model.weapon(code, ranges, wielder.has_smartlink, self.tables, &mut self.remarks);
        if let Some(strength) = wielder.strength {
            weapon.damage = Some(self.in_their_hands(node, weapon.damage(), strength));
            if model.is_smart() && !wielder.has_smartlink {
                self.remarks.add(Topic::NoSmartlink, &weapon.name);
            }
        }
        let is_named = |specialty: &&Specialty| {
            specialty.is_exotic && ["name", "category"].iter().any(|tag| is_alike(node.value(tag), specialty.text))
        };
        if let Some(exotic) = wielder.specialties.iter().find(is_named) {
            weapon.skill = Some(exotic.skill.clone());
        }
        weapon.specialty =
            wielder.specialties.iter().any(|specialty| specialty.skill == weapon.skill() && fits(specialty, node));
        if !weapon.is_melee() {
            // 0 rounds nearly always means that the gun was never loaded.
            weapon.loaded = Some(node.number("ammoremaining")).filter(|left| *left > 0 && Some(*left) < weapon.clip);
            self.load(node, &mut weapon);
        }
        Some(weapon)
    }

    /// What a cyberlimb, Power Throw, a martial art or Smashing Blow makes of a weapon's code.
    fn in_their_hands(&mut self, node: Node, mut code: DamageCode, strength: i32) -> DamageCode {
        let category = node.value("category");
        let improved = BTreeSet::from([category, category.trim_start_matches("Cyberware "), node.value("useskill")]);
        let names = improved.into_iter().filter(|name| !name.is_empty());
        let trained: i32 = names.map(|name| self.improvements.sum_for("WeaponCategoryDV", name)).sum();
        let thrown = if is_thrown(node) { self.improvements.sum("ThrowSTR") } else { 0 };
        let limb = self.limb_strength(node);
        let whole = DamageCode { value: code.value + trained, ..code }.damage(limb.unwrap_or(strength) + thrown).boxes;
        if node.value("name") == SMASHING_BLOW {
            self.remarks.add(Topic::Barriers, SMASHING_BLOW);
            (code.value, code.strength) = (2 * whole, Strength::None);
        } else if limb.is_some() {
            (code.value, code.strength) = (whole, Strength::None);
        } else if trained != 0 || thrown != 0 {
            code.value = whole - DamageCode { value: 0, ..code }.damage(strength).boxes;
        }
        DamageCode { value: code.value.clamp(-99, 9999), ..code }
    }

    /// That of the cyberlimb which the weapon is built into.
    fn limb_strength(&self, weapon: Node) -> Option<i32> {
        let guid = Some(weapon.value("guid")).filter(|guid| !guid.is_empty())?;
        let mut limbs = self.root.list("cyberwares").filter(|ware| !ware.value("limbslot").is_empty());
        let holds_it = |part: Node| part.value("weaponguid") == guid;
        let limb = limbs.find(|limb| holds_it(*limb) || limb.list("children").any(holds_it))?;
        let rating = |name| limb.list("children").find(|part| part.value("name") == name).map(|it| it.number("rating"));
        Some((rating("Customized Strength").unwrap_or(LIMB) + rating("Enhanced Strength").unwrap_or(0)).clamp(0, 99))
    }

    fn ranges(&self, node: Node, strength: Option<i32>) -> Option<Ranges> {
        let ranges = categories::usual_ranges(node, self.tables)?;
        let arm = if is_thrown(node) { self.improvements.sum("ThrowRange") } else { 0 };
        let factor =
            node.value("rangemultiply").replace(',', ".").parse().ok().filter(|factor| (0.01..=9.0).contains(factor));
        match strength {
            Some(strength) if arm != 0 || factor.is_some_and(|factor: f64| factor != 1.0) => {
                let limits = ranges.limits((strength + arm).max(0));
                Some(Ranges::Meters(
                    limits.map(|limit| (f64::from(limit) * factor.unwrap_or(1.0)).min(99_999.0) as i32),
                ))
            }
            _ => Some(ranges),
        }
    }
}

fn is_thrown(weapon: Node) -> bool {
    ["category", "useskill"].iter().any(|tag| weapon.value(tag) == "Throwing Weapons")
}

fn fits(specialty: &Specialty, weapon: Node) -> bool {
    !specialty.is_exotic
        && ["name", "category", "spec", "spec2"].iter().any(|tag| is_alike(weapon.value(tag), specialty.text))
}
