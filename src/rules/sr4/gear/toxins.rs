//! Toxins and gases: resisted at once, and striking later.

use crate::command::{Watched, args};
use crate::fight::sheet::names_of;
use crate::fight::{
    Aftermath, Choice, Detail, Done, Ends, Id, Landing, Lasting, MINUTE, Odds, Offers, Status, say, verb, working,
};
use crate::rules::sr4::character::Condition::{Disoriented, Nauseous, Stunned};
use crate::rules::sr4::character::{DISORIENTED, Damage, Harm, Hold, Stat, Toxin, ToxinDamage};
use crate::rules::sr4::dice::{Test, roll};
use crate::rules::sr4::wounds::fates::Wounds;
use crate::rules::sr4::wounds::monitors;
use crate::rules::sr4::{Combatant, Effect, Play, Sr4, Verb};
use crate::text::{Msg, names, refuse};

const TURNS_RETCHING: i32 = 3;

args! {
    struct Expose {
        targets as "target": Vec<Id> => placed,
        name: String => placed listed,
        power: Watched<Option<i32>> => within(0, 99),
        protection: Watched<i32> => within(0, 99),
    }
}

pub fn row() -> Verb {
    verb("toxin", toxin).rolls(&[roll::TOXIN]).form(form).odds_of_each(toxin_odds).into()
}

pub fn named(play: &Play, name: &str) -> Result<Toxin, Msg> {
    names::pick("toxin", name, play.tables().toxins.iter().map(|toxin| (toxin, toxin.name.as_str()))).cloned()
}

/// A gas has no dose to take its power from.
pub fn airborne(toxin: &Toxin) -> Result<&Toxin, Msg> {
    power_of(toxin, None).and(Ok(toxin))
}

fn toxin(play: &mut Play, dose: &Expose) -> Done {
    let toxin = &named(play, &dose.name)?;
    play.each(&dose.targets, |play, target| expose(play, target, toxin, *dose.power, *dose.protection))
}

fn toxin_odds(play: &Play, dose: &Expose) -> Result<Vec<Odds>, Msg> {
    let toxin = named(play, &dose.name)?;
    dose.targets.iter().map(|target| odds(play, *target, &toxin, *dose.power, *dose.protection)).collect()
}

pub fn on_weapon(wielder: &Combatant, slot: usize) -> Option<&Toxin> {
    wielder.weapons().nth(slot)?.1.toxin.as_ref()?.row()
}

/// After a hit, if the weapon in that slot carries one.
pub fn from_weapon(play: &mut Play, who: Id, slot: usize, target: Id) -> Done {
    on_weapon(&play[who], slot).cloned().map_or(Ok(()), |toxin| expose(play, target, &toxin, None, 0))
}

/// As [`from_weapon`]. None if it carries none.
pub fn wounds_from_weapon(play: &Play, who: Id, slot: usize, target: Id) -> Result<Option<Wounds>, Msg> {
    on_weapon(&play[who], slot).map(|toxin| wounds(play, target, toxin, None, 0)).transpose()
}

fn power_of(toxin: &Toxin, power: Option<i32>) -> Result<i32, Msg> {
    let Some(power) = power.or(toxin.power) else { refuse!("sr4-needs-power", item = Msg::term(&toxin.name)) };
    Ok(power)
}

fn resistance(victim: &Combatant, protection: i32) -> Test {
    Test::new(roll::TOXIN, victim.id, victim.stat(Stat::Body).plus("protection", protection))
}

fn damage(toxin: &Toxin, power: i32) -> Option<Damage> {
    match toxin.damage {
        ToxinDamage::Stun => Some(Damage::stun(power)),
        ToxinDamage::Physical => Some(Damage::physical(power)),
        ToxinDamage::Nothing => None,
    }
}

/// As [`expose`]: what it will do when it strikes, in each way that it takes effect.
pub fn wounds(play: &Play, who: Id, toxin: &Toxin, power: Option<i32>, protection: i32) -> Result<Wounds, Msg> {
    let power = power_of(toxin, power)?;
    if !play[who].sheet.traits().has_metabolism || play[who].status() == Status::Dead {
        return Ok(Wounds::new());
    }
    let hits = resistance(&play[who], protection).chances(play)?;
    let wound = |(hits, chance)| (damage(toxin, power - hits).unwrap_or(Damage::physical(0)), chance);
    Ok(hits.iter().filter(|(hits, _)| *hits < power).map(wound).collect())
}

pub fn odds(play: &Play, who: Id, toxin: &Toxin, power: Option<i32>, protection: i32) -> Result<Odds, Msg> {
    let mut odds = Odds { landing: Landing::TakesEffect, ..Odds::default() };
    for (damage, chance) in wounds(play, who, toxin, power, protection)? {
        odds.land(&play[who], chance, |victim| monitors::take(victim, damage));
    }
    odds.miss(&play[who], (1.0 - odds.hit).max(0.0));
    Ok(odds)
}

/// `power` takes the place of the toxin's own.
pub fn expose(play: &mut Play, who: Id, toxin: &Toxin, power: Option<i32>, protection: i32) -> Done {
    let title = Msg::term(&toxin.name);
    let power = power_of(toxin, power)?;
    if !play[who].sheet.traits().has_metabolism {
        say!(play, gm[who], "sr4-ignores-toxin", who = play.name(who), toxin = title);
        return Ok(());
    }
    let hits = resistance(&play[who], protection).hits(play)?;
    let left = (power - hits).max(0);
    working!(
        play,
        gm[who],
        "sr4-resists-toxin",
        who = play.name(who),
        toxin = title,
        power = power,
        hits = hits,
        left = left
    );
    if left == 0 {
        return Ok(());
    }
    let strike = strike(toxin, left, &play[who]);
    if !play.clock.running {
        play.suffer(who, strike);
        return Ok(());
    }
    // A second dose strikes as well as the first.
    let ends = Ends::Turns(toxin.speed + 1);
    let then = Some(Box::new(strike));
    let detail = Hold::of_a_toxin();
    play.put_beside(who, Effect { ends, then, detail, ..Effect::labelled(&toxin.name)? })
}

fn strike(toxin: &Toxin, power: i32, victim: &Combatant) -> Aftermath<Sr4> {
    let ends = Ends::Seconds(toxin.minutes * MINUTE);
    let mut effects = Vec::new();
    if toxin.disorients {
        effects.push(Effect { modifier: DISORIENTED, ends, ..Effect::known(Disoriented) });
    }
    if toxin.nauseates {
        effects.push(Effect { ends, ..Effect::known(Nauseous) });
        if power > victim.rating(Stat::Willpower) {
            effects.push(Effect { ends: Ends::Turns(TURNS_RETCHING), ..Effect::known(Stunned) });
        }
    }
    Aftermath { damage: damage(toxin, power).map(Harm::Bodily).map(Lasting::of), effects }
}

fn form(play: &Play, dose: &Expose, offers: &mut Offers) {
    offers.limit(Expose::KEYS.name, Choice::terms(names_of(&play.tables().toxins)));
    match named(play, &dose.name).map(|toxin| toxin.power) {
        Ok(Some(power)) => offers.preset(Expose::KEYS.power, power),
        Ok(None) => offers.edit(Expose::KEYS.power, |offer| offer.required = true),
        Err(_) => {}
    }
}
