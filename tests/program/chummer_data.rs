//! Chummer's data folder as a library.

use serde_json::Value;

use super::{Folder, assert_holds, fixture};

const EMPTY: &str = "Encounter(ruleset: Sr4, combatants: [(name: \"Dummy\")])";

fn with_data() -> Folder {
    let folder = Folder::new();
    folder.write("fight.ron", EMPTY).run(&["library", "add", &fixture("files/chummer")], "").done();
    folder
}

fn exported(folder: &Folder, file: &str, script: &str) -> String {
    folder.play(file, format!("{script}\nexport out.ron"));
    let text = String::from_utf8(folder.read("out.ron")).unwrap();
    std::fs::remove_file(folder.path("out.ron")).unwrap();
    text
}

#[test]
fn a_weapon_comes_with_its_parts_and_its_ranges() {
    let names = ["Wasp Mk2", "Shotgun (cyberware)", "Tuning Fork", "Old Pipe", "New Pipe", "Grenade: Pine Cone"];
    let script = names.map(|name| format!("weapon dummy {name:?}\n")).concat();
    assert_holds(
        &exported(&with_data(), "fight.ron", &script),
        &[
            r#"skill: "pistols", damage: "6P/-2", class: "heavy pistol", modes: "SA/BF", clip: 13, bonus: 1, ranges: "7/21/42/63", recoil_comp: 2)"#,
            r#"(name: "Shotgun (cyberware)", skill: "exotic ranged weapon (shotgun)", damage: "6P""#,
            r#"(name: "Tuning Fork", skill: "blades", damage: "(STR/2+1)P", reach: 1)"#,
            r#"(name: "Old Pipe", skill: "clubs", damage: "3S")"#,
            r#"(name: "New Pipe", skill: "clubs", damage: "4S")"#,
            r#"skill: "throwing", damage: "7P", modes: "SS", ranges: "STR/STR*2/STR*3/STR*4")"#,
        ],
    );
}

#[test]
fn an_encounter_names_gear_and_lays_its_own_figures_over_it() {
    let sheet = r#"wears: "Padded Coat, Pot", weapons: [(name: "Wasp Mk2", damage: "7P", bonus: 0)]"#;
    let folder = with_data();
    folder.write("named.ron", format!("Encounter(ruleset: Sr4, combatants: [(name: \"Guard\", sheet: ({sheet}))])"));
    assert_holds(
        &exported(&folder, "named.ron", ""),
        &[r#"armor: "6/5""#, r#"damage: "7P", class: "heavy pistol", modes: "SA/BF", clip: 13, ranges:"#],
    );
}

#[test]
fn armor_adds_up_as_in_a_save() {
    let folder = with_data();
    let state =
        folder.play("fight.ron", "add Guard wears=\"Hide, Thick, Padded Coat, Kilt, marmite\"\nset dummy wears=kilt");
    let armor =
        |place: usize| ["ballistic", "impact"].map(|rating| state["combatants"][place]["stats"][rating].clone());
    assert_eq!([armor(0), armor(1)], [[1, 2], [6, 7]]);
    for (options, words) in [("wears=Barrel", "Barrel"), ("wears=Pot,Pot", "twice"), ("wears=Pot armor=3", "not both")]
    {
        folder.run(&["run", "fight.ron"], format!("set dummy {options}")).refused(&[words]);
    }
}

#[test]
fn critters_drones_grenades_and_spells_play() {
    let folder = with_data();
    let pool = |script: &str| folder.play("fight.ron", script)["rolls"][0]["pool"].clone();
    assert_eq!(pool("add Hog from=\"cochon des marais\"\ntest hog climbing"), 8);
    assert_eq!(pool("add Gnat from=Gnat\nattack gnat dummy mode=sa"), 6);
    let blast = "blast \"Grenade: Pine Cone\" dummy soak=0";
    assert_eq!(folder.play("fight.ron", blast)["combatants"][0]["tracks"]["physical"]["filled"], 7);
    let script = "add Hog from=\"Marsh Hog\"\nadd Gnat from=Gnat\nspell dummy thump";
    assert_holds(
        &exported(&folder, "fight.ron", script),
        &[
            r#"(name: "Tusks", skill: "unarmed", damage: "5P/-1")"#,
            r#"movement: "12/40""#,
            r#"armor: "0/2""#,
            "passes: 2",
            "top_speed: 70",
            r#"(name: "Thump", kind: Indirect, stun: true, drain: 1)"#,
        ],
    );
    let body = folder.play("fight.ron", "add Mold from=Slime")["combatants"][1]["stats"]["body"].as_i64().unwrap();
    assert!((7..=12).contains(&body));
}

#[test]
fn a_spirit_follows_its_force() {
    let folder = with_data();
    let add = "add Soot from=\"Spirit of Soot\"";
    folder.run(&["run", "fight.ron"], add).refused(&["force=4"]);
    let figures = |state: Value| {
        ["body", "strength", "intuition", "magic"].map(|stat| state["combatants"][1]["stats"][stat].clone())
    };
    assert_eq!(figures(folder.play("fight.ron", format!("{add} force=2"))), [3, 1, 3, 2]);
    folder.write("again.ron", exported(&folder, "fight.ron", &format!("{add} force=2\nset soot force=5 body=3")));
    assert_eq!(figures(folder.play("again.ron", "")), [3, 2, 6, 5]);
    let state = folder.play("again.ron", "attack soot dummy attack=1 defense=0 soak=0");
    assert_eq!([&state["rolls"][0]["pool"], &state["combatants"][0]["tracks"]["physical"]["filled"]], [13, 8]);
}

#[test]
fn what_cannot_be_played_is_listed_with_its_reason() {
    let ran = with_data().run(&["library", "list", "--json"], "");
    assert_holds(&ran.err, &["weapons.xml has a row with no name at line 12"]);
    let list = ran.json();
    let problem =
        |name: &str| list.as_array().unwrap().iter().find(|row| row["name"] == name).unwrap()["problem"].clone();
    for (name, reason) in [
        ("Glue Gun", "no damage code"),
        ("Odd Gun", "<ap>"),
        ("Rocket: Firework", "fired or laid"),
        ("Purge", "(Toxin DV)-2"),
        ("Glitch", "no body"),
        ("Smudge", "<bodmin>"),
    ] {
        assert_holds(problem(name).as_str().unwrap(), &[reason]);
    }
    assert!(problem("Wasp Mk2").is_null());
}

#[test]
fn a_broken_file_spoils_no_other() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("theirs")).unwrap();
    folder.write("theirs/weapons.xml", "<chummer><weapons>").write("theirs/spells.xml", "<svg/>");
    folder.write("theirs/armor.xml", include_str!("../files/chummer/data/armor.xml"));
    let ran = folder.run(&["library", "add", "theirs"], "");
    assert_holds(&ran.err, &["weapons.xml is passed over", "cut off", "<svg>"]);
    assert_eq!(folder.run(&["library", "list", "kilt", "--json"], "").json()[0]["kind"], "armor");
}

#[test]
fn a_smartlink_is_assumed_only_where_no_bonus_is_given() {
    let folder = with_data();
    let log = |options: &str| folder.run(&["run", "fight.ron"], format!("weapon dummy \"Wasp Mk2\" {options}")).done();
    assert_holds(&log(""), &["smartlink"]);
    assert!(!log("bonus=0").contains("smartlink"));
}
