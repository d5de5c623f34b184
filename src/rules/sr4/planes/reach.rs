//! Who can touch whom.

use crate::fight::{Id, Status};
use crate::rules::sr4::character::Plane;
use crate::rules::sr4::{Combatant, Fight};
use crate::text::{Msg, refuse};

/// Where two combatants meet.
#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Physical,
    Astral,
}

pub fn between(actor: &Combatant, target: &Combatant) -> Result<Ground, Msg> {
    let is_astral = |one: &Combatant| one.sheet.plane == Plane::Astral;
    if let Some(program) = [target, actor].into_iter().find(|one| one.sheet.is_program()) {
        refuse!("sr4-only-hack", who = program.person());
    }
    match (is_astral(actor), is_astral(target)) {
        (true, true) => Ok(Ground::Astral),
        (true, false) if target.sheet.is_dual() => Ok(Ground::Astral),
        (true, false) => {
            refuse!("sr4-only-physical", who = actor.person(), tag = actor.id.to_string(), target = target.person())
        }
        (false, true) if actor.sheet.is_dual() => Ok(Ground::Astral),
        (false, _) => check_body(target).map(|()| Ground::Physical),
    }
}

/// For what only the physical plane has: a grenade, a spray of bullets, a bumper.
pub fn check_physical(actor: &Combatant, target: &Combatant) -> Result<(), Msg> {
    if actor.sheet.plane == Plane::Astral {
        refuse!("sr4-is-astral", who = actor.person(), tag = actor.id.to_string());
    }
    check_body(actor).and(check_body(target))
}

pub fn check_body(target: &Combatant) -> Result<(), Msg> {
    if target.sheet.is_program() {
        refuse!("sr4-only-hack", who = target.person());
    }
    if !target.sheet.has_body() {
        refuse!("sr4-no-body", who = target.person());
    }
    Ok(())
}

/// The one that a command says is in the way.
pub fn barrier<'a>(fight: &'a Fight, named: Id, targets: &[Id]) -> Result<&'a Combatant, Msg> {
    let barrier = &fight[named];
    if !barrier.sheet.is_barrier() || targets.contains(&named) {
        refuse!("sr4-no-barrier", who = barrier.person());
    }
    if barrier.status() != Status::Up {
        refuse!("sr4-barrier-broken", who = barrier.person());
    }
    Ok(barrier)
}
