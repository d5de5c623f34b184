//! A bound on the numbers that change in play, so that no rule need guard its sums against an edited saved fight.

use std::collections::BTreeMap;

use super::{Effect, Ends, Id, Ruleset, Tie};
use crate::command::Point;
use crate::text::Word;

/// Far beyond any fight, and a hundred times it still fits an `i32`.
pub const LARGEST_FIGURE: u32 = 9_999_999;
/// For what a rule may count out one by one: a modifier, or a debt that makes a stock grow.
const LARGEST_SHIFT: i32 = 9_999;
/// For all the numbers of one value, since rules add up lists.
const LARGEST_TOTAL: u32 = 500_000_000;

/// The id that each member of a party has in the fight that they come to.
pub type Renumbering = BTreeMap<Id, Id>;

/// What the engine needs of any value that changes in play. `saved!` implements it for each struct.
pub trait Figures {
    /// The sum of its numbers, without their signs. None if one is too large.
    fn total(&self) -> Option<u32> {
        Some(0)
    }

    /// Gives those whom it names their ids in another fight. False if it is nothing without someone who is not there.
    fn renumber(&mut self, _now: &Renumbering) -> bool {
        true
    }

    fn is_bounded(&self) -> bool {
        self.total().is_some_and(|total| total <= LARGEST_TOTAL)
    }
}

pub fn sum(totals: impl IntoIterator<Item = Option<u32>>) -> Option<u32> {
    totals.into_iter().try_fold(0, |sum: u32, total| sum.checked_add(total?))
}

impl Figures for () {}
impl Figures for bool {}
impl Figures for String {}
impl<W: Word> Figures for W {}

impl Figures for Id {
    fn renumber(&mut self, now: &Renumbering) -> bool {
        now.get(self).map(|id| *self = *id).is_some()
    }
}

impl Figures for Point {
    fn total(&self) -> Option<u32> {
        self.is_on_the_map().then_some(0)
    }
}

impl Figures for u32 {
    fn total(&self) -> Option<u32> {
        Some(*self).filter(|number| *number <= LARGEST_FIGURE)
    }
}

impl Figures for i32 {
    fn total(&self) -> Option<u32> {
        Some(self).filter(|number| **number >= -LARGEST_SHIFT)?.unsigned_abs().total()
    }
}

impl Figures for usize {
    fn total(&self) -> Option<u32> {
        u32::try_from(*self).ok()?.total()
    }
}

impl<A: Figures, B: Figures> Figures for (A, B) {
    fn total(&self) -> Option<u32> {
        sum([self.0.total(), self.1.total()])
    }

    fn renumber(&mut self, now: &Renumbering) -> bool {
        self.0.renumber(now) && self.1.renumber(now)
    }
}

impl<T: Figures> Figures for Option<T> {
    fn total(&self) -> Option<u32> {
        self.as_ref().map_or(Some(0), T::total)
    }

    fn renumber(&mut self, now: &Renumbering) -> bool {
        self.take_if(|value| !value.renumber(now));
        true
    }
}

impl<T: Figures> Figures for Vec<T> {
    fn total(&self) -> Option<u32> {
        sum(self.iter().map(T::total))
    }

    fn renumber(&mut self, now: &Renumbering) -> bool {
        self.retain_mut(|value| value.renumber(now));
        true
    }
}

impl<K: Ord, T: Figures> Figures for BTreeMap<K, T> {
    fn total(&self) -> Option<u32> {
        sum(self.values().map(T::total))
    }

    fn renumber(&mut self, now: &Renumbering) -> bool {
        self.retain(|_, value| value.renumber(now));
        true
    }
}

impl<R: Ruleset> Figures for Effect<R> {
    fn total(&self) -> Option<u32> {
        // With no `..`, so that a new field is not forgotten. Seconds are only ever counted down.
        let Self {
            modifier,
            changes,
            floors,
            dice,
            ends,
            then,
            detail,
            name: _,
            damage: _,
            source: _,
            tie: _,
            is_wound: _,
            is_an_exit: _,
        } = self;
        let turns = if let Ends::Turns(turns) = ends { *turns } else { 0 };
        let later = then.as_ref().map_or(Some(0), |then| then.effects.total());
        let ratings = changes.iter().chain(floors).map(|(_, by)| *by);
        let shifts = ratings.chain(dice.iter().map(|(_, by)| *by)).chain([*modifier]);
        let shifts = shifts.map(|by| if by <= LARGEST_SHIFT { by.total() } else { None });
        sum(shifts.chain([turns.total(), later, detail.total()]))
    }

    /// One with time left needs no source. Any other is kept up by its source, and ends without them.
    fn renumber(&mut self, now: &Renumbering) -> bool {
        let runs_by_itself = self.tie == Tie::None && self.seconds_left().is_some();
        let has_its_source = self.source.is_none_or(|source| now.contains_key(&source));
        self.source.renumber(now);
        !self.is_an_exit
            && self.detail.renumber(now)
            && !matches!(self.ends, Ends::Phase(_))
            && (runs_by_itself || has_its_source)
    }
}

/// Declares a struct that saved fights hold, with only the fields that differ from their defaults.
/// Its field names are part of the file format.
macro_rules! saved {
    ($(#[$doc:meta])* pub struct $name:ident { $($(#[$field_doc:meta])* $field:ident: $kind:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            $($(#[$field_doc])* #[serde(skip_serializing_if = "crate::dice::is_default")] pub $field: $kind,)*
        }

        impl $crate::fight::figures::Figures for $name {
            fn total(&self) -> Option<u32> {
                $crate::fight::figures::sum([$($crate::fight::figures::Figures::total(&self.$field)),*])
            }

            fn renumber(&mut self, now: &$crate::fight::figures::Renumbering) -> bool {
                true $(& $crate::fight::figures::Figures::renumber(&mut self.$field, now))*
            }
        }
    };
}

pub(crate) use saved;
