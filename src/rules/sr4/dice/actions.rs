//! A phase holds one Complex action or two Simple ones.

use crate::fight::{Id, caution};
use crate::rules::sr4::character::Condition;
use crate::rules::sr4::{Combatant, Scene};
use crate::text::Word;

pub const SIMPLE: i32 = 1;
pub const COMPLEX: i32 = 2;

pub fn left(combatant: &Combatant) -> i32 {
    (COMPLEX - combatant.state.phase.actions).max(0)
}

/// A drone spends the actions of whoever is jumped into it. Any action breaks their aim.
pub fn spend(scene: &mut Scene, body: Id, cost: i32) {
    let who = scene.hands(body);
    scene[body].lose_aim();
    scene[who].lose_aim();
    if scene[who].is_helpless() {
        caution!(scene, "acts-while-down", who = scene.name(who), status = Condition::Helpless.term());
    }
    if scene[body].is_disabled() && !scene[body].is_helpless() {
        caution!(scene, "acts-while-down", who = scene.name(body), status = Condition::Crashed.term());
    }
    if scene.acts(who) {
        if cost > left(&scene[who]) {
            caution!(scene, "no-action-left", who = scene.name(who));
        }
        scene[who].state.phase.actions += cost;
    }
}
