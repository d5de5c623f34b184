//! What a fight draws on, as it is on this machine: tables, the library, other fights and character files.

use std::cell::LazyCell;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use super::encounter::{self, Cast, Encounter};
use super::library::Taker;
use super::{Home, Library, Problem, Source, bundled, files, saved, tables};
use crate::fight::{
    Choice, Effect, EntryKind, Fight, Found, Imported, Opponent, Party, Reference, Ruleset, SkillFigures, Sources,
    Table,
};
use crate::rules;
use crate::text::{Lang, Msg, msg, names};

const PROBLEMS_TOLD: usize = 3;

pub struct Folders<R: Ruleset> {
    pub home: Home,
    /// The language of the bundled opponents' gear.
    pub lang: Lang,
    pub tables: Arc<R::Tables>,
    table_problems: Vec<Problem>,
    /// Read when first needed, since most fights never look.
    library: OnceLock<Arc<Library>>,
    has_told_problems: AtomicBool,
    commands: OnceLock<Table<R>>,
}

impl<R: Ruleset> Folders<R> {
    pub fn new(home: &Home, lang: Lang) -> Self {
        let (tables, table_problems) = tables::load::<R>(&home.tables());
        Self {
            home: home.clone(),
            lang,
            tables: tables.into(),
            table_problems,
            library: OnceLock::new(),
            has_told_problems: AtomicBool::new(false),
            commands: OnceLock::new(),
        }
    }

    pub fn tables(&self) -> &R::Tables {
        &self.tables
    }

    pub fn library(&self) -> &Arc<Library> {
        self.library.get_or_init(|| Library::open(&self.home, Some(R::ID)).into())
    }

    pub fn taker(&self) -> Taker<'_, R> {
        Taker::new(self.library(), self.tables(), self.lang)
    }

    /// For when the library has changed.
    pub fn afresh(&self) -> Self {
        Self {
            has_told_problems: self.has_told_problems.load(Ordering::Relaxed).into(),
            ..Self::new(&self.home, self.lang)
        }
    }

    /// What is wrong in the library: once, when it has been looked at.
    pub fn untold_problems(&self) -> Vec<Msg> {
        let untold = self.library.get().filter(|_| !self.has_told_problems.swap(true, Ordering::Relaxed));
        let problems = untold.map_or(&[][..], |library| &library.problems);
        let told = problems.iter().take(PROBLEMS_TOLD).map(|problem| msg!("library-unread", problem = problem.clone()));
        let more = problems.len().saturating_sub(PROBLEMS_TOLD);
        told.chain((more > 0).then(|| msg!("library-more-unread", count = more))).collect()
    }

    pub fn table_problems(&self) -> impl Iterator<Item = Msg> {
        self.table_problems.iter().map(|problem| msg!("table-unread", problem = problem.brief()))
    }

    pub fn read_encounter(&self, source: &Source) -> Result<Encounter<R>, Problem> {
        if source.file.starts_with(bundled::PREFIX) {
            return self.read_sample(source);
        }
        let read = |tables: &R::Tables| encounter::read(source, tables, &|name| Ok(self.opponent(name)?.recruit));
        // Most encounters need no folder, so the library's gear is looked for only once something is missing.
        read(self.tables()).or_else(|problem| match &self.taker().tables_for(source) {
            Ok(tables) if tables != self.tables() => read(tables),
            _ => Err(problem),
        })
    }

    /// It is the same for every GM, and reads none of their folders.
    fn read_sample(&self, source: &Source) -> Result<Encounter<R>, Problem> {
        let cast = LazyCell::new(|| Cast::<R>::read(&bundled::library(R::ID)?).ok());
        let missing = || msg!("io-not-found");
        encounter::read(source, self.tables(), &|name| {
            let cast = cast.as_ref().ok_or_else(missing)?;
            cast.recruit(names::pick("opponent", name, cast.names())?, self.tables(), &|_| Err(missing()))
        })
    }

    pub fn read_characters(
        &self,
        path: &Path,
        text: &str,
        figures: Option<SkillFigures>,
    ) -> Result<Vec<Imported<R>>, Problem> {
        let stem = path.file_stem().filter(|stem| *stem != "-").unwrap_or_default().to_string_lossy();
        self.read_text(text, &stem, figures).map_err(|cause| files::problem(path, cause))
    }

    pub fn read_text(&self, text: &str, stem: &str, figures: Option<SkillFigures>) -> Result<Vec<Imported<R>>, Msg> {
        Imported::read_as(text, stem, Reference { tables: self.tables(), library: &|name| self.rows(name) }, figures)
    }

    fn read_fight(&self, path: &Path) -> Result<Fight<R>, Problem> {
        let file = path.display().to_string();
        let bytes = files::read(path)?;
        let check = |ruleset: &str| {
            let cause = || msg!("party-ruleset", theirs = rules::title(ruleset), ours = rules::title(R::ID));
            if ruleset == R::ID { Ok(()) } else { Err(Problem::new(&file, cause())) }
        };
        if saved::is_saved_fight(&bytes) {
            check(saved::read_head(&file, &bytes)?.0.ruleset)?;
            let loaded = saved::read::<R>(&file, bytes)?;
            return match loaded.flaw {
                Some(flaw @ saved::Flaw::Damaged { .. }) => Err(flaw.problem(&file)),
                _ => Ok(loaded.history.fight().clone()),
            };
        }
        let source = Source::new(&file, files::decode(&bytes));
        check(source.ruleset()?)?;
        Ok(self.read_encounter(&source)?.fight)
    }
}

fn file_choice(path: &Path) -> Choice {
    Choice::new(path.display(), Msg::text(path))
}

impl<R: Ruleset> Sources<R> for Folders<R> {
    fn own_tables(&self) -> &Arc<R::Tables> {
        &self.tables
    }

    fn commands(&self) -> &Table<R> {
        self.commands.get_or_init(Table::of_steps)
    }

    fn local_name(&self, english: &str) -> String {
        bundled::translated(self.lang, english)
    }

    fn opponent(&self, name: &str) -> Result<Opponent<R>, Msg> {
        self.taker().opponent(name)
    }

    fn rows(&self, name: &str) -> Found<R> {
        self.taker().rows(name)
    }

    fn saved_effect(&self, label: &str) -> Option<Effect<R>> {
        self.taker().effect(label)
    }

    fn saved_effects(&self) -> Vec<Choice> {
        let playable = self.library().of_kind(EntryKind::Effect).filter(|card| card.flaw().is_none());
        playable.map(|card| Choice::text(&card.name)).collect()
    }

    fn party(&self, file: &str) -> Result<Party<R>, Msg> {
        self.read_fight(&files::typed_path(file)).map(Party::from).map_err(|problem| problem.brief())
    }

    /// Saved fights of this game, then what else is in the working folder.
    fn fight_files(&self) -> Vec<Choice> {
        let fights = self.home.fights();
        let mut nearby = files::list(Path::new("."), "ron");
        nearby.retain(|path| fights.iter().all(|fight| fight.path != *path));
        let saved = fights.iter().filter(|fight| fight.head.ruleset == R::ID).map(|fight| {
            Choice::new(fight.path.display(), msg!("aside", main = &fight.head.name, aside = fight.date()))
        });
        saved.chain(nearby.iter().map(|path| file_choice(path))).collect()
    }

    fn characters(&self, file: &str, figures: Option<SkillFigures>) -> Result<Vec<Imported<R>>, Msg> {
        let path = files::typed_path(file);
        files::read(&path)
            .and_then(|bytes| self.read_characters(&path, &files::decode(&bytes), figures))
            .map_err(|problem| problem.brief())
    }

    fn character_files(&self) -> Vec<Choice> {
        Imported::<R>::extensions()
            .flat_map(|extension| files::list(Path::new("."), extension))
            .map(|path| file_choice(&path))
            .collect()
    }
}
