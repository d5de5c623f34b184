//! Answering rolls.

use serde_json::json;

use super::*;
use crate::phone::Phone;

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn edge_shows_its_cost_and_keeps_what_was_typed() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Browser::seated(&link, "Ana");
    gm.press(START).press(":attack guard1 ana attack=4\r");
    ana.sees("Edge: 2 left").sees("No glitch\n−1 Edge").taps("Glitch").taps("…").types("1");
    ana.taps("No glitch").sees("Edge: 1 spent, 1 left").taps("Send").sees("Defense: 1 hit, glitch");
    ana.sees("for soak").sees("Damage to resist: 9P").sees("Edge: 1 left").taps("2").sees("Soak → 2");
    ana.taps("Sheet").sees("Edge 1/2");
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn initiative_is_typed_as_hits_and_can_be_taken_back() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Browser::seated(&link, "Ana");
    gm.sees("connected").press(" ");
    ana.sees("Roll 8 dice for initiative").taps("…").types("3").taps("Send").sees("Initiative: score 11");
    gm.sees("Ana initiative 11");
    ana.taps("Take back").sees("Roll 8 dice for initiative").loses("score 11").taps("4").sees("score 12");
    gm.sees("From the phones: Ana initiative 12.").press("\r").sees("Turn 1");
    ana.loses("Take back");
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn an_answer_that_the_gm_takes_back_is_no_longer_listed() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Browser::seated(&link, "Ana");
    gm.press(START).press(":attack guard1 ana attack=4\r");
    ana.sees("for defense").taps("1").sees("Defense: 1 hit");
    gm.sees("Ana defense 1").press("\x7f");
    ana.sees("for defense").loses("Sent").taps("2").sees("Damage to resist: 8P");
    gm.sees("From the phones: Ana defense 2.");
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn a_card_names_the_players_own_spell_and_drone_and_no_foes_spell() {
    let folder = Folder::new();
    let (mut gm, link) = sharing(&folder, "coven.ron");
    let wren = Browser::seated(&link, "Wren");
    gm.press(":start init=8\r:cast wren Stunbolt hag force=4\r");
    wren.sees("Stunbolt, Force 4 · drain 1S").taps("0").sees("for drain").sees("drain 1S").taps("1").loses("Your roll");
    gm.sees("? all keys").press(":attack hound hag\r");
    wren.sees("Hound's roll").taps("0").loses("Hound's roll");
    gm.sees("? all keys").press(":cast hag Manabolt wren cast=3\r");
    assert!(!wren.sees("← Hag").script("document.body.textContent").as_str().unwrap().contains("Manabolt"));
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn a_double_tap_answers_one_roll() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Browser::seated(&link, "Ana");
    gm.press(START);
    for gap in [100, 200, 300] {
        gm.sees("? all keys").press(":attack guard1 ana attack=4\r");
        ana.sees("for defense").taps_twice("1", gap).sees("Damage to resist: 9P");
        ana.taps("Take back").sees("for defense");
        gm.press("\x1b");
        ana.loses("Your roll");
    }
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn a_double_tap_ends_one_phase() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Browser::seated(&link, "Ana");
    gm.press(":set ana passes=4\r:start init=5 init.ana=15\r     ");
    for (gap, pass) in [(100, "Pass 3"), (300, "Pass 4")] {
        ana.sees("Your turn to act").taps_twice("End my phase", gap).sees(pass);
        // A tap that lands shows that the one before it has had its chance.
        assert!(ana.taps("Act").taps("Attack").shows(pass));
        ana.taps("Other actions").taps("Order");
    }
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn what_the_gm_types_as_a_phone_ends_the_command_runs_nothing() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Browser::seated(&link, "Ana");
    gm.press(START).press(":attack guard1 ana attack=1\r");
    ana.sees("for defense");
    gm.press("1").sees("[ 1");
    ana.taps("5").loses("Your roll");
    gm.sees("A phone answered first").press("2 \r:note after\r").sees("Note: after");
    assert_eq!(ana.script("document.getElementById('now').textContent"), "Guard 1");
    ana.taps("Log").sees("→ 5 hits");
}

#[test]
fn taking_an_answer_back_keeps_those_that_do_not_hang_on_it() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let [ana, troll] = ["Ana", TROLL].map(|name| Phone::seated(&link, name));
    let first = |phone: &Phone| json!({ "id": phone.state()["answers"][0]["id"] });
    gm.press(START).press(":set guard1 magic=5\r:spell guard1 name=Fireball\r");
    gm.press(":cast guard1 Fireball ana,<img cast=3\r");
    ana.answers("defense", "1");
    let defense = first(&ana);
    troll.answers("defense", "0");
    ana.answers("soak", "2");
    assert_eq!([&troll, &ana, &ana].map(|phone| phone.post("retract", defense.clone())), [403, 200, 409]);
    assert_eq!(ana.state()["answers"], json!([]));
    assert_eq!(troll.state()["answers"][0]["value"], "0");

    ana.answers("defense", "3");
    let defense = first(&ana);
    troll.answers("soak", "0");
    assert_eq!(ana.post("retract", defense), 409);
}

#[test]
fn a_drones_roll_moves_to_the_phone_that_takes_its_seat() {
    let folder = Folder::new();
    let (mut gm, link) = sharing(&folder, "coven.ron");
    let wren = Phone::seated(&link, "Wren");
    gm.press(":start init=8\r:attack hound hag\r");
    assert_eq!(wren.asked("attack")["who"], "Hound");
    let hound = Phone::seated(&link, "Hound");
    assert_eq!(hound.asked("attack")["words"]["whose"], json!(null));
    assert_eq!(wren.state()["questions"], json!([]));
}
