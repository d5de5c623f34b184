//! Getting hurt and getting better.

pub mod biofeedback;
pub mod bleeding;
pub mod fates;
mod first_aid;
mod hazards;
pub mod heal_spell;
pub mod icons;
pub mod monitors;
mod morale;
pub mod regeneration;
mod rest;
mod shock;
pub mod soak;
pub mod written;

use super::character::{Harm, Plane};
use super::{Combatant, Fight, Play, Sr4, Verb};
use crate::fight::{Clock, Id, Status, Wounds};
use crate::text::Msg;

pub fn verbs() -> Vec<Verb> {
    hazards::verbs().into_iter().chain(first_aid::verbs()).chain([rest::row()]).collect()
}

/// A program's one track takes whatever the GM gives it.
fn as_felt(combatant: &Combatant, harm: Harm) -> Harm {
    match harm {
        Harm::Bodily(damage) if combatant.sheet.is_program() => Harm::Matrix(damage.boxes),
        harm => harm,
    }
}

/// Fills boxes, and returns how many the harm was worth to this combatant.
pub fn take(combatant: &mut Combatant, harm: Harm) -> i32 {
    match as_felt(combatant, harm) {
        Harm::Bodily(damage) => monitors::take(combatant, damage),
        Harm::Matrix(boxes) => icons::take(combatant, boxes),
    }
}

pub fn hurt(play: &mut Play, who: Id, harm: Harm) {
    match as_felt(&play[who], harm) {
        Harm::Bodily(damage) => monitors::hurt(play, who, damage),
        Harm::Matrix(boxes) => icons::hurt(play, who, boxes),
    }
}

impl Wounds<Sr4> for Sr4 {
    fn check_amount(combatant: &Combatant, harm: Harm) -> Result<(), Msg> {
        if let Harm::Matrix(_) = harm { icons::check(combatant) } else { Ok(()) }
    }

    fn hurt(play: &mut Play, who: Id, harm: Harm) {
        hurt(play, who, harm);
    }

    fn heal(play: &mut Play, who: Id, harm: Harm) {
        match as_felt(&play[who], harm) {
            Harm::Bodily(damage) => monitors::heal(play, who, damage),
            Harm::Matrix(boxes) => icons::heal(play, who, boxes),
        }
    }

    fn status(combatant: &Combatant) -> Status {
        monitors::status(combatant)
    }

    fn wound_modifier(combatant: &Combatant) -> i32 {
        monitors::wound_modifier(combatant)
    }

    fn dies_at(fight: &Fight, dying: &Combatant) -> Option<i32> {
        bleeding::dies_at(&fight.clock, dying)
    }

    fn bleed(play: &mut Play, who: Id) {
        bleeding::bleed(play, who);
    }

    fn after_change(combatant: &mut Combatant, clock: &Clock) {
        combatant.follow_effects();
        if combatant.footing.body.is_some() && combatant.sheet.plane != Plane::Astral {
            combatant.footing.at = combatant.footing.body.take();
        }
        bleeding::wind_clock(combatant, clock);
    }

    fn status_changed(play: &mut Play, who: Id, was: Status) {
        morale::check(play, who, was);
    }
}
