//! A game's commands: their grammar, and the rule behind each.

use super::{Ruleset, Verb, verbs};
use crate::command::Grammar;

pub struct Table<R: Ruleset> {
    pub grammar: Grammar,
    pub verbs: Vec<Verb<R>>,
}

impl<R: Ruleset> Table<R> {
    /// Only those that are steps of a fight.
    pub fn of_steps() -> Self {
        let verbs = verbs::all();
        let specs = verbs.iter().map(|verb| verb.spec.clone()).collect();
        Self { grammar: Grammar { specs, boosts: R::BOOSTS, owners: |_, _| Vec::new() }, verbs }
    }
}
