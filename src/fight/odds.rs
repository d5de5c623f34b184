//! How an attack may turn out.

use super::{Combatant, Ruleset, Status};
use crate::dice::Chances;
use crate::text::Msg;

#[derive(Clone, Debug, Default)]
pub struct Odds {
    pub hit: f64,
    /// Boxes or points, before any cap.
    pub damage: Chances,
    /// Any status but up.
    pub down: f64,
    pub dead: f64,
}

impl Odds {
    /// For an attack that misses with no net hits. `landing` gives the odds of the other branches.
    pub fn on_net_hits<R: Ruleset>(
        target: &Combatant<R>,
        net_hits: &Chances,
        landing: impl FnOnce(&Chances) -> Result<Self, Msg>,
    ) -> Result<Self, Msg> {
        let mut odds = landing(&net_hits.iter().filter(|(net_hits, _)| *net_hits > 0).collect())?;
        odds.miss(target, net_hits.chance_of(|net_hits| net_hits <= 0));
        Ok(odds)
    }

    /// For what takes hold with net hits, and fills no boxes.
    pub fn of_a_contest<R: Ruleset>(target: &Combatant<R>, net_hits: &Chances) -> Result<Self, Msg> {
        Self::on_net_hits(target, net_hits, |landing| {
            let mut odds = Self::default();
            odds.land(target, landing.chance_of(|_| true), |_| 0);
            Ok(odds)
        })
    }

    /// Adds the branch in which the attack misses.
    pub fn miss<R: Ruleset>(&mut self, target: &Combatant<R>, chance: f64) {
        self.count(0, target.status(), chance);
    }

    /// Adds a branch in which it lands. `hurt` does the damage to a copy of the target, by the rule that play uses,
    /// and returns how much that was.
    pub fn land<R: Ruleset>(
        &mut self,
        target: &Combatant<R>,
        chance: f64,
        hurt: impl FnOnce(&mut Combatant<R>) -> i32,
    ) {
        let mut target = target.clone();
        let damage = hurt(&mut target);
        self.hit += chance;
        self.count(damage, target.status(), chance);
    }

    fn count(&mut self, damage: i32, status: Status, chance: f64) {
        self.damage.add(damage, chance);
        if status != Status::Up {
            self.down += chance;
        }
        if status == Status::Dead {
            self.dead += chance;
        }
    }
}
