//! A phase holds one Complex action or two Simple ones.

use super::{Combatant, Scene};
use crate::fight::{Id, caution};
use crate::text::{Msg, msg};

pub const SIMPLE: i32 = 1;
pub const COMPLEX: i32 = 2;

pub fn left(combatant: &Combatant) -> i32 {
    (COMPLEX - combatant.state.phase.actions).max(0)
}

pub fn describe_left(combatant: &Combatant) -> Msg {
    msg!("sr4-actions-left", left = left(combatant))
}

pub fn spend(scene: &mut Scene, who: Id, cost: i32) {
    if scene.acts(who) {
        if cost > left(&scene[who]) {
            caution!(scene, "no-action-left", who = scene.name(who));
        }
        scene[who].state.phase.actions += cost;
    }
}
