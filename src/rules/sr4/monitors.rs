//! Condition monitors: filling boxes, and what filled boxes mean.

use super::sheet::{Kind, Wounds};
use super::{Combatant, Scene};
use crate::fight::{Effect, Id, Status, say};
use crate::text::{Msg, msg};

pub const PRONE: &str = "prone";
/// Keeps the count from overflowing an integer, however often a body is shot.
const MOST_BOXES: i32 = 99_999;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Damage {
    pub boxes: i32,
    pub stun: bool,
}

impl Damage {
    pub fn physical(boxes: i32) -> Self {
        Self { boxes, stun: false }
    }

    pub fn plus(self, boxes: i32) -> Self {
        Self { boxes: (self.boxes + boxes).max(0), ..self }
    }

    /// "6P".
    pub fn code(self) -> Msg {
        msg!("sr4-dv", boxes = self.boxes, stun = self.stun)
    }
}

pub fn prone() -> Effect {
    Effect::named(PRONE)
}

pub fn overflow(combatant: &Combatant) -> i32 {
    (combatant.state.physical - combatant.sheet.physical_boxes()).max(0)
}

fn is_physical_full(combatant: &Combatant) -> bool {
    combatant.state.physical >= combatant.sheet.physical_boxes()
}

pub fn is_full(combatant: &Combatant) -> bool {
    is_physical_full(combatant) || combatant.state.stun >= combatant.sheet.stun_boxes()
}

pub fn status(combatant: &Combatant) -> Status {
    match combatant.sheet.kind {
        _ if !is_full(combatant) => Status::Up,
        Kind::Drone => Status::Dead,
        Kind::Grunt if combatant.state.slain => Status::Dead,
        Kind::Person if overflow(combatant) > combatant.sheet.body => Status::Dead,
        Kind::Person if is_physical_full(combatant) => Status::Dying,
        Kind::Person | Kind::Grunt | Kind::Spirit => Status::Down,
    }
}

/// The penalty for so many boxes on one track.
pub fn track_modifier(combatant: &Combatant, boxes: i32) -> i32 {
    let felt = (boxes - combatant.sheet.pain_tolerance).max(0);
    let row = if combatant.sheet.low_pain_tolerance { 2 } else { 3 };
    match combatant.state.wounds {
        Wounds::FullRows => -(felt / row),
        Wounds::StartedRows => -((felt + row - 1) / row),
    }
}

pub fn wound_modifier(combatant: &Combatant) -> i32 {
    let state = &combatant.state;
    track_modifier(combatant, state.physical - overflow(combatant)) + track_modifier(combatant, state.stun)
}

/// Drops the boxes that this kind of combatant has no room for.
pub fn trim(combatant: &mut Combatant) {
    let (sheet, state) = (&combatant.sheet, &mut combatant.state);
    if sheet.kind == Kind::Grunt {
        state.physical += state.stun;
    }
    state.stun = if sheet.has_stun_track() { state.stun.min(sheet.stun_boxes()) } else { 0 };
    state.physical = state.physical.min(if sheet.kind == Kind::Person { MOST_BOXES } else { sheet.physical_boxes() });
    state.slain &= state.physical >= sheet.physical_boxes();
}

/// Fills boxes, and returns how many the damage was worth to this combatant.
pub fn take(combatant: &mut Combatant, damage: Damage) -> i32 {
    let (sheet, state) = (&combatant.sheet, &mut combatant.state);
    if damage.boxes == 0 || damage.stun && sheet.kind == Kind::Drone {
        return 0;
    }
    let stun =
        if damage.stun && sheet.has_stun_track() { damage.boxes.min(sheet.stun_boxes() - state.stun) } else { 0 };
    state.stun += stun;
    state.physical += damage.boxes - stun;
    state.slain |= sheet.kind == Kind::Grunt && !damage.stun && damage.boxes > sheet.body;
    state.treated = false;
    combatant.fate.stable &= damage.boxes == stun;
    trim(combatant);
    damage.boxes
}

pub fn hurt(scene: &mut Scene, who: Id, damage: Damage) {
    wound(scene, who, damage, false);
}

/// Deals damage. With `knocks_down`, enough boxes at once put the target on the ground.
pub fn wound(scene: &mut Scene, who: Id, damage: Damage, knocks_down: bool) {
    scene.change(who, |scene| {
        let (was_full, stun_before) = (is_full(&scene[who]), scene[who].state.stun);
        let boxes = take(&mut scene[who], damage);
        scene.harm(who, boxes, |name| msg!("sr4-takes", who = name, boxes = boxes, stun = damage.stun));
        let spilled = boxes - (scene[who].state.stun - stun_before);
        if damage.stun && spilled > 0 && scene[who].sheet.has_stun_track() {
            say!(scene, "sr4-spills", boxes = spilled);
        }
        let knocked_down = knocks_down && boxes >= scene[who].sheet.body.clamp(1, 10);
        if (knocked_down || !was_full && is_full(&scene[who])) && !scene[who].has(PRONE) {
            fall(scene, who);
        }
    });
}

pub fn fall(scene: &mut Scene, who: Id) {
    // Of someone who is out, the next line of the log says more.
    if scene[who].is_up() {
        say!(scene, "sr4-falls", who = scene.name(who));
    }
    if !scene[who].has(PRONE) {
        scene[who].put(prone());
    }
}

pub fn heal(scene: &mut Scene, who: Id, damage: Damage) {
    scene.change(who, |scene| {
        let combatant = &mut scene[who];
        let on_stun_track = damage.stun && combatant.sheet.kind != Kind::Grunt;
        let filled = if on_stun_track { &mut combatant.state.stun } else { &mut combatant.state.physical };
        let healed = damage.boxes.min(*filled);
        *filled -= healed;
        trim(combatant);
        say!(scene, "sr4-heals", who = scene.name(who), boxes = healed, stun = damage.stun);
    });
}
