//! Health, which never goes below 0.

use super::{Combatant, Play};
use crate::fight::{Id, Side, Status};
use crate::text::msg;

pub fn left(combatant: &Combatant) -> i32 {
    combatant.sheet.hp - combatant.state.lost.clamp(0, combatant.sheet.hp)
}

pub fn status(combatant: &Combatant) -> Status {
    match left(combatant) {
        0 if combatant.state.dead => Status::Dead,
        0 => Status::Dying,
        _ => Status::Up,
    }
}

pub fn trim(combatant: &mut Combatant) {
    combatant.state.lost = combatant.state.lost.min(combatant.sheet.hp);
    combatant.state.dead &= left(combatant) == 0;
}

/// A foe has no last turn in which to be saved, unless they linger.
pub fn slay_if_spent(combatant: &mut Combatant) {
    combatant.state.dead |= left(combatant) == 0 && combatant.side == Side::Foes && !combatant.sheet.lingers;
}

pub fn take(combatant: &mut Combatant, points: i32) -> i32 {
    let points = points.max(0);
    combatant.state.lost += points;
    combatant.prognosis.stable &= points == 0;
    if points > 0 {
        slay_if_spent(combatant);
    }
    points
}

pub fn hurt(play: &mut Play, who: Id, points: i32) {
    play.change(who, |play| {
        let points = take(&mut play[who], points);
        let left = left(&play[who]);
        play.tell_harm(who, points, |name| msg!("bio-takes", who = name, points = points, left = left));
    });
}

pub fn heal(play: &mut Play, who: Id, points: i32) {
    play.change(who, |play| {
        let healed = points.min(play[who].state.lost);
        play[who].state.lost -= healed;
        play.tell_healing(who, healed, |name| msg!("heals", who = name, points = healed));
    });
}
