//! A fight that holds only what the players know. Whatever the rules make of it, a list or a refusal, tells no secret.

use super::Cast;
use crate::fight::scene::{Footing, Place};
use crate::fight::sheet::Sheet;
use crate::fight::{Clock, Combatant, Effect, Fight, InTurn, Link, Presence, Prognosis, Ruleset, Side, Status};

impl<R: Ruleset> Fight<R> {
    pub(super) fn as_known(&self, cast: &Cast) -> Self {
        let is_here = |one: &&Combatant<R>| cast.knows(one.id) || one.side == Side::Players;
        let known = |one: &Combatant<R>| Combatant {
            name: cast.name(one.id).into(),
            presence: Presence { offstage: one.presence.offstage, ..Presence::default() },
            ..if one.side == Side::Foes { one.as_seen() } else { one.clone() }
        };
        let Clock { turn, running, tags, .. } = self.clock;
        let mut fight = Self {
            clock: Clock { turn, pass: running.into(), running, tags, ..Clock::default() },
            combatants: self.combatants.iter().filter(is_here).map(known).collect(),
            ..Self::new(self.options.clone())
        };
        // A friend can struggle with someone whom they cannot see.
        let is_a_friend = |one: &Combatant<R>| is_here(&one) && one.side != Side::Foes;
        for one in self.combatants.iter().filter(|one| !is_here(one)) {
            let holder = self.linked(one, Link::Holder).filter(|holder| is_a_friend(holder));
            if holder.is_some() || self.held_by(one.id).is_some_and(is_a_friend) {
                let links = holder.map(|holder| (Link::Holder, holder.id)).into_iter().collect();
                fight.combatants.push(Combatant { links, ..one.as_felt() });
            }
        }
        fight.combatants.sort_by_key(|one| one.id);
        let seen = |place @ Place { at, radius, features, is_passing, .. }: &Place<R>| Place {
            name: place.known_name().into(),
            is_passing: *is_passing,
            at: *at,
            radius: *radius,
            features: R::at_a_glance(features),
            ..Place::default()
        };
        fight.scene.places = self.scene.places.iter().filter(|place| !place.hidden).map(seen).collect();
        fight.mend_links();
        fight
    }
}

impl<R: Ruleset> Combatant<R> {
    /// Where a foe has left their body is not known.
    pub(super) fn footing_as_seen(&self) -> Footing {
        if self.side == Side::Foes { Footing { at: self.footing.at, ..Footing::default() } } else { self.footing }
    }

    /// Someone, and no more.
    fn as_felt(&self) -> Self {
        Self {
            side: Side::Foes,
            sheet: R::Sheet::default().into(),
            state: R::State::default(),
            effects: Vec::new(),
            footing: Footing::default(),
            links: Default::default(),
            ..self.as_seen()
        }
    }

    /// A foe with a blank sheet.
    fn as_seen(&self) -> Self {
        let is_up = self.status() == Status::Up;
        let in_plain_sight = self.effects.iter().filter(|effect| is_up && effect.is_in_plain_sight());
        let seen = |effect: &Effect<R>| Effect { name: effect.name.clone(), ..Effect::default() };
        Self {
            id: self.id,
            name: String::new(),
            lasting_id: None,
            side: self.side,
            dice: Default::default(),
            notes: String::new(),
            presence: Presence::default(),
            squad: self.id,
            sheet: self.sheet.at_a_glance().into(),
            counters: Vec::new(),
            state: R::state_at_a_glance(&self.state),
            arms: Default::default(),
            effects: in_plain_sight.map(seen).collect(),
            footing: self.footing_as_seen(),
            in_turn: InTurn { seated: true, ..InTurn::default() },
            prognosis: Prognosis { overruled: Some(if is_up { Status::Up } else { Status::Down }), stable: false },
            links: self
                .links
                .iter()
                .filter(|(link, _)| link.is_in_plain_sight())
                .map(|(link, other)| (*link, *other))
                .collect(),
        }
    }
}
