//! One entry of the library, in a form that is the same for every game.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::fight::sheet::LoneRow;
use crate::fight::{Content, EntryKind, LibraryEntry, Ruleset};
use crate::store::ron;
use crate::text::{Lang, Msg, msg};

#[derive(Clone, Serialize, Deserialize)]
pub struct Card {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub french: Option<String>,
    pub kind: EntryKind,
    pub ruleset: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<Msg>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub assumptions: Vec<(String, Msg)>,
    pub(super) body: Body,
    #[serde(skip)]
    pub origin: Origin,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Body {
    /// Its content as RON, which is parsed only when it is taken.
    Written(String),
    /// An opponent who needs other entries, and so is read from their file when taken.
    InItsFile,
    Unplayable(Msg),
}

#[derive(Clone, Default, PartialEq)]
pub enum Origin {
    /// One of the GM's files.
    File(Arc<Path>),
    /// The GM's tables in the data folder, which every fight has.
    Tables(Arc<Path>),
    #[default]
    BuiltIn,
    /// Another program's data folder.
    Data(Arc<Path>),
}

impl Origin {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::Tables(path) | Self::Data(path) => Some(path),
            Self::BuiltIn => None,
        }
    }

    pub fn title(&self) -> Msg {
        self.path().map_or_else(|| msg!("library-built-in"), Msg::text)
    }
}

impl Card {
    pub(super) fn of<R: Ruleset>(
        LibraryEntry { name, french, kind, content, remarks, assumptions }: LibraryEntry<R>,
    ) -> Self {
        let unwritten = |error: ron::Error| msg!("cannot-record", cause = error.to_string());
        let written = content.and_then(|content| ron().to_string(&content).map_err(unwritten));
        let body = written.map_or_else(Body::Unplayable, Body::Written);
        Self { name, french, kind, ruleset: R::ID.into(), remarks, assumptions, body, origin: Origin::BuiltIn }
    }

    pub(super) fn new<R: Ruleset>(name: &str, kind: EntryKind, content: Content<R>) -> Self {
        Self::of(LibraryEntry::new(name, kind, content))
    }

    pub(super) fn of_row<R: Ruleset>(LoneRow { kind, name, tables, .. }: LoneRow<R::Tables>) -> Self {
        Self::new::<R>(&name, kind, Content::Row(tables.into()))
    }

    pub(super) fn in_french(self, french: String) -> Self {
        Self { french: Some(french).filter(|french| *french != self.name), ..self }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        [self.name.as_str()].into_iter().chain(self.french.as_deref())
    }

    pub fn name_in(&self, lang: Lang) -> &str {
        self.french.as_deref().filter(|_| lang != Lang::En).unwrap_or(&self.name)
    }

    /// Why it cannot be played, as far as is known before it is taken.
    pub fn flaw(&self) -> Option<&Msg> {
        if let Body::Unplayable(flaw) = &self.body { Some(flaw) } else { None }
    }
}
