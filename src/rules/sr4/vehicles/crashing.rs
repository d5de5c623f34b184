//! Collisions, crash tests and crashes.

use crate::dice::{RollName, half};
use crate::fight::verbs::Someone;
use crate::fight::{Done, Id, Link, Status, alarm, say, verb, working};
use crate::rules::sr4::character::{DamageCode, Skid, Stat};
use crate::rules::sr4::dice::roll;
use crate::rules::sr4::wounds::soak::{self, Blow, Resistance};
use crate::rules::sr4::{Combatant, Fight, Play, Verb};
use crate::text::refuse;

pub fn row() -> Verb {
    verb("crash", crash_on_the_word).into()
}

/// What it does to whatever it runs into, at its speed.
pub fn damage_value(vehicle: &Combatant) -> i32 {
    let body = vehicle.rating(Stat::Body);
    match vehicle.rating(Stat::Speed) {
        ..=20 => half(body),
        21..=60 => body,
        61..=200 => 2 * body,
        _ => 3 * body,
    }
}

/// A person meets it with half their armor, and a machine with all of it.
pub fn impact(value: i32, by: Id, victim: &Combatant) -> Blow {
    let code = DamageCode { value, halves: !victim.sheet.traits().is_machine, ..DamageCode::default() };
    Blow { by: Some(by), hull: Some(0), ..Blow::new(code, 0, true, &Resistance::default()) }
}

/// The victim resists it, and so does everyone aboard.
pub fn collide(play: &mut Play, victim: Id, value: i32, by: Id, roll: RollName) -> Done {
    let sheet = &play[victim].sheet;
    let armor = if sheet.open { 0 } else { soak::armor(&play[victim], Stat::Impact) };
    let mut shaken = play.with_those_aboard(&[victim]);
    shaken.retain(|who| *who == victim || play[*who].sheet.has_body() && play[*who].status() != Status::Dead);
    play.each(&shaken, |play, who| {
        let blow = Blow { roll, cushion: if who == victim { 0 } else { armor }, ..impact(value, by, &play[who]) };
        if who != victim || who == by {
            working!(play, secret[who], "resists", who = play.name(who), amount = blow.damage.code());
        }
        blow.land(play, who, 0)
    })
}

fn crash_on_the_word(play: &mut Play, &Someone { who }: &Someone) -> Done {
    let vehicle = play.at_the_controls(&play[who]).id;
    play.check_vehicle(vehicle)?;
    if !play[vehicle].is_moving() {
        refuse!("sr4-not-moving", who = play.name(vehicle), tag = vehicle.to_string());
    }
    crash(play, vehicle)
}

fn crash(play: &mut Play, vehicle: Id) -> Done {
    let value = damage_value(&play[vehicle]);
    alarm!(play, about[vehicle], "sr4-crashes", who = play.name(vehicle));
    play[vehicle].sheet_mut().speed = 0;
    play.end_effects(vehicle, |effect| effect.changes.iter().any(|(stat, _)| *stat == Stat::Speed));
    super::chase::drop_out(play, vehicle);
    collide(play, vehicle, value, vehicle, roll::CRASH)
}

impl Fight {
    /// A drone is spared, outside a chase.
    fn can_crash(&self, one: &Combatant) -> bool {
        let is_in_a_chase =
            || one.links.contains_key(&Link::Quarry) || self.linked_to(one.id, Link::Quarry).next().is_some();
        one.is_moving() && !one.presence.offstage && (one.sheet.is_vehicle() || is_in_a_chase())
    }
}

/// Makes the crash tests that are due. A wreck has none to make.
pub fn keep_control(play: &mut Play) -> Done {
    let due = play.ids_of(|one| one.state.skid.is_some() || one.is_moving() && one.status() == Status::Dead);
    play.each(&due, |play, vehicle| {
        let Skid { needed, lost_dice } = play[vehicle].state.skid.take().unwrap_or_default();
        if !play.can_crash(&play[vehicle]) {
            return Ok(());
        }
        let test = play.vehicle_test(roll::CONTROL, &play[vehicle]).filter(|_| play[vehicle].status() != Status::Dead);
        let needed = needed + play.options.terrain.hits();
        if let Some(test) = test
            && test.plus("cutoff", -lost_dice).needing(Some(needed)).roll(play)?.succeeded()
        {
            say!(play, about[vehicle], "sr4-keeps-control", who = play.name(vehicle));
            return Ok(());
        }
        crash(play, vehicle)
    })
}

pub fn crash_the_driverless(play: &mut Play) -> Done {
    let runaways = play
        .ids_of(|one| play.can_crash(one) && one.exit().is_none() && play.vehicle_test(roll::CONTROL, one).is_none());
    play.each(&runaways, crash)
}
