//! Ramming, which hurts both.

use super::check_drone;
use crate::command::args;
use crate::dice::half;
use crate::fight::{Done, Id, Odds, deed, verb, working};
use crate::rules::sr4::character::{DamageCode, Stat};
use crate::rules::sr4::dice::{Test, actions, net_hits, roll};
use crate::rules::sr4::planes::reach;
use crate::rules::sr4::turn::surprise;
use crate::rules::sr4::weapons::circumstances::{Circumstances, Modifiers};
use crate::rules::sr4::weapons::defense::{self, Threat};
use crate::rules::sr4::weapons::situation::Outlook;
use crate::rules::sr4::wounds::soak::{Blow, Resistance};
use crate::rules::sr4::{Combatant, Fight, Play, Verb};
use crate::text::Msg;

args! {
    struct Ram {
        who: Id => placed,
        target: Id => placed,
        speed: i32 => required within(0, 9999),
        modifiers: Modifiers,
    }
}

pub fn row() -> Verb {
    verb("ram", ram).rolls(&[roll::ATTACK, roll::DEFENSE, roll::SOAK]).odds(odds).remembered().into()
}

/// `speed` is in meters a turn.
fn damage_value(rammer: &Combatant, speed: i32) -> i32 {
    let body = rammer.rating(Stat::Body);
    match speed {
        ..=20 => half(body),
        21..=60 => body,
        61..=200 => 2 * body,
        _ => 3 * body,
    }
}

/// A person meets it with half their armor, and a vehicle with all of it.
fn impact(value: i32, by: Id, victim: &Combatant) -> Blow {
    let code = DamageCode { value, halves: !victim.sheet.traits().is_machine, ..DamageCode::default() };
    Blow { by: Some(by), ..Blow::new(code, 0, true, &Resistance::default()) }
}

fn attack_test(fight: &Fight, ram: &Ram) -> Result<Test, Msg> {
    let rammer = &fight[ram.who];
    check_drone(rammer)?;
    reach::check_physical(rammer, &fight[ram.target])?;
    let pool = Circumstances::from(&ram.modifiers).hinder(rammer, fight.ramming_pool(rammer), Outlook::default());
    Ok(Test::new(roll::ATTACK, rammer.id, pool))
}

fn defense_test(fight: &Fight, ram: &Ram) -> Option<Test> {
    defense::test(fight, &fight[ram.who], &fight[ram.target], Threat::Ram, &Circumstances::from(&ram.modifiers))
}

fn ram(play: &mut Play, ram: &Ram) -> Done {
    let who = ram.who;
    let target = ram.target;
    let test = attack_test(play, ram)?;
    Circumstances::from(&ram.modifiers).brace(play, &[target]);
    actions::spend(play, who, actions::COMPLEX);
    surprise::check(play, who, &[target]);
    let hits = test.hits(play)?;
    let against = defense::roll(play, target, defense_test(play, ram), hits)?;
    deed!(Working, play, who => [target], secret[who, target], "sr4-rams", who = play.name(who), target = play.name(target), speed = ram.speed, hits = hits, against = against);
    if net_hits(hits, against) == 0 {
        play.tell_miss(who, target);
        return Ok(());
    }
    let value = damage_value(&play[who], ram.speed);
    impact(value, who, &play[target]).land(play, target, 0)?;
    let recoil = impact(half(value), who, &play[who]);
    working!(play, secret[who], "resists", who = play.name(who), amount = recoil.damage.code());
    recoil.land(play, who, 0)
}

fn odds(play: &Play, ram: &Ram) -> Result<Odds, Msg> {
    let target = &play[ram.target];
    let hits = attack_test(play, ram)?.chances(play)?;
    let net = hits.with(&Test::chances_if_any(defense_test(play, ram), play)?, net_hits);
    let blow = impact(damage_value(&play[ram.who], ram.speed), ram.who, target);
    Odds::on_net_hits(target, &net, |landing| blow.odds(play, target, &landing.map(|_| 0)))
}
