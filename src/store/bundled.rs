//! The encounters and libraries that are built into the binary.

use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::Source;
use super::encounter::Encounter;
use crate::command::Line;
use crate::fight::Ruleset;
use crate::fight::sheet::Fields;
use crate::text::{Lang, Msg};

static ENCOUNTERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/encounters");
static CAMPAIGNS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/campaign");
static LIBRARIES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/library");
static TABLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/tables");

/// Where a file is expected, `sample:alley` names a bundled encounter.
pub const PREFIX: &str = "sample:";

#[derive(Clone, Copy)]
pub struct Sample {
    pub name: &'static str,
    text: &'static str,
}

/// In the order of their file names, whose leading numbers serve only for that.
pub fn samples() -> impl Iterator<Item = Sample> {
    samples_in(&ENCOUNTERS)
}

fn samples_in(folder: &'static Dir) -> impl Iterator<Item = Sample> {
    folder.files().filter_map(|file| {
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

/// A folder of encounters: the party, then its scenes.
#[derive(Clone, Copy)]
pub struct SampleCampaign {
    pub name: &'static str,
    folder: &'static Dir<'static>,
}

pub fn campaigns() -> impl Iterator<Item = SampleCampaign> {
    CAMPAIGNS.dirs().filter_map(|folder| Some(SampleCampaign { name: folder.path().to_str()?, folder }))
}

impl SampleCampaign {
    /// The one that `sample:NAME` names.
    pub fn at(address: &Path) -> Option<Self> {
        let name = address.to_str()?.strip_prefix(PREFIX)?;
        campaigns().find(|campaign| campaign.name == name)
    }

    /// Its hint is the description.
    pub fn title(self) -> Msg {
        Msg::new(format!("sample-{}", self.name))
    }

    pub fn encounters(self) -> impl Iterator<Item = Sample> {
        samples_in(self.folder)
    }
}

/// A bundled name or note, with the number of a copy if it has one. The rules' own words, in lower case, stay.
pub fn translated(lang: Lang, name: &str) -> String {
    let (stem, number) = name.split_at(name.trim_end_matches(|last: char| last.is_ascii_digit() || last == ' ').len());
    if lang != Lang::En
        && name.starts_with(char::is_uppercase)
        && let Some(stem) = lang.lookup("bundled", stem)
    {
        return stem + number;
    }
    name.into()
}

pub fn translate_sheet<R: Ruleset>(lang: Lang, sheet: &mut Arc<R::Sheet>) {
    if lang != Lang::En {
        Arc::make_mut(sheet).each_name(&mut |name| *name = translated(lang, name));
    }
}

pub fn translate<R: Ruleset>(lang: Lang, Encounter { name, fight }: &mut Encounter<R>) {
    *name = translated(lang, name);
    let scene = &mut fight.scene;
    scene.notes = translated(lang, &scene.notes);
    scene.places.iter_mut().for_each(|place| place.name = translated(lang, &place.name));
    scene.cues.iter_mut().for_each(|cue| cue.then = Line::reworded(&cue.then, |word| translated(lang, word)));
    for combatant in &mut fight.combatants {
        (combatant.name, combatant.notes) = (translated(lang, &combatant.name), translated(lang, &combatant.notes));
        translate_sheet::<R>(lang, &mut combatant.sheet);
    }
}

pub fn library(ruleset: &str) -> Option<Source> {
    of_ruleset(&LIBRARIES, ruleset)
}

pub fn tables(ruleset: &str) -> Option<Source> {
    of_ruleset(&TABLES, ruleset)
}

fn of_ruleset(folder: &'static Dir, ruleset: &str) -> Option<Source> {
    text_of(folder, ruleset).map(|(file, text)| Source::plain(&file, text))
}

/// The name of a ruleset's file, and what it holds.
fn text_of(folder: &'static Dir, ruleset: &str) -> Option<(String, &'static str)> {
    let file = format!("{}.ron", ruleset.to_lowercase());
    let text = folder.get_file(&file)?.contents_utf8()?;
    Some((file, text))
}
