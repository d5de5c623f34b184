//! A fight that holds only what the players know. Whatever the rules make of it, a list or a refusal, tells no secret.

use super::Cast;
use crate::fight::sheet::Sheet;
use crate::fight::{Clock, Combatant, Effect, Fight, Place, Presence, Prognosis, Ruleset, Side, Status};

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
        fight.mend_links();
        fight
    }
}

impl<R: Ruleset> Combatant<R> {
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
            state: Default::default(),
            arms: Default::default(),
            effects: in_plain_sight.map(seen).collect(),
            place: Place { seated: true, ..Place::default() },
            prognosis: Prognosis { overruled: Some(if is_up { Status::Up } else { Status::Down }), stable: false },
            links: Default::default(),
        }
    }
}
