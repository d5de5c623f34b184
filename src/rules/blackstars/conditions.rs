//! Harm to anyone but a player character: named conditions, counted against a threshold.

use super::ratings::{Condition, Stat};
use super::{Combatant, Effect, Play};
use crate::command::{Kind, Watched, args};
use crate::fight::sheet::MOST_ITEMS;
use crate::fight::verbs::edits::Ruling;
use crate::fight::{Choice, Done, EffectName, Id, Offer, Status, caution, working};
use crate::text::{Arg, Msg, Word, find_word, msg, names, typed};

const UNNAMED: &str = "hurt";
const SUGGESTED: [&str; 7] = ["bleeding", "dazed", "limping", "disarmed", "winded", "terrified", "dying"];
const ENDINGS: Kind = Kind::Word(&["auto", "up", "down", "dead"]);

args! {
    /// What the GM is asked once a blow has landed.
    pub struct Naming {
        conditions: Watched<String>,
        status: Watched<Ruling> => kind(ENDINGS),
    }
}

fn wounds(combatant: &Combatant) -> impl Iterator<Item = &Effect> {
    combatant.effects.iter().filter(|effect| effect.is_wound)
}

pub fn labels(combatant: &Combatant) -> impl Iterator<Item = &str> {
    wounds(combatant).map(|wound| wound.name.text())
}

pub fn count(combatant: &Combatant) -> i32 {
    wounds(combatant).count() as i32
}

/// The size of the track follows the sheet, whatever effects do.
pub fn status(combatant: &Combatant) -> Status {
    if count(combatant) >= combatant.sheet.threshold {
        Status::Dead
    } else if wounds(combatant).any(|wound| wound.is(Condition::Dying)) {
        Status::Dying
    } else {
        Status::Up
    }
}

/// How many conditions so much damage gives, once it is past the armor.
pub fn earned(target: &Combatant, points: i32) -> i32 {
    if points > 0 { 1 + (points - target.rating(Stat::Threshold)).max(0) } else { 0 }
}

pub fn past_armor(target: &Combatant, damage: i32) -> i32 {
    (damage - target.rating(Stat::Armor)).max(0)
}

/// Adds `count` conditions, the first of them under `named`, and returns their labels.
pub fn take<'a>(target: &mut Combatant, count: i32, named: &[&'a str]) -> Vec<&'a str> {
    let room = MOST_ITEMS.saturating_sub(target.effects.len()).min(count as usize);
    let labels: Vec<&str> = named.iter().copied().chain(std::iter::repeat(UNNAMED)).take(room).collect();
    for (place, label) in labels.iter().enumerate() {
        let name = if place < named.len() { EffectName::of(label) } else { EffectName::Own(UNNAMED.into()) };
        target.effects.push(Effect { name, is_wound: true, ..Effect::default() });
    }
    target.prognosis.stable &= count == 0;
    labels
}

pub fn inflict(play: &mut Play, who: Id, points: i32, named: &[&str], ending: Option<Status>) {
    play.change(who, |play| {
        let count = earned(&play[who], points);
        let labels = take(&mut play[who], count, named);
        play.tell_harm(who, count, |name| msg!("bs-conditions", who = name, count = count, labels = listed(&labels)));
        if ending.is_some() {
            play[who].prognosis.overruled = ending;
        }
    });
}

/// Takes each one's armor off the damage, has the GM name the conditions once for them all, and gives them.
pub fn damage(play: &mut Play, victims: &[Id], damage: i32, named: &str, ending: Ruling) -> Done {
    let named: Vec<&str> = typed::items(named).map(own_spelling).collect();
    named.iter().try_for_each(|label| names::checked(label).map(drop))?;
    let most = victims.iter().map(|who| earned_by(&play[*who], damage)).fold(0, i32::max);
    for &who in victims {
        let target = &play[who];
        let armor = target.rating(Stat::Armor);
        let threshold = target.rating(Stat::Threshold);
        let points = past_armor(target, damage);
        play.tell_rating(who, Stat::Armor);
        play.tell_rating(who, Stat::Threshold);
        working!(
            play,
            secret[who],
            "bs-damage",
            damage = damage,
            armor = armor,
            points = points,
            threshold = threshold
        );
        if most > 0 {
            let ending = || (victims.len() == 1).then(|| ending_question(&play[who], most));
            play.ask(|| [naming_question(most)].into_iter().chain(ending()).collect())?;
        }
        inflict(play, who, points, &named, ending.status());
    }
    if most > 0 && named.len() > most as usize {
        caution!(play, "bs-extra-names", count = most);
    }
    Ok(())
}

/// As [`earned`], before the armor.
pub fn earned_by(target: &Combatant, damage: i32) -> i32 {
    earned(target, past_armor(target, damage))
}

/// The rules' own conditions are kept under one name, so that they show in either language.
fn own_spelling(label: &str) -> &str {
    let worded = [UNNAMED, Condition::Dying.word()];
    find_word(label, &worded).map_or(label, |place| worded[place])
}

fn naming_question(new: i32) -> Offer {
    let naming = Offer::new(Naming::KEYS.conditions, msg!("bs-ask-conditions", count = new), Kind::Text);
    Offer { choices: SUGGESTED.map(|label| Choice::new(label, Msg::label(label))).into(), ..naming }
}

fn ending_question(target: &Combatant, new: i32) -> Offer {
    let by_the_rules = if count(target) + new >= target.sheet.threshold { Status::Dead } else { Status::Up };
    let others = [Status::Down, Status::Up, Status::Dead].into_iter().filter(|status| *status != by_the_rules);
    let endings = [Choice::new(Ruling::Auto.word(), by_the_rules.term())].into_iter().chain(others.map(Choice::word));
    let ending = Offer::new(Naming::KEYS.status, msg!("bs-ask-status", who = target.person()), ENDINGS);
    ending.among(endings).preset(Ruling::Auto.word())
}

/// Removes the latest conditions.
pub fn heal(play: &mut Play, who: Id, wanted: i32) {
    let healed = wanted.min(count(&play[who]));
    play.tell_healing(who, healed, |name| msg!("bs-heals", who = name, count = healed));
    for _ in 0..healed {
        if let Some(latest) = play[who].effects.iter().rposition(|effect| effect.is_wound) {
            play.end_effect(who, latest);
        }
    }
}

pub fn describe(combatant: &Combatant) -> Msg {
    listed(&labels(combatant).collect::<Vec<_>>())
}

/// "bleeding, hurt x3".
fn listed(labels: &[&str]) -> Msg {
    let counted = |alike: &[&str]| match alike.len() {
        1 => Msg::label(alike[0]),
        count => Msg::row([Msg::label(alike[0]), Msg::text(format!("x{count}"))]),
    };
    Msg::text(Arg::list(labels.chunk_by(|one, next| one == next).map(counted)))
}
