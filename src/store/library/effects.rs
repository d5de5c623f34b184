//! Files of effects that a label is enough to give.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::fight::sheet::Written;
use crate::fight::sheet::field::Int;
use crate::fight::{Content, Effect, EntryKind, LibraryEntry, Ruleset};
use crate::store::encounter::{FORMAT, WrittenEffect};
use crate::store::{Problem, RulesetName, Source, ron};
use crate::text::{Msg, msg};

const EFFECTS: &str = "effects";

#[derive(Deserialize)]
#[serde(bound = "", rename = "Effects", deny_unknown_fields)]
struct File<R: Ruleset> {
    /// Both were judged before the rest was read.
    #[serde(rename = "format")]
    _format: Option<Written<Int<1, { FORMAT as i32 }>>>,
    #[serde(rename = "ruleset")]
    _ruleset: IgnoredAny,
    effects: Vec<WrittenEffect<R>>,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct TidyFile<R: Ruleset> {
    format: u64,
    ruleset: RulesetName,
    effects: Vec<WrittenEffect<R>>,
}

pub fn are_in(source: &Source) -> bool {
    source.has_field(EFFECTS) && !source.has_field("combatants")
}

pub fn read<R: Ruleset>(source: &Source) -> Result<Vec<LibraryEntry<R>>, Problem> {
    let entry = |written: &WrittenEffect<R>| LibraryEntry {
        content: written.unborne().map(|effect| Content::Effect(effect.into())),
        ..LibraryEntry::new(written.name(), EntryKind::Effect, Content::Encounter)
    };
    Ok(source.parse::<R, File<R>>()?.effects.iter().map(entry).collect())
}

pub fn write<R: Ruleset>(effect: &Effect<R>) -> Result<String, Msg> {
    let file = TidyFile { format: FORMAT, ruleset: RulesetName(R::ID), effects: vec![WrittenEffect::loose(effect)] };
    let text = ron().to_string_pretty(&file, ::ron::ser::PrettyConfig::new().depth_limit(2));
    Ok(format!("Effects{}\n", text.map_err(|error| msg!("cannot-record", cause = error.to_string()))?))
}
