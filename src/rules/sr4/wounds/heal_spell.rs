//! The Heal spell, which works once on a set of wounds, and in a fight takes time to hold.

use super::monitors::{self, Cure};
use crate::fight::{Id, Status};
use crate::rules::sr4::{Effect, Play};
use crate::text::msg;

pub fn heal(play: &mut Play, who: Id, hits: i32) {
    let state = &play[who].state;
    // Another casting may have been quicker, or death.
    let boxes = if state.healed || play[who].status() == Status::Dead { 0 } else { hits.min(Cure::Magic.reach(state)) };
    if boxes == 0 {
        play.tell_healing(who, 0, |name| msg!("sr4-heals", who = name, boxes = 0, stun = false));
        return;
    }
    monitors::mend(play, who, boxes, Cure::Magic);
    play[who].state.healed = true;
    play[who].state.just_healed = true;
}

/// Makes the castings that are `due` take hold.
pub fn finish(play: &mut Play, is_due: impl Fn(&Effect) -> bool) {
    let is_done = |effect: &Effect| effect.detail.heals && is_due(effect);
    for who in play.ids_of(|patient| patient.effects.iter().any(is_done)) {
        while let Some(index) = play[who].effects.iter().position(is_done) {
            let hits = play[who].effects[index].detail.hits;
            play.end_effect(who, index);
            heal(play, who, hits);
        }
    }
}
