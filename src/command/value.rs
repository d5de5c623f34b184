//! What a command holds: values, the keys that they go under, and the kinds that say how text becomes one.

use std::fmt;

use super::Spot;
use crate::dice::{Given, RollName};
use crate::text::{Arg, Id, Msg, Word, match_word, msg, plain, refuse, typed};

/// Turns the names that people type into combatants.
pub trait Roster {
    /// By a name, a prefix or `@tag`.
    fn find(&self, name: &str) -> Result<Id, Msg>;
    /// By several of those, joined by commas.
    fn find_all(&self, names: &str) -> Result<Vec<Id>, Msg>;
    /// By its coordinates, or by the name of a place or a combatant.
    fn find_spot(&self, text: &str) -> Result<Spot, Msg>;
    /// Whether a command may set off rolls that are not its own, as a cue or a grenade on the floor does.
    fn has_more_in_store(&self, moves_the_clock: bool) -> bool;
}

/// One combatant's roll, or with no owner that roll for everyone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RollKey {
    pub roll: RollName,
    pub owner: Option<Id>,
}

impl RollKey {
    pub fn of(roll: RollName, owner: Id) -> Self {
        Self { roll, owner: Some(owner) }
    }

    pub fn for_all(self) -> Self {
        Self { owner: None, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    /// `cover`
    Option(&'static str),
    /// `dice.defense`
    Part(&'static str, String),
    /// `weapon.@c`, for one of several attackers
    Own(&'static str, Id),
    /// `soak`, `soak.@c`
    Roll(RollKey),
    /// `edge.soak.@c`
    Boost(&'static str, RollKey),
    /// `@c`, as in a blast's `@c=3`
    For(Id),
    /// `init.thug`, where the command itself may bring Thug in: the name is resolved once it has run.
    NewcomerInit(String),
}

impl Key {
    /// The roll that it gives or boosts.
    pub fn roll(&self) -> Option<RollKey> {
        match self {
            Self::Roll(roll) | Self::Boost(_, roll) => Some(*roll),
            Self::Option(_) | Self::Part(..) | Self::Own(..) | Self::For(_) | Self::NewcomerInit(_) => None,
        }
    }

    pub fn is_someones_roll(&self) -> bool {
        self.roll().is_some_and(|roll| roll.owner.is_some())
    }

    /// The same without its owner.
    pub fn for_all(&self) -> Self {
        match self {
            Self::Roll(roll) => Self::Roll(roll.for_all()),
            Self::Boost(boost, roll) => Self::Boost(boost, roll.for_all()),
            Self::NewcomerInit(_) => Self::Roll(RollKey { roll: RollName::INIT, owner: None }),
            Self::Option(_) | Self::Part(..) | Self::Own(..) | Self::For(_) => self.clone(),
        }
    }
}

impl From<&'static str> for Key {
    fn from(option: &'static str) -> Self {
        Self::Option(option)
    }
}

impl fmt::Display for RollKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.owner {
            Some(owner) => write!(formatter, "{}.{owner}", self.roll.0),
            None => formatter.write_str(self.roll.0),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Option(name) => formatter.write_str(name),
            Self::Part(option, part) => write!(formatter, "{option}.{part}"),
            Self::Own(option, who) => write!(formatter, "{option}.{who}"),
            Self::Roll(roll) => roll.fmt(formatter),
            Self::Boost(boost, roll) => write!(formatter, "{boost}.{roll}"),
            Self::For(who) => who.fmt(formatter),
            Self::NewcomerInit(name) => write!(formatter, "{}.{name}", RollName::INIT.0),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Who(Vec<Id>),
    Number(i32),
    Flag(bool),
    Word(&'static str),
    Roll(Given),
    Spot(Spot),
    /// Also whatever is typed in a form, until the command is checked.
    Text(String),
}

impl Value {
    pub fn ids(&self) -> &[Id] {
        match self {
            Self::Who(ids) => ids,
            Self::Spot(Spot::Who(who)) => std::slice::from_ref(who),
            _ => &[],
        }
    }

    pub fn number(&self) -> Option<i32> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn word<W: Word>(&self) -> Option<W> {
        if let Self::Word(word) = self { W::parse(word).ok() } else { None }
    }

    /// As the reader's language would type it.
    pub fn title(&self) -> Msg {
        match self {
            Self::Word(_) | Self::Flag(_) | Self::Spot(Spot::Nowhere) => Msg::spelled(&self.to_string()),
            Self::Roll(given) => given.title(),
            Self::Who(_) | Self::Number(_) | Self::Spot(_) | Self::Text(_) => Msg::text(self.to_string()),
        }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Who(ids) => ids.is_empty(),
            Self::Text(text) => text.is_empty(),
            Self::Number(_) | Self::Flag(_) | Self::Word(_) | Self::Roll(_) | Self::Spot(_) => false,
        }
    }
}

impl From<Id> for Value {
    fn from(who: Id) -> Self {
        Self::Who(vec![who])
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// As it would be typed.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Who(ids) => formatter.write_str(&ids.iter().map(Id::to_string).collect::<Vec<_>>().join(",")),
            Self::Number(number) => number.fmt(formatter),
            Self::Flag(flag) => flag.fmt(formatter),
            Self::Word(word) => formatter.write_str(word),
            Self::Roll(given) => given.fmt(formatter),
            Self::Spot(spot) => spot.fmt(formatter),
            Self::Text(text) => formatter.write_str(text),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Who,
    /// Combatants, joined by commas.
    Targets,
    Number(i32, i32),
    /// `x4`.
    Count,
    Flag,
    Word(&'static [&'static str]),
    Roll,
    Spot,
    Text,
    /// Text that wants a whole line of a form.
    Prose,
    /// A damage code, which may be typed with spaces in it.
    Amount,
    File,
    /// A file to write. A form adds `.ron`, since the launcher lists no other.
    NewFile,
}

impl Kind {
    pub const MODIFIER: Self = Self::Number(-999, 999);
    pub const POINTS: Self = Self::Number(0, 9999);

    pub const fn of<W: Word>() -> Self {
        Self::Word(W::WORDS)
    }

    pub fn names_someone(self) -> bool {
        matches!(self, Self::Who | Self::Targets)
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Text | Self::Prose | Self::Amount | Self::File | Self::NewFile)
    }

    pub fn read(self, text: &str, roster: &dyn Roster) -> Result<Value, Msg> {
        Ok(match self {
            Self::Who | Self::Targets => Value::Who(roster.find_all(text)?),
            Self::Number(least, most) => Value::Number(typed::figure(text, least, most)?),
            Self::Count => match typed::number(typed::code(text).trim_start_matches('x'), 1, i32::MAX) {
                Ok(count) => Value::Number(count),
                Err(_) => refuse!("bad-count", text = Arg::quoted(text)),
            },
            Self::Flag => Value::Flag(typed::flag(text)?),
            Self::Word(words) => Value::Word(words[match_word(text, words)?]),
            Self::Roll => Value::Roll(Given::parse(text)?),
            Self::Spot => Value::Spot(roster.find_spot(text)?),
            Self::Text | Self::Prose | Self::Amount | Self::File | Self::NewFile => text.into(),
        })
    }

    /// As [`Self::read`], where a refusal that does not say what it is about names the option.
    pub fn read_option(self, key: &str, text: &str, roster: &dyn Roster) -> Result<Value, Msg> {
        self.read(text, roster).map_err(|cause| match self {
            Self::Who | Self::Targets | Self::Roll => cause,
            _ => msg!("bad-value", key = Msg::spelled(&plain::cut(key, 60)), cause = cause),
        })
    }
}
