//! What a command takes. One table of these feeds the parser, the forms, completion and help.

use super::{Command, quote};
use crate::text::{Arg, Msg, Word, match_word, msg, typed};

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
    Text,
    /// A damage code, which may be typed with spaces in it.
    Amount,
    File,
}

impl Kind {
    pub const MODIFIER: Self = Self::Number(-999, 999);
    pub const POINTS: Self = Self::Number(0, 9999);

    pub const fn of<W: Word>() -> Self {
        Self::Word(W::WORDS)
    }

    /// Checks a value and gives it its plain spelling.
    pub fn plain(self, text: &str) -> Result<String, Msg> {
        Ok(match self {
            Self::Number(least, most) => typed::number(text, least, most)?.to_string(),
            Self::Count => typed::number(typed::code(text).trim_start_matches('x'), 1, i32::MAX)
                .map_err(|_| msg!("bad-count", text = Arg::quoted(text)))?
                .to_string(),
            Self::Flag => typed::flag(text)?.to_string(),
            Self::Word(words) => words[match_word(text, words)?].into(),
            Self::Who | Self::Targets | Self::Text | Self::Amount | Self::File => text.into(),
        })
    }
}

/// Where a form puts a parameter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shown {
    Always,
    /// Behind "More".
    Rarely,
    /// Nowhere: the rules ask for it when they need it.
    Never,
}

#[derive(Clone, Copy, Debug)]
pub struct Param {
    pub name: &'static str,
    pub kind: Kind,
    /// Whether it may be given by its place, without `name=`.
    pub placed: bool,
    pub required: bool,
    pub shown: Shown,
}

impl Param {
    pub const fn named(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, placed: false, required: false, shown: Shown::Always }
    }

    fn usage(&self) -> String {
        let value = match self.kind {
            Kind::Word(words) => words.join("|"),
            Kind::Count => "xN".into(),
            Kind::Targets if self.placed => "TARGETS".into(),
            _ if self.placed => self.name.to_uppercase(),
            Kind::Who => "WHO".into(),
            Kind::Targets => "NAMES".into(),
            Kind::Number(..) => "N".into(),
            Kind::Flag => return format!("[{}]", self.name),
            Kind::Amount => "AMOUNT".into(),
            Kind::Text | Kind::File => "TEXT".into(),
        };
        let written = if self.placed { value } else { format!("{}={value}", self.name) };
        if self.required { written } else { format!("[{written}]") }
    }
}

/// Points spent on a roll, written `name.ROLL=VALUE`.
#[derive(Clone, Copy, Debug)]
pub struct Boost {
    pub name: &'static str,
    pub kind: Kind,
    /// The rolls that it cannot be spent on.
    pub never_on: &'static [&'static str],
}

#[derive(Clone, Debug)]
pub struct Spec {
    pub verb: &'static str,
    pub params: Vec<Param>,
    /// The rolls that may be given on it.
    pub rolls: &'static [&'static str],
    /// The kind of value that it takes under any combatant's name, as in `doc=3`.
    pub per_name: Option<Kind>,
    /// Whether a form opens with the options that this combatant last used.
    pub remembered: bool,
}

impl Spec {
    pub fn new(verb: &'static str) -> Self {
        Self { verb, params: Vec::new(), rolls: &[], per_name: None, remembered: false }
    }

    /// A command whose first word names a combatant.
    pub fn on(verb: &'static str) -> Self {
        Self::new(verb).arg("who", Kind::Who)
    }

    pub fn arg(self, name: &'static str, kind: Kind) -> Self {
        self.params([Param { placed: true, required: true, ..Param::named(name, kind) }])
    }

    pub fn optional_arg(self, name: &'static str, kind: Kind) -> Self {
        self.params([Param { placed: true, ..Param::named(name, kind) }])
    }

    pub fn needs(self, name: &'static str, kind: Kind) -> Self {
        self.params([Param { required: true, ..Param::named(name, kind) }])
    }

    pub fn option(self, name: &'static str, kind: Kind) -> Self {
        self.params([Param::named(name, kind)])
    }

    pub fn rare(self, name: &'static str, kind: Kind) -> Self {
        self.params([Param { shown: Shown::Rarely, ..Param::named(name, kind) }])
    }

    pub fn asked(self, name: &'static str, kind: Kind) -> Self {
        self.params([Param { shown: Shown::Never, ..Param::named(name, kind) }])
    }

    pub fn params(mut self, params: impl IntoIterator<Item = Param>) -> Self {
        self.params.extend(params);
        self
    }

    pub fn rolls(self, rolls: &'static [&'static str]) -> Self {
        Self { rolls, ..self }
    }

    pub fn per_name(self, kind: Kind) -> Self {
        Self { per_name: Some(kind), ..self }
    }

    pub fn remembered(self) -> Self {
        Self { remembered: true, ..self }
    }

    pub fn param(&self, name: &str) -> Option<&Param> {
        self.params.iter().find(|param| param.name == name)
    }

    pub fn placed(&self) -> impl Iterator<Item = &Param> {
        self.params.iter().filter(|param| param.placed)
    }

    /// Any command may bring someone into the turn, who then rolls initiative.
    pub fn takes_roll(&self, name: &str) -> bool {
        name == "init" || self.rolls.contains(&name)
    }

    pub fn title(verb: &str) -> Msg {
        Msg::new(format!("do-{verb}"))
    }

    pub fn about(&self) -> Msg {
        Msg::new(format!("about-{}", self.verb))
    }

    /// The verb and what it cannot do without.
    pub fn short_usage(&self) -> String {
        self.usage_of(self.params.iter().filter(|param| param.placed || param.required))
    }

    pub fn usage(&self) -> String {
        self.usage_of(self.params.iter())
    }

    fn usage_of<'a>(&self, params: impl Iterator<Item = &'a Param>) -> String {
        let per_name = self.per_name.map(|_| "[NAME=N...]".to_owned());
        [self.verb.to_owned()].into_iter().chain(params.map(Param::usage)).chain(per_name).collect::<Vec<_>>().join(" ")
    }

    /// The command as a line that reads back as itself.
    pub fn write(&self, command: &Command) -> String {
        let placed: Vec<(&str, &str)> =
            self.placed().map_while(|param| Some((param.name, command.get(param.name)?))).collect();
        let options = command.values.iter().filter(|(key, _)| !placed.iter().any(|(name, _)| name == key));
        let words = placed.iter().map(|(_, value)| quote(value));
        let options = options.map(|(key, value)| format!("{}={}", quote(key), quote(value)));
        [self.verb.to_owned()].into_iter().chain(words).chain(options).collect::<Vec<_>>().join(" ")
    }
}
