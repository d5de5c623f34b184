//! What lies outside a fight. The rules do no I/O: they ask for it here.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Cell, Choice, Effect, Found, Opponent, Party, Recruit, Ruleset, Spreadsheet, Table};
use crate::text::{Msg, markup, msg, words};

pub trait Sources<R: Ruleset>: Send + Sync {
    /// Rules read [`Play::tables`](super::Play::tables), which also has what their command names in the library.
    fn own_tables(&self) -> &Arc<R::Tables>;
    /// What a cue can play.
    fn commands(&self) -> &Table<R>;
    /// A name that the tracker gives, in the language of the bundled ones.
    fn local_name(&self, english: &str) -> String;
    /// A ready opponent of the library.
    fn opponent(&self, name: &str) -> Result<Opponent<R>, Msg>;
    /// The rows of the library's folders that have this very name, in either language.
    fn rows(&self, name: &str) -> Found<R>;
    fn saved_effect(&self, label: &str) -> Option<Effect<R>>;
    fn saved_effects(&self) -> Vec<Choice>;
    /// That of an encounter, or of a saved fight as it stands.
    fn party(&self, file: &str) -> Result<Party<R>, Msg>;
    fn fight_files(&self) -> Vec<Choice>;
    fn characters(&self, file: &str, figures: Option<SkillFigures>) -> Result<Vec<Imported<R>>, Msg>;
    fn character_files(&self) -> Vec<Choice>;
}

/// No table, library or file: a character can do only what their sheet holds.
pub struct SheetsAlone<R: Ruleset> {
    pub commands: Arc<Table<R>>,
    no_tables: Arc<R::Tables>,
}

impl<R: Ruleset> SheetsAlone<R> {
    pub fn new(commands: Arc<Table<R>>) -> Self {
        Self { commands, no_tables: Arc::default() }
    }
}

impl<R: Ruleset> Sources<R> for SheetsAlone<R> {
    fn own_tables(&self) -> &Arc<R::Tables> {
        &self.no_tables
    }

    fn commands(&self) -> &Table<R> {
        &self.commands
    }

    fn local_name(&self, english: &str) -> String {
        english.into()
    }

    fn opponent(&self, _: &str) -> Result<Opponent<R>, Msg> {
        Err(msg!("io-not-found"))
    }

    fn rows(&self, _: &str) -> Found<R> {
        Found::default()
    }

    fn saved_effect(&self, _: &str) -> Option<Effect<R>> {
        None
    }

    fn saved_effects(&self) -> Vec<Choice> {
        Vec::new()
    }

    fn party(&self, _: &str) -> Result<Party<R>, Msg> {
        Err(msg!("io-not-found"))
    }

    fn fight_files(&self) -> Vec<Choice> {
        Vec::new()
    }

    fn characters(&self, _: &str, _: Option<SkillFigures>) -> Result<Vec<Imported<R>>, Msg> {
        Err(msg!("io-not-found"))
    }

    fn character_files(&self) -> Vec<Choice> {
        Vec::new()
    }
}

/// A character read from another program's file or from a text, with what was skipped or guessed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Imported<R: Ruleset> {
    pub recruit: Recruit<R>,
    /// Their drones and spirits, who wait offstage.
    pub retinue: Vec<Recruit<R>>,
    pub summary: Msg,
    /// What may change a pool, so the GM must read it.
    pub warnings: Vec<Msg>,
    pub remarks: Vec<Msg>,
}

/// Those of the files that may hold a roster or stat blocks.
pub const TEXT_EXTENSIONS: [&str; 5] = ["txt", "csv", "tsv", "html", "htm"];

words!(
    /// What the figures after skills are.
    SkillFigures { Ratings = "ratings", Pools = "pools" }
);

/// Where a text's weapons, armor and spells are looked up by name.
pub struct Reference<'a, R: Ruleset> {
    pub tables: &'a R::Tables,
    /// As [`Sources::rows`].
    pub library: &'a dyn Fn(&str) -> Found<R>,
}

impl<R: Ruleset> Clone for Reference<'_, R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: Ruleset> Copy for Reference<'_, R> {}

impl<'a, R: Ruleset> Reference<'a, R> {
    pub fn without_library(tables: &'a R::Tables) -> Self {
        Self { tables, library: &|_| Found::default() }
    }

    /// The tables with the library's rows that a list names, and what is to be said of those.
    pub fn with_rows(&self, list: &str) -> (Cow<'a, R::Tables>, Vec<Msg>) {
        let mut found = Found::in_list(list, self.library);
        found.assume(|_| false);
        match (!found.rows.is_empty()).then(|| found.laid_over(self.tables)) {
            Some(Ok(tables)) => (Cow::Owned(tables), found.remarks),
            _ => (Cow::Borrowed(self.tables), Vec::new()),
        }
    }
}

impl<R: Ruleset> Imported<R> {
    /// Reads a text that is known to be for this game. `stem` is the file's name, for a character who has none.
    pub fn read_as(
        text: &str,
        stem: &str,
        reference: Reference<R>,
        figures: Option<SkillFigures>,
    ) -> Result<Vec<Self>, Msg> {
        let all = Self::any_in(text, stem, reference, figures)?;
        match R::IMPORTER {
            _ if !all.is_empty() => Ok(all),
            Some(_) => Err(msg!("import-neither")),
            None => Err(msg!("import-no-roster")),
        }
    }

    /// As [`Self::read_as`], but that a text about something else holds nobody.
    pub fn any_in(
        text: &str,
        stem: &str,
        reference: Reference<R>,
        figures: Option<SkillFigures>,
    ) -> Result<Vec<Self>, Msg> {
        let text = markup::plain(text);
        match (Spreadsheet::find::<R>(&text), R::IMPORTER) {
            (Some(roster), _) => roster.read(reference, figures),
            (None, Some(importer)) => (importer.read)(&text, stem, reference, figures),
            (None, None) => Ok(Vec::new()),
        }
    }

    /// Those of the files that the game can read.
    pub fn extensions() -> impl Iterator<Item = &'static str> {
        R::IMPORTER.into_iter().flat_map(|importer| importer.extensions).copied().chain(TEXT_EXTENSIONS)
    }
}

type Reader<R> = fn(text: &str, stem: &str, Reference<R>, Option<SkillFigures>) -> Result<Vec<Imported<R>>, Msg>;
type RowReader<R> = fn(Recruit<R>, &[Cell], Reference<R>, Option<SkillFigures>) -> Result<Imported<R>, Msg>;

/// What a game reads besides rosters, and what it makes of those.
pub struct Importer<R: Ruleset> {
    /// Besides those of texts.
    pub extensions: &'static [&'static str],
    pub read: Reader<R>,
    /// For the heading of a roster's column that it reads itself, the field or other thing that it holds.
    pub column: fn(&str) -> Option<&'static str>,
    /// For a heading that is none of its known skills, such as a group of them. It does not tell the game.
    pub is_a_skill: fn(&str) -> bool,
    /// Finishes someone from their cells in those columns, and one that lists their skills.
    pub read_row: RowReader<R>,
}
