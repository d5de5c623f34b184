//! Hands, holds and barriers, by keys alone.

use super::snapshots::check;
use super::*;

/// Mallet acts first.
fn started() -> Gm {
    let mut gm = Gm::opening("tests/screens/brawl.ron", ENGLISH);
    gm.keys(" 12\n").is_done();
    gm
}

#[test]
fn a_hold_is_taken_worked_and_fought() {
    let mut gm = started();
    gm.keys("ac/subdue→").sees("Succeeds").lacks("mean damage");
    gm.keys("5\n").lacks("← Mallet").sees("held by Mallet").sees("| hurt/tighten");
    gm.keys("|→5\n").sees("The hold is now 9").keys("|\n").sees("Drunk 1 takes 7 Stun");
    gm.keys("  ").sees("~ break free").lacks("stand up");
    check("brawl-80x24", gm.keys("~\n").sees("does not break free").settled_at(80, 24));
}

#[test]
fn a_trip_a_disarming_a_door_a_fall_and_burnt_edge() {
    let mut gm = started();
    gm.keys("ac/weapon←/trip→5\n").sees("Mallet trips Drunk 1");
    gm.keys("ad/disarm→5\n").sees("Mallet disarms Drunk 2");
    gm.keys("ofall\nd4\n").sees("Drunk 2 falls 4 m");
    gm.keys("oedge\nb←\n").sees("burns a point of Edge, which is now 2");
}

#[test]
fn two_guns_and_a_choke() {
    started().keys("ac/second→\n3\n3\n").sees("fires Colt").sees("fires Derringer");
    started().keys("ac/weapon→→/choke→/target\nd\n3\n").sees("Drunk 1 takes 10").sees("Drunk 2 takes 10");
}

#[test]
fn a_gun_is_filled_from_spare_rounds() {
    let mut gm = started();
    gm.keys("ogear\nbAPDS rounds").fills("How many", "30").fills("Ammo", "a").keys("\n").is_done();
    gm.keys("R").fills("Ammo", "a").keys("\n").is_done().keys("i").sees("APDS, 8 left").keys(" ").sees("22");
}

#[test]
fn a_door_is_broken_but_is_never_the_likely_target() {
    let mut gm = started();
    gm.keys("ndoor\n\n").sees("Door joins").keys("a").sees("Enter Drunk").keys("⎋");
    gm.keys("da2\n").lacks("BROKEN").keys("aa3\n").sees("BROKEN");
}

#[test]
fn a_lone_vehicle_takes_one_key_and_a_chase_begins_from_the_menu() {
    let mut gm = started();
    gm.keys("[").sees("no vehicle").keys("nsedan\n\n'").sees("Mallet takes the wheel of Sedan").sees("b   Mallet");
    gm.keys("nstreet bike\n\n]").sees("gets out").keys("[").sees("Enter Sedan").keys("\n");
    gm.keys("ochase\n").sees("Enter Sedan").keys("\nf\n\n").sees("Quarry: escape 0/3");
}
