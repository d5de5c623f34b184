//! Holding someone, and what keeps people from moving.

use super::Link;
use crate::fight::scene::Substance;
use crate::fight::sheet::Sheet;
use crate::fight::{Combatant, Fight, Id, Play, Ruleset, say};
use crate::text::{Msg, refuse};

impl<R: Ruleset> Combatant<R> {
    /// Listed with their effects.
    pub const HELD: &'static str = "held";

    pub fn is_held(&self) -> bool {
        self.links.contains_key(&Link::Holder)
    }
}

impl<R: Ruleset> Fight<R> {
    pub fn held_by(&self, holder: Id) -> Option<&Combatant<R>> {
        self.linked_to(holder, Link::Holder).next()
    }

    pub fn check_not_in_a_hold(&self, who: Id) -> Result<(), Msg> {
        let tag = who.to_string();
        if let Some(holder) = self.linked(&self[who], Link::Holder) {
            refuse!("is-held", who = self.name(who), holder = holder.person(), tag = tag);
        }
        if let Some(held) = self.held_by(who) {
            refuse!("is-holding", who = self.name(who), held = held.person(), tag = tag);
        }
        Ok(())
    }

    /// Nothing holds back someone who has left their body.
    pub fn check_free_to_move(&self, who: Id) -> Result<(), Msg> {
        if self[who].sheet.is_ethereal() {
            return Ok(());
        }
        self.check_on_foot(who).and(self.check_not_in_a_hold(who))
    }
}

impl<R: Ruleset> Play<'_, R> {
    /// It ends any other hold of the holder's, and any that their catch is in or has. So holds never make a circle.
    pub fn take_hold(&mut self, holder: Id, held: Id) {
        if self[held].links.get(&Link::Holder) == Some(&holder) {
            return;
        }
        self.let_go(holder);
        self.let_go(held);
        self[held].links.insert(Link::Holder, holder);
    }

    pub fn let_go(&mut self, holder: Id) {
        if let Some(held) = self.held_by(holder).map(|held| held.id) {
            self.set_free(held);
        }
    }

    pub fn set_free(&mut self, held: Id) {
        if self[held].links.remove(&Link::Holder).is_some() {
            say!(self, about[held], "is-free", who = self.name(held));
        }
    }

    /// A vehicle that moves parts those aboard from anyone outside it.
    pub(in crate::fight) fn break_holds_on(&mut self, vehicle: Id) {
        let is_carried = |one: &Combatant<R>| self.carrier(one).id == vehicle;
        let is_parted = |one: &Combatant<R>| {
            self.linked(one, Link::Holder).is_some_and(|holder| is_carried(holder) != is_carried(one))
        };
        self.ids_of(is_parted).into_iter().for_each(|held| self.set_free(held));
    }

    pub(in crate::fight) fn end_loose_holds(&mut self) {
        let is_loose = |one: &Combatant<R>| {
            let has_ended = |holder: &Combatant<R>| {
                let is_out_of_reach = one.presence.offstage || R::substance(one) != Substance::Solid;
                !holder.is_up() || holder.sheet.is_ethereal() || is_out_of_reach
            };
            self.linked(one, Link::Holder).is_some_and(has_ended)
        };
        self.ids_of(is_loose).into_iter().for_each(|held| self.set_free(held));
    }
}
