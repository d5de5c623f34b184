//! Jumping into a drone or a vehicle.

use crate::command::{Shortcut, args};
use crate::fight::{Done, Id, Link, say, verb};
use crate::rules::sr4::character::{Condition, Plane};
use crate::rules::sr4::dice::actions;
use crate::rules::sr4::wounds::biofeedback;
use crate::rules::sr4::{Combatant, Play, Verb, planes};
use crate::text::{Msg, refuse};

pub fn row() -> Verb {
    verb("jump", jump).shortcut(Shortcut::ByActive('>')).into()
}

pub fn check_drone(combatant: &Combatant) -> Result<(), Msg> {
    if !combatant.sheet.has_pilot() && !combatant.sheet.is_vehicle() {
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
    if play[drone].sheet.is_vehicle() {
        play[drone].links.insert(Link::Driver, who);
    }
    play[drone].in_turn.holding = false;
    say!(play, secret[who], "sr4-jumps-in", who = play.name(who), drone = play.name(drone));
    Ok(())
}
