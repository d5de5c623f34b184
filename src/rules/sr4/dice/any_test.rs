//! The `test` verb: any roll that the other verbs do not make, alone or against someone.

use super::{SPECIALTY, Test, roll};
use crate::command::{Watched, args};
use crate::dice::Pool;
use crate::fight::sheet::field::Field;
use crate::fight::sheet::{Skill, SkillList, SkillName};
use crate::fight::{Choice, Done, Id, Offers, say, verb};
use crate::rules::sr4::character::Stat::{Body, Charisma, Intuition, Logic, Strength, Willpower};
use crate::rules::sr4::character::skills::{INFILTRATION, PERCEPTION, STEALTH};
use crate::rules::sr4::character::{Progress, Sheet, Stat, programs, skills};
use crate::rules::sr4::{Combatant, Fight, Play, Verb};
use crate::text::{Msg, Word, msg, names, refuse, typed, words};

words!(
    /// The tests that have a name.
    Named { Composure = "composure", Judge = "judge intentions", Memory = "memory", Lift = "lift", Drain = "drain", Driving = "driving" }
);

args! {
    struct AnyTest {
        who: Id => placed,
        skill: String => placed,
        threshold: Watched<Option<i32>> => within(0, 9999),
        modifier as "mod": Watched<i32>,
        specialty: Watched<bool>,
        program: Watched<Option<String>>,
        extended: Watched<bool>,
        against: Watched<Option<Id>>,
        with: Watched<Option<String>>,
    }
}

pub fn row() -> Verb {
    verb("test", test).rolls(&[roll::TEST, roll::OPPOSED]).form(form).proposed(&[AnyTest::KEYS.skill]).into()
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
    let mut skills = sheet.skills.names();
    let mut common = skills::Known::known();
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

fn program<'a>(sheet: &'a Sheet, text: &str) -> Option<&'a Skill> {
    let name = SkillName::<programs::Known>::parse(text).ok()?;
    sheet.programs.iter().find(|own| names::same(&own.name, &name))
}

/// In the Matrix a program stands where an attribute would.
fn matrix_pool(roller: &Combatant, skill: &str, program_name: &str) -> Result<Pool, Msg> {
    let Some(program) = program(&roller.sheet, program_name) else {
        refuse!("sr4-no-program", who = roller.person(), tag = roller.id.to_string(), program = Msg::term(program_name))
    };
    let Part::Skill(skill) = part(&roller.sheet, skill)? else { refuse!("sr4-program-needs-skill") };
    let own = roller.skill(skill).and(Pool::named(&program.name, program.rating)).and(roller.hot_sim());
    Ok(roller.modified(own).and(roller.distraction()))
}

fn driving_pool(fight: &Fight, roller: &Combatant) -> Result<Pool, Msg> {
    let vehicle = fight.at_the_controls(roller);
    if vehicle.sheet.has_pilot() || vehicle.sheet.is_vehicle() {
        fight.check_driven(vehicle)?;
        return Ok(vehicle.modified(fight.driving_pool(vehicle)));
    }
    Ok(roller.modified(roller.skill_pool(Stat::Reaction, skills::GROUND_CRAFT)).and(roller.distraction()))
}

/// Reads `9`, `perception`, `logic+first aid`, `composure` or `exploit`.
fn pool(fight: &Fight, roller: &Combatant, text: &str) -> Result<Pool, Msg> {
    if let Some(program) = program(&roller.sheet, text) {
        return matrix_pool(roller, programs::usual_skill(&program.name), text);
    }
    let mut parts = match Named::parse(text) {
        Ok(Named::Driving) => return driving_pool(fight, roller),
        Ok(Named::Drain) => return Ok(roller.drain_pool().and(roller.dice_on(roll::DRAIN))),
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

fn test(play: &mut Play, test: &AnyTest) -> Done {
    let who = test.who;
    let roller = &play[test.who];
    let runs_programs = roller.sheet.programs.iter().next().is_some();
    let own = match runs_programs.then(|| test.program.as_deref()).flatten() {
        Some(program) => matrix_pool(roller, &test.skill, program)?,
        None => pool(play, roller, &test.skill)?,
    };
    let own = own.plus("mod", *test.modifier).plus_if(*test.specialty, "specialty", SPECIALTY);
    let usual = usual_opposition(roller, &test.skill);
    let progress = test.threshold.filter(|_| *test.extended).map(|needed| progress(roller, test, needed));
    let needed = progress.as_ref().map_or(*test.threshold, |(_, so_far)| Some(so_far.needed - so_far.hits));
    let hits = Test::new(roll::TEST, who, own).needing(needed).hits(play)?;
    play.tell_test(who, &test.skill);
    if let Some((task, so_far)) = progress {
        go_on(play, who, task, Progress { hits: so_far.hits + hits, ..so_far });
    }
    if let Some(other) = *test.against {
        let with = test.with.as_deref().unwrap_or(usual);
        let pool = pool(play, &play[other], with)?;
        let net = hits - Test::new(roll::OPPOSED, other, pool).hits(play)?;
        play.tell_test(other, with);
        let (winner, loser) = if net > 0 { (who, other) } else { (other, who) };
        say!(play, secret[loser, winner], "sr4-opposed", who = play.name(winner), net = net.abs());
    }
    Ok(())
}

/// What an extended test is called, and how far it has come. Another threshold is another task.
fn progress(roller: &Combatant, test: &AnyTest, needed: i32) -> (String, Progress) {
    let task = match part(&roller.sheet, &test.skill) {
        Ok(Part::Skill(skill)) if program(&roller.sheet, &test.skill).is_none() => skill.into(),
        _ => test.skill.to_lowercase(),
    };
    let so_far = roller.state.extended.get(&task).filter(|so_far| so_far.needed == needed);
    (task, so_far.copied().unwrap_or(Progress { hits: 0, needed }))
}

fn go_on(play: &mut Play, who: Id, task: String, progress: Progress) {
    let Progress { hits, needed } = progress;
    say!(play, secret[who], "sr4-extended", who = play.name(who), hits = hits, needed = needed, done = hits >= needed);
    if hits >= needed {
        play[who].state.extended.remove(&task);
    } else {
        play[who].state.extended.insert(task, progress);
    }
}

fn form(play: &Play, test: &AnyTest, offers: &mut Offers) {
    let key = AnyTest::KEYS;
    let choices = |who: Id| {
        let sheet = &play[who].sheet;
        Choice::terms([&sheet.skills.names()[..], &[PERCEPTION], Named::WORDS, &sheet.programs.names()].concat())
    };
    offers.suggest(key.skill, choices(test.who));
    let programs = &play[test.who].sheet.programs;
    offers.limit(key.program, Choice::terms(programs.names()));
    offers.hide_unless(programs.iter().next().is_some(), &[key.program]);
    offers.hide_unless(test.threshold.is_some(), &[key.extended]);
    offers.hide_unless(test.against.is_some(), &[key.with]);
    if let Some(other) = *test.against {
        offers.label(key.with, msg!("sr4-opposed-with"));
        offers.suggest(key.with, choices(other));
        let usual = usual_opposition(&play[test.who], &test.skill);
        offers.preset(key.with, usual);
        offers.word(key.with, Choice::term(usual));
    }
}
