//! One command being played on a fight. Rules are straight-line code over a [`Play`].

use std::borrow::Cow;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use super::sheet::Sheet;
use super::{Audience, Calls, Combatant, Event, Fight, Happening, Id, Offer, Ruleset, Sources, Status, Tags, caution};
use crate::dice::Seed;
use crate::text::{Msg, Word, refuse};

/// Why a command did not run to its end. The attempt is then dropped whole.
#[derive(Debug)]
pub enum Stop {
    Refused(Msg),
    /// The table must answer first. The same command then runs again with the answers.
    Ask(Vec<Offer>),
}

impl Stop {
    fn of_a_sequel(mut self) -> Self {
        if let Self::Ask(questions) = &mut self {
            questions.iter_mut().for_each(|question| question.is_a_sequel = true);
        }
        self
    }
}

impl From<Msg> for Stop {
    fn from(cause: Msg) -> Self {
        Self::Refused(cause)
    }
}

pub type Done<T = ()> = Result<T, Stop>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// The tracker makes every roll that is not given.
    Script,
    /// Players are asked for their rolls.
    Screen,
    /// Every roll scores nothing: this shows the pools and gives no result away.
    Preview,
    /// As a script, with no events, for simulation.
    Silent,
}

pub struct Play<'a, R: Ruleset> {
    /// Copied at the first change, so that a command which stops half way has changed nothing.
    fight: Cow<'a, Fight<R>>,
    pub sources: &'a dyn Sources<R>,
    pub(super) tables_with_rows: Option<Arc<R::Tables>>,
    pub calls: Calls,
    pub events: Vec<Event>,
    pub seed: Seed,
    pub tags: Tags,
    pub(super) mode: Mode,
    /// Who is credited with the damage.
    pub(super) actor: Option<Id>,
    /// The options that rules have read.
    pub used_options: Vec<&'static str>,
    /// Those who have a part in the command that neither its names nor its rolls may show.
    pub(super) attendance: Vec<Id>,
    /// Those who have taken damage in this step.
    pub hurt: Vec<Id>,
    /// Those who have been put out, each with whoever has the credit.
    pub fallen: Vec<(Id, Option<Id>)>,
}

impl<'a, R: Ruleset> Play<'a, R> {
    pub fn new(fight: Cow<'a, Fight<R>>, sources: &'a dyn Sources<R>, seed: Seed, mode: Mode) -> Self {
        Self {
            fight,
            sources,
            tables_with_rows: None,
            calls: Calls::default(),
            events: Vec::new(),
            seed,
            tags: Tags::default(),
            mode,
            actor: None,
            used_options: Vec::new(),
            attendance: Vec::new(),
            hurt: Vec::new(),
            fallen: Vec::new(),
        }
    }

    /// The fight as the command left it, and what happened.
    pub fn finish(self) -> (Fight<R>, Vec<Event>) {
        (self.fight.into_owned(), self.events)
    }

    /// For a forecast, which plays a whole fight in one.
    pub fn begin_step(&mut self, seed: Seed) {
        (self.seed, self.actor) = (seed, None);
        self.hurt.clear();
    }

    /// Plays what follows from any command.
    pub fn settle(&mut self) -> Done {
        R::settle(self)?;
        self.mend_links();
        self.end_loose_holds();
        self.end_loose_effects();
        Ok(())
    }

    /// A copy with the same calls, on which the odds can take a step ahead.
    pub fn trial(&self) -> Play<'_, R> {
        Play {
            calls: self.calls.clone(),
            ..Play::new(Cow::Borrowed(&self.fight), self.sources, self.seed, Mode::Silent)
        }
    }

    /// Plays another command inside this one. If that is refused, it leaves no trace.
    pub(super) fn aside(&mut self, other: impl FnOnce(&mut Self) -> Done) -> Done {
        let fight = self.fight.clone();
        let own = (self.calls.clone(), self.seed, self.actor, self.used_options.clone());
        let lengths = (self.events.len(), self.tags.given.len(), self.hurt.len());
        self.actor = None;
        let outcome = other(self).map_err(Stop::of_a_sequel);
        (self.calls, self.seed, self.actor, self.used_options) = own;
        if let Err(Stop::Refused(_)) = outcome {
            self.fight = fight;
            self.events.truncate(lengths.0);
            self.tags.given.truncate(lengths.1);
            self.hurt.truncate(lengths.2);
        }
        outcome
    }

    /// For what someone set going earlier, such as a grenade. It has dice of its own, and they get the credit.
    pub fn as_a_sequel(&mut self, name: &str, by: Option<Id>, sequel: impl FnOnce(&mut Self) -> Done) -> Done {
        let own = (self.seed, self.actor);
        (self.seed, self.actor) = (self.seed.named(name), by);
        let outcome = sequel(self).map_err(Stop::of_a_sequel);
        (self.seed, self.actor) = own;
        outcome
    }

    /// Rolls may be given for these, whom the real dice could bring into it.
    pub fn attend(&mut self, ids: &[Id]) {
        if self.is_preview() {
            self.attendance.extend(ids);
        }
    }

    pub fn is_told(&self) -> bool {
        self.mode != Mode::Silent
    }

    pub fn is_a_forecast(&self) -> bool {
        self.mode == Mode::Silent
    }

    pub fn is_preview(&self) -> bool {
        self.mode == Mode::Preview
    }

    pub fn log(&mut self, audience: Audience, what: impl FnOnce(&Self) -> Happening) {
        if self.is_told() {
            let what = what(self);
            self.events.push(Event { audience, what });
        }
    }

    /// On screen, asks those of the questions that the command does not answer yet.
    pub fn ask(&self, questions: impl FnOnce() -> Vec<Offer>) -> Done {
        if self.mode == Mode::Screen {
            let mut open = questions();
            open.retain(|question| !self.calls.answers(&question.key));
            if !open.is_empty() {
                return Err(Stop::Ask(open));
            }
        }
        Ok(())
    }

    /// Runs `rule` for each of several combatants, so that the table is asked once for them all.
    pub fn each(&mut self, ids: &[Id], mut rule: impl FnMut(&mut Self, Id) -> Done) -> Done {
        self.gathering_questions(ids, |play, who| rule(play, *who))
    }

    pub fn gathering_questions<T>(
        &mut self,
        parts: impl IntoIterator<Item = T>,
        mut rule: impl FnMut(&mut Self, T) -> Done,
    ) -> Done {
        let mut questions = Vec::new();
        for part in parts {
            match rule(self, part) {
                Ok(()) => {}
                Err(Stop::Ask(more)) => questions.extend(more),
                Err(refused) => return Err(refused),
            }
        }
        if questions.is_empty() { Ok(()) } else { Err(Stop::Ask(questions)) }
    }

    /// Notes who is acting. True if it is their phase, so that the action counts against it.
    pub fn acts(&mut self, who: Id) -> bool {
        self.actor = Some(who);
        let in_phase = self.clock.is_acting(who);
        if self[who].presence.offstage {
            caution!(self, "acts-while-down", who = self.name(who), status = Msg::term("offstage"));
        } else if !self[who].is_up() {
            caution!(self, "acts-while-down", who = self.name(who), status = self[who].status().term());
        } else if self.clock.running && !in_phase && R::HAS_INITIATIVE {
            caution!(self, "acts-out-of-turn", who = self.name(who));
        }
        in_phase
    }

    /// Warns of what is doubtful on a sheet, unless it was so `before`.
    pub fn check_sheet(&mut self, who: Id, before: &[Msg]) {
        for doubt in self[who].sheet.doubts().into_iter().filter(|doubt| !before.contains(doubt)) {
            caution!(self, "about-someone", who = self.name(who), remark = doubt);
        }
    }

    pub fn check_onstage(&self, who: Id) -> Result<(), Msg> {
        if self[who].presence.offstage {
            refuse!("is-offstage", who = self.name(who), tag = who.to_string());
        }
        Ok(())
    }

    /// Refuses what only someone who is up can do.
    pub fn check_up(&self, who: Id) -> Result<(), Msg> {
        self.check_onstage(who)?;
        if !self[who].is_up() {
            refuse!("not-up", who = self.name(who), tag = who.to_string(), status = self[who].standing());
        }
        Ok(())
    }

    /// Wraps whatever may change a combatant's status, so that the change is followed up and announced.
    pub fn change(&mut self, who: Id, edit: impl FnOnce(&mut Self)) {
        let was = self[who].status();
        edit(self);
        self.follow_up(who, was);
    }

    /// As [`Self::change`], where none is followed up until all have changed.
    pub(super) fn change_all(&mut self, ids: &[Id], edit: impl Fn(&mut Combatant<R>)) {
        let before: Vec<Status> = ids.iter().map(|who| self[*who].status()).collect();
        ids.iter().for_each(|who| edit(&mut self[*who]));
        ids.iter().zip(before).for_each(|(who, was)| self.follow_up(*who, was));
    }

    fn follow_up(&mut self, who: Id, was: Status) {
        let (combatant, clock) = self.with_clock(who);
        combatant.prognosis.stable &= R::status(combatant) == Status::Dying;
        R::after_change(combatant, clock);
        let status = combatant.status();
        if status != was {
            self.tell_status(who);
            if was == Status::Up {
                self.fallen.push((who, self.calls.attacker.or(self.actor)));
            }
            if status != Status::Up {
                self[who].in_turn.holding = false;
                self.let_go(who);
                self.end_all_effects(&|effect| effect.source == Some(who));
                self.clear_places(|place| place.kept_by == Some(who));
            }
            R::status_changed(self, who, was);
        }
    }
}

impl<R: Ruleset> Deref for Play<'_, R> {
    type Target = Fight<R>;

    fn deref(&self) -> &Fight<R> {
        &self.fight
    }
}

impl<R: Ruleset> DerefMut for Play<'_, R> {
    fn deref_mut(&mut self) -> &mut Fight<R> {
        self.fight.to_mut()
    }
}
