//! The verbs that mean the same in every game. A game may build its own on their parts.

pub mod care;
mod cues;
pub mod edits;
pub mod effects;
mod evening;
pub mod exits;
pub mod imports;
pub mod items;
mod moves;
pub mod party;
mod places;
mod recruits;
pub mod squads;
mod staging;
pub mod turns;

use super::{Id, Ruleset, Verb};
use crate::command::args;

args! {
    /// For a verb that takes only a combatant.
    pub struct Someone {
        who: Id => placed,
    }
}

pub fn common<R: Ruleset>() -> Vec<Verb<R>> {
    let topics = [
        care::verbs,
        turns::verbs,
        effects::verbs,
        edits::verbs,
        items::verbs,
        recruits::verbs,
        squads::verbs,
        party::verbs,
        imports::verbs,
        staging::verbs,
        moves::verbs,
        places::verbs,
        cues::verbs,
        exits::verbs,
        evening::verbs,
    ];
    topics.into_iter().flat_map(|topic| topic()).collect()
}

/// A game's whole table: its own verbs, then the common ones that it does not replace.
pub fn all<R: Ruleset>() -> Vec<Verb<R>> {
    let mut verbs = R::verbs();
    for common in common() {
        match verbs.iter_mut().find(|own| own.spec.verb == common.spec.verb) {
            Some(own) => own.spec.likely = common.spec.likely,
            None => verbs.push(common),
        }
    }
    verbs.iter_mut().for_each(|verb| verb.spec.aftershocks = R::AFTERSHOCKS);
    verbs
}
