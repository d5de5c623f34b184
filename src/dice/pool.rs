//! A sum that can be explained.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::text::{Arg, Msg};

const USUAL_TERMS: usize = 6;

/// Labelled numbers that add up to a count of dice or a bonus. A label is a game word, or empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pool(Vec<(Cow<'static, str>, i32)>);

impl Pool {
    #[inline]
    pub fn of(label: impl Into<Cow<'static, str>>, value: i32) -> Self {
        if value == 0 {
            return Self::default();
        }
        let mut terms = Vec::with_capacity(USUAL_TERMS);
        terms.push((label.into(), value));
        Self(terms)
    }

    #[inline]
    pub fn plus(mut self, label: impl Into<Cow<'static, str>>, value: i32) -> Self {
        self.add(label, value);
        self
    }

    pub fn plus_if(self, applies: bool, label: &'static str, value: i32) -> Self {
        if applies { self.plus(label, value) } else { self }
    }

    /// This sum, then the terms of another.
    #[inline]
    pub fn and(mut self, mut other: Self) -> Self {
        if !other.0.is_empty() {
            self.0.append(&mut other.0);
        }
        self
    }

    #[inline]
    pub fn add(&mut self, label: impl Into<Cow<'static, str>>, value: i32) {
        if value != 0 {
            self.0.push((label.into(), value));
        }
    }

    pub fn total(&self) -> i32 {
        self.0.iter().fold(0, |total, (_, value)| total.saturating_add(*value))
    }

    /// Held between so many dice and the most that can be rolled.
    pub fn at_least(self, least: i32) -> Self {
        let total = self.total();
        self.plus("limit", total.clamp(least, super::MOST_DICE).saturating_sub(total))
    }

    /// The total as a count of dice.
    pub fn dice(&self) -> i32 {
        self.total().max(0)
    }

    /// Whether it says more than its total does.
    pub fn has_labels(&self) -> bool {
        self.0.iter().any(|(label, _)| !label.is_empty())
    }

    /// "Agility 4 + pistols 3 - wounds 1".
    pub fn explain(&self) -> Msg {
        let mut parts: Vec<Arg> = Vec::new();
        for (label, value) in &self.0 {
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
