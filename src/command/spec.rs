//! What a command takes. One table of these feeds the parser, the forms, completion and help.

use super::{Argument, Command, Key, Kind, Proposable, Value, quote};
use crate::dice::RollName;
use crate::text::{Msg, find_word, msg, refuse};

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
    /// The word that holds if none is given.
    pub preset: Option<&'static str>,
    /// It also takes a number for each of its parts, as in `dice.defense=2`.
    pub has_parts: bool,
    /// It is about one target or one moment, so a form does not remember it.
    pub is_fleeting: bool,
    /// Left out, it follows from earlier steps, so a step records what it stood for. In a volley each has their own.
    pub is_personal: bool,
    /// Positions give it a default, so a form remembers it only for someone who has none.
    pub is_situational: bool,
    /// The engine can tell whether a rule made use of it.
    pub is_watched: bool,
    /// It names rows of the tables, or else of the library.
    pub names_rows: bool,
}

impl Param {
    pub const fn named(name: &'static str, kind: Kind) -> Self {
        Self {
            name,
            kind,
            placed: false,
            required: false,
            shown: Shown::Always,
            preset: None,
            has_parts: false,
            is_fleeting: false,
            is_personal: false,
            is_situational: false,
            is_watched: false,
            names_rows: false,
        }
    }

    pub fn placed(self) -> Self {
        Self { placed: true, ..self.required() }
    }

    pub fn listed(self) -> Self {
        Self { names_rows: true, ..self }
    }

    pub fn required(self) -> Self {
        Self { required: true, preset: None, ..self }
    }

    pub fn optional(self) -> Self {
        Self { required: false, ..self }
    }

    pub fn rare(self) -> Self {
        Self { shown: Shown::Rarely, ..self }
    }

    pub fn fleeting(self) -> Self {
        Self { is_fleeting: true, ..self }
    }

    pub fn personal(self) -> Self {
        Self { is_personal: true, ..self }
    }

    pub fn situational(self) -> Self {
        Self { is_situational: true, ..self }
    }

    pub fn in_parts(self) -> Self {
        Self { has_parts: true, ..self }
    }

    pub fn asked(self) -> Self {
        Self { shown: Shown::Never, ..self }
    }

    pub fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub fn within(self, least: i32, most: i32) -> Self {
        self.kind(Kind::Number(least, most))
    }

    pub(super) fn usage(&self) -> Msg {
        let either = |first, next| msg!("syntax-either", first = first, next = next);
        let value = match self.kind {
            Kind::Word(words) => words.iter().map(|word| Msg::bare(word)).reduce(either).unwrap_or(Msg::text("")),
            Kind::Count => Msg::text("xN"),
            Kind::Targets if self.placed => Msg::placeholder("targets"),
            _ if self.placed => Msg::placeholder(self.name),
            Kind::Who => Msg::placeholder("who"),
            Kind::Targets => Msg::placeholder("names"),
            Kind::Number(..) | Kind::Roll => Msg::text("N"),
            Kind::Flag => return msg!("syntax-optional", part = self.name),
            Kind::Amount => Msg::placeholder("amount"),
            Kind::Spot => Msg::placeholder("spot"),
            Kind::Text | Kind::Prose | Kind::File | Kind::NewFile => Msg::placeholder("text"),
        };
        let written = if self.placed { value } else { msg!("syntax-named", option = self.name, value = value) };
        if self.required { written } else { msg!("syntax-optional", part = written) }
    }
}

/// Points spent on a roll, written `name.ROLL=VALUE`.
#[derive(Clone, Copy, Debug)]
pub struct Boost {
    pub name: &'static str,
    pub kind: Kind,
    /// The rolls that it cannot be spent on.
    pub never_on: &'static [RollName],
    /// The points are the roller's own, and not an opponent's.
    pub is_the_rollers: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Spec {
    pub verb: &'static str,
    pub params: Vec<Param>,
    /// The rolls that may be given on it.
    pub rolls: &'static [RollName],
    /// So may those that can follow from any command.
    pub aftershocks: &'static [RollName],
    /// The kind of value that it takes under any combatant's name, as in `doc=3`.
    pub per_name: Option<Kind>,
    /// Whether a form opens with the options that this combatant last used.
    pub remembered: bool,
    /// It reads or writes a file, so it is not tried out while its form is filled in.
    pub uses_files: bool,
    /// It names nobody, and is done by whoever is active.
    pub is_by_the_active: bool,
    pub has_odds: bool,
    /// It has no place in a running fight.
    pub is_between_fights: bool,
    /// The key that a game gives to a verb of its own.
    pub shortcut: Option<Shortcut>,
    pub likely: Likely,
    /// When the hint bar shows the key of a game's own verb.
    pub hinted: Option<Moment>,
    pub proposable: Option<Proposable>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// In a running fight, next to the attack.
    MostPhases,
    /// In a running fight, if there is room.
    SomePhases,
    AfterTheFight,
}

/// Whom a picker opens on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Likely {
    /// The selected row; for a target, the actor's last one or the first opponent.
    #[default]
    Selected,
    Dying,
    Holding,
    Hidden,
    /// With all of their squad who are offstage too.
    Offstage,
    /// With all of their squad whose morale has gone too.
    Broken,
    /// As a target: the vehicle at hand.
    Ride,
    /// A vehicle. As a target, one that an opponent drives.
    Vehicle,
}

#[derive(Clone, Copy, Debug)]
pub enum Shortcut {
    /// The active combatant does it.
    ByActive(char),
    /// A tag says who does.
    ByTag(char),
}

impl Spec {
    pub fn of<A: Argument>(verb: &'static str) -> Self {
        Self { verb, params: A::params(""), ..Self::default() }
    }

    pub fn param(&self, name: &str) -> Option<&Param> {
        self.params.iter().find(|param| param.name == name)
    }

    /// The option that either language prints so, as French does `volonté`.
    pub fn param_printed_as(&self, word: &str) -> Option<&Param> {
        let names: Vec<&str> = self.params.iter().map(|param| param.name).collect();
        self.params.get(find_word(word, &names)?)
    }

    pub fn placed(&self) -> impl Iterator<Item = &Param> {
        self.params.iter().filter(|param| param.placed)
    }

    /// Any command may bring someone into the turn, who then rolls initiative.
    pub fn roll(&self, name: &str) -> Option<RollName> {
        self.rolls.iter().chain(self.aftershocks).copied().chain([RollName::INIT]).find(|roll| roll.0 == name)
    }

    pub fn moves_the_clock(&self) -> bool {
        use super::verbs::{ACT, DELAY, END, NEXT, START, TURN};
        matches!(self.verb, START | NEXT | TURN | END | DELAY | ACT)
    }

    pub fn check_required(&self, command: &Command) -> Result<(), Msg> {
        let is_lacking = |param: &&Param| param.required && command.option(param.name).is_none_or(Value::is_empty);
        match self.params.iter().find(is_lacking) {
            Some(param) => refuse!("missing-value", what = Msg::term(param.name), usage = self.short_usage()),
            None => Ok(()),
        }
    }

    pub fn check_moment(&self, is_running: bool) -> Result<(), Msg> {
        if self.is_between_fights && is_running {
            refuse!("wait-in-fight");
        }
        Ok(())
    }

    pub fn title(verb: &str) -> Msg {
        Msg::new(format!("do-{verb}"))
    }

    pub fn about(&self) -> Msg {
        Msg::new(format!("about-{}", self.verb))
    }

    /// The verb and what it cannot do without.
    pub fn short_usage(&self) -> Msg {
        self.usage_of(self.params.iter().filter(|param| param.placed || param.required))
    }

    pub(super) fn usage_of<'a>(&self, params: impl Iterator<Item = &'a Param>) -> Msg {
        let per_name = self.per_name.map(|_| msg!("syntax-per-name"));
        Msg::row([Msg::text(self.verb)].into_iter().chain(params.map(Param::usage)).chain(per_name))
    }

    /// The command as a line that reads back as itself, whatever anyone is renamed to.
    pub fn write(&self, command: &Command) -> String {
        let placed: Vec<_> =
            self.placed().map_while(|param| Some((Key::Option(param.name), command.option(param.name)?))).collect();
        let options = command.values.iter().filter(|(key, _)| placed.iter().all(|(place, _)| place != key));
        let words = placed.iter().map(|(_, value)| quote(&value.to_string()));
        let options = options.map(|(key, value)| format!("{}={}", quote(&key.to_string()), quote(&value.to_string())));
        [self.verb.to_owned()].into_iter().chain(words).chain(options).collect::<Vec<_>>().join(" ")
    }
}
