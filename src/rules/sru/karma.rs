//! Earning karma, and raising a character with it.

use super::budget::SPECIALTIES;
use super::ratings::Stat;
use super::sheet::Sheet;
use super::skills::Known;
use super::{Play, Verb};
use crate::command::{Moment, Shortcut, Watched, args};
use crate::fight::sheet::field::Field;
use crate::fight::sheet::{Fields, Sheet as _, SkillList, SkillName, check_count};
use crate::fight::{Choice, Done, Id, Offers, say, tell, verb};
use crate::text::{Msg, Word, msg, names, refuse};

const MOST_KARMA: i32 = 9999;
const NEW_SKILL: i32 = 2;
const SPECIALTY: i32 = 4;
const HIGHEST: i32 = 99;

pub fn verbs() -> Vec<Verb> {
    vec![
        verb("award", award).shortcut(Shortcut::ByTag('$')).hinted(Moment::AfterTheFight).into(),
        verb("advance", advance).form(form).shortcut(Shortcut::ByTag('+')).hinted(Moment::AfterTheFight).into(),
    ]
}

args! {
    struct Award {
        who: Id => placed,
        karma: i32 => placed within(1, MOST_KARMA),
    }
}

fn award(play: &mut Play, &Award { who, karma }: &Award) -> Done {
    let total = play[who].sheet.karma + karma;
    play[who].sheet_mut().set(Sheet::KEYS.karma, &total.to_string())?;
    tell!(Award, play, secret[who], "sru-awarded", who = play.name(who), karma = karma, total = total);
    Ok(())
}

args! {
    struct Advance {
        who: Id => placed,
        what: String => placed,
        specialty: Watched<Option<String>>,
    }
}

/// One more of something.
#[derive(Clone, Copy)]
struct Step<'a> {
    name: &'a str,
    is_a_skill: bool,
    rating: i32,
    cost: i32,
}

/// Their own skills first, then attributes, then the skills that they lack.
fn steps(sheet: &Sheet) -> Vec<Step<'_>> {
    let skill = |name| {
        let rating = sheet.skills.rating(name) + 1;
        Step { name, is_a_skill: true, rating, cost: if rating == 1 { NEW_SKILL } else { rating * rating } }
    };
    let attribute = |stat: Stat| {
        let rating = sheet.base(stat) + 1;
        let times = if Stat::ATTRIBUTES.contains(&stat) { 3 } else { 5 };
        Step { name: stat.word(), is_a_skill: false, rating, cost: times * rating }
    };
    let own = sheet.skills.names();
    let mut lacking = Known::known();
    lacking.retain(|name| !own.contains(name));
    let attributes = Stat::ATTRIBUTES.into_iter().chain([Stat::Magic, Stat::Resonance]).map(attribute);
    own.into_iter().map(skill).chain(attributes).chain(lacking.into_iter().map(skill)).collect()
}

fn step<'a>(sheet: &'a Sheet, what: &str) -> Result<Step<'a>, Msg> {
    names::pick("skill", &SkillName::<Known>::parse(what)?, steps(sheet).iter().map(|step| (*step, step.name)))
}

fn advance(play: &mut Play, Advance { who, what, specialty }: &Advance) -> Done {
    let before = play[*who].sheet.clone();
    let who = *who;
    let Step { name, is_a_skill, rating, cost } = step(&before, what)?;
    let mut sheet = Sheet::clone(&before);
    let (gain, kept_as, cost) = match specialty.as_ref() {
        Some(_) if !is_a_skill => refuse!("sru-specialty-of-skill"),
        Some(text) => {
            sheet.specialties.add(name, text)?;
            (msg!("aside", main = Msg::term(name), aside = text), SPECIALTIES, SPECIALTY)
        }
        None if rating > HIGHEST => refuse!("bad-number", text = rating, least = 0, most = HIGHEST),
        None => {
            if is_a_skill {
                check_count(sheet.skills.iter().count())?;
                sheet.skills.set(name, rating);
            } else {
                sheet.set(name, &rating.to_string())?;
            }
            (msg!("rating", name = Msg::term(name), value = rating), name, cost)
        }
    };
    play[who].afford(Sheet::KEYS.karma, sheet.karma, cost)?;
    check_count(sheet.bought.iter().count())?;
    sheet.karma -= cost;
    sheet.bought.set(kept_as, (sheet.bought.rating(kept_as) + 1).min(HIGHEST));
    say!(play, secret[who], "sru-advances", who = play.name(who), gain = gain, cost = cost, left = sheet.karma);
    play.change(who, |play| *play[who].sheet_mut() = sheet);
    Ok(())
}

fn form(play: &Play, advance: &Advance, offers: &mut Offers) {
    let sheet = &play[advance.who].sheet;
    let key = Advance::KEYS;
    let choice = |step: &Step| {
        Choice::new(step.name, msg!("sru-step", name = Msg::term(step.name), rating = step.rating, cost = step.cost))
    };
    offers.limit(key.what, steps(sheet).iter().map(choice));
    offers
        .hide_unless(step(sheet, &advance.what).is_ok_and(|step| step.is_a_skill && step.rating > 1), &[key.specialty]);
    offers.notes.push(msg!("sru-karma-left", karma = sheet.karma, specialty = SPECIALTY));
}
