//! A command as the help and the reference page tell it: a short usage, then a few words on each option.

use super::{Kind, Param, Spec};
use crate::text::{Arg, Lang, Msg, msg, names};

/// More choices than this are listed after the explanation, not in the usage.
const INLINE_CHOICES: usize = 5;
/// More than this are left to the form, and to the refusal of a wrong one.
const LISTED_CHOICES: usize = 16;

#[derive(Default)]
pub struct Options {
    /// How each is written, and what it does.
    pub explained: Vec<(Msg, Msg)>,
    /// The fields of a sheet, which the game's page explains.
    pub others: Vec<&'static str>,
}

impl Param {
    fn many_choices(&self) -> Option<&'static [&'static str]> {
        match self.kind {
            Kind::Word(words) if words.len() > INLINE_CHOICES => Some(words),
            _ => None,
        }
    }

    fn brief(self) -> Self {
        if self.many_choices().is_some() { self.kind(Kind::Text) } else { self }
    }
}

impl Spec {
    /// The verb and what it cannot do without, on one short line.
    pub fn outline(&self) -> Msg {
        let needed = self.params.iter().filter(|param| param.placed || param.required);
        self.usage_of(Vec::from_iter(needed.map(|param| param.brief())).iter())
    }

    /// Whether it also takes the fields or the ratings of a sheet.
    pub fn takes_fields(&self) -> bool {
        matches!(self.verb, "set" | "add" | "effect")
    }

    pub fn explained(&self, ruleset: &str) -> Options {
        let mut options = Options::default();
        for param in self.params.iter().filter(|param| !param.placed || param.many_choices().is_some()) {
            let Some(about) = self.worded("about", ruleset, param.name) else {
                options.others.push(param.name);
                continue;
            };
            let written =
                if param.kind == Kind::Flag { Msg::text(param.name) } else { param.brief().required().usage() };
            let choices = param.many_choices().filter(|words| words.len() <= LISTED_CHOICES);
            let choices = choices.map(|words| Arg::list(words.iter().copied().map(Msg::bare)));
            let choices = choices.map(|words| msg!("advice-choices", words = words));
            options.explained.push((written, Msg::row([about].into_iter().chain(choices))));
        }
        options
    }

    /// Says what an option that had no use would have needed, or else what it is for.
    pub fn refuse_unused(&self, ruleset: &str, option: &'static str) -> Msg {
        let reason = self.worded("needs", ruleset, option).or_else(|| self.worded("about", ruleset, option));
        msg!("option-has-no-use", word = option, reason = Msg::row(reason))
    }

    /// The most particular wording that the catalog has in a family.
    fn worded(&self, family: &str, ruleset: &str, option: &str) -> Option<Msg> {
        let shared = if self.takes_fields() { "sheet" } else { "any" };
        let scopes =
            [format!("{ruleset}-{}", self.verb), self.verb.into(), format!("{ruleset}-{shared}"), shared.into()];
        let keys = scopes.map(|scope| names::slug(&format!("{scope}-{option}")));
        keys.iter().find(|key| Lang::En.lookup(family, key).is_some()).map(|key| Msg::new(format!("{family}-{key}")))
    }
}
