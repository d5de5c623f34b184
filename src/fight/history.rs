//! The steps of a fight, kept as what each one changed. A step costs the same however many came before.

use std::mem::swap;

use serde::{Deserialize, Serialize};

use super::arms::Gear;
use super::combatant::{Fate, Place};
use super::{Clock, Combatant, Effect, Entry, Event, Fight, Id, Ruleset};

/// The new value of one part of a fight. Applying it swaps in the old value, so undo and redo are one move.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
enum Change<R: Ruleset> {
    Clock(Clock),
    Shared(R::Shared),
    /// An arrival, a removal or an edit of the sheet.
    Whole(Id, Option<Box<Combatant<R>>>),
    State(Id, R::State),
    Gear(Id, Gear),
    Effects(Id, Vec<Effect>),
    Place(Id, Place),
    Fate(Id, Fate),
}

impl<R: Ruleset> Change<R> {
    /// None if it names someone who is not there.
    fn swap(&mut self, fight: &mut Fight<R>) -> Option<()> {
        fn one<R: Ruleset>(fight: &mut Fight<R>, id: Id) -> Option<&mut Combatant<R>> {
            fight.position(id).ok().map(|position| &mut fight.combatants[position])
        }
        match self {
            Self::Clock(clock) => swap(clock, &mut fight.clock),
            Self::Shared(shared) => swap(shared, &mut fight.shared),
            Self::Whole(id, Some(new)) if new.id != *id => return None,
            Self::Whole(id, new) => {
                let old = fight.position(*id).ok().map(|position| Box::new(fight.combatants.remove(position)));
                if let (Some(new), Err(position)) = (std::mem::replace(new, old), fight.position(*id)) {
                    fight.combatants.insert(position, *new);
                }
            }
            Self::State(id, state) => swap(state, &mut one(fight, *id)?.state),
            Self::Gear(id, gear) => swap(gear, &mut one(fight, *id)?.gear),
            Self::Effects(id, effects) => swap(effects, &mut one(fight, *id)?.effects),
            Self::Place(id, place) => swap(place, &mut one(fight, *id)?.place),
            Self::Fate(id, fate) => swap(fate, &mut one(fight, *id)?.fate),
        }
        Some(())
    }
}

/// One command: what it was, what it logged and what it changed.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Step<R: Ruleset> {
    line: String,
    events: Vec<Event>,
    changes: Vec<Change<R>>,
}

impl<R: Ruleset> Step<R> {
    pub fn between(before: &Fight<R>, after: Fight<R>, line: String, events: Vec<Event>) -> Self {
        let gone = before.combatants.iter().filter(|old| after.get(old.id).is_none());
        let mut changes: Vec<Change<R>> = gone.map(|old| Change::Whole(old.id, None)).collect();
        changes.extend((after.clock != before.clock).then_some(Change::Clock(after.clock)));
        changes.extend((after.shared != before.shared).then_some(Change::Shared(after.shared)));
        for new in after.combatants {
            let id = new.id;
            match before.get(id).filter(|old| is_unedited(old, &new)) {
                None => changes.push(Change::Whole(id, Some(Box::new(new)))),
                Some(old) => {
                    changes.extend((new.state != old.state).then_some(Change::State(id, new.state)));
                    changes.extend((new.gear != old.gear).then_some(Change::Gear(id, new.gear)));
                    changes.extend((new.effects != old.effects).then_some(Change::Effects(id, new.effects)));
                    changes.extend((new.place != old.place).then_some(Change::Place(id, new.place)));
                    changes.extend((new.fate != old.fate).then_some(Change::Fate(id, new.fate)));
                }
            }
        }
        Self { line, events, changes }
    }
}

fn is_unedited<R: Ruleset>(old: &Combatant<R>, new: &Combatant<R>) -> bool {
    (std::sync::Arc::ptr_eq(&old.sheet, &new.sheet) || old.sheet == new.sheet)
        && (&old.name, old.side, old.dice, &old.notes, old.squad)
            == (&new.name, new.side, new.dice, &new.notes, new.squad)
}

pub struct History<R: Ruleset> {
    fight: Fight<R>,
    entries: Vec<Entry>,
    changes: Vec<Vec<Change<R>>>,
    /// The steps past this many are undone.
    depth: usize,
}

impl<R: Ruleset> History<R> {
    pub fn new(fight: Fight<R>) -> Self {
        Self { fight, entries: Vec::new(), changes: Vec::new(), depth: 0 }
    }

    pub fn fight(&self) -> &Fight<R> {
        &self.fight
    }

    pub fn log(&self) -> &[Entry] {
        &self.entries[..self.depth]
    }

    pub fn undone(&self) -> Option<&Entry> {
        self.entries.get(self.depth)
    }

    /// Whether the roster is in tag order and holds everyone that the clock names.
    pub fn is_sound(&self) -> bool {
        self.fight.combatants.is_sorted_by(|one, next| one.id < next.id) && self.fight.is_sound()
    }

    /// The fight as it was before the last step.
    pub fn before_last(&self) -> Option<Fight<R>> {
        let mut fight = self.fight.clone();
        for mut change in self.changes[self.depth.checked_sub(1)?].iter().rev().cloned() {
            change.swap(&mut fight)?;
        }
        Some(fight)
    }

    /// False, with nothing changed, if the step does not fit this fight: it came from a damaged file.
    pub fn push(&mut self, Step { line, events, mut changes }: Step<R>) -> bool {
        let applied = changes.iter_mut().map_while(|change| change.swap(&mut self.fight)).count();
        if applied < changes.len() || !self.fight.is_sound() {
            swap_all(changes[..applied].iter_mut().rev(), &mut self.fight);
            return false;
        }
        self.entries.truncate(self.depth);
        self.changes.truncate(self.depth);
        self.entries.push(Entry { line, events });
        self.changes.push(changes);
        self.depth += 1;
        true
    }

    pub fn undo(&mut self) -> bool {
        let Some(depth) = self.depth.checked_sub(1) else { return false };
        self.depth = depth;
        swap_all(self.changes[depth].iter_mut().rev(), &mut self.fight);
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(changes) = self.changes.get_mut(self.depth) else { return false };
        swap_all(changes.iter_mut(), &mut self.fight);
        self.depth += 1;
        true
    }
}

/// These changes have been applied once, so they fit.
fn swap_all<'a, R: Ruleset>(changes: impl Iterator<Item = &'a mut Change<R>>, fight: &mut Fight<R>) {
    for change in changes {
        change.swap(fight);
    }
}
