//! Grenades: the throw, its scatter, and the blast.

use super::circumstances::{Circumstances, Range, Sight};
use crate::command::{Key, Kind, Shortcut, Watched, args};
use crate::dice::{Expression, Pool, RollName};
use crate::fight::{Audience, Choice, Done, Id, Offer, Offers, Request, deed, say, verb, working};
use crate::rules::sr4::character::skills::{HEAVY_WEAPONS, THROWING};
use crate::rules::sr4::character::{DamageCode, Gear, Grenade, Stat};
use crate::rules::sr4::dice::{Test, actions, roll};
use crate::rules::sr4::planes::reach;
use crate::rules::sr4::turn::surprise;
use crate::rules::sr4::wounds::soak::{Blow, Resistance};
use crate::rules::sr4::{Fight, Play, Verb};
use crate::text::{Msg, msg, names, refuse};

const METERS: Kind = Kind::POINTS;
const USUAL_GRENADE: &str = "frag";

args! {
    struct Explosion {
        falloff: Watched<Option<i32>> => within(0, 99),
        resistance: Resistance => rare,
    }
}

args! {
    struct Blast {
        code: String => placed kind(Kind::Amount),
        targets as "target": Vec<Id> => placed optional,
        explosion: Explosion,
    }
}

args! {
    struct Throw {
        who: Id => placed,
        targets as "target": Vec<Id> => placed optional,
        code: Watched<Option<String>> => kind(Kind::Amount),
        range: Watched<Range>,
        aero: Watched<bool>,
        launcher: Watched<bool>,
        modifier as "mod": Watched<i32>,
        sight: Watched<Sight> => rare,
        explosion: Explosion,
    }
}

pub fn verbs() -> Vec<Verb> {
    let throw_rolls = &[roll::ATTACK, roll::DIRECTION, roll::SCATTER, roll::SOAK, roll::SHOCK];
    let throw = verb("throw", throw).rolls(throw_rolls).per_name(METERS).form(throw_form);
    vec![
        throw.remembered().proposed(&[Throw::KEYS.code]).shortcut(Shortcut::ByActive('g')).into(),
        verb("blast", blast).rolls(&[roll::SOAK, roll::SHOCK]).per_name(METERS).form(blast_form).into(),
    ]
}

/// The thrower's own grenade of that name, else the table's, else a plain code. With the gear that it would spend.
fn charge(play: &Play, thrower: Option<Id>, text: &str) -> Result<(Grenade, Option<Gear>), Msg> {
    let gear = thrower.map_or(&[][..], |who| &play[who].sheet.gear);
    let own = || gear.iter().filter_map(|item| Some((item.grenade.as_ref()?.row()?, item)));
    if let Some((grenade, item)) = names::search(text, own().map(|found| (found, found.1.name.as_str())))? {
        return Ok((grenade.clone(), Some(item.clone())));
    }
    let listed = play.sources.tables().grenades.iter().map(|grenade| (grenade, grenade.name.as_str()));
    Ok(match names::search(text, listed)? {
        Some(grenade) => {
            (grenade.clone(), own().find(|(own, _)| own.name == grenade.name).map(|(_, item)| item.clone()))
        }
        None => (Grenade { code: DamageCode::fixed(text)?, ..Grenade::default() }, None),
    })
}

/// Who is near the blast, and how far from it. Targets with no distance of their own stand at `usual`.
fn caught(play: &Play, targets: &[Id], usual: i32) -> Vec<(Id, i32)> {
    let unplaced = targets.iter().filter(|target| !play.calls.answers(&Key::For(**target)));
    unplaced.map(|target| (*target, usual)).chain(play.calls.per_name()).collect()
}

fn explode(
    play: &mut Play,
    Grenade { code, falloff, radius, .. }: Grenade,
    explosion: &Explosion,
    caught: &[(Id, i32)],
) -> Done {
    let falloff = explosion.falloff.unwrap_or(falloff);
    say!(play, to Audience::Gm, "sr4-blast", code = code.title(), falloff = falloff);
    let (ids, distances): (Vec<Id>, Vec<i32>) = caught.iter().copied().unzip();
    ids.iter().try_for_each(|who| reach::check_body(&play[*who]))?;
    let mut distances = distances.into_iter();
    let at_the_center = Blow::new(code, 0, true, &explosion.resistance);
    play.each(&ids, |play, who| {
        let meters = distances.next().unwrap_or(0);
        let lost = if radius.is_some_and(|radius| meters > radius) { code.value } else { falloff * meters };
        let blow = Blow { damage: at_the_center.damage.plus(-lost), ..at_the_center };
        working!(play, secret[who], "sr4-blast-reaches", who = play.name(who), meters = meters, dv = blow.damage.boxes);
        if blow.damage.boxes > 0 { blow.land(play, who, 0) } else { Ok(()) }
    })
}

fn blast(play: &mut Play, blast: &Blast) -> Done {
    let caught = caught(play, &blast.targets, 0);
    if caught.is_empty() {
        refuse!("sr4-blast-nobody");
    }
    explode(play, charge(play, None, &blast.code)?.0, &blast.explosion, &caught)
}

fn throw(play: &mut Play, throw: &Throw) -> Done {
    let who = throw.who;
    throw.targets.iter().chain([&who]).try_for_each(|target| reach::check_physical(&play[who], &play[*target]))?;
    let (grenade, gear) = charge(play, Some(who), throw.code.as_deref().unwrap_or(USUAL_GRENADE))?;
    if let Some(gear) = gear {
        play[who].spend(&gear)?;
    }
    actions::spend(play, who, actions::SIMPLE);
    surprise::check(play, who, &throw.targets);
    let thrower = &play[who];
    let own = if *throw.launcher {
        thrower.skill_pool(Stat::Agility, HEAVY_WEAPONS).and(play.hampering(thrower))
    } else {
        thrower.skill_pool(Stat::Agility, THROWING)
    };
    let circumstances =
        Circumstances { modifier: throw.modifier.clone(), sight: throw.sight.clone(), ..Circumstances::default() };
    let pool = circumstances.hinder(thrower, own.and(thrower.distraction()));
    let hits = Test::new(roll::ATTACK, who, pool.plus("range", throw.range.modifier(play))).hits(play)?;
    let meters = scatter(play, throw, hits)?;
    play.ask(|| throw.targets.iter().map(|target| distance_offer(play, *target, meters)).collect())?;
    match caught(play, &throw.targets, meters).as_slice() {
        [] => Ok(()),
        caught => explode(play, grenade, &throw.explosion, caught),
    }
}

/// How many meters off it lands.
fn scatter(play: &mut Play, throw: &Throw, hits: i32) -> Done<i32> {
    let dice = if *throw.launcher { 3 } else { 1 + i32::from(*throw.aero) };
    let meters_a_hit = dice.min(2) * if play.options.is_first_printing() { 2 } else { 1 };
    let d6 = |name: RollName, dice: i32| Request::total(name, throw.who, Expression::new(dice, 6), Pool::default());
    let direction = play.roll_sum(d6(roll::DIRECTION, 1))?.result;
    let rolled = play.roll_sum(d6(roll::SCATTER, dice))?.result;
    let less = meters_a_hit * hits;
    let meters = (rolled - meters_a_hit * hits).max(0);
    deed!(Outcome, play, throw.who => throw.targets, secret[throw.who], "sr4-throws", who = play.name(throw.who), rolled = rolled, less = less, meters = meters, direction = direction);
    Ok(meters)
}

fn distance_offer(fight: &Fight, target: Id, usual: i32) -> Offer {
    Offer::new(Key::For(target), msg!("sr4-meters", who = fight.name(target)), METERS).preset(usual)
}

fn offer_grenades(play: &Play, thrower: Option<Id>, key: &'static str, chosen: &str, offers: &mut Offers) {
    let own = thrower.iter().flat_map(|who| {
        let carried = play[*who].sheet.gear.iter().filter(|gear| gear.grenade.is_some());
        carried.map(|gear| Choice::new(&gear.name, play[*who].describe_gear(gear)))
    });
    let mut choices: Vec<Choice> = own.collect();
    for grenade in &play.sources.tables().grenades {
        if choices.iter().all(|choice| choice.value != grenade.name) {
            choices.push(Choice::term(&grenade.name));
        }
    }
    offers.suggest(key, choices);
    offers.preset(key, USUAL_GRENADE);
    let chosen = if chosen.is_empty() { USUAL_GRENADE } else { chosen };
    offers.preset(Explosion::KEYS.falloff, charge(play, thrower, chosen).map_or(0, |(grenade, _)| grenade.falloff));
}

fn blast_form(play: &Play, blast: &Blast, offers: &mut Offers) {
    offer_grenades(play, None, Blast::KEYS.code, &blast.code, offers);
    offers.fields.extend(blast.targets.iter().map(|target| distance_offer(play, *target, 0)));
}

/// The distances are asked once the scatter is known.
fn throw_form(play: &Play, throw: &Throw, offers: &mut Offers) {
    offer_grenades(play, Some(throw.who), Throw::KEYS.code, throw.code.as_deref().unwrap_or_default(), offers);
}
