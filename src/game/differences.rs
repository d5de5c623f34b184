//! What a correction changed, in all that a script is shown.

use crate::fight::view::{Card, View};
use crate::text::{Arg, Msg, Word, msg};

/// Figures and states, each under its label.
type Facts = Vec<(Msg, Msg)>;

/// "Thug 1: Physical 5/10 → 7/10, modifier -1 → -2."
pub fn differences(was: &View, now: &View) -> Msg {
    let gone = was.cards.iter().filter(|card| now.card(card.id).is_none());
    let mut changes: Vec<Msg> = Vec::new();
    for Card { id, name, .. } in now.cards.iter().chain(gone) {
        let changed = match (was.card(*id), now.card(*id)) {
            (Some(before), Some(after)) => compare(of_one(was, before), of_one(now, after)),
            (was, now) => vec![change(msg!("fact-here"), flag(was.is_some()), flag(now.is_some()))],
        };
        changes.extend(told(Msg::text(name), changed));
    }
    changes.extend(told(msg!("fact-fight"), compare(of_the_turn(was), of_the_turn(now))));
    msg!("corrected", count = changes.len(), changes = Msg::row(changes))
}

fn told(who: Msg, changes: Vec<Msg>) -> Option<Msg> {
    (!changes.is_empty()).then(|| msg!("changes-of", who = who, changes = Arg::list(changes)))
}

fn change(what: Msg, was: Msg, now: Msg) -> Msg {
    msg!("figure-changed", what = what, was = was, now = now)
}

fn compare(mut was: Facts, now: Facts) -> Vec<Msg> {
    let mut changes = Vec::new();
    for (label, now) in now {
        let earlier = was.extract_if(.., |(known, _)| *known == label).next().map_or_else(nothing, |(_, value)| value);
        if earlier != now {
            changes.push(change(label, earlier, now));
        }
    }
    changes.extend(was.into_iter().map(|(label, value)| change(label, value, nothing())));
    changes
}

fn nothing() -> Msg {
    Msg::text("-")
}

fn flag(is_set: bool) -> Msg {
    msg!("flag", set = is_set)
}

fn list(items: Vec<Msg>) -> Msg {
    if items.is_empty() { nothing() } else { Msg::text(Arg::list(items)) }
}

fn of_the_turn(view: &View) -> Facts {
    let name = |who| Msg::text(view.name(who));
    vec![
        (Msg::term("episode"), Msg::text(view.episode.number())),
        (msg!("fact-stage"), view.stage()),
        (msg!("fact-active"), view.clock.active.map_or_else(nothing, name)),
        (
            msg!("fact-places"),
            list(view.places.iter().map(|place| Msg::text(format!("{} {}", place.name, place.at))).collect()),
        ),
        (msg!("fact-cues"), Msg::text(view.cues.len())),
        (msg!("fact-waiting"), list(view.waiting.iter().copied().map(name).collect())),
    ]
}

fn of_one(view: &View, card: &Card) -> Facts {
    let readout = &card.readout;
    let tracks = readout
        .tracks
        .iter()
        .map(|track| (Msg::term(track.name), Msg::text(format!("{}/{}", track.filled, track.size))));
    let mut facts: Facts = tracks.collect();
    facts.extend([
        (Msg::term("name"), Msg::text(&card.name)),
        (Msg::term("side"), card.side.term()),
        (Msg::term("status"), card.status.term()),
        (msg!("fact-dies-at"), card.dies_at.map_or_else(nothing, Msg::text)),
        (Msg::term("initiative"), card.initiative.map_or_else(nothing, Msg::text)),
        (Msg::term("mod"), Msg::text(Arg::signed(card.modifier))),
        (Msg::term("effects"), list(card.effects.iter().map(|label| Msg::label(label)).collect())),
        (msg!("fact-in-hand"), card.in_hand.as_deref().map_or_else(nothing, Msg::item)),
        (Msg::term("at"), card.footing.at.map_or_else(nothing, |at| Msg::text(at.to_string()))),
        (msg!("fact-moved"), Msg::text(card.footing.moved)),
        (Msg::term("plane"), readout.plane.map_or_else(nothing, Msg::term)),
        (Msg::term("hidden"), flag(card.presence.hidden)),
        (Msg::term("offstage"), flag(card.presence.offstage)),
    ]);
    facts.extend(card.links.iter().map(|(link, other)| (link.term(), Msg::text(view.name(*other)))));
    facts.extend(
        view.chase
            .iter()
            .filter_map(|chase| chase.stretch_of(card.id))
            .map(|stretch| (Msg::term("gap"), Msg::term(stretch.gap))),
    );
    facts
        .extend(readout.counters.iter().chain(&card.stats).map(|(name, figure)| (Msg::term(name), Msg::text(*figure))));
    facts.extend(card.guns.iter().chain(&readout.stock).map(|(name, left)| (Msg::item(name), Msg::text(*left))));
    facts
}
