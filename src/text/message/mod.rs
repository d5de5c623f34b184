//! A message is a catalog key and its arguments. It becomes text only when it is shown.

mod saved;

use std::borrow::Cow;
use std::fmt;

use serde::{Serialize, de};

use super::entries::ITEMS;
use super::{Id, Lang, Person};

/// Builds a [`Msg`]: `msg!("heals", who = name, points = 3)`. A wrong key or variable does not compile.
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = $crate::text::check_message(
            $key,
            &[$(stringify!($name)),*],
            concat!("the English catalog has no message `", $key, "`"),
            concat!("`", $key, "` is not given every variable of its wording"),
        );
        $crate::text::Msg::new($key)$(.with(stringify!($name), $value))*
    }};
}

/// Returns early with a message as the error. Its `.hint` in the catalog says what to do.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::text::msg!($($message)*).into())
    };
}

pub(crate) use msg;
pub(crate) use refuse;

#[derive(Clone, Debug, PartialEq)]
pub struct Msg {
    pub(super) key: Cow<'static, str>,
    pub(super) args: Vec<(Cow<'static, str>, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Arg {
    Number(i64),
    Text(String),
    Who(Person),
    Msg(Msg),
    /// Shown with commas between its items.
    List(Vec<Arg>),
}

impl Msg {
    pub(super) const TERM: &str = "=term";
    pub(super) const LABEL: &str = "=label";
    pub(super) const SPELLED: &str = "=spelled";
    pub(super) const BARE: &str = "=bare";
    pub(super) const PLACEHOLDER: &str = "=placeholder";
    pub(super) const NAME: &str = "=name";
    pub(super) const ROW: &str = "=row";

    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), args: Vec::new() }
    }

    pub fn with(self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.with_arg(name, value.into())
    }

    fn with_arg(mut self, name: &'static str, value: Arg) -> Self {
        self.args.push((name.into(), value));
        self
    }

    /// A game word, such as a skill: translated if the catalog knows it, else shown as typed.
    pub fn term(word: &str) -> Self {
        Self::new(Self::TERM).with("of", word)
    }

    /// An effect's label: translated if it is one of the rules' own, else shown as typed.
    pub fn label(label: &str) -> Self {
        Self::new(Self::LABEL).with("of", label)
    }

    /// A word that is to be typed: in English as commands spell it, else as its term.
    pub fn spelled(word: &str) -> Self {
        Self::new(Self::SPELLED).with("of", word)
    }

    /// As [`Self::spelled`], where it must go without quotation marks: `hors_combat`.
    pub fn bare(word: &str) -> Self {
        Self::new(Self::BARE).with("of", word)
    }

    /// What stands for a value in a usage line: `WHO`.
    pub fn placeholder(word: &str) -> Self {
        Self::new(Self::PLACEHOLDER).with("of", word)
    }

    /// The name of a spell or an opponent: translated if it is a bundled one, else shown as typed.
    pub fn name(name: &str) -> Self {
        Self::new(Self::NAME).with("of", name)
    }

    /// The name of something on a sheet. Only those that the catalog marks as an `.item` are translated.
    pub fn item(name: &str) -> Self {
        if ITEMS.contains(&name) { Self::name(name) } else { Self::text(name) }
    }

    /// Whether this number is all that it is given.
    pub fn is_only(&self, number: i32) -> bool {
        matches!(&self.args[..], [(_, value)] if *value == Arg::from(number))
    }

    /// Those that it names in its own variables.
    pub fn people(&self) -> Vec<Id> {
        self.args.iter().flat_map(|(_, value)| value.people()).collect()
    }

    /// With something else in the place of each person, however deep.
    pub fn renaming(&self, rename: &dyn Fn(Id) -> Arg) -> Self {
        self.replacing(&|part| if let Arg::Who(person) = part { Some(rename(person.id)) } else { None })
    }

    /// With another label in the place of some effects', however deep.
    pub fn relabelled(&self, labels: &dyn Fn(&str) -> Option<&'static str>) -> Self {
        let relabel = |part: &Arg| match part {
            Arg::Msg(message) if message.key == Self::LABEL => Some(Self::label(labels(message.word()?)?).into()),
            _ => None,
        };
        if let Some(Arg::Msg(whole)) = relabel(&self.clone().into()) { whole } else { self.replacing(&relabel) }
    }

    fn replacing(&self, other: &dyn Fn(&Arg) -> Option<Arg>) -> Self {
        let args = self.args.iter().map(|(name, value)| (name.clone(), value.replacing(other)));
        Self { key: self.key.clone(), args: args.collect() }
    }

    /// As someone who only watches would put it, if the catalog has such a wording.
    pub fn as_seen(&self) -> Option<Self> {
        let key = format!("seen-{}", self.key);
        Lang::En.has(&key).then(|| Self { key: key.into(), args: self.args.clone() })
    }

    /// Both as one, if each holds a single number and they are otherwise the same.
    pub fn plus(&self, other: &Self) -> Option<Self> {
        let mut sum = self.clone();
        let mut numbers = 0;
        for ((_, own), (_, theirs)) in sum.args.iter_mut().zip(&other.args) {
            match (own, theirs) {
                (Arg::Number(own), Arg::Number(theirs)) => (*own, numbers) = (own.saturating_add(*theirs), numbers + 1),
                (own, theirs) if own == theirs => {}
                _ => return None,
            }
        }
        (self.key == other.key && numbers == 1).then_some(sum)
    }

    /// The one word or name that it is, before translation.
    pub fn word(&self) -> Option<&str> {
        match (self.key.as_ref(), self.args.first()) {
            (Self::TERM | Self::LABEL | Self::SPELLED | Self::BARE | Self::NAME, Some((_, Arg::Text(word)))) => {
                Some(word)
            }
            _ => None,
        }
    }

    /// Whether it is a word or a name that some language translates as `typed`.
    pub fn translates_as(&self, typed: &str) -> bool {
        super::Lang::Fr.translate(self).is_some_and(|word| super::names::same(&word, typed))
    }

    /// A user's text, a number or a list, shown as it is.
    pub fn text(text: impl Into<Arg>) -> Self {
        Self::row([text])
    }

    /// Parts shown one after the other, with spaces between them.
    pub fn row(parts: impl IntoIterator<Item = impl Into<Arg>>) -> Self {
        Self::new(Self::ROW).with("of", Arg::list(parts))
    }

    pub fn io(error: &std::io::Error) -> Self {
        use std::io::ErrorKind;
        match error.kind() {
            ErrorKind::NotFound => msg!("io-not-found"),
            ErrorKind::PermissionDenied => msg!("io-denied"),
            ErrorKind::ReadOnlyFilesystem => msg!("io-read-only"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => msg!("io-full"),
            ErrorKind::IsADirectory => msg!("io-folder"),
            ErrorKind::NotADirectory => msg!("io-not-folder"),
            ErrorKind::ResourceBusy => msg!("io-busy"),
            ErrorKind::AlreadyExists => msg!("io-exists"),
            _ => Self::text(error.to_string()),
        }
    }

    /// The typed word that a refusal is about, if it names one.
    pub fn culprit(&self) -> Option<&str> {
        self.args.iter().find_map(|(name, value)| match value {
            Arg::Text(text) if matches!(name.as_ref(), "word" | "name" | "text" | "key" | "spell") => {
                Some(text.as_str())
            }
            Arg::Msg(key) if name == "key" => key.word(),
            _ => None,
        })
    }

    /// Serde errors carry only strings, so the message travels as RON, to be worded later.
    pub fn into_serde<E: de::Error>(self) -> E {
        E::custom(ron::to_string(&self).unwrap_or_else(|_| self.to_string()))
    }

    pub fn from_serde(error: &str) -> Option<Self> {
        ron::from_str(error).ok()
    }
}

impl fmt::Display for Msg {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&super::Lang::En.say(self))
    }
}

impl std::error::Error for Msg {}

impl Arg {
    pub fn list(items: impl IntoIterator<Item = impl Into<Arg>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    fn people(&self) -> Vec<Id> {
        match self {
            Self::Who(person) => vec![person.id],
            Self::List(items) => items.iter().flat_map(Self::people).collect(),
            Self::Number(_) | Self::Text(_) | Self::Msg(_) => Vec::new(),
        }
    }

    fn replacing(&self, other: &dyn Fn(&Self) -> Option<Self>) -> Self {
        other(self).unwrap_or_else(|| match self {
            Self::Msg(message) => Self::Msg(message.replacing(other)),
            Self::List(items) => Self::List(items.iter().map(|item| item.replacing(other)).collect()),
            Self::Who(_) | Self::Number(_) | Self::Text(_) => self.clone(),
        })
    }

    pub fn signed(number: i32) -> Self {
        // Zero stays a number, so that a wording can leave it out.
        if number == 0 { Self::Number(0) } else { Self::Text(format!("{number:+}")) }
    }

    /// Input quoted in an error, cut short so that the cause stays in sight.
    pub fn quoted(text: &str) -> Self {
        Self::Text(super::plain::cut(text, 60))
    }
}

macro_rules! arg_from {
    ($($from:ty => |$value:ident| $arg:expr,)*) => {
        $(impl From<$from> for Arg {
            fn from($value: $from) -> Self {
                $arg
            }
        })*
    };
}

arg_from! {
    i32 => |number| Arg::Number(number.into()),
    usize => |number| Arg::Number(number.try_into().unwrap_or(i64::MAX)),
    bool => |yes| Arg::Text(if yes { "yes" } else { "no" }.into()),
    &str => |text| Arg::Text(text.into()),
    String => |text| Arg::Text(text),
    &String => |text| Arg::Text(text.clone()),
    &std::path::Path => |path| Arg::Text(path.display().to_string()),
    Person => |person| Arg::Who(person),
    Msg => |message| Arg::Msg(message),
}
