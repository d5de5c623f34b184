//! Getting hurt and getting better.

pub mod bleeding;
mod healing;
pub mod monitors;
mod morale;
mod shock;
pub mod soak;
pub mod written;

use super::character::Damage;
use super::{Combatant, Fight, Scene, Sr4, Verb};
use crate::fight::{Clock, Id, Status, Wounds};

pub fn verbs() -> Vec<Verb> {
    [soak::row(), bleeding::row()].into_iter().chain(healing::verbs()).collect()
}

impl Wounds<Sr4> for Sr4 {
    fn hurt(scene: &mut Scene, who: Id, damage: Damage) {
        monitors::hurt(scene, who, damage);
    }

    fn heal(scene: &mut Scene, who: Id, damage: Damage) {
        monitors::heal(scene, who, damage);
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

    fn after_change(combatant: &mut Combatant, clock: &Clock) {
        combatant.follow_effects();
        bleeding::wind_clock(combatant, clock);
    }

    fn status_changed(scene: &mut Scene, who: Id, was: Status) {
        morale::check(scene, who, was);
    }
}
