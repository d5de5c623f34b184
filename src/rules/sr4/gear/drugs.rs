//! Taking a drug, or putting on a patch.

use super::toxins;
use crate::command::{Proposable, Shortcut, Watched, Whom, args};
use crate::dice::{Expression, Pool};
use crate::fight::sheet::{Listed, names_of};
use crate::fight::verbs::care::{self, Patient};
use crate::fight::{
    Aftermath, Changes, Choice, Done, Ends, HOUR, Id, Lasting, MINUTE, Odds, Offers, Request, deed, verb,
};
use crate::rules::sr4::character::{Drug, Gear, Harm, Stat, Times};
use crate::rules::sr4::dice::{actions, roll};
use crate::rules::sr4::wounds::bleeding;
use crate::rules::sr4::{Effect, Play, Verb};
use crate::text::{Msg, find_word, msg, names, refuse};

args! {
    struct Apply {
        who: Id => placed,
        item: String => placed,
        on: Watched<Option<Id>>,
        rating: Watched<Option<i32>> => within(1, 99),
    }
}

pub fn row() -> Verb {
    let rolls = &[roll::DURATION, roll::AID, roll::TOXIN];
    let on_a_friend = Proposable { target: Apply::KEYS.on, ..Proposable::on(Whom::Friends, &[Apply::KEYS.item]) };
    verb("apply", apply)
        .rolls(rolls)
        .form(form)
        .odds_of_each(odds)
        .proposed_as(on_a_friend)
        .shortcut(Shortcut::ByTag('p'))
        .into()
}

/// Their own gear, then whatever else the tables have.
fn at_hand(play: &Play, who: Id) -> Vec<Gear> {
    let own = &play[who].sheet.gear;
    let tables = &*play.tables();
    let is_own = |name: &str| own.iter().any(|gear| find_word(&gear.name, &[name]).is_some());
    let others = names_of(&tables.drugs).into_iter().chain(names_of(&tables.toxins)).filter(|name| !is_own(name));
    own.iter().cloned().chain(others.map(|name| Gear::unlisted(name, tables))).collect()
}

fn item(play: &Play, apply: &Apply) -> Result<Gear, Msg> {
    let at_hand = at_hand(play, apply.who);
    names::pick("gear", &apply.item, at_hand.iter().map(|gear| (gear, gear.name.as_str()))).cloned()
}

fn needs_rating(gear: &Gear) -> bool {
    let drug = gear.drug.as_ref().and_then(Listed::row);
    let toxin = gear.toxin.as_ref().and_then(Listed::row);
    drug.is_some_and(|drug| drug.times == Times::Rating || drug.per_rating != Changes::default())
        || toxin.is_some_and(|toxin| toxin.power.is_none())
}

/// What is applied, and at what rating.
fn rated_item(play: &Play, apply: &Apply) -> Result<(Gear, Option<i32>), Msg> {
    let gear = item(play, apply)?;
    let rating = if needs_rating(&gear) { apply.rating.or(gear.rating) } else { gear.rating };
    if gear.grenade.is_some() || find_word(&gear.name, &["medkit"]).is_some() {
        refuse!("sr4-not-applied", item = Msg::term(&gear.name));
    }
    if rating.is_none() && needs_rating(&gear) {
        refuse!("sr4-needs-rating", item = Msg::term(&gear.name));
    }
    Ok((gear, rating))
}

/// Only a toxin has any.
fn odds(play: &Play, apply: &Apply) -> Result<Vec<Odds>, Msg> {
    let (gear, rating) = rated_item(play, apply)?;
    let toxin = gear.toxin.as_ref().and_then(Listed::row);
    toxin.into_iter().map(|toxin| toxins::odds(play, apply.on.unwrap_or(apply.who), toxin, rating, 0)).collect()
}

fn apply(play: &mut Play, apply: &Apply) -> Done {
    let (gear, rating) = rated_item(play, apply)?;
    let who = apply.who;
    let target = apply.on.unwrap_or(apply.who);
    play[who].spend(&gear)?;
    actions::spend(play, who, actions::SIMPLE);
    let item = play[who].describe_gear(&Gear { rating, ..gear.clone() });
    let target_name = play.name(target);
    deed!(Outcome, play, who => [target], secret[who], "sr4-applies", who = play.name(who), item = item, target = target_name, own = who == target);
    if let Some(toxin) = gear.toxin.as_ref().and_then(Listed::row) {
        toxins::expose(play, target, toxin, rating, 0)?;
    }
    match gear.drug.as_ref().and_then(Listed::row) {
        Some(drug) if drug.stabilizes => care::stabilize(play, &Patient { who: target, by: Some(who) }, |play, _| {
            bleeding::try_to_stabilize(play, target, target, play[target].stat(Stat::Body))
        }),
        Some(drug) => dose(play, target, drug, rating.unwrap_or(1)),
        None => Ok(()),
    }
}

fn dose(play: &mut Play, who: Id, drug: &Drug, rating: i32) -> Done {
    let times = match drug.times {
        Times::One => 1,
        Times::Rating => rating,
        Times::Die => {
            let die = Request::total(roll::DURATION, who, Expression::new(1, 6), Pool::default());
            play.roll_sum(die)?.result.clamp(1, 99)
        }
    };
    let hours = drug.hours_less_body.map_or(0, |hours| (hours - play[who].rating(Stat::Body)).max(1));
    let ends = match drug.minutes * times * MINUTE + hours * HOUR {
        0 => Ends::Never,
        seconds => Ends::Seconds(seconds),
    };
    let mut crash = Aftermath { damage: drug.crash_damage.map(Harm::Bodily).map(Lasting::of), effects: Vec::new() };
    if drug.crash.is_some() || drug.crash_changes != Changes::default() {
        let named = Effect::labelled(drug.crash.as_ref().unwrap_or(&drug.name))?;
        crash.effects.push(Effect { ends, ..named }.changing(&drug.crash_changes, 1));
    }
    let high = Effect { ends, then: Some(Box::new(crash)), ..Effect::labelled(&drug.name)? };
    play.put(who, high.changing(&drug.changes, 1).changing(&drug.per_rating, rating))
}

fn form(play: &Play, apply: &Apply, offers: &mut Offers) {
    let user = &play[apply.who];
    let key = Apply::KEYS;
    let is_applied =
        |gear: &Gear| gear.drug.is_some() || gear.toxin.is_some() || gear.count.is_some() && gear.grenade.is_none();
    let usable = at_hand(play, apply.who).into_iter().filter(is_applied);
    offers.limit(key.item, usable.map(|gear| Choice::new(&gear.name, user.describe_gear(&gear))));
    offers.label(key.on, msg!("sr4-on-or-self"));
    match item(play, apply) {
        Ok(gear @ Gear { rating: Some(rating), .. }) if needs_rating(&gear) => offers.preset(key.rating, rating),
        Ok(gear) if needs_rating(&gear) => offers.edit(key.rating, |offer| offer.required = true),
        _ => offers.hide(&[key.rating]),
    }
}
