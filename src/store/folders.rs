//! What a fight draws on, as it is on this machine: tables, the library, other fights and character files.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::encounter::{self, Encounter};
use super::{Home, Library, Problem, Source, bundled, files, saved, tables};
use crate::fight::Table;
use crate::fight::{Choice, Fight, Imported, Party, Recruit, Ruleset, SkillFigures, Sources};
use crate::rules;
use crate::text::{Lang, Msg, msg};

pub struct Folders<R: Ruleset> {
    pub home: Home,
    /// The language of the bundled opponents' gear.
    pub lang: Lang,
    pub tables: Arc<R::Tables>,
    table_problems: Vec<Problem>,
    /// Read when first needed, since most fights never look.
    library: OnceLock<Library<R>>,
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
            commands: OnceLock::new(),
        }
    }

    pub fn library(&self) -> &Library<R> {
        self.library.get_or_init(|| Library::load(&self.home.library(), self.tables(), self.lang))
    }

    pub fn table_problems(&self) -> impl Iterator<Item = Msg> {
        self.table_problems.iter().map(|problem| msg!("table-unread", problem = problem.brief()))
    }

    pub fn read_encounter(&self, source: &Source) -> Result<Encounter<R>, Problem> {
        encounter::read(source, self.tables(), &|name| self.opponent(name))
    }

    pub fn read_characters(
        &self,
        path: &Path,
        text: &str,
        figures: Option<SkillFigures>,
    ) -> Result<Vec<Imported<R>>, Problem> {
        let stem = path.file_stem().filter(|stem| *stem != "-").unwrap_or_default().to_string_lossy();
        Imported::read_as(text, &stem, self.tables(), figures).map_err(|cause| files::problem(path, cause))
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
    fn tables(&self) -> &R::Tables {
        &self.tables
    }

    fn commands(&self) -> &Table<R> {
        self.commands.get_or_init(Table::of_steps)
    }

    fn local_name(&self, english: &str) -> String {
        bundled::translated(self.lang, english)
    }

    fn opponent(&self, name: &str) -> Result<Recruit<R>, Msg> {
        self.library().find(name).cloned()
    }

    fn library_problems(&self) -> Vec<Msg> {
        let problems = self.library.get().into_iter().flat_map(|library| &library.problems);
        problems.map(|problem| msg!("library-unread", problem = problem.brief())).collect()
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
