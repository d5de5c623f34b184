//! A campaign on screen, as the players' phones follow it.

use serde_json::json;

use super::binary::{Folder, assert_holds, binary};
use super::phone::{Phone, SHARING, link, until};
use super::pty::{Pty, size};

const CREW: &str = r#"(ruleset: Sr4, combatants: [(name: "Ana", side: Players), (name: "Bo", side: Players)])"#;

fn share(folder: &Folder) -> (Pty, Phone) {
    let run = |words: &[&str]| folder.run(words, "").done();
    folder.write("crew.ron", CREW);
    run(&["campaign", "new", "harbor", "crew.ron"]);
    for (scene, foe) in [("Dock", "Guard"), ("Vault", "Dragon")] {
        folder.write("scene.ron", format!("(ruleset: Sr4, combatants: [(name: {foe:?})])"));
        run(&["campaign", "add", "harbor", "scene.ron", "--name", scene]);
    }
    let mut gm = Pty::spawn(folder.0.path(), &[&[binary(), "harbor"], &SHARING[..]].concat(), size(80, 24));
    gm.sees("Players' phones").press("\r").sees("Enter play");
    (gm, Phone::seated(&link(folder.0.path()), "Bo"))
}

/// Waits for this text, and returns all that the phone is told.
#[track_caller]
fn shows(phone: &Phone, text: &str) -> String {
    let state = until(text, || Some(phone.state()).filter(|state| state.to_string().contains(text)));
    assert_eq!(state["you"], "Bo");
    state.to_string()
}

#[test]
fn a_phone_keeps_its_seat_from_scene_to_scene_and_sees_nothing_of_a_preparation() {
    let folder = Folder::new();
    let (mut gm, bo) = share(&folder);
    let mut events = bo.listen();
    shows(&bo, "Between scenes");
    gm.press("\r ");
    bo.answers("init", "11");
    gm.press("7\r").sees("Turn 1");
    shows(&bo, "Guard");

    // The party is still in its fight, while the GM is at home and then in the next scene's preparation.
    gm.press("Oj").sees("running").press("E:add Wyrmling\r").sees("Wyrmling");
    assert_eq!(bo.post("done", json!({ "turn": 1, "pass": 1 })), 409);
    shows(&bo, "Guard");
    gm.press("O:tell The van is waiting\r").sees("has not ended").press("\r");
    assert!(!shows(&bo, "The van is waiting").contains("Guard"));
    gm.press("E:add Cultist\r")
        .sees("Cultist")
        .press("Q")
        .sees("Players' phones")
        .press("\rO:damage bo 3S\r:rest bo hours=1\r");
    bo.answers("rest", "3");
    gm.sees("Enter play").press("TOff we go\r");
    let before: String = events.by_ref().take_while(|event| !event.contains("Off we go")).collect();
    assert_holds(&before, &["Guard", "Between scenes"]);
    assert!(["Dragon", "Wyrmling", "Cultist"].iter().all(|secret| !before.contains(secret)), "{before}");

    gm.press("\r");
    assert_holds(&shows(&bo, "Dragon"), &["Wyrmling", "Cultist"]);
}
