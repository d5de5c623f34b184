//! Saved fights: one RON record a line, only ever appended to.
//!
//! ```text
//! Fight(format:3,ruleset:...,name:"...",source:"...",seed:7) // turn 0 #5d1f09aa
//! (options:(),clock:(),shared:(),combatants:[...]) // turn 0 #07c2e1b3
//! Step((line:"start",seed:0,events:[...],changes:[...])) // turn 1 #9e40c6d2
//! Undo // turn 0 #41aa7f10
//! ```

mod old_events;
mod read;
mod v1;
mod v2;

pub use read::{Flaw, Loaded, read, read_head, upgrade};
pub use seal::{Stage, append, is_saved_fight, last_stage};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{RulesetName, seal};
use crate::fight::{Fight, History, Ruleset, Step};
use crate::text::{Msg, msg};

/// The format that this release writes. It reads every earlier one.
pub const FORMAT: u64 = 3;

/// What a fight is, as opposed to how it stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    pub ruleset: &'static str,
    pub name: String,
    /// The encounter that it began as: a path, or the name of a sample.
    pub source: String,
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Fight", deny_unknown_fields)]
struct HeadRecord<Name> {
    format: u64,
    ruleset: Name,
    name: String,
    source: String,
    seed: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Record<R: Ruleset> {
    Step(Step<R>),
    /// Takes the place of the last step.
    Amend(Step<R>),
    /// These steps take the place of so many of the last ones, until that is undone.
    Correct(usize, Vec<Step<R>>),
    Undo,
    Redo,
}

impl<R: Ruleset> Record<R> {
    /// False, with nothing changed, if it does not fit.
    pub fn apply(self, history: &mut History<R>) -> bool {
        match self {
            Self::Step(step) => history.push(step),
            Self::Amend(step) => history.amend(step),
            Self::Correct(back, steps) => history.correct(back, steps),
            Self::Undo => history.undo(),
            Self::Redo => history.redo(),
        }
    }
}

/// The records of one format, and what they are today.
trait Format<R: Ruleset> {
    type Start: DeserializeOwned;
    type Record: DeserializeOwned + Send;

    fn start(&mut self, start: Self::Start) -> Option<Fight<R>>;
    /// `history` is as it stands before this record.
    fn record(&mut self, record: Self::Record, history: &History<R>) -> Option<Record<R>>;
}

pub fn to_ron(record: &impl Serialize) -> Result<String, Msg> {
    super::ron().to_string(record).map_err(|error| msg!("cannot-record", cause = error.to_string()))
}

/// The text of a fight that has no steps yet.
pub fn begin<R: Ruleset>(head: &Head, fight: &Fight<R>) -> Result<Vec<u8>, Msg> {
    let Head { name, source, seed, .. } = head.clone();
    let head = HeadRecord { format: FORMAT, ruleset: RulesetName(R::ID), name, source, seed };
    let mut text = Vec::new();
    append(&mut text, &format!("Fight{}", to_ron(&head)?), Stage::of(fight));
    append(&mut text, &to_ron(fight)?, Stage::of(fight));
    Ok(text)
}

#[cfg(test)]
pub use seal::resealed;
