//! Weapons, whose figures Chummer keeps as free text.

use std::collections::BTreeMap;

use roxmltree::Node;

use super::skills::{Specialty, skill_name};
use super::xml::Element;
use super::{Save, Topic};
use crate::fight::Weapon as _;
use crate::fight::sheet::field::Field;
use crate::fight::sheet::{MOST_ITEMS, SkillName};
use crate::rules::sr4::character::{DamageCode, Modes, Selector, Sheet, Weapon, skills};
use crate::rules::sr4::import::figures::{self, HEAVY, numbers};
use crate::rules::sr4::import::{arm, tidy_name};
use crate::text::{names, typed};

const FIST: &str = "Unarmed Attack";

/// What its owner brings to a weapon.
#[derive(Default)]
pub struct Wielder<'a> {
    pub strength: i32,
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
        let wielder = Wielder { strength: sheet.strength, has_smartlink, specialties };
        let mut found = self.natural_weapons(sheet);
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
        let is_a_gun = |weapon: &Weapon| ["pistols", "automatics", "longarms", HEAVY].contains(&weapon.skill());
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
        let Some(mut code) = self.damage(self.projectile(node).unwrap_or(node), &name, wielder.strength) else {
            self.remarks.add(Topic::Weapon, &format!("{name} ({})", node.value("damage")));
            return None;
        };
        let parts: Vec<Node> = node
            .list("accessories")
            .chain(node.list("weaponmods"))
            .filter(|part| !part.is_false("installed"))
            .take(99)
            .collect();
        let sum = |tag: &str| parts.iter().map(|part| part.number(tag)).sum::<i32>();
        let by_category = self.improvements.sum_for("WeaponCategoryDV", node.value("category"));
        code.value = (code.value + sum("dvbonus") + by_category).clamp(code.value.min(0), 9999);
        code.ap = (code.ap + sum("apbonus")).clamp(-99, 99);
        let is_melee = node.value("type") == "Melee";
        let skill = SkillName::<skills::Known>::parse(&self.skill(node, &name, wielder)).ok();
        let clip = if is_melee { None } else { self.clip(node, &parts, &name) };
        let is_focus = |part: &&Node| part.value("name").starts_with("Weapon Focus");
        let mut weapon = Weapon {
            damage: Some(code),
            modes: if is_melee { Vec::new() } else { modes(node, &parts) },
            clip,
            // 0 rounds nearly always means that the gun was never loaded.
            loaded: Some(node.number("ammoremaining")).filter(|left| *left > 0 && Some(*left) < clip),
            bonus: self.bonus(&parts, &name, wielder),
            specialty: wielder
                .specialties
                .iter()
                .any(|specialty| Some(&specialty.skill) == skill.as_ref() && fits(specialty, node)),
            focus: parts
                .iter()
                .filter(is_focus)
                .map(|part| part.number("rating").max(dice(*part)))
                .fold(0, i32::max)
                .min(99),
            reach: Some(node.number("reach").clamp(-99, 99)).filter(|reach| *reach != 0),
            recoil_comp: self.recoil_comp(node, &parts, &name),
            heavy: (skill.as_deref() == Some(HEAVY)).then_some(true),
            skill,
            name,
            ..Weapon::default()
        };
        if !is_melee {
            self.load(node, &mut weapon);
        }
        Some(weapon)
    }

    pub(super) fn damage(&mut self, node: Node, name: &str, strength: i32) -> Option<DamageCode> {
        let mut text = typed::code(node.value("damage"));
        // A bow does no more than it is built for: `min(STR,8)`.
        if let Some((before, rest)) = text.split_once("min(str,")
            && let Some((limit, after)) = rest.split_once(')')
        {
            text = format!("{before}{}{after}", strength.min(limit.parse().ok()?));
        }
        let blast = text.rfind('(').filter(|at| text[*at..].contains("/m") || text[*at..].contains("radius"));
        let code = &text[..blast.unwrap_or(text.len())];
        let plain = if code.contains(['p', 's']) { DamageCode::parse(code).ok()? } else { return None };
        if blast.is_some() && !name.is_empty() {
            self.remarks.add(Topic::Blast, name);
        }
        figures::with_ap(plain, node.value("ap")).or_else(|| {
            self.remarks.add(Topic::Figure, &format!("{} (AP {})", node.value("name"), node.value("ap")));
            Some(plain)
        })
    }

    fn bonus(&mut self, parts: &[Node], name: &str, wielder: &Wielder) -> i32 {
        let has = |word: &str| parts.iter().any(|part| part.value("name").contains(word));
        if has("Smartgun") && !wielder.has_smartlink && wielder.strength > 0 {
            self.remarks.add(Topic::NoSmartlink, name);
        }
        let sights = if has("Smartgun") && wielder.has_smartlink { 2 } else { has("Laser Sight").into() };
        let is_counted = |part: &&Node| {
            ["Smartgun", "Laser Sight", "Weapon Focus"].iter().any(|word| part.value("name").contains(word))
        };
        (sights + parts.iter().filter(|part| !is_counted(part)).map(|part| dice(*part)).sum::<i32>()).clamp(-99, 99)
    }

    fn skill(&mut self, node: Node, name: &str, wielder: &Wielder) -> String {
        let category = node.value("category");
        let model = node.value("name");
        let is_melee = node.value("type") == "Melee";
        let names_it = |specialty: &&Specialty| {
            specialty.is_exotic && [model, category].iter().any(|own| is_alike(own, specialty.text))
        };
        let exotic = wielder.specialties.iter().find(names_it).map(|specialty| specialty.skill.clone());
        let is_exotic = ["Exotic", "Flamethrower", "Laser"].iter().any(|word| category.contains(word));
        let hints = [category, node.value("ammocategory"), node.value("range"), model];
        let suits = |skill: &&str| is_melee == ["blades", "clubs", skills::UNARMED].contains(skill);
        let by_class = hints.into_iter().filter_map(figures::skill_for).find(suits);
        match (node.value("useskill"), exotic, by_class) {
            (_, Some(own), _) => own,
            ("", _, _) if is_exotic => {
                skill_name(if is_melee { "Exotic Melee Weapon" } else { "Exotic Ranged Weapon" }, model)
            }
            ("", _, Some("blades")) if category.starts_with("Cyberware") && !category.contains("Blades") => {
                skills::UNARMED.into()
            }
            ("", _, Some(skill)) => skill.into(),
            ("", _, None) if is_melee => {
                if !category.starts_with("Cyberware") {
                    self.remarks.add(Topic::WeaponSkill, name);
                }
                skills::UNARMED.into()
            }
            ("", _, None) => "pistols".into(),
            (skill, ..) => skill_name(skill, model),
        }
    }

    /// `15(c)`, `2x12(c)`, `10(ml)x4`, `50(c) or 100(belt)`.
    fn clip(&mut self, node: Node, parts: &[Node], name: &str) -> Option<i32> {
        let replaced = parts.iter().map(|part| part.value("ammoreplace")).rfind(|text| !text.is_empty());
        let text = replaced.unwrap_or(node.value("ammo"));
        let first_choice = text.split(" or ").next()?;
        let factors = numbers(first_choice).take(if first_choice.contains('x') { 2 } else { 1 });
        let own = factors.reduce(i32::saturating_mul).filter(|clip| *clip > 0)?.min(9999);
        let percent = parts.iter().map(|part| part.number("ammobonus")).sum::<i32>().clamp(-99, 999);
        let clip = ((own * (100 + percent) + 99) / 100).clamp(1, 9999);
        if numbers(text).count() > 1 {
            self.remarks.add(Topic::Clip, &format!("{name} {clip} ({text})"));
        }
        Some(clip)
    }

    /// Parts of one group do not add up. Old saves have no groups, and count what is built in twice.
    fn recoil_comp(&mut self, node: Node, parts: &[Node], name: &str) -> i32 {
        let rating = |part: &Node| figures::recoil_comp(part.value("rc"));
        let is_old = !parts.iter().any(|part| part.children().any(|child| child.has_tag_name("rcgroup")));
        let mut groups = BTreeMap::new();
        let mut built_in = 0;
        let mut loose = 0;
        for part in parts {
            match part.number("rcgroup") {
                0 if is_old && part.is_true("included") => built_in += rating(part),
                0 => loose += rating(part),
                group => {
                    let best = groups.entry(group).or_insert(i32::MIN);
                    *best = rating(part).max(*best);
                }
            }
        }
        if parts.iter().chain([&node]).any(|part| part.value("rc").contains('(')) {
            self.remarks.add(Topic::Stock, name);
        }
        let own = if built_in > 0 { rating(&node).max(built_in) } else { rating(&node) };
        (own + loose + groups.values().sum::<i32>()).clamp(0, 99)
    }
}

/// What a part adds to the pool.
fn dice(part: Node) -> i32 {
    match part.value("dicepool") {
        "Rating" => part.number("rating"),
        "-Rating" => -part.number("rating"),
        _ => part.number("dicepool"),
    }
}

/// Whatever the plural.
fn is_alike(one: &str, other: &str) -> bool {
    !one.is_empty() && names::same(one.trim_end_matches('s'), other.trim_end_matches('s'))
}

fn fits(specialty: &Specialty, weapon: Node) -> bool {
    !specialty.is_exotic
        && ["name", "category", "spec", "spec2"].iter().any(|tag| is_alike(weapon.value(tag), specialty.text))
}

/// Bows and thrown weapons have none, which makes them single-shot.
fn modes(node: Node, parts: &[Node]) -> Vec<Selector> {
    let texts = [node.value("mode")].into_iter().chain(parts.iter().map(|part| part.value("addmode")));
    let words = texts.flat_map(|text| text.split(|letter: char| !letter.is_alphabetic()));
    let mut modes: Vec<Selector> = words.filter_map(|word| Modes::parse(word).ok()).flatten().collect();
    modes.sort_unstable();
    modes.dedup();
    if modes.is_empty() { vec![Selector::Ss] } else { modes }
}
