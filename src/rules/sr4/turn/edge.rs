//! Edge spent on going next or on one more pass, and Edge that is burned.

use super::initiative;
use crate::command::args;
use crate::fight::{Done, Id, Status, say, verb};
use crate::rules::sr4::dice::edge;
use crate::rules::sr4::{Play, Verb};
use crate::text::{Word, msg, refuse, words};

words!(Gain { First = "first", Pass = "pass", Burn = "burn" });

args! {
    struct Spend {
        who: Id => placed,
        gain: Gain => placed,
    }
}

pub fn row() -> Verb {
    verb("edge", spend).form(|_, _, offers| offers.label(Spend::KEYS.gain, msg!("sr4-edge-use"))).into()
}

fn spend(play: &mut Play, &Spend { who, gain }: &Spend) -> Done {
    match gain {
        Gain::Burn => return burn(play, who),
        Gain::First if play.clock.running && !play.is_waiting(&play[who]) => {
            refuse!("sr4-not-waiting", who = play.name(who))
        }
        Gain::First => play[who].state.turn.first = 1,
        Gain::Pass if initiative::passes_unhindered(&play[who]) >= initiative::MOST_PASSES => {
            refuse!("sr4-most-passes", who = play.name(who))
        }
        Gain::Pass => play[who].state.turn.extra_passes += 1,
    }
    edge::check(&play[who])?;
    edge::spend(play, who, msg!("sr4-edge-gain", gain = gain.word()));
    Ok(())
}

/// For good. It saves a life that is lost, or about to be.
fn burn(play: &mut Play, who: Id) -> Done {
    if play[who].sheet.edge == 0 || play[who].sheet.traits().is_machine {
        refuse!("sr4-no-edge-to-burn", who = play.name(who));
    }
    play[who].sheet_mut().edge -= 1;
    say!(play, secret[who], "sr4-burns-edge", who = play.name(who), edge = play[who].sheet.edge);
    play.change(who, |play| {
        let one = &mut play[who];
        if matches!(one.status(), Status::Dying | Status::Dead) {
            one.state.physical = one.state.physical.min(one.sheet.physical_boxes());
            one.state.drain = one.state.drain.min(one.state.physical);
            one.prognosis.overruled = Some(Status::Dying);
            one.stabilize();
        }
    });
    Ok(())
}
