//! What lies outside a fight. The rules do no I/O: they ask for it here.

use super::{Choice, Fight, Recruit, Ruleset};
use crate::text::Msg;

pub trait Sources<R: Ruleset>: Send + Sync {
    fn tables(&self) -> &R::Tables;

    /// A name that the tracker gives, in the language of the bundled ones.
    fn local_name(&self, english: &str) -> String;
    /// A ready opponent of the library.
    fn opponent(&self, name: &str) -> Result<&Recruit<R>, Msg>;
    /// What is wrong with the GM's library files, if the library has been looked at.
    fn library_problems(&self) -> Vec<Msg>;

    /// An encounter, or a saved fight as it stands.
    fn fight(&self, file: &str) -> Result<Fight<R>, Msg>;
    fn fight_files(&self) -> Vec<Choice>;

    fn character(&self, file: &str) -> Result<Imported<R>, Msg>;
    fn character_files(&self) -> Vec<Choice>;
}

/// A character read from another program's file, with what was skipped or guessed.
pub struct Imported<R: Ruleset> {
    pub recruit: Recruit<R>,
    /// What changes a pool, so the GM must read it.
    pub warnings: Vec<Msg>,
    pub remarks: Vec<Msg>,
}

pub struct Importer<R: Ruleset> {
    pub extension: &'static str,
    /// `stem` is the file's name.
    pub read: fn(text: &str, stem: &str) -> Result<Imported<R>, Msg>,
}
