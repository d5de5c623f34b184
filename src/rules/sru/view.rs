//! How a combatant is shown.

use super::budget::Budget;
use super::origins::Extras;
use super::ratings::{Reserve, Stat};
use super::sheet::{Layers, Sheet};
use super::skills::Knacks;
use super::wounds::{self, Marks, ROW};
use super::{Combatant, Fight, Sru, reserves, tradition};
use crate::dice::{Pool, RollName};
use crate::fight::sheet::field::Field;
use crate::fight::view::{Column, Gauge, Monitor, Readout, Shape, SheetLine, Track, WeaponLine};
use crate::fight::{Readouts, Wielded};
use crate::text::{Arg, Msg, Word, msg};

fn tracks(combatant: &Combatant) -> Vec<Track> {
    let sheet = &combatant.sheet;
    let state = &combatant.state;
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

    fn is_spendable(counter: &str) -> bool {
        counter == "karma" || Reserve::WORDS.contains(&counter)
    }

    fn readout(_: &Fight, combatant: &Combatant) -> Readout {
        let tracks = tracks(combatant);
        let recharge = wounds::marks(combatant).recharge;
        let monitors = tracks.iter().map(|track| track.gauge(Shape::Boxes(row_length(combatant))));
        let tokens = reserves::of(combatant).map(|(reserve, _)| (reserve.word(), reserve.left(combatant)));
        Readout {
            gauges: [armor(combatant)].into_iter().chain(monitors).collect(),
            counters: (tokens.chain([("armor", wounds::intact_armor(combatant)), ("recharge", recharge)]))
                .chain([("karma", combatant.sheet.karma), ("tradition", tradition::cost(&combatant.sheet.tradition))])
                .chain(Budget::of(&combatant.sheet).iter().flat_map(Budget::counters))
                .collect(),
            remarks: vec![msg!("sru-tokens", tokens = Reserve::Combat.left(combatant), recharge = recharge)],
            tracks,
            ..Readout::default()
        }
    }

    fn weapon_line(_: &Fight, combatant: &Combatant, (slot, weapon): Wielded<Sru>) -> WeaponLine {
        let skill = combatant.sheet.skills.rating(weapon.skill.as_deref().unwrap_or_default());
        let pool = combatant.modified(Pool::of("", skill)).total();
        let pool = msg!("rating", name = RollName::ATTACK.title(), value = pool);
        WeaponLine::new(combatant, (slot, weapon)).rolling(pool)
    }

    fn means(combatant: &Combatant) -> Vec<Msg> {
        vec![msg!("rating", name = Msg::term("karma"), value = combatant.sheet.karma)]
    }

    fn sheet(_: &Fight, combatant: &Combatant) -> Vec<SheetLine> {
        let sheet = &combatant.sheet;
        let state = &combatant.state;
        let row_length = row_length(combatant);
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
        let gifts = [Stat::Magic, Stat::Resonance, Stat::Commlink, Stat::Rig, Stat::EssenceLost];
        let shown = Stat::ATTRIBUTES
            .into_iter()
            .chain([Stat::Professionalism])
            .chain(gifts.into_iter().filter(|gift| combatant.rating(*gift) > 0));
        let ratings = SheetLine::attributes(&Vec::from_iter(shown.map(|stat| (stat.word(), combatant.rating(stat)))));
        let first_heading = lines.iter().position(|line| matches!(line, SheetLine::Heading(_))).unwrap_or(lines.len());
        lines.splice(first_heading..first_heading, ratings);
        lines.extend(character(sheet));
        lines
    }
}

/// Who they are, besides a fighter.
fn character(sheet: &Sheet) -> Vec<SheetLine> {
    let key = Sheet::KEYS;
    let origins = sheet.level.map(Word::term).into_iter().chain(sheet.race.map(Word::term));
    let karma = (sheet.level.is_some() || sheet.karma > 0)
        .then(|| msg!("rating", name = Msg::term(key.karma), value = sheet.karma));
    let origins: Vec<Msg> = origins.chain(karma).collect();
    let mut texts = Vec::from_iter((!origins.is_empty()).then(|| Msg::text(Arg::list(origins))));
    texts.extend(Budget::of(sheet).map(|budget| budget.describe()));
    texts.extend(sheet.broken_rules().map(|text| msg!("warning", text = text)));
    let lists = [
        (key.specialties, sheet.specialties != Knacks::default(), sheet.specialties.list(Msg::term)),
        (key.weaknesses, sheet.weaknesses != Knacks::default(), sheet.weaknesses.list(Msg::term)),
        (key.milieux, sheet.milieux.iter().next().is_some(), sheet.milieux.describe()),
        (key.extras, !sheet.extras.is_empty(), Extras::wording(&sheet.extras)),
    ];
    let lists = lists.into_iter().filter(|(_, has_any, _)| *has_any);
    texts.extend(lists.map(|(field, _, list)| msg!("about-someone", who = Msg::term(field), remark = list)));
    texts.extend((!sheet.tradition.is_empty()).then(|| tradition::describe(&sheet.tradition)));
    texts.extend(sheet.level.map(|level| msg!("sru-starting-gear", level = level.word())));
    let heading = (!texts.is_empty()).then(|| SheetLine::Heading(Msg::term("character")));
    heading.into_iter().chain(texts.into_iter().map(SheetLine::Text)).collect()
}
