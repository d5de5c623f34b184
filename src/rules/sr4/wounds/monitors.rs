//! Condition monitors: filling boxes, and what filled boxes mean.

use crate::fight::{Id, Status, say, tell};
use crate::rules::sr4::character::Condition::{Nauseous, Prone};
use crate::rules::sr4::character::{Damage, Skid, Stat, State, WoundRule};
use crate::rules::sr4::{Combatant, Effect, Play};
use crate::text::msg;

/// Keeps the count from overflowing an integer, however often a body is shot.
const MOST_BOXES: i32 = 99_999;

pub fn overflow(combatant: &Combatant) -> i32 {
    (combatant.state.physical - combatant.sheet.physical_boxes()).max(0)
}

fn is_physical_full(combatant: &Combatant) -> bool {
    combatant.state.physical >= combatant.sheet.physical_boxes()
}

pub fn full_tracks(combatant: &Combatant) -> i32 {
    i32::from(is_physical_full(combatant)) + i32::from(combatant.state.stun >= combatant.sheet.stun_boxes())
}

pub fn status(combatant: &Combatant) -> Status {
    if full_tracks(combatant) == 0 { Status::Up } else { status_when_full(combatant) }
}

fn status_when_full(combatant: &Combatant) -> Status {
    let traits = combatant.sheet.traits();
    if traits.bleeds && is_physical_full(combatant) {
        if overflow(combatant) > combatant.sheet.overflow_boxes() { Status::Dead } else { Status::Dying }
    } else if traits.is_grunt && combatant.state.slain {
        Status::Dead
    } else {
        traits.when_full
    }
}

/// The penalty for so many boxes on one track.
pub fn track_modifier(combatant: &Combatant, boxes: i32) -> i32 {
    let felt = (boxes - combatant.rating(Stat::PainTolerance)).max(0);
    let is_frail = combatant.sheet.low_pain_tolerance;
    let rounding = match combatant.state.wounds {
        WoundRule::FullRows => 0,
        WoundRule::StartedRows => 2 - i32::from(is_frail),
    };
    -if is_frail { (felt + rounding) / 2 } else { (felt + rounding) / 3 }
}

pub fn wound_modifier(combatant: &Combatant) -> i32 {
    let state = &combatant.state;
    if state.physical == 0 && state.stun == 0 || combatant.sheet.is_program() || combatant.sheet.is_barrier() {
        return 0;
    }
    let stun = state.stun - combatant.rating(Stat::StunTolerance);
    let modifier = track_modifier(combatant, state.physical - overflow(combatant)) + track_modifier(combatant, stun);
    if combatant.has(Nauseous) { 2 * modifier } else { modifier }
}

/// Drops the boxes that this kind of combatant has no room for.
pub fn trim(combatant: &mut Combatant) {
    let sheet = &combatant.sheet;
    let state = &mut combatant.state;
    let traits = combatant.sheet.traits();
    if traits.is_grunt {
        state.physical += state.stun;
    }
    state.stun = if traits.has_stun_track { state.stun.min(sheet.stun_boxes()) } else { 0 };
    state.physical = state.physical.min(if traits.bleeds { MOST_BOXES } else { sheet.physical_boxes() });
    state.matrix =
        state.matrix.min(if sheet.has_matrix_track() && !sheet.is_program() { sheet.matrix_boxes() } else { 0 });
    state.drain = state.drain.min(state.physical);
    state.slain &= state.physical >= sheet.physical_boxes();
}

/// Fills boxes, and returns how many the damage was worth to this combatant.
pub fn take(combatant: &mut Combatant, damage: Damage) -> i32 {
    let traits = combatant.sheet.traits();
    let body = combatant.rating(Stat::Body);
    if damage.boxes == 0 || damage.stun && combatant.sheet.is_lifeless() {
        return 0;
    }
    let sheet = &combatant.sheet;
    let state = &mut combatant.state;
    let stun = if damage.stun && traits.has_stun_track { damage.boxes.min(sheet.stun_boxes() - state.stun) } else { 0 };
    state.stun += stun;
    state.physical += damage.boxes - stun;
    state.slain |= traits.is_grunt && !damage.stun && damage.boxes > body;
    state.treated = false;
    state.just_healed = false;
    state.healed &= damage.boxes == stun;
    combatant.prognosis.stable &= damage.boxes == stun;
    trim(combatant);
    damage.boxes
}

pub fn hurt(play: &mut Play, who: Id, damage: Damage) {
    wound(play, who, damage, None);
}

/// As [`hurt`], with its Physical boxes counted apart.
pub fn drain(play: &mut Play, who: Id, damage: Damage) {
    let before = play[who].state.physical;
    hurt(play, who, damage);
    if !damage.stun || play[who].sheet.traits().has_stun_track {
        play[who].state.drain += play[who].state.physical - before;
    }
}

/// Deals damage. With a `shove`, as many boxes at once as their Body less that put them on the ground.
pub fn wound(play: &mut Play, who: Id, damage: Damage, shove: Option<i32>) {
    play.change(who, |play| {
        let were_full = full_tracks(&play[who]);
        let stun_before = play[who].state.stun;
        let boxes = take(&mut play[who], damage);
        play.tell_harm(who, boxes, |name| msg!("sr4-takes", who = name, boxes = boxes, stun = damage.stun));
        if play[who].is_ridden() {
            play[who].state.unfelt += boxes;
        }
        if shove.is_some() && play[who].is_moving() && boxes > play[who].rating(Stat::Body) {
            play[who].skid(Skid::HARD);
        }
        let spilled = boxes - (play[who].state.stun - stun_before);
        if damage.stun && spilled > 0 && play[who].sheet.traits().has_stun_track {
            tell!(Tally, play, secret[who], "sr4-spills", boxes = spilled);
        }
        let footing = |shove: i32| (play[who].rating(Stat::Body) - shove).clamp(1, 10);
        let knocked_down = play.options.knocks_down() && shove.is_some_and(|shove| boxes >= footing(shove));
        if (knocked_down || full_tracks(&play[who]) > were_full) && !play[who].has(Prone) {
            fall(play, who);
        }
    });
}

pub fn fall(play: &mut Play, who: Id) {
    if play[who].sheet.traits().is_machine {
        return;
    }
    // Of someone who is out, the next line of the log says more.
    if play[who].is_up() {
        say!(play, about[who], "sr4-falls", who = play.name(who));
    }
    if !play[who].has(Prone) {
        play[who].put(Effect::known(Prone));
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cure {
    /// It takes the boxes of drain first.
    Natural,
    /// It leaves them.
    Magic,
}

impl Cure {
    /// The Physical boxes that it can heal.
    pub fn reach(self, state: &State) -> i32 {
        if self == Self::Magic { state.physical - state.drain } else { state.physical }
    }
}

pub fn heal(play: &mut Play, who: Id, damage: Damage) {
    clear(play, who, damage, Cure::Natural);
}

/// Heals so many boxes, Physical first.
pub fn mend(play: &mut Play, who: Id, boxes: i32, cure: Cure) {
    let state = &play[who].state;
    let physical = boxes.min(cure.reach(state));
    for healed in [Damage::physical(physical), Damage::stun((boxes - physical).min(state.stun))] {
        if healed.boxes > 0 {
            clear(play, who, healed, cure);
        }
    }
}

fn clear(play: &mut Play, who: Id, damage: Damage, cure: Cure) {
    play.change(who, |play| {
        let combatant = &mut play[who];
        let on_stun_track = damage.stun && !combatant.sheet.traits().is_grunt;
        let state = &mut combatant.state;
        let filled = if on_stun_track { &mut state.stun } else { &mut state.physical };
        let healed = damage.boxes.min(*filled);
        *filled -= healed;
        if cure == Cure::Natural && !on_stun_track {
            state.drain = (state.drain - healed).max(0);
        }
        trim(combatant);
        play.tell_healing(who, healed, |name| msg!("sr4-heals", who = name, boxes = healed, stun = damage.stun));
    });
}
