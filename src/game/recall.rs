//! An earlier command, for a form to start from.

use super::referee::Referee;
use crate::command::{Command, Line, Value};
use crate::fight::{Forgiving, Id, Ruleset};

/// How far back in the log to look.
const MEMORY: usize = 500;

impl<R: Ruleset> Referee<R> {
    /// Without whoever has left the fight since.
    pub(super) fn last_command(&self, verb: &str, by: Option<Id>) -> Option<Command> {
        let mut recent = self.history.log().iter().rev().take(MEMORY);
        let entry = recent.find(|entry| entry.verb() == verb && (by.is_none() || entry.actor == by))?;
        let mut command =
            self.table.grammar.bind(&Line::parse(&entry.line).ok()??, &Forgiving(self.history.fight())).ok()?;
        command.values.retain_mut(|(_, value)| {
            if let Value::Who(ids) = value {
                ids.retain(|id| *id != Id::NOBODY);
            }
            !value.is_empty()
        });
        Some(command)
    }
}
