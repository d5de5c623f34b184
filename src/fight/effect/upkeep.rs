//! Effects that someone keeps up. A casting is an upkeep on its source and a share on each target, and neither
//! outlives the other.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Effect;
use crate::fight::{Combatant, Done, Id, Play, Ruleset};

/// The number tells one casting of a source from their others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tie {
    #[default]
    None,
    Upkeep(u32),
    Share(u32),
}

impl Tie {
    pub fn is_upkeep(self) -> bool {
        matches!(self, Self::Upkeep(_))
    }
}

impl<R: Ruleset> Play<'_, R> {
    /// With no shares, or a source who is not up, nothing is kept up.
    pub fn keep_up(&mut self, source: Id, upkeep: Effect<R>, shares: Vec<(Id, Effect<R>)>) -> Done {
        if shares.is_empty() || !self[source].is_up() {
            return Ok(());
        }
        let is_taken = |number: u32| self[source].effects.iter().any(|effect| effect.tie == Tie::Upkeep(number));
        let number = (0..).find(|number| !is_taken(*number)).unwrap_or(0);
        for (target, share) in shares {
            self.put(target, Effect { source: Some(source), tie: Tie::Share(number), ..share })?;
        }
        self.put_beside(source, Effect { source: Some(source), tie: Tie::Upkeep(number), ..upkeep })
    }

    /// Ends whatever has lost its source, its upkeep or its last share.
    pub(in crate::fight) fn end_loose_effects(&mut self) {
        let effects = self.combatants.iter().flat_map(|combatant| &combatant.effects);
        let ties: BTreeSet<(Id, Tie)> = effects.filter_map(|effect| Some((effect.source?, effect.tie))).collect();
        let holds = |(source, tie): &&(Id, Tie)| {
            self.get(*source).is_some_and(Combatant::is_up)
                && match *tie {
                    Tie::None => true,
                    Tie::Upkeep(number) => ties.contains(&(*source, Tie::Share(number))),
                    Tie::Share(number) => ties.contains(&(*source, Tie::Upkeep(number))),
                }
        };
        let loose: BTreeSet<&(Id, Tie)> = ties.iter().filter(|tie| !holds(tie)).collect();
        if !loose.is_empty() {
            self.end_all_effects(&|effect| effect.source.is_some_and(|source| loose.contains(&(source, effect.tie))));
        }
    }
}
