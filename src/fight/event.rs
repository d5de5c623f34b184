//! What happened, in no language yet, and for whose eyes.

use serde::{Deserialize, Serialize};

use super::{Id, Side, Status};
use crate::dice::Roll;
use crate::text::{Arg, Msg, Person, msg};

/// Who may read an event besides the GM.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Option<Vec<Id>>")]
pub enum Audience {
    Gm,
    All,
    /// It gives away figures of these combatants: it is for whoever may see all their sheets.
    Of(Vec<Id>),
}

/// What a line is to whoever reads the log.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    Outcome,
    /// Arithmetic that leads up to an outcome.
    Working,
    /// A working that only repeats the roll before it.
    Echo,
    /// An outcome whose figure adds up over several blows.
    Tally,
    /// An outcome that the GM must not miss.
    Alarm,
    /// The GM went past a rule, and it was done all the same.
    Warning,
    /// The GM's own words, which a recap keeps.
    Note,
    /// What someone has earned, or paid.
    Award,
}

/// Whatever a reader acts on is a field. A message is only ever worded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    Turn(i32),
    Pass(i32),
    Phase {
        who: Person,
        resumes: bool,
    },
    /// Someone acts on others. As a working, it is a blow that its target's outcome follows.
    Deed {
        actor: Person,
        targets: Vec<Person>,
        role: Role,
        text: Msg,
    },
    Roll(Box<Roll>),
    Miss {
        by: Person,
        target: Person,
    },
    Harm {
        by: Option<Id>,
        to: Person,
        amount: i32,
        text: Msg,
    },
    Healing {
        to: Person,
        amount: i32,
        text: Msg,
    },
    Status {
        who: Person,
        status: Status,
        dies_at: Option<i32>,
    },
    Effect {
        who: Person,
        begins: bool,
        effect: Msg,
    },
    Arrival {
        who: Vec<Person>,
        offstage: bool,
    },
    Left {
        who: Person,
        side: Side,
    },
    /// Anything else, with whom it is about if that is one combatant.
    Line(Role, Option<Person>, Msg),
}

impl Happening {
    pub fn warning(text: Msg) -> Self {
        Self::Line(Role::Warning, None, text)
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "(Audience, Happening)")]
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

impl From<Option<Vec<Id>>> for Audience {
    fn from(secrets: Option<Vec<Id>>) -> Self {
        match secrets {
            None => Self::Gm,
            Some(owners) if owners.is_empty() => Self::All,
            Some(owners) => Self::Of(owners),
        }
    }
}

impl From<(Audience, Happening)> for Event {
    fn from((audience, what): (Audience, Happening)) -> Self {
        Self { audience, what }
    }
}

impl Event {
    pub fn text(&self) -> Msg {
        match self.what.clone() {
            Happening::Turn(turn) => msg!("turn-begins", turn = turn),
            Happening::Pass(pass) => msg!("pass-begins", pass = pass),
            Happening::Phase { who, resumes: false } => msg!("phase-begins", who = who),
            Happening::Phase { who, resumes: true } => msg!("phase-resumes", who = who),
            Happening::Roll(roll) => roll.describe(),
            Happening::Miss { .. } => msg!("misses"),
            Happening::Status { who, status, dies_at } => match (status, dies_at) {
                (Status::Up, _) => msg!("now-up", who = who),
                (Status::Stable, _) => msg!("now-stable", who = who),
                (Status::Down, _) => msg!("now-down", who = who),
                (Status::Dying, Some(turn)) => msg!("now-dying-until", who = who, turn = turn),
                (Status::Dying, None) => msg!("now-dying", who = who),
                (Status::Dead, _) => msg!("now-dead", who = who),
            },
            Happening::Effect { who, begins: true, effect } => msg!("effect-begins", who = who, effect = effect),
            Happening::Effect { who, begins: false, effect } => msg!("effect-ends", who = who, effect = effect),
            Happening::Arrival { who, offstage: true } => {
                msg!("waits-offstage", count = who.len(), who = Arg::list(who))
            }
            Happening::Arrival { who, offstage: false } => msg!("joins", count = who.len(), who = Arg::list(who)),
            Happening::Left { who, .. } => msg!("leaves", who = who),
            Happening::Line(Role::Warning, _, text) => msg!("warning", text = text),
            Happening::Deed { text, .. }
            | Happening::Harm { text, .. }
            | Happening::Healing { text, .. }
            | Happening::Line(_, _, text) => text,
        }
    }

    /// None for a roll, and for a mark of the clock.
    pub fn role(&self) -> Option<Role> {
        Some(match &self.what {
            Happening::Turn(_) | Happening::Pass(_) | Happening::Phase { .. } | Happening::Roll(_) => return None,
            Happening::Deed { role, .. } | Happening::Line(role, ..) => *role,
            Happening::Status { status: Status::Down | Status::Dying | Status::Dead, .. } => Role::Alarm,
            Happening::Status { .. }
            | Happening::Miss { .. }
            | Happening::Harm { .. }
            | Happening::Healing { .. }
            | Happening::Effect { .. }
            | Happening::Arrival { .. }
            | Happening::Left { .. } => Role::Outcome,
        })
    }

    /// The one combatant whom it tells of.
    pub fn subject(&self) -> Option<&Person> {
        match &self.what {
            Happening::Deed { targets, role: Role::Working, .. } => targets.first(),
            Happening::Deed { actor: who, .. }
            | Happening::Phase { who, .. }
            | Happening::Miss { target: who, .. }
            | Happening::Harm { to: who, .. }
            | Happening::Healing { to: who, .. }
            | Happening::Status { who, .. }
            | Happening::Effect { who, .. } => Some(who),
            Happening::Roll(roll) => Some(&roll.who),
            Happening::Line(_, subject, _) => subject.as_ref(),
            Happening::Turn(_) | Happening::Pass(_) | Happening::Arrival { .. } | Happening::Left { .. } => None,
        }
    }

    pub fn roll(&self) -> Option<&Roll> {
        if let Happening::Roll(roll) = &self.what { Some(roll) } else { None }
    }
}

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
