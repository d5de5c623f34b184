//! Encounter files, which people write and the tracker only reads, or exports anew.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::{Problem, RulesetName, Source};
use crate::dice::is_default;
use crate::fight::sheet::field::{Field, Flag, Int, Name, Prose};
use crate::fight::sheet::{Fields, Patch, Sheet, Written};
use crate::fight::{Fight, MOST_COMBATANTS, Presence, Recruit, Roller, Ruleset, Showing, Side};
use crate::text::{Arg, Msg, msg, typed};

/// The format of the files that people write, which changes apart from that of saved fights.
pub const FORMAT: u64 = 1;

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
    if source.entries() > MOST_COMBATANTS {
        return Err(source.at_entry(MOST_COMBATANTS, msg!("too-many-combatants", most = MOST_COMBATANTS)));
    }
    let file: File<R> = source.parse::<R, _>()?;
    let mut fight = Fight::new(file.options);
    for (index, entry) in file.combatants.into_iter().enumerate() {
        admit(&mut fight, entry, tables, opponents).map_err(|cause| source.at_entry(index, cause))?;
    }
    fight.mend_links();
    let stem = || std::path::Path::new(&source.file).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Encounter { name: file.name.map_or_else(stem, |name| name.0), fight })
}

fn admit<R: Ruleset>(
    fight: &mut Fight<R>,
    entry: Entry<R>,
    tables: &R::Tables,
    opponents: Opponents<R>,
) -> Result<(), Msg> {
    let mut recruit = match (&entry.from, &entry.name) {
        (Some(from), _) => opponents(&from.0)?,
        (None, Some(name)) => Recruit::blank(&name.0),
        (None, None) => return Err(msg!("ron-missing-field", field = "name")),
    };
    recruit.enlist(entry.side, entry.dice);
    recruit.notes = entry.notes.map_or(recruit.notes, |notes| notes.0);
    recruit.presence = Presence {
        hidden: entry.hidden.is_some_and(|hidden| hidden.0),
        offstage: entry.offstage.is_some_and(|offstage| offstage.0),
        alias: entry.alias.map_or(recruit.presence.alias, |alias| alias.0),
        shown: entry.shown.unwrap_or(recruit.presence.shown),
        ..Presence::default()
    };
    entry.sheet.apply(recruit.sheet_mut());
    recruit.sheet_mut().follow(entry.sheet.written(), tables)?;
    recruit.sheet_mut().complete(tables)?;
    let name = entry.name.map_or(recruit.name.clone(), |name| name.0);
    let names = match entry.count.map_or(1, |count| count.0) {
        1 => vec![name],
        count => fight.fresh_names(&name, count)?,
    };
    recruit.lasting_id = entry.id.map(|id| id.0);
    if let Some(id) = &recruit.lasting_id
        && (names.len() > 1 || fight.combatants.iter().any(|one| crate::text::names::same(one.lasting_id(), id)))
    {
        return Err(msg!("id-taken", id = id));
    }
    fight.admit(&recruit, names).map(drop)
}

#[derive(Serialize)]
#[serde(bound = "")]
struct TidyFile<'a, R: Ruleset> {
    format: u64,
    ruleset: RulesetName,
    name: &'a str,
    #[serde(skip_serializing_if = "is_default")]
    options: R::Options,
    combatants: Vec<TidyEntry<'a, R>>,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct TidyEntry<'a, R: Ruleset> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    side: Side,
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<Roller>,
    #[serde(skip_serializing_if = "str::is_empty")]
    notes: &'a str,
    #[serde(skip_serializing_if = "is_default")]
    hidden: bool,
    #[serde(skip_serializing_if = "is_default")]
    offstage: bool,
    #[serde(skip_serializing_if = "str::is_empty")]
    alias: &'a str,
    #[serde(skip_serializing_if = "is_default")]
    shown: Showing,
    #[serde(skip_serializing_if = "TidySheet::is_blank")]
    sheet: TidySheet<R>,
}

struct TidySheet<R: Ruleset> {
    whole: R::Sheet,
    implied: R::Sheet,
}

impl<R: Ruleset> TidySheet<R> {
    fn is_blank(&self) -> bool {
        self.whole == self.implied
    }
}

impl<R: Ruleset> Serialize for TidySheet<R> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.whole.write(&self.implied, serializer)
    }
}

/// Writes only what differs from the defaults. Each squad is one entry if its members are still numbered copies.
pub fn write<R: Ruleset>(
    name: &str,
    options: &R::Options,
    squads: &[Vec<Recruit<R>>],
    tables: &R::Tables,
) -> Result<String, Msg> {
    let mut combatants: Vec<TidyEntry<R>> = Vec::new();
    for squad in squads {
        let stem = squad.first().and_then(|first| first.name.strip_suffix(" 1")).unwrap_or_default();
        let is_copy = |(member, number): (&Recruit<R>, usize)| {
            *member == Recruit { name: format!("{stem} {number}"), ..squad[0].clone() }
        };
        let is_new_stem = !combatants.iter().any(|entry| entry.name.to_lowercase().starts_with(&stem.to_lowercase()));
        if squad.len() > 1 && is_new_stem && squad.iter().zip(1..).all(is_copy) {
            combatants.push(TidyEntry { name: stem, count: Some(squad.len()), ..TidyEntry::of(&squad[0]) });
        } else {
            combatants.extend(squad.iter().map(TidyEntry::of));
        }
    }
    combatants.iter_mut().for_each(|entry| entry.sheet.whole.abridge(tables));
    let file =
        TidyFile::<R> { format: FORMAT, ruleset: RulesetName(R::ID), name, options: options.clone(), combatants };
    let layout = ron::ser::PrettyConfig::new().depth_limit(5).compact_maps(true).new_line("\n");
    let text = super::ron()
        .to_string_pretty(&file, layout)
        .map_err(|error| msg!("cannot-record", cause = error.to_string()))?;
    // The serializer escapes every apostrophe, which RON does not need.
    Ok(format!("Encounter{}\n", text.replace("\\'", "'")))
}

impl<'a, R: Ruleset> TidyEntry<'a, R> {
    fn of(Recruit { name, lasting_id, side, dice, notes, presence, sheet }: &'a Recruit<R>) -> Self {
        let Presence { hidden, offstage, ref alias, shown, was_met: _, known_as: _ } = *presence;
        let dice = Some(*dice).filter(|dice| *dice != Roller::usual_for(*side));
        Self {
            name,
            id: lasting_id.as_deref(),
            count: None,
            side: *side,
            dice,
            notes,
            hidden,
            offstage,
            alias,
            shown,
            sheet: TidySheet { whole: R::Sheet::clone(sheet), implied: sheet.implied() },
        }
    }
}
