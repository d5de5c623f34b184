//! The players' server, as a phone and the GM's terminal meet it.

use serde_json::{Value, json};

use super::binary::{Folder, assert_holds, binary};
use super::phone::{Phone, SHARING, agent, link, until};
use super::pty::{Pty, size};

pub const HEIST: &str = r#"(ruleset: Sr4, name: "The butler did it", combatants: [
    (name: "Ana", side: Players, notes: "owes the mob", sheet: (reaction: 5, edge: 2, armor: "4/4", body: 12,
        weapons: [(name: "Pistol", pool: 8, damage: "5P", modes: "SA", clip: 9)])),
    (name: "<img src=x onerror=alert(1)>", side: Players),
    (name: "Guard", count: 2, sheet: (weapons: [(name: "Rifle", pool: 6, damage: "6P", modes: "SA")])),
    (name: "Butler", hidden: true, sheet: (weapons: [(name: "Cane", pool: 9, damage: "4P")])),
])"#;
pub const TROLL: &str = "<img src=x onerror=alert(1)>";
/// Guard 1, then Ana.
pub const START: &str = ":start init=5 init.guard1=20 init.ana=15\r";

pub fn table(folder: &Folder, file: &str) -> (Pty, String) {
    folder.write("heist.ron", HEIST);
    let save: &[&str] = if file == "heist.ron" { &["--seed", "1", "--save", "fight.ron"] } else { &[] };
    let mut gm = Pty::spawn(folder.0.path(), &[&[binary(), file], save, &SHARING].concat(), size(80, 24));
    gm.sees("Players' phones");
    (gm, link(folder.0.path()))
}

pub fn phase(turn: i32, pass: i32) -> Value {
    json!({ "turn": turn, "pass": pass })
}

pub fn log(state: &Value) -> String {
    state["log"].as_array().unwrap().iter().map(|line| line.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_new_turn_takes_one_key_and_an_attack_or_a_volley_three() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Phone::seated(&link, "ana");
    let troll = Phone::seated(&link, TROLL);
    gm.press(":init guard1 40 pin\r ");
    let first = ana.asked("init");
    troll.answers("init", "7");
    assert_eq!(ana.asked("init"), first);
    ana.answers("init", "14");
    gm.sees("Turn 1").press("aa\r");
    assert_eq!(ana.asked("defense")["text"], "Roll 5 dice for defense");
    ana.answers("defense", "0");
    ana.answers("soak", &ana.asked("soak")["pool"].to_string());
    gm.sees("takes no damage").press("Va\r");
    (0..2).for_each(|_| ana.answers("defense", &ana.asked("defense")["pool"].to_string()));
    assert_eq!(log(&ana.state()).matches("A miss.").count(), 2);
    gm.sees("? all keys");
}

#[test]
fn what_is_wrong_is_refused_and_changes_nothing() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let stranger = Phone::new(&link);
    let ana = Phone::seated(&link, "Ana");
    let troll = Phone::seated(&link, TROLL);
    gm.press(START).press("aa\r");
    let id = ana.asked("defense")["id"].clone();
    let before = ana.state();
    let answer = |value: &str| json!({ "id": id, "value": value });

    let mut guess = Phone::new(&format!("{}0/", link.trim_end_matches('/')));
    guess.cookie.clone_from(&ana.cookie);
    assert_eq!([guess.get("").status(), guess.get("state").status()], [404, 404]);
    assert_eq!(guess.post("answer", answer("1")), 404);
    let seats = ["Ana", "Guard 1", "Butler", "nobody"].map(|name| stranger.post("seat", json!({ "name": name })));
    assert_eq!(seats, [409, 404, 404, 404]);
    assert_eq!([&stranger, &troll].map(|phone| phone.post("answer", answer("1"))), [403, 403]);
    let wrong = [
        ("", "not a roll"),
        ("many", "not a roll"),
        ("30", "not 30"),
        ("-1", "-1"),
        ("[1,2]", "5 dice"),
        ("[1,2,3,4,7]", "cannot show 7"),
        ("hit", "defense"),
    ];
    for (value, why) in wrong {
        let mut reply = ana.send("answer", &answer(value).to_string());
        assert_eq!(reply.status(), 422, "{value}");
        assert_holds(&reply.body_mut().read_to_string().unwrap(), &[why]);
    }
    assert_eq!(ana.post("answer", json!({ "id": 999, "value": "1" })), 409);
    assert_eq!([ana.post("spend", answer("all")), ana.post("answer", json!([]))], [422, 422]);
    assert_eq!([ana.post("done", phase(1, 1)), stranger.post("done", phase(1, 1))], [409, 403]);
    assert_eq!(ana.post("answer", answer(&"1".repeat(5000))), 413);
    until("a flood is refused", || (0..200).any(|_| stranger.post("done", json!({})) == 429).then_some(()));
    assert_eq!(ana.state(), before);

    assert_eq!([ana.post("answer", answer("5")), ana.post("answer", answer("0"))], [200, 409]);
    assert_eq!(log(&ana.state()).matches("attacks Ana").count(), 1);
}

#[test]
fn a_player_ends_their_own_phase_unless_the_gm_is_busy() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Phone::seated(&link, "Ana");
    gm.press(START).press(" :note g").sees(":note g");
    assert_eq!(ana.post("done", phase(1, 1)), 409);
    gm.press("o\r").sees("Note: go");
    assert_eq!(["", "{}", r#"{"turn": 1}"#].map(|body| ana.send("done", body).status()), [422; 3]);
    assert_eq!([ana.post("done", phase(1, 2)), ana.post("done", phase(1, 1))], [409, 200]);
    assert_ne!(ana.state()["active"], "Ana");
}

#[test]
fn the_page_is_under_the_link_and_all_else_gets_one_answer() {
    let folder = Folder::new();
    let (_gm, link) = table(&folder, "heist.ron");
    let phone = Phone::new(&link);
    for (page, kind) in [("", "text/html"), ("page.js", "text/javascript"), ("words", "application/json")] {
        assert_holds(phone.get(page).headers()["content-type"].to_str().unwrap(), &[kind]);
    }
    assert_eq!(Phone::new(link.trim_end_matches('/')).get("").status(), 200);
    assert_eq!(agent().head(&link).call().unwrap().status(), 200);
    assert_eq!(["none.js", "state/more", "answer"].map(|page| phone.get(page).status()), [404; 3]);
    let guess = Phone::new(&format!("{}0/", link.trim_end_matches('/')));
    let replies = ["state", "answer", "none/such"].map(|page| {
        let mut reply = guess.get(page);
        reply.headers_mut().remove("date");
        (reply.status(), reply.headers().clone())
    });
    assert!(replies[0].1.contains_key("content-security-policy"));
    assert!(replies.iter().all(|reply| *reply == replies[0]), "{replies:?}");
}

#[test]
fn the_stream_and_the_command_line_give_the_same_state_and_no_secret() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let mut ana = Phone::seated(&link, "Ana");
    let mut events = ana.listen();
    assert_holds(&events.next().unwrap(), &[r#""turn":0"#, r#""you":"Ana""#]);
    gm.sees("connected").press(START).press(":note a trap\r:attack butler ana attack=2 defense=0 soak=5\r");
    let sent = events.find(|state| state.contains("Someone attacks Ana.")).unwrap();
    gm.press("i").sees("Pools");
    let run = |reader: &str| folder.run(&["run", "fight.ron", "--json", "--for", reader], "");
    until("the fight is saved", || (run("ana").done().trim() == sent).then_some(()));
    assert_eq!(run("players").json(), Phone::new(&link).state());
    run("guard1").refused(&["not a player character"]);
    let report = folder.run(&["report", "fight.ron", "--for", "players"], "").done();
    assert_holds(&report, &["| Guard 1 | foes | unhurt |", "- Someone attacks Ana.", "&lt;img"]);
    for secret in ["utler", "trap", "mob", "Cane", "Rifle"] {
        assert!(!sent.contains(secret) && !report.contains(secret), "{secret}");
    }
    ana.language = "de-DE,fr-CH;q=0.8,en;q=0.5";
    assert_holds(&log(&ana.state()), &["Quelqu'un attaque Ana."]);
    assert!(!String::from_utf8(folder.read("fight.ron")).unwrap().contains(link.rsplit('/').nth(1).unwrap()));
}

#[test]
fn the_gm_shows_boxes_frees_and_locks_seats_and_voids_the_link() {
    let folder = Folder::new();
    let (mut gm, old) = table(&folder, "heist.ron");
    let ana = Phone::seated(&old, "Ana");
    gm.press(":set guard1 shown=boxes physical=5\r:rename ana Anna\r").sees("Anna");
    let state = until("the new name", || Some(ana.state()).filter(|state| state["you"] == "Anna"));
    let guards = [2, 3].map(|place| &state["combatants"][place]);
    assert_eq!((&guards[0]["health"], &guards[0]["tracks"]["physical"]["filled"]), (&json!("badly hurt"), &json!(5)));
    assert!(guards[1].get("tracks").is_none());

    const DOWN: &str = "\x1b[B";
    gm.press(&format!("Q{DOWN}\r{DOWN}{DOWN}\r")).sees("Unlock the seats");
    assert_eq!((&ana.state()["you"], ana.post("seat", json!({ "name": "Anna" }))), (&Value::Null, 403));
    let mut events = ana.listen();
    events.next();
    gm.press(&format!("{DOWN}\r")).sees("Lock the seats");
    assert_eq!((events.next(), ana.get("state").status().as_u16()), (None, 404));
    let new = link(folder.0.path());
    let anna = Phone::seated(&new, "Anna");

    // The seats go on to the next fight.
    gm.press(":set anna name=Vesper\r");
    until("the last name", || Some(anna.state()).filter(|state| state["you"] == "Vesper"));
    gm.press("O").sees("Alley ambush").press(&format!("{DOWN}{DOWN}\r")).sees("Rook");
    until("the next fight", || {
        Some(anna.state()).filter(|state| state["you"] == "Vesper" && state["combatants"].to_string().contains("Rook"))
    });
}

#[test]
fn a_port_in_use_gets_a_message_and_the_fight_goes_on() {
    let folder = Folder::new();
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let share = format!("--share={}", taken.local_addr().unwrap());
    let mut gm = Pty::spawn(folder.0.path(), &[binary(), "sample:alley", &share], size(80, 24));
    gm.sees("that port is in use").press(":start init=9\r").sees("Turn 1");
}

/// Paints each cell as a terminal would, with the theme's colors wherever the program names none.
#[test]
fn the_code_is_read_from_a_picture_of_a_light_and_of_a_dark_terminal() {
    const CELL: usize = 6;
    let folder = Folder::new();
    let (gm, link) = table(&folder, "heist.ron");
    for (ink, paper) in [(0, 255), (220, 20)] {
        let shade = |color, themed: u8| match color {
            vt100::Color::Idx(16) => 0,
            vt100::Color::Idx(231) => 255,
            _ => themed,
        };
        let pixel = |x: usize, y: usize| {
            let cell = gm
                .terminal
                .screen()
                .cell((y / (2 * CELL)).try_into().unwrap(), (x / CELL).try_into().unwrap())
                .unwrap();
            let is_inked = ["█", if (y / CELL).is_multiple_of(2) { "▀" } else { "▄" }].contains(&cell.contents());
            if is_inked { shade(cell.fgcolor(), ink) } else { shade(cell.bgcolor(), paper) }
        };
        let mut picture = rqrr::PreparedImage::prepare_from_greyscale(80 * CELL, 48 * CELL, pixel);
        assert_eq!(picture.detect_grids()[0].decode().unwrap().1, link);
    }
}

#[test]
fn edge_changes_neither_the_order_of_the_log_nor_what_the_gm_had_typed() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Phone::seated(&link, "Ana");
    gm.press(START).press(":attack guard1 ana attack=1\r");
    let id = ana.asked("defense")["id"].clone();
    gm.press("0").sees("[ 0");
    assert_eq!(ana.post("spend", json!({ "id": id, "value": "push" })), 200);
    gm.sees("has changed the question").press("\r");
    ana.answers("defense", "4");
    let log = until("the miss", || Some(log(&ana.state())).filter(|log| log.contains("A miss.")));
    assert!(log.find("attacks Ana") < log.find("spends Edge") && log.contains("attacks Ana"), "{log}");
}

#[test]
fn a_card_for_a_cues_roll_does_not_name_the_step_that_set_it_off() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let ana = Phone::seated(&link, "Ana");
    gm.press(START).press(":cue hurt=guard1 \"attack butler ana attack=3\"\r:damage guard1 1\r");
    let card = ana.asked("defense").to_string();
    assert!(!card.contains("Guard") && !card.contains("Damage"), "{card}");
}

#[test]
fn a_proposal_never_passes_to_the_next_bearer_of_its_targets_tag() {
    let folder = Folder::new();
    let (mut gm, link) = table(&folder, "heist.ron");
    let (troll, ana) = (Phone::seated(&link, TROLL), Phone::seated(&link, "Ana"));
    let is_here = |name: &str| ana.state()["combatants"].to_string().contains(name).then_some(());
    gm.press(":add Newt\r");
    until("Newt", || is_here("Newt"));
    assert_eq!(ana.post("propose", json!({ "action": "attack", "target": "Newt" })), 200);
    gm.press("u:add Other\r");
    until("Other", || is_here("Other"));
    let proposal = &ana.state()["proposals"][0];
    assert!(proposal["target"].is_null() && proposal["error"].is_string(), "{proposal}");

    assert_eq!(ana.post("leave", json!({})), 200);
    assert_eq!(troll.post("seat", json!({ "name": "Ana" })), 200);
    assert_eq!(troll.post("propose", json!({ "who": TROLL, "action": "prone" })), 200);
    assert_eq!(troll.post("withdraw", json!({})), 200);
    assert_eq!(troll.state()["proposals"], json!([]));
}
