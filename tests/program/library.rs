//! Folders as a library.

use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::binary::{Folder, assert_holds};

const GEAR: &str = r#"Tables(ruleset: Sr4,
    spells: [(name: "Moth Swarm", kind: Mana, drain: 1)],
    ammo: [(name: "Glass", dv: 3)],
    drugs: [(name: "Unused Brew", minutes: 3, changes: "body +1")])"#;

fn encounter(entries: &str) -> String {
    format!("(ruleset: Sr4, name: \"Night shift\", combatants: [{entries}])")
}

/// With the folder `mine` in its library.
fn with(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("mine")).unwrap();
    for (name, text) in files {
        write_long_ago(&folder, name, text, 100);
    }
    folder.run(&["library", "add", "mine"], "").done();
    folder
}

/// So that the cache takes it.
fn write_long_ago(folder: &Folder, name: &str, text: &str, seconds: u64) {
    let path = folder.path(&format!("mine/{name}"));
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, text).unwrap();
    let file = std::fs::File::options().write(true).open(path).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(seconds)).unwrap();
}

fn found(folder: &Folder, words: &[&str]) -> Value {
    folder.run(&[&["library", "list", "--json"], words].concat(), "").json()
}

fn boxes_of_newcomer(folder: &Folder, from: &str) -> Value {
    let state = folder.play("sample:alley", format!("add New from=\"{from}\""));
    let mut all = state["combatants"].as_array().unwrap().iter();
    all.find(|one| one["name"] == "New").unwrap()["tracks"]["physical"]["size"].clone()
}

#[test]
fn a_folder_brings_its_encounters_tables_blocks_and_rosters() {
    let folder = with(&[
        ("runs/deep/night.ron", &encounter(r#"(name: "Night Porter", count: 3, sheet: (body: 8))"#)),
        ("gear.ron", GEAR),
        ("doorman.txt", "Doorman\nB A R S C I L W\n10 3 3 5 2 3 2 3\nSkills: Clubs 4\n"),
        (
            "crew.csv",
            "Name,Body,Agility,Reaction,Strength,Charisma,Intuition,Logic,Willpower\nStoker,12,3,3,3,3,3,3,3\n",
        ),
        ("map.png", "no text"),
    ]);
    for (name, boxes) in [("night porter", 12), ("Doorman", 13), ("stok", 14)] {
        assert_eq!(boxes_of_newcomer(&folder, name), boxes, "{name}");
    }
    let best = &found(&folder, &["swrm", "moth"])[0];
    assert_eq!(
        (&best["name"], &best["kind"], &best["ruleset"]),
        (&json!("Moth Swarm"), &json!("spell"), &json!("sr4"))
    );
    assert!(best["source"].as_str().unwrap().ends_with("gear.ron"));
    assert_eq!(found(&folder, &["night", "shift"])[0]["kind"], "encounter");
    assert_eq!(std::fs::read_dir(folder.path("mine")).unwrap().count(), 5);
    folder.run(&["library", "remove", "mine"], "").done();
    assert_eq!(found(&folder, &["doorman"]), json!([]));
    folder.run(&["library", "remove", "mine"], "").refused(&["not in your library"]);
    folder.run(&["library", "add", "nowhere"], "").refused(&["nowhere"]);
}

#[test]
fn a_fight_keeps_the_rows_that_it_named_and_no_others() {
    let folder = with(&[("gear.ron", GEAR)]);
    let script = "note first\nspell vesper \"moth swarm\"\nreload rook ammo=glass";
    let log = folder.run(&["run", "sample:alley", "--save", "fight.ron"], script).done();
    assert_holds(&log, &["Moth Swarm", "Glass"]);
    assert!(!String::from_utf8(folder.read("fight.ron")).unwrap().contains("Unused Brew"));
    std::fs::remove_dir_all(folder.path("mine")).unwrap();
    folder.run(&["run", "fight.ron", "--save", "fight.ron"], "retract back=3").done();
    assert_holds(
        &folder.run(&["run", "fight.ron"], "set vesper magic=3\ncast vesper moth rook force=1").done(),
        &["Moth Swarm"],
    );
}

#[test]
fn an_encounter_and_another_entry_can_name_what_the_library_holds() {
    let witch = r#"(name: "Hedge Witch", from: "Crone", sheet: (spells: [(name: "Moth Swarm")]))"#;
    let folder = with(&[
        ("gear.ron", GEAR),
        ("crone.ron", &encounter(r#"(name: "Crone", sheet: (body: 8, magic: 3))"#)),
        ("witch.ron", &encounter(witch)),
        ("circle.ron", &encounter(r#"(name: "Hen", from: "Egg"), (name: "Egg", from: "Hen")"#)),
    ]);
    assert_eq!(boxes_of_newcomer(&folder, "Hedge Witch"), 12);
    folder.run(&["check", "mine/witch.ron"], "").done();
    folder.run(&["run", "sample:alley"], "add New from=Hen").refused(&["Hen cannot be played", "circle.ron"]);
    assert!(found(&folder, &["egg"])[0]["problem"].is_string());
}

#[test]
fn the_gms_own_hides_the_built_in_and_a_changed_file_is_read_again() {
    let brawler = |body: i32| encounter(&format!("(from: \"Brawler\", sheet: (kind: Person, body: {body}))"));
    let folder = with(&[("brawler.ron", &brawler(20))]);
    assert_eq!(boxes_of_newcomer(&folder, "Brawler"), 18);
    write_long_ago(&folder, "brawler.ron", &brawler(30), 50);
    assert_eq!(boxes_of_newcomer(&folder, "Brawler"), 23);
    for cache in std::fs::read_dir(folder.path("data/cache")).unwrap() {
        std::fs::write(cache.unwrap().path(), "[half").unwrap();
    }
    assert_eq!(boxes_of_newcomer(&folder, "Brawler"), 23);
}

#[test]
fn what_cannot_be_read_is_reported_once_and_passed_over() {
    let folder =
        with(&[("good.ron", &encounter(r#"(name: "Porter", sheet: (body: 8))"#)), ("bad.ron", "(ruleset: Sr4, ")]);
    std::fs::File::create(folder.path("mine/huge.txt")).unwrap().set_len(17 << 20).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path("mine"), folder.path("mine/again")).unwrap();
    let listed = folder.run(&["library", "list", "porter"], "");
    assert_holds(&listed.err, &["bad.ron", "huge.txt", "16 MiB", if cfg!(unix) { "leads back" } else { "" }]);
    assert_holds(&listed.out, &["Porter"]);
    std::fs::remove_dir_all(folder.path("mine")).unwrap();
    let ran = folder.run(&["run", "sample:alley"], "add One from=Brawler\nadd Two from=Brawler");
    assert_eq!(format!("{}{}", ran.out, ran.err).matches("is left out").count(), 1);
    assert_holds(&ran.done(), &["Two joins"]);
    let opened = folder.run(&["run", "sample:depot"], "start");
    assert!(!format!("{}{}", opened.out, opened.err).contains("is left out"));
}

#[test]
fn a_text_about_something_else_is_named_only_when_its_folder_is_added() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("mine")).unwrap();
    write_long_ago(&folder, "todo.txt", "Buy dice.", 100);
    assert_holds(&folder.run(&["library", "add", "mine"], "").done(), &["todo.txt"]);
    for ran in [folder.run(&["library", "list"], ""), folder.run(&["run", "sample:alley"], "add New from=Zzz")] {
        assert!(!format!("{}{}", ran.out, ran.err).contains("todo.txt"));
    }
}

#[test]
fn an_import_names_what_the_library_holds() {
    let gear = r#"Tables(ruleset: Sr4, armors: [(name: "Tarp", armor: "4/3")], spells: [(name: "Moths", kind: Mana)],
        weapons: [(name: "Nailer", skill: "pistols", damage: "7P", modes: "SS")])"#;
    let folder = with(&[("gear.ron", gear)]);
    let roster = "Name,Body,Wears,Weapons,Spells\nMoss,5,Tarp,Nailer,Moths";
    let ran = folder.run(&["import", "-"], roster);
    assert!(!ran.err.contains("Warning"), "{}", ran.err);
    assert_holds(&ran.done(), &["4/3", "7P", "Moths"]);
    let pasted = format!("import text=\"{}\"", roster.replace('\n', "¶"));
    assert_holds(&folder.run(&["run", "sample:alley"], pasted).done(), &["armor 4/3", "1 weapon", "1 spell"]);
}

#[test]
fn a_kept_effect_is_given_by_its_label() {
    let folder = Folder::new();
    folder.play("sample:alley", "effect rook Hexed mod=-3 turns=2 source=vesper\nkeep rook effect=hex");
    let modifier = |script: &str| folder.play("sample:alley", script)["combatants"][0]["modifier"].clone();
    assert_eq!(modifier("effect vesper hexed"), -3);
    assert_eq!(modifier("effect vesper hexed mod=1"), 1);
    assert_eq!(modifier("effect vesper hexed\nstart\nturn\nturn\nturn"), 0);
    assert_eq!(modifier("effect vesper hexed turns=9\nstart\nturn\nturn\nturn"), -3);
    assert_eq!(found(&folder, &["hexed"])[0]["kind"], "effect");
    folder.run(&["run", "sample:alley"], "effect rook Hexed\nkeep rook effect=Hexed").refused(&["already exists"]);
    folder.run(&["run", "sample:alley"], "keep rook effect=Blessed").refused(&["Blessed"]);
}

#[test]
fn a_table_holds_a_hundred_thousand_rows_and_no_more() {
    let folder = Folder::new();
    let table = |rows: usize| {
        format!("(ruleset: Sr4, ammo: [{}])", String::from_iter((0..rows).map(|row| format!("(name:\"{row}\"),"))))
    };
    folder.write("long.ron", table(100_000)).run(&["check", "long.ron"], "").done();
    folder.write("long.ron", table(100_001)).run(&["check", "long.ron"], "").refused(&["100000"]);
}

#[test]
fn a_member_of_a_squad_stands_for_its_entry() {
    let folder = with(&[("gang.ron", &encounter(r#"(name: "Mook", count: 3, sheet: (body: 7))"#))]);
    let state = folder.play("sample:alley", "add Copy from=\"Mook 2\"");
    assert_eq!(state["combatants"].as_array().unwrap().last().unwrap()["stats"]["body"], 7);
}
