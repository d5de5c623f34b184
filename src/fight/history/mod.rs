//! The steps of a fight, kept as what each one changed.

mod steps;

pub use steps::{Basis, History, PastStep, Resolved, Step, Undoable};

use std::mem::swap;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::figures::Figures;
use super::scene::{Cue, Footing, Place, Scene};
use super::{
    Arms, Clock, Combatant, Counter, Effect, Episode, Fight, Id, InTurn, Link, Presence, Prognosis, Roller, Ruleset,
    Side,
};
use crate::text::Word;

/// The new value of one part of a fight. Applying it swaps in the old value, so undo and redo are one move.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Change<R: Ruleset> {
    Title(String),
    Options(R::Options),
    Clock(Box<Clock>),
    Shared(R::Shared),
    Tables(Option<Arc<R::Tables>>),
    /// An arrival or a removal.
    Whole(Id, Option<Box<Combatant<R>>>),
    Profile(Id, Box<Profile>),
    Sheet(Id, Arc<R::Sheet>),
    Link(Id, Link, Option<Id>),
    State(Id, Box<R::State>),
    Arms(Id, Arms),
    /// From a place in the list of effects, so many give way to these.
    Effects(Id, u32, u32, Vec<Effect<R>>),
    #[serde(rename = "Place")]
    InTurn(Id, InTurn),
    Footing(Id, Footing),
    Notes(String),
    /// As for effects.
    Places(u32, u32, Vec<Place<R>>),
    Cues(u32, u32, Vec<Cue>),
    Prognosis(Id, Prognosis),
    Counters(Id, Vec<Counter>),
    Episode(Episode),
}

/// Who a combatant is, apart from their figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    name: String,
    lasting_id: Option<String>,
    side: Side,
    dice: Roller,
    notes: String,
    presence: Presence,
    squad: Id,
}

impl Profile {
    fn swap<R: Ruleset>(&mut self, one: &mut Combatant<R>) {
        let Self { name, lasting_id, side, dice, notes, presence, squad } = self;
        swap(name, &mut one.name);
        swap(lasting_id, &mut one.lasting_id);
        swap(side, &mut one.side);
        swap(dice, &mut one.dice);
        swap(notes, &mut one.notes);
        swap(presence, &mut one.presence);
        swap(squad, &mut one.squad);
    }
}

impl<R: Ruleset> Change<R> {
    /// None if it names someone who is not there.
    fn swap(&mut self, fight: &mut Fight<R>) -> Option<()> {
        fn one<R: Ruleset>(fight: &mut Fight<R>, id: Id) -> Option<&mut Combatant<R>> {
            fight.position(id).ok().map(|position| &mut fight.combatants[position])
        }
        match self {
            Self::Title(title) => swap(title, &mut fight.title),
            Self::Episode(episode) => swap(episode, &mut fight.episode),
            Self::Counters(id, counters) => swap(counters, &mut one(fight, *id)?.counters),
            Self::Options(options) => swap(options, &mut fight.options),
            Self::Clock(clock) => swap(&mut **clock, &mut fight.clock),
            Self::Shared(shared) => swap(shared, &mut fight.shared),
            Self::Whole(id, Some(new)) if new.id != *id => return None,
            Self::Whole(id, new) => {
                let old = fight.position(*id).ok().map(|position| Box::new(fight.combatants.remove(position)));
                if let (Some(new), Err(position)) = (std::mem::replace(new, old), fight.position(*id)) {
                    fight.combatants.insert(position, *new);
                }
            }
            Self::State(id, state) => swap(&mut **state, &mut one(fight, *id)?.state),
            Self::Arms(id, arms) => swap(arms, &mut one(fight, *id)?.arms),
            Self::Effects(id, from, count, new) => splice(&mut one(fight, *id)?.effects, *from, count, new)?,
            Self::Notes(notes) => swap(notes, &mut fight.scene.notes),
            Self::Places(from, count, new) => splice(&mut fight.scene.places, *from, count, new)?,
            Self::Cues(from, count, new) => splice(&mut fight.scene.cues, *from, count, new)?,
            Self::Footing(id, footing) => swap(footing, &mut one(fight, *id)?.footing),
            Self::Tables(tables) => swap(tables, &mut fight.tables),
            Self::Profile(id, profile) => profile.swap(one(fight, *id)?),
            Self::Sheet(id, sheet) => swap(sheet, &mut one(fight, *id)?.sheet),
            Self::Link(id, link, other) => {
                let links = &mut one(fight, *id)?.links;
                *other = match *other {
                    Some(other) => links.insert(*link, other),
                    None => links.remove(link),
                };
            }
            Self::InTurn(id, place) => swap(place, &mut one(fight, *id)?.in_turn),
            Self::Prognosis(id, prognosis) => swap(prognosis, &mut one(fight, *id)?.prognosis),
        }
        Some(())
    }

    /// Whose standing it may change.
    fn patient(&self) -> Option<Id> {
        match self {
            Self::Whole(who, _)
            | Self::Profile(who, _)
            | Self::Sheet(who, _)
            | Self::State(who, _)
            | Self::Link(who, ..)
            | Self::Effects(who, ..)
            | Self::Prognosis(who, _) => Some(*who),
            Self::Title(_) | Self::Options(_) | Self::Clock(_) | Self::Shared(_) | Self::Tables(_) => None,
            Self::Arms(..) | Self::InTurn(..) | Self::Footing(..) => None,
            Self::Notes(_) | Self::Places(..) | Self::Cues(..) | Self::Counters(..) | Self::Episode(_) => None,
        }
    }

    pub fn is_bounded(&self) -> bool {
        match self {
            Self::Title(_) | Self::Options(_) | Self::Tables(_) => true,
            Self::Profile(..) | Self::Sheet(..) | Self::Link(..) | Self::Prognosis(..) => true,
            Self::Notes(_) | Self::Cues(..) => true,
            Self::Places(.., places) => places.is_bounded(),
            Self::Footing(_, footing) => footing.is_bounded(),
            Self::Clock(clock) => clock.is_bounded(),
            Self::Episode(episode) => episode.is_bounded(),
            Self::Counters(_, counters) => counters.is_bounded(),
            Self::Shared(shared) => shared.is_bounded(),
            Self::Whole(_, combatant) => combatant.as_deref().is_none_or(is_bounded),
            Self::State(_, state) => state.is_bounded(),
            Self::Arms(_, arms) => arms.is_bounded(),
            Self::Effects(.., effects) => effects.is_bounded(),
            Self::InTurn(_, place) => place.is_bounded(),
        }
    }

    /// Each struct is taken apart with no `..`, so that a new field does not compile until it is saved here.
    pub fn between(before: &Fight<R>, after: &Fight<R>) -> Vec<Self> {
        let gone = before.combatants.iter().filter(|old| after.get(old.id).is_none());
        let mut changes: Vec<Self> = gone.map(|old| Self::Whole(old.id, None)).collect();
        // No step changes the venue.
        let Fight {
            title,
            venue: _,
            episode,
            options,
            clock,
            shared,
            tables,
            scene: Scene { notes, places, cues },
            combatants,
        } = after;
        note(&mut changes, &before.scene.notes, notes, Self::Notes);
        note_edits(&mut changes, &before.scene.places, places, Self::Places);
        note_edits(&mut changes, &before.scene.cues, cues, Self::Cues);
        note(&mut changes, &before.title, title, Self::Title);
        note(&mut changes, &before.episode, episode, Self::Episode);
        note(&mut changes, &before.options, options, Self::Options);
        note(&mut changes, &before.clock, clock, |new| Self::Clock(Box::new(new)));
        note(&mut changes, &before.shared, shared, Self::Shared);
        if !before.tables.as_ref().zip(tables.as_ref()).is_some_and(|(old, new)| Arc::ptr_eq(old, new)) {
            note(&mut changes, &before.tables, tables, Self::Tables);
        }
        for new in combatants {
            match before.get(new.id) {
                Some(old) => Self::of_one(&mut changes, old, new),
                None => changes.push(Self::Whole(new.id, Some(Box::new(new.clone())))),
            }
        }
        changes
    }

    fn of_one(changes: &mut Vec<Self>, old: &Combatant<R>, new: &Combatant<R>) {
        let &Combatant {
            id,
            ref name,
            ref lasting_id,
            side,
            dice,
            ref notes,
            ref presence,
            squad,
            ref sheet,
            ref state,
            ref arms,
            ref effects,
            ref in_turn,
            ref footing,
            ref prognosis,
            ref links,
            ref counters,
        } = new;
        if (&old.name, &old.lasting_id, old.side, old.dice, &old.notes, &old.presence, old.squad)
            != (name, lasting_id, side, dice, notes, presence, squad)
        {
            let profile = Profile {
                name: name.clone(),
                lasting_id: lasting_id.clone(),
                side,
                dice,
                notes: notes.clone(),
                presence: presence.clone(),
                squad,
            };
            changes.push(Self::Profile(id, Box::new(profile)));
        }
        if !Arc::ptr_eq(&old.sheet, sheet) {
            note(changes, &old.sheet, sheet, |new| Self::Sheet(id, new));
        }
        note(changes, &old.state, state, |new| Self::State(id, Box::new(new)));
        note(changes, &old.arms, arms, |new| Self::Arms(id, new));
        note_edits(changes, &old.effects, effects, |from, count, new| Self::Effects(id, from, count, new));
        note(changes, &old.in_turn, in_turn, |new| Self::InTurn(id, new));
        note(changes, &old.footing, footing, |new| Self::Footing(id, new));
        note(changes, &old.prognosis, prognosis, |new| Self::Prognosis(id, new));
        note(changes, &old.counters, counters, |new| Self::Counters(id, new));
        for link in Link::ALL {
            note(changes, &old.links.get(link).copied(), &links.get(link).copied(), |other| {
                Self::Link(id, *link, other)
            });
        }
    }
}

/// Swaps so many items of a list, from a place on, for the new ones. None if the list is too short.
fn splice<T>(list: &mut Vec<T>, from: u32, count: &mut u32, new: &mut Vec<T>) -> Option<()> {
    let start = Some(from as usize).filter(|start| *start <= list.len())?;
    let end = list.len().min(start.saturating_add(*count as usize));
    *count = new.len() as u32;
    *new = list.splice(start..end, std::mem::take(new)).collect();
    Some(())
}

fn note_edits<T: PartialEq + Clone, C>(
    changes: &mut Vec<C>,
    old: &[T],
    new: &[T],
    change: impl Fn(u32, u32, Vec<T>) -> C,
) {
    changes.extend(
        edits(old, new)
            .into_iter()
            .map(|(gone, come)| change(gone.start as u32, gone.len() as u32, new[come].to_vec())),
    );
}

/// The stretches of an old list that give way to stretches of a new one, the last first so that places hold.
fn edits<T: PartialEq>(old: &[T], new: &[T]) -> Vec<(Range<usize>, Range<usize>)> {
    if old.len() == new.len() {
        let differing = (0..old.len()).rev().filter(|place| old[*place] != new[*place]);
        return differing.map(|place| (place..place + 1, place..place + 1)).collect();
    }
    let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let kept = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(old, new)| old == new).count();
    vec![(start..old.len() - kept, start..new.len() - kept)]
}

/// The sheet's own fields were bounded as they were read.
fn is_bounded<R: Ruleset>(one: &Combatant<R>) -> bool {
    one.state.is_bounded()
        && one.arms.is_bounded()
        && one.effects.is_bounded()
        && one.in_turn.is_bounded()
        && one.footing.is_bounded()
        && one.counters.is_bounded()
}

fn note<T: PartialEq + Clone, C>(changes: &mut Vec<C>, old: &T, new: &T, change: impl FnOnce(T) -> C) {
    if old != new {
        changes.push(change(new.clone()));
    }
}
