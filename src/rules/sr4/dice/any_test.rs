//! The `test` verb: any roll that the other verbs do not make.

use super::{SPECIALTY, Test, roll};
use crate::command::args;
use crate::dice::Pool;
use crate::fight::sheet::field::Field;
use crate::fight::sheet::{SkillList, SkillName};
use crate::fight::{Done, Id, Offers, verb};
use crate::rules::sr4::character::{Sheet, Stat, skills};
use crate::rules::sr4::{Combatant, Scene, Verb};
use crate::text::{Msg, Word, names, refuse, typed};

args! {
    struct AnyTest {
        who: Id => placed,
        skill: String => placed,
        threshold: Option<i32> => within(0, 9999),
        modifier as "mod": i32,
        specialty: bool,
    }
}

pub fn row() -> Verb {
    verb("test", test).rolls(&[roll::TEST]).form(form).into()
}

#[derive(Clone, Copy)]
enum Part<'a> {
    Dice(i32),
    Attribute(Stat),
    Skill(&'a str),
}

fn part<'a>(sheet: &'a Sheet, text: &str) -> Result<Part<'a>, Msg> {
    if text.trim().starts_with(|first: char| first.is_ascii_digit()) {
        return typed::number(text, 0, 999).map(Part::Dice);
    }
    let attributes = Stat::ATTRIBUTES.map(|attribute| (Part::Attribute(attribute), attribute.word()));
    let (mut skills, mut common) = (sheet.skills.names(), skills::Known::known());
    common.retain(|skill| !skills.contains(skill));
    skills.extend(common);
    let candidates = attributes.into_iter().chain(skills.into_iter().map(|skill| (Part::Skill(skill), skill)));
    names::pick("skill", &SkillName::<skills::Known>::parse(text)?, candidates)
}

fn usual_attribute(sheet: &Sheet, skill: &str) -> Result<Stat, Msg> {
    match skills::usual_attribute(skill) {
        Some(attribute) => Ok(attribute),
        None if sheet.weapons.iter().any(|weapon| names::same(weapon.skill(), skill)) => Ok(Stat::Agility),
        None => refuse!("sr4-which-attribute", skill = skill),
    }
}

/// Reads `9`, `perception` or `logic+first aid`.
fn pool(roller: &Combatant, text: &str) -> Result<Pool, Msg> {
    let mut parts = text.split('+').map(|text| part(&roller.sheet, text)).collect::<Result<Vec<Part>, Msg>>()?;
    if let [Part::Skill(skill), ..] = parts[..]
        && !parts.iter().any(|part| matches!(part, Part::Attribute(_)))
    {
        parts.insert(0, Part::Attribute(usual_attribute(&roller.sheet, skill)?));
    }
    Ok(parts.into_iter().fold(Pool::default(), |pool, part| match part {
        Part::Dice(dice) => pool.plus("", dice),
        Part::Attribute(attribute) => pool.and(roller.stat(attribute)),
        Part::Skill(skill) => pool.and(roller.skill(skill)),
    }))
}

fn form(scene: &Scene, test: &AnyTest, offers: &mut Offers) {
    offers.skills(AnyTest::KEYS.skill, &scene[test.who]);
}

fn test(scene: &mut Scene, test: &AnyTest) -> Done {
    let roller = &scene[test.who];
    let pool = roller.modified(pool(roller, &test.skill)?).plus("mod", test.modifier).plus_if(
        test.specialty,
        "specialty",
        SPECIALTY,
    );
    Test::new(roll::TEST, test.who, pool).needing(test.threshold).roll(scene)?;
    scene.tell_test(test.who, &test.skill);
    Ok(())
}
