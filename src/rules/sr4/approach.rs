//! What a key means between these two: `a` is a shot, a hack or a drone's gun, and some targets are out of reach.

use super::matrix::hacking;
use super::planes::reach;
use super::vehicles::boarding::{BOARD, DRIVE};
use super::vehicles::chase::CHASE;
use super::vehicles::ramming::{self, RAM};
use super::vehicles::rigging;
use super::{Combatant, Fight, spirits};
use crate::command::verbs::ATTACK;
use crate::fight::Approach;
use crate::text::{Msg, msg};

pub fn of(fight: &Fight, meant: Approach, target: &Combatant) -> Result<Approach, Msg> {
    let actor = &fight[meant.who];
    let body = fight.drone_of(actor).unwrap_or(actor);
    // Someone in sim has no hands but a drone's.
    let only_hacks = body.sheet.is_program() || body.sheet.plane.is_sim();
    let (verb, who) = match meant.verb {
        ATTACK if only_hacks || target.sheet.is_program() && actor.sheet.has_icon() => ("hack", actor),
        ATTACK | "suppress" => (meant.verb, body),
        RAM | CHASE => (meant.verb, fight.at_the_controls(actor)),
        verb => (verb, actor),
    };
    match verb {
        ATTACK | "suppress" if who.sheet.is_vehicle() && who.sheet.weapons.is_empty() => {
            Err(msg!("sr4-no-mount", who = who.person()))
        }
        ATTACK | "cast" | "power" => reach::between(who, target).map(drop),
        RAM => ramming::check(fight, who, target),
        BOARD | DRIVE | CHASE => fight.check_vehicle(target.id),
        "suppress" | "throw" => reach::check_physical(who, target),
        "hack" => hacking::check(who, target),
        "banish" => spirits::check_spirit(target),
        "jump" if target.side.opposes(actor.side) => Err(msg!("sr4-not-theirs", drone = target.person())),
        "jump" if target.id != actor.id || body.id == actor.id => rigging::check_drone(target),
        _ => Ok(()),
    }?;
    Ok(Approach { verb, who: who.id })
}
