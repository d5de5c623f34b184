//! What a forecast needs to know of a game: the ways to attack, each played by the rule that the table uses.

use super::{Combatant, Done, Fight, Id, Odds, Play, Ruleset};
use crate::text::Msg;

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Attack,
    /// What the attack needs first, such as a reload.
    Prepare,
}

/// One way for one combatant to attack another.
pub trait Tactic<R: Ruleset>: Sized + Send + Sync {
    /// Refuses a fight that cannot be forecast.
    fn check(_fight: &Fight<R>) -> Result<(), Msg> {
        Ok(())
    }

    /// Where odds cannot rank them, the first that can be played wins.
    fn all(fight: &Fight<R>, attacker: &Combatant<R>, target: &Combatant<R>) -> Vec<Self>;

    /// Whom it is carried out with, if that may be a third party such as a drone.
    fn instrument(&self) -> Option<Id> {
        None
    }

    /// Whether it can still be used, as the fight has turned out.
    fn is_open(&self, _fight: &Fight<R>, _attacker: &Combatant<R>, _target: &Combatant<R>) -> bool {
        true
    }
    /// What they do next, having made `moves` in this phase. None if it is used up.
    fn next_move(&self, fight: &Fight<R>, moves: usize) -> Option<Move>;
    fn play(&self, play: &mut Play<R>, next: Move) -> Done;
    fn odds(&self, play: &Play<R>) -> Result<Odds, Msg>;
}
