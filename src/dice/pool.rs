//! A sum that can be explained.

use std::borrow::Cow;
use std::cell::Cell;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::text::{Arg, Msg};

thread_local! {
    /// Labels that are always kept make `bleedout sim sample:depot` 14% slower. Pools are built in functions that see
    /// only a sheet or a combatant, so a parameter would have to run through all the rules.
    static IS_EXPLAINED: Cell<bool> = const { Cell::new(true) };
}

/// A label is a game word, or empty.
type Term = (Cow<'static, str>, i32);

/// Labelled numbers that add up to a count of dice or a bonus.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pool {
    total: i32,
    #[expect(clippy::box_collection, reason = "rules hand pools on all the time, and this one fits in two registers")]
    terms: Option<Box<Vec<Term>>>,
}

impl Pool {
    /// The pools that `play` builds keep their totals alone. A forecast builds millions, and nobody reads them.
    pub fn unexplained<T>(play: impl FnOnce() -> T) -> T {
        let was_explained = IS_EXPLAINED.replace(false);
        let outcome = play();
        IS_EXPLAINED.set(was_explained);
        outcome
    }

    pub fn of(label: &'static str, value: i32) -> Self {
        Self::default().plus(label, value)
    }

    /// With a label that the GM wrote.
    pub fn named(label: &str, value: i32) -> Self {
        let is_kept = value != 0 && IS_EXPLAINED.get();
        Self { total: value, terms: is_kept.then(|| vec![(label.to_owned().into(), value)].into()) }
    }

    pub fn plus(mut self, label: &'static str, value: i32) -> Self {
        self.add(label, value);
        self
    }

    pub fn plus_if(self, applies: bool, label: &'static str, value: i32) -> Self {
        if applies { self.plus(label, value) } else { self }
    }

    /// This sum, then the terms of another.
    pub fn and(self, other: Self) -> Self {
        let terms = match other.terms {
            Some(more) => Some(joined(self.terms, *more)),
            None => self.terms,
        };
        Self { total: self.total.saturating_add(other.total), terms }
    }

    pub fn add(&mut self, label: &'static str, value: i32) {
        self.total = self.total.saturating_add(value);
        if IS_EXPLAINED.get() && value != 0 {
            self.terms = Some(joined(self.terms.take(), [(label.into(), value)]));
        }
    }

    pub fn total(&self) -> i32 {
        self.total
    }

    /// Held between so many dice and the most that can be rolled.
    pub fn at_least(self, least: i32) -> Self {
        let total = self.total;
        self.plus("limit", total.clamp(least, super::MOST_DICE).saturating_sub(total))
    }

    /// The total as a count of dice.
    pub fn dice(&self) -> i32 {
        self.total.max(0)
    }

    fn terms(&self) -> &[Term] {
        self.terms.as_deref().map_or(&[], Vec::as_slice)
    }

    /// With other labels for those that have one in `labels`.
    pub fn relabelled(mut self, labels: impl Fn(&str) -> Option<&'static str>) -> Self {
        for (label, _) in self.terms.iter_mut().flat_map(|terms| terms.iter_mut()) {
            if let Some(other) = labels(label) {
                *label = other.into();
            }
        }
        self
    }

    /// Whether it says more than its total does.
    pub fn has_labels(&self) -> bool {
        self.terms().iter().any(|(label, _)| !label.is_empty())
    }

    /// "wounds -2, aim +1".
    pub fn itemize(&self) -> Msg {
        let item = |(label, value): &Term| match &**label {
            "" => Msg::text(Arg::signed(*value)),
            label => Msg::row([Msg::term(label), Msg::text(Arg::signed(*value))]),
        };
        Msg::text(Arg::list(self.terms().iter().map(item)))
    }

    /// "Agility 4 + pistols 3 - wounds 1".
    pub fn explain(&self) -> Msg {
        let mut parts: Vec<Arg> = Vec::new();
        for (label, value) in self.terms() {
            if *value < 0 || !parts.is_empty() {
                parts.push(if *value < 0 { "-" } else { "+" }.into());
            }
            if !label.is_empty() {
                parts.push(Msg::term(label).into());
            }
            parts.push(value.saturating_abs().into());
        }
        if parts.is_empty() { Msg::text(0) } else { Msg::row(parts) }
    }
}

#[expect(clippy::box_collection, reason = "as the pool holds them")]
fn joined(terms: Option<Box<Vec<Term>>>, more: impl IntoIterator<Item = Term>) -> Box<Vec<Term>> {
    let mut terms = terms.unwrap_or_default();
    terms.extend(more);
    terms
}

impl Serialize for Pool {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.terms().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pool {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut terms = Vec::<Term>::deserialize(deserializer)?;
        terms.shrink_to_fit();
        let total = terms.iter().fold(0, |total: i32, (_, value)| total.saturating_add(*value));
        Ok(Self { total, terms: (!terms.is_empty()).then(|| terms.into()) })
    }
}
