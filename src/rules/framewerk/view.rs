//! How a combatant is shown, and what their forms offer.

use super::attack::{self, FireMode};
use super::sheet::{Attribute, Kind};
use super::wounds::{self, Level};
use super::{Combatant, Fight, skill_test, turn};
use crate::command::{self, Command};
use crate::fight::view::{Gauge, Readout, Shape, SheetLine, Track};
use crate::fight::{Choice, Offers};
use crate::text::{Arg, Msg, Word, msg};

fn track(combatant: &Combatant) -> Track {
    Track::new("vitality", combatant.state.damage, 5 * combatant.sheet.vitality())
}

pub fn readout(combatant: &Combatant) -> Readout {
    let (level, drama) = (Level::of(combatant), skill_test::drama_left(combatant));
    let next = wounds::points_to_next_level(combatant).filter(|_| level > Level::Unhurt).unwrap_or(0);
    let caption = msg!("fw-level", level = level as i32, next = next);
    Readout {
        tracks: vec![track(combatant)],
        counters: vec![("drama", drama)],
        gauges: vec![track(combatant).gauge(Shape::Bar), Gauge::default().captioned(caption)],
        remarks: (drama > 0).then(|| msg!("fw-drama", points = drama)).into_iter().collect(),
        ..Readout::default()
    }
}

pub fn sheet(combatant: &Combatant) -> Vec<SheetLine> {
    let (sheet, level) = (&combatant.sheet, Level::of(combatant));
    let (vitality, Track { filled, size, .. }) = (sheet.vitality(), track(combatant));
    let row = |row: &Level| {
        let filled = (filled - (*row as i32 - 1) * vitality).clamp(0, vitality);
        let gauge = Gauge::new(Shape::Bar, filled, vitality).captioned(Msg::text(Arg::signed(row.modifier())));
        SheetLine::Gauge(msg!("fw-level", level = *row as i32, next = 0), gauge)
    };
    let attributes: Vec<(&str, i32)> = Attribute::ALL.iter().map(|one| (one.word(), sheet.attribute(*one))).collect();
    let drama = Gauge::new(Shape::Tokens, skill_test::drama_left(combatant), sheet.drama);
    let mut lines: Vec<SheetLine> = Level::ALL[1..=5].iter().map(row).collect();
    lines.push(SheetLine::Text(msg!("fw-sheet-wounds", damage = filled, size = size, level = level as i32)));
    lines.extend((sheet.drama > 0).then(|| SheetLine::Gauge(Msg::term("drama"), drama)));
    lines.extend([
        SheetLine::Text(msg!("fw-sheet-armor", melee = sheet.armor.0, ranged = sheet.armor.1)),
        SheetLine::ratings(&[("vitality", vitality), ("reflex", sheet.reflex()), ("actions", turn::limit(combatant))]),
        SheetLine::ratings(&attributes),
    ]);
    lines
}

pub fn tailor(fight: &Fight, command: &Command, offers: &mut Offers) {
    offers.preset("armor_type", "ranged");
    let Ok(who) = fight.who(command).map(|who| &fight[who]) else { return };
    match (command.verb, who.weapon(command)) {
        ("attack", Ok((_, weapon))) => {
            let mode: FireMode = command.word("mode").unwrap_or_default();
            offers.preset("mode", FireMode::default().word());
            offers.preset("range", "medium");
            offers.hide_unless(weapon.kind == Kind::Ranged, &["range", "mode"]);
            offers.hide_unless(mode != FireMode::Suppress, &["range"]);
            offers.edit("mode", |offer| offer.rare = !weapon.automatic);
            if mode < FireMode::Auto {
                offers.edit("target", |offer| offer.kind = command::Kind::Who);
            }
            if let Ok(targets) = fight.targets(command) {
                let allowed = attack::defenses(weapon, &fight[targets[0]]);
                offers.limit("defend", allowed.iter().chain(&["none"]).map(|skill| Choice::term(skill)));
            }
        }
        ("test", _) => {
            offers.preset("attribute", skill_test::usual_attribute(command.text("skill")).map_or("", Word::word));
            offers.suggest("difficulty", [8, 12, 16, 22, 28, 34].map(|usual| Choice::new(usual, Msg::text(usual))));
        }
        _ => {}
    }
}
