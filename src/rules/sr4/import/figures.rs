//! A weapon's figures as the books list them: `Pistol, DV 5P, AP -1, SA, RC 1, 15 (c)`.

use crate::fight::sheet::field::Field;
use crate::rules::sr4::character::{DamageCode, Modes, Selector, Weapon};
use crate::text::{names, typed};

pub const HEAVY: &str = "heavy weapons";

/// A piece of a weapon's class or name, without spaces or accents, and the skill that it means. The first one wins.
#[rustfmt::skip]
const SKILLS: [(&str, &[&str]); 9] = [
    ("automatics", &["assaultrifle", "battlerifle", "machinepistol", "submachine", "smg", "carbine", "fusild'assaut", "pistoletmitrailleur", "mitraillette"]),
    (HEAVY, &["machinegun", "lmg", "mmg", "hmg", "launcher", "cannon", "mitrailleuse", "lance-", "canon"]),
    ("longarms", &["shotgun", "rifle", "fusil"]),
    ("pistols", &["pistol", "revolver", "hold-out", "holdout", "taser"]),
    ("archery", &["bow", "arbalete"]),
    ("throwing", &["throwing", "thrown", "shuriken", "grenade", "dejet", "delancer"]),
    ("blades", &["blade", "knife", "sword", "katana", "axe", "dagger", "spur", "lame", "couteau", "epee", "hache", "tranchant"]),
    ("clubs", &["club", "baton", "staff", "matraque", "contondant"]),
    ("unarmed", &["unarmed", "bite", "claw", "glove", "mainsnues", "morsure", "griffe"]),
];

pub fn skill_for(class: &str) -> Option<&'static str> {
    let class = names::fold(class);
    SKILLS.iter().find(|(_, pieces)| pieces.iter().any(|piece| class.contains(piece))).map(|(skill, _)| *skill)
}

pub fn numbers(text: &str) -> impl Iterator<Item = i32> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// Of `2`, `(1)`, `2(3)` and `-1`. What is in brackets takes a stock or a mount, which is taken to be in use.
pub fn recoil_comp(text: &str) -> i32 {
    typed::number(text, -99, 99).unwrap_or_else(|_| numbers(text).max().unwrap_or(0).min(99))
}

/// None if it is neither a number nor half.
pub fn with_ap(plain: DamageCode, ap: &str) -> Option<DamageCode> {
    let ap = if ap.trim().is_empty() { "-" } else { ap };
    let DamageCode { ap, halves, .. } = DamageCode::parse(&format!("0/{ap}")).ok()?;
    Some(DamageCode { ap, halves: halves || plain.halves, ..plain })
}

/// A code, where `F` or `Force` is a spirit's Magic.
pub fn damage(text: &str, magic: i32) -> Option<DamageCode> {
    let text = typed::code(text);
    let with_force =
        || text.replace("force", "f").replace("(f)", "(\0)").replace('f', &magic.to_string()).replace('\0', "f");
    DamageCode::parse(&text).or_else(|_| DamageCode::parse(&with_force())).ok()
}

#[derive(Default)]
pub struct Figures<'a> {
    pub weapon: Weapon,
    /// The parts that are no figure: its class, its accessories, or what cannot be read.
    pub words: Vec<&'a str>,
}

impl<'a> Figures<'a> {
    pub fn read(parts: impl Iterator<Item = &'a str>, magic: i32) -> Self {
        let mut figures = Self::default();
        let mut ap = None;
        for part in parts {
            let code = typed::code(part).replace(':', "");
            let labelled = |labels: &[&str]| {
                labels
                    .iter()
                    .find_map(|label| code.strip_prefix(label).or(code.strip_suffix(label)))
                    .filter(|rest| !rest.is_empty())
            };
            let is_a_figure = |text: &&str| !text.contains(char::is_alphabetic);
            let weapon = &mut figures.weapon;
            if let Some(found) = labelled(&["ap", "pa"]).filter(|ap| with_ap(DamageCode::default(), ap).is_some()) {
                ap = Some(found.to_owned());
            } else if let Some(reach) = labelled(&["reach", "allonge"]).filter(is_a_figure) {
                weapon.reach = Some(typed::number(reach, -99, 99).unwrap_or(0));
            } else if let Some(rating) = labelled(&["rc", "cr"]).filter(is_a_figure) {
                weapon.recoil_comp = recoil_comp(rating).max(0);
            } else if let Some(modes) =
                Modes::parse(labelled(&["modes", "mode"]).unwrap_or(&code)).ok().filter(|modes| !modes.is_empty())
            {
                weapon.modes = modes;
            } else if code == "ranged" {
                weapon.modes = vec![Selector::Ss];
            } else if let Some(clip) = clip(labelled(&["ammo", "munitions"]), &code) {
                weapon.clip = Some(clip);
            } else if let Some(code) =
                damage(&code, magic).filter(|_| weapon.damage.is_none() && !is_a_figure(&code.as_str()))
            {
                weapon.damage = Some(code);
            } else {
                figures.words.push(part);
            }
        }
        if let (Some(code), Some(ap)) = (figures.weapon.damage, ap) {
            figures.weapon.damage = with_ap(code, &ap);
        }
        figures
    }
}

/// With no label, only its feed tells it from another number: `15 (c)`.
fn clip(labelled: Option<&str>, code: &str) -> Option<i32> {
    let has_feed = || typed::with_aside(code).is_some_and(|(_, feed)| feed.chars().all(char::is_alphabetic));
    typed::figure(labelled.or_else(|| has_feed().then_some(code))?, 1, 9999).ok()
}
