//! Weapons, whose figures Chummer keeps as free text.

use roxmltree::Node;

use super::xml::Element;
use super::{Save, tidy_name};
use crate::fight::Weapon as _;
use crate::fight::sheet::field::Field;
use crate::fight::sheet::{MOST_ITEMS, SkillName};
use crate::rules::sr4::character::{DamageCode, Modes, Selector, Sheet, Weapon, skills};
use crate::text::{Arg, Msg, msg, names, typed};

/// A word of a weapon's category, and the skill that it means. Any other gun is a pistol.
const CATEGORIES: [(&str, &str); 15] = [
    ("assault rifle", "automatics"),
    ("machine pistol", "automatics"),
    ("submachine", "automatics"),
    ("shotgun", "longarms"),
    ("rifle", "longarms"),
    ("machine gun", HEAVY),
    ("launcher", HEAVY),
    ("cannon", HEAVY),
    ("bow", "archery"),
    ("blade", "blades"),
    ("club", "clubs"),
    ("throwing", "throwing"),
    ("grenade", "throwing"),
    ("unarmed", "unarmed"),
    ("cyberware", "unarmed"),
];
const HEAVY: &str = "heavy weapons";

/// An exotic skill is one skill for each weapon.
pub fn skill_name(name: &str, weapon: &str) -> String {
    if name.starts_with("Exotic") && !weapon.is_empty() { format!("{name} ({weapon})") } else { name.into() }
}

impl Save<'_, '_> {
    pub(super) fn weapons(&mut self, sheet: &Sheet) -> Vec<Weapon> {
        let mut found = self.natural_weapons(sheet);
        for node in self.root.list("weapons").flat_map(|node| [node].into_iter().chain(node.list("underbarrel"))) {
            match self.weapon(node, sheet) {
                Some(weapon) => found.push(weapon),
                None => {
                    let (name, damage) = (Arg::quoted(node.value("name")), Arg::quoted(node.value("damage")));
                    self.remarks.push(msg!("chummer-odd-weapon", name = name, damage = damage));
                }
            }
        }
        // One place is kept for the fist below.
        let surplus = found.split_off(found.len().min(MOST_ITEMS - 1));
        if !surplus.is_empty() {
            let names = Arg::list(surplus.iter().map(|weapon| weapon.name.as_str()));
            self.remarks.push(msg!("chummer-skipped", what = Msg::term("weapons"), names = names));
        }
        let mut weapons: Vec<Weapon> = Vec::new();
        for mut weapon in found {
            let is_free = |name: &String| !weapons.iter().any(|other| names::same(&other.name, name));
            let numbered = (2..).map(|number| format!("{} {number}", weapon.name));
            weapon.name = [weapon.name.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
            weapons.push(weapon);
        }
        let bonus = self.improved("UnarmedDV");
        if bonus != 0 && !weapons.iter().any(|weapon| names::same(&weapon.name, "Unarmed")) {
            let harder =
                |fist: &Weapon| Weapon { damage: Some(DamageCode { value: bonus, ..fist.damage() }), ..fist.clone() };
            weapons.extend(Weapon::unarmed().map(harder));
        }
        weapons
    }

    fn weapon(&mut self, node: Node, sheet: &Sheet) -> Option<Weapon> {
        let name = [node.value("weaponname"), node.value("name")].into_iter().find_map(tidy_name)?;
        let mut damage = self.damage(node, &name, sheet.strength)?;
        if node.value("name") == "Unarmed Attack" {
            damage.value += self.improved("UnarmedDV");
        }
        let is_melee = node.value("type") == "Melee";
        let parts: Vec<Node> = node
            .list("accessories")
            .chain(node.list("weaponmods"))
            .filter(|part| !part.is_false("installed"))
            .collect();
        let has = |word: &str| parts.iter().any(|part| part.value("name").contains(word));
        let has_smartlink = self.improvements("Smartlink").next().is_some();
        if has("Smartgun") && !has_smartlink {
            self.warnings.push(msg!("chummer-no-smartlink", name = &name));
        }
        let (written, modes) = (node.value("mode"), modes(node.value("mode")));
        if !is_melee && modes == [Selector::Ss] && !matches!(written, "" | "0" | "-") && !written.contains("SS") {
            self.guessed(&name, written, "SS");
        }
        let skill = self.skill(node, &name, is_melee);
        let clip = if is_melee { None } else { self.clip(node, &name) };
        Some(Weapon {
            damage: Some(damage),
            modes: if is_melee { Vec::new() } else { modes },
            clip,
            // 0 rounds nearly always means that the gun was never loaded.
            loaded: Some(node.number("ammoremaining"))
                .filter(|left| *left > 0 && clip.is_some_and(|clip| *left < clip)),
            bonus: if has("Smartgun") && has_smartlink { 2 } else { has("Laser Sight").into() },
            reach: Some(node.number("reach").clamp(-99, 99)).filter(|reach| *reach != 0),
            recoil_comp: self.recoil_comp(node, &parts, &name),
            heavy: (skill == HEAVY).then_some(true),
            skill: SkillName::<skills::Known>::parse(&skill).ok(),
            name,
            ..Weapon::default()
        })
    }

    fn damage(&mut self, node: Node, name: &str, strength: i32) -> Option<DamageCode> {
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
        if blast.is_some() {
            self.remarks.push(msg!("chummer-explosive", name = name));
        }
        Some(self.with_ap(plain, node.value("ap"), name))
    }

    pub(super) fn with_ap(&mut self, plain: DamageCode, ap: &str, name: &str) -> DamageCode {
        match DamageCode::parse(&format!("0/{}", if ap.is_empty() { "-" } else { ap })) {
            Ok(DamageCode { ap, halves, .. }) => DamageCode { ap, halves: halves || plain.halves, ..plain },
            Err(_) => {
                self.guessed(name, ap, "0");
                plain
            }
        }
    }

    fn skill(&mut self, node: Node, name: &str, is_melee: bool) -> String {
        let category = node.value("category").to_lowercase();
        let by_category = CATEGORIES.iter().find(|(word, _)| category.contains(word)).map(|(_, skill)| *skill);
        match (node.value("useskill"), by_category) {
            ("", _) if category.starts_with("exotic") => {
                skill_name(node.value("category").trim_end_matches('s'), node.value("name"))
            }
            ("", Some(skill)) if is_melee || skill != "unarmed" => skill.into(),
            ("", _) if is_melee => {
                self.guessed(name, &category, "unarmed");
                "unarmed".into()
            }
            ("", _) => "pistols".into(),
            (skill, _) => skill_name(skill, node.value("name")).to_lowercase(),
        }
    }

    /// `15(c)`, `2x12(c)`, `10(ml)x4`, `50(c) or 100(belt)`.
    fn clip(&mut self, node: Node, name: &str) -> Option<i32> {
        let text = node.value("ammo");
        let first_choice = text.split(" or ").next()?;
        let factors = numbers(first_choice).take(if first_choice.contains('x') { 2 } else { 1 });
        let clip = factors.reduce(i32::saturating_mul).filter(|clip| *clip > 0)?.min(9999);
        if numbers(text).count() > 1 {
            self.guessed(name, text, clip);
        }
        Some(clip)
    }

    /// Old saves count what is built in twice: on the weapon, and on its included parts.
    fn recoil_comp(&mut self, node: Node, parts: &[Node], name: &str) -> i32 {
        let rating = |part: &Node| numbers(part.value("rc")).max().unwrap_or(0).min(99);
        let sum = |included: bool| {
            parts.iter().filter(|part| part.is_true("included") == included).take(99).map(rating).sum::<i32>()
        };
        let total = (rating(&node).max(sum(true)) + sum(false)).min(99);
        if parts.iter().chain([&node]).any(|part| part.value("rc").contains('(')) {
            self.warnings.push(msg!("chummer-stock", name = name, rating = total));
        }
        total
    }
}

fn numbers(text: &str) -> impl Iterator<Item = i32> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// Bows and thrown weapons have none, which makes them single-shot.
fn modes(text: &str) -> Vec<Selector> {
    let known: Vec<&str> =
        text.split(|letter: char| !letter.is_alphabetic()).filter(|mode| Modes::parse(mode).is_ok()).collect();
    Modes::parse(&known.join("/")).ok().filter(|modes| !modes.is_empty()).unwrap_or(vec![Selector::Ss])
}
