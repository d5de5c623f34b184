//! What follows from changed ratings.

use super::{Condition, Stat};
use crate::rules::sr4::Combatant;

impl Combatant {
    /// They can neither act nor defend.
    pub fn is_helpless(&self) -> bool {
        let is_drained = |attribute: &Stat| self.rating(*attribute) == 0 && self.natural(*attribute) > 0;
        !self.effects.is_empty() && (self.has(Condition::Helpless) || Stat::NATURAL.iter().any(is_drained))
    }

    pub fn gain_in(&self, stat: Stat) -> i32 {
        self.rating(stat) - self.natural(stat)
    }

    /// A change to Initiative moves the score at once. Passes are lost at once, and gained only with the next roll.
    pub fn follow_effects(&mut self) {
        let gain = self.gain_in(Stat::Initiative);
        let moved = gain.saturating_sub(std::mem::replace(&mut self.state.initiative_gain, gain));
        self.place.score = self.place.score.map(|score| score.saturating_add(moved));
        self.state.turn.pass_gain = self.state.turn.pass_gain.min(self.gain_in(Stat::Passes));
    }
}
