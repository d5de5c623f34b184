//! Time passing, and effects running out.

use serde::{Deserialize, Serialize};

use super::{Effect, Ends, Lasting};
use crate::dice::is_default;
use crate::fight::{Amount, Combatant, Id, Play, Ruleset, Status, say};
use crate::text::{Msg, msg};

pub const MINUTE: i32 = 60;
pub const HOUR: i32 = 60 * MINUTE;

/// What follows an effect whose time runs out, such as a drug's crash. Clearing the effect spares them it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", default, deny_unknown_fields)]
pub struct Aftermath<R: Ruleset> {
    #[serde(skip_serializing_if = "is_default")]
    pub damage: Option<Lasting<R::Amount>>,
    #[serde(skip_serializing_if = "is_default")]
    pub effects: Vec<Effect<R>>,
}

/// "2 h 5 min".
pub fn duration(seconds: i32) -> Msg {
    let hours = seconds / HOUR;
    let minutes = seconds % HOUR / MINUTE;
    let seconds = seconds % MINUTE;
    let parts = [(hours, "h"), (minutes, "min"), (if hours > 0 { 0 } else { seconds }, "s")];
    Msg::row(
        parts.iter().filter(|(count, _)| *count > 0).map(|(count, unit)| msg!("rating", name = *count, value = *unit)),
    )
}

impl<R: Ruleset> Effect<R> {
    pub fn seconds_left(&self) -> Option<i32> {
        match self.ends {
            Ends::Turns(turns) => Some(turns.saturating_mul(R::TURN_SECONDS)),
            Ends::Seconds(seconds) => Some(seconds),
            Ends::Never | Ends::Phase(_) => None,
        }
    }

    pub(super) fn outlasts(&self, other: &Self) -> bool {
        let time = |effect: &Self| match effect.ends {
            Ends::Never => i32::MAX,
            _ => effect.seconds_left().unwrap_or(0),
        };
        time(self) > time(other)
    }

    fn has_run_out(&self) -> bool {
        self.seconds_left().is_some_and(|left| left <= 0)
    }
}

impl<R: Ruleset> Combatant<R> {
    /// What lands at a turn's end, of the effects that `last` until then.
    pub fn lasting_damage(&self, lasts: impl Fn(&Effect<R>) -> bool) -> Vec<(&Effect<R>, R::Amount)> {
        let amount = |effect: &Effect<R>| effect.damage.as_ref().map(|damage| damage.amount).filter(|_| lasts(effect));
        let strongest = self.strongest(|effect| amount(effect).map_or(0, Amount::size));
        strongest.into_iter().filter_map(|(effect, _)| Some((effect, amount(effect)?))).collect()
    }
}

impl<R: Ruleset> Play<'_, R> {
    pub(in crate::fight) fn land_lasting_damage(&mut self, who: Id) {
        let strongest = self[who].lasting_damage(|_| true).into_iter();
        for (name, amount) in Vec::from_iter(strongest.map(|(effect, amount)| (effect.name.clone(), amount))) {
            if self[who].status() != Status::Dead {
                say!(self, secret[who], "effect-hurts", who = self.name(who), effect = name.label());
                R::hurt(self, who, amount);
            }
        }
    }

    /// At a turn's end. What lasts until someone acts ends too, if they cannot.
    pub(in crate::fight) fn age_effects(&mut self) {
        let bearers = self.ids_of(|combatant| !combatant.effects.is_empty());
        if !bearers.is_empty() {
            self.pass_time(&bearers, R::TURN_SECONDS);
            let idle = self.ids_of(|combatant| !combatant.is_up() || R::passes(combatant) == 0);
            self.end_all_effects(&|effect| matches!(effect.ends, Ends::Phase(who) if idle.contains(&who)));
        }
    }

    /// In how many seconds the first of their effects runs out.
    pub(super) fn next_expiry(&self, ids: &[Id]) -> Option<i32> {
        ids.iter().flat_map(|who| &self[*who].effects).filter_map(Effect::seconds_left).min()
    }

    /// Their effects run out in order, each with what follows it.
    pub(super) fn pass_time(&mut self, ids: &[Id], mut seconds: i32) {
        while seconds > 0 {
            let Some(step) = self.next_expiry(ids).map(|soonest| soonest.clamp(1, seconds)) else { return };
            seconds -= step;
            for &who in ids {
                for effect in &mut self[who].effects {
                    match &mut effect.ends {
                        Ends::Turns(turns) => *turns = turns.saturating_sub(step / R::TURN_SECONDS),
                        Ends::Seconds(left) => *left = left.saturating_sub(step),
                        Ends::Never | Ends::Phase(_) => {}
                    }
                }
            }
            for &who in ids {
                while let Some(index) = self[who].effects.iter().position(Effect::has_run_out) {
                    let then = self[who].effects[index].then.take();
                    self.end_effect(who, index);
                    self.suffer(who, then.map(|then| *then).unwrap_or_default());
                }
            }
        }
    }

    /// Its damage is not resisted.
    pub fn suffer(&mut self, who: Id, Aftermath { damage, effects }: Aftermath<R>) {
        if self[who].status() == Status::Dead {
            return;
        }
        if let Some(damage) = damage {
            R::hurt(self, who, damage.amount);
        }
        for effect in effects {
            self.change(who, |play| play.inflict(who, effect));
        }
    }
}
