//! The encounters and libraries that are built into the binary.

use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::encounter::Encounter;
use super::{Source, saved};
use crate::fight::Ruleset;
use crate::text::{Lang, Msg};

static ENCOUNTERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/encounters");
static LIBRARIES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/library");

/// Where a file is expected, `sample:alley` names a bundled encounter.
pub const PREFIX: &str = "sample:";

#[derive(Clone, Copy)]
pub struct Sample {
    pub name: &'static str,
    text: &'static str,
}

/// In the order of their file names, whose leading numbers serve only for that.
pub fn samples() -> impl Iterator<Item = Sample> {
    ENCOUNTERS.files().filter_map(|file| {
        Some(Sample { name: file.path().file_stem()?.to_str()?.split_once('-')?.1, text: file.contents_utf8()? })
    })
}

impl Sample {
    pub fn address(self) -> String {
        format!("{PREFIX}{}", self.name)
    }

    /// Its hint is the description.
    pub fn title(self) -> Msg {
        Msg::new(format!("sample-{}", self.name))
    }

    pub fn source(self) -> Source {
        Source::new(&self.address(), self.text.into())
    }
}

/// A bundled name or note, with the number of a copy if it has one. The rules' own words, in lower case, stay.
pub fn translated(lang: Lang, name: &str) -> String {
    let (stem, number) = name.split_at(name.trim_end_matches(|last: char| last.is_ascii_digit() || last == ' ').len());
    let is_name = lang != Lang::En && name.starts_with(char::is_uppercase);
    is_name.then(|| lang.lookup("bundled", stem)).flatten().map_or_else(|| name.into(), |stem| stem + number)
}

/// Every string on a sheet is looked up, so that this needs to know no ruleset's lists.
pub fn translate_sheet<R: Ruleset>(lang: Lang, sheet: &mut Arc<R::Sheet>) {
    if lang != Lang::En {
        let in_language = |(at, part): (usize, &str)| if at % 2 == 1 { translated(lang, part) } else { part.into() };
        let text = saved::to_ron(sheet).split('"').enumerate().map(in_language).collect::<Vec<_>>().join("\"");
        *sheet = super::ron().from_str(&text).unwrap_or_else(|_| sheet.clone());
    }
}

pub fn translate<R: Ruleset>(lang: Lang, Encounter { name, fight }: &mut Encounter<R>) {
    *name = translated(lang, name);
    for combatant in &mut fight.combatants {
        (combatant.name, combatant.notes) = (translated(lang, &combatant.name), translated(lang, &combatant.notes));
        translate_sheet::<R>(lang, &mut combatant.sheet);
    }
}

pub fn library(ruleset: &str) -> Option<Source> {
    let file = format!("{}.ron", ruleset.to_lowercase());
    Some(Source::new(&file, LIBRARIES.get_file(&file)?.contents_utf8()?.into()))
}
