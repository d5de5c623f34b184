//! Named states that change a combatant's ratings or tests, or hurt them over time.

mod changes;
mod dice_on;
mod ratings;
mod time;
mod upkeep;
mod waiting;

pub use changes::{Changes, signed_items};
pub use dice_on::DiceOn;
pub use time::{Aftermath, HOUR, MINUTE, duration};
pub use upkeep::Tie;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::ruleset::Saved;
use super::sheet::field::{Field, Prose};
use super::sheet::{Written, check_count};
use super::{Combatant, Condition, Done, Fight, Id, Play, Ruleset};
use crate::command::{Argument, Command, Kind};
use crate::dice::is_default;
use crate::text::{Arg, Msg, Word, find_word, msg, names};

const PRONE: &str = "prone";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum EffectName<C: Word> {
    /// One that the rules know, such as prone.
    Known(C),
    /// The GM's, as typed.
    Own(String),
}

impl<C: Word> EffectName<C> {
    /// A label in either language is the rules' own effect, if they have one by that name.
    pub fn of(label: &str) -> Self {
        find_word(label, C::WORDS).map_or_else(|| Self::Own(label.into()), |place| Self::Known(C::ALL[place]))
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Known(condition) => condition.word(),
            Self::Own(label) => label,
        }
    }

    pub fn label(&self) -> Msg {
        Msg::label(self.text())
    }

    /// Whether it is this condition, or the GM's own sort of it, as "spider poison" is.
    pub fn mentions(&self, condition: C) -> bool {
        self.text().to_lowercase().contains(condition.word())
    }

    pub fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Own(label), Self::Own(other)) => names::same(label, other),
            _ => self == other,
        }
    }
}

impl<C: Word> Default for EffectName<C> {
    fn default() -> Self {
        Self::Own(String::new())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Ends {
    /// Only when it is cleared.
    #[default]
    Never,
    /// After so many more turn ends.
    Turns(i32),
    /// As this combatant next becomes active.
    Phase(Id),
    Seconds(i32),
}

/// What a game's own rules keep on an effect.
pub trait Detail: Saved {
    /// That of a toxin which has yet to strike.
    fn of_a_toxin() -> Self {
        Self::default()
    }

    fn describe(&self) -> Option<Msg> {
        None
    }

    /// All that the players are told of the effect, if they may not know its name.
    fn guise(&self) -> Option<&'static str> {
        None
    }
}

impl Detail for () {}

/// Damage that lands at each turn's end. It is shown as it was typed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lasting<A> {
    pub amount: A,
    typed: String,
}

impl<A: Field<Value = A>> Lasting<A> {
    pub fn of(amount: A) -> Self {
        Self { typed: A::show(&amount), amount }
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub fn parse(text: &str) -> Result<Self, Msg> {
        Ok(Self { amount: A::parse(text)?, typed: text.into() })
    }
}

impl<A: Field<Value = A> + Argument> Argument for Lasting<A> {
    const KIND: Kind = Kind::Amount;

    fn read(command: &Command, key: &'static str) -> Result<Self, Msg> {
        command.parsed(key, Self::parse)
    }
}

impl<A> Serialize for Lasting<A> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.typed)
    }
}

impl<'de, A: Field<Value = A>> Deserialize<'de> for Lasting<A> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&Written::<Prose>::deserialize(deserializer)?.0).map_err(Msg::into_serde)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", default, deny_unknown_fields)]
pub struct Effect<R: Ruleset> {
    pub name: EffectName<R::Condition>,
    /// On all their tests.
    #[serde(skip_serializing_if = "is_default")]
    pub modifier: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub changes: Vec<(R::Stat, i32)>,
    /// The least that these ratings are, once all changes are added up.
    #[serde(skip_serializing_if = "is_default")]
    pub floors: Vec<(R::Stat, i32)>,
    /// On one roll or skill each.
    #[serde(skip_serializing_if = "is_default")]
    pub dice: Vec<(DiceOn<R>, i32)>,
    #[serde(skip_serializing_if = "is_default")]
    pub damage: Option<Lasting<R::Amount>>,
    #[serde(skip_serializing_if = "is_default")]
    pub ends: Ends,
    /// It also ends when this combatant is no longer up.
    #[serde(skip_serializing_if = "is_default")]
    pub source: Option<Id>,
    #[serde(skip_serializing_if = "is_default")]
    pub tie: Tie,
    #[serde(skip_serializing_if = "is_default")]
    pub then: Option<Box<Aftermath<R>>>,
    #[serde(skip_serializing_if = "is_default")]
    pub detail: R::Detail,
    /// For a game whose wounds are named one by one.
    #[serde(skip_serializing_if = "is_default")]
    pub is_wound: bool,
    /// They have fled or surrendered, and are down for as long as it lasts.
    #[serde(skip_serializing_if = "is_default")]
    pub is_an_exit: bool,
}

impl<R: Ruleset> Effect<R> {
    pub fn known(condition: R::Condition) -> Self {
        Self { name: EffectName::Known(condition), ..Self::default() }
    }

    pub fn labelled(label: &str) -> Result<Self, Msg> {
        Ok(Self { name: EffectName::of(&names::checked(label)?), ..Self::default() })
    }

    pub fn is(&self, condition: R::Condition) -> bool {
        self.name == EffectName::Known(condition)
    }

    /// In a game whose rules do not know it, being prone is the GM's label.
    pub fn is_in_plain_sight(&self) -> bool {
        match &self.name {
            EffectName::Known(condition) => R::Condition::IN_PLAIN_SIGHT.contains(condition),
            EffectName::Own(label) => find_word(label, &[PRONE]).is_some(),
        }
    }

    /// The same label from the same source replaces it, but a caster keeps up each of their castings.
    pub fn replaces(&self, old: &Self) -> bool {
        self.source == old.source && self.name.is(&old.name) && !old.tie.is_upkeep()
    }
}

impl<R: Ruleset> Combatant<R> {
    pub fn has(&self, condition: R::Condition) -> bool {
        self.effects.iter().any(|effect| effect.is(condition))
    }

    /// Adds an effect, in place of any that it [replaces](Effect::replaces).
    pub fn put(&mut self, effect: Effect<R>) {
        match self.effects.iter_mut().find(|old| effect.replaces(old)) {
            // A wound stays one when the GM gives it a modifier.
            Some(old) => *old = Effect { is_wound: old.is_wound || effect.is_wound, ..effect },
            None => self.effects.push(effect),
        }
    }
}

impl<R: Ruleset> Fight<R> {
    /// "blinded (-4, 2 turns)".
    pub fn describe(&self, effect: &Effect<R>) -> Msg {
        let mut details = Vec::new();
        if effect.modifier != 0 {
            details.push(Msg::text(Arg::signed(effect.modifier)));
        }
        let change = |name: Msg, by: i32| msg!("rating", name = name, value = Arg::signed(by));
        details.extend(effect.changes.iter().map(|(stat, by)| change(stat.term(), *by)));
        details
            .extend(effect.floors.iter().map(|(stat, least)| msg!("effect-floor", name = stat.term(), least = *least)));
        details.extend(effect.dice.iter().map(|(on, by)| change(on.title(), *by)));
        details.extend(effect.detail.describe());
        details.extend(effect.damage.iter().map(|damage| msg!("effect-damage", damage = &damage.typed)));
        details.extend(match effect.ends {
            Ends::Never => None,
            Ends::Turns(turns) => Some(msg!("effect-turns", turns = turns)),
            Ends::Phase(who) => self.get(who).map(|who| msg!("effect-until", who = who.person())),
            Ends::Seconds(seconds) => Some(duration(seconds)),
        });
        details.extend(match effect.source.and_then(|source| self.get(source)) {
            Some(_) if effect.tie.is_upkeep() => Some(Msg::term("sustained")),
            Some(source) if !source.effects.contains(effect) => Some(msg!("effect-source", who = source.person())),
            _ => None,
        });
        let label = effect.name.label();
        if details.is_empty() { label } else { msg!("aside", main = label, aside = Arg::list(details)) }
    }
}

impl<R: Ruleset> Play<'_, R> {
    /// For an effect that the rules give. Given again, it keeps the longer time.
    pub fn inflict(&mut self, who: Id, mut effect: Effect<R>) {
        if let Some(old) = self[who].effects.iter().find(|old| effect.replaces(old) && old.outlasts(&effect)) {
            effect.ends = old.ends;
        }
        self.impose(who, effect);
    }

    /// For an effect whose time is as it says, whatever came before.
    pub fn impose(&mut self, who: Id, effect: Effect<R>) {
        self[who].put(effect.clone());
        self.tell_effect(who, true, |play| play.describe(&effect));
    }

    /// Gives an effect that the GM named, so that there may be no room for it, or it may change their status.
    pub fn put(&mut self, who: Id, effect: Effect<R>) -> Done {
        if !self[who].effects.iter().any(|old| effect.replaces(old)) {
            check_count(self[who].effects.len())?;
        }
        self.change(who, |play| play.impose(who, effect));
        Ok(())
    }

    /// As [`Self::put`], where one of the same name stays too.
    pub fn put_beside(&mut self, who: Id, effect: Effect<R>) -> Done {
        check_count(self[who].effects.len())?;
        self.tell_effect(who, true, |play| play.describe(&effect));
        self.change(who, |play| play[who].effects.push(effect));
        Ok(())
    }

    pub fn end_effects(&mut self, who: Id, ends: impl Fn(&Effect<R>) -> bool) {
        while let Some(index) = self[who].effects.iter().position(&ends) {
            self.end_effect(who, index);
        }
    }

    pub fn end_effect(&mut self, who: Id, index: usize) {
        self.change(who, |play| {
            let effect = play[who].effects.remove(index);
            play.tell_effect(who, false, |_| effect.name.label());
        });
    }

    pub(super) fn end_all_effects(&mut self, ends: &impl Fn(&Effect<R>) -> bool) {
        while let Some(bearer) = self.combatants.iter().find(|combatant| combatant.effects.iter().any(ends)) {
            self.end_effects(bearer.id, ends);
        }
    }
}
