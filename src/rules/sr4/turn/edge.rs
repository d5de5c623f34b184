//! Edge spent on going next, or on one more pass.

use super::initiative;
use crate::command::args;
use crate::fight::{Done, Id, verb};
use crate::rules::sr4::dice::edge;
use crate::rules::sr4::{Scene, Verb};
use crate::text::{Word, msg, refuse, words};

words!(Gain { First = "first", Pass = "pass" });

args! {
    struct Spend {
        who: Id => placed,
        gain: Gain => placed,
    }
}

pub fn row() -> Verb {
    verb("edge", spend).into()
}

fn spend(scene: &mut Scene, &Spend { who, gain }: &Spend) -> Done {
    edge::check(&scene[who])?;
    match gain {
        Gain::First if scene.clock.running && !scene.is_waiting(&scene[who]) => {
            refuse!("sr4-not-waiting", who = scene.name(who))
        }
        Gain::First => scene[who].state.turn.first = 1,
        Gain::Pass if initiative::passes_unhindered(&scene[who]) >= initiative::MOST_PASSES => {
            refuse!("sr4-most-passes", who = scene.name(who))
        }
        Gain::Pass => scene[who].state.turn.extra_passes += 1,
    }
    edge::spend(scene, who, msg!("sr4-edge-gain", gain = gain.word()));
    Ok(())
}
