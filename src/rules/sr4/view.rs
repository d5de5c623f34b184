//! How a combatant is shown.

use super::character::{Condition, Cover, DamageCode, Stat, Weapon};
use super::dice::{actions, edge, roll};
use super::turn::surprise;
use super::weapons::circumstances::Defend;
use super::weapons::defense;
use super::wounds::{bleeding, monitors, soak};
use super::{Combatant, Fight, Sr4};
use crate::fight::view::{Column, Monitor, Readout, Shape, SheetLine, Track};
use crate::fight::{Readouts, Wielded};
use crate::text::{Arg, Msg, Word, msg};

impl Readouts<Sr4> for Sr4 {
    const COLUMNS: &[Column] = &[("physical", 17), ("stun", 15)];
    const WORKINGS: &[&str] = &[
        "sr4-attacks",
        "sr4-meets-armor",
        "sr4-burst",
        "sr4-soaks",
        "sr4-blast-reaches",
        "sr4-under-fire",
        "sr4-resists-spell",
        "sr4-resists-lasting",
        "sr4-object-resists",
        "sr4-resists-toxin",
        "sr4-drain",
        "sr4-drain-by-wounds",
    ];

    const IN_PLAIN_SIGHT: &[&str] = &["prone", "cover", "full defense", "stunned"];

    fn readout(fight: &Fight, combatant: &Combatant) -> Readout {
        let (sheet, state, tracks) = (&combatant.sheet, &combatant.state, tracks(combatant));
        let gauges = tracks.iter().map(|track| track.gauge(Shape::Boxes(3))).collect();
        let mut readout =
            Readout { tracks, gauges, counters: vec![("edge", edge::left(combatant))], ..Readout::default() };
        let overflow =
            Track { filled: monitors::overflow(combatant), ..Track::new("overflow", 0, sheet.overflow_boxes()) };
        if sheet.traits().bleeds {
            readout.tracks.push(overflow);
        }
        readout.stock =
            sheet.gear.iter().filter_map(|gear| Some((gear.name.clone(), combatant.left_of(gear)?))).collect();
        if combatant.is_helpless() && !combatant.has(Condition::Helpless) {
            readout.conditions.push(Condition::Helpless.word());
        }
        if state.bleeding > 0 {
            readout.status_detail = Some(Msg::text(format!("{}/{}", overflow.filled, overflow.size)));
        }
        // These two explain a place in the order that the score does not.
        if state.turn.first > 0 {
            readout.remarks.push(msg!("sr4-goes-next"));
        }
        if state.turn.critical_glitch {
            readout.remarks.push(msg!("sr4-goes-last"));
        }
        if surprise::is_caught(fight, combatant) {
            readout.remarks.push(msg!("sr4-is-surprised"));
        }
        if combatant.cover() == Cover::Good {
            readout.gauged.push(Condition::Cover.word().into());
            readout.remarks.push(msg!("sr4-good-cover"));
        }
        if state.aim > 0 {
            readout.remarks.push(msg!("remark-aim", bonus = state.aim));
        }
        readout
    }

    fn sheet(fight: &Fight, combatant: &Combatant) -> Vec<SheetLine> {
        let monitor = |track: Track| {
            let mark =
                |row: i32| Msg::text(Arg::signed(monitors::track_modifier(combatant, (3 * row).min(track.size))));
            Monitor { track, row_length: 3, row_marks: (1..=(track.size + 2) / 3).map(mark).collect() }
        };
        let mut lines = vec![SheetLine::Monitors(tracks(combatant).into_iter().map(monitor).collect())];
        if let Some(tick) = bleeding::next_tick(&fight.clock, combatant) {
            let (overflow, body) = (monitors::overflow(combatant), combatant.sheet.overflow_boxes());
            lines.push(SheetLine::Text(msg!("sr4-sheet-bleeding", overflow = overflow, body = body, tick = tick)));
        }
        lines.push(SheetLine::Heading(Msg::term("pools")));
        lines.extend(pools(combatant).map(SheetLine::Text));
        let attributes = Stat::ATTRIBUTES.into_iter().filter(|stat| *stat != Stat::Edge && combatant.rating(*stat) > 0);
        lines.push(SheetLine::ratings(
            &attributes.map(|stat| (stat.word(), combatant.rating(stat))).collect::<Vec<_>>(),
        ));
        if !combatant.sheet.spells.is_empty() {
            lines.push(SheetLine::Heading(Msg::term("spells")));
            lines.extend(combatant.sheet.spells.iter().map(|spell| SheetLine::Text(spell.describe())));
        }
        if !combatant.sheet.gear.is_empty() {
            lines.push(SheetLine::Heading(Msg::term("gear")));
            lines.extend(combatant.sheet.gear.iter().map(|gear| SheetLine::Text(combatant.describe_gear(gear))));
        }
        lines
    }

    /// With the damage that it does in their hands, as it is loaded.
    fn weapon_line(combatant: &Combatant, (slot, weapon): Wielded<Sr4>) -> Msg {
        let code = if weapon.is_melee() { weapon.damage() } else { weapon.ammo.applied_to(weapon.damage()).0 };
        let value = code.damage(combatant.rating(Stat::Strength)).boxes;
        let in_hand =
            Weapon { damage: Some(DamageCode { value, strength: Default::default(), ..code }), ..weapon.clone() };
        let dice = combatant.attack_pool(weapon, false).total() + combatant.dice_for(roll::ATTACK.0).total();
        let dice = msg!("dice-count", dice = (dice + combatant.modifier()).max(0));
        msg!("sheet-weapon", weapon = combatant.describe_weapon((slot, &in_hand)), pool = dice)
    }

    fn phase_left(combatant: &Combatant) -> Option<Msg> {
        Some(msg!("sr4-actions-left", left = actions::left(combatant)))
    }
}

fn tracks(combatant: &Combatant) -> Vec<Track> {
    let (sheet, state, traits) = (&combatant.sheet, &combatant.state, combatant.sheet.traits());
    let name = if traits.is_grunt { "condition" } else { "physical" };
    let mut tracks = vec![Track::new(name, state.physical, sheet.physical_boxes())];
    if traits.has_stun_track {
        tracks.push(Track::new("stun", state.stun, sheet.stun_boxes()).of_stun());
    }
    tracks
}

fn pools(combatant: &Combatant) -> [Msg; 3] {
    let attack = combatant.weapon(&None).map_or(0, |(_, weapon)| combatant.attack_pool(weapon, false).total());
    let parry = combatant.skill_pool(Stat::Reaction, defense::melee_skill(combatant, Defend::Best)).total();
    let [attack, ranged, melee] =
        [(attack, roll::ATTACK), (combatant.rating(Stat::Reaction), roll::DEFENSE), (parry, roll::DEFENSE)]
            .map(|(dice, roll)| (dice + combatant.dice_for(roll.0).total() + combatant.modifier()).max(0));
    let (ballistic, impact) = (soak::armor(combatant, Stat::Ballistic), soak::armor(combatant, Stat::Impact));
    let soak = combatant.rating(Stat::Body) + combatant.sheet.soak_bonus + combatant.dice_for(roll::SOAK.0).total();
    let (passes, edge, left) = (combatant.rating(Stat::Passes), combatant.rating(Stat::Edge), edge::left(combatant));
    [
        msg!("sr4-sheet-pools", attack = attack, ranged = ranged, melee = melee),
        msg!("sr4-sheet-soak", ballistic = ballistic, impact = impact, shot = soak + ballistic, struck = soak + impact),
        msg!(
            "sr4-sheet-turn",
            initiative = combatant.rating(Stat::Initiative),
            passes = passes,
            left = left,
            edge = edge
        ),
    ]
}
