//! Grenades: the throw, its scatter, and the blast.

use super::damage_code::DamageCode;
use super::gear::GEAR;
use super::hits::Test;
use super::sheet::Attribute;
use super::soak::{self, Blow};
use super::{Fight, Scene, Sr4, actions, attack};
use crate::command::{Command, Kind, Spec};
use crate::dice::{Expression, Pool};
use crate::fight::{Done, Id, Offer, Request, Row, say};
use crate::text::{Msg, msg, names, refuse};

const METERS: Kind = Kind::POINTS;

pub fn rows() -> Vec<Row<Sr4>> {
    let blast_spec = Spec::new("blast").arg("code", Kind::Amount).optional_arg("target", Kind::Targets);
    let throw_spec = Spec::on("throw")
        .optional_arg("target", Kind::Targets)
        .option("code", Kind::Amount)
        .option("range", Kind::of::<attack::Range>())
        .option("aero", Kind::Flag)
        .option("launcher", Kind::Flag)
        .option("mod", Kind::MODIFIER)
        .rare("sight", Kind::of::<attack::Sight>());
    let explosive = |spec: Spec| soak::options(spec.option("falloff", Kind::Number(0, 99))).per_name(METERS);
    vec![
        (explosive(throw_spec).rolls(&["attack", "direction", "scatter", "soak", "shock"]).remembered(), throw),
        (explosive(blast_spec).rolls(&["soak", "shock"]), |scene, command| {
            let caught = caught(scene, command, 0)?;
            if caught.is_empty() {
                refuse!("sr4-blast-nobody");
            }
            explode(scene, command, &caught)
        }),
    ]
}

/// The code and the fall-off that a command gives, itself or by a grenade's name.
pub fn charge(command: &Command) -> Result<(DamageCode, i32), Msg> {
    let text = command.get("code").unwrap_or("frag");
    let grenade = names::search(text, GEAR.grenades.iter().map(|grenade| (grenade, grenade.name.as_str())))?;
    let (code, falloff) = match grenade {
        Some(grenade) => (grenade.code, grenade.falloff),
        None => (DamageCode::fixed(text)?, 0),
    };
    Ok((code, command.number("falloff").unwrap_or(falloff)))
}

pub fn distance_offer(fight: &Fight, target: Id, usual: i32) -> Offer {
    Offer::new(target.to_string(), msg!("sr4-meters", who = fight.name(target)), METERS).preset(usual)
}

/// Who is near the blast, and how far from it. Targets with no distance of their own stand at `usual`.
fn caught(scene: &Scene, command: &Command, usual: i32) -> Result<Vec<(Id, i32)>, Msg> {
    let mut caught: Vec<(Id, i32)> =
        scene.find_all(command.text("target"))?.into_iter().map(|id| (id, usual)).collect();
    for (who, meters) in scene.table.per_name() {
        caught.retain(|(other, _)| other != who);
        caught.push((*who, meters.parse().unwrap_or(usual)));
    }
    Ok(caught)
}

fn explode(scene: &mut Scene, command: &Command, caught: &[(Id, i32)]) -> Done {
    let (code, falloff) = charge(command)?;
    say!(scene, "sr4-blast", code = code.title(), falloff = falloff);
    let ids: Vec<Id> = caught.iter().map(|(who, _)| *who).collect();
    let mut distances = caught.iter().map(|(_, meters)| *meters);
    scene.each(&ids, |scene, who| {
        let (mut blow, meters) = (Blow::new(code, 0, true, command), distances.next().unwrap_or(0));
        blow.damage = blow.damage.plus(-falloff * meters);
        say!(scene, "sr4-blast-reaches", who = scene.name(who), meters = meters, dv = blow.damage.boxes);
        if blow.damage.boxes > 0 { blow.land(scene, who, 0) } else { Ok(()) }
    })?;
    Ok(())
}

fn throw(scene: &mut Scene, command: &Command) -> Done {
    let who = scene.who(command)?;
    charge(command)?;
    actions::spend(scene, who, actions::SIMPLE);
    let pool = attack::hindered(&scene[who], scene[who].sheet.skill_pool(Attribute::Agility, "throwing"), command);
    let hits = Test::new("attack", who, pool.plus("range", attack::range_modifier(scene, command))).hits(scene)?;
    let (dice, meters_a_hit) = match (command.flag("launcher"), command.flag("aero")) {
        (true, _) => (3, 2),
        (false, true) => (2, 2),
        (false, false) => (1, 1),
    };
    let d6 = |name: &'static str, dice: i32| Request::total(name, who, Expression::new(dice, 6), Pool::default());
    let direction = scene.roll_sum(d6("direction", 1))?.result;
    let rolled = scene.roll_sum(d6("scatter", dice))?.result;
    let (less, meters) = (meters_a_hit * hits, (rolled - meters_a_hit * hits).max(0));
    say!(
        scene,
        "sr4-throws",
        who = scene.name(who),
        rolled = rolled,
        less = less,
        meters = meters,
        direction = direction
    );
    let targets = scene.find_all(command.text("target"))?;
    let is_placed = |target: &&Id| scene.table.per_name().iter().any(|(who, _)| who == *target);
    scene.ask(|| targets.iter().filter(|id| !is_placed(id)).map(|id| distance_offer(scene, *id, meters)).collect())?;
    match caught(scene, command, meters)?.as_slice() {
        [] => Ok(()),
        caught => explode(scene, command, caught),
    }
}
