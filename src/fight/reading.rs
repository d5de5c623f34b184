//! Keeps what a command reads from outside its fight, so that it can be played again with no file.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::{Choice, Effect, Found, Imported, Opponent, Party, Ruleset, SkillFigures, Sources, Table};
use crate::text::{Msg, Word, msg};

/// Each answer of the [`Sources`], under what was asked. The tables are kept by the fight, since many steps share them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(bound = "", default, deny_unknown_fields)]
pub struct Reads<R: Ruleset> {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    names: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    opponents: BTreeMap<String, Option<Opponent<R>>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    rows: BTreeMap<String, Found<R>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    effects: BTreeMap<String, Option<Effect<R>>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) parties: BTreeMap<String, Party<R>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    characters: BTreeMap<String, Vec<Imported<R>>>,
}

type TablesRead<R> = Option<Arc<<R as Ruleset>::Tables>>;

/// Answers as the sources did the first time, asks them only what is new, and notes all that it is asked.
pub struct Reader<'a, R: Ruleset> {
    live: &'a dyn Sources<R>,
    earlier: Option<&'a Reads<R>>,
    tables: Arc<R::Tables>,
    read: Mutex<Option<Reads<R>>>,
    has_read_tables: AtomicBool,
}

impl<'a, R: Ruleset> Reader<'a, R> {
    pub fn new(live: &'a dyn Sources<R>, earlier: Option<&'a Reads<R>>, tables: Arc<R::Tables>) -> Self {
        Self { live, earlier, tables, read: Mutex::new(None), has_read_tables: AtomicBool::new(false) }
    }

    /// What has been read, and the tables if they have.
    pub fn finish(&self) -> (Option<Box<Reads<R>>>, TablesRead<R>) {
        (self.read().take().map(Box::new), self.has_read_tables.load(Ordering::Relaxed).then(|| self.tables.clone()))
    }

    fn read(&self) -> MutexGuard<'_, Option<Reads<R>>> {
        self.read.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn note(&self, write: impl FnOnce(&mut Reads<R>)) {
        write(self.read().get_or_insert_default());
    }
}

impl<R: Ruleset> Sources<R> for Reader<'_, R> {
    fn own_tables(&self) -> &Arc<R::Tables> {
        self.has_read_tables.store(true, Ordering::Relaxed);
        &self.tables
    }

    fn commands(&self) -> &Table<R> {
        self.live.commands()
    }

    fn local_name(&self, english: &str) -> String {
        let earlier = self.earlier.and_then(|reads| reads.names.get(english).cloned());
        let name = earlier.unwrap_or_else(|| self.live.local_name(english));
        self.note(|reads| drop(reads.names.insert(english.into(), name.clone())));
        name
    }

    fn opponent(&self, name: &str) -> Result<Opponent<R>, Msg> {
        let earlier = self.earlier.and_then(|reads| reads.opponents.get(name).cloned());
        let unknown = || msg!("name-unknown", what = "opponent", name = name, count = 0, known = "");
        let opponent = earlier.map_or_else(|| self.live.opponent(name), |found| found.ok_or_else(unknown));
        self.note(|reads| drop(reads.opponents.insert(name.into(), opponent.clone().ok())));
        opponent
    }

    fn rows(&self, name: &str) -> Found<R> {
        let earlier = self.earlier.and_then(|reads| reads.rows.get(name).cloned());
        let found = earlier.unwrap_or_else(|| self.live.rows(name));
        self.note(|reads| drop(reads.rows.insert(name.into(), found.clone())));
        found
    }

    fn saved_effect(&self, label: &str) -> Option<Effect<R>> {
        let earlier = self.earlier.and_then(|reads| reads.effects.get(label).cloned());
        let effect = earlier.unwrap_or_else(|| self.live.saved_effect(label));
        self.note(|reads| drop(reads.effects.insert(label.into(), effect.clone())));
        effect
    }

    fn saved_effects(&self) -> Vec<Choice> {
        self.live.saved_effects()
    }

    fn party(&self, file: &str) -> Result<Party<R>, Msg> {
        let earlier = self.earlier.and_then(|reads| reads.parties.get(file).cloned());
        let party = earlier.map_or_else(|| self.live.party(file), Ok)?;
        self.note(|reads| drop(reads.parties.insert(file.into(), party.clone())));
        Ok(party)
    }

    fn characters(&self, file: &str, figures: Option<SkillFigures>) -> Result<Vec<Imported<R>>, Msg> {
        // Read another way, it is as another file.
        let key = figures.map_or(file.into(), |figures| format!("{file} ({})", figures.word()));
        let earlier = self.earlier.and_then(|reads| reads.characters.get(&key).cloned());
        let characters = earlier.map_or_else(|| self.live.characters(file, figures), Ok)?;
        self.note(|reads| drop(reads.characters.insert(key, characters.clone())));
        Ok(characters)
    }

    fn fight_files(&self) -> Vec<Choice> {
        self.live.fight_files()
    }

    fn character_files(&self) -> Vec<Choice> {
        self.live.character_files()
    }
}
