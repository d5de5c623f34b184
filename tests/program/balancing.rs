//! What a forecast makes of a scene, and `balance`.

use serde_json::Value;

use super::{Folder, assert_holds, finish};

const GUN: &str = r#"weapons: [(name: "Gun", pool: 10, damage: "7P", modes: "SA", ranges: "5/15/30/50")]"#;
/// Nothing hurts it, and it drops anyone at the first blow.
const ACE: &str =
    r#"body: 99, reaction: 40, armor: "99/99", weapons: [(name: "Gun", pool: 60, damage: "40P", modes: "SS")]"#;

fn encounter(rest: &str) -> Folder {
    let folder = Folder::new();
    folder.write("scene.ron", format!("(ruleset: Sr4, {})", rest.replace("GUN", GUN).replace("ACE", ACE)));
    folder
}

fn forecast(fights: u32, rest: &str) -> Value {
    encounter(rest).run(&["sim", "scene.ron", "--fights", &fights.to_string(), "--seed", "1", "--json"], "").json()
}

fn share(forecast: &Value, key: &str) -> f64 {
    forecast[key].as_f64().unwrap()
}

#[test]
fn no_sample_is_often_undecided() {
    let folder = Folder::new();
    let known = folder.run(&["check", "sample:none"], "").err;
    let samples = Vec::from_iter(
        known.split([' ', ',', '.', '\n']).filter(|word| word.starts_with("sample:") && !word.contains("none")),
    );
    assert!(samples.len() >= 10, "{known}");
    for sample in samples {
        let forecast = folder.run(&["sim", sample, "--fights", "120", "--seed", "1", "--json"], "").json();
        assert!(share(&forecast, "undecided") <= 0.05, "{sample}: {forecast}");
    }
}

#[test]
fn a_fight_waits_for_those_whom_a_turn_cue_brings() {
    for (cue, waiting) in [
        ("enter backup", r#"(name: "Backup", offstage: true, sheet: (ACE))"#),
        ("add Backup pool=60 damage=40P body=99 armor=99", ""),
    ] {
        let scene = format!(
            r#"cues: [(turn: 6, then: "{cue}")], combatants: [(name: "Hero", side: Players, sheet: (agility: 30, GUN)), (name: "Rat", sheet: (strength: 0, agility: 0)), {waiting}]"#
        );
        let forecast = forecast(40, &scene);
        assert_eq!([share(&forecast, "foes_win"), share(&forecast, "casualty")], [1.0, 1.0], "{cue}");
        assert!(share(&forecast, "mean_turns") >= 6.0);
    }
}

#[test]
fn reactions_fire_and_a_broken_squad_flees() {
    let hero = r#"(name: "Hero", side: Players, sheet: (ACE))"#;
    let by_a_cue =
        format!(r#"cues: [(hurt: "foes", then: "flee foes")], combatants: [{hero}, (name: "Thug", count: 9)]"#);
    let by_morale = format!(r#"combatants: [{hero}, (name: "Thug", count: 9, sheet: (kind: Grunt))]"#);
    for scene in [by_a_cue, by_morale] {
        let forecast = forecast(20, &scene);
        assert_eq!([share(&forecast, "players_win"), share(&forecast, "mean_turns")], [1.0, 1.0], "{scene}");
    }
}

#[test]
fn distance_and_cover_count() {
    let duel = |places: &str, meters: i32| {
        let axe = r#"weapons: [(name: "Axe", pool: 14, damage: "9P")]"#;
        let sides = format!(
            r#"(name: "Gunner", side: Players, at: 0, sheet: (GUN)), (name: "Axe", at: {meters}, sheet: ({axe}))"#
        );
        forecast(400, &format!("{places} combatants: [{sides}]"))
    };
    let [near, far, very_far] = [1, 50, 400].map(|meters| duel("", meters));
    assert!(share(&far, "players_win") > share(&near, "players_win") + 0.1, "{near} {far}");
    assert!(share(&very_far, "undecided") < 0.02 && share(&very_far, "mean_turns") > 7.0, "{very_far}");
    let sides = r#"combatants: [(name: "A", side: Players, at: 0, sheet: (GUN)), (name: "B", at: 9, sheet: (GUN))]"#;
    let sheltered = forecast(400, &format!(r#"places: [(name: "Wall", at: 0, cover: Partial)], {sides}"#));
    assert!(share(&sheltered, "players_win") > 0.55, "{sheltered}");
}

#[test]
fn a_grenade_goes_at_a_crowd_but_not_at_a_friend() {
    let scene = |friend: i32| {
        let thrower = r#"(name: "Hero", side: Players, at: 0, sheet: (ACE, strength: 9, agility: 40, gear: [(name: "Big", count: 1, grenade: (name: "Big", code: "90P", radius: 9))]))"#;
        let friend =
            format!(r#"(name: "Friend", side: Allies, at: {friend}, sheet: (body: 99, agility: 0, movement: "0/0"))"#);
        format!(r#"combatants: [{thrower}, {friend}, (name: "Rat", count: 4, at: 15, sheet: (movement: "0/0"))]"#)
    };
    assert_eq!(share(&forecast(10, &scene(-20)), "mean_turns"), 1.0);
    assert_eq!(share(&forecast(10, &scene(15)), "mean_turns"), 4.0);
}

#[test]
fn edge_rerolls_a_soak_that_would_put_someone_out() {
    let with = |edge: i32| {
        let hero = format!(
            r#"(name: "Hero", side: Players, sheet: (edge: {edge}, body: 30, physical: 22, pain_tolerance: 30, GUN))"#
        );
        share(&forecast(600, &format!(r#"combatants: [{hero}, (name: "Thug", sheet: (GUN))]"#)), "casualty")
    };
    assert!(with(6) < with(0) - 0.05);
}

#[test]
fn an_escape_is_a_win() {
    let forecast = forecast(
        20,
        r#"combatants: [
            (name: "Van", side: Players, sheet: (kind: Vehicle, speed: 60)), (name: "Car", chases: "Van", sheet: (kind: Vehicle, speed: 60)),
            (name: "Hero", side: Players, drives: "Van", sheet: (reaction: 60)), (name: "Cop", drives: "Car", sheet: (reaction: 2)),
        ]"#,
    );
    assert_eq!([share(&forecast, "players_win"), share(&forecast, "mean_turns")], [1.0, 3.0]);
    assert_eq!(forecast["combatants"][3]["down"], 0.0);
}

#[test]
fn programs_and_things_keep_a_side_in_the_fight_only_if_it_has_nothing_else() {
    let props = r#"(name: "Hero", side: Players, sheet: (ACE)), (name: "Door", sheet: (material: Glass))"#;
    let with_a_guard =
        forecast(10, &format!(r#"combatants: [{props}, (name: "IC", sheet: (kind: Program)), (name: "Guard")]"#));
    assert_eq!([share(&with_a_guard, "players_win"), share(&with_a_guard["combatants"][1], "down")], [1.0, 0.0]);
    assert_eq!(share(&forecast(10, &format!("combatants: [{props}]"))["combatants"][1], "down"), 1.0);
}

#[test]
fn the_text_leads_with_the_risk_and_says_why_fights_stall() {
    let lost = encounter(r#"combatants: [(name: "Hero", side: Players), (name: "Guard", count: 2, sheet: (ACE))]"#);
    let text = lost.run(&["sim", "scene.ron", "--fights", "20"], "").done();
    assert!(text.starts_with("Someone falls"), "{text}");
    assert_holds(&text, &["Someone dies", "Hero falls most, in 100% of fights, and most often to Guard."]);
    let stalled = encounter(
        r#"combatants: [(name: "Hero", side: Players), (name: "Ghost", sheet: (spirit: "air", force: 3, plane: Astral))]"#,
    );
    assert_holds(&stalled.run(&["sim", "scene.ron", "--fights", "5"], "").done(), &["cannot hurt each other", "Ghost"]);
}

#[test]
fn mirrored_sides_on_a_mirrored_floor_win_equally_often() {
    let side = |side: &str, sign: &str| {
        format!(
            r#"(name: "{side} gun", side: {side}, count: 2, at: "{sign}14,0", sheet: (GUN, gear: [(name: "frag", count: 1)])),
               (name: "{side} axe", side: {side}, at: "{sign}20,-7", sheet: (weapons: [(name: "Axe", pool: 12, damage: "8P")]))"#
        )
    };
    let places = r#"places: [(name: "West", at: "-14,1", radius: 3, cover: Good), (name: "East", at: "14,1", radius: 3, cover: Good)]"#;
    let forecast = forecast(1500, &format!("{places}, combatants: [{}, {}]", side("Players", "-"), side("Foes", "")));
    let [first, second] = ["players_win", "foes_win"].map(|key| share(&forecast, key));
    assert!(first > 0.4 && (first - second).abs() < 0.08, "{first} to {second}");
}

fn guards(count: i64) -> String {
    let heroes =
        r#"(name: "Hero", side: Players, count: 3, sheet: (body: 6, reaction: 6, passes: 2, armor: "8/8", GUN))"#;
    format!(r#"combatants: [{heroes}, (name: "Guard", count: {count}, sheet: (GUN))]"#)
}

#[test]
fn balance_agrees_with_long_forecasts_of_the_sizes_around_its_answer() {
    let folder = encounter(&guards(9));
    let args = ["balance", "scene.ron", "guards", "--risk", "25", "--seed", "7", "--json"];
    let answer = finish(folder.command(&args).env("RAYON_NUM_THREADS", "3"), b"").json();
    assert_eq!(answer, finish(folder.command(&args).env("RAYON_NUM_THREADS", "2"), b"").json());
    let count = answer["count"].as_i64().unwrap();
    let [at, above] = [count, count + 1].map(|count| share(&forecast(3000, &guards(count)), "casualty"));
    assert!(at <= 0.27 && above > 0.23, "{answer}: {at}, {above}");
    assert!((share(&answer["rows"][1], "casualty") - at).abs() < 0.05 && answer["rows"][1]["count"] == count);
}

#[test]
fn balance_says_when_no_size_will_do_and_refuses_what_it_cannot_answer() {
    let folder =
        encounter(r#"combatants: [(name: "Hero", side: Players), (name: "Guard"), (name: "Boss", sheet: (ACE))]"#);
    assert_eq!(folder.run(&["balance", "scene.ron", "guard", "--json"], "").json()["count"], Value::Null);
    assert_holds(
        &folder.run(&["balance", "scene.ron", "boss", "--risk", "99%"], "").done(),
        &["▶ 0", "Boss: 0 at most"],
    );
    folder.run(&["balance", "scene.ron", "dog"], "").refused(&["no squad", "Guard"]);
    for risk in ["101", "-1", "0.2", "lots"] {
        folder.run(&["balance", "scene.ron", "guard", "--risk", risk], "").refused(&["is no risk"]);
    }
}

#[test]
fn a_player_who_falls_and_is_carried_off_is_a_casualty() {
    for cue in ["remove victim", "set victim offstage"] {
        let sides = r#"(name: "Victim", side: Players), (name: "Killer", sheet: (ACE))"#;
        let forecast = forecast(20, &format!(r#"cues: [(down: "Victim", then: "{cue}")], combatants: [{sides}]"#));
        assert_eq!(share(&forecast, "casualty"), 1.0, "{cue}");
    }
}

#[test]
fn relief_that_comes_by_a_chain_of_cues_is_awaited() {
    let scene = r#"cues: [(turn: 4, then: "damage bell 30"), (down: "Bell", then: "enter killer")], combatants: [
        (name: "Hero", side: Players, sheet: (agility: 30, GUN)), (name: "Bell", side: Allies),
        (name: "Rat", sheet: (strength: 0, agility: 0)), (name: "Killer", offstage: true, sheet: (ACE))]"#;
    assert!(share(&forecast(20, scene), "mean_turns") >= 4.0);
}
