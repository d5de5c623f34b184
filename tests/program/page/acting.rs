//! Proposing an action.

use super::*;

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn a_whole_attack_takes_the_gm_two_keys() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Browser::seated(&link, "Ana");
    gm.press(START);
    ana.sees("You are next").taps("Act").sees("Attack\n8 dice").taps_twice("Attack", 150).taps("Guard 2");
    ana.taps_twice("Propose to the GM", 200).sees("Proposed\nAttack → Guard 2");
    gm.press(" ").sees("Ana proposes").press("#\r");
    ana.sees("Roll 8 dice for attack").taps("8").loses("Your roll").loses("Proposed");
    ana.taps("Log").sees("Guard 2").sees("8 hits");
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn a_proposal_is_changed_declined_and_withdrawn() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Browser::seated(&link, "Ana");
    gm.press(START).press(" ");
    ana.sees("Your turn to act")
        .taps("Act")
        .taps("Attack")
        .taps("Propose to the GM")
        .sees("Attack → Guard 1")
        .taps("Order");
    gm.press(":damage guard1 30P\r");
    ana.sees("Guard 1 is out of the fight").taps("Change").taps("Guard 2").taps("Propose to the GM");
    ana.sees("Attack → Guard 2").loses("out of the fight");
    gm.sees("Attack → Guard 2").press("-");
    ana.sees("The GM declined").taps("OK").loses("declined");
    ana.taps("Attack").taps("Propose to the GM").taps("Withdraw").loses("Proposed");
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn a_player_proposes_for_their_character_and_their_drone() {
    let folder = Folder::new();
    let (mut gm, link) = sharing(&folder, "coven.ron");
    let wren = Browser::seated(&link, "Wren");
    gm.press(":start init=8\r");
    wren.sees("Turn 1")
        .taps("Act")
        .taps("Cast")
        .taps("2")
        .taps("Propose to the GM")
        .sees("Proposed · Wren")
        .sees("Force 2");
    wren.taps("Hound").taps("Attack").sees("Hound · Attack").taps("Propose to the GM").sees("Proposed · Hound");
    assert!(wren.shows("Proposed · Wren"));
}
