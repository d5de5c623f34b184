//! Squads of grunts, and their morale.

use super::sheet::Kind;
use super::{Combatant, Fight, Scene};
use crate::fight::{Id, Status, alarm};

pub fn is_grunt(combatant: &Combatant) -> bool {
    combatant.sheet.kind == Kind::Grunt
}

/// Those who share initiative and Edge with this combatant, themselves included.
pub fn squad(fight: &Fight, who: Id) -> Vec<Id> {
    let member = &fight[who];
    if is_grunt(member) { fight.ids_of(|mate| mate.squad == member.squad && is_grunt(mate)) } else { vec![who] }
}

/// Tells of the loss that breaks a squad. The GM decides what they do about it.
pub fn check_morale(scene: &mut Scene, who: Id, was: Status) {
    if was != Status::Up || !is_grunt(&scene[who]) {
        return;
    }
    let (standing, lost): (Vec<Id>, Vec<Id>) = squad(scene, who).into_iter().partition(|mate| scene[*mate].is_up());
    let size = standing.len() + lost.len();
    let is_broken = |lost: usize| match scene[who].sheet.professional {
        0 => lost > 0,
        1..=2 => lost * 4 > size,
        3..=4 => lost * 2 > size,
        _ => false,
    };
    if is_broken(lost.len()) && !is_broken(lost.len() - 1) && !standing.is_empty() {
        alarm!(scene, "sr4-morale", who = scene.names(&standing), lost = lost.len(), size = size);
    }
}
