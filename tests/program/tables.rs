//! A GM's own tables.

use super::Folder;

const OWN: &str = r#"(ruleset: Sr4, spells: [(name: "Armure", drain: -1)],
    drugs: [(name: "Redline", minutes: 5, changes: "agility +3")])"#;
const BAD: &str = "Tables(ruleset: Sr4,\n toxins: [(name: \"Mist\", powr: 3)])";

fn with_tables() -> Folder {
    let folder = Folder::new();
    std::fs::create_dir_all(folder.path("data/tables")).unwrap();
    folder.write("data/tables/own.ron", OWN).write("data/tables/bad.ron", BAD);
    folder
}

#[test]
fn a_table_is_checked_with_its_line() {
    let folder = with_tables();
    assert!(folder.run(&["check", "data/tables/own.ron"], "").done().contains("a good table"));
    folder.run(&["check", "data/tables/bad.ron"], "").refused(&["bad.ron:2", "power"]);
    folder.write("idle.ron", r#"(ruleset: Sr4, drugs: [(name: "Jazz", minutes: 20)])"#);
    folder.run(&["check", "idle.ron"], "").refused(&["does nothing"]);
}

#[test]
fn a_table_overrules_beside_a_bad_one_and_a_saved_fight_needs_neither() {
    let folder = with_tables();
    let script = "gear vesper Redline count=1\ncast maelle armor vesper force=4 cast=2 drain=0";
    let ran = folder.run(&["run", "sample:helipad", "--save", "fight.ron", "--json"], script);
    assert!(ran.err.contains("bad.ron:2"), "{}", ran.err);
    assert_eq!(ran.json()["combatants"][1]["tracks"]["stun"]["filled"], 1);
    std::fs::remove_dir_all(folder.path("data")).unwrap();
    let vesper = &folder.play("fight.ron", "apply vesper redline")["combatants"][0];
    assert_eq!((&vesper["stats"]["agility"], &vesper["stats"]["ballistic"]), (&9.into(), &11.into()));
}

#[test]
fn each_games_own_weapons_need_only_their_name() {
    for (ruleset, name, figures) in [
        ("Sr4", "ares predator", r#"damage: "5P/-1""#),
        ("Sr4", "arc", r#"damage: "(STR+2)P""#),
        ("Sr4", "arbalète lourde", r#"damage: "7P/-1""#),
        ("Framewerk", "AR-25", "automatic: true"),
        ("Framewerk", "cs-40", "clip: 15"),
        ("BlackStars", "épée", "class: Heavy"),
        ("BlackStars", "fourche", "class: Heavy"),
        ("BlackStars", "batte", "class: Light"),
    ] {
        let folder = Folder::new();
        folder.write("it.ron", format!("Encounter(ruleset: {ruleset}, combatants: [(name: \"Ann\")])"));
        folder.play("it.ron", format!("weapon ann \"{name}\"\nadd Bob weapon=\"{name}\"\nexport out.ron"));
        assert_eq!(String::from_utf8(folder.read("out.ron")).unwrap().matches(figures).count(), 2, "{name}");
    }
}
