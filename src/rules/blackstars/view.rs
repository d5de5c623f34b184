//! How a combatant is shown.

use super::cards::Card;
use super::ratings::{Move, Stat};
use super::{BlackStars, Combatant, Fight, conditions, is_player};
use crate::fight::Readouts;
use crate::fight::view::{Column, Gauge, Readout, Shape, SheetLine, Track};
use crate::text::{Msg, Word, msg};

fn track(combatant: &Combatant) -> Track {
    if is_player(combatant) {
        Track::new("moves", Card::those(combatant, true).len() as i32, Card::all(combatant).count() as i32)
    } else {
        Track::new("conditions", conditions::count(combatant), combatant.sheet.threshold)
    }
}

impl Readouts<BlackStars> for BlackStars {
    const COLUMNS: &[Column] = &[("harm", 33)];

    fn readout(_: &Fight, combatant: &Combatant) -> Readout {
        let track = track(combatant);
        let card = |one: &Move| msg!("bs-card", name = one.word(), wounded = Card::Basic(*one).is_wounded(combatant));
        let gauge = if is_player(combatant) {
            Gauge::default().captioned(Msg::row(Move::ALL.iter().map(card)))
        } else {
            track.gauge(Shape::Boxes(track.size)).captioned(conditions::describe(combatant))
        };
        let wounded = Card::those(combatant, true);
        let wounds = wounded.iter().map(|card| card.wound().name.text().to_owned());
        let gauged = conditions::labels(combatant).map(String::from).chain(wounds).collect();
        // The column has room only for the four.
        let of_career = wounded.iter().filter(|card| matches!(card, Card::Career(_)));
        let remarks = of_career.map(|card| Msg::text(format!("■{}", card.word()))).collect();
        Readout { tracks: vec![track], gauges: vec![gauge], gauged, remarks, ..Readout::default() }
    }

    fn sheet(_: &Fight, combatant: &Combatant) -> Vec<SheetLine> {
        let sheet = &combatant.sheet;
        let track = track(combatant);
        let rating = |stat: Stat| (stat.word(), combatant.rating(stat));
        if !is_player(combatant) {
            return vec![
                SheetLine::Gauge(Msg::term("conditions"), track.gauge(Shape::Boxes(track.size))),
                SheetLine::Text(msg!("bs-sheet-danger", dangerous = sheet.dangerous)),
                SheetLine::Heading(Msg::term("attributes")),
                SheetLine::ratings(&[Stat::Threshold, Stat::Armor].map(rating)),
            ];
        }
        let card =
            |one: Card| SheetLine::Text(msg!("bs-sheet-card", name = one.title(), wounded = one.is_wounded(combatant)));
        let stats = [Stat::Fit, Stat::Sharp, Stat::Steady, Stat::Armor].map(rating);
        Card::all(combatant).map(card).chain(SheetLine::attributes(&stats)).collect()
    }
}
