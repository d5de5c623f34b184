//! The players' page in a real browser, against the real binary. `cargo test -- --ignored` runs these.

mod acting;
mod chase;
mod map;
mod reading;
mod rolling;

use super::binary::{Folder, binary};
use super::browser::Browser;
use super::phone::{SHARING, link, until};
use super::players::{START, TROLL, table};
use super::pty::{Pty, size};

const COVEN: &str = r#"(ruleset: Sr4, name: "Coven", combatants: [
    (name: "Wren", side: Players, sheet: (magic: 4, edge: 2, skills: {"spellcasting": 4}, spells: [(name: "Stunbolt")])),
    (name: "Hound", side: Players, sheet: (kind: Drone, master: "Wren", pilot: 3, sensor: 3,
        weapons: [(name: "Gun", pool: 6, damage: "5P", modes: "SA")])),
    (name: "Hag", sheet: (magic: 5, skills: {"spellcasting": 5}, spells: [(name: "Manabolt")])),
])"#;

/// The GM's terminal on any fight, and its link.
fn sharing(folder: &Folder, fight: &str) -> (Pty, String) {
    folder.write("coven.ron", COVEN);
    let words = [&[binary(), fight, "--seed", "1", "--save", "fight.ron"], &SHARING[..]].concat();
    let mut gm = Pty::spawn(folder.0.path(), &words, size(80, 24));
    gm.sees("Players' phones");
    (gm, link(folder.0.path()))
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn players_join_answer_initiative_at_once_and_defend_with_edge() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Browser::seated(&link, "Ana");
    let troll = Browser::seated(&link, TROLL);
    gm.sees("connected").press(":init guard1 40 pin\r:init guard2 2 pin\r ");
    std::thread::scope(|table| {
        table.spawn(|| ana.sees("Roll 8 dice for initiative").taps("8"));
        table.spawn(|| troll.sees("Roll 6 dice for initiative").taps("0"));
    });
    gm.sees("Ana").sees("Turn 1").sees("phones 2/2").press("aa\r");
    ana.sees("You are next").sees("5 dice = Reaction 5").taps("push the roll").sees("Roll 7 dice for defense");
    ana.taps("Glitch").taps("1").sees("for soak").taps("Roll for me").loses("Your roll");
    ana.taps("Log").sees("1 hit, glitch").taps("Sheet").sees("Edge 1/2");
    assert!(!troll.taps("Log").sees("Guard 1 attacks Ana.").shows("Reaction 5"));

    assert_eq!(ana.taps("Order").sees(TROLL).script("document.images.length"), 0);
    assert_eq!(troll.script("document.documentElement.scrollWidth"), 360);
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn the_first_answer_wins_and_a_cancelled_question_goes_away() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Browser::seated(&link, "Ana");
    gm.press(START).press("aa\r");
    ana.sees("for defense");
    gm.press("\x1b");
    ana.loses("Your roll");

    // The GM is half way through an answer when the phone's comes.
    gm.press("aa\r2").sees("[ 2");
    ana.sees("for defense").taps("0").sees("for soak");
    gm.sees("came before your answer").press("0\r16\r").sees("takes no damage");
    ana.loses("Your roll").taps("Log").sees("defense: 5 dice = Reaction 5 → 0 hits");

    // Both answer at the same moment.
    gm.press(":attack guard2 ana attack=1\r");
    ana.sees("for defense");
    gm.press("4").sees("[ 4");
    std::thread::scope(|table| {
        table.spawn(|| ana.tries("3"));
        gm.press("\r");
    });
    ana.sees("Guard 2 attacks Ana.").loses("Your roll");
    assert_eq!(ana.script("document.getElementById('log').innerText.split('Ana, defense').length - 1"), 2);

    gm.sees("? all keys").press("aa\r");
    ana.sees("for defense");
    gm.press("\x1b");
    ana.loses("Your roll");
    gm.press("u");
    ana.loses("Guard 2 attacks Ana.");
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn a_phone_says_that_the_tracker_is_gone_and_catches_up_when_it_is_back() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Browser::seated(&link, "Ana");
    gm.press(START).sees("Turn 1");
    ana.sees("Turn 1");
    until("the fight is saved", || String::from_utf8(folder.read("fight.ron")).unwrap().contains("Step").then_some(()));
    drop(gm);
    ana.sees("No connection");

    std::fs::remove_file(folder.path("link")).unwrap();
    let (mut gm, again) = table(&folder, "fight.ron");
    assert_eq!(again, link);
    gm.press(" ");
    ana.sees("Your turn to act").loses("No connection").taps("End my phase").loses("Your turn to act");
}
