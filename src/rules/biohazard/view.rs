//! How a combatant is shown, and what their forms offer.

use super::{Combatant, Fight, health, ribbons};
use crate::command::Command;
use crate::fight::view::{Gauge, Readout, Shape, SheetLine, Track};
use crate::fight::{Offers, Weapon};
use crate::text::{Msg, msg};

fn track(combatant: &Combatant) -> Track {
    Track::new("health", combatant.state.lost, combatant.sheet.hp)
}

/// The E-CG: fine, caution and danger by thirds, unless they are poisoned.
fn readout_line(combatant: &Combatant) -> Gauge {
    let (left, hp) = (health::left(combatant), combatant.sheet.hp);
    let state = match left {
        0 => "flat",
        _ if combatant.effects.iter().any(|effect| effect.label.to_lowercase().contains("poison")) => "poison",
        _ if 3 * left > 2 * hp => "fine",
        _ if 3 * left > hp => "caution",
        _ => "danger",
    };
    track(combatant).gauge(Shape::Pulse).captioned(msg!("bio-ecg", state = state, left = left, hp = hp))
}

pub fn readout(combatant: &Combatant) -> Readout {
    let (aim, ribbons) = (combatant.state.aim, ribbons::left(combatant));
    let guns = combatant.weapon(&Command::default()).into_iter().chain(combatant.weapons());
    let rounds =
        guns.filter_map(|(slot, gun)| Some(Gauge::new(Shape::Tokens, combatant.rounds(slot)?, gun.clip?))).next();
    let remarks = [
        (aim > 0).then(|| msg!("remark-aim", bonus = aim)),
        (ribbons > 0).then(|| msg!("bio-ribbons", count = ribbons)),
    ];
    Readout {
        tracks: vec![track(combatant)],
        counters: vec![("ribbons", ribbons), ("aim", aim), ("move", 2 * combatant.sheet.agility)],
        gauges: vec![readout_line(combatant), rounds.unwrap_or_default()],
        remarks: remarks.into_iter().flatten().collect(),
        ..Readout::default()
    }
}

pub fn sheet(combatant: &Combatant) -> Vec<SheetLine> {
    let (sheet, state) = (&combatant.sheet, &combatant.state);
    let mut lines = vec![
        SheetLine::Gauge(Msg::term("e-cg"), readout_line(combatant)),
        SheetLine::Text(msg!("bio-sheet", agility = sheet.agility, meters = 2 * sheet.agility, aim = state.aim)),
    ];
    let ribbons = Gauge::new(Shape::Tokens, ribbons::left(combatant), sheet.ribbons);
    lines.extend((sheet.ribbons > 0).then(|| SheetLine::Gauge(Msg::term("ribbons"), ribbons)));
    lines.extend(
        state.record.iter().map(|record| SheetLine::Text(msg!("bio-sheet-record", health = sheet.hp - record.lost))),
    );
    lines
}

pub fn tailor(fight: &Fight, command: &Command, offers: &mut Offers) {
    let weapon = fight.who(command).and_then(|who| fight[who].weapon(command));
    if let ("attack", Ok((_, weapon))) = (command.verb, weapon) {
        offers.preset("mode", "single");
        offers.hide_unless(weapon.burst.is_some(), &["mode"]);
        offers.hide_unless(weapon.is_gun(), &["meters"]);
        offers.hide(&["defense_mod"]);
    }
}
