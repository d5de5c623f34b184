//! The row that a picker opens on.

use crate::command::{Command, Likely, TARGET};
use crate::fight::sheet::Sort;
use crate::fight::view::Card;
use crate::fight::{Id, Status};
use crate::tui::state::{self, State};

/// The selected row, unless the command plainly means someone else.
pub fn subject(state: &State, likely: Likely) -> Option<Id> {
    let is_meant = |card: &&Card| match likely {
        Likely::Dying => card.status == Status::Dying,
        Likely::Holding => {
            card.in_turn.holding || state.selected == Some(card.id) && state.view.clock.active != Some(card.id)
        }
        Likely::Hidden => card.presence.hidden,
        Likely::Offstage => card.presence.offstage,
        Likely::Broken => card.is_broken(),
        Likely::Vehicle => card.sort.carries(),
        Likely::Selected | Likely::Ride => false,
    };
    state
        .selected
        .and_then(|who| state.view.card(who))
        .into_iter()
        .chain(state.view.ordered())
        .find(is_meant)
        .map(|card| card.id)
}

/// Their last target while it is up, else the first opponent who is. People come before things.
pub fn target(state: &State, actor: Id, likely: Likely, last: Option<&Command>) -> Option<Id> {
    let view = &state.view;
    let actor = view.card(actor)?;
    let is_open =
        |card: &&Card| card.status == Status::Up && !card.presence.offstage && !state.out_of_reach.contains(&card.id);
    let open = || view.ordered().filter(is_open);
    if likely == Likely::Ride {
        let remoteness = |card: &&Card| {
            let meters = state::distance(view, actor, card).unwrap_or(i32::MAX);
            (actor.vehicle() != Some(card.id), meters, card.side.opposes(actor.side), !card.sort.is_a_thing())
        };
        return open().min_by_key(remoteness).map(|card| card.id);
    }
    let last = last.map(|last| last.named(TARGET)).unwrap_or_default();
    let is_manned = |card: &Card| card.hands != card.id;
    let opponent = open().filter(|card| card.side.opposes(actor.side)).min_by_key(|card| {
        (likely == Likely::Vehicle && !is_manned(card), card.sort.is_a_thing(), card.sort == Sort::Scenery)
    });
    // Where no opponent will do, as for a drone to jump into, anyone in reach does.
    let other = || open().find(|_| !state.out_of_reach.is_empty());
    last.iter().filter_map(|who| view.card(*who)).find(is_open).or(opponent).or_else(other).map(|card| card.id)
}
