//! The `test` verb: any roll that the other verbs do not make, alone or against someone.

use super::{SPECIALTY, Test, roll};
use crate::command::args;
use crate::dice::Pool;
use crate::fight::sheet::field::Field;
use crate::fight::sheet::{SkillList, SkillName};
use crate::fight::{Choice, Done, Id, Offers, say, verb};
use crate::rules::sr4::character::Stat::{Body, Charisma, Intuition, Logic, Strength, Willpower};
use crate::rules::sr4::character::skills::{INFILTRATION, PERCEPTION, STEALTH};
use crate::rules::sr4::character::{Sheet, Stat, skills};
use crate::rules::sr4::{Combatant, Scene, Verb};
use crate::text::{Msg, Word, msg, names, refuse, typed, words};

words!(
    /// The tests of two attributes that have a name.
    Named { Composure = "composure", Judge = "judge intentions", Memory = "memory", Lift = "lift", Drain = "drain" }
);

args! {
    struct AnyTest {
        who: Id => placed,
        skill: String => placed,
        threshold: Option<i32> => within(0, 9999),
        modifier as "mod": i32,
        specialty: bool,
        against: Option<Id>,
        with: Option<String>,
    }
}

pub fn row() -> Verb {
    verb("test", test).rolls(&[roll::TEST, roll::OPPOSED]).form(form).into()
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
    let of_devices = Stat::OF_DEVICES.into_iter().filter(|_| sheet.has_icon() || sheet.has_pilot());
    let attributes = Stat::ATTRIBUTES.into_iter().chain(of_devices).map(|stat| (Part::Attribute(stat), stat.word()));
    let (mut skills, mut common) = (sheet.skills.names(), skills::Known::known());
    common.retain(|skill| !skills.contains(skill) && (sheet.has_pilot() || !skills::AUTOSOFTS.contains(skill)));
    skills.extend(common);
    let candidates = attributes.chain(skills.into_iter().map(|skill| (Part::Skill(skill), skill)));
    names::pick("skill", &SkillName::<skills::Known>::parse(text)?, candidates)
}

fn parts<'a>(sheet: &'a Sheet, text: &str) -> Result<Vec<Part<'a>>, Msg> {
    text.split('+').map(|text| part(sheet, text)).collect()
}

fn usual_attribute(sheet: &Sheet, skill: &str) -> Result<Stat, Msg> {
    match skills::usual_attribute(skill) {
        Some(attribute) => Ok(attribute),
        None if sheet.weapons.iter().any(|weapon| names::same(weapon.skill(), skill)) => Ok(Stat::Agility),
        None => refuse!("sr4-which-attribute", skill = skill),
    }
}

/// Reads `9`, `perception`, `logic+first aid` or `composure`.
fn pool(roller: &Combatant, text: &str) -> Result<Pool, Msg> {
    let mut parts = match Named::parse(text) {
        Ok(Named::Drain) => return Ok(roller.drain_pool().and(roller.dice_for(roll::DRAIN.0))),
        Ok(Named::Composure) => [Willpower, Charisma].map(Part::Attribute).into(),
        Ok(Named::Judge) => [Intuition, Charisma].map(Part::Attribute).into(),
        Ok(Named::Memory) => [Logic, Willpower].map(Part::Attribute).into(),
        Ok(Named::Lift) => [Strength, Body].map(Part::Attribute).into(),
        Err(_) => parts(&roller.sheet, text)?,
    };
    if let [Part::Skill(skill), ..] = parts[..]
        && !parts.iter().any(|part| matches!(part, Part::Attribute(_)))
    {
        parts.insert(0, Part::Attribute(usual_attribute(&roller.sheet, skill)?));
    }
    let has_magic = parts.iter().any(|part| match part {
        Part::Dice(_) => false,
        Part::Attribute(attribute) => *attribute == Stat::Magic,
        Part::Skill(skill) => skills::is_magical(skill),
    });
    let pool = roller.modified(parts.into_iter().fold(Pool::default(), |pool, part| match part {
        Part::Dice(dice) => pool.plus("", dice),
        Part::Attribute(attribute) => pool.and(roller.stat(attribute)),
        Part::Skill(skill) => pool.and(roller.skill(skill)),
    }));
    Ok(if has_magic { pool } else { pool.and(roller.distraction()) })
}

/// What the other side rolls, unless the GM says.
fn usual_opposition<'a>(roller: &Combatant, text: &'a str) -> &'a str {
    let parts = parts(&roller.sheet, text).unwrap_or_default();
    let uses = |skills: &[&str]| parts.iter().any(|part| matches!(part, Part::Skill(skill) if skills.contains(skill)));
    if uses(STEALTH) {
        PERCEPTION
    } else if uses(&[PERCEPTION]) {
        INFILTRATION
    } else {
        text
    }
}

fn test(scene: &mut Scene, test: &AnyTest) -> Done {
    let (who, roller) = (test.who, &scene[test.who]);
    let own = pool(roller, &test.skill)?.plus("mod", test.modifier).plus_if(test.specialty, "specialty", SPECIALTY);
    let with = test.with.as_deref().unwrap_or_else(|| usual_opposition(roller, &test.skill));
    let opposed = match test.against {
        Some(other) => Some((other, pool(&scene[other], with)?)),
        None if test.with.is_some() => refuse!("sr4-with-whom"),
        None => None,
    };
    let hits = Test::new(roll::TEST, who, own).needing(test.threshold).hits(scene)?;
    scene.tell_test(who, &test.skill);
    if let Some((other, pool)) = opposed {
        let net = hits - Test::new(roll::OPPOSED, other, pool).hits(scene)?;
        scene.tell_test(other, with);
        let winner = scene.name(if net > 0 { who } else { other });
        say!(scene, secret[who, other], "sr4-opposed", who = winner, net = net.abs());
    }
    Ok(())
}

fn form(scene: &Scene, test: &AnyTest, offers: &mut Offers) {
    let key = AnyTest::KEYS;
    let choices = |who: Id| {
        Choice::terms(
            scene[who].sheet.skills.names().into_iter().chain([PERCEPTION]).chain(Named::WORDS.iter().copied()),
        )
    };
    offers.suggest(key.skill, choices(test.who));
    offers.hide_unless(test.against.is_some(), &[key.with]);
    if let Some(other) = test.against {
        offers.label(key.with, msg!("sr4-opposed-with"));
        offers.suggest(key.with, choices(other));
        let usual = usual_opposition(&scene[test.who], &test.skill);
        offers.preset(key.with, usual);
        offers.word(key.with, Choice::term(usual));
    }
}
