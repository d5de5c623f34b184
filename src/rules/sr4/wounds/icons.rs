//! Matrix damage. A technomancer takes it as Stun, and a program's one track is kept where others keep Physical.

use super::monitors;
use crate::dice::Pool;
use crate::fight::Id;
use crate::rules::sr4::character::Condition::Crashed;
use crate::rules::sr4::character::Damage;
use crate::rules::sr4::{Combatant, Effect, Play};
use crate::text::{Msg, msg, refuse};

pub fn check(combatant: &Combatant) -> Result<(), Msg> {
    if !combatant.sheet.has_icon() {
        refuse!("sr4-no-icon", who = combatant.person(), tag = combatant.id.to_string());
    }
    Ok(())
}

/// Refuses what takes an icon that still runs.
pub fn check_running(combatant: &Combatant) -> Result<(), Msg> {
    if combatant.has(Crashed) {
        refuse!("sr4-is-crashed", who = combatant.person(), tag = combatant.id.to_string());
    }
    check(combatant)
}

pub fn filled(combatant: &Combatant) -> i32 {
    if combatant.sheet.is_program() { combatant.state.physical } else { combatant.state.matrix }
}

fn fill_to(combatant: &mut Combatant, boxes: i32) {
    let state = &mut combatant.state;
    *if combatant.sheet.is_program() { &mut state.physical } else { &mut state.matrix } = boxes;
    monitors::trim(combatant);
}

pub fn is_full(combatant: &Combatant) -> bool {
    combatant.sheet.has_matrix_track() && filled(combatant) >= combatant.sheet.matrix_boxes()
}

/// On Matrix attacks and defenses only.
pub fn penalty(combatant: &Combatant) -> Pool {
    Pool::of("matrix damage", -(filled(combatant) / 3))
}

/// Fills boxes, and returns how many the damage was worth.
pub fn take(combatant: &mut Combatant, boxes: i32) -> i32 {
    if combatant.sheet.is_technomancer() {
        return monitors::take(combatant, Damage::stun(boxes));
    }
    fill_to(combatant, filled(combatant) + boxes);
    boxes
}

pub fn hurt(play: &mut Play, who: Id, boxes: i32) {
    if play[who].sheet.is_technomancer() {
        return monitors::hurt(play, who, Damage::stun(boxes));
    }
    play.change(who, |play| {
        take(&mut play[who], boxes);
        play.tell_harm(who, boxes, |name| msg!("sr4-icon-takes", who = name, boxes = boxes));
        if is_full(&play[who]) && !play[who].has(Crashed) {
            play.inflict(who, Effect::known(Crashed));
        }
    });
}

pub fn heal(play: &mut Play, who: Id, boxes: i32) {
    if play[who].sheet.is_technomancer() {
        return monitors::heal(play, who, Damage::stun(boxes));
    }
    let was = filled(&play[who]);
    play.tell_healing(who, boxes.min(was), |name| msg!("sr4-icon-heals", who = name, boxes = boxes.min(was)));
    play.change(who, |play| fill_to(&mut play[who], (was - boxes).max(0)));
    if !is_full(&play[who]) {
        play.end_effects(who, |effect| effect.is(Crashed));
    }
}
