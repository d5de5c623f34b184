//! What a library holds, wherever it was read from.

use serde::{Deserialize, Serialize};

use super::{Effect, Recruit, Ruleset};
use crate::text::{Msg, Word, words};

words!(
    /// `Other` is a row that a command can name, and that no list shows, such as a drug.
    EntryKind {
        Combatant = "combatant",
        Weapon = "weapon",
        Armor = "armor",
        Spell = "spell",
        Effect = "effect",
        Encounter = "encounter",
        Other = "other",
    }
);

impl EntryKind {
    pub fn title(self) -> Msg {
        Msg::new(format!("library-kind-{}", self.word()))
    }
}

pub struct LibraryEntry<R: Ruleset> {
    pub name: String,
    pub french: Option<String>,
    pub kind: EntryKind,
    /// Or why it cannot be played.
    pub content: Result<Content<R>, Msg>,
    /// What was left out of it or ruled, for whoever takes it.
    pub remarks: Vec<Msg>,
    /// Those that hold only if the field named with each is not given.
    pub assumptions: Vec<(String, Msg)>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Content<R: Ruleset> {
    Combatant(Recruit<R>),
    /// Tables that hold only this row.
    Row(Box<R::Tables>),
    Effect(Box<Effect<R>>),
    /// It is opened from its file.
    Encounter,
}

impl<R: Ruleset> LibraryEntry<R> {
    pub fn new(name: &str, kind: EntryKind, content: Content<R>) -> Self {
        Self {
            name: name.into(),
            french: None,
            kind,
            content: Ok(content),
            remarks: Vec::new(),
            assumptions: Vec::new(),
        }
    }
}

/// The folder in which another program keeps its game data.
pub struct DataFolder<R: Ruleset> {
    /// A file that tells such a folder from any other.
    pub landmark: &'static str,
    /// Whether a file at its top is one to read, by its name.
    pub is_wanted: fn(&str) -> bool,
    /// Where the French names are, from that folder.
    pub french: &'static str,
    /// Takes the name and the text of each wanted file, in the order of their names, and the French one if it is there.
    pub read: DataReader<R>,
}

/// With the entries comes what is wrong with whole files.
type DataReader<R> = fn(&[(String, String)], Option<&str>, &<R as Ruleset>::Tables) -> (Vec<LibraryEntry<R>>, Vec<Msg>);
