//! How a combatant is shown.

use super::sheet::{Layers, Reserve, Stat};
use super::wounds::{self, Marks, ROW};
use super::{Combatant, Fight, Sru, reserves};
use crate::dice::{Pool, RollName};
use crate::fight::sheet::field::Field;
use crate::fight::view::{Column, Gauge, Monitor, Readout, Shape, SheetLine, Track};
use crate::fight::{Readouts, Wielded};
use crate::text::{Arg, Msg, Word, msg};

fn tracks(combatant: &Combatant) -> Vec<Track> {
    let (sheet, state) = (&combatant.sheet, &combatant.state);
    if sheet.is_group() {
        return vec![Track::new("group", state.group_boxes, sheet.group_boxes())];
    }
    vec![
        Track::new("damage", wounds::worst(combatant), sheet.damage_boxes()),
        Track::new("stress", state.stress, sheet.stress_boxes()).of_stun(),
    ]
}

fn row_length(combatant: &Combatant) -> i32 {
    if combatant.sheet.is_group() { combatant.sheet.members } else { ROW }
}

fn armor(combatant: &Combatant) -> Gauge {
    Gauge::new(Shape::Armor, wounds::intact_armor(combatant), combatant.rating(Stat::Armor))
}

impl Readouts<Sru> for Sru {
    const COLUMNS: &[Column] = &[("armor", 6), ("damage", 14), ("stress", 11)];
    const WORKINGS: &[&str] = &["sru-attacks", "sru-armor"];

    fn readout(_: &Fight, combatant: &Combatant) -> Readout {
        let (tracks, recharge) = (tracks(combatant), wounds::marks(combatant).recharge);
        let monitors = tracks.iter().map(|track| track.gauge(Shape::Boxes(row_length(combatant))));
        let tokens = reserves::of(combatant).map(|(reserve, _)| (reserve.word(), reserve.left(combatant)));
        Readout {
            gauges: [armor(combatant)].into_iter().chain(monitors).collect(),
            counters: tokens.chain([("armor", wounds::intact_armor(combatant)), ("recharge", recharge)]).collect(),
            remarks: vec![msg!("sru-tokens", tokens = Reserve::Combat.left(combatant), recharge = recharge)],
            tracks,
            ..Readout::default()
        }
    }

    fn weapon_line(_: &Fight, combatant: &Combatant, (slot, weapon): Wielded<Sru>) -> Msg {
        let skill = combatant.sheet.skills.rating(weapon.skill.as_deref().unwrap_or_default());
        let pool = combatant.modified(Pool::of("", skill)).total();
        let pool = msg!("rating", name = RollName::ATTACK.title(), value = pool);
        msg!("sheet-weapon", weapon = combatant.describe_weapon((slot, weapon)), pool = pool)
    }

    fn sheet(_: &Fight, combatant: &Combatant) -> Vec<SheetLine> {
        let (sheet, state, row_length) = (&combatant.sheet, &combatant.state, row_length(combatant));
        let mark = |row: i32| {
            let Marks { recharge, actions } = Marks::of_row(if sheet.is_group() { 1 } else { row });
            msg!("sru-row-mark", recharge = recharge, actions = actions)
        };
        let monitor = |track: Track| Monitor {
            track,
            row_length,
            row_marks: (1..=(track.size / row_length).min(3)).map(mark).collect(),
        };
        let layers = Msg::text(if sheet.armor.len() > 1 { Layers::show(&sheet.armor) } else { String::new() });
        let mut lines = Vec::new();
        if combatant.rating(Stat::Armor) > 0 {
            lines.push(SheetLine::Gauge(Msg::term("armor"), armor(combatant).captioned(layers)));
        }
        lines.push(SheetLine::Monitors(tracks(combatant).into_iter().map(monitor).collect()));
        lines.extend(state.wounds.iter().map(|wound| SheetLine::Text(wound.describe())));
        lines.extend(state.injuries.iter().map(|text| SheetLine::Text(msg!("sru-sheet-injury", text = text))));
        lines.push(SheetLine::Heading(msg!("sru-reserves", recharge = wounds::marks(combatant).recharge)));
        lines.extend(reserves::of(combatant).map(|(reserve, size)| {
            let mut gauge = Gauge::new(Shape::Tokens, reserve.left(combatant), size);
            if reserve == Reserve::Essence {
                gauge =
                    gauge.captioned(Msg::text(Arg::list(reserves::essence_left(combatant).map(|(_, label)| label))));
            }
            SheetLine::Gauge(reserve.term(), gauge)
        }));
        let shown = [Stat::Physique, Stat::Reaction, Stat::Professionalism];
        lines.push(SheetLine::ratings(&shown.map(|stat| (stat.word(), combatant.rating(stat)))));
        lines
    }
}
