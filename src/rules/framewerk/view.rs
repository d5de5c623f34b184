//! How a combatant is shown.

use super::sheet::{Attribute, Kind, Stat};
use super::wounds::{self, Level};
use super::{Combatant, Fight, Framewerk, skill_test, turn};
use crate::dice::RollName;
use crate::fight::view::{Column, Gauge, Rating, Readout, Shape, SheetLine, Track, WeaponLine};
use crate::fight::{Readouts, Wielded};
use crate::text::{Arg, Msg, Word, msg};

fn track(combatant: &Combatant) -> Track {
    Track::new("vitality", combatant.state.damage, 5 * combatant.sheet.vitality())
}

impl Readouts<Framewerk> for Framewerk {
    const COLUMNS: &[Column] = &[("vitality", 10), ("level", 22)];

    fn is_spendable(counter: &str) -> bool {
        counter == "drama"
    }

    fn readout(fight: &Fight, combatant: &Combatant) -> Readout {
        let level = Level::of(combatant);
        let drama = skill_test::drama_left(combatant);
        let next = if level == Level::Unhurt { 0 } else { wounds::points_to_next_level(combatant).unwrap_or(0) };
        let caption = msg!("fw-level", level = level as i32, next = next);
        let may_declare = fight.clock.pass == 1 && turn::declared(combatant) == 1 && turn::limit(combatant) > 1;
        Readout {
            called_for: Vec::from_iter(may_declare.then_some("declare")),
            tracks: vec![track(combatant)],
            counters: vec![("drama", drama)],
            gauges: vec![track(combatant).gauge(Shape::Bar), Gauge::default().captioned(caption)],
            remarks: if drama > 0 { vec![msg!("fw-drama", points = drama)] } else { Vec::new() },
            ..Readout::default()
        }
    }

    fn sheet(_: &Fight, combatant: &Combatant) -> Vec<SheetLine> {
        let sheet = &combatant.sheet;
        let level = Level::of(combatant);
        let vitality = sheet.vitality();
        let Track { filled, size, .. } = track(combatant);
        let row = |row: &Level| {
            let filled = (filled - (*row as i32 - 1) * vitality).clamp(0, vitality);
            let gauge = Gauge::new(Shape::Bar, filled, vitality).captioned(Msg::text(Arg::signed(row.modifier())));
            SheetLine::Gauge(msg!("fw-level", level = *row as i32, next = 0), gauge)
        };
        let attributes: Vec<(&str, i32)> =
            Attribute::ALL.iter().map(|one| (one.word(), combatant.rating((*one).into()))).collect();
        let drama = Gauge::new(Shape::Tokens, skill_test::drama_left(combatant), sheet.drama);
        let armor = |stat: Stat| match combatant.rating(stat) {
            0 => Rating::new(stat.word(), 0),
            dice => Rating::new(stat.word(), format!("{dice}d10")),
        };
        let mut lines: Vec<SheetLine> = Level::ALL[1..=5].iter().map(row).collect();
        lines.push(SheetLine::Text(msg!("fw-sheet-wounds", damage = filled, size = size, level = level as i32)));
        if sheet.drama > 0 {
            lines.push(SheetLine::Gauge(Msg::term("drama"), drama));
        }
        lines.extend(SheetLine::attributes(&attributes));
        lines.push(SheetLine::ratings(&[
            ("vitality", vitality),
            ("reflex", combatant.rating(Stat::Reflex)),
            ("actions", turn::limit(combatant)),
        ]));
        lines.push(SheetLine::Ratings(vec![armor(Stat::MeleeArmor), armor(Stat::RangedArmor)]));
        lines
    }

    fn weapon_line(_: &Fight, combatant: &Combatant, (slot, weapon): Wielded<Framewerk>) -> WeaponLine {
        let stat = if weapon.kind == Kind::Ranged { Stat::Perception } else { Stat::Agility };
        let bonus = combatant.modified(combatant.stat(stat)).total() + turn::penalty(combatant);
        let pool = match combatant.sheet.skills.rating(weapon.skill()) {
            0 => format!("1d10/2{bonus:+}"),
            dice => format!("{dice}d10{bonus:+}"),
        };

        WeaponLine::new(combatant, (slot, weapon)).rolling(msg!(
            "rating",
            name = RollName::ATTACK.title(),
            value = pool
        ))
    }

    fn phase_left(combatant: &Combatant) -> Option<Msg> {
        let declared = turn::declared(combatant);
        let limit = turn::limit(combatant);
        Some(msg!("fw-declared", declared = declared, limit = limit, penalty = turn::penalty(combatant)))
    }
}
