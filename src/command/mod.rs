//! The grammar of fight commands. A [`Line`] is what was typed; a [`Spec`] makes it a checked [`Command`].

mod bind;
mod line;
mod spec;

pub use bind::Grammar;
pub use line::{Line, quote};
pub use spec::{Boost, Kind, Param, Shown, Spec};

use crate::text::Word;

/// A command whose values all go by name, in their plain spelling.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Command {
    pub verb: &'static str,
    pub values: Vec<(String, String)>,
}

impl Command {
    pub fn new(verb: &'static str) -> Self {
        Self { verb, values: Vec::new() }
    }

    pub fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.set(key, value);
        self
    }

    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.unset(key);
        self.values.push((key.into(), value.to_string()));
    }

    pub fn unset(&mut self, key: &str) {
        self.values.retain(|(known, _)| known != key);
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.values.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    pub fn text(&self, key: &str) -> &str {
        self.get(key).unwrap_or_default()
    }

    pub fn number(&self, key: &str) -> Option<i32> {
        self.get(key)?.parse().ok()
    }

    pub fn number_or_0(&self, key: &str) -> i32 {
        self.number(key).unwrap_or(0)
    }

    pub fn flag(&self, key: &str) -> bool {
        self.get(key) == Some("true")
    }

    pub fn word<W: Word>(&self, key: &str) -> Option<W> {
        W::parse(self.get(key)?).ok()
    }
}
