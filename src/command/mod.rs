//! The grammar of fight commands. A [`Line`] is what was typed. The [`Grammar`] checks it and resolves its names,
//! which makes it a [`Command`]. A rule then gets the struct that it declared with [`args!`].

mod args;
mod bind;
mod explain;
mod line;
mod proposable;
mod spec;
mod spot;
mod value;
pub mod verbs;
mod watched;

pub use args::Argument;
pub(crate) use args::args;
pub use bind::Grammar;
pub use line::{Line, quote};
pub use proposable::{Doers, Proposable, Whom};
pub use spec::{Boost, Likely, Moment, Param, Shortcut, Shown, Spec};
pub use spot::{FARTHEST, Point, Spot};
pub use value::{Key, Kind, RollKey, Roster, Value};
pub use watched::Watched;

use crate::dice::{Given, RollName};
use crate::text::Id;

/// The option that names whom a command is for.
pub const WHO: &str = "who";
/// The option that names whom they act on.
pub const TARGET: &str = "target";

/// A command as data, for what knows no verb: forms, `amend` and the history.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Command {
    pub verb: &'static str,
    /// In the order in which they were given.
    pub values: Vec<(Key, Value)>,
}

impl Command {
    pub fn new(verb: &'static str) -> Self {
        Self { verb, values: Vec::new() }
    }

    pub fn with(mut self, key: impl Into<Key>, value: impl Into<Value>) -> Self {
        self.set(key, value);
        self
    }

    pub fn set(&mut self, key: impl Into<Key>, value: impl Into<Value>) {
        let key = key.into();
        self.unset(&key);
        self.values.push((key, value.into()));
    }

    pub fn unset(&mut self, key: &Key) {
        self.values.retain(|(known, _)| known != key);
    }

    pub fn get(&self, key: &Key) -> Option<&Value> {
        self.values.iter().find(|(known, _)| known == key).map(|(_, value)| value)
    }

    pub fn option(&self, name: &'static str) -> Option<&Value> {
        self.get(&Key::Option(name))
    }

    /// The combatants that an option names.
    pub fn named(&self, option: &'static str) -> &[Id] {
        self.option(option).map_or(&[], Value::ids)
    }

    /// Whom it is for, if that is one combatant.
    pub fn actor(&self) -> Option<Id> {
        if let [actor] = self.named(WHO) { Some(*actor) } else { None }
    }

    /// As one of its actors plays it, with the options that are given under their name.
    pub fn for_actor(&self, actor: Id) -> Self {
        let mut own = self.clone().with(WHO, actor);
        for (key, value) in &self.values {
            if let Key::Own(option, who) = *key
                && who == actor
            {
                own.set(option, value.clone());
            }
        }
        own
    }

    pub fn has_several_actors(&self) -> bool {
        self.named(WHO).len() > 1
    }

    /// The rolls that it gives as a result and not as dice.
    pub fn called_results(&self) -> impl Iterator<Item = (RollName, i32)> {
        self.values.iter().filter_map(|(key, value)| match value {
            Value::Roll(Given::Called { result, .. }) => Some((key.for_all().roll()?.roll, *result)),
            _ => None,
        })
    }

    /// Whom someone is up against in this command: its actor, or for the actor its target or the first other named.
    pub fn opponent_of(&self, who: Id) -> Option<Id> {
        if self.actor() != Some(who) {
            return self.actor();
        }
        let others = self.values.iter().filter(|(key, _)| *key != Key::Option(WHO));
        self.named(TARGET).iter().chain(others.flat_map(|(_, value)| value.ids())).next().copied()
    }
}
