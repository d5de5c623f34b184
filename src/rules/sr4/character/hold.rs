//! What an effect keeps on its bearer, besides what it changes.

use super::Stat;
use crate::fight::figures::saved;
use crate::fight::{self, Id};
use crate::text::{Msg, Word, msg, words};

words!(Cover { None = "none", Partial = "partial", Good = "good" });

saved! {
    pub struct Hold {
        /// 0 where its changes say it all.
        hits: i32,
        veil: Option<Veil>,
        /// The target may resist again every so many turns; 0 for never.
        resist_every: i32,
        turns_held: i32,
        cover: Cover,
        /// Its hits are boxes that go when its time is up.
        heals: bool,
        is_a_toxin: bool,
        /// The turn in which they ran.
        turn: i32,
    }
}

saved! {
    /// Invisibility.
    pub struct Veil {
        /// The attribute that sees through it.
        against: Stat,
        fools_machines: bool,
        /// Those who have looked, and whether it fooled them.
        looks: Vec<(Id, bool)>,
    }
}

impl fight::Detail for Hold {
    fn of_a_toxin() -> Self {
        Self { is_a_toxin: true, ..Self::default() }
    }

    fn guise(&self) -> Option<&'static str> {
        self.is_a_toxin.then_some("toxin")
    }

    fn describe(&self) -> Option<Msg> {
        if self.cover != Cover::None {
            return Some(self.cover.term());
        }
        (self.hits > 0).then(|| msg!("outcome-hits", hits = self.hits))
    }
}
