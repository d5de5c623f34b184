//! One command being played on a fight. Rules are straight-line code over a [`Scene`].

use std::ops::{Deref, DerefMut};

use super::{Event, Fight, Id, Offer, Ruleset, Status, Table, Tie};
use crate::command::{Command, Spec};
use crate::dice::Seed;
use crate::text::{Msg, Word, msg};

/// Why a command did not run to its end. The attempt is then dropped whole.
#[derive(Debug)]
pub enum Stop {
    Refused(Msg),
    /// The table must answer first. The same command then runs again with the answers.
    Ask(Vec<Offer>),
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

/// Logs a message. In a silent scene its arguments are not even built.
macro_rules! tell {
    ($kind:ident, $scene:expr, $($message:tt)*) => {
        if $scene.is_told() {
            let event = $crate::fight::Event::$kind($crate::text::msg!($($message)*));
            $scene.events.push(event);
        }
    };
}

macro_rules! say {
    ($($all:tt)*) => { $crate::fight::tell!(Say, $($all)*) };
}

macro_rules! caution {
    ($($all:tt)*) => { $crate::fight::tell!(Warn, $($all)*) };
}

macro_rules! alarm {
    ($($all:tt)*) => { $crate::fight::tell!(Alarm, $($all)*) };
}

pub(crate) use {alarm, caution, say, tell};

pub struct Scene<'a, R: Ruleset> {
    fight: &'a mut Fight<R>,
    pub command: &'a Command,
    pub table: Table<'a>,
    pub events: Vec<Event>,
    pub(super) seed: Seed,
    pub(super) mode: Mode,
    /// Who is credited with the damage.
    actor: Option<Id>,
}

impl<'a, R: Ruleset> Scene<'a, R> {
    pub fn new(fight: &'a mut Fight<R>, command: &'a Command, seed: Seed, mode: Mode) -> Self {
        Self { fight, command, table: Table::default(), events: Vec::new(), seed, mode, actor: None }
    }

    /// Plays a typed command, with the rolls given on it.
    pub fn play(&mut self, spec: &Spec, rule: impl Fn(&mut Self, &Command) -> Done) -> Done {
        // A command without rolls of its own may give the initiative of those that it adds.
        let rolls_early = !spec.rolls.is_empty();
        if rolls_early {
            self.table = Table::read(self.fight, spec, self.command)?;
        }
        let command = self.command;
        // What is done to someone can be done to several: `damage doc,brick 3`.
        if spec.param("target").is_none() && command.text("who").contains(',') && self.who(command).is_err() {
            let several = self.find_all(command.text("who"))?;
            several.first().ok_or_else(|| msg!("no-target"))?;
            self.each(&several, |scene, who| rule(scene, &command.clone().with("who", who)))?;
        } else {
            rule(self, command)?;
        }
        if !rolls_early {
            self.table = Table::read(self.fight, spec, self.command)?;
        }
        self.seat_newcomers()
    }

    pub fn is_told(&self) -> bool {
        self.mode != Mode::Silent
    }

    /// On screen, asks those of the questions that the command does not answer yet.
    pub fn ask(&self, questions: impl FnOnce() -> Vec<Offer>) -> Done {
        if self.mode == Mode::Screen {
            let mut open = questions();
            open.retain(|question| self.command.get(&question.key).is_none());
            if !open.is_empty() {
                return Err(Stop::Ask(open));
            }
        }
        Ok(())
    }

    /// Runs `rule` for each of several combatants, so that the table is asked once for them all.
    pub fn each<T>(&mut self, ids: &[Id], mut rule: impl FnMut(&mut Self, Id) -> Done<T>) -> Done<Vec<T>> {
        let (mut results, mut questions) = (Vec::new(), Vec::new());
        for id in ids {
            match rule(self, *id) {
                Ok(result) => results.push(result),
                Err(Stop::Ask(more)) => questions.extend(more),
                Err(refused) => return Err(refused),
            }
        }
        if questions.is_empty() { Ok(results) } else { Err(Stop::Ask(questions)) }
    }

    /// Notes who is acting. True if it is their phase, so that the action counts against it.
    pub fn acts(&mut self, who: Id) -> bool {
        self.actor = Some(who);
        let in_phase = self.clock.is_acting(who);
        if !self[who].is_up() {
            caution!(self, "acts-while-down", who = self.name(who), status = self[who].status().term());
        } else if self.clock.running && !in_phase && R::HAS_INITIATIVE {
            caution!(self, "acts-out-of-turn", who = self.name(who));
        }
        in_phase
    }

    /// Logs damage taken, for the log and for the report's totals.
    pub fn harm(&mut self, to: Id, amount: i32, text: impl FnOnce(&str) -> Msg) {
        if self.is_told() {
            let by = self.actor.filter(|actor| *actor != to);
            self.events.push(Event::Harm { by, to, amount, text: text(self.fight.name(to)) });
        }
    }

    /// Wraps whatever may change a combatant's status, so that the change is followed up and announced.
    pub fn change<T>(&mut self, who: Id, edit: impl FnOnce(&mut Self) -> T) -> T {
        let was = self[who].status();
        let result = edit(self);
        let position = self.position(who).unwrap_or(usize::MAX);
        let Fight { combatants, clock, .. } = &mut *self.fight;
        let combatant = &mut combatants[position];
        combatant.fate.stable &= R::status(combatant) == Status::Dying;
        R::settle(combatant, clock);
        let status = combatant.status();
        if status != was {
            self.announce(who, status);
            if status != Status::Up {
                self[who].place.holding = false;
                self.end_effects(who, |effect| effect.tie == Tie::Upkeep);
            }
            R::status_changed(self, who, was);
        }
        result
    }

    pub(super) fn announce(&mut self, who: Id, status: Status) {
        match (status, self.dies_at(&self[who])) {
            (Status::Up, _) => say!(self, "now-up", who = self.name(who)),
            (Status::Stable, _) => say!(self, "now-stable", who = self.name(who)),
            (Status::Down, _) => alarm!(self, "now-down", who = self.name(who)),
            (Status::Dying, Some(turn)) => alarm!(self, "now-dying-until", who = self.name(who), turn = turn),
            (Status::Dying, None) => alarm!(self, "now-dying", who = self.name(who)),
            (Status::Dead, _) => alarm!(self, "now-dead", who = self.name(who)),
        }
    }
}

impl<R: Ruleset> Deref for Scene<'_, R> {
    type Target = Fight<R>;

    fn deref(&self) -> &Fight<R> {
        self.fight
    }
}

impl<R: Ruleset> DerefMut for Scene<'_, R> {
    fn deref_mut(&mut self) -> &mut Fight<R> {
        self.fight
    }
}
