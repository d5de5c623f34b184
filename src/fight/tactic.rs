//! What a forecast needs to know of a game: the ways to attack, each played by the rule that the table uses.

use super::{Combatant, Done, Fight, Id, Odds, Play, Ruleset};
use crate::text::Msg;

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Attack,
    /// What the attack needs first, such as a reload.
    Prepare,
}

/// What someone did with their phase instead of attacking.
#[derive(Clone, Copy, PartialEq)]
pub enum Duty {
    None,
    Done,
    /// They got away, and their side has won.
    Escape,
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

    /// The farthest that it does harm from, in meters. None for any distance.
    fn reach(&self, _fight: &Fight<R>) -> Option<i32> {
        None
    }

    /// What they do next, having made `moves` in this phase. None if it is used up.
    fn next_move(&self, fight: &Fight<R>, moves: usize) -> Option<Move>;
    fn play(&self, play: &mut Play<R>, next: Move) -> Done;
    fn odds(&self, play: &Play<R>) -> Result<Odds, Msg>;

    /// How far an attack has to go, where the scene says.
    fn meters(_fight: &Fight<R>, attacker: &Combatant<R>, target: &Combatant<R>) -> Option<i32> {
        attacker.distance_to(target)
    }

    fn is_covered(_fight: &Fight<R>, _one: &Combatant<R>, _against: &Combatant<R>) -> bool {
        false
    }

    /// Their best attack on an area that holds two opponents or more and no friend, with its mean damage to them all.
    fn area(_play: &Play<R>, _who: Id) -> Option<(Self, f64)> {
        None
    }

    /// Plays what comes before attacking for them, such as driving.
    fn duty(_play: &mut Play<R>, _who: Id) -> Done<Duty> {
        Ok(Duty::None)
    }
}
