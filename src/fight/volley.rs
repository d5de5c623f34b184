//! Several attackers in one command, and in one phase.

use super::{Done, Id, Play, Ruleset, caution};
use crate::command::{Command, TARGET, Value, WHO};
use crate::text::{Msg, refuse};

const WEAPON: &str = "weapon";

impl<R: Ruleset> Play<'_, R> {
    /// The attack of each who can make it. If one of them is active, those who are waiting join that phase.
    pub(super) fn muster(&mut self, volley: &Command) -> Result<Vec<Command>, Msg> {
        let named = volley.named(WHO);
        let mut attackers = Vec::new();
        for &who in named.iter().filter(|who| !volley.named(TARGET).contains(who)) {
            let weapon = volley.for_actor(who).option(WEAPON).map(Value::to_string);
            if !self[who].is_up() {
                caution!(self, "volley-without", who = self.name(who), is_empty = false);
            } else if self[who].weapon(&weapon).is_ok_and(|(slot, _)| self[who].rounds(slot) == Some(0)) {
                caution!(self, "volley-without", who = self.name(who), is_empty = true);
            } else {
                attackers.push(who);
            }
        }
        if attackers.is_empty() {
            refuse!("volley-of-nobody");
        }
        if let Some(leader) = self.clock.active.filter(|active| named.contains(active)) {
            for &who in &attackers {
                if self.is_waiting(&self[who]) {
                    self.join_phase(leader, who);
                }
            }
        }
        Ok(attackers.into_iter().map(|who| volley.for_actor(who)).collect())
    }

    /// One step of each attack, with the table asked once for them all. In a volley, every roll of an attack goes by
    /// its attacker's name.
    pub fn for_each_attack<T, U>(
        &mut self,
        attacks: impl IntoIterator<Item = (Id, T)>,
        mut step: impl FnMut(&mut Self, T) -> Done<U>,
    ) -> Done<Vec<(Id, U)>> {
        let mut done = Vec::new();
        self.gathering_questions(attacks, |play, (attacker, attack)| {
            play.for_attack_of(attacker, |play| step(play, attack)).map(|outcome| done.push((attacker, outcome)))
        })?;
        Ok(done)
    }

    /// One step of one attack in a volley.
    pub fn for_attack_of<T>(&mut self, attacker: Id, step: impl FnOnce(&mut Self) -> T) -> T {
        self.calls.attacker = Some(attacker);
        let outcome = step(self);
        self.calls.attacker = None;
        outcome
    }
}
