//! Jumping into a drone, and ramming with it. Its pools are in `dice/piloting.rs`.

mod ramming;

use super::character::{Condition, Plane};
use super::dice::actions;
use super::wounds::biofeedback;
use super::{Combatant, Scene, Verb, planes};
use crate::command::{Shortcut, args};
use crate::fight::{Done, Id, say, verb};
use crate::text::{Msg, refuse};

pub fn verbs() -> Vec<Verb> {
    vec![verb("jump", jump).shortcut(Shortcut::ByActive('>')).into(), ramming::row()]
}

pub fn check_drone(combatant: &Combatant) -> Result<(), Msg> {
    if !combatant.sheet.has_pilot() {
        refuse!("sr4-no-pilot", who = combatant.person(), tag = combatant.id.to_string());
    }
    Ok(())
}

args! {
    struct Jump {
        who: Id => placed,
        target: Option<Id> => placed optional,
    }
}

fn jump(scene: &mut Scene, &Jump { who, target }: &Jump) -> Done {
    actions::spend(scene, who, actions::SIMPLE);
    let Some(drone) = target.filter(|target| *target != who) else {
        if scene.drone_of(&scene[who]).is_none() {
            refuse!("sr4-not-jumped-in", who = scene.name(who));
        }
        biofeedback::unlink(scene, who);
        return Ok(());
    };
    check_drone(&scene[drone])?;
    if scene[drone].has(Condition::Crashed) {
        refuse!("sr4-is-crashed", who = scene.name(drone), tag = drone.to_string());
    }
    scene.check_up(drone).and(scene.check_up(who))?;
    if let Some(other) = scene.rigger_in(&scene[drone]) {
        refuse!("sr4-drone-taken", who = other.person(), tag = other.id.to_string(), drone = scene.name(drone));
    }
    biofeedback::unlink(scene, who);
    if !scene[who].sheet.plane.is_sim() {
        planes::go(scene, who, Plane::Hot)?;
    }
    scene[drone].state.rigger = Some(who);
    scene[drone].place.holding = false;
    say!(scene, secret[who], "sr4-jumps-in", who = scene.name(who), drone = scene.name(drone));
    Ok(())
}
