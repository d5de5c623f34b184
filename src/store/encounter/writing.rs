//! Writing an encounter out, with only what differs from the defaults.

use serde::Serialize;

use super::FORMAT;
use super::effects::WrittenEffect;
use super::scene::{WrittenCue, WrittenPlace};
use crate::command::{Point, Spot};
use crate::dice::is_default;
use crate::fight::sheet::{Fields, Sheet, Sort};
use crate::fight::{Combatant, Fight, Link, Presence, Recruit, Roller, Ruleset, Showing, Side};
use crate::store::{RulesetName, ron};
use crate::text::{Msg, msg};

#[derive(Serialize)]
#[serde(bound = "")]
struct TidyFile<'a, R: Ruleset> {
    format: u64,
    ruleset: RulesetName,
    name: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    notes: &'a str,
    #[serde(skip_serializing_if = "is_default")]
    options: R::Options,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    places: Vec<WrittenPlace<R>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cues: Vec<WrittenCue>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    aboard: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drives: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chases: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    effects: Vec<WrittenEffect<R>>,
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

/// Those who have never been in a fight.
pub fn write<R: Ruleset>(name: &str, squads: &[Vec<Recruit<R>>], tables: &R::Tables) -> Result<String, Msg> {
    let mut combatants = Vec::new();
    for squad in squads {
        add_squad(&mut combatants, squad, squad.iter().map(TidyEntry::of).collect(), true);
    }
    text_of(name, &Fight::new(R::Options::default()), combatants, tables)
}

/// A fight as it stands, without its wounds.
pub fn export<R: Ruleset>(name: &str, fight: &Fight<R>, tables: &R::Tables) -> Result<String, Msg> {
    let recruits = fight.squads();
    let drives = |one: &Combatant<R>| {
        fight
            .linked(one, Link::Aboard)
            .is_some_and(|vehicle| fight.hands(vehicle.id) == one.id && vehicle.sheet.sort() == Sort::Vehicle)
    };
    let mut combatants = Vec::new();
    for (squad, members) in recruits.iter().zip(fight.combatants.chunk_by(|one, next| one.squad == next.squad)) {
        let entry = |(recruit, member): (_, &Combatant<R>)| {
            let name = |link: Link| fight.linked(member, link).map(|other| other.name.as_str());
            TidyEntry {
                at: member
                    .footing
                    .body
                    .or(member.footing.at)
                    .filter(|_| name(Link::Aboard).is_none())
                    .map(|at| at.to_string()),
                aboard: name(Link::Aboard).filter(|_| !drives(member)),
                drives: name(Link::Aboard).filter(|_| drives(member)),
                chases: name(Link::Quarry),
                effects: WrittenEffect::all_of(fight, member),
                ..TidyEntry::of(recruit)
            }
        };
        let in_line =
            |nth: usize| members[0].footing.at.and_then(|first: Point| fight.lined_up(&Spot::Point(first), nth).ok());
        let is_alike = |(nth, member): (usize, &Combatant<R>)| {
            let is_in_place = member.footing.at == in_line(nth) || member.links.contains_key(&Link::Aboard);
            is_in_place && !drives(member) && member.effects == members[0].effects && member.links == members[0].links
        };
        let are_alike = members.iter().enumerate().all(is_alike);
        add_squad(&mut combatants, squad, squad.iter().zip(members).map(entry).collect(), are_alike);
    }
    text_of(name, fight, combatants, tables)
}

/// A squad is one entry if its members are still numbered copies.
fn add_squad<'a, R: Ruleset>(
    all: &mut Vec<TidyEntry<'a, R>>,
    squad: &'a [Recruit<R>],
    mut entries: Vec<TidyEntry<'a, R>>,
    are_alike: bool,
) {
    let stem = squad.first().and_then(|first| first.name.strip_suffix(" 1")).unwrap_or_default();
    let is_copy = |(member, number): (&Recruit<R>, usize)| {
        *member == Recruit { name: format!("{stem} {number}"), ..squad[0].clone() }
    };
    let is_new_stem = !all.iter().any(|entry| entry.name.to_lowercase().starts_with(&stem.to_lowercase()));
    if squad.len() > 1 && are_alike && is_new_stem && squad.iter().zip(1..).all(is_copy) {
        all.push(TidyEntry { name: stem, count: Some(squad.len()), ..entries.swap_remove(0) });
    } else {
        all.extend(entries);
    }
}

fn text_of<'a, R: Ruleset>(
    name: &'a str,
    fight: &'a Fight<R>,
    mut combatants: Vec<TidyEntry<'a, R>>,
    tables: &R::Tables,
) -> Result<String, Msg> {
    combatants.iter_mut().for_each(|entry| entry.sheet.whole.abridge(tables));
    let file = TidyFile {
        format: FORMAT,
        ruleset: RulesetName(R::ID),
        name,
        notes: &fight.scene.notes,
        options: fight.options.clone(),
        places: WrittenPlace::all_of(fight, tables),
        cues: WrittenCue::all_of(fight),
        combatants,
    };
    let layout = ::ron::ser::PrettyConfig::new().depth_limit(5).compact_maps(true).new_line("\n");
    let text =
        ron().to_string_pretty(&file, layout).map_err(|error| msg!("cannot-record", cause = error.to_string()))?;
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
            at: None,
            aboard: None,
            drives: None,
            chases: None,
            effects: Vec::new(),
            sheet: TidySheet { whole: R::Sheet::clone(sheet), implied: sheet.implied() },
        }
    }
}
