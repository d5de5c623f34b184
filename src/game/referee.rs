//! A [`Game`] of one ruleset: commands go in, and steps join the history.

use std::borrow::Cow;
use std::sync::Arc;

use super::chores::{self, Chore};
use super::{Arrival, Draft, Game, Intent, Played, catalog, importing};
use crate::command::{Command, Grammar, Key, Line, Roster, WHO};
use crate::dice::{RollName, Seed};
use crate::fight::figures::LARGEST_FIGURE;
use crate::fight::public::Public;
use crate::fight::sheet::Sheet;
use crate::fight::view::{self, SheetLine, View};
use crate::fight::{
    Approach, Calls, Change, Done, Entry, Fight, History, Id, Mode, Odds, Play, Ruleset, Side, Sources, Step, Usage,
    Verb, verbs,
};
use crate::forecast::Simulation;
use crate::store::Folders;
use crate::store::saved::{self, Head, Record, Stage};
use crate::text::{Msg, Word, msg, refuse};

pub struct Referee<R: Ruleset> {
    pub(super) head: Head,
    pub(super) history: History<R>,
    pub(super) grammar: Grammar,
    pub(super) folders: Arc<Folders<R>>,
    verbs: Vec<Verb<R>>,
    chores: Vec<Chore<R>>,
}

/// What a command's verb is.
pub(super) enum Handler<'a, R: Ruleset> {
    Verb(&'a Verb<R>),
    Chore(&'a Chore<R>),
}

impl<R: Ruleset> Referee<R> {
    pub fn new(head: Head, history: History<R>, folders: Folders<R>) -> Self {
        let verbs = verbs::all();
        let chores = chores::all();
        Self { head, history, grammar: catalog::grammar_of(&verbs, &chores), folders: Arc::new(folders), verbs, chores }
    }

    pub(super) fn handler(&self, verb: &str) -> Result<Handler<'_, R>, Msg> {
        let verbs = self.verbs.iter().filter(|row| row.spec.verb == verb).map(Handler::Verb);
        let chores = self.chores.iter().filter(|row| row.spec.verb == verb).map(Handler::Chore);
        verbs.chain(chores).next().ok_or_else(|| msg!("unknown-command", word = verb, advice = ""))
    }

    /// The fight that an intent starts from.
    pub(super) fn before(&self, intent: &Intent) -> Cow<'_, Fight<R>> {
        let earlier = if intent.amends() { self.history.rewound(intent.back, |_| {}) } else { None };
        earlier.map_or(Cow::Borrowed(self.history.fight()), Cow::Owned)
    }

    /// Where an intent is tried, on the fight as it was `before`.
    pub(super) fn set_up<'a>(&'a self, before: &'a Fight<R>, intent: &Intent, mode: Mode) -> Play<'a, R> {
        let seed = Seed(self.head.seed).branch(intent.seed);
        let mut play = Play::new(Cow::Borrowed(before), &*self.folders, seed, mode);
        play.calls = Calls::of(&intent.command);
        play.calls.insisted.clone_from(&intent.insisted);
        play
    }

    /// What an intent is given and cannot use, each with the reason.
    pub(super) fn unused(&self, intent: &Intent) -> Vec<(Key, Msg)> {
        let Ok(Handler::Verb(verb)) = self.handler(intent.command.verb) else { return Vec::new() };
        let may_go_unused = |key: &Key| match key {
            Key::Option(name) | Key::Part(name, _) => verb.spec.param(name).is_some_and(|param| param.is_watched),
            _ => key.for_all() != *key,
        };
        if !intent.command.values.iter().any(|(key, _)| may_go_unused(key)) {
            return Vec::new();
        }
        let before = self.before(intent);
        let usage = Usage::of(verb, &mut self.set_up(&before, intent, Mode::Preview), &intent.command);
        usage.map_or(Vec::new(), |usage| usage.unused)
    }

    fn check_use(&self, intent: &Intent) -> Result<(), Msg> {
        self.unused(intent).into_iter().next().map_or(Ok(()), |(_, reason)| Err(reason))
    }

    /// Plays an intent. Returns its step, and the fight that it leaves.
    pub(super) fn step(
        verb: &Verb<R>,
        intent: &Intent,
        before: &Fight<R>,
        mut play: Play<R>,
    ) -> Done<(Step<R>, Fight<R>)> {
        let command = &intent.command;
        verb.play(&mut play, command)?;
        let (after, events) = play.finish();
        let line = verb.spec.write(command);
        let changes = Change::between(before, &after);
        if !changes.iter().all(Change::is_bounded) {
            refuse!("figure-too-large", most = LARGEST_FIGURE as usize);
        }
        Ok((Step { line, actor: command.actor(), seed: intent.seed, events, changes }, after))
    }

    /// The history moves only by records, so that it is always what the file would give.
    pub(super) fn record(&mut self, record: Record<R>, notice: Option<Msg>) -> Result<Played, Msg> {
        let written = saved::to_ron(&record)?;
        if !record.apply(&mut self.history) {
            return Err(msg!("cannot-record", cause = written));
        }
        Ok(Played::Recorded { record: written, notice })
    }
}

fn filled(verb: &'static str, options: &[(&'static str, &str)]) -> Command {
    options.iter().fold(Command::new(verb), |command, (option, value)| command.with(*option, *value))
}

impl<R: Ruleset> Game for Referee<R> {
    fn head(&self) -> &Head {
        &self.head
    }

    fn grammar(&self) -> &Grammar {
        &self.grammar
    }

    fn roster(&self) -> &dyn Roster {
        self.history.fight()
    }

    fn title(&self) -> &str {
        let given = &self.history.fight().title;
        if given.is_empty() { &self.head.name } else { given }
    }

    fn stage(&self) -> Stage {
        Stage::of(self.history.fight())
    }

    fn log(&self) -> &[Entry] {
        self.history.log()
    }

    fn view(&self) -> View {
        View::of(self.history.fight())
    }

    fn sheet(&self, who: Id) -> Vec<SheetLine> {
        let fight = self.history.fight();
        fight.get(who).map_or(Vec::new(), |combatant| view::sheet(fight, combatant))
    }

    fn public(&self, lines: usize) -> Public {
        Public::of(&self.history, lines)
    }

    fn read(&self, line: &Line) -> Result<Intent, Msg> {
        if line.verb == chores::AMEND {
            return self.amended(line);
        }
        let command = self.grammar.bind(line, self.roster())?;
        // A score that is written on a line sets the order of play on purpose, as `init` does.
        let insisted = command.called_results().filter(|(roll, _)| *roll == RollName::INIT).collect();
        Ok(Intent { insisted, ..self.intend(command) })
    }

    fn intend(&self, command: Command) -> Intent {
        Intent { command, seed: self.history.next_seed(), ..Intent::default() }
    }

    fn approach(&self, command: &Command, target: Id) -> Result<Command, Msg> {
        let fight = self.history.fight();
        let mut aimed = command.clone();
        if let (Some(who), Some(target)) = (command.actor().filter(|who| fight.get(*who).is_some()), fight.get(target))
        {
            let Approach { verb, who } = R::approach(fight, Approach { verb: command.verb, who }, target)?;
            aimed = Command { verb, ..aimed.with(WHO, who) };
        }
        Ok(aimed)
    }

    fn amending(&self, back: usize) -> Result<Intent, Msg> {
        self.earlier_intent(back)
    }

    fn recall(&self, verb: &str, by: Option<Id>) -> Option<Command> {
        self.last_command(verb, by)
    }

    fn check(&self, intent: &mut Intent) -> Result<(), Msg> {
        let before = self.before(intent);
        self.grammar.check(&mut intent.command, &*before)
    }

    fn play(&mut self, intent: &Intent, mode: Mode) -> Done<Played> {
        self.check_use(intent)?;
        Ok(match self.handler(intent.command.verb)? {
            Handler::Verb(_) if intent.amends() => self.correct(intent.back, Some(intent), mode)?,
            Handler::Verb(verb) => {
                let before = self.history.fight();
                let (step, _) = Self::step(verb, intent, before, self.set_up(before, intent, mode))?;
                self.record(Record::Step(step), None)?
            }
            Handler::Chore(&Chore { run, .. }) => run(self, &intent.command)?,
        })
    }

    fn draft(&self, intent: &Intent) -> Draft {
        Draft::of(self, intent)
    }

    fn odds(&self, command: &Command) -> Result<Odds, Msg> {
        let intent = self.intend(command.clone());
        self.check_use(&intent)?;
        let play = self.set_up(self.history.fight(), &intent, Mode::Script);
        let odds = if let Handler::Verb(verb) = self.handler(command.verb)? { verb.odds(&play, command) } else { None };
        odds.unwrap_or_else(|| Err(msg!("no-odds-for", verb = command.verb)))
    }

    fn simulation(&self) -> Result<Simulation, Msg> {
        Simulation::of(self.history.fight(), self.folders.clone())
    }

    fn house_rule(&self) -> Option<Command> {
        let is_blank = self.head.source.is_empty()
            && self.history.fight().options == R::Options::default()
            && !self.history.fight().clock.running;
        (is_blank && !R::HOUSE_RULE.is_empty()).then(|| filled("option", R::HOUSE_RULE))
    }

    fn new_character(&self) -> Command {
        filled("add", R::Sheet::NEW_CHARACTER).with("side", Side::Players.word())
    }

    fn preview(&self, text: &str) -> Result<Vec<Arrival>, Msg> {
        importing::preview::<R>(text, self.folders.tables())
    }

    fn library(&self) -> Vec<String> {
        self.folders.library().recruits.iter().map(|recruit| recruit.name.clone()).collect()
    }

    fn library_problems(&self) -> Vec<Msg> {
        self.folders.library_problems()
    }

    fn library_sheet(&self, name: &str) -> Vec<SheetLine> {
        let mut alone = Fight::<R>::new(self.history.fight().options.clone());
        let who = self.folders.opponent(name).and_then(|recruit| alone.admit_one(recruit));
        who.map_or(Vec::new(), |who| view::sheet(&alone, &alone[who]))
    }
}
