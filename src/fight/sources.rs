//! What lies outside a fight. The rules do no I/O: they ask for it here.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Party;
use super::Table;
use super::{Choice, Effect, Found, Opponent, Recruit, Ruleset};
use crate::text::{Msg, msg};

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
    fn characters(&self, file: &str) -> Result<Vec<Imported<R>>, Msg>;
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

    fn characters(&self, _: &str) -> Result<Vec<Imported<R>>, Msg> {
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

impl<R: Ruleset> Imported<R> {
    /// `stem` is the file's name, for a character who has none.
    pub fn read(text: &str, stem: &str, tables: &R::Tables) -> Result<Vec<Self>, Msg> {
        (R::IMPORTER.ok_or_else(|| msg!("import-unknown"))?.read)(text, stem, tables)
    }
}

type Reader<R> = fn(text: &str, stem: &str, &<R as Ruleset>::Tables) -> Result<Vec<Imported<R>>, Msg>;

pub struct Importer<R: Ruleset> {
    pub extensions: &'static [&'static str],
    pub read: Reader<R>,
}
