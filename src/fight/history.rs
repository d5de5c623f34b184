//! The steps of a fight, kept as what each one changed. A step costs the same however many came before.

use std::mem::swap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::figures::Figures;
use super::{Arms, Clock, Combatant, Effect, Entry, Event, Fight, Id, Place, Prognosis, Ruleset};
use crate::dice::is_default;

/// The new value of one part of a fight. Applying it swaps in the old value, so undo and redo are one move.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Change<R: Ruleset> {
    Options(R::Options),
    Clock(Clock),
    Shared(R::Shared),
    /// An arrival, a removal or an edit of the sheet.
    Whole(Id, Option<Box<Combatant<R>>>),
    State(Id, R::State),
    Arms(Id, Arms),
    Effects(Id, Vec<Effect<R>>),
    Place(Id, Place),
    Prognosis(Id, Prognosis),
}

impl<R: Ruleset> Change<R> {
    /// None if it names someone who is not there.
    fn swap(&mut self, fight: &mut Fight<R>) -> Option<()> {
        fn one<R: Ruleset>(fight: &mut Fight<R>, id: Id) -> Option<&mut Combatant<R>> {
            fight.position(id).ok().map(|position| &mut fight.combatants[position])
        }
        match self {
            Self::Options(options) => swap(options, &mut fight.options),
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
            Self::Arms(id, arms) => swap(arms, &mut one(fight, *id)?.arms),
            Self::Effects(id, effects) => swap(effects, &mut one(fight, *id)?.effects),
            Self::Place(id, place) => swap(place, &mut one(fight, *id)?.place),
            Self::Prognosis(id, prognosis) => swap(prognosis, &mut one(fight, *id)?.prognosis),
        }
        Some(())
    }

    pub fn is_bounded(&self) -> bool {
        match self {
            Self::Options(_) | Self::Prognosis(..) => true,
            Self::Clock(clock) => clock.is_bounded(),
            Self::Shared(shared) => shared.is_bounded(),
            Self::Whole(_, combatant) => combatant.as_deref().is_none_or(is_bounded),
            Self::State(_, state) => state.is_bounded(),
            Self::Arms(_, arms) => arms.is_bounded(),
            Self::Effects(_, effects) => effects.is_bounded(),
            Self::Place(_, place) => place.is_bounded(),
        }
    }

    /// Each struct is taken apart with no `..`, so that a new field does not compile until it is saved here.
    pub fn between(before: &Fight<R>, after: Fight<R>) -> Vec<Self> {
        let gone = before.combatants.iter().filter(|old| after.get(old.id).is_none());
        let mut changes: Vec<Self> = gone.map(|old| Self::Whole(old.id, None)).collect();
        let Fight { options, clock, shared, combatants } = after;
        note(&mut changes, &before.options, options, Self::Options);
        note(&mut changes, &before.clock, clock, Self::Clock);
        note(&mut changes, &before.shared, shared, Self::Shared);
        for new in combatants {
            let Combatant { id, name, side, dice, notes, squad, sheet, state, arms, effects, place, prognosis } = &new;
            let is_unedited = |old: &&Combatant<R>| {
                (&old.name, &old.side, &old.dice, &old.notes, &old.squad) == (name, side, dice, notes, squad)
                    && (Arc::ptr_eq(&old.sheet, sheet) || old.sheet == *sheet)
            };
            let Some(old) = before.get(*id).filter(is_unedited) else {
                changes.push(Self::Whole(*id, Some(Box::new(new))));
                continue;
            };
            note_part(&mut changes, *id, &old.state, state, Self::State);
            note_part(&mut changes, *id, &old.arms, arms, Self::Arms);
            note_part(&mut changes, *id, &old.effects, effects, Self::Effects);
            note_part(&mut changes, *id, &old.place, place, Self::Place);
            note_part(&mut changes, *id, &old.prognosis, prognosis, Self::Prognosis);
        }
        changes
    }
}

/// The sheet's own fields were bounded as they were read.
fn is_bounded<R: Ruleset>(one: &Combatant<R>) -> bool {
    one.state.is_bounded() && one.arms.is_bounded() && one.effects.is_bounded() && one.place.is_bounded()
}

fn note<T: PartialEq, C>(changes: &mut Vec<C>, old: &T, new: T, change: fn(T) -> C) {
    if *old != new {
        changes.push(change(new));
    }
}

fn note_part<T: PartialEq + Clone, C>(changes: &mut Vec<C>, who: Id, old: &T, new: &T, change: fn(Id, T) -> C) {
    if old != new {
        changes.push(change(who, new.clone()));
    }
}

/// One command: its [`Entry`] in the log, and what it changed.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Step<R: Ruleset> {
    pub line: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub actor: Option<Id>,
    pub seed: u64,
    pub events: Vec<Event>,
    pub changes: Vec<Change<R>>,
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

    /// Whether the roster is in tag order and holds everyone that the clock names, and no number is too large.
    pub fn is_sound(&self) -> bool {
        let Fight { clock, shared, combatants, .. } = &self.fight;
        let is_bounded = clock.is_bounded() && shared.is_bounded() && combatants.iter().all(is_bounded);
        is_bounded && combatants.is_sorted_by(|one, next| one.id < next.id) && self.fight.is_sound()
    }

    /// The branch of the fight's seed that the next step rolls with.
    pub fn next_seed(&self) -> u64 {
        self.log().last().map_or(0, |last| last.seed.wrapping_add(1))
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
    pub fn push(&mut self, Step { line, actor, seed, mut events, mut changes }: Step<R>) -> bool {
        let applied = changes
            .iter_mut()
            .take_while(|change| change.is_bounded())
            .map_while(|change| change.swap(&mut self.fight))
            .count();
        if applied < changes.len() || !self.fight.is_sound() {
            swap_all(changes[..applied].iter_mut().rev(), &mut self.fight);
            return false;
        }
        events.shrink_to_fit();
        changes.shrink_to_fit();
        self.entries.truncate(self.depth);
        self.changes.truncate(self.depth);
        self.entries.push(Entry { line, actor, seed, events });
        self.changes.push(changes);
        self.depth += 1;
        true
    }

    /// Puts a step in the place of the last one. False as for [`Self::push`].
    pub fn amend(&mut self, step: Step<R>) -> bool {
        if !self.undo() {
            return false;
        }
        let fits = self.push(step);
        if !fits {
            self.redo();
        }
        fits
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
