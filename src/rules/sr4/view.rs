//! How a combatant is shown.

use super::defense::{self, Defend};
use super::sheet::{Attribute, Kind};
use super::{Combatant, Fight, bleeding, edge, monitors};
use crate::fight::view::{Monitor, Readout, Shape, SheetLine, Track};
use crate::text::{Arg, Msg, Word, msg};

fn monitors(combatant: &Combatant) -> Vec<Track> {
    let (sheet, state) = (&combatant.sheet, &combatant.state);
    let name = if sheet.kind == Kind::Grunt { "condition" } else { "physical" };
    let stun = sheet.has_stun_track().then(|| Track::new("stun", state.stun, sheet.stun_boxes()));
    [Track::new(name, state.physical, sheet.physical_boxes())].into_iter().chain(stun).collect()
}

pub fn readout(_: &Fight, combatant: &Combatant) -> Readout {
    let mut tracks = monitors(combatant);
    let gauges = tracks.iter().map(|track| track.gauge(Shape::Boxes(3))).collect();
    let overflow = Track { name: "overflow", filled: monitors::overflow(combatant), size: combatant.sheet.body };
    tracks.extend((combatant.sheet.kind == Kind::Person).then_some(overflow));
    let (aim, turn) = (combatant.state.aim, &combatant.state.turn);
    // These two explain a place in the order that the score does not.
    let remarks = [
        (turn.first > 0).then(|| msg!("sr4-goes-next")),
        turn.critical_glitch.then(|| msg!("sr4-goes-last")),
        (aim > 0).then(|| msg!("remark-aim", bonus = aim)),
    ];
    Readout {
        tracks,
        gauges,
        counters: vec![("edge", edge::left(combatant))],
        status_detail: (combatant.state.bleeding > 0)
            .then(|| Msg::text(format!("{}/{}", overflow.filled, overflow.size))),
        remarks: remarks.into_iter().flatten().collect(),
        ..Readout::default()
    }
}

pub fn sheet(fight: &Fight, combatant: &Combatant) -> Vec<SheetLine> {
    let sheet = &combatant.sheet;
    let monitor = |track: Track| {
        let mark = |row: i32| Msg::text(Arg::signed(monitors::track_modifier(combatant, (3 * row).min(track.size))));
        Monitor { track, row_length: 3, row_marks: (1..=(track.size + 2) / 3).map(mark).collect() }
    };
    let mut lines = vec![SheetLine::Monitors(monitors(combatant).into_iter().map(monitor).collect())];
    lines.extend(bleeding::next_tick(&fight.clock, combatant).map(|tick| {
        SheetLine::Text(msg!(
            "sr4-sheet-bleeding",
            overflow = monitors::overflow(combatant),
            body = sheet.body,
            tick = tick
        ))
    }));
    let (ballistic, impact) = if sheet.kind == Kind::Spirit { (2 * sheet.magic, 2 * sheet.magic) } else { sheet.armor };
    let parry = sheet.skill_pool(Attribute::Reaction, defense::melee_skill(combatant, Defend::Best));
    let (weapon, modifier) = (combatant.weapon(&Default::default()).ok(), combatant.modifier());
    let attack = weapon.map_or(0, |(_, weapon)| weapon.attack_pool(sheet).total());
    let [attack, ranged, melee] = [attack, sheet.reaction, parry.total()].map(|dice| (dice + modifier).max(0));
    let soak = sheet.body + sheet.soak_bonus;
    let (edge_left, edge) = (edge::left(combatant), sheet.attribute(Attribute::Edge));
    let attributes = Attribute::ALL.iter().map(|attribute| (attribute.word(), sheet.attribute(*attribute)));
    lines.extend([
        SheetLine::Heading(Msg::term("pools")),
        SheetLine::Text(msg!("sr4-sheet-pools", attack = attack, ranged = ranged, melee = melee)),
        SheetLine::Text(msg!(
            "sr4-sheet-soak",
            ballistic = ballistic,
            impact = impact,
            shot = soak + ballistic,
            struck = soak + impact
        )),
        SheetLine::Text(msg!(
            "sr4-sheet-turn",
            initiative = sheet.initiative(),
            passes = sheet.passes,
            left = edge_left,
            edge = edge
        )),
        SheetLine::ratings(&attributes.filter(|(name, rating)| *rating > 0 && *name != "edge").collect::<Vec<_>>()),
    ]);
    if !sheet.spells.is_empty() {
        lines.push(SheetLine::Heading(Msg::term("spells")));
        lines.extend(sheet.spells.iter().map(|spell| SheetLine::Text(spell.describe())));
    }
    lines
}
