//! Where an intent is tried, and how it becomes a step.

use std::borrow::Cow;

use super::Intent;
use crate::dice::Seed;
use crate::fight::figures::LARGEST_FIGURE;
use crate::fight::{Basis, Calls, Change, Done, Fight, Id, Mode, Play, Reader, Ruleset, Sources, Step, Tags, Verb};
use crate::text::refuse;

pub struct Setting<'a, R: Ruleset> {
    pub before: Cow<'a, Fight<R>>,
    /// The fight's own.
    pub seed: Seed,
    pub sources: Reader<'a, R>,
    pub earlier_tags: &'a [Id],
    pub first_free_tag: u32,
}

impl<R: Ruleset> Setting<'_, R> {
    pub fn play(&self, intent: &Intent, mode: Mode) -> Play<'_, R> {
        let mut play = Play::new(Cow::Borrowed(&self.before), &self.sources, self.seed.branch(intent.seed), mode);
        play.calls = Calls::of(&intent.command);
        play.calls.insisted.clone_from(&intent.insisted);
        play.tags = Tags { earlier: self.earlier_tags.into(), first_free: self.first_free_tag, given: Vec::new() };
        // For forms and odds. What is wrong with a row is said when the command is played.
        if let Ok(spec) = self.sources.commands().grammar.spec(intent.command.verb) {
            play.look_up(spec, &intent.command).ok();
        }
        play
    }

    /// Plays an intent. Returns its step, and the fight that it leaves.
    pub fn step(&self, verb: &Verb<R>, intent: &Intent, mode: Mode) -> Done<(Step<R>, Fight<R>)> {
        let command = &intent.command;
        let mut play = self.play(intent, mode);
        let resolved = verb.resolve(&play, command);
        verb.play(&mut play, command)?;
        let newcomers = std::mem::take(&mut play.tags.given);
        let (mut after, events) = play.finish();
        after.keep_known_names(&self.before);
        let (reads, tables) = self.sources.finish();
        let basis = Basis { resolved, newcomers, reads, read_tables: tables.is_some(), is_unknown: false };
        after.tables = tables.or(after.tables);
        let changes = Change::between(&self.before, &after);
        if !changes.iter().all(Change::is_bounded) {
            refuse!("figure-too-large", most = LARGEST_FIGURE as usize);
        }
        let actor = if verb.spec.is_by_the_active { self.before.clock.active } else { command.actor() };
        Ok((Step { line: verb.spec.write(command), actor, seed: intent.seed, basis, events, changes }, after))
    }
}
