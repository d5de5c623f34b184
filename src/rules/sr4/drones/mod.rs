//! Jumping into a drone, and ramming with it. Its pools are in `dice/piloting.rs`.

mod ramming;

use super::character::{Condition, Plane};
use super::dice::actions;
use super::wounds::biofeedback;
use super::{Combatant, Play, Verb, planes};
use crate::command::{Shortcut, args};
use crate::fight::{Done, Id, Link, say, verb};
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

fn jump(play: &mut Play, &Jump { who, target }: &Jump) -> Done {
    actions::spend(play, who, actions::SIMPLE);
    let Some(drone) = target.filter(|target| *target != who) else {
        if play.drone_of(&play[who]).is_none() {
            refuse!("sr4-not-jumped-in", who = play.name(who));
        }
        biofeedback::unlink(play, who);
        return Ok(());
    };
    check_drone(&play[drone])?;
    if play[drone].has(Condition::Crashed) {
        refuse!("sr4-is-crashed", who = play.name(drone), tag = drone.to_string());
    }
    play.check_up(drone).and(play.check_up(who))?;
    if let Some(other) = play.rigger_in(&play[drone]) {
        refuse!("sr4-drone-taken", who = other.person(), tag = other.id.to_string(), drone = play.name(drone));
    }
    biofeedback::unlink(play, who);
    if !play[who].sheet.plane.is_sim() {
        planes::go(play, who, Plane::Hot)?;
    }
    play[drone].links.insert(Link::Rigger, who);
    play[drone].in_turn.holding = false;
    say!(play, secret[who], "sr4-jumps-in", who = play.name(who), drone = play.name(drone));
    Ok(())
}
