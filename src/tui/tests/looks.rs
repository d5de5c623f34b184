//! What the roster, the log and the sheet put first.

use super::*;
use crate::dice::{Reading, Roll, RollName};
use crate::fight::{Audience, Entry, Event, Happening, Id, Role, Status};
use crate::text::{Person, msg};
use crate::tui::panes::log::{self, Depth};

const START: &str = ":start init=9\n";

#[test]
fn names_take_the_room_that_modifiers_do_not_need() {
    Gm::at("depot").keys(START).keys(":rename @g \"Security chief\"\n⎋").sees("g Security chief ");
}

#[test]
fn a_long_effect_leaves_room_for_the_next() {
    let mut gm = Gm::at("alley");
    gm.keys(":effect @a \"pinned under a fallen shelf of crates\"\n:effect @a prone\n").sees("…, prone");
}

#[test]
fn a_blast_on_three_fits_the_shortest_log() {
    let mut gm = Gm::at("depot");
    gm.keys(START).keys(":blast 3P @g=0 @h=0 @i=0 soak=2\n");
    gm.sees("Guard 1 takes 1")
        .sees("Guard 2 takes 1")
        .sees("Guard 3 takes 1")
        .lacks("armor")
        .keys("L")
        .sees("Guard 3, soak");
}

#[test]
fn an_outcome_comes_before_its_arithmetic() {
    let mut gm = Gm::at("alley");
    let screen = gm.keys(START).keys(":attack @a @d attack=3 defense=0 soak=2\n").screen_at(80, 24);
    assert!(screen.find("· falls prone  ← Vesper").unwrap() < screen.find("3 hits against 0").unwrap(), "{screen}");
    gm.keys(":attack @a @e attack=1 defense=2\n").sees("Ganger 2 is not hit ← Vesper");
}

#[test]
fn the_log_marks_a_pass_a_lapsed_hold_and_who_goes_last() {
    let mut gm = Gm::at("alley");
    gm.keys(":start init=9 init.vesper=20 init.rook=1,1,1,1,1,1\n").sees("Rook goes last: a critical glitch");
    gm.keys("w    ").sees("── Pass 2 ──").sees("Vesper loses the action that they held");
}

#[test]
fn the_sheet_has_real_numbers_and_its_effects_in_sight() {
    let mut gm = Gm::at("depot");
    gm.keys(":effect @b dazzled\nji").sees("Sledge 8P · 9 dice").sees("dazzled").lacks("STR");
}

#[test]
fn an_export_says_what_it_leaves_out() {
    let mut gm = Gm::at("alley");
    let export = format!(":export \"{}\" overwrite\n", gm.folder.path().join("out.ron").display());
    gm.keys(&export).lacks("leaves").keys("dd2\n").keys(&export).sees("It leaves out the wounds,");
}

#[test]
fn an_attack_that_cannot_miss_shows_no_chance_to_hit() {
    Gm::at("ferry").keys(" af").sees("Mean damage").lacks("Hits");
}

#[test]
fn an_outcome_too_long_for_the_log_keeps_its_name() {
    let mut gm = Gm::opening("sample:depot", super::FRENCH);
    gm.keys(":set anvil dice=auto\n:start init=5 init.guard1=20\n");
    gm.keys(":attack guard anvil attack=9 defense=0 soak=0 edge.soak=negate full_defense\n").sees("│ Anvil ");
}

#[test]
fn the_blows_of_a_volley_are_added_up() {
    let person = |id: u32, name: &str| Person { id: Id(id), name: name.into() };
    let attack = |id: u32| {
        let (pool, bonus, unit, faces) = Default::default();
        let name = RollName::ATTACK.0.into();
        let who = person(id, "Guard");
        Happening::Roll(Box::new(Roll { name, who, pool, sides: 6, bonus, unit, faces, reading: Reading::of(2) }))
    };
    let harm = |amount: i32| {
        let text = msg!("sr4-takes", who = person(0, "Vesper"), boxes = amount, stun = false);
        Happening::Harm { by: None, to: person(0, "Vesper"), amount, text }
    };
    let spills =
        |boxes: i32| Happening::Line(Role::Tally, Some(person(0, "Vesper")), msg!("sr4-spills", boxes = boxes));
    let down = Happening::Status { who: person(0, "Vesper"), status: Status::Down, dies_at: None };
    let dead = Happening::Status { who: person(0, "Vesper"), status: Status::Dead, dies_at: None };
    let happenings = (1..=4).map(attack).chain([harm(3), spills(1), down, harm(0), harm(2), spills(2), dead]);
    let events = happenings.map(|what| Event { audience: Audience::Of(vec![Id(0)]), what }).collect();
    let entry = Entry { line: String::new(), actor: None, seed: 0, events };
    let lines = log::lines_of(Lang::En, &entry, Depth::Outcomes);
    assert_eq!(
        Vec::from_iter(lines.iter().map(ToString::to_string)),
        ["Vesper takes 5 Physical · 3 spill over into Physical · is dead  ←\u{a0}3 of 4 attacks land"]
    );
}
