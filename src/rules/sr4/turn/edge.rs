//! Edge spent on going next, or on one more pass.

use super::initiative;
use crate::command::args;
use crate::fight::{Done, Id, verb};
use crate::rules::sr4::dice::edge;
use crate::rules::sr4::{Play, Verb};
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

fn spend(play: &mut Play, &Spend { who, gain }: &Spend) -> Done {
    edge::check(&play[who])?;
    match gain {
        Gain::First if play.clock.running && !play.is_waiting(&play[who]) => {
            refuse!("sr4-not-waiting", who = play.name(who))
        }
        Gain::First => play[who].state.turn.first = 1,
        Gain::Pass if initiative::passes_unhindered(&play[who]) >= initiative::MOST_PASSES => {
            refuse!("sr4-most-passes", who = play.name(who))
        }
        Gain::Pass => play[who].state.turn.extra_passes += 1,
    }
    edge::spend(play, who, msg!("sr4-edge-gain", gain = gain.word()));
    Ok(())
}
