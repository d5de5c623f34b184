//! First aid and rest.

use super::monitors;
use crate::command::{Kind, Shortcut, args};
use crate::fight::{Done, HOUR, Id, Offers, Request, caution, say, verb};
use crate::rules::sr4::character::Damage;
use crate::rules::sr4::character::Stat::{Body, Logic, Willpower};
use crate::rules::sr4::character::skills::FIRST_AID;
use crate::rules::sr4::dice::{Test, roll};
use crate::rules::sr4::{Scene, Verb};
use crate::text::{msg, refuse};

/// First aid heals nothing with this many hits or fewer.
const THRESHOLD: i32 = 2;

pub fn verbs() -> Vec<Verb> {
    vec![
        verb("firstaid", first_aid).rolls(&[roll::AID]).form(first_aid_form).shortcut(Shortcut::ByTag('M')).into(),
        verb("rest", rest).rolls(&[roll::REST]).shortcut(Shortcut::ByTag('B')).into(),
    ]
}

args! {
    struct FirstAid {
        who: Id => placed,
        by: Id => required,
        medkit: Option<i32> => within(0, 12),
        modifier as "mod": i32,
    }
}

fn first_aid(scene: &mut Scene, &FirstAid { who: patient, by: medic, medkit, modifier }: &FirstAid) -> Done {
    if scene[patient].state.treated {
        caution!(scene, "sr4-treated-twice", who = scene.name(patient));
    }
    let (skill, medkit) =
        (scene[medic].sheet.skills.rating(FIRST_AID), medkit.unwrap_or_else(|| scene[medic].medkit()));
    let pool = scene[medic].modified(scene[medic].skill_pool(Logic, FIRST_AID)).plus("medkit", medkit);
    let hits = Test::new(roll::AID, medic, pool.plus("mod", modifier)).hits(scene)?;
    let boxes = (hits - THRESHOLD).clamp(0, skill);
    say!(
        scene,
        secret[medic, patient],
        "sr4-first-aid",
        medic = scene.name(medic),
        who = scene.name(patient),
        hits = hits,
        skill = skill,
        boxes = boxes
    );
    mend(scene, patient, boxes);
    scene[patient].state.treated = true;
    Ok(())
}

/// Heals so many boxes, Physical first.
pub fn mend(scene: &mut Scene, patient: Id, boxes: i32) {
    let state = &scene[patient].state;
    let physical = boxes.min(state.physical);
    for healed in [Damage::physical(physical), Damage::stun((boxes - physical).min(state.stun))] {
        if healed.boxes > 0 {
            monitors::heal(scene, patient, healed);
        }
    }
}

fn first_aid_form(scene: &Scene, aid: &FirstAid, offers: &mut Offers) {
    offers.preset(FirstAid::KEYS.medkit, scene[aid.by].medkit());
}

args! {
    struct Rest {
        who: Id => placed kind(Kind::Targets),
        hours: Option<i32> => within(1, 999),
        days: Option<i32> => within(1, 999),
        modifier as "mod": i32,
    }
}

fn rest(scene: &mut Scene, &Rest { who, hours, days, modifier }: &Rest) -> Done {
    let (periods, stun) = match (hours, days) {
        (Some(hours), None) => (hours, true),
        (None, Some(days)) => (days, false),
        _ => refuse!("sr4-rest-length"),
    };
    say!(scene, "sr4-rests", who = scene.name(who), periods = periods, hours = stun);
    scene.pass_time(&[who], periods * if stun { HOUR } else { 24 * HOUR });
    // A result from the table is the total of all its rolls.
    let rolls = if scene.is_called(roll::REST, who) || scene.is_preview() { 1 } else { periods };
    for nth in 0..rolls {
        let patient = &scene[who];
        let boxes = if stun && !patient.sheet.traits().is_grunt { patient.state.stun } else { patient.state.physical };
        if boxes == 0 {
            break;
        }
        let pool = patient.modified(patient.pool(Body, if stun { Willpower } else { Body })).plus("mod", modifier);
        let Test(request) = Test::new(roll::REST, who, pool);
        let including = Some(msg!("sr4-all-rolls", rolls = periods).into());
        let boxes = Test(Request { nth, including, ..request }).hits(scene)?;
        monitors::heal(scene, who, Damage { boxes, stun });
    }
    Ok(())
}
