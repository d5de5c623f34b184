//! `amend`: the last command again, with some of its values changed.

use super::play::Play;
use super::{Game, Intent};
use crate::command::{Key, Line};
use crate::dice::RollName;
use crate::fight::Ruleset;
use crate::text::{Arg, Msg, refuse};

impl<R: Ruleset> Play<R> {
    /// An amended step keeps its seed, and so its dice.
    pub(super) fn last_intent(&self) -> Result<Intent, Msg> {
        let (Some(last), Some(before)) = (self.log().last(), self.history.before_last()) else {
            refuse!("nothing-to-amend")
        };
        let command = self.grammar.bind(&Line::parse(&last.line)?.unwrap_or_default(), &before)?;
        Ok(Intent { command, amends: true, seed: last.seed })
    }

    pub(super) fn amended(&self, line: &Line) -> Result<Intent, Msg> {
        let mut intent = self.last_intent()?;
        let (spec, before) = (self.grammar.spec(intent.command.verb)?, self.before(&intent));
        if line.words.is_empty() && line.options.is_empty() {
            refuse!("amend-what");
        }
        // A bare word can only be a flag here, since the places are taken.
        let flags = line.words.iter().map(|flag| (flag.clone(), true.to_string()));
        let (cleared, options): (Vec<_>, Vec<_>) =
            line.options.iter().cloned().chain(flags).partition(|(_, value)| value.is_empty());
        let changes = self.grammar.bind_some(spec, &Line { options, ..Line::default() }, &*before)?;
        for (typed, _) in cleared {
            match self.grammar.key(spec, &typed, &*before) {
                Ok((key, _)) if matches!(key, Key::Option(_)) || intent.command.get(&key).is_some() => {
                    intent.command.unset(&key);
                }
                _ => refuse!("amend-not-given", word = Arg::quoted(&typed)),
            }
        }
        for (key, value) in changes.values {
            // The screen gives every roll under its owner's tag. Where there was one roller, the plain name means theirs.
            if key.roll().is_some_and(|roll| self.rollers_of(roll.roll) == 1) {
                intent.command.values.retain(|(old, _)| old.for_all() != key);
            }
            intent.command.set(key, value);
        }
        spec.check_required(&intent.command)?;
        Ok(intent)
    }

    fn rollers_of(&self, roll: RollName) -> usize {
        self.log().last().map_or(0, |last| last.rolls().filter(|made| made.is(roll)).count())
    }
}
