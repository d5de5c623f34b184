//! Moving between the planes, who can touch whom across them, and astral combat.

pub mod astral;
pub mod reach;

use super::character::{Condition, Plane};
use super::dice::actions;
use super::wounds::{biofeedback, icons};
use super::{Scene, Verb};
use crate::command::{Shortcut, args};
use crate::fight::{Choice, Done, Id, Offers, say, verb};
use crate::text::{Word, msg, refuse};

pub fn verbs() -> Vec<Verb> {
    vec![verb("shift", shift).form(form).shortcut(Shortcut::ByActive('=')).into()]
}

args! {
    struct Shift {
        who: Id => placed,
        plane: Plane => placed,
    }
}

fn shift(scene: &mut Scene, &Shift { who, plane }: &Shift) -> Done {
    let from = scene[who].sheet.plane();
    let is_complex = plane == Plane::Astral || (from, plane) == (Plane::Astral, Plane::Physical);
    actions::spend(scene, who, if is_complex { actions::COMPLEX } else { actions::SIMPLE });
    biofeedback::unlink(scene, who);
    go(scene, who, plane)
}

/// The move itself, whatever action it is part of.
pub fn go(scene: &mut Scene, who: Id, plane: Plane) -> Done {
    let (mover, tag) = (&scene[who], who.to_string());
    if mover.sheet.is_program() {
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
    say!(scene, secret[who], "sr4-shifts", who = scene.name(who), place = place);
    scene.change(who, |scene| scene[who].move_to(plane));
    Ok(())
}

/// Only where they can go. Enter takes them out of their body, or back into it.
fn form(scene: &Scene, shift: &Shift, offers: &mut Offers) {
    let (sheet, key) = (&scene[shift.who].sheet, Shift::KEYS.plane);
    let order = [Plane::Physical, Plane::Astral, Plane::Hot, Plane::Cold, Plane::Perceiving];
    let is_open = |plane: &Plane| *plane != sheet.plane && !sheet.is_program() && sheet.check_plane(*plane).is_ok();
    offers.limit(key, order.into_iter().filter(is_open).map(Choice::word));
}
