//! Bleeding out, and stopping it.

use super::monitors;
use crate::dice::Pool;
use crate::fight::{Clock, Done, Ends, Id, Status, Turns, alarm};
use crate::rules::sr4::character::Damage;
use crate::rules::sr4::dice::{Test, roll};
use crate::rules::sr4::{Combatant, Effect, Play, Sr4};

const HITS_TO_STABILIZE: i32 = 2;

/// Starts the clock of whoever begins to die, and stops that of anyone else.
pub fn wind_clock(combatant: &mut Combatant, clock: &Clock) {
    let by_the_boxes = monitors::status(combatant) == Status::Dying;
    if !by_the_boxes {
        combatant.state.failed_aid = 0;
    }
    if !by_the_boxes || combatant.status() != Status::Dying {
        combatant.state.bleeding = 0;
    } else if combatant.state.bleeding == 0 {
        // The end of the turn under way does not count.
        combatant.state.bleeding = combatant.sheet.turns_a_box() + i32::from(clock.turn > 0);
    }
}

/// The turn at whose end they take their next box.
pub fn next_tick(clock: &Clock, combatant: &Combatant) -> Option<i32> {
    let turns_ended = (clock.turn - 1).max(0);
    (combatant.state.bleeding > 0).then_some(turns_ended + combatant.state.bleeding)
}

/// Plays the coming turn ends on a copy, since lasting damage hastens what bleeding does.
pub fn dies_at(clock: &Clock, combatant: &Combatant) -> Option<i32> {
    let first_tick = next_tick(clock, combatant)?;
    let first_turn = first_tick - combatant.state.bleeding + 1;
    let mut body = combatant.clone();
    let lasts_to = |effect: &Effect, turn: i32| match effect.ends {
        Ends::Never => true,
        Ends::Turns(turns) => turn - first_turn < turns,
        Ends::Seconds(seconds) => (turn - first_turn).saturating_mul(Sr4::TURN_SECONDS) < seconds,
        Ends::Phase(_) => false,
    };
    (first_turn..).find(|&turn| {
        for (_, burn) in combatant.lasting_damage(|effect| lasts_to(effect, turn)) {
            super::take(&mut body, burn);
        }
        if turn >= first_tick && (turn - first_tick) % combatant.sheet.turns_a_box() == 0 {
            monitors::take(&mut body, Damage::physical(1));
        }
        monitors::status(&body) != Status::Dying
    })
}

/// At a turn's end.
pub fn bleed(play: &mut Play, who: Id) {
    let dying = &mut play[who];
    match dying.state.bleeding {
        0 => {}
        1 => {
            dying.state.bleeding = dying.sheet.turns_a_box();
            let overflow = monitors::overflow(dying) + 1;
            let body = dying.sheet.overflow_boxes();
            alarm!(play, secret[who], "sr4-bleeds", who = play.name(who), overflow = overflow, body = body);
            monitors::hurt(play, who, Damage::physical(1));
        }
        _ => dying.state.bleeding -= 1,
    }
}

pub fn try_to_stabilize(play: &mut Play, patient: Id, roller: Id, pool: Pool) -> Done<bool> {
    let saved = Test::new(roll::AID, roller, pool).needing(Some(HITS_TO_STABILIZE)).roll(play)?.succeeded();
    play[patient].state.failed_aid += i32::from(!saved);
    Ok(saved)
}
