//! How a combatant is shown.

use super::sheet::{Attribute, Stat};
use super::wounds::{self, Level};
use super::{Combatant, Fight, Framewerk, skill_test, turn};
use crate::fight::Readouts;
use crate::fight::view::{Column, Gauge, Readout, Shape, SheetLine, Track};
use crate::text::{Arg, Msg, Word, msg};

fn track(combatant: &Combatant) -> Track {
    Track::new("vitality", combatant.state.damage, 5 * combatant.sheet.vitality())
}

impl Readouts<Framewerk> for Framewerk {
    const COLUMNS: &[Column] = &[("vitality", 10), ("level", 22)];

    fn readout(_: &Fight, combatant: &Combatant) -> Readout {
        let (level, drama) = (Level::of(combatant), skill_test::drama_left(combatant));
        let next = if level == Level::Unhurt { 0 } else { wounds::points_to_next_level(combatant).unwrap_or(0) };
        let caption = msg!("fw-level", level = level as i32, next = next);
        Readout {
            tracks: vec![track(combatant)],
            counters: vec![("drama", drama)],
            gauges: vec![track(combatant).gauge(Shape::Bar), Gauge::default().captioned(caption)],
            remarks: if drama > 0 { vec![msg!("fw-drama", points = drama)] } else { Vec::new() },
            ..Readout::default()
        }
    }

    fn sheet(_: &Fight, combatant: &Combatant) -> Vec<SheetLine> {
        let (sheet, level) = (&combatant.sheet, Level::of(combatant));
        let (vitality, Track { filled, size, .. }) = (sheet.vitality(), track(combatant));
        let row = |row: &Level| {
            let filled = (filled - (*row as i32 - 1) * vitality).clamp(0, vitality);
            let gauge = Gauge::new(Shape::Bar, filled, vitality).captioned(Msg::text(Arg::signed(row.modifier())));
            SheetLine::Gauge(msg!("fw-level", level = *row as i32, next = 0), gauge)
        };
        let attributes: Vec<(&str, i32)> =
            Attribute::ALL.iter().map(|one| (one.word(), combatant.rating((*one).into()))).collect();
        let drama = Gauge::new(Shape::Tokens, skill_test::drama_left(combatant), sheet.drama);
        let [melee, ranged] = [Stat::MeleeArmor, Stat::RangedArmor].map(|stat| combatant.rating(stat));
        let mut lines: Vec<SheetLine> = Level::ALL[1..=5].iter().map(row).collect();
        lines.push(SheetLine::Text(msg!("fw-sheet-wounds", damage = filled, size = size, level = level as i32)));
        if sheet.drama > 0 {
            lines.push(SheetLine::Gauge(Msg::term("drama"), drama));
        }
        lines.extend([
            SheetLine::Text(msg!("fw-sheet-armor", melee = melee, ranged = ranged)),
            SheetLine::ratings(&[
                ("vitality", vitality),
                ("reflex", combatant.rating(Stat::Reflex)),
                ("actions", turn::limit(combatant)),
            ]),
            SheetLine::ratings(&attributes),
        ]);
        lines
    }

    fn phase_left(combatant: &Combatant) -> Option<Msg> {
        let (declared, limit) = (turn::declared(combatant), turn::limit(combatant));
        Some(msg!("fw-declared", declared = declared, limit = limit, penalty = turn::penalty(combatant)))
    }
}
