//! A phase holds one Complex action or two Simple ones.

use crate::fight::{Id, caution};
use crate::rules::sr4::character::Condition;
use crate::rules::sr4::{Combatant, Play};
use crate::text::Word;

pub const SIMPLE: i32 = 1;
pub const COMPLEX: i32 = 2;

pub fn left(combatant: &Combatant) -> i32 {
    (COMPLEX - combatant.state.phase.actions).max(0)
}

/// A drone or a vehicle spends the actions of whoever drives it. Any action breaks their aim.
pub fn spend(play: &mut Play, body: Id, cost: i32) {
    if play[body].is_held() {
        caution!(play, "sr4-acts-while-held", who = play.name(body));
    }
    spend_even_if_held(play, body, cost);
}

pub fn spend_even_if_held(play: &mut Play, body: Id, cost: i32) {
    let who = play.hands(body);
    play[body].lose_aim();
    play[who].lose_aim();
    if play[who].is_helpless() {
        caution!(play, "acts-while-down", who = play.name(who), status = Condition::Helpless.term());
    }
    if play[body].is_disabled() && !play[body].is_helpless() {
        caution!(play, "acts-while-down", who = play.name(body), status = Condition::Crashed.term());
    }
    check_body(play, body, who);
    if play.acts(who) {
        if cost > left(&play[who]) {
            caution!(play, "no-action-left", who = play.name(who));
        }
        play[who].state.phase.actions += cost;
    }
}

/// Warns of a wreck that someone's `hands` work.
pub fn check_body(play: &mut Play, body: Id, hands: Id) {
    if body != hands && !play[body].is_up() {
        caution!(play, "acts-while-down", who = play.name(body), status = play[body].standing());
    }
}
