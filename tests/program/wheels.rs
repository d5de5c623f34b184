//! Chases, vehicles and holds, from the phones.

use serde_json::{Value, json};

use super::binary::{Folder, assert_holds};
use super::phone::{Phone, until};
use super::players::{log, table};
use super::pty::Pty;

const ROAD: &str = r#"(ruleset: Sr4, name: "Road", options: (knockdown: false), combatants: [
    (name: "Wheels", side: Players, drives: "Van", sheet: (reaction: 5, edge: 2, skills: {"pilot ground craft": 5})),
    (name: "Kestrel", side: Players, aboard: "Van", sheet: (agility: 5, edge: 3, strength: 8, skills: {"gunnery": 3},
        weapons: [(name: "Pistol", class: "heavy pistol")])),
    (name: "Van", side: Players, sheet: (kind: Vehicle, body: 16, weapons: [(name: "Turret", class: "light machine gun")])),
    (name: "Bike", sheet: (kind: Vehicle, open: true, body: 6)), (name: "Rider", drives: "Bike"),
    (name: "Car", sheet: (kind: Vehicle, body: 10)), (name: "Cop", drives: "Car"), (name: "Thug", aboard: "Van"),
])"#;

/// Wheels acts, with both pursuers close behind.
pub fn road(folder: &Folder) -> (Pty, String) {
    folder.write("road.ron", ROAD);
    let (mut gm, link) = table(folder, "road.ron");
    gm.press(":start init=5 init.wheels=12 init.kestrel=10\r:chase van bike,car gap=short\r");
    until("the chase", || Phone::new(&link).state()["chase"].as_object().map(drop));
    (gm, link)
}

fn actions(phone: &Phone, who: &str) -> Vec<Value> {
    let state = phone.state();
    let theirs = state["actions"].as_array().unwrap().iter().filter(|action| action["who"] == who);
    theirs.map(|action| action["action"].clone()).collect()
}

fn fields(phone: &Phone, wish: Value) -> Vec<Value> {
    let reply = phone.send("consider", &wish.to_string()).into_body().into_reader();
    let reply: Value = serde_json::from_reader(reply).unwrap();
    reply["fields"].as_array().unwrap().iter().map(|field| field["name"].clone()).collect()
}

#[test]
fn a_driver_proposes_a_stunt_and_rolls_it_with_their_own_edge() {
    let folder = Folder::new();
    let (mut gm, link) = road(&folder);
    let wheels = Phone::seated(&link, "Wheels");
    assert_eq!(wheels.post("seat", json!({ "name": "Van" })), 404);
    let chase = &wheels.state()["chase"];
    assert_eq!((&chase["quarry"], &chase["gaps"][0]["pursuers"]), (&json!("Van"), &json!(["Bike", "Car"])));
    let (own, vans) = (actions(&wheels, "Wheels"), actions(&wheels, "Van"));
    assert!(["stunt", "ram", "attack", "defend"].iter().all(|verb| vans.contains(&json!(verb))), "{vans:?}");
    assert!(["leave", "prone", "aim"].iter().all(|verb| !vans.contains(&json!(verb))), "{vans:?}");
    assert!(["stunt", "ram", "gunnery"].iter().all(|verb| !own.contains(&json!(verb))), "{own:?}");
    assert!(own.contains(&json!("leave")));

    let stunt = json!({ "who": "Van", "action": "stunt", "options": { "kind": "cutoff", "at": "Car" } });
    assert_eq!(wheels.post("propose", stunt), 200);
    gm.sees("proposes").press("#\r");
    assert_eq!(wheels.post("spend", json!({ "id": wheels.asked("stunt")["id"], "value": "push" })), 200);
    until("more dice", || (wheels.asked("stunt")["pool"] == 12).then_some(()));
    wheels.answers("stunt", "0");
    until("the stunt", || log(&wheels.state()).contains("Van tries to cut off Car.").then_some(()));
    assert_holds(&log(&wheels.state()), &["Van, stunt: 12 dice"]);

    gm.press(":crash van crash.kestrel=0 crash.thug=0 crash.wheels=0\r");
    wheels.answers("crash", "0");
    let state = until("the end", || Some(wheels.state()).filter(|state| state["chase"].is_null()));
    assert_holds(&log(&state), &["Van crashes!", "Bike is out of the chase."]);
    let van = state["combatants"].as_array().unwrap().iter().find(|one| one["name"] == "Van").unwrap();
    assert_eq!(van["words"]["health"], "wrecked");
}

#[test]
fn a_passenger_fires_the_mounted_gun_and_is_asked_that_roll() {
    let folder = Folder::new();
    let (mut gm, link) = road(&folder);
    let (wheels, kestrel) = (Phone::seated(&link, "Wheels"), Phone::seated(&link, "Kestrel"));
    assert_eq!(kestrel.post("propose", json!({ "action": "gunnery", "target": "Car" })), 200);
    assert_eq!(kestrel.state()["proposals"][0]["action"], "gunnery");
    gm.press(" ").sees("Kestrel proposes").press("#\r");
    let asked = kestrel.asked("attack");
    assert_eq!((&asked["words"]["about"], &wheels.state()["questions"]), (&json!("Attack → Car"), &json!([])));
    assert_eq!(asked["words"]["boost"]["label"], "Edge: 3 left");
    kestrel.answers("attack", "0");
    until("the shot", || log(&kestrel.state()).contains("gunnery 3").then_some(()));
    assert!(!log(&wheels.state()).contains("gunnery 3"));
}

#[test]
fn a_hold_is_offered_only_where_it_applies() {
    let folder = Folder::new();
    let (mut gm, link) = road(&folder);
    let kestrel = Phone::seated(&link, "Kestrel");
    let attack = |weapon| json!({ "action": "attack", "target": "Thug", "options": { "weapon": weapon } });
    assert_eq!(fields(&kestrel, attack("Pistol")), ["weapon", "called"]);
    assert_eq!(fields(&kestrel, attack("Unarmed")), ["weapon", "called", "subdue", "trip", "disarm"]);
    let holds = || ["hold", "release", "escape"].map(|verb| actions(&kestrel, "Kestrel").contains(&json!(verb)));
    assert_eq!(holds(), [false; 3]);
    gm.press(":attack kestrel thug subdue attack=1 defense=0\r");
    until("the hold", || (holds() == [true, true, false]).then_some(()));
    let state = kestrel.state();
    assert!(state["combatants"].as_array().unwrap().iter().any(|one| one["held_by"] == "Kestrel"));
    assert_holds(&log(&state), &["Kestrel takes hold of Thug."]);
}

fn card(phone: &Phone, who: &str) -> Value {
    until(who, || phone.state()["questions"].as_array()?.iter().find(|card| card["who"] == who).cloned())
}

#[test]
fn a_drivers_edge_goes_to_one_roll_and_is_not_there_for_another() {
    let folder = Folder::new();
    let (mut gm, link) = road(&folder);
    let wheels = Phone::seated(&link, "Wheels");
    gm.press(":set wheels edge=1\r:crash van crash.kestrel=0 crash.thug=0\r");
    let before = card(&wheels, "Van")["pool"].clone();
    assert_eq!(wheels.post("spend", json!({ "id": card(&wheels, "Wheels")["id"], "value": "push" })), 200);
    assert_eq!(card(&wheels, "Van")["pool"], before);
    assert_eq!(wheels.post("spend", json!({ "id": card(&wheels, "Van")["id"], "value": "push" })), 422);
    assert_eq!(wheels.post("answer", json!({ "id": card(&wheels, "Van")["id"], "value": "1" })), 200);
}

#[test]
fn a_player_can_let_go_of_someone_unseen_and_a_vehicle_has_no_fists() {
    let folder = Folder::new();
    let (mut gm, link) = road(&folder);
    let (kestrel, wheels) = (Phone::seated(&link, "Kestrel"), Phone::seated(&link, "Wheels"));
    gm.press(":attack kestrel thug subdue attack=3 defense=0\r:hide thug\r");
    until("the hiding", || {
        (!kestrel.state().to_string().contains("Thug") && log(&kestrel.state()).contains("hold")).then_some(())
    });
    assert!(actions(&kestrel, "Kestrel").contains(&json!("release")));
    let state = wheels.state();
    let mut vans = state["actions"].as_array().unwrap().iter().filter(|action| action["who"] == "Van");
    assert!(vans.all(|action| !action.to_string().contains("Unarmed")));
    let mut care = state["actions"].as_array().unwrap().iter().filter(|action| action["action"] == "firstaid");
    assert!(care.all(|action| !action["targets"].to_string().contains("Van")));
}

#[test]
fn the_gaps_change_after_the_turn_begins() {
    let folder = Folder::new();
    let (mut gm, link) = road(&folder);
    gm.press(":turn init=5 init.wheels=12 chase=0 chase.van=3\r");
    let log = until("the turn", || Some(log(&Phone::new(&link).state())).filter(|log| log.contains("Turn 2")));
    assert!(log.find("Turn 2") < log.find("drops back"), "{log}");
}
