//! Labelled states that change a combatant's tests or hurt them over time.

use serde::{Deserialize, Serialize};

use super::{Combatant, Id, Ruleset, Scene, saved, say};
use crate::text::{Arg, Msg, msg, names};

/// What an effect hangs on, besides its duration.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Tie {
    #[default]
    None,
    /// It ends when its owner is no longer up.
    Upkeep,
    /// The ruleset counts it as a wound.
    Wound,
}

saved! {
    pub struct Effect {
        label: String,
        modifier: i32,
        /// An amount that lands at each turn's end.
        damage: Option<String>,
        /// How many more turn ends it lasts through.
        turns: Option<i32>,
        until: Option<Id>,
        tie: Tie,
    }
}

impl Effect {
    pub fn named(label: &str) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// "blinded (-4, 2 turns)".
    pub fn describe(&self, name_of: impl Fn(Id) -> Option<String>) -> Msg {
        let details: Vec<Msg> = [
            (self.modifier != 0).then(|| Msg::text(Arg::signed(self.modifier))),
            self.damage.as_ref().map(|damage| msg!("effect-damage", damage = damage)),
            self.turns.map(|turns| msg!("effect-turns", turns = turns)),
            self.until.and_then(name_of).map(|who| msg!("effect-until", who = who)),
        ]
        .into_iter()
        .flatten()
        .collect();
        let label = Msg::label(&self.label);
        if details.is_empty() { label } else { msg!("aside", main = label, aside = Arg::list(details)) }
    }
}

impl<R: Ruleset> Combatant<R> {
    pub fn has(&self, label: &str) -> bool {
        self.effects.iter().any(|effect| names::same(&effect.label, label))
    }

    /// Adds an effect, in place of any with the same label.
    pub fn put(&mut self, effect: Effect) {
        match self.effects.iter_mut().find(|old| names::same(&old.label, &effect.label)) {
            // A wound stays one when the GM gives it a modifier.
            Some(old) if old.tie == Tie::Wound => *old = Effect { tie: Tie::Wound, ..effect },
            Some(old) => *old = effect,
            None => self.effects.push(effect),
        }
    }
}

impl<R: Ruleset> Scene<'_, R> {
    pub fn inflict(&mut self, who: Id, effect: Effect) {
        say!(self, "effect-begins", who = self.name(who), effect = self.describe(&effect));
        self[who].put(effect);
    }

    pub fn end_effects(&mut self, who: Id, ends: impl Fn(&Effect) -> bool) {
        while let Some(index) = self[who].effects.iter().position(&ends) {
            self.end_effect(who, index);
        }
    }

    pub fn end_effect(&mut self, who: Id, index: usize) {
        self.change(who, |scene| {
            let effect = scene[who].effects.remove(index);
            say!(scene, "effect-ends", who = scene.name(who), effect = Msg::label(&effect.label));
        });
    }

    pub(super) fn end_all_effects(&mut self, ends: impl Fn(&Effect) -> bool) {
        for index in 0..self.combatants.len() {
            self.end_effects(self.combatants[index].id, &ends);
        }
    }

    pub(super) fn land_lasting_damage(&mut self, who: Id) {
        let lasting = |effect: &Effect| Some((effect.label.clone(), R::amount(effect.damage.as_ref()?).ok()?));
        for (label, amount) in self[who].effects.iter().filter_map(lasting).collect::<Vec<_>>() {
            if self[who].status() != super::Status::Dead {
                say!(self, "effect-hurts", who = self.name(who), effect = Msg::label(&label));
                R::hurt(self, who, amount);
            }
        }
    }

    pub(super) fn age_effects(&mut self) {
        let effects = self.combatants.iter_mut().flat_map(|combatant| &mut combatant.effects);
        effects.filter_map(|effect| effect.turns.as_mut()).for_each(|turns| *turns -= 1);
        let cannot_act = |combatant: &&Combatant<R>| !combatant.is_up() || R::passes(combatant) == 0;
        let idle: Vec<Id> = self.combatants.iter().filter(cannot_act).map(|combatant| combatant.id).collect();
        self.end_all_effects(|effect| effect.turns == Some(0) || effect.until.is_some_and(|who| idle.contains(&who)));
    }
}
