//! An earlier command, for a form to start from.

use super::referee::Referee;
use crate::command::{Command, Line, Roster, Value};
use crate::fight::{Fight, Id, Ruleset};
use crate::text::{Msg, typed};

/// How far back in the log to look.
const MEMORY: usize = 500;

/// A roster in which those who have left are [`Id::NOBODY`].
struct Forgiving<'a, R: Ruleset>(&'a Fight<R>);

impl<R: Ruleset> Roster for Forgiving<'_, R> {
    fn find(&self, name: &str) -> Result<Id, Msg> {
        Ok(self.0.find(name).unwrap_or(Id::NOBODY))
    }

    fn find_all(&self, names: &str) -> Result<Vec<Id>, Msg> {
        typed::items(names).map(|name| self.find(name)).collect()
    }
}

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
