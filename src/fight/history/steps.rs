//! The steps of a fight, in order. A step costs the same however many came before, and a correction only as much as
//! the steps after it.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::{Change, is_bounded};
use crate::dice::is_default;
use crate::fight::figures::Figures;
use crate::fight::{Entry, Event, Fight, Id, Reads, Ruleset};

/// One command: its [`Entry`] in the log, and what it changed.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Step<R: Ruleset> {
    pub line: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub actor: Option<Id>,
    pub seed: u64,
    #[serde(default, skip_serializing_if = "Basis::is_empty")]
    pub basis: Basis<R>,
    pub events: Vec<Event>,
    pub changes: Vec<Change<R>>,
}

/// What a step was made from besides its line and its seed, so that it means the same when it is played again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(bound = "", default, deny_unknown_fields)]
pub struct Basis<R: Ruleset> {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub resolved: Vec<Resolved>,
    /// The tags that it gave out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub newcomers: Vec<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reads: Option<Box<Reads<R>>>,
    /// It read the tables that the fight holds after it.
    #[serde(skip_serializing_if = "is_default")]
    pub read_tables: bool,
    /// It comes from format 1 or 2, which kept none of this.
    #[serde(skip_serializing_if = "is_default")]
    pub is_unknown: bool,
}

/// What an option that was left out stood for, for one actor: their weapon, say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resolved(pub Id, pub Box<str>, pub Box<str>);

impl<R: Ruleset> Basis<R> {
    fn is_empty(&self) -> bool {
        let Self { resolved, newcomers, reads, read_tables, is_unknown } = self;
        resolved.is_empty() && newcomers.is_empty() && reads.is_none() && !read_tables && !is_unknown
    }

    fn is_bounded(&self) -> bool {
        let parties = self.reads.iter().flat_map(|reads| reads.parties.values());
        parties.flat_map(|party| &party.members).all(is_bounded)
    }
}

/// A step as the history holds it, when a correction is to play it again.
pub struct PastStep<'a, R: Ruleset> {
    pub entry: &'a Entry,
    pub basis: &'a Basis<R>,
    changes: Vec<Change<R>>,
}

impl<R: Ruleset> PastStep<'_, R> {
    /// Makes the changes that it made, to the fight as it was before it.
    pub fn redo(&mut self, fight: &mut Fight<R>) {
        swap_all(self.changes.iter_mut(), fight);
    }
}

/// The steps that a correction put aside, or once it is undone, those that it brought.
struct Correction<R: Ruleset> {
    /// How many steps both versions of the fight share.
    from: usize,
    other: Vec<Step<R>>,
}

enum Undone<R: Ruleset> {
    Step(Step<R>),
    Correction(Correction<R>),
}

/// What an undo or a redo would move.
pub enum Undoable<'a> {
    Step { line: &'a str, events: &'a [Event] },
    Correction,
}

pub struct History<R: Ruleset> {
    fight: Fight<R>,
    entries: Vec<Entry>,
    bases: Vec<Basis<R>>,
    changes: Vec<Vec<Change<R>>>,
    /// Each with the length that it left the log at.
    corrections: Vec<(usize, Correction<R>)>,
    /// The next to be redone is last.
    undone: Vec<Undone<R>>,
}

impl<R: Ruleset> History<R> {
    pub fn new(fight: Fight<R>) -> Self {
        Self {
            fight,
            entries: Vec::new(),
            bases: Vec::new(),
            changes: Vec::new(),
            corrections: Vec::new(),
            undone: Vec::new(),
        }
    }

    pub fn fight(&self) -> &Fight<R> {
        &self.fight
    }

    pub fn log(&self) -> &[Entry] {
        &self.entries
    }

    fn was_just_corrected(&self) -> bool {
        self.corrections.last().is_some_and(|(length, _)| *length == self.entries.len())
    }

    pub fn to_undo(&self) -> Option<Undoable<'_>> {
        if self.was_just_corrected() {
            return Some(Undoable::Correction);
        }
        self.entries.last().map(|Entry { line, events, .. }| Undoable::Step { line, events })
    }

    pub fn to_redo(&self) -> Option<Undoable<'_>> {
        Some(match self.undone.last()? {
            Undone::Step(Step { line, events, .. }) => Undoable::Step { line, events },
            Undone::Correction(_) => Undoable::Correction,
        })
    }

    /// Whether the roster is in tag order and holds everyone that the clock names, and no number is too large.
    pub fn is_sound(&self) -> bool {
        let Fight { episode, clock, shared, scene, combatants, .. } = &self.fight;
        let is_bounded = episode.is_bounded()
            && clock.is_bounded()
            && shared.is_bounded()
            && scene.places.is_bounded()
            && combatants.iter().all(is_bounded);
        is_bounded && combatants.is_sorted_by(|one, next| one.id < next.id) && self.fight.is_sound()
    }

    /// The branch of the fight's seed that the next step rolls with.
    pub fn next_seed(&self) -> u64 {
        self.entries.last().map_or(0, |last| last.seed.wrapping_add(1))
    }

    /// The fight as it was so many steps back, and the steps since then in their order.
    pub fn rewound(&self, back: usize) -> Option<(Fight<R>, Vec<PastStep<'_, R>>)> {
        let mut fight = self.fight.clone();
        let mut steps = Vec::new();
        for place in (self.entries.len().checked_sub(back)?..self.entries.len()).rev() {
            let mut changes = self.changes[place].clone();
            swap_all(changes.iter_mut().rev(), &mut fight);
            steps.push(PastStep { entry: &self.entries[place], basis: &self.bases[place], changes });
        }
        steps.reverse();
        Some((fight, steps))
    }

    /// A copy of the steps up to the end of an episode.
    pub fn until(&self, episode: i32) -> Self {
        let mut earlier = Self {
            entries: self.entries.clone(),
            bases: self.bases.clone(),
            changes: self.changes.clone(),
            ..Self::new(self.fight.clone())
        };
        while earlier.fight.episode.number() > episode && earlier.take().is_some() {}
        earlier
    }

    /// Visits each step, the last one first, with those whom it changed and the fight before and after it.
    pub fn look_back(&self, mut visit: impl FnMut(&Entry, &[Id], &Fight<R>, &Fight<R>) -> ControlFlow<()>) {
        let mut before = self.fight.clone();
        let mut after = self.fight.clone();
        for (entry, changes) in self.entries.iter().zip(&self.changes).rev() {
            let mut changed: Vec<Id> = changes.iter().filter_map(Change::patient).collect();
            changed.dedup();
            swap_all(changes.clone().iter_mut().rev(), &mut before);
            if visit(entry, &changed, &before, &after).is_break() {
                return;
            }
            swap_all(changes.clone().iter_mut().rev(), &mut after);
        }
    }

    /// False, with nothing changed, if the step does not fit this fight: it came from a damaged file.
    pub fn push(&mut self, step: Step<R>) -> bool {
        let fits = self.put(step);
        if fits {
            self.undone.clear();
        }
        fits
    }

    /// Puts a step in the place of the last one, for good, as formats 1 and 2 did. False as for [`Self::push`].
    pub fn amend(&mut self, step: Step<R>) -> bool {
        !self.was_just_corrected() && self.replace(1, vec![step]).is_some()
    }

    /// Puts steps in the place of the last `back` ones, which an undo brings back. False as for [`Self::push`].
    pub fn correct(&mut self, back: usize, steps: Vec<Step<R>>) -> bool {
        let Some(correction) = self.replace(back, steps) else { return false };
        self.corrections.push((self.entries.len(), correction));
        true
    }

    pub fn undo(&mut self) -> bool {
        let length = self.entries.len();
        let undone = match self.corrections.pop_if(|(left_at, _)| *left_at == length) {
            Some((_, correction)) => Some(Undone::Correction(self.switch(correction))),
            None => self.take().map(Undone::Step),
        };
        undone.map(|undone| self.undone.push(undone)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        match self.undone.pop() {
            Some(Undone::Step(step)) => self.put(step),
            Some(Undone::Correction(correction)) => {
                let correction = self.switch(correction);
                self.corrections.push((self.entries.len(), correction));
                true
            }
            None => false,
        }
    }

    fn replace(&mut self, back: usize, other: Vec<Step<R>>) -> Option<Correction<R>> {
        let from = self.entries.len().checked_sub(back)?;
        let count = other.len();
        let aside = self.switch(Correction { from, other });
        if self.entries.len() < from + count {
            self.switch(aside);
            return None;
        }
        self.undone.clear();
        Some(aside)
    }

    /// Goes over to the other version of the fight, for as long as its steps fit, and returns this one.
    fn switch(&mut self, Correction { from, other }: Correction<R>) -> Correction<R> {
        let mut aside: Vec<Step<R>> = (from..self.entries.len()).filter_map(|_| self.take()).collect();
        aside.reverse();
        for step in other {
            if !self.put(step) {
                break;
            }
        }
        Correction { from, other: aside }
    }

    fn put(&mut self, Step { line, actor, seed, basis, mut events, mut changes }: Step<R>) -> bool {
        let bounded = changes.iter_mut().take_while(|change| change.is_bounded());
        let applied = bounded.map_while(|change| change.swap(&mut self.fight)).count();
        if applied < changes.len() || !self.fight.is_sound() || !basis.is_bounded() {
            swap_all(changes[..applied].iter_mut().rev(), &mut self.fight);
            return false;
        }
        events.shrink_to_fit();
        changes.shrink_to_fit();
        self.entries.push(Entry { line, actor, seed, events });
        self.bases.push(basis);
        self.changes.push(changes);
        true
    }

    fn take(&mut self) -> Option<Step<R>> {
        let (Entry { line, actor, seed, events }, mut changes) = self.entries.pop().zip(self.changes.pop())?;
        swap_all(changes.iter_mut().rev(), &mut self.fight);
        Some(Step { line, actor, seed, basis: self.bases.pop()?, events, changes })
    }
}

/// These changes have been applied once, so they fit.
fn swap_all<'a, R: Ruleset>(changes: impl Iterator<Item = &'a mut Change<R>>, fight: &mut Fight<R>) {
    for change in changes {
        change.swap(fight);
    }
}
