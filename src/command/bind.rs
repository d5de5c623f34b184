//! Checks a line against the table of commands, and resolves its names.

use std::path::Path;

use super::{Boost, Command, Key, Kind, Line, Param, RollKey, Roster, Spec, Value};
use crate::dice::RollName;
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

    /// The commands that are worth a key or a place in the menu. `reload` is not, where no weapon has a clip.
    pub fn offered(&self) -> impl Iterator<Item = &Spec> {
        self.specs.iter().filter(|spec| self.is_offered(spec))
    }

    pub fn is_offered(&self, spec: &Spec) -> bool {
        spec.verb != super::verbs::RELOAD || self.specs.iter().any(|spec| spec.param("clip").is_some())
    }

    pub fn bind(&self, line: &Line, roster: &dyn Roster) -> Result<Command, Msg> {
        let spec = self.spec(&line.verb)?;
        let command = self.bind_some(spec, line, roster)?;
        spec.check_required(&command)?;
        Ok(command)
    }

    /// As [`Self::bind`], where values may still be missing.
    pub fn bind_some(&self, spec: &Spec, line: &Line, roster: &dyn Roster) -> Result<Command, Msg> {
        let mut command = Command::new(spec.verb);
        for (place, (typed, text)) in line.options.iter().enumerate() {
            if line.options[..place].iter().any(|(earlier, _)| earlier == typed) {
                refuse!("given-twice", word = Arg::quoted(typed));
            }
            let (key, kind) = self.key(spec, typed, roster)?;
            put(&mut command, key, kind.read_option(typed, text, roster)?)?;
        }
        let open: Vec<&Param> = spec.placed().filter(|param| command.option(param.name).is_none()).collect();
        let mut placed: Vec<(&Param, String)> = Vec::new();
        for word in &line.words {
            let places_left = &open[placed.len()..];
            if let Some(flag) = spec.param(&names::keyword(word))
                && flag.kind == Kind::Flag
                && !places_left.iter().any(|param| param.required)
            {
                put(&mut command, flag.name.into(), Value::Flag(true))?;
            } else if let Some(param) = places_left.first() {
                placed.push((param, word.clone()));
            } else if let Some((Param { kind: Kind::Amount, .. }, amount)) = placed.last_mut()
                && continues_code(amount, word)
            {
                *amount = format!("{amount} {word}");
            } else {
                return Err(self.stray_word(spec, word));
            }
        }
        for (param, word) in placed {
            put(&mut command, param.name.into(), param.kind.read(&word, roster)?)?;
        }
        Ok(command)
    }

    /// Reads what a form left as typed. A value that cannot be read stays so, and the first fault is returned.
    pub fn check(&self, command: &mut Command, roster: &dyn Roster) -> Result<(), Msg> {
        let spec = self.spec(command.verb)?;
        let mut verdict = Ok(());
        // A form offers whoever is here now, and an earlier step may be from before they came.
        command.values.retain(|(key, value)| {
            let owner = if let Key::For(who) | Key::Own(_, who) = key { Some(who) } else { None };
            let absent = value.ids().iter().chain(owner).find_map(|who| roster.find(&who.to_string()).err());
            absent.map(|cause| verdict = Err(cause)).is_none()
        });
        for (key, value) in &mut command.values {
            let Value::Text(text) = value else { continue };
            let name = key.to_string();
            let kind = self.kind_of(spec, key).ok_or_else(|| self.unknown_option(spec, &name));
            if kind == Ok(Kind::NewFile) && !text.is_empty() && Path::new(text).extension().is_none() {
                text.push_str(".ron");
            }
            match kind.and_then(|kind| kind.read_option(&name, text, roster)) {
                Ok(read) => *value = read,
                Err(cause) => verdict = verdict.and(Err(cause)),
            }
        }
        verdict.and_then(|()| spec.check_required(command))
    }

    /// A checked command without the values that could not be read. None if it cannot do without them.
    pub fn readable_part(&self, command: &Command) -> Option<Command> {
        let spec = self.spec(command.verb).ok()?;
        let mut readable = command.clone();
        readable.values.retain(|(key, value)| {
            !matches!(value, Value::Text(_)) || self.kind_of(spec, key).is_some_and(Kind::is_text)
        });
        spec.check_required(&readable).ok().map(|()| readable)
    }

    fn kind_of(&self, spec: &Spec, key: &Key) -> Option<Kind> {
        match key {
            Key::Option(name) | Key::Own(name, _) => spec.param(name).map(|param| param.kind),
            Key::Part(..) => Some(Kind::MODIFIER),
            Key::Roll(_) | Key::NewcomerInit(_) => Some(Kind::Roll),
            Key::Boost(name, _) => self.boost(name).map(|boost| boost.kind),
            Key::For(_) => spec.per_name,
        }
    }

    fn roll(&self, spec: &Spec, name: &str, roster: &dyn Roster) -> Option<RollName> {
        let takes_any = roster.has_more_in_store(spec.moves_the_clock()) && spec.param(name).is_none();
        spec.roll(name).or_else(|| self.specs.iter().filter(|_| takes_any).find_map(|other| other.roll(name)))
    }

    fn boost(&self, name: &str) -> Option<&Boost> {
        self.boosts.iter().find(|boost| boost.name == name)
    }

    /// What stands before an `=`, and the kind of value that it takes.
    pub fn key(&self, spec: &Spec, typed: &str, roster: &dyn Roster) -> Result<(Key, Kind), Msg> {
        let find = |owner: Option<&str>| owner.map(|name| roster.find(name)).transpose();
        let (head, rest) = split_key(typed);
        match (spec.param(&head), rest) {
            (Some(param), None) => return Ok((Key::Option(param.name), param.kind)),
            (Some(param), Some(part)) if param.has_parts => {
                return Ok((Key::Part(param.name, names::keyword(part)), Kind::MODIFIER));
            }
            (Some(param), Some(owner)) if param.is_personal => {
                return Ok((Key::Own(param.name, roster.find(owner)?), param.kind));
            }
            _ => {}
        }
        match (self.roll(spec, &head, roster), rest) {
            (Some(roll @ RollName::INIT), Some(name))
                if !(spec.rolls.contains(&roll) || name.starts_with('@') && roster.find(name).is_ok()) =>
            {
                return Ok((Key::NewcomerInit(name.into()), Kind::Roll));
            }
            (Some(roll), owner) => return Ok((Key::Roll(RollKey { roll, owner: find(owner)? }), Kind::Roll)),
            (None, _) => {}
        }
        match (self.boost(&head), rest.map(split_key), spec.rolls.first()) {
            (Some(boost), Some((name, owner)), _) => match self.roll(spec, &name, roster) {
                Some(roll) if !boost.never_on.contains(&roll) => {
                    Ok((Key::Boost(boost.name, RollKey { roll, owner: find(owner)? }), boost.kind))
                }
                _ => Err(msg!("bad-boost", boost = boost.name, roll = Arg::quoted(&name), verb = spec.verb)),
            },
            (Some(boost), None, Some(roll)) => Err(msg!("boost-needs-roll", word = boost.name, roll = roll.0)),
            _ => match spec.per_name {
                Some(kind) => Ok((Key::For(roster.find(typed)?), kind)),
                None => match spec.param_printed_as(typed) {
                    Some(param) => Ok((Key::Option(param.name), param.kind)),
                    None => Err(self.unknown_option(spec, typed)),
                },
            },
        }
    }

    fn unknown_option(&self, spec: &Spec, typed: &str) -> Msg {
        let (head, _) = split_key(typed);
        self.elsewhere(spec.verb, Some(&head), typed).unwrap_or_else(|| {
            let known = spec.params.iter().filter(|param| !param.placed).map(|param| param.name);
            let advice = names::advice(&head, known.chain(spec.rolls.iter().map(|roll| roll.0)));
            msg!("unknown-option", verb = spec.verb, word = Arg::quoted(typed), advice = advice)
        })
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

/// Whether a word is the tail of a spaced-out code, as in `6 P`, `6S (e)` or `5P AP -1`.
fn continues_code(code: &str, word: &str) -> bool {
    let code = code.to_lowercase();
    let word = word.to_lowercase();
    let begins_with_ap = |mark: &str| word.strip_prefix(mark).is_some_and(|ap| !ap.starts_with(char::is_alphabetic));
    if ["ap", "pa"].iter().any(|mark| code.ends_with(mark) || begins_with_ap(mark)) {
        return true;
    }
    let mut letters = word.chars();
    match letters.next() {
        Some(first) if first.is_alphabetic() => !letters.next().is_some_and(char::is_alphabetic),
        first => first == Some('('),
    }
}

/// `Soak.ganger2` is `soak` and `ganger2`.
fn split_key(key: &str) -> (String, Option<&str>) {
    match key.split_once('.') {
        Some((head, rest)) => (names::keyword(head), Some(rest)),
        None => (names::keyword(key), None),
    }
}

/// One combatant's value may come under two spellings of their name, and then the later one holds.
fn put(command: &mut Command, key: Key, value: Value) -> Result<(), Msg> {
    let is_personal = matches!(key, Key::For(_)) || key.is_someones_roll();
    if command.get(&key).is_some() && !is_personal {
        refuse!("given-twice", word = Arg::quoted(&key.to_string()));
    }
    command.set(key, value);
    Ok(())
}
