//! Bleeding out, and stopping it.

use super::hits::Test;
use super::monitors::{self, Damage};
use super::sheet::Attribute;
use super::{Combatant, Scene, Sr4, actions};
use crate::fight::{Clock, Done, Id, Ruleset, Status, alarm};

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
        combatant.state.bleeding = turns_a_box(combatant) + i32::from(clock.turn > 0);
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
    let (first_turn, mut body) = (first_tick - combatant.state.bleeding + 1, combatant.clone());
    let lasting = combatant.effects.iter().filter(|effect| effect.until.is_none());
    let lasting: Vec<(Damage, i32)> = lasting
        .filter_map(|effect| Some((Sr4::amount(effect.damage.as_ref()?).ok()?, effect.turns.unwrap_or(i32::MAX))))
        .collect();
    (first_turn..).find(|turn| {
        let ticks = *turn >= first_tick && (turn - first_tick) % turns_a_box(combatant) == 0;
        let burns = lasting.iter().filter(|(_, turns)| turn - first_turn < *turns).map(|(damage, _)| *damage);
        burns.chain(ticks.then_some(Damage::physical(1))).for_each(|damage| _ = monitors::take(&mut body, damage));
        monitors::status(&body) != Status::Dying
    })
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
