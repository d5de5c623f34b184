//! The combat turn: initiative, passes and surprise.

mod edge;
pub mod initiative;
pub mod surprise;

use super::character::{Phase, Turn};
use super::dice::actions;
use super::wounds::bleeding;
use super::{Combatant, Fight, Scene, Sr4, Verb};
use crate::fight::{Done, Id, Turns};

pub fn verbs() -> Vec<Verb> {
    vec![edge::row(), surprise::row()]
}

impl Turns<Sr4> for Sr4 {
    type Rank = initiative::Rank;
    type NewTurn = ();

    fn rank(_: &Fight, combatant: &Combatant) -> Self::Rank {
        initiative::Rank::of(combatant)
    }

    fn roll_initiative(scene: &mut Scene, combatants: &[Id]) -> Done {
        initiative::roll(scene, combatants)
    }

    fn initiative(combatant: &Combatant) -> Option<i32> {
        initiative::score(combatant)
    }

    fn passes(combatant: &Combatant) -> i32 {
        initiative::passes(combatant)
    }

    fn phase_begins(combatant: &mut Combatant) {
        combatant.state.phase = Phase::default();
        combatant.state.turn.first = 0;
    }

    fn has_used_phase(combatant: &Combatant) -> bool {
        actions::left(combatant) < actions::COMPLEX
    }

    fn turn_ends(scene: &mut Scene) {
        bleeding::bleed(scene);
        scene.combatants.iter_mut().for_each(|combatant| combatant.state.turn = Turn::default());
    }

    fn fight_ends(combatant: &mut Combatant) {
        let state = &mut combatant.state;
        (state.phase, state.turn, state.aim) = Default::default();
    }
}
