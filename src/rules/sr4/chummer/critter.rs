//! Claws and bites, which Chummer keeps as the free text of a critter power: `Bite: DV 3P, AP -1`.

use super::xml::Element;
use super::{Save, tidy_name};
use crate::fight::sheet::field::Field;
use crate::rules::sr4::character::{DamageCode, Selector, Sheet, Weapon};
use crate::text::{Arg, msg, typed};

pub const NATURAL_WEAPON: &str = "Natural Weapon";

impl Save<'_, '_> {
    pub(super) fn natural_weapons(&mut self, sheet: &Sheet) -> Vec<Weapon> {
        let powers = self.root.list("critterpowers").filter(|power| power.value("name").starts_with(NATURAL_WEAPON));
        let texts = powers.flat_map(|power| power.value("extra").split(';'));
        texts.filter_map(|text| self.natural_weapon(text, sheet)).collect()
    }

    fn natural_weapon(&mut self, text: &str, sheet: &Sheet) -> Option<Weapon> {
        let (label, figures) = text.split_once(':').unwrap_or(("", text));
        let name = tidy_name(label).unwrap_or(NATURAL_WEAPON.into());
        // A spirit's Force is its Magic.
        let code = typed::code(figures).replace("force", &sheet.magic.to_string());
        let figure = |word: &str| code.split(',').find_map(|figure| figure.strip_prefix(word));
        let dv = figure("dv").or(code.split(',').next()).unwrap_or_default();
        let Ok(damage) = DamageCode::parse(dv) else {
            self.remarks.push(msg!("chummer-odd-weapon", name = name, damage = Arg::quoted(figures.trim())));
            return None;
        };
        let is_ranged = figure("ranged").is_some();
        let exotic = sheet.skills.names().into_iter().find(|skill| skill.starts_with("exotic ranged"));
        Some(Weapon {
            damage: Some(self.with_ap(damage, figure("ap").unwrap_or_default(), &name)),
            skill: Some(if is_ranged { exotic.unwrap_or("exotic ranged weapon") } else { "unarmed" }.into()),
            modes: if is_ranged { vec![Selector::Ss] } else { Vec::new() },
            reach: figure("reach").and_then(|reach| typed::number(reach, -99, 99).ok()).filter(|reach| *reach != 0),
            name,
            ..Weapon::default()
        })
    }
}
