//! The Heal spell, which works once on a set of wounds, and in a fight takes time to hold.

use super::monitors::{self, Cure};
use crate::fight::{Id, Status, say};
use crate::rules::sr4::{Effect, Scene};

pub fn heal(scene: &mut Scene, who: Id, hits: i32) {
    let state = &scene[who].state;
    // Another casting may have been quicker, or death.
    let boxes =
        if state.healed || scene[who].status() == Status::Dead { 0 } else { hits.min(Cure::Magic.reach(state)) };
    if boxes == 0 {
        say!(scene, secret[who], "sr4-heals", who = scene.name(who), boxes = 0, stun = false);
        return;
    }
    monitors::mend(scene, who, boxes, Cure::Magic);
    scene[who].state.healed = true;
    scene[who].state.just_healed = true;
}

/// Makes the castings that are `due` take hold.
pub fn finish(scene: &mut Scene, is_due: impl Fn(&Effect) -> bool) {
    let is_done = |effect: &Effect| effect.detail.heals && is_due(effect);
    for who in scene.ids_of(|patient| patient.effects.iter().any(is_done)) {
        while let Some(index) = scene[who].effects.iter().position(is_done) {
            let hits = scene[who].effects[index].detail.hits;
            scene.end_effect(who, index);
            heal(scene, who, hits);
        }
    }
}
