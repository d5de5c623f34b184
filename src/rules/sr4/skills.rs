//! The `test` command: any roll that the other commands do not make.

use super::hits::Test;
use super::sheet::Attribute::{self, Agility, Body, Charisma, Intuition, Logic, Magic, Reaction, Strength, Willpower};
use super::sheet::Sheet;
use super::{Scene, Sr4};
use crate::command::{Command, Kind, Spec};
use crate::dice::Pool;
use crate::fight::field::Field;
use crate::fight::{Done, Row, SkillName};
use crate::text::{Msg, Word, names, refuse, typed};

/// Common skills, under the attribute that they usually go with.
const USUAL: [(Attribute, &[&str]); 9] = [
    (
        Agility,
        &[
            "archery",
            "automatics",
            "blades",
            "clubs",
            "escape artist",
            "forgery",
            "gunnery",
            "gymnastics",
            "heavy weapons",
            "infiltration",
            "locksmith",
            "longarms",
            "palming",
            "pistols",
            "throwing",
            "unarmed",
        ],
    ),
    (Body, &["diving", "parachuting"]),
    (Reaction, &["dodge", "pilot aircraft", "pilot ground craft", "pilot watercraft"]),
    (Strength, &["climbing", "running", "swimming"]),
    (Charisma, &["con", "etiquette", "instruction", "intimidation", "leadership", "negotiation"]),
    (Intuition, &["assensing", "disguise", "navigation", "perception", "shadowing", "tracking"]),
    (
        Logic,
        &[
            "armorer",
            "computer",
            "cybercombat",
            "data search",
            "demolitions",
            "electronic warfare",
            "first aid",
            "hacking",
            "hardware",
            "medicine",
            "software",
        ],
    ),
    (Willpower, &["astral combat", "survival"]),
    (Magic, &["banishing", "binding", "counterspelling", "spellcasting", "summoning"]),
];

pub fn rows() -> Vec<Row<Sr4>> {
    let spec =
        Spec::on("test").arg("skill", Kind::Text).option("threshold", Kind::POINTS).option("mod", Kind::MODIFIER);
    vec![(spec.rolls(&["test"]), test)]
}

#[derive(Clone, Copy)]
enum Part<'a> {
    Dice(i32),
    Attribute(Attribute),
    Skill(&'a str),
}

fn part<'a>(sheet: &'a Sheet, text: &str) -> Result<Part<'a>, Msg> {
    if text.trim().starts_with(|first: char| first.is_ascii_digit()) {
        return typed::number(text, 0, 999).map(Part::Dice);
    }
    let attributes = Attribute::ALL.iter().map(|attribute| (Part::Attribute(*attribute), attribute.word()));
    let own = sheet.skills.iter().map(|(skill, _)| skill);
    let is_new = |skill: &&str| !own.clone().any(|known| names::same(known, skill));
    let common = USUAL.iter().flat_map(|(_, skills)| skills.iter().copied()).filter(is_new);
    let skills = own.clone().chain(common).map(|skill| (Part::Skill(skill), skill));
    names::pick("skill", &SkillName::parse(text)?, attributes.chain(skills))
}

fn usual_attribute(sheet: &Sheet, skill: &str) -> Option<Attribute> {
    let common = USUAL.iter().find(|(_, skills)| skills.iter().any(|known| names::same(known, skill)));
    let wielded = sheet.weapons.iter().any(|weapon| names::same(weapon.skill(), skill));
    common.map(|(attribute, _)| *attribute).or(wielded.then_some(Agility))
}

/// Reads `9`, `perception` or `logic+first aid`.
fn pool(sheet: &Sheet, text: &str) -> Result<Pool, Msg> {
    let mut parts = text.split('+').map(|text| part(sheet, text)).collect::<Result<Vec<Part>, Msg>>()?;
    if let Some(Part::Skill(skill)) =
        parts.first().filter(|_| !parts.iter().any(|part| matches!(part, Part::Attribute(_))))
    {
        let Some(attribute) = usual_attribute(sheet, skill) else { refuse!("sr4-which-attribute", skill = *skill) };
        parts.insert(0, Part::Attribute(attribute));
    }
    Ok(parts.into_iter().fold(Pool::default(), |pool, part| match part {
        Part::Dice(dice) => pool.plus("", dice),
        Part::Attribute(attribute) => pool.plus(attribute.word(), sheet.attribute(attribute)),
        Part::Skill(skill) => sheet.with_skill(pool, skill),
    }))
}

fn test(scene: &mut Scene, command: &Command) -> Done {
    let who = scene.who(command)?;
    let pool =
        scene[who].modified(pool(&scene[who].sheet, command.text("skill"))?).plus("mod", command.number_or_0("mod"));
    Test::new("test", who, pool).needing(command.number("threshold")).roll(scene)?;
    scene.tell_test(who, command.text("skill"));
    Ok(())
}
