//! The keys on offer follow the game and the state of the fight.

use super::*;

#[test]
fn escape_returns_from_the_launcher_to_the_fight() {
    // With no step yet, the fight has no file.
    let mut gm = Gm::at("alley");
    gm.keys("O").sees("Esc back to the fight").keys("⎋").is_done().sees("Not started");
    gm.keys(":start init=9\nO")
        .sees("Unfinished fights")
        .keys("⎋")
        .is_done()
        .sees("Turn 1")
        .keys("u")
        .sees("Not started");
    Gm::opening("", ENGLISH).lacks("back to the fight").keys("⎋").sees("choose a fight");
}

#[test]
fn a_game_offers_only_what_it_has() {
    let mut gm = Gm::at("night-market");
    gm.keys(" ").sees("y recharge").keys("R").is_done().keys("y").sees("Recharge").sees("Tab fields");
    gm.keys("⎋?").sees("Recharge a reserve").lacks("Reload");
    assert!(!gm.screen_at(80, 400).contains("reload") && !gm.screen_at(80, 400).contains("show the odds"));
    gm.keys("⎋orelo").lacks("Reload");
    Gm::at("alley").keys("orelo").sees("Reload (R)");
}

#[test]
fn care_is_offered_after_a_fight() {
    for sample in ["alley", "night-market"] {
        let mut gm = Gm::at(sample);
        gm.keys(":start init=9\n").lacks("B rest").keys("Z").sees("B rest").sees("M first aid");
        gm.keys("B").sees("Rest: whose tag?").keys("⎋M").sees("First aid: whose tag?");
    }
    Gm::at("ferry").keys(" Z").sees("h heal").lacks("B rest");
}

#[test]
fn the_help_explains_options() {
    assert!(Gm::at("alley").keys("?").screen_at(80, 900).contains("offhand  With the off hand: -2."));
}
