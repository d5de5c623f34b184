//! The part of a state that is about a chase.

use serde::Serialize;

use super::state::Reader;
use crate::fight::{self, Id, Stretch};
use crate::text::{Msg, msg};

#[derive(Serialize)]
pub struct Chase {
    quarry: String,
    /// The nearest first, with those that are empty.
    gaps: Vec<Gap>,
    breakoff: i32,
    /// The count at which the quarry escapes.
    needed: i32,
}

#[derive(Serialize)]
struct Gap {
    gap: &'static str,
    meters: i32,
    pursuers: Vec<String>,
    words: String,
}

impl Chase {
    pub(super) fn of(chase: &fight::Chase, reader: &Reader) -> Self {
        let name = |who: &Id| reader.public.cast.name(*who).to_owned();
        let gap = |&Stretch { gap, meters, ref pursuers }| Gap {
            gap,
            meters,
            pursuers: pursuers.iter().map(name).collect(),
            words: reader.say(&msg!("phone-gap", gap = Msg::term(gap), meters = meters)),
        };
        let (breakoff, needed) = chase.escape;
        Self { quarry: name(&chase.quarry), gaps: chase.stretches.iter().map(gap).collect(), breakoff, needed }
    }
}
