//! Moving between the planes, who can touch whom across them, and astral combat.

pub mod astral;
pub mod reach;

use super::character::{Condition, Plane};
use super::dice::actions;
use super::wounds::{biofeedback, icons};
use super::{Play, Verb};
use crate::command::{Shortcut, args};
use crate::fight::{Choice, Done, Id, Offers, say, verb};
use crate::text::{Word, msg, refuse};

pub fn verbs() -> Vec<Verb> {
    vec![verb("shift", shift).form(form).proposed(&[Shift::KEYS.plane]).shortcut(Shortcut::ByActive('=')).into()]
}

args! {
    struct Shift {
        who: Id => placed,
        plane: Plane => placed,
    }
}

fn shift(play: &mut Play, &Shift { who, plane }: &Shift) -> Done {
    let from = play[who].sheet.plane();
    let is_complex = plane == Plane::Astral || (from, plane) == (Plane::Astral, Plane::Physical);
    actions::spend(play, who, if is_complex { actions::COMPLEX } else { actions::SIMPLE });
    biofeedback::unlink(play, who);
    go(play, who, plane)
}

/// The move itself, whatever action it is part of.
pub fn go(play: &mut Play, who: Id, plane: Plane) -> Done {
    let mover = &play[who];
    let tag = who.to_string();
    if mover.sheet.is_program() || mover.sheet.is_barrier() {
        refuse!("sr4-machines-stay");
    }
    if mover.sheet.plane.is_sim() && mover.has(Condition::Jammed) {
        refuse!("sr4-is-jammed", who = mover.person(), tag = tag);
    }
    mover.sheet.check_plane(plane)?;
    if plane.is_sim() {
        icons::check_running(mover)?;
    }
    let place = msg!("sr4-place", plane = plane.word(), spirit = mover.sheet.is_spirit());
    say!(play, secret[who], "sr4-shifts", who = play.name(who), place = place);
    play.change(who, |play| play[who].move_to(plane));
    Ok(())
}

/// Only where they can go. Enter takes them out of their body, or back into it.
fn form(play: &Play, shift: &Shift, offers: &mut Offers) {
    let sheet = &play[shift.who].sheet;
    let key = Shift::KEYS.plane;
    let order = [Plane::Physical, Plane::Astral, Plane::Hot, Plane::Cold, Plane::Perceiving];
    let is_open = |plane: &Plane| *plane != sheet.plane && !sheet.is_program() && sheet.check_plane(*plane).is_ok();
    offers.limit(key, order.into_iter().filter(is_open).map(Choice::word));
}
