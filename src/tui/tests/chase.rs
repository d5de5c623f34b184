//! The strip, and a chase by keys alone.

use super::snapshots::check;
use super::*;

/// The runners' initiative, with the driver first and Vesper next.
const SCORES: &str = "20\n18\n7\n8\n";

/// With so many hits on the van's chase roll.
fn started(look: Look, hits: i32) -> Gm {
    let mut gm = Gm::opening("sample:highway", look);
    gm.keys(&format!(" {SCORES}{hits}\n"));
    gm
}

#[test]
fn the_van_gets_away() {
    let mut gm = started(ENGLISH, 9);
    for count in 1..3 {
        gm.sees("\" stunt").keys("\"5\n").sees(&format!("escape {count}/3"));
        for _ in 0..12 {
            if !gm.screen_at(80, 24).contains("New turn") {
                gm.keys(" ");
            }
        }
        gm.keys(SCORES).keys("9\n").is_done();
    }
    gm.keys("\"5\n").sees("Van gets away!").lacks("Quarry");
}

#[test]
fn a_passenger_fires_the_mounted_gun_across_the_gap() {
    let mut gm = started(ENGLISH, 9);
    gm.keys(" a").sees("Enter Driver (150 m").sees("Tab mounted gun");
    gm.keys("\t").sees("Attack (Van)").keys("\t").sees("Attack (Vesper)");
    gm.keys("\tf").sees("Machine gun").sees("Vesper, roll").keys("0\n").is_done().sees("Vesper: no action left");
}

#[test]
fn a_ram_needs_a_short_gap_and_goes_for_a_vehicle() {
    started(ENGLISH, 9).keys("}").sees("The gap to Cruiser is long");
    let mut gm = started(ENGLISH, 0);
    gm.keys("}").sees("Enter Cruiser (5 m)").keys("i").sees("Ram · Van → Bike 1").keys("6\n\n\n\n\n\n");
    gm.sees("for crash test").keys("5\n").is_done().sees("stays under control").sees("WRECKED");
}

#[test]
fn a_pursuer_is_cut_off() {
    started(ENGLISH, 0).keys("\"\t→\t→\n9\n").is_done().keys("L").sees("Van tries to cut off Bike 1");
}

#[test]
fn a_crash_takes_a_pursuer_off_the_strip() {
    started(ENGLISH, 9).sees("f Cruiser [g h]").keys("ocrash\nf\n").lacks("f Cruiser [");
    started(ENGLISH, 9).keys("df30\n").sees("WRECKED").sees("FLED").lacks("Quarry");
}

#[test]
fn screens() {
    let mut gm = started(ENGLISH, 3);
    check("highway-80x24", gm.settled_at(80, 24));
    check("highway-140x40", gm.settled_at(140, 40));
    check("highway-french", started(FRENCH, 3).settled_at(80, 24));
    let ascii = started(Look { ascii: true, color: false, ..ENGLISH }, 0).settled_at(80, 24);
    assert!(ascii.is_ascii(), "{ascii}");
    check("highway-ascii", ascii);
}

#[test]
fn the_strip_fits_any_window_and_any_pack() {
    let mut gm = Gm::at("highway");
    gm.keys(":add Quad kind=vehicle count=30\n:chase van quad gap=long\n").sees(" +2");
    for keys in ["", ":set van at=0\n/", "/"] {
        gm.keys(keys);
        for (width, height) in [(60, 14), (80, 24), (110, 14), (140, 40), (250, 70)] {
            let screen = gm.screen_at(width, height);
            assert!(screen.contains("a Van"), "{screen}");
        }
    }
}
