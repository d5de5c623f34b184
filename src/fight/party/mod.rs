//! The party: who belongs to it, and what they take with them from fight to fight.

mod outing;

use serde::{Deserialize, Serialize};

use super::figures::{Figures, Renumbering};
use super::sheet::Sheet;
use super::{Combatant, Fight, Id, Link, Refill, Ruleset, Side};
use crate::command::Spot;
use crate::text::{Msg, msg};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Party<R: Ruleset> {
    pub members: Vec<Combatant<R>>,
    /// The names of the allies who stay behind.
    pub allies: Vec<String>,
}

impl<R: Ruleset> From<Fight<R>> for Party<R> {
    fn from(mut fight: Fight<R>) -> Self {
        fight.mend_links();
        let (members, others): (Vec<_>, Vec<_>) = fight.combatants.iter().partition(|one| fight.is_in_the_party(one));
        let allies = others.iter().filter(|one| one.side == Side::Allies).map(|ally| ally.name.clone());
        Self { members: members.into_iter().cloned().collect(), allies: allies.collect() }
    }
}

impl<R: Ruleset> Fight<R> {
    /// The players, and whatever serves or is driven by one of them.
    pub fn is_in_the_party(&self, one: &Combatant<R>) -> bool {
        let is_a_player = |one: &Combatant<R>| one.side == Side::Players;
        is_a_player(one)
            || [Link::Master, Link::Driver].iter().any(|link| self.linked(one, *link).is_some_and(is_a_player))
    }

    /// Lines them up in the place where a party comes in, if the scene has one.
    pub fn gather_at_the_entrance(&mut self, party: &[Id]) -> Result<(), Msg> {
        let Some(entrance) = self.scene.entrance().map(|place| Spot::Place(place.name.clone())) else { return Ok(()) };
        let mut on_foot = Vec::from_iter(party.iter().copied().filter(|who| self.check_on_foot(*who).is_ok()));
        on_foot.sort();
        self.line_up(&on_foot, &entrance)
    }
}

impl<R: Ruleset> Combatant<R> {
    /// A vehicle that takes another's place in a scene goes on as that one was going.
    pub fn take_over_from(&mut self, stand_in: &Self) {
        if self.sheet.sort().is_a_thing() {
            self.sheet_mut().inherit(&stand_in.sheet);
            self.links.extend(stand_in.links.get(&Link::Quarry).map(|quarry| (Link::Quarry, *quarry)));
        }
    }

    /// Makes them ready for another fight, where people have the ids of `now`. Returns the effects that this ends.
    pub fn pack_up(&mut self, now: &Renumbering, options: &R::Options) -> Vec<Msg> {
        self.effects.retain(|effect| !effect.is_an_exit);
        let ended = self.effects.extract_if(.., |effect| !effect.renumber(now));
        let ended = ended.map(|effect| msg!("aside", main = effect.name.label(), aside = &self.name)).collect();
        self.state.renumber(now);
        self.links.renumber(now);
        self.refill(Refill::Scene);
        R::fight_ends(self);
        R::read_sheet(self, options, &[]);
        ended
    }
}
