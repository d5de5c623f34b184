//! A weapon's figures as the books list them: `Pistol, DV 5P, AP -1, SA, RC 1, 15 (c)`.

use crate::fight::sheet::field::Field;
use crate::rules::sr4::character::{DamageCode, Modes, Selector, Weapon};
use crate::text::{names, typed};

pub const HEAVY: &str = "heavy weapons";
/// What stands for the modes of a weapon that has none.
pub const MELEE: &str = "melee";
/// The most words of one figure, and of figures that only spaces part.
const LONGEST_FIGURE: usize = 5;
const LONGEST_RUN: usize = 24;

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
        let mut so_far = SoFar::default();
        let words = parts.filter(|part| !so_far.take(part, magic) && !so_far.take_run(part, magic)).collect();
        let SoFar { mut weapon, ap } = so_far;
        if let (Some(code), Some(ap)) = (weapon.damage, ap) {
            weapon.damage = with_ap(code, &ap);
        }
        Self { weapon, words }
    }
}

#[derive(Clone, Default)]
struct SoFar {
    weapon: Weapon,
    ap: Option<String>,
}

impl SoFar {
    /// False if it is no figure.
    fn take(&mut self, part: &str, magic: i32) -> bool {
        let code = typed::code(part).replace(':', "").replace('é', "e");
        let labelled = |labels: &[&str]| {
            labels
                .iter()
                .find_map(|label| code.strip_prefix(label).or(code.strip_suffix(label)))
                .filter(|rest| !rest.is_empty())
        };
        // `RC 2 24` is not `RC 224`.
        let words = || part.split_whitespace();
        let is_digit = |letter: char| letter.is_ascii_digit();
        if words().zip(words().skip(1)).any(|(word, next)| word.ends_with(is_digit) && next.starts_with(is_digit)) {
            return false;
        }
        let is_a_figure = |text: &&str| !text.contains(char::is_alphabetic);
        let is_ap = |ap: &&str| with_ap(DamageCode::default(), ap).is_some();
        let weapon = &mut self.weapon;
        let follows_damage = weapon.damage.is_some_and(|code| code.ap == 0) && self.ap.is_none() && weapon.is_melee();
        let bare_ap = Some(code.as_str()).filter(|code| follows_damage && code.starts_with('-'));
        let damage_code = labelled(&["damage", "dmg", "dommages", "degats"]).unwrap_or(&code);
        if let Some(found) = labelled(&["ap", "pa"]).or(bare_ap).filter(is_ap) {
            self.ap = Some(found.to_owned());
        } else if let Some(reach) = labelled(&["reach", "allonge"]).filter(is_a_figure) {
            weapon.reach = Some(typed::number(reach, -99, 99).unwrap_or(0));
        } else if let Some(rating) = labelled(&["rc", "cr", "compensateurderecul"]).filter(is_a_figure) {
            weapon.recoil_comp = recoil_comp(rating).max(0);
        } else if let Some(dice) =
            labelled(&["dicepool", "pool", "dice", "reservededes", "reserve"]).filter(is_a_figure)
        {
            // The second is with the specialization.
            weapon.pool = numbers(dice).last().map(|dice| dice.min(200));
        } else if let Some(modes) = ["", "mode", "modes"]
            .iter()
            .find_map(|label| Modes::parse(code.strip_prefix(label)?).ok())
            .filter(|modes| !modes.is_empty())
        {
            weapon.modes = modes;
        } else if code == "ranged" {
            weapon.modes = vec![Selector::Ss];
        } else if let Some(clip) = clip(labelled(&["ammo", "munitions", "clip"]), &code) {
            weapon.clip = Some(clip);
        } else if let Some(code) =
            damage(damage_code, magic).filter(|_| weapon.damage.is_none() && !is_a_figure(&code.as_str()))
        {
            weapon.damage = Some(code);
        } else {
            return false;
        }
        true
    }

    /// Figures that only spaces part, as in `DV 5P AP -1 SA`: all of them, or none.
    fn take_run(&mut self, part: &str, magic: i32) -> bool {
        let words: Vec<&str> = part.split_whitespace().take(LONGEST_RUN + 1).collect();
        if !(2..=LONGEST_RUN).contains(&words.len()) {
            return false;
        }
        let mut tried = self.clone();
        let mut rest = &words[..];
        while !rest.is_empty() {
            // An aside stays with its figure.
            let is_a_break = |length: &usize| rest.get(*length).is_none_or(|next| !next.starts_with(['(', '/']));
            let mut lengths = (1..=LONGEST_FIGURE.min(rest.len())).filter(is_a_break);
            let Some(length) = lengths.find(|length| tried.take(&rest[..*length].join(" "), magic)) else {
                return false;
            };
            rest = &rest[length..];
        }
        *self = tried;
        true
    }
}

/// With no label, only its feed tells it from another number: `15 (c)` or `15c`.
fn clip(labelled: Option<&str>, code: &str) -> Option<i32> {
    let has_feed = || typed::with_aside(code).is_some_and(|(_, feed)| feed.chars().all(char::is_alphabetic));
    typed::figure(labelled.or_else(|| has_feed().then_some(code)).or(code.strip_suffix('c'))?, 1, 9999).ok()
}
