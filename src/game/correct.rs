//! Correcting an earlier step. The later ones are played again, each as it was meant and from what it read.

use std::borrow::Cow;

use super::differences::differences;
use super::referee::{Handler, Referee};
use super::setting::Setting;
use super::{Intent, Played, summary};
use crate::command::{Key, Value};
use crate::fight::sheet::Sheet;
use crate::fight::view::View;
use crate::fight::{
    Basis, Combatant, Done, Entry, Fight, Id, Mode, PastStep, Resolved, Ruleset, Status, Step, Stop, Verb,
};
use crate::store::saved::Record;
use crate::text::{Arg, Msg, msg, refuse};

impl<R: Ruleset> Referee<R> {
    /// With no intent, that step is left out.
    pub(super) fn correct(&mut self, back: usize, intent: Option<&Intent>, mode: Mode) -> Done<Played> {
        let (mut fight, past) = self.rewound(back)?;
        let mut original = fight.clone();
        let mut steps = Vec::new();
        for (mut step, how_far) in past.into_iter().zip((1..=back).rev()) {
            let was_active = original.clock.active;
            if how_far == back && intent.is_none() {
                step.redo(&mut original);
                continue;
            }
            let entry = step.entry;
            let basis = self.pass(&mut step, &mut original).map_err(|stop| blame(stop, entry, how_far))?;
            let setting = self.setting_of(Cow::Owned(fight), Some((&basis, &original)));
            let (step, after) = match intent.filter(|_| how_far == back) {
                Some(intent) => setting.step(self.verb(intent.command.verb)?, intent, mode)?,
                None => self.again(entry, &basis, was_active, &setting).map_err(|stop| blame(stop, entry, how_far))?,
            };
            steps.push(step);
            fight = after;
        }
        let notice = differences(&View::of(self.history.fight()), &View::of(&fight));
        Ok(self.record(Record::Correct(back, steps), Some(notice))?)
    }

    fn verb(&self, name: &str) -> Result<&Verb<R>, Msg> {
        let Handler::Verb(verb) = self.handler(name)? else { refuse!("nothing-to-amend") };
        Ok(verb)
    }

    /// Takes the fight as it was past a step, and returns what that step was made from. For one of an earlier format,
    /// that is what its line reads today, provided that this gives what was saved.
    fn pass<'a>(&self, step: &mut PastStep<'a, R>, original: &mut Fight<R>) -> Done<Cow<'a, Basis<R>>> {
        if !step.basis.is_unknown {
            step.redo(original);
            return Ok(Cow::Borrowed(step.basis));
        }
        let intent =
            Intent { command: self.command_of(step.entry, original)?, seed: step.entry.seed, ..Intent::default() };
        let setting = Setting { first_free_tag: 0, ..self.setting_of(Cow::Borrowed(original), None) };
        let (today, after) = setting.step(self.verb(intent.command.verb)?, &intent, Mode::Script)?;
        step.redo(original);
        original.tables.clone_from(&after.tables);
        if as_old_formats_hold_it(after) != as_old_formats_hold_it(original.clone()) {
            refuse!("old-step-differs");
        }
        Ok(Cow::Owned(today.basis))
    }

    fn again(
        &self,
        entry: &Entry,
        basis: &Basis<R>,
        was_active: Option<Id>,
        setting: &Setting<R>,
    ) -> Done<(Step<R>, Fight<R>)> {
        let fight = &*setting.before;
        let mut intent = Intent { command: self.command_of(entry, fight)?, seed: entry.seed, ..Intent::default() };
        let verb = self.verb(intent.command.verb)?;
        if let Some(active) =
            fight.clock.active.filter(|active| verb.spec.is_by_the_active && Some(*active) != was_active)
        {
            let actor = was_active.map(|actor| fight.get(actor).map_or(actor.to_string(), |actor| actor.name.clone()));
            refuse!("no-longer-active", who = fight.name(active), actor = actor.unwrap_or_default());
        }
        // What an option stood for is spelled out where it would now stand for something else.
        for resolved @ Resolved(actor, option, value) in &basis.resolved {
            if let Some(param) = verb.spec.param(option)
                && !verb.resolve(&setting.play(&intent, Mode::Script), &intent.command).contains(resolved)
            {
                let key =
                    if intent.command.has_several_actors() { Key::Own(param.name, *actor) } else { param.name.into() };
                let value: Value = param.kind.read(value, fight)?;
                intent.command.set(key, value);
            }
        }
        setting.step(verb, &intent, Mode::Script)
    }
}

/// They had no lasting ids, named a master on the sheet, and lacked much of what the rules now keep track of. So of
/// each one's state, only the status and the boxes count.
fn as_old_formats_hold_it<R: Ruleset>(mut fight: Fight<R>) -> (Fight<R>, Vec<(Status, Vec<i32>)>) {
    fight.mend_links();
    let boxes = |one: &Combatant<R>| R::readout(&fight, one).tracks.iter().map(|track| track.filled).collect();
    let health = fight.combatants.iter().map(|one| (one.status(), boxes(one))).collect();
    for one in &mut fight.combatants {
        (one.lasting_id, one.state, one.arms.held) = Default::default();
        one.sheet_mut().inherit(&R::Sheet::default());
    }
    (fight, health)
}

fn blame(stop: Stop, entry: &Entry, back: usize) -> Stop {
    let Stop::Refused(cause) = stop else { return stop };
    let what = summary(&entry.line, &entry.events);
    msg!("later-step-fails", back = back, line = Arg::quoted(&entry.line), what = what, cause = cause).into()
}
