//! Toxins and gases: resisted at once, and striking later.

use crate::command::{Watched, args};
use crate::fight::sheet::names_of;
use crate::fight::{Aftermath, Choice, Done, Ends, Id, Lasting, MINUTE, Offers, say, verb, working};
use crate::rules::sr4::character::Condition::{Disoriented, Nauseous, Stunned};
use crate::rules::sr4::character::{DISORIENTED, Damage, Harm, Hold, Stat, Toxin, ToxinDamage};
use crate::rules::sr4::dice::{Test, roll};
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
    verb("toxin", toxin).rolls(&[roll::TOXIN]).form(form).into()
}

pub fn named(play: &Play, name: &str) -> Result<Toxin, Msg> {
    names::pick("toxin", name, play.tables().toxins.iter().map(|toxin| (toxin, toxin.name.as_str()))).cloned()
}

/// A gas has no dose to take its power from.
pub fn airborne(toxin: &Toxin) -> Result<&Toxin, Msg> {
    if toxin.power.is_none() {
        refuse!("sr4-needs-power", item = Msg::term(&toxin.name));
    }
    Ok(toxin)
}

fn toxin(play: &mut Play, dose: &Expose) -> Done {
    let toxin = &named(play, &dose.name)?;
    play.each(&dose.targets, |play, target| expose(play, target, toxin, *dose.power, *dose.protection))
}

/// After a hit, if the weapon in that slot carries one.
pub fn from_weapon(play: &mut Play, who: Id, slot: usize, target: Id) -> Done {
    let toxin = play[who].weapons().nth(slot).and_then(|(_, weapon)| weapon.toxin.as_ref()?.row()).cloned();
    toxin.map_or(Ok(()), |toxin| expose(play, target, &toxin, None, 0))
}

/// `power` takes the place of the toxin's own.
pub fn expose(play: &mut Play, who: Id, toxin: &Toxin, power: Option<i32>, protection: i32) -> Done {
    let title = Msg::term(&toxin.name);
    let Some(power) = power.or(toxin.power) else { refuse!("sr4-needs-power", item = title) };
    if !play[who].sheet.traits().has_metabolism {
        say!(play, gm[who], "sr4-ignores-toxin", who = play.name(who), toxin = title);
        return Ok(());
    }
    let hits = Test::new(roll::TOXIN, who, play[who].stat(Stat::Body).plus("protection", protection)).hits(play)?;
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
    let detail = Hold { is_a_toxin: true, ..Hold::default() };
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
    let damage = match toxin.damage {
        ToxinDamage::Stun => Some(Damage::stun(power)),
        ToxinDamage::Physical => Some(Damage::physical(power)),
        ToxinDamage::Nothing => None,
    };
    Aftermath { damage: damage.map(Harm::Bodily).map(Lasting::of), effects }
}

fn form(play: &Play, dose: &Expose, offers: &mut Offers) {
    offers.limit(Expose::KEYS.name, Choice::terms(names_of(&play.tables().toxins)));
    match named(play, &dose.name).map(|toxin| toxin.power) {
        Ok(Some(power)) => offers.preset(Expose::KEYS.power, power),
        Ok(None) => offers.edit(Expose::KEYS.power, |offer| offer.required = true),
        Err(_) => {}
    }
}
