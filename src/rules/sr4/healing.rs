//! First aid and rest.

use super::hits::Test;
use super::monitors::{self, Damage};
use super::sheet::Attribute::{Body, Logic, Willpower};
use super::{Scene, Sr4, grunts};
use crate::command::{Command, Kind, Spec};
use crate::fight::{Done, Id, Request, Row, caution, commands, say};
use crate::text::{msg, refuse};

/// First aid heals nothing with this many hits or fewer.
const THRESHOLD: i32 = 2;

pub fn rows() -> Vec<Row<Sr4>> {
    let first_aid_spec = Spec::on("firstaid").needs("by", Kind::Who).option("medkit", Kind::Number(0, 12));
    let rest_spec = Spec::on("rest").option("hours", Kind::Number(1, 999)).option("days", Kind::Number(1, 999));
    vec![
        (
            Spec::on("stabilize").option("by", Kind::Who).rare("mod", Kind::MODIFIER).rolls(&["aid"]),
            commands::stabilize,
        ),
        (first_aid_spec.option("mod", Kind::MODIFIER).rolls(&["aid"]), first_aid),
        (rest_spec.option("mod", Kind::MODIFIER).rolls(&["rest"]), rest),
    ]
}

fn first_aid(scene: &mut Scene, command: &Command) -> Done {
    let (patient, medic) = (scene.who(command)?, scene.find(command.text("by"))?);
    if scene[patient].state.treated {
        caution!(scene, "sr4-treated-twice", who = scene.name(patient));
    }
    let sheet = &scene[medic].sheet;
    let skill = sheet.skills.rating("first aid");
    let pool = (scene[medic].modified(sheet.skill_pool(Logic, "first aid")))
        .plus("medkit", command.number_or_0("medkit"))
        .plus("mod", command.number_or_0("mod"));
    let hits = Test::new("aid", medic, pool).hits(scene)?;
    let boxes = (hits - THRESHOLD).clamp(0, skill);
    say!(
        scene,
        "sr4-first-aid",
        medic = scene.name(medic),
        who = scene.name(patient),
        hits = hits,
        skill = skill,
        boxes = boxes
    );
    let state = &scene[patient].state;
    let physical = boxes.min(state.physical);
    for healed in [Damage::physical(physical), Damage { boxes: (boxes - physical).min(state.stun), stun: true }] {
        if healed.boxes > 0 {
            monitors::heal(scene, patient, healed);
        }
    }
    scene[patient].state.treated = true;
    Ok(())
}

fn rest(scene: &mut Scene, command: &Command) -> Done {
    let who = scene.who(command)?;
    match (command.number("hours"), command.number("days")) {
        (Some(hours), None) => recover(scene, who, hours, true),
        (None, Some(days)) => recover(scene, who, days, false),
        _ => refuse!("sr4-rest-length"),
    }
}

fn recover(scene: &mut Scene, who: Id, periods: i32, stun: bool) -> Done {
    say!(scene, "sr4-rests", who = scene.name(who), periods = periods, hours = stun);
    // A result from the table is the total of all its rolls.
    let rolls = if scene.is_called("rest", who) || scene.is_preview() { 1 } else { periods };
    for nth in 0..rolls {
        let patient = &scene[who];
        let boxes = if stun && !grunts::is_grunt(patient) { patient.state.stun } else { patient.state.physical };
        if boxes == 0 {
            break;
        }
        let pool = patient.modified(patient.sheet.pool(&[Body, if stun { Willpower } else { Body }]));
        let Test(request) = Test::new("rest", who, pool.plus("mod", scene.command.number_or_0("mod")));
        let boxes =
            Test(Request { nth, including: Some(msg!("sr4-all-rolls", rolls = periods)), ..request }).hits(scene)?;
        monitors::heal(scene, who, Damage { boxes, stun });
    }
    Ok(())
}
