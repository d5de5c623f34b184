//! `amend`: an earlier command again, with some of its values changed.

use super::Intent;
use super::referee::Referee;
use crate::command::{Command, Key, Kind, Line};
use crate::dice::RollName;
use crate::fight::{Entry, Fight, PastStep, Ruleset};
use crate::text::{Arg, Msg, msg, names, refuse};

/// How many commands back, where 1 is the last.
pub const BACK: &str = "back";
pub const HOW_FAR: Kind = Kind::Number(1, 999_999);

impl<R: Ruleset> Referee<R> {
    pub(super) fn rewound(&self, back: usize) -> Result<(Fight<R>, Vec<PastStep<'_, R>>), Msg> {
        self.history.rewound(back).ok_or_else(|| match self.history.log().len() {
            0 => msg!("nothing-to-amend"),
            steps => msg!("too-far-back", steps = steps),
        })
    }

    /// The step that an intent takes the place of.
    pub(super) fn replaced(&self, back: usize) -> Option<&Entry> {
        self.history.log().iter().rev().nth(back.checked_sub(1)?)
    }

    pub(super) fn command_of(&self, entry: &Entry, before: &Fight<R>) -> Result<Command, Msg> {
        self.table.grammar.bind(&Line::parse_played(&entry.line)?.unwrap_or_default(), before)
    }

    /// An amended step keeps its seed, and so its dice. What was called for it is not questioned again.
    pub(super) fn earlier_intent(&self, back: usize) -> Result<Intent, Msg> {
        let (before, _) = self.rewound(back)?;
        let Some(entry) = self.replaced(back) else { refuse!("nothing-to-amend") };
        let command = self.command_of(entry, &before)?;
        let insisted = command.called_results().collect();
        let mut intent = Intent { command, back, seed: entry.seed, insisted };
        self.drop_unused(&mut intent, &Command::default());
        Ok(intent)
    }

    /// What no longer applies is dropped, unless it has just been `typed`.
    fn drop_unused(&self, intent: &mut Intent, typed: &Command) {
        for (key, _) in self.unused(intent).into_iter().filter(|(key, _)| typed.get(key).is_none()) {
            intent.command.unset(&key);
        }
    }

    pub(super) fn amended(&self, line: &Line) -> Result<Intent, Msg> {
        let (back, options): (Vec<_>, Vec<_>) =
            line.options.iter().cloned().partition(|(key, _)| names::keyword(key) == BACK);
        let back = match &back[..] {
            [] => None,
            [(_, text)] => HOW_FAR.read_option(BACK, text, self.history.fight())?.number().map(|back| back as usize),
            _ => refuse!("given-twice", word = BACK),
        };
        let mut intent = self.earlier_intent(back.unwrap_or(1))?;
        let spec = self.table.grammar.spec(intent.command.verb)?;
        let before = self.setting(&intent).before;
        if line.words.is_empty() && options.is_empty() {
            refuse!("amend-what");
        }
        // A bare word can only be a flag here, since the places are taken.
        let flags = line.words.iter().map(|flag| (flag.clone(), true.to_string()));
        let (cleared, options): (Vec<_>, Vec<_>) =
            options.into_iter().chain(flags).partition(|(_, value)| value.is_empty());
        let changes = self.table.grammar.bind_some(spec, &Line { options, ..Line::default() }, &*before)?;
        for (typed, _) in cleared {
            match self.table.grammar.key(spec, &typed, &*before) {
                Ok((key, _)) if matches!(key, Key::Option(_)) || intent.command.get(&key).is_some() => {
                    intent.command.unset(&key);
                }
                _ => refuse!("amend-not-given", word = Arg::quoted(&typed)),
            }
        }
        let made = self.replaced(intent.back);
        let had_one_roller =
            |roll: RollName| made.is_some_and(|entry| entry.rolls().filter(|made| made.is(roll)).count() == 1);
        for (key, value) in changes.values.clone() {
            // The screen gives every roll under its owner's tag. Where there was one roller, the plain name means theirs.
            if key.roll().is_some_and(|roll| had_one_roller(roll.roll)) {
                intent.command.values.retain(|(old, _)| old.for_all() != key);
            }
            intent.command.set(key, value);
        }
        spec.check_required(&intent.command)?;
        self.drop_unused(&mut intent, &changes);
        Ok(intent)
    }
}
