//! How a combatant is shown, and what their forms offer.

use super::reserves::{self, Reserve};
use super::sheet::{Layers, Wound};
use super::wounds::{self, Marks, ROW};
use super::{Combatant, Fight, attack};
use crate::command::Command;
use crate::fight::field::Field;
use crate::fight::view::{Gauge, Monitor, Readout, Shape, SheetLine, Track};
use crate::fight::{Choice, Offers};
use crate::text::{Arg, Msg, Word, msg};

fn tracks(combatant: &Combatant) -> Vec<Track> {
    let (sheet, state) = (&combatant.sheet, &combatant.state);
    if sheet.is_group() {
        return vec![Track::new("group", state.group_boxes, sheet.group_boxes())];
    }
    vec![
        Track::new("damage", wounds::worst(combatant), sheet.damage_boxes()),
        Track::new("stress", state.stress, sheet.stress_boxes()),
    ]
}

fn row_length(combatant: &Combatant) -> i32 {
    if combatant.sheet.is_group() { combatant.sheet.members } else { ROW }
}

fn armor(combatant: &Combatant) -> Gauge {
    Gauge::new(Shape::Armor, wounds::intact_armor(combatant), combatant.sheet.armor_boxes())
}

/// The reserves that they have, with their sizes.
fn reserves(combatant: &Combatant) -> impl Iterator<Item = (Reserve, i32)> {
    Reserve::ALL.iter().filter_map(|reserve| Some((*reserve, reserve.size(&combatant.sheet)?)))
}

pub fn readout(combatant: &Combatant) -> Readout {
    let (tracks, recharge) = (tracks(combatant), wounds::marks(combatant).recharge);
    let monitors = tracks.iter().map(|track| track.gauge(Shape::Boxes(row_length(combatant))));
    let tokens = reserves(combatant).map(|(reserve, _)| (reserve.word(), reserve.left(combatant)));
    Readout {
        gauges: [armor(combatant)].into_iter().chain(monitors).collect(),
        counters: tokens.chain([("armor", wounds::intact_armor(combatant)), ("recharge", recharge)]).collect(),
        remarks: vec![msg!("sru-tokens", tokens = Reserve::Combat.left(combatant), recharge = recharge)],
        tracks,
        ..Readout::default()
    }
}

fn describe(wound: &Wound) -> Msg {
    let fate = match wound {
        Wound { traded: true, .. } => msg!("sru-traded"),
        Wound { relieved_by: Some(_), .. } => msg!("sru-relieved"),
        _ => wound.mark().describe(),
    };
    let details = [fate].into_iter().chain(wound.details.iter().map(Msg::text));
    msg!("sru-wound", number = wound.number, size = wound.size, details = Arg::list(details))
}

pub fn sheet(combatant: &Combatant) -> Vec<SheetLine> {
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
    let mut lines = Vec::from_iter(
        (sheet.armor_boxes() > 0).then(|| SheetLine::Gauge(Msg::term("armor"), armor(combatant).captioned(layers))),
    );
    lines.push(SheetLine::Monitors(tracks(combatant).into_iter().map(monitor).collect()));
    lines.extend(state.wounds.iter().map(|wound| SheetLine::Text(describe(wound))));
    lines.extend(state.injuries.iter().map(|text| SheetLine::Text(msg!("sru-sheet-injury", text = text))));
    lines.push(SheetLine::Heading(msg!("sru-reserves", recharge = wounds::marks(combatant).recharge)));
    lines.extend(reserves(combatant).map(|(reserve, size)| {
        let gauge = Gauge::new(Shape::Tokens, reserve.left(combatant), size);
        let labels = reserves::essence_left(combatant).map(|(_, label)| label).filter(|_| reserve == Reserve::Essence);
        SheetLine::Gauge(reserve.term(), gauge.captioned(Msg::text(Arg::list(labels))))
    }));
    lines.push(SheetLine::ratings(&[
        ("physique", sheet.physique),
        ("reaction", sheet.reaction),
        ("professionalism", sheet.professionalism),
    ]));
    lines
}

pub fn tailor(fight: &Fight, command: &Command, offers: &mut Offers) {
    let Ok(who) = fight.who(command).map(|who| &fight[who]) else { return };
    let tokens = |(reserve, size): (Reserve, i32)| {
        Choice::new(reserve.word(), Msg::row([reserve.term(), Msg::text(format!("{}/{size}", reserve.left(who)))]))
    };
    offers.limit("reserve", reserves(who).map(tokens));
    let wounds = who.state.wounds.iter().filter(|wound| command.verb != "reopen" || wound.relieved_by.is_some());
    let stress = (command.verb == "injury").then(|| Choice::term("stress"));
    offers.limit("wound", wounds.map(|wound| Choice::new(wound.number, describe(wound))).chain(stress));
    if command.verb == "spend" {
        offers.limit("label", reserves::essence_left(who).map(|(_, label)| Choice::new(label, Msg::text(label))));
        offers.hide_unless(
            command.word("reserve") == Some(Reserve::Essence) && !who.sheet.essence.is_empty(),
            &["label"],
        );
    }
    let victim = fight.target(command).map_or(who, |target| &fight[target]);
    offers.hide_unless(victim.sheet.is_group(), &["area"]);
    if command.verb == "attack" {
        let needed = attack::tokens_needed(fight, command).unwrap_or(0);
        offers.edit("spend", |offer| {
            offer.label = msg!("sru-spend-offer", left = Reserve::Combat.left(who), needed = needed)
        });
        offers.edit("protect", |offer| offer.label = msg!("sru-protect-offer", left = Reserve::Combat.left(victim)));
        offers.preset("damage", who.weapon(command).map(|(_, weapon)| weapon.damage.to_string()).unwrap_or_default());
    }
}
