//! Time that passes outside the turns of a fight, in which wounds still bleed and poison still works.

use std::collections::BTreeMap;

use super::duration;
use crate::fight::scene::Place;
use crate::fight::{Combatant, Done, Id, Play, Ruleset, Side, Status};
use crate::text::{Arg, msg, refuse};

impl<R: Ruleset> Play<'_, R> {
    /// Plays the turn ends of so many seconds for these. A death among the players or their allies refuses it, unless
    /// the GM wants it `anyway`.
    pub fn wait_out(&mut self, ids: &[Id], seconds: i32, anyway: bool) -> Done {
        let mut friends = self.ids_of(|one| ids.contains(&one.id) && one.side != Side::Foes);
        friends.retain(|who| self[*who].status() != Status::Dead);
        let mut deaths = Vec::new();
        let mut unchanging = BTreeMap::new();
        let mut passed = 0;
        while passed < seconds {
            // Where a turn's end does nothing, neither do the next ones, until an effect runs out.
            let has_changed = self.end_idle_turn(ids, passed / R::TURN_SECONDS, &mut unchanging);
            let calm = if has_changed { 0 } else { self.next_expiry(ids).unwrap_or(seconds) };
            let step = ((calm / R::TURN_SECONDS).max(1) * R::TURN_SECONDS).min(seconds - passed);
            self.pass_time(ids, step);
            passed += step;
            for who in friends.extract_if(.., |who| self[*who].status() == Status::Dead) {
                deaths.push(msg!("dies-within", who = self.name(who), time = duration(passed)));
            }
        }
        if !deaths.is_empty() && !anyway {
            refuse!("would-die-waiting", deaths = Arg::list(deaths));
        }
        Ok(())
    }

    /// The end of the turn that follows so many others. False if it changed nobody. `unchanging` holds how each was
    /// when last found past more harm.
    fn end_idle_turn(&mut self, ids: &[Id], turns: i32, unchanging: &mut BTreeMap<Id, Health<R>>) -> bool {
        let is_burning = |place: &&Place<R>| place.damage.is_some() && place.turns.is_none_or(|left| left > turns);
        let fires = Vec::from_iter(self.scene.places.iter().filter(is_burning).cloned());
        let mut has_changed = false;
        for &who in ids {
            if !is_failing(&self[who], &fires) || unchanging.get(&who) == Some(&health(&self[who])) {
                continue;
            }
            let before = health(&self[who]);
            self.land_lasting_damage(who);
            fires.iter().for_each(|place| self.land_damage_of(place, who));
            R::bleed(self, who);
            if health(&self[who]) == before {
                unchanging.insert(who, before);
            } else {
                has_changed = true;
            }
        }
        has_changed
    }
}

/// Some games keep wounds as effects.
type Health<R> = (<R as Ruleset>::State, usize, Status);

fn health<R: Ruleset>(one: &Combatant<R>) -> Health<R> {
    (one.state.clone(), one.effects.len(), one.status())
}

/// By the boxes too, since the GM's word can keep someone on their feet for ever.
fn is_failing<R: Ruleset>(one: &Combatant<R>, fires: &[Place<R>]) -> bool {
    let is_dead = one.status() == Status::Dead || R::status(one) == Status::Dead;
    let is_harmed =
        one.effects.iter().any(|effect| effect.damage.is_some()) || fires.iter().any(|fire| fire.holds(one));
    !is_dead && (one.status() == Status::Dying || is_harmed)
}
