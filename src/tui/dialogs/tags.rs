//! Reads tags as they are typed. Past 26 combatants, `a` may be the start of `ab`.

use crate::fight::Id;
use crate::fight::view::View;

#[derive(Default)]
pub struct Tags {
    pub typed: String,
}

impl Tags {
    /// The combatant, as soon as no other tag could be meant.
    pub fn push(&mut self, letter: char, view: &View) -> Option<Id> {
        self.typed.push(letter.to_ascii_lowercase());
        let goes_on = |tag: String| tag.len() > self.typed.len() && tag.starts_with(&self.typed);
        if view.cards.iter().any(|card| goes_on(card.id.tag())) { None } else { self.finish(view) }
    }

    /// The combatant whose tag is what was typed so far.
    pub fn finish(&mut self, view: &View) -> Option<Id> {
        Id::of_tag(&std::mem::take(&mut self.typed)).filter(|who| view.card(*who).is_some())
    }
}

/// Adds someone to a list of targets, or takes them off it.
pub fn toggle(targets: &mut Vec<Id>, who: Id) {
    match targets.iter().position(|target| *target == who) {
        Some(place) => drop(targets.remove(place)),
        None => targets.push(who),
    }
}
