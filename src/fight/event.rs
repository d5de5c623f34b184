//! What happened, in no language yet, and for whose eyes.

use serde::{Deserialize, Serialize};

use super::{Id, Side};
use crate::dice::Roll;
use crate::text::{Msg, Person, msg};

/// Who may read an event besides the GM.
#[derive(Clone, Debug, PartialEq)]
pub enum Audience {
    Gm,
    All,
    /// It gives away figures of these combatants: it is for whoever may see all their sheets.
    Of(Vec<Id>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    Turn(i32),
    /// Play moves to a pass or an actor.
    Cue(Msg),
    Say(Msg),
    /// The GM went past a rule, and it was done all the same.
    Warn(Msg),
    /// Someone falls, bleeds or dies.
    Alarm(Msg),
    Roll(Box<Roll>),
    Harm {
        by: Option<Id>,
        to: Id,
        amount: i32,
        text: Msg,
    },
    Left {
        who: Person,
        side: Side,
    },
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "(Option<Vec<Id>>, Happening)")]
pub struct Event {
    pub audience: Audience,
    pub what: Happening,
}

/// Saved fights are mostly made of these, so each is a short pair: whose figures it holds, and what happened.
impl Serialize for Event {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let secrets: Option<&[Id]> = match &self.audience {
            Audience::Gm => None,
            Audience::All => Some(&[]),
            Audience::Of(owners) => Some(owners),
        };
        (secrets, &self.what).serialize(serializer)
    }
}

impl From<(Option<Vec<Id>>, Happening)> for Event {
    fn from((secrets, what): (Option<Vec<Id>>, Happening)) -> Self {
        let audience = match secrets {
            None => Audience::Gm,
            Some(owners) if owners.is_empty() => Audience::All,
            Some(owners) => Audience::Of(owners),
        };
        Self { audience, what }
    }
}

impl Event {
    pub fn text(&self) -> Msg {
        match &self.what {
            Happening::Turn(turn) => msg!("turn-begins", turn = *turn),
            Happening::Cue(text) | Happening::Say(text) | Happening::Alarm(text) => text.clone(),
            Happening::Harm { text, .. } => text.clone(),
            Happening::Warn(text) => msg!("warning", text = text.clone()),
            Happening::Roll(roll) => roll.describe(),
            Happening::Left { who, .. } => msg!("leaves", who = who.clone()),
        }
    }

    pub fn roll(&self) -> Option<&Roll> {
        if let Happening::Roll(roll) = &self.what { Some(roll) } else { None }
    }
}

/// Logs a message. In silent play its arguments are not even built.
/// Everyone may read it, unless `secret[...]` names those whose figures it gives away.
macro_rules! tell {
    ($kind:ident, $play:expr, secret[$($who:expr),+], $($message:tt)*) => {
        $crate::fight::tell!($kind, $play, to $crate::fight::Audience::Of(vec![$($who),+]), $($message)*)
    };
    ($kind:ident, $play:expr, $key:literal $($values:tt)*) => {
        $crate::fight::tell!($kind, $play, to $crate::fight::Audience::All, $key $($values)*)
    };
    ($kind:ident, $play:expr, to $audience:expr, $($message:tt)*) => {
        if $play.is_told() {
            let what = $crate::fight::Happening::$kind($crate::text::msg!($($message)*));
            $play.log($audience, what);
        }
    };
}

macro_rules! say {
    ($($all:tt)*) => { $crate::fight::tell!(Say, $($all)*) };
}

macro_rules! alarm {
    ($($all:tt)*) => { $crate::fight::tell!(Alarm, $($all)*) };
}

/// A warning is for the GM alone.
macro_rules! caution {
    ($play:expr, $($message:tt)*) => { $crate::fight::tell!(Warn, $play, to $crate::fight::Audience::Gm, $($message)*) };
}

pub(crate) use {alarm, caution, say, tell};

/// One command in the log.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The command as it is saved, for `amend` and for the forms' memory. Opening a fight never runs it again.
    pub line: String,
    pub actor: Option<Id>,
    /// The branch of the fight's seed that its dice came from, so that it can be played again with the same ones.
    pub seed: u64,
    pub events: Vec<Event>,
}

impl Entry {
    pub fn verb(&self) -> &str {
        self.line.split_once(' ').map_or(&self.line, |(verb, _)| verb)
    }

    pub fn rolls(&self) -> impl Iterator<Item = &Roll> + Clone {
        self.events.iter().filter_map(Event::roll)
    }
}
