//! How an attack may turn out.

use super::{Combatant, Id, Ruleset, Status};
use crate::dice::Chances;
use crate::text::{Msg, Person};

/// What it means for something to land.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Landing {
    #[default]
    Hits,
    /// A toxin, or a spell that only lasts.
    TakesEffect,
    /// It fills no boxes: a hold, an escape, a stunt.
    Succeeds,
}

#[derive(Clone, Debug, Default)]
pub struct Odds {
    pub target: Id,
    pub landing: Landing,
    pub hit: f64,
    /// The chance that a toxin which comes with the blow takes effect.
    pub toxin: Option<f64>,
    /// Boxes or points, before any cap.
    pub damage: Chances,
    /// Any status but up.
    pub down: f64,
    pub dead: f64,
}

/// The odds of a command, for each one that it may reach.
#[derive(Debug)]
pub struct Prospects {
    /// Never empty. The command's first target leads.
    pub each: Vec<Prospect>,
    /// They are not just for the one whom the command names, so they must say for whom.
    pub needs_names: bool,
}

#[derive(Debug)]
pub struct Prospect {
    pub who: Person,
    /// Of whoever acts, or else of the players.
    pub is_a_friend: bool,
    pub odds: Odds,
}

impl Prospects {
    pub fn first(&self) -> &Odds {
        &self.each[0].odds
    }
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
            let mut odds = Self { landing: Landing::Succeeds, ..Self::default() };
            odds.land(target, landing.chance_of(|_| true), |_| 0);
            Ok(odds)
        })
    }

    /// For blows of which only the sum counts. `taken` is that sum, with a miss as 0.
    pub fn of_a_sum<R: Ruleset>(
        target: &Combatant<R>,
        hit: f64,
        taken: &Chances,
        hurt: impl Fn(&mut Combatant<R>, i32) -> i32,
    ) -> Self {
        let mut odds = Self::default();
        taken.iter().for_each(|(sum, chance)| odds.land(target, chance, |target| hurt(target, sum)));
        Self { hit, ..odds }
    }

    /// Adds in a branch that is taken with the given chance.
    pub fn mix(&mut self, branch: &Self, chance: f64) {
        self.hit += branch.hit * chance;
        if let Some(toxin) = branch.toxin {
            *self.toxin.get_or_insert_default() += toxin * chance;
        }
        self.damage.mix(&branch.damage, chance);
        self.down += branch.down * chance;
        self.dead += branch.dead * chance;
    }

    /// Adds the branch in which the attack misses.
    pub fn miss<R: Ruleset>(&mut self, target: &Combatant<R>, chance: f64) {
        self.count(0, target, chance);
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
        self.count(damage, &target, chance);
    }

    fn count<R: Ruleset>(&mut self, damage: i32, target: &Combatant<R>, chance: f64) {
        let status = target.status();
        self.target = target.id;
        self.damage.add(damage, chance);
        if status != Status::Up {
            self.down += chance;
        }
        if status == Status::Dead {
            self.dead += chance;
        }
    }
}
