//! Checks a line against the table of commands.

use super::{Boost, Command, Kind, Line, Param, Spec};
use crate::dice::Given;
use crate::text::{Arg, Msg, msg, names, refuse};

/// Names the other rulesets that have a verb, or an option of that verb.
pub type Owners = fn(verb: &str, option: Option<&str>) -> Vec<Msg>;

pub struct Grammar {
    pub specs: Vec<Spec>,
    pub boosts: &'static [Boost],
    pub owners: Owners,
}

impl Grammar {
    pub fn spec(&self, verb: &str) -> Result<&Spec, Msg> {
        self.specs.iter().find(|spec| spec.verb == verb).ok_or_else(|| {
            let advice = match names::nearest(verb, self.specs.iter().map(|spec| spec.verb)) {
                Some(near) => msg!("advice-nearest", word = near),
                None => msg!("advice-commands"),
            };
            self.elsewhere(verb, None, verb)
                .unwrap_or_else(|| msg!("unknown-command", word = Arg::quoted(verb), advice = advice))
        })
    }

    pub fn bind(&self, line: &Line) -> Result<Command, Msg> {
        let spec = self.spec(&line.verb)?;
        let command = self.bind_some(spec, line)?;
        match spec.params.iter().find(|param| param.required && command.text(param.name).is_empty()) {
            Some(param) => refuse!("missing-value", what = Msg::term(param.name), usage = spec.short_usage()),
            None => Ok(command),
        }
    }

    /// Reads back a line of the log.
    pub fn reread(&self, line: &str) -> Result<Command, Msg> {
        self.bind(&Line::parse(line)?.unwrap_or_default())
    }

    /// As [`Self::bind`], where values may still be missing.
    pub fn bind_some(&self, spec: &Spec, line: &Line) -> Result<Command, Msg> {
        let mut command = Command::new(spec.verb);
        for (key, value) in &line.options {
            let (key, value) = self.option(spec, key, value)?;
            put(&mut command, key, value)?;
        }
        let mut places =
            spec.placed().filter(|param| command.get(param.name).is_none()).collect::<Vec<_>>().into_iter();
        let mut placed: Vec<(&Param, String)> = Vec::new();
        for word in &line.words {
            let flag = spec.param(&names::keyword(word)).filter(|param| param.kind == Kind::Flag);
            if let Some(flag) = flag.filter(|_| !places.as_slice().iter().any(|param| param.required)) {
                put(&mut command, flag.name.into(), true.to_string())?;
            } else if let Some(param) = places.next() {
                placed.push((param, word.clone()));
            } else if let Some((_, amount)) = placed.last_mut().filter(|(param, _)| param.kind == Kind::Amount)
                && continues_code(word)
            {
                *amount = format!("{amount} {word}");
            } else {
                return Err(self.stray_word(spec, word));
            }
        }
        for (param, word) in placed {
            put(&mut command, param.name.into(), param.kind.plain(&word)?)?;
        }
        Ok(command)
    }

    fn option(&self, spec: &Spec, key: &str, value: &str) -> Result<(String, String), Msg> {
        let (head, rest) = split_key(key);
        let in_context = |cause: Msg| msg!("bad-value", key = Arg::quoted(key), cause = cause);
        if let Some(param) = spec.param(&head).filter(|_| rest.is_empty()) {
            return Ok((head, param.kind.plain(value).map_err(in_context)?));
        }
        if spec.takes_roll(&head) {
            Given::parse(value)?;
            return Ok((head + rest, value.into()));
        }
        if let Some(boost) = self.boosts.iter().find(|boost| boost.name == head && !rest.is_empty()) {
            let (roll, owner) = split_key(&rest[1..]);
            if !spec.takes_roll(&roll) || boost.never_on.contains(&roll.as_str()) {
                refuse!("bad-boost", boost = boost.name, roll = Arg::quoted(&roll), verb = spec.verb);
            }
            return Ok((format!("{head}.{roll}{owner}"), boost.kind.plain(value).map_err(in_context)?));
        }
        if let (Some(boost), Some(roll)) = (self.boosts.iter().find(|boost| boost.name == head), spec.rolls.first()) {
            refuse!("boost-needs-roll", word = boost.name, roll = *roll);
        }
        if let Some(kind) = spec.per_name {
            return Ok((key.into(), kind.plain(value).map_err(in_context)?));
        }
        Err(self.elsewhere(spec.verb, Some(&head), key).unwrap_or_else(|| {
            let known = spec.params.iter().filter(|param| !param.placed).map(|param| param.name);
            let advice = names::advice(&head, known.chain(spec.rolls.iter().copied()));
            msg!("unknown-option", verb = spec.verb, word = Arg::quoted(key), advice = advice)
        }))
    }

    fn stray_word(&self, spec: &Spec, word: &str) -> Msg {
        let flags = spec.params.iter().filter(|param| param.kind == Kind::Flag).map(|param| param.name);
        let advice = match (spec.param(&names::keyword(word)), names::nearest(word, flags)) {
            (Some(param), _) => msg!("advice-value", key = param.name),
            (None, Some(near)) => msg!("advice-nearest", word = near),
            (None, None) => match self.elsewhere(spec.verb, Some(&names::keyword(word)), word) {
                Some(foreign) => return foreign,
                None => msg!("advice-quote", usage = spec.short_usage()),
            },
        };
        msg!("stray-word", verb = spec.verb, word = Arg::quoted(word), advice = advice)
    }

    fn elsewhere(&self, verb: &str, option: Option<&str>, typed: &str) -> Option<Msg> {
        let owners = (self.owners)(verb, option);
        (!owners.is_empty()).then(|| msg!("other-ruleset", word = Arg::quoted(typed), rulesets = Arg::list(owners)))
    }
}

/// Whether a word is the tail of a spaced-out code, as in `6 P` or `6S (e)`.
fn continues_code(word: &str) -> bool {
    let mut letters = word.chars();
    match letters.next() {
        Some(first) if first.is_alphabetic() => !letters.next().is_some_and(char::is_alphabetic),
        first => first == Some('('),
    }
}

/// `Soak.ganger2` is `soak` and `.ganger2`.
fn split_key(key: &str) -> (String, &str) {
    let (head, rest) = key.split_at(key.find('.').unwrap_or(key.len()));
    (names::keyword(head), rest)
}

fn put(command: &mut Command, key: String, value: String) -> Result<(), Msg> {
    if command.get(&key).is_some() {
        refuse!("given-twice", word = Arg::quoted(&key));
    }
    command.values.push((key, value));
    Ok(())
}
