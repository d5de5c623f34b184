//! What happened, in no language yet.

use serde::{Deserialize, Serialize};

use super::{Id, Side};
use crate::dice::Roll;
use crate::text::{Msg, msg};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Turn(i32),
    /// Play moves to a pass or an actor.
    Cue(Msg),
    Say(Msg),
    /// The GM went past a rule, and it was done all the same.
    Warn(Msg),
    /// Someone falls, bleeds or dies.
    Alarm(Msg),
    Roll(Roll),
    Harm {
        by: Option<Id>,
        to: Id,
        amount: i32,
        text: Msg,
    },
    Left {
        who: Id,
        name: String,
        side: Side,
    },
}

impl Event {
    pub fn text(&self) -> Msg {
        match self {
            Self::Turn(turn) => msg!("turn-begins", turn = *turn),
            Self::Cue(text) | Self::Say(text) | Self::Alarm(text) | Self::Harm { text, .. } => text.clone(),
            Self::Warn(text) => msg!("warning", text = text.clone()),
            Self::Roll(roll) => roll.describe(),
            Self::Left { name, .. } => msg!("leaves", who = name),
        }
    }

    pub fn roll(&self) -> Option<&Roll> {
        if let Self::Roll(roll) = self { Some(roll) } else { None }
    }
}

/// One command in the log.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Kept for `amend` and for the forms' memory. Opening a fight never runs it again.
    pub line: String,
    pub events: Vec<Event>,
}

impl Entry {
    pub fn verb(&self) -> &str {
        self.line.split(' ').next().unwrap_or_default()
    }

    pub fn rolls(&self) -> impl Iterator<Item = &Roll> + Clone {
        self.events.iter().filter_map(Event::roll)
    }
}
