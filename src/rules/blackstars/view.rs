//! How a combatant is shown, and what their forms offer.

use super::moves::Move;
use super::{Combatant, Fight, conditions, is_player};
use crate::command::Command;
use crate::fight::view::{Gauge, Readout, Shape, SheetLine, Track};
use crate::fight::{Choice, Offers};
use crate::text::{Msg, Word, msg};

fn track(combatant: &Combatant) -> Track {
    if is_player(combatant) {
        Track::new("moves", Move::those(combatant, true).len() as i32, Move::ALL.len() as i32)
    } else {
        Track::new("conditions", conditions::labels(combatant).count() as i32, combatant.sheet.threshold)
    }
}

pub fn readout(combatant: &Combatant) -> Readout {
    let track = track(combatant);
    let card = |one: &Move| msg!("bs-card", name = one.word(), wounded = one.is_wounded(combatant));
    let gauge = if is_player(combatant) {
        Gauge::default().captioned(Msg::row(Move::ALL.iter().map(card)))
    } else {
        track.gauge(Shape::Boxes(track.size)).captioned(conditions::describe(combatant))
    };
    let wounded = Move::those(combatant, true).into_iter().map(Move::label);
    let gauged = wounded.chain(conditions::labels(combatant).map(String::from)).collect();
    Readout { tracks: vec![track], gauges: vec![gauge], gauged, ..Readout::default() }
}

pub fn sheet(combatant: &Combatant) -> Vec<SheetLine> {
    let (sheet, track) = (&combatant.sheet, track(combatant));
    if !is_player(combatant) {
        return vec![
            SheetLine::Gauge(Msg::term("conditions"), track.gauge(Shape::Boxes(track.size))),
            SheetLine::ratings(&[("threshold", sheet.threshold), ("armor", sheet.armor)]),
            SheetLine::Text(msg!("bs-sheet-danger", dangerous = sheet.dangerous)),
        ];
    }
    let card =
        |one: &Move| SheetLine::Text(msg!("bs-sheet-card", name = one.term(), wounded = one.is_wounded(combatant)));
    let stats = [("fit", sheet.fit), ("sharp", sheet.sharp), ("steady", sheet.steady), ("armor", sheet.armor)];
    Move::ALL.iter().map(card).chain([SheetLine::ratings(&stats)]).collect()
}

pub fn tailor(fight: &Fight, command: &Command, offers: &mut Offers) {
    let Ok(who) = fight.who(command).map(|who| &fight[who]) else { return };
    let choices = |moves: Vec<Move>| moves.into_iter().map(|one| Choice::term(one.word()));
    match command.verb {
        "test" => {
            offers.limit("move", choices(vec![Move::TakeARisk, Move::Study, Move::KeepItTogether, Move::SufferHarm]));
            offers.edit("stat", |offer| offer.required = true);
            offers.hide_unless(command.word("move") == Some(Move::TakeARisk), &["stat"]);
        }
        "wound" => offers.limit("move", choices(Move::those(who, false))),
        "heal" if is_player(who) => {
            offers.limit("amount", choices(Move::those(who, true)));
            offers.edit("amount", |offer| offer.label = Msg::term("move"));
        }
        _ => {}
    }
}
