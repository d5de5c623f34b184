//! What follows from changed ratings and conditions.

use super::{Condition, Kind, Plane, Skid, Stat};
use crate::fight::Id;
use crate::rules::sr4::Combatant;

impl Combatant {
    /// They can neither act nor defend.
    pub fn is_helpless(&self) -> bool {
        let is_drained = |stat: Stat| Stat::NATURAL.contains(&stat) && self.rating(stat) == 0 && self.natural(stat) > 0;
        let mut changed = self.effects.iter().flat_map(|effect| &effect.changes);
        self.has(Condition::Helpless) || changed.any(|(stat, _)| is_drained(*stat))
    }

    /// A drone whose icon has crashed does nothing at all.
    pub fn is_disabled(&self) -> bool {
        self.is_helpless() || self.sheet.kind == Kind::Drone && self.has(Condition::Crashed)
    }

    /// Someone who is held counts as prone.
    pub fn is_prone(&self) -> bool {
        self.has(Condition::Prone) || self.is_held()
    }

    /// It uses a drone's pools, by its own Pilot or a rigger's mind.
    pub fn is_piloted(&self) -> bool {
        self.sheet.has_pilot() || self.is_ridden()
    }

    pub fn is_moving(&self) -> bool {
        self.sheet.can_be_driven() && self.rating(Stat::Speed) > 0
    }

    /// Calls for a crash test, of which it makes only the hardest. A drone makes them only in a chase.
    pub fn skid(&mut self, skid: Skid) {
        if self.is_moving() && self.state.skid.is_none_or(|other| other.needed < skid.needed) {
            self.state.skid = Some(skid);
        }
    }

    pub fn lose_aim(&mut self) {
        self.state.aim = 0;
        self.state.aim_at = None;
    }

    pub fn is_engulfed_by(&self, spirit: Id) -> bool {
        self.effects.iter().any(|effect| effect.is(Condition::Engulfed) && effect.source == Some(spirit))
    }

    /// Their score and their passes then change as they would by an effect.
    pub fn move_to(&mut self, plane: Plane) {
        let initiative = self.natural(Stat::Initiative);
        let passes = self.natural(Stat::Passes);
        self.sheet_mut().plane = plane;
        self.state.initiative_gain -= self.natural(Stat::Initiative) - initiative;
        self.state.turn.pass_gain -= self.natural(Stat::Passes) - passes;
        self.follow_effects();
    }

    pub fn gain_in(&self, stat: Stat) -> i32 {
        if self.has_changed_ratings() { self.rating(stat) - self.natural(stat) } else { 0 }
    }

    /// A change to Initiative moves the score at once. Passes are lost at once, and gained only with the next roll.
    pub fn follow_effects(&mut self) {
        let gain = self.gain_in(Stat::Initiative);
        let moved = gain.saturating_sub(std::mem::replace(&mut self.state.initiative_gain, gain));
        self.in_turn.score = self.in_turn.score.map(|score| score.saturating_add(moved));
        self.state.turn.pass_gain = self.state.turn.pass_gain.min(self.gain_in(Stat::Passes));
    }
}
