//! Places, positions and cues, as an encounter writes them.

use std::fmt;

use serde::de::{self, MapAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{COMBATANTS, CUES, PLACES};
use crate::command::{FARTHEST, Line, Roster, Spot};
use crate::fight::scene::{Cue, Place, Trigger, USUAL_RADIUS};
use crate::fight::sheet::field::{Flag, Int, Maybe, Name, Prose};
use crate::fight::sheet::{Fields, fields};
use crate::fight::{Fight, Id, Lasting, Ruleset, Table};
use crate::store::{Problem, Source};
use crate::text::{Arg, Msg, msg, names, refuse, typed};

fields! {
    /// What a place has in every game.
    pub struct Site needs name, at {
        name: Name = String::new(),
        at: Prose = String::new(),
        radius: Int<0, FARTHEST> = USUAL_RADIUS,
        damage: Maybe<Prose> = None,
        turns: Maybe<Int<1, 9999>> = None,
        hidden: Flag = false,
    }
}

/// The common fields and the game's own, side by side. Serde's `flatten` would misplace their errors.
#[derive(Default)]
pub struct WrittenPlace<R: Ruleset>(Site, R::Features);

impl<'de, R: Ruleset> Deserialize<'de> for WrittenPlace<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct(Site::TITLE, Site::NAMES, Self::default())
    }
}

#[derive(Deserialize)]
#[serde(field_identifier)]
enum FieldName {
    Any(String),
}

impl<'de, R: Ruleset> Visitor<'de> for WrittenPlace<R> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a place")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let known = || Site::NAMES.iter().chain(R::Features::NAMES).copied();
        let mut written = Vec::new();
        while let Some(FieldName::Any(name)) = map.next_key()? {
            let Some(field) = known().find(|field| *field == name) else {
                return Err(msg!(
                    "ron-unknown-field",
                    field = Arg::quoted(&name),
                    advice = names::advice(&name, known())
                )
                .into_serde());
            };
            if written.contains(&field) {
                return Err(de::Error::duplicate_field(field));
            }
            let is_given =
                if Site::NAMES.contains(&field) { self.0.read(field, &mut map) } else { self.1.read(field, &mut map) };
            written.extend(is_given?.then_some(field));
        }
        Site::NEEDS
            .iter()
            .find(|field| !written.contains(field))
            .map_or(Ok(self), |field| Err(de::Error::missing_field(field)))
    }
}

impl<R: Ruleset> Serialize for WrittenPlace<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut file = serializer.serialize_struct(Site::TITLE, Site::NEEDS.len())?;
        self.0.write_into(&Site::default(), &mut file)?;
        self.1.write_into(&R::Features::default(), &mut file)?;
        file.end()
    }
}

impl<R: Ruleset> WrittenPlace<R> {
    pub fn all_of(fight: &Fight<R>, tables: &R::Tables) -> Vec<Self> {
        let written = |place: &Place<R>| {
            let Place { name, at, radius, damage, turns, hidden, mut features, .. } = place.clone();
            R::abridge(&mut features, tables);
            Self(
                Site {
                    name,
                    at: at.to_string(),
                    radius,
                    damage: damage.map(|damage| damage.typed().into()),
                    turns,
                    hidden,
                },
                features,
            )
        };
        fight.scene.places.iter().filter(|place| !place.is_passing).map(written).collect()
    }

    /// It has yet to be put where it belongs.
    fn place(self, tables: &R::Tables) -> Result<Place<R>, Msg> {
        let Self(Site { name, radius, damage, turns, hidden, .. }, mut features) = self;
        R::complete(&mut features, tables)?;
        let damage = damage.map(|typed| Lasting::parse(&typed)).transpose()?;
        Ok(Place { name, radius, damage, turns, hidden, features, ..Place::default() })
    }
}

/// An entry that has yet to be put on its spot.
struct Unplaced {
    list: &'static str,
    index: usize,
    spot: Spot,
    squad: Vec<Id>,
}

/// A spot may name any place or combatant, in any order, so each is put once what it names has been.
pub fn lay_out<R: Ruleset>(
    fight: &mut Fight<R>,
    source: &Source,
    places: Vec<WrittenPlace<R>>,
    squads: Vec<(Option<&str>, Vec<Id>)>,
    tables: &R::Tables,
) -> Result<(), Problem> {
    let sites: Vec<String> = places.iter().map(|place| place.0.at.clone()).collect();
    for (index, written) in places.into_iter().enumerate() {
        let added = written.place(tables).and_then(|place| match fight.named(&place.name) {
            Some(_) => refuse!("name-taken", name = place.name),
            None => fight.scene.add(place),
        });
        added.map_err(|cause| source.at_entry(PLACES, index, cause))?;
    }
    let of_places = sites.iter().enumerate().map(|(index, at)| (PLACES, index, at.as_str(), Vec::new()));
    let of_squads =
        squads.into_iter().enumerate().filter_map(|(index, (at, squad))| Some((COMBATANTS, index, at?, squad)));
    let mut unplaced = Vec::new();
    for (list, index, at, squad) in of_places.chain(of_squads) {
        let spot = fight.find_spot(at).map_err(|cause| source.at_entry(list, index, cause))?;
        unplaced.push(Unplaced { list, index, spot, squad });
    }
    while !unplaced.is_empty() {
        let waits_on = |entry: &Unplaced, other: &Unplaced| match &entry.spot {
            Spot::Who(who) => other.squad.contains(&fight.carrier(&fight[*who]).id),
            Spot::Place(name) => other.list == PLACES && fight.scene.places[other.index].name == *name,
            Spot::Point(_) | Spot::Nowhere => false,
        };
        let ready = unplaced.iter().position(|entry| !unplaced.iter().any(|other| waits_on(entry, other)));
        let Unplaced { list, index, spot, squad } = unplaced.remove(ready.unwrap_or(0));
        let put = match list {
            _ if ready.is_none() => Err(msg!("spots-in-a-circle")),
            PLACES => fight.point_of(&spot).map(|at| fight.scene.places[index].at = at),
            _ => fight.line_up(&squad, &spot),
        };
        put.map_err(|cause| source.at_entry(list, index, cause))?;
    }
    Ok(())
}

fields! {
    pub struct WrittenCue needs then {
        turn: Maybe<Int<1, 9999>> = None,
        down: Maybe<Prose> = None,
        hurt: Maybe<Prose> = None,
        then: Prose = String::new(),
    }
}

impl WrittenCue {
    /// With names in the place of tags, which the next fight gives out anew.
    pub fn all_of<R: Ruleset>(fight: &Fight<R>) -> Vec<Self> {
        let named = |word: &str| {
            let name = |item: &str| {
                item.strip_prefix('@').and_then(Id::of_tag).and_then(|who| fight.get(who)).map(|one| one.name.clone())
            };
            let items: Option<Vec<String>> = typed::items(word).map(name).collect();
            items.filter(|items| !items.is_empty()).map_or(word.into(), |items| items.join(","))
        };
        let written = |Cue { when, then }: &Cue| {
            let here = when.people().iter().filter_map(|who| Some(fight.get(*who)?.name.as_str()));
            let people = Some(Vec::from_iter(here).join(", ")).filter(|people| !people.is_empty());
            let bare = Self { then: Line::reworded(then, named), ..Self::default() };
            Some(match when {
                Trigger::Turn(turn) => Self { turn: Some(*turn), ..bare },
                Trigger::Down(_) => Self { down: Some(people?), ..bare },
                Trigger::Hurt(_) => Self { hurt: Some(people?), ..bare },
            })
        };
        fight.scene.cues.iter().filter_map(written).collect()
    }
}

pub fn add_cues<R: Ruleset>(fight: &mut Fight<R>, source: &Source, cues: Vec<WrittenCue>) -> Result<(), Problem> {
    if cues.is_empty() {
        return Ok(());
    }
    let commands = Table::of_steps();
    for (index, WrittenCue { turn, down, hurt, then }) in cues.into_iter().enumerate() {
        let add = || {
            let [down, hurt] = [down, hurt].map(|names| names.map(|names| fight.find_all(&names)).transpose());
            fight.add_cue(Cue { when: Trigger::of(turn, down?, hurt?)?, then }, &commands)
        };
        add().map_err(|cause| source.at_entry(CUES, index, cause))?;
    }
    Ok(())
}
