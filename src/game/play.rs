//! A [`Game`] of one ruleset: commands go in, and steps join the history.

use std::borrow::Cow;

use super::{Draft, Game, Order, Played, catalog};
use crate::command::{Command, Grammar, Line, Spec};
use crate::dice::Seed;
use crate::fight::view::{self, SheetLine, View};
use crate::fight::{Clock, Done, Entry, Event, Fight, History, Id, Mode, Odds, Row, Ruleset, Scene, Step, commands};
use crate::forecast::{self, Simulation};
use crate::store::Library;
use crate::store::saved::{self, Head, Record};
use crate::text::{Msg, msg, refuse};

pub struct Play<R: Ruleset> {
    pub(super) head: Head,
    pub(super) history: History<R>,
    pub(super) grammar: Grammar,
    pub(super) library: Library<R>,
    rows: Vec<Row<R>>,
}

/// A command tried on a copy of the fight.
pub(super) struct Attempt<R: Ruleset> {
    pub after: Fight<R>,
    /// As far as it got.
    pub events: Vec<Event>,
    pub outcome: Done,
}

impl<R: Ruleset> Play<R> {
    pub fn new(head: Head, history: History<R>, library: Library<R>) -> Self {
        Self { head, history, grammar: catalog::grammar::<R>(), library, rows: commands::table() }
    }

    /// The fight that an order starts from.
    pub(super) fn before(&self, order: &Order) -> Cow<'_, Fight<R>> {
        let earlier = order.amends.then(|| self.history.before_last()).flatten();
        earlier.map_or(Cow::Borrowed(self.history.fight()), Cow::Owned)
    }

    pub(super) fn attempt(&self, order: &Order, mode: Mode) -> Attempt<R> {
        let (mut after, command) = (self.before(order).into_owned(), &order.command);
        // An amended step keeps its number, and so its dice.
        let step = self.history.log().len().saturating_sub(order.amends.into());
        let mut scene = Scene::new(&mut after, command, Seed(self.head.seed).branch(step as u64), mode);
        let outcome = self.grammar.spec(command.verb).map_err(Into::into).and_then(|spec| {
            match self.rows.iter().find(|(spec, _)| spec.verb == command.verb) {
                Some((_, rule)) => scene.play(spec, rule),
                None => scene.play(spec, |scene, command| self.recruit(scene, command)),
            }
        });
        Attempt { events: scene.events, after, outcome }
    }

    fn step(&self, order: &Order, mode: Mode) -> Done<Record<R>> {
        let Attempt { after, events, outcome } = self.attempt(order, mode);
        outcome?;
        let line = self.grammar.spec(order.command.verb)?.write(&order.command);
        let step = Step::between(&self.before(order), after, line, events);
        Ok(if order.amends { Record::Amend(step) } else { Record::Step(step) })
    }

    /// A step in a few words, for the notice of an undo.
    fn describe(&self, entry: &Entry) -> Msg {
        let told =
            entry.events.iter().find(|event| matches!(event, Event::Say(_) | Event::Harm { .. } | Event::Left { .. }));
        told.map_or_else(|| Spec::title(entry.verb()), Event::text)
    }
}

impl<R: Ruleset> Game for Play<R> {
    fn head(&self) -> &Head {
        &self.head
    }

    fn grammar(&self) -> &Grammar {
        &self.grammar
    }

    fn clock(&self) -> &Clock {
        &self.history.fight().clock
    }

    fn log(&self) -> &[Entry] {
        self.history.log()
    }

    fn view(&self) -> View {
        View::of(self.history.fight())
    }

    fn sheet(&self, who: Id) -> Vec<SheetLine> {
        let fight = self.history.fight();
        fight.get(who).map(|combatant| view::sheet(fight, combatant)).unwrap_or_default()
    }

    fn find(&self, names: &str) -> Vec<Id> {
        self.history.fight().find_all(names).unwrap_or_default()
    }

    fn read(&self, line: &Line) -> Result<Order, Msg> {
        if line.verb == "amend" { self.amended(line) } else { self.grammar.bind(line).map(Order::from) }
    }

    fn last_order(&self) -> Result<Order, Msg> {
        let last = self.history.log().last().ok_or_else(|| msg!("nothing-to-amend"))?;
        Ok(Order { command: self.grammar.reread(&last.line)?, amends: true })
    }

    fn play(&mut self, order: &Order, mode: Mode) -> Done<Played> {
        let (record, notice) = match (order.command.verb, self.history.log().last(), self.history.undone()) {
            ("undo", None, _) => refuse!("nothing-to-undo"),
            ("redo", _, None) => refuse!("nothing-to-redo"),
            ("undo", Some(last), _) => (Record::Undo, Some(msg!("undone", what = self.describe(last)))),
            ("redo", _, Some(next)) => (Record::Redo, Some(msg!("redone", what = self.describe(next)))),
            ("export", ..) => return Ok(Played { notice: Some(self.export(&order.command)?), record: None }),
            ("keep", ..) => return Ok(Played { notice: Some(self.keep(&order.command)?), record: None }),
            _ => (self.step(order, mode)?, None),
        };
        let text = saved::to_ron(&record);
        Ok(Played { record: record.apply(&mut self.history).then_some(text), notice })
    }

    fn draft(&self, order: &Order) -> Draft {
        Draft::of(self, order)
    }

    fn odds(&self, command: &Command) -> Result<Odds, Msg> {
        forecast::odds(self.history.fight(), self.grammar.spec(command.verb)?, command)
    }

    fn simulation(&self) -> Result<Simulation, Msg> {
        Simulation::of(self.history.fight())
    }

    fn library(&self) -> Vec<String> {
        self.library.recruits().iter().map(|recruit| recruit.name.clone()).collect()
    }

    fn library_problems(&self) -> Vec<Msg> {
        self.library.problems().iter().map(|problem| msg!("library-unread", problem = problem.brief())).collect()
    }

    fn library_sheet(&self, name: &str) -> Vec<SheetLine> {
        let mut alone = Fight::<R>::new(self.history.fight().options.clone());
        let who = self.library.find(name).and_then(|recruit| alone.admit_one(recruit));
        who.map(|who| view::sheet(&alone, &alone[who])).unwrap_or_default()
    }
}
