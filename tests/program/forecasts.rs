//! `odds` and `sim`.

use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use super::{Folder, assert_holds, finish};

const DUEL: &str = r#"(ruleset: Sr4, combatants: [
    (name: "Ace", side: Players, sheet: (armor: "8/8", weapons: [(name: "Gun", pool: 1, damage: "9P", modes: "SS")])),
    (name: "Mook", count: 3, sheet: (body: 0, reaction: 1, weapons: [(name: "Gun", pool: 6, damage: "5P", modes: "SS", clip: 1)])),
])"#;

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn odds_are_exact_and_follow_the_fight_as_it_stands() {
    let folder = Folder::new();
    let odds = folder.write("duel.ron", DUEL).run(&["odds", "duel.ron", "attack ace mook1", "--json"], "").json();
    for figure in [&odds["hit"], &odds["damage"][10], &odds["down"], &odds["dead"]] {
        assert!((number(figure) - 2.0 / 9.0).abs() < 1e-15, "{odds}");
    }
    folder.run(&["run", "duel.ron", "--save", "fight.ron"], "damage ace 3").done();
    assert_eq!(folder.run(&["odds", "fight.ron", "attack", "ace", "Mook 1", "--json"], "").json()["hit"], 0.0);
    assert_holds(&folder.run(&["odds", "duel.ron", "attack ace mook1"], "").done(), &["Hits 22%", "10   22.2%  ███"]);
}

#[test]
fn each_question_is_answered_before_the_next_is_sent() {
    let folder = Folder::new();
    let mut child = folder.command(&["odds", "sample:alley", "--json"]).spawn().unwrap();
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for question in ["attack rook vesper", "# why not\nresist rook 8P"] {
        writeln!(questions, "{question}").unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with("{\"hit\":"));
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}

#[test]
fn where_there_are_no_odds_it_says_why() {
    let folder = Folder::new();
    folder.run(&["odds", "sample:night-market", "attack sorrel collector"], "").refused(&["rolls no dice"]);
    folder.run(&["odds", "sample:alley"], "resist rook 5\nnext").refused(&["stdin:2", "no odds"]);
    folder.write("calls.ron", r#"(ruleset: Biohazard, combatants: [(name: "A", side: Players), (name: "B")])"#);
    folder.run(&["odds", "calls.ron", "attack a b"], "").refused(&["action_roll"]);
    folder.run(&["sim", "calls.ron"], "").refused(&["action_roll"]);
}

#[test]
fn a_seed_gives_the_same_forecast_on_any_number_of_cores() {
    let folder = Folder::new();
    for sample in ["helipad", "pumping-station", "night-market", "ferry", "ward"] {
        let args = ["sim", &format!("sample:{sample}"), "--fights", "200", "--seed", "4", "--json"];
        let on = |cores: &str| finish(folder.command(&args).env("RAYON_NUM_THREADS", cores), b"").json();
        let forecast = on("1");
        assert_eq!(forecast, on("5"));
        assert!(number(&forecast["players_win"]) + number(&forecast["foes_win"]) > 0.95, "{forecast}");
    }
}

#[test]
fn targets_are_picked_without_bias_and_the_dying_are_counted() {
    let forecast = Folder::new()
        .write("duel.ron", DUEL)
        .run(&["sim", "duel.ron", "--fights", "3000", "--seed", "1", "--json"], "")
        .json();
    let down: Vec<f64> = (1..4).map(|mook| number(&forecast["combatants"][mook]["down"])).collect();
    assert!(down.iter().all(|share| (share - down[0]).abs() < 0.04 && *share > 0.05), "{down:?}");
    let ace = &forecast["combatants"][0];
    assert!(number(&ace["dying"]) > 0.0 && number(&ace["down"]) == number(&forecast["foes_win"]), "{forecast}");
}

#[test]
fn a_fight_that_nobody_can_win_is_undecided() {
    let walls = r#"(ruleset: Sr4, combatants: [(name: "A", side: Players, sheet: (kind: Drone)), (name: "B", sheet: (kind: Drone))])"#;
    let folder = Folder::new();
    let forecast = folder.write("walls.ron", walls).run(&["sim", "walls.ron", "--fights", "20", "--json"], "").json();
    assert_eq!([&forecast["undecided"], &forecast["mean_turns"]], [1.0, 50.0]);
    assert_holds(
        &folder.run(&["sim", "walls.ron", "--fights", "20"], "").done(),
        &["Undecided", "100.0% ± 8.1%", "leaves out"],
    );
}

#[test]
fn the_order_of_the_file_favors_nobody() {
    let sheets = [
        ("Sr4", r#"(weapons: [(name: "Gun", pool: 12, damage: "9P", modes: "SA")])"#),
        ("Framewerk", r#"(skills: {"fighting": 3}, strength: 9, vitality: 2)"#),
        ("Sru", r#"(skills: {"firearms": 5}, weapons: [(name: "Gun", skill: "firearms", damage: "12")])"#),
        ("BlackStars", r#"(weapons: [(name: "Axe", class: Heavy)])"#),
    ];
    for (game, sheet) in sheets {
        let side = |side: &str| format!("(name: \"{side}\", side: {side}, count: 4, sheet: {sheet})");
        let folder = Folder::new();
        let mirror = format!("(ruleset: {game}, combatants: [{}, {}])", side("Allies"), side("Foes"));
        let args = ["sim", "mirror.ron", "--fights", "3000", "--seed", "1", "--json"];
        let forecast = folder.write("mirror.ron", mirror).run(&args, "").json();
        let [first, second] = ["players_win", "foes_win"].map(|key| forecast[key].as_f64().unwrap());
        assert!(first > 0.4 && (first - second).abs() < 0.06, "{game}: {first} to {second}");
    }
}

#[test]
fn odds_are_given_for_a_volley_and_for_each_one_in_an_area() {
    let folder = Folder::new();
    let ask = |line: &str| folder.run(&["odds", "sample:helipad", line, "--json"], "").json();
    let (one, all) = (ask("attack guard1 vesper"), ask("attack guard vesper"));
    assert!(number(&all["mean"]) > 2.0 * number(&one["mean"]), "{all}");
    let area = ask("cast maelle fireball wage,guard1");
    assert_eq!((&area["each"][0]["damage"], &area["each"][1]["name"]), (&area["damage"], &"Guard 1".into()));
    let lines = folder.run(&["odds", "sample:helipad", "toxin guard1,vesper narcoject"], "").done();
    assert_holds(&lines, &["Guard 1", "Vesper (friend)  Takes effect"]);
    folder.run(&["odds", "sample:helipad", "blast smoke guard1"], "").refused(&["harm nobody"]);
}
