//! Counters of the GM's own, such as a power with three uses.

use super::figures::saved;
use super::{Combatant, Ruleset};
use crate::text::{Msg, words};

words!(
    /// When a counter is full again.
    Refill { Never = "never", Scene = "scene", Rest = "rest", Episode = "episode" }
);

saved! {
    pub struct Counter {
        name: String,
        size: i32,
        used: i32,
        refill: Refill,
    }
}

impl Counter {
    pub fn left(&self) -> i32 {
        (self.size - self.used).max(0)
    }

    /// "Luck 2/3".
    pub fn describe(&self) -> Msg {
        Msg::text(format!("{} {}/{}", self.name, self.left(), self.size))
    }
}

impl<R: Ruleset> Combatant<R> {
    pub fn refill(&mut self, moment: Refill) {
        self.counters.iter_mut().filter(|counter| counter.refill == moment).for_each(|counter| counter.used = 0);
    }
}
