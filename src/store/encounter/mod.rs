//! Encounter files, which people write and the tracker only reads, or exports anew.

mod effects;
mod riding;
mod scene;
mod writing;

pub use effects::WrittenEffect;
pub use writing::{export, write};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Problem, Source};
use crate::fight::scene::{MOST_CUES, MOST_PLACES};
use crate::fight::sheet::field::{Field, Flag, Int, Name, Prose};
use crate::fight::sheet::{Patch, Sheet, Written};
use crate::fight::{Fight, Id, MOST_COMBATANTS, Presence, Recruit, Roller, Ruleset, Showing, Side};
use crate::text::{Arg, Msg, msg, typed};
use scene::{WrittenCue, WrittenPlace};

/// The format of the files that people write, which changes apart from that of saved fights.
pub const FORMAT: u64 = 1;

const COMBATANTS: &str = "combatants";
const PLACES: &str = "places";
const CUES: &str = "cues";

/// Finds the opponent that a `from` field names.
type Opponents<'a, R> = &'a dyn Fn(&str) -> Result<Recruit<R>, Msg>;

pub struct Encounter<R: Ruleset> {
    pub name: String,
    pub fight: Fight<R>,
}

#[derive(Deserialize)]
#[serde(bound = "", rename = "Encounter", deny_unknown_fields)]
pub(crate) struct File<R: Ruleset> {
    /// Both were judged before the rest was read.
    #[serde(rename = "format")]
    _format: Option<Written<Int<1, { FORMAT as i32 }>>>,
    #[serde(rename = "ruleset")]
    _ruleset: IgnoredAny,
    name: Option<Written<Name>>,
    #[serde(default)]
    options: R::Options,
    notes: Option<Written<Prose>>,
    #[serde(default)]
    places: Vec<WrittenPlace<R>>,
    #[serde(default)]
    cues: Vec<WrittenCue>,
    #[serde(default)]
    combatants: Vec<Entry<R>>,
}

#[derive(Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
struct Entry<R: Ruleset> {
    name: Option<Written<Name>>,
    id: Option<Written<Name>>,
    from: Option<Written<Name>>,
    side: Option<Side>,
    dice: Option<Roller>,
    count: Option<Written<Count>>,
    notes: Option<Written<Prose>>,
    hidden: Option<Written<Flag>>,
    offstage: Option<Written<Flag>>,
    alias: Option<Written<Name>>,
    shown: Option<Showing>,
    at: Option<Written<Name>>,
    aboard: Option<Written<Name>>,
    drives: Option<Written<Name>>,
    chases: Option<Written<Name>>,
    #[serde(default)]
    effects: Vec<WrittenEffect<R>>,
    #[serde(default)]
    sheet: Patch<R::Sheet>,
}

struct Count;

impl Field for Count {
    type Value = usize;

    fn parse(text: &str) -> Result<usize, Msg> {
        let count = typed::number(text, 1, MOST_COMBATANTS as i32);
        count
            .map(|count| count as usize)
            .map_err(|_| msg!("bad-copies", text = Arg::quoted(text), most = MOST_COMBATANTS))
    }

    fn show(count: &usize) -> String {
        count.to_string()
    }
}

pub fn read<R: Ruleset>(source: &Source, tables: &R::Tables, opponents: Opponents<R>) -> Result<Encounter<R>, Problem> {
    let limits = [
        (COMBATANTS, MOST_COMBATANTS, msg!("too-many-combatants", most = MOST_COMBATANTS)),
        (PLACES, MOST_PLACES, msg!("too-many-places", most = MOST_PLACES)),
        (CUES, MOST_CUES, msg!("too-many-cues", most = MOST_CUES)),
    ];
    if let Some((list, most, cause)) = limits.into_iter().find(|(list, most, _)| source.entries(list) > *most) {
        return Err(source.at_entry(list, most, cause));
    }
    let file: File<R> = source.parse::<R, _>()?;
    let mut fight = Fight::new(file.options);
    fight.scene.notes = file.notes.map(|notes| notes.0).unwrap_or_default();
    let mut squads = Vec::new();
    for (index, entry) in file.combatants.iter().enumerate() {
        squads.push(
            admit(&mut fight, entry, tables, opponents).map_err(|cause| source.at_entry(COMBATANTS, index, cause))?,
        );
    }
    fight.mend_links();
    // These may name anyone, so they wait until all are in.
    for (index, (entry, squad)) in file.combatants.iter().zip(&squads).enumerate() {
        effects::give(&mut fight, squad, &entry.effects).map_err(|cause| source.at_entry(COMBATANTS, index, cause))?;
    }
    riding::link_up(&mut fight, source, &file.combatants, &squads)?;
    let spots = file.combatants.iter().map(|entry| entry.at.as_ref().map(|at| at.0.as_str()));
    scene::lay_out(&mut fight, source, file.places, spots.zip(squads).collect(), tables)?;
    scene::add_cues(&mut fight, source, file.cues)?;
    let stem = || std::path::Path::new(&source.file).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Encounter { name: file.name.map_or_else(stem, |name| name.0), fight })
}

/// The opponents that a file describes, one for each squad, with no limit on their number.
pub struct Cast<R: Ruleset>(File<R>);

impl<R: Ruleset> Cast<R> {
    pub fn read(source: &Source) -> Result<Self, Problem> {
        source.parse::<R, _>().map(Self)
    }

    pub fn title(&self) -> Option<&str> {
        self.0.name.as_ref().map(|name| name.0.as_str())
    }

    /// Each with their place in the file. An entry that only says whom it is from describes nobody.
    pub fn names(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        self.0.combatants.iter().enumerate().filter_map(|(place, entry)| {
            let altered = entry.from.as_ref().filter(|_| !entry.sheet.written().is_empty());
            Some((place, entry.name.as_ref().or(altered)?.0.as_str()))
        })
    }

    pub fn recruit(&self, place: usize, tables: &R::Tables, opponents: Opponents<R>) -> Result<Recruit<R>, Msg> {
        Ok(Recruit { lasting_id: None, ..recruit(&self.0.combatants[place], tables, opponents)? })
    }
}

fn recruit<R: Ruleset>(entry: &Entry<R>, tables: &R::Tables, opponents: Opponents<R>) -> Result<Recruit<R>, Msg> {
    let mut recruit = match (&entry.from, &entry.name) {
        (Some(from), _) => opponents(&from.0)?,
        (None, Some(name)) => Recruit::blank(&name.0),
        (None, None) => return Err(msg!("ron-missing-field", field = "name")),
    };
    recruit.enlist(entry.side, entry.dice);
    recruit.notes = entry.notes.as_ref().map_or(recruit.notes, |notes| notes.0.clone());
    recruit.presence = Presence {
        hidden: entry.hidden.as_ref().is_some_and(|hidden| hidden.0),
        offstage: entry.offstage.as_ref().is_some_and(|offstage| offstage.0),
        alias: entry.alias.as_ref().map_or(recruit.presence.alias, |alias| alias.0.clone()),
        shown: entry.shown.unwrap_or(recruit.presence.shown),
        ..Presence::default()
    };
    entry.sheet.apply(recruit.sheet_mut());
    recruit.sheet_mut().follow(entry.sheet.written(), tables)?;
    recruit.sheet_mut().complete(tables)?;
    recruit.name = entry.name.as_ref().map_or(recruit.name, |name| name.0.clone());
    recruit.lasting_id = entry.id.as_ref().map(|id| id.0.clone());
    Ok(recruit)
}

fn admit<R: Ruleset>(
    fight: &mut Fight<R>,
    entry: &Entry<R>,
    tables: &R::Tables,
    opponents: Opponents<R>,
) -> Result<Vec<Id>, Msg> {
    let recruit = recruit(entry, tables, opponents)?;
    let names = match entry.count.as_ref().map_or(1, |count| count.0) {
        1 => vec![recruit.name.clone()],
        count => fight.fresh_names(&recruit.name, count)?,
    };
    if let Some(id) = &recruit.lasting_id
        && (names.len() > 1 || fight.combatants.iter().any(|one| crate::text::names::same(one.lasting_id(), id)))
    {
        return Err(msg!("id-taken", id = id));
    }
    fight.admit(&recruit, names)
}
