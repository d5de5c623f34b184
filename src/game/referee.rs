//! A [`Game`] of one ruleset: commands go in, and steps join the history.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use super::setting::Setting;
use super::{Arrival, Draft, Game, Intent, Played, importing};
use crate::command::{Command, Grammar, Key, Line, Roster, Spec, WHO, verbs};
use crate::dice::{RollName, Seed};
use crate::fight::account::Account;
use crate::fight::public::Public;
use crate::fight::sheet::{Sheet, Tables, row_named};
use crate::fight::view::{self, SheetLine, View};
use crate::fight::{
    Approach, Basis, Content, Done, Entry, EntryKind, Fight, History, Id, Mode, Offers, Options, Prospects, Reader,
    Ruleset, Side, SkillFigures, Sources, Table, Usage, Venue, Verb, Weapon,
};
use crate::forecast::{Balance, Simulation};
use crate::store::library::Card;
use crate::store::saved::{self, Head, Record, Stage};
use crate::store::{Folders, Library, library};
use crate::text::{Msg, Word, msg};

pub struct Referee<R: Ruleset> {
    pub(super) head: Head,
    pub(super) history: History<R>,
    pub(super) table: Arc<Table<R>>,
    pub(super) folders: Arc<Folders<R>>,
    chores: Vec<Chore<R>>,
}

pub type Run<R> = fn(&mut Referee<R>, &Command) -> Result<Played, Msg>;
pub type Form<R> = fn(&Referee<R>, &Command, &mut Offers);

/// A command that is no step of the fight.
pub struct Chore<R: Ruleset> {
    pub spec: Spec,
    pub run: Run<R>,
    pub form: Option<Form<R>>,
}

/// What a command's verb is.
pub(super) enum Handler<'a, R: Ruleset> {
    Verb(&'a Verb<R>),
    Chore(&'a Chore<R>),
}

impl<R: Ruleset> Referee<R> {
    pub fn new(
        head: Head,
        history: History<R>,
        folders: Folders<R>,
        grammar: Grammar,
        verbs: Vec<Verb<R>>,
        chores: Vec<Chore<R>>,
    ) -> Self {
        Self { head, history, table: Arc::new(Table { grammar, verbs }), folders: Arc::new(folders), chores }
    }

    pub(super) fn handler(&self, verb: &str) -> Result<Handler<'_, R>, Msg> {
        let verbs = self.table.verbs.iter().filter(|row| row.spec.verb == verb).map(Handler::Verb);
        let chores = self.chores.iter().filter(|row| row.spec.verb == verb).map(Handler::Chore);
        verbs.chain(chores).next().ok_or_else(|| msg!("unknown-command", word = verb, advice = ""))
    }

    /// What an intent starts from. An amended step reads what it read the first time.
    pub(super) fn setting(&self, intent: &Intent) -> Setting<'_, R> {
        let rewound = if intent.amends() { self.history.rewound(intent.back) } else { None };
        let Some((before, mut steps)) = rewound else {
            return self.setting_of(Cow::Borrowed(self.history.fight()), None);
        };
        let mut after = before.clone();
        steps[0].redo(&mut after);
        self.setting_of(Cow::Owned(before), Some((steps[0].basis, &after)))
    }

    /// `again` is for a step that was played before: what it was made from, and the fight that it left.
    pub(super) fn setting_of<'a>(
        &'a self,
        before: Cow<'a, Fight<R>>,
        again: Option<(&'a Basis<R>, &Fight<R>)>,
    ) -> Setting<'a, R> {
        let reads = again.and_then(|(basis, _)| basis.reads.as_deref());
        let tables = again.filter(|(basis, _)| basis.read_tables).and_then(|(_, after)| after.tables.clone());
        Setting {
            before,
            seed: Seed(self.head.seed),
            sources: Reader::new(&*self.folders, reads, tables.unwrap_or_else(|| self.folders.tables.clone())),
            earlier_tags: again.map_or(&[], |(basis, _)| &basis.newcomers),
            first_free_tag: self.history.fight().clock.tags,
        }
    }

    /// What an intent is given and cannot use, each with the reason.
    pub(super) fn unused(&self, intent: &Intent) -> Vec<(Key, Msg)> {
        let Ok(Handler::Verb(verb)) = self.handler(intent.command.verb) else { return Vec::new() };
        let may_go_unused = |key: &Key| match key {
            Key::Option(name) | Key::Part(name, _) => verb.spec.param(name).is_some_and(|param| param.is_watched),
            Key::Own(..) => true,
            _ => key.for_all() != *key,
        };
        if !intent.command.values.iter().any(|(key, _)| may_go_unused(key)) {
            return Vec::new();
        }
        let setting = self.setting(intent);
        let usage = Usage::of(verb, &mut setting.play(intent, Mode::Preview), &intent.command);
        usage.map_or(Vec::new(), |usage| usage.unused)
    }

    fn check_use(&self, intent: &Intent) -> Result<(), Msg> {
        self.unused(intent).into_iter().next().map_or(Ok(()), |(_, reason)| Err(reason))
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
        &self.table.grammar
    }

    fn roster(&self) -> &dyn Roster {
        self.history.fight()
    }

    fn title(&self) -> &str {
        let given = &self.history.fight().title;
        if given.is_empty() { &self.head.name } else { given }
    }

    fn rename(&mut self, name: &str) {
        self.head.name = name.into();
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

    fn band(&self, who: Id, meters: i32) -> Option<Msg> {
        R::band(self.history.fight().get(who)?, meters)
    }

    fn public(&self, lines: usize) -> Public {
        Public::of(&self.history, &self.table, lines)
    }

    fn account(&self) -> Account {
        Account::of(&self.history, None)
    }

    fn episode(&self, number: i32) -> (Account, Public) {
        let history = self.history.until(number);
        (Account::of(&history, Some(number)), Public::of(&history, &self.table, 0))
    }

    fn read(&self, line: &Line) -> Result<Intent, Msg> {
        // It is read as the command that it changes, so it is never run as itself.
        if line.verb == verbs::AMEND {
            return self.amended(line);
        }
        let command = self.table.grammar.bind(line, self.roster())?;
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
        let before = self.setting(intent).before;
        self.table.grammar.check(&mut intent.command, &*before)
    }

    fn play(&mut self, intent: &Intent, mode: Mode) -> Done<Played> {
        self.check_use(intent)?;
        Ok(match self.handler(intent.command.verb)? {
            Handler::Verb(_) if intent.amends() => self.correct(intent.back, Some(intent), mode)?,
            Handler::Verb(verb) => {
                let (step, _) = self.setting(intent).step(verb, intent, mode)?;
                let problems = self.folders.untold_problems();
                self.record(Record::Step(step), (!problems.is_empty()).then(|| Msg::row(problems)))?
            }
            Handler::Chore(&Chore { run, .. }) => run(self, &intent.command)?,
        })
    }

    fn draft(&self, intent: &Intent) -> Draft {
        Draft::of(self, intent)
    }

    fn odds(&self, command: &Command) -> Result<Prospects, Msg> {
        let intent = self.intend(command.clone());
        self.check_use(&intent)?;
        let setting = self.setting(&intent);
        let play = setting.play(&intent, Mode::Script);
        let no_odds = || msg!("no-odds-for", verb = command.verb);
        let Handler::Verb(verb) = self.handler(command.verb)? else { return Err(no_odds()) };
        let none = || if verb.spec.has_odds { msg!("odds-of-nobody") } else { no_odds() };
        verb.odds(&play, command).unwrap_or_else(|| Err(none()))
    }

    fn simulation(&self) -> Result<Simulation, Msg> {
        Simulation::of(self.history.fight(), self.folders.clone())
    }

    fn squads(&self) -> Vec<&str> {
        self.history.fight().squad_names()
    }

    fn balance(&self, squad: &str) -> Result<Balance, Msg> {
        Balance::of(self.history.fight(), self.folders.clone(), squad)
    }

    fn house_rule(&self) -> Option<Command> {
        let is_blank = self.head.source.is_empty()
            && matches!(self.history.fight().venue, Venue::Fight | Venue::Prepared)
            && self.history.fight().options == R::Options::default()
            && !self.history.fight().clock.running;
        (is_blank && !R::Options::HOUSE_RULE.is_empty()).then(|| filled("option", R::Options::HOUSE_RULE))
    }

    fn new_character(&self) -> Command {
        filled(verbs::ADD, R::Sheet::NEW_CHARACTER).with("side", Side::Players.word())
    }

    fn preview(&self, text: &str, figures: Option<SkillFigures>) -> Result<Vec<Arrival>, Msg> {
        importing::preview::<R>(text, &self.folders, figures)
    }

    fn library(&self) -> Arc<Library> {
        self.folders.library().clone()
    }

    fn library_figures(&self, card: &Card) -> Result<Vec<SheetLine>, Msg> {
        let Content::Row(row) = self.folders.taker().content(card)? else { return self.library_sheet(&card.name) };
        // A row may draw on others, as a weapon does on its class.
        let mut tables = self.folders.tables().clone();
        tables.overrule(*row)?;
        let armory = R::Sheet::ARMORY.filter(|_| card.kind == EntryKind::Weapon);
        let weapon = armory.and_then(|armory| row_named(armory(&tables), &card.name)).map(Weapon::summary);
        Ok(Vec::from_iter(weapon.or_else(|| tables.figures(card.kind, &card.name)).map(SheetLine::Text)))
    }

    fn library_sheet(&self, name: &str) -> Result<Vec<SheetLine>, Msg> {
        let mut alone = Fight::<R>::new(self.history.fight().options.clone());
        let who = alone.admit_one(&self.folders.opponent(name)?.recruit)?;
        Ok(view::sheet(&alone, &alone[who]))
    }

    fn add_folder(&mut self, folder: &Path) -> Result<Msg, Msg> {
        let folder = library::folders::add(&self.folders.home, folder).map_err(|problem| problem.brief())?;
        self.folders = Arc::new(self.folders.afresh());
        Ok(self.folders.library().tally(&folder))
    }
}
