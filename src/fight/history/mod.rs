//! The steps of a fight, kept as what each one changed.

mod steps;

pub use steps::{History, Step, Undoable};

use std::mem::swap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::figures::Figures;
use super::{Arms, Clock, Combatant, Effect, Fight, Id, Place, Prognosis, Ruleset};

/// The new value of one part of a fight. Applying it swaps in the old value, so undo and redo are one move.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Change<R: Ruleset> {
    Title(String),
    Options(R::Options),
    Clock(Box<Clock>),
    Shared(R::Shared),
    /// An arrival, a removal or an edit of the sheet.
    Whole(Id, Option<Box<Combatant<R>>>),
    State(Id, Box<R::State>),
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
            Self::Title(title) => swap(title, &mut fight.title),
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
            Self::Effects(id, effects) => swap(effects, &mut one(fight, *id)?.effects),
            Self::Place(id, place) => swap(place, &mut one(fight, *id)?.place),
            Self::Prognosis(id, prognosis) => swap(prognosis, &mut one(fight, *id)?.prognosis),
        }
        Some(())
    }

    /// Whose standing it may change.
    fn patient(&self) -> Option<Id> {
        match self {
            Self::Whole(who, _) | Self::State(who, _) | Self::Effects(who, _) | Self::Prognosis(who, _) => Some(*who),
            Self::Title(_) | Self::Options(_) | Self::Clock(_) | Self::Shared(_) | Self::Arms(..) | Self::Place(..) => {
                None
            }
        }
    }

    pub fn is_bounded(&self) -> bool {
        match self {
            Self::Title(_) | Self::Options(_) | Self::Prognosis(..) => true,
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
    pub fn between(before: &Fight<R>, after: &Fight<R>) -> Vec<Self> {
        let gone = before.combatants.iter().filter(|old| after.get(old.id).is_none());
        let mut changes: Vec<Self> = gone.map(|old| Self::Whole(old.id, None)).collect();
        let Fight { title, options, clock, shared, combatants } = after;
        note(&mut changes, &before.title, title, Self::Title);
        note(&mut changes, &before.options, options, Self::Options);
        note(&mut changes, &before.clock, clock, |new| Self::Clock(Box::new(new)));
        note(&mut changes, &before.shared, shared, Self::Shared);
        for new in combatants {
            let Combatant {
                id,
                name,
                side,
                dice,
                notes,
                presence,
                squad,
                sheet,
                state,
                arms,
                effects,
                place,
                prognosis,
            } = new;
            let is_unedited = |old: &&Combatant<R>| {
                (&old.name, &old.side, &old.dice, &old.notes, &old.presence, &old.squad)
                    == (name, side, dice, notes, presence, squad)
                    && (Arc::ptr_eq(&old.sheet, sheet) || old.sheet == *sheet)
            };
            let Some(old) = before.get(*id).filter(is_unedited) else {
                changes.push(Self::Whole(*id, Some(Box::new(new.clone()))));
                continue;
            };
            note(&mut changes, &old.state, state, |new| Self::State(*id, Box::new(new)));
            note(&mut changes, &old.arms, arms, |new| Self::Arms(*id, new));
            note(&mut changes, &old.effects, effects, |new| Self::Effects(*id, new));
            note(&mut changes, &old.place, place, |new| Self::Place(*id, new));
            note(&mut changes, &old.prognosis, prognosis, |new| Self::Prognosis(*id, new));
        }
        changes
    }
}

/// The sheet's own fields were bounded as they were read.
fn is_bounded<R: Ruleset>(one: &Combatant<R>) -> bool {
    one.state.is_bounded() && one.arms.is_bounded() && one.effects.is_bounded() && one.place.is_bounded()
}

fn note<T: PartialEq + Clone, C>(changes: &mut Vec<C>, old: &T, new: &T, change: impl FnOnce(T) -> C) {
    if old != new {
        changes.push(change(new.clone()));
    }
}
