//! Bleeding out, and stopping it.

use super::hits::Test;
use super::monitors::{self, Damage};
use super::sheet::Attribute;
use super::{Combatant, Scene, actions};
use crate::fight::{Clock, Done, Id, Status, alarm};

const HITS_TO_STABILIZE: i32 = 2;

fn turns_a_box(combatant: &Combatant) -> i32 {
    combatant.sheet.body.max(1)
}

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
        combatant.state.bleeding = turns_a_box(combatant) + i32::from(clock.running);
    }
}

/// The turn at whose end they take their next box.
pub fn next_tick(clock: &Clock, combatant: &Combatant) -> Option<i32> {
    let turns_ended = if clock.running { clock.turn - 1 } else { 0 };
    (combatant.state.bleeding > 0).then_some(turns_ended + combatant.state.bleeding)
}

pub fn dies_at(clock: &Clock, combatant: &Combatant) -> Option<i32> {
    let boxes_to_spare = combatant.sheet.body - monitors::overflow(combatant);
    next_tick(clock, combatant).map(|tick| tick + boxes_to_spare * turns_a_box(combatant))
}

pub fn bleed(scene: &mut Scene) {
    for who in scene.ids_of(|combatant| combatant.state.bleeding > 0) {
        let dying = &mut scene[who];
        dying.state.bleeding -= 1;
        if dying.state.bleeding == 0 {
            dying.state.bleeding = turns_a_box(dying);
            let (overflow, body) = (monitors::overflow(dying) + 1, dying.sheet.body);
            alarm!(scene, "sr4-bleeds", who = scene.name(who), overflow = overflow, body = body);
            monitors::hurt(scene, who, Damage::physical(1));
        }
    }
}

pub fn tend(scene: &mut Scene, patient: Id, medic: Id) -> Done<bool> {
    actions::spend(scene, medic, actions::COMPLEX);
    let sheet = &scene[medic].sheet;
    let skill =
        if sheet.skills.rating("medicine") > sheet.skills.rating("first aid") { "medicine" } else { "first aid" };
    let pool = (scene[medic].modified(sheet.skill_pool(Attribute::Logic, skill)))
        .plus("earlier failures", -2 * scene[patient].state.failed_aid)
        .plus("mod", scene.command.number_or_0("mod"));
    let saved = Test::new("aid", medic, pool).needing(Some(HITS_TO_STABILIZE)).roll(scene)?.succeeded();
    scene[patient].state.failed_aid += i32::from(!saved);
    Ok(saved)
}
