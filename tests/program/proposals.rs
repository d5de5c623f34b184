//! Players act from their phones, and no phone changes what the GM's keys mean.

use serde_json::{Value, json};

use super::binary::{Folder, assert_holds};
use super::phone::{Events, Phone, until};
use super::players::{START, TROLL, log, phase, table};

fn shot(target: &str) -> Value {
    json!({ "action": "attack", "target": target, "options": { "weapon": "Pistol" } })
}

fn connected(link: &str, name: &str) -> (Phone, Events) {
    let phone = Phone::seated(link, name);
    let mut events = phone.listen();
    events.next();
    (phone, events)
}

fn refusal(phone: &Phone, body: Value) -> (u16, String) {
    let mut reply = phone.send("propose", &body.to_string());
    (reply.status().as_u16(), reply.body_mut().read_to_string().unwrap())
}

#[test]
fn a_players_whole_attack_takes_the_gm_two_keys() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let (ana, _events) = connected(&link, "Ana");
    gm.press(START).sees("Turn 1");
    let state = until("the fight", || Some(ana.state()).filter(|state| state["turn"] == 1));
    let attack = &state["actions"][0];
    assert_eq!((&attack["action"], &attack["words"]["pool"]), (&json!("attack"), &json!("8 dice = pool 8")));
    assert_eq!(
        attack["targets"],
        json!([{ "id": "Guard 1", "name": "Guard 1" }, { "id": "Guard 2", "name": "Guard 2" }])
    );
    assert_eq!(attack["options"]["weapon"], json!(["Pistol", "Unarmed"]));

    assert_eq!([ana.post("propose", shot("Guard 1")), ana.post("propose", shot("Guard 2"))], [200, 200]);
    let proposed = ana.state();
    assert_eq!((proposed["proposals"].as_array().unwrap().len(), &proposed["log"]), (1, &state["log"]));
    gm.sees("#a Ana").press(" ").sees("Ana proposes: Attack → Guard 2").press("#").sees("Attack · Ana → Guard 2");
    assert_eq!((ana.post("withdraw", json!({})), &ana.state()["questions"]), (409, &json!([])));
    gm.press("\r").sees("Waiting for Ana");
    ana.answers("attack", "0");
    gm.sees("Guard 2 is not hit");
    assert_eq!(ana.state()["proposals"], json!([]));
    assert_holds(&log(&ana.state()), &["Ana attacks Guard 2. Ana, attack"]);
}

#[test]
fn a_proposal_is_withdrawn_declined_or_outlived_by_its_target() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Phone::seated(&link, "Ana");
    gm.press(START).press(" ").sees("▶ Ana");
    assert_eq!([ana.post("propose", shot("Guard 1")), ana.send("withdraw", "").status().as_u16()], [200, 200]);
    gm.press("#").sees("has no proposal");

    assert_eq!(ana.post("propose", json!({ "action": "defend" })), 200);
    gm.sees("Ana proposes").press("-").sees("Declined");
    let told = until("the refusal", || Some(ana.state()).filter(|state| state["proposals"] == json!([])));
    assert_eq!(told["declined"][0]["action"], "defend");

    assert_eq!(ana.post("propose", shot("Guard 1")), 200);
    gm.press(":damage guard1 30\r#").sees("Guard 1 is out of the fight");
    until("the fall", || (ana.state()["proposals"][0]["error"] == "Guard 1 is out of the fight.").then_some(()));

    assert_eq!(ana.post("propose", json!({ "action": "delay" })), 200);
    gm.sees("Ana proposes").press("#\r").sees("Ana holds");
}

#[test]
fn a_phone_gives_only_what_its_actions_list() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Phone::seated(&link, "Ana");
    gm.press(START).sees("Turn 1");
    let before = until("the fight", || Some(ana.state()).filter(|state| state["turn"] == 1));
    let with = |options: Value| json!({ "action": "attack", "target": "Guard 1", "options": options });
    let wrong = [
        with(json!({ "mod": 9 })),
        with(json!({ "attack": "9" })),
        with(json!({ "defend": "none" })),
        with(json!({ "weapon": "Pistol attack=9" })),
        with(json!({ "mode": "full" })),
        json!({ "action": "attack" }),
        json!({ "action": "attack", "target": "Guard 1", "who": "Guard 2" }),
        json!({ "action": "attack", "target": "Guard 1", "line": "damage guard1 9" }),
        json!({ "action": "damage", "target": "Guard 1" }),
        json!({ "action": "defend", "target": "Guard 1" }),
        json!({ "action": "defend", "who": TROLL }),
        json!({ "action": "export x.ron" }),
        json!([]),
    ];
    for body in wrong {
        assert_eq!(refusal(&ana, body.clone()).0, 422, "{body}");
    }
    let unseen = [json!("Butler"), json!("Nobody"), json!("@e"), json!(4)];
    let replies = unseen.map(|target| refusal(&ana, json!({ "action": "attack", "target": target })));
    assert!(replies.iter().all(|reply| *reply == replies[0] && reply.0 == 422), "{replies:?}");
    assert_eq!(Phone::new(&link).post("propose", shot("Guard 1")), 403);
    assert_eq!(ana.state(), before);
}

#[test]
fn keys_typed_for_a_form_never_reach_the_main_screen() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Phone::seated(&link, "Ana");
    gm.press(START).press("aa\ra").sees("[ a");
    ana.answers("defense", "5");
    gm.sees("A phone answered first").press("uto\r").press(":note one\r").sees("Note: one");

    // The GM has yet to type when it closes.
    gm.press(":attack guard2 ana attack=1\r").sees("for defense");
    ana.answers("defense", "4");
    gm.press("3gu\r").press(":note two\r").sees("Note: two");
    until("both attacks stand", || (log(&ana.state()).matches("A miss.").count() == 2).then_some(()));
}

#[test]
fn enter_waits_for_a_connected_phone_and_another_key_rolls_for_it() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let (ana, _events) = connected(&link, "Ana");
    gm.sees("connected").press(" ").sees("Waiting for Ana");
    let asked = ana.asked("init");
    gm.press("\r\r\r\r").settle(std::time::Duration::from_millis(200));
    assert_eq!((&ana.asked("init"), &ana.state()["turn"]), (&asked, &json!(0)));
    gm.press("=").sees("Turn 1");
}

#[test]
fn a_phone_that_ends_the_turn_opens_no_form_over_the_gms_keys() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Phone::seated(&link, "Ana");
    gm.press(":start init=9 init.ana=5\r    i").sees("Pools");
    assert_eq!([ana.post("done", phase(1, 1)), ana.post("done", phase(1, 1))], [200, 409]);
    ana.answers("init", "12");
    gm.press("i").sees("Space opens the new turn").press(" ").sees("New turn: initiative").press("9\r").sees("Turn 2");
}
