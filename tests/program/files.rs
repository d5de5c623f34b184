//! Files as people type them, and saved fights.

use super::{Folder, assert_holds};

const CLEAN: &str = r#"Encounter(
    ruleset: Sr4,
    name: "Quai n° 3",
    combatants: [
        (name: "Zoé", side: Players, sheet: (
            body: 4, armor: "6/4", hardened: false,
            skills: {"dodge": 2},
            weapons: [(name: "Taser", damage: "6S/-2", modes: "SA/BF", clip: 4)],
        )),
        (name: "Docker", count: 2),
    ],
)
"#;
const SCRIPT: &str = "start\nattack zoé \"Docker 1\" mod=-1 armor=impact attack=[6]\n";

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// The same text as other editors save it.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    vec![
        format!("\u{feff}{windows}").into(),
        text.replace('\n', "\r").into(),
        utf_16(&format!("\u{feff}{windows}"), u16::to_le_bytes),
        utf_16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        utf_16(text, u16::to_le_bytes),
        windows.chars().map(|letter| letter as u8).collect(),
    ]
}

fn with_quotes(text: &str, opening: &str, closing: &str) -> String {
    text.split('"')
        .enumerate()
        .map(|(index, part)| if index % 2 == 1 { format!("{opening}{part}{closing}") } else { part.into() })
        .collect()
}

#[test]
fn an_encounter_typed_any_way_gives_the_same_fight() {
    let folder = Folder::new();
    let clean = folder.write("it.ron", CLEAN).play("it.ron", SCRIPT);
    let typed = [
        with_quotes(CLEAN, "“", "”"),
        with_quotes(CLEAN, "«\u{a0}", "\u{202f}»"),
        with_quotes(CLEAN, "'", "'"),
        CLEAN.replace(": ", "\u{a0}:\u{202f}"),
        format!("# Scene 2\n{}// the end", CLEAN.replace("Encounter", "").replace(",\n", ", # \"why\n")),
        CLEAN.replace("Sr4", "SR4").replace("Players", "PLAYERS").replace("body", "Body").replace("false", "False"),
        CLEAN
            .replace("armor", "Armour")
            .replace("6S/-2", "6 e / −2")
            .replace("SA/BF", "sa / tr")
            .replace("dodge", "Esquive"),
    ];
    for variant in encodings(CLEAN).into_iter().chain(typed.map(String::into_bytes)) {
        assert_eq!(
            folder.write("it.ron", &variant).play("it.ron", SCRIPT),
            clean,
            "{}",
            String::from_utf8_lossy(&variant)
        );
    }
}

#[test]
fn a_script_typed_any_way_gives_the_same_fight() {
    let folder = Folder::new();
    let clean = folder.write("it.ron", CLEAN).play("it.ron", SCRIPT);
    let typed = [
        with_quotes(SCRIPT, "« ", " »").replace('=', "\u{a0}= ").replace('-', "−"),
        SCRIPT.to_uppercase().replace("ARMOR", "armour"),
    ];
    for variant in encodings(SCRIPT).into_iter().chain(typed.map(String::into_bytes)) {
        assert_eq!(folder.play("it.ron", &variant), clean, "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn one_short_line_of_windows_1252_is_read_right() {
    let folder = Folder::new();
    for line in ["add Zoé", "add Ève\r\n", "add Œil\n", "add « Noël à 5 € »\n", "add Ça\n\u{1a}"] {
        let bytes = encoding_rs::WINDOWS_1252.encode(line).0;
        assert_eq!(folder.play("sample:alley", bytes), folder.play("sample:alley", line), "{line}");
    }
}

#[test]
fn a_mistake_is_shown_on_its_line_with_its_cause() {
    let mistakes: [(&str, &str, &[&str]); 18] = [
        ("\"Quai n° 3\"", "\"Quai n° 3", &[":3:", "never closed"]),
        ("count: 2),", "count: 2), /* old", &[":10:", "/* is never closed"]),
        ("\"Docker\",", "“Docker” notes: “x”,", &[":10:", "comma is missing"]),
        ("clip: 4", "clip: 4, loaded: 5", &[":8:", "5 rounds"]),
        ("body", "bdoy", &[":6:", "bdoy: 4", "\n  | ^", "Did you mean \"body\"?"]),
        ("false,", "false", &[":6:", "comma is missing"]),
        ("6S/-2", "6X", &[":8:", "\"6X\"", "7P/-1"]),
        ("\"dodge\": 2", "\"dodge\": 2, \"Dodge\": 3", &[":7:", "\"dodge\" is given twice"]),
        ("body: 4", "body: 4, Body: 5", &[":6:", "\"body\" is given twice"]),
        ("ruleset", "format: 2, novelty: [?], ruleset", &[":2:", "format 2", "newer release"]),
        ("count: 2", "count: 2000000000", &[":10:", "500 combatants"]),
        ("count: 2", "count: 500", &[":10:", "500 combatants"]),
        ("body: 4", "body: 99999999999999999999", &[":6:", "from 0 to 99"]),
        ("body: 4", "vitality: 4", &[":6:", "Framewerk"]),
        ("count: 2", "body: 2", &[":10:", "inside \"sheet"]),
        ("\"Docker\", count: 2", "\"ZOE\"", &[":10:", "already a combatant"]),
        ("Sr4", "Sr5", &[":2:", "Sr4, Framewerk"]),
        ("],\n)", "],", &["ends too soon"]),
    ];
    for (right, wrong, words) in mistakes {
        Folder::new()
            .write("it.ron", CLEAN.replace(right, wrong))
            .run(&["check", "it.ron"], "")
            .refused(&[&["it.ron"], words].concat());
    }
}

#[test]
fn the_caret_keeps_its_place_on_a_long_line() {
    let notes = format!("notes: \"{}\"", "é ".repeat(500));
    let text = CLEAN.replace("count: 2", &format!("{notes}, cuont: 2, {notes}"));
    let ran = Folder::new().write("it.ron", text).run(&["check", "it.ron"], "");
    let [excerpt, caret] = [1, 2].map(|line| ran.err.lines().nth(line).unwrap());
    assert!(excerpt.chars().count() <= 160, "{excerpt}");
    assert!(excerpt.chars().skip(caret.len() - 1).collect::<String>().starts_with("cuont"), "{}", ran.err);
}

#[test]
fn limits_are_refused_by_name() {
    let folder = Folder::new();
    let check = |text: String| folder.write("it.ron", text).run(&["check", "it.ron"], "");
    check(CLEAN.to_owned() + &" ".repeat(16 << 20)).refused(&["16 MiB"]);
    check(CLEAN.replace("Docker", &"D".repeat(201))).refused(&["200 characters"]);
    check(CLEAN.replace("body: 4", &format!("body: {}", "[".repeat(100_000)))).refused(&[":6:"]);
    check(CLEAN.replace("body", &"b".repeat(65_536))).refused(&[":6:", "no field"]);
    assert_holds(&check(CLEAN.replace("count: 2", "count: 499")).done(), &["500 combatants"]);
}

#[test]
fn check_goes_through_every_file() {
    let ran = Folder::new().write("good.ron", CLEAN).run(&["check", "absent.ron", "good.ron"], "");
    assert_holds(&ran.out, &["good.ron: ok"]);
    ran.refused(&["absent.ron"]);
}

#[test]
fn a_fight_played_in_two_sittings_is_the_fight_played_in_one() {
    let folder = Folder::new();
    let first = "start\nattack rook vesper\nnext\nundo\n";
    let second = "redo\nattack vesper rook\nturn\n";
    folder.run(&["run", "sample:alley", "--seed", "1", "--save", "fight.ron"], first).done();
    folder.run(&["run", "fight.ron", "--save", "./fight.ron"], second).done();
    assert_eq!(folder.play("fight.ron", "undo"), folder.play("sample:alley", format!("{first}{second}undo")));
}

#[test]
fn no_file_is_replaced_unasked() {
    let folder = Folder::new();
    folder.write("it.ron", CLEAN).run(&["run", "it.ron", "--save", "it.ron"], "start").refused(&["already exists"]);
    folder.run(&["run", "it.ron"], "export it.ron").refused(&["already exists"]);
    folder.run(&["run", "it.ron"], "save it.ron").refused(&["already exists"]);
    folder.run(&["run", "it.ron"], "save it.ron overwrite").refused(&["not a saved fight"]);
    assert_eq!(folder.read("it.ron"), CLEAN.as_bytes());
    folder.run(&["run", "it.ron"], "save fight.ron\nexport fight.ron overwrite").refused(&["is a saved fight"]);
    folder.run(&["run", "it.ron"], "export . overwrite").refused(&["not a file"]);
    let clean = folder.play("it.ron", SCRIPT);
    folder.run(&["run", "it.ron"], "damage zoe 3\nexport it.ron overwrite").done();
    assert_eq!(folder.play("it.ron", SCRIPT), clean);
}

#[test]
fn a_file_too_large_to_load_is_not_replaced_by_a_saved_fight() {
    let folder = Folder::new();
    let film = "x".repeat(17 << 20);
    folder.write("film", &film).run(&["run", "sample:alley"], "save film overwrite").refused(&["not a saved fight"]);
    assert!(folder.read("film") == film.as_bytes());
}

#[test]
fn a_torn_end_loses_one_step_says_so_and_is_played_on_from() {
    let folder = Folder::new();
    folder.run(&["run", "sample:alley", "--seed", "1", "--save", "fight.ron"], "start\ndamage rook 3").done();
    let whole = folder.read("fight.ron");
    let ran = folder
        .write("fight.ron", &whole[..whole.len() - 9])
        .run(&["run", "fight.ron", "--save", "fight.ron"], "note x");
    assert_holds(&ran.err, &["last step was cut off"]);
    assert_eq!(folder.run(&["check", "fight.ron"], "").err, "");
    assert_eq!(folder.play("fight.ron", ""), folder.play("sample:alley", "start\nnote x"));
}

#[test]
fn damage_is_reported_and_recovered_into_another_file() {
    let folder = Folder::new();
    folder.run(&["run", "sample:alley", "--seed", "1", "--save", "fight.ron"], "start\ndamage rook 3\nnext").done();
    let damaged = String::from_utf8(folder.read("fight.ron")).unwrap().replace("physical:3", "physical:4");
    folder.write("fight.ron", &damaged).run(&["check", "fight.ron"], "").refused(&["fight.ron:4", "2 steps", "--save"]);
    folder.run(&["run", "fight.ron", "--save", "fight.ron"], "").refused(&["damaged"]);
    folder.run(&["run", "fight.ron", "--save", "mended.ron"], "").done();
    assert_eq!(folder.play("mended.ron", ""), folder.play("sample:alley", "start"));
    assert_eq!(folder.read("fight.ron"), damaged.as_bytes());
}

#[test]
fn a_script_that_cannot_be_saved_fails() {
    Folder::new()
        .write("in", "")
        .run(&["run", "sample:alley", "--save", "in/fight.ron"], "start")
        .refused(&["cannot be written"]);
}

#[test]
fn a_medics_limit_comes_along_with_the_party() {
    let folder = Folder::new();
    let first = "add Patient side=players\nadd Medic side=players skills=\"first aid 1\"\n\
        damage patient 3\ndamage patient 3\nfirstaid patient by=medic medkit=1\nrename medic Zoe";
    folder.run(&["run", "sample:night-market", "--save", "first.ron"], first).done();
    let second =
        folder.run(&["run", "sample:night-market"], "add Extra\nparty first.ron\nfirstaid patient by=zoe medkit=1");
    assert!(second.done().contains("Nothing is relieved"));
}

#[test]
fn a_list_of_wounds_has_a_limit_that_does_not_stop_the_turn() {
    let folder = Folder::new();
    let full = "damage ilan 1 armor=none\n".repeat(200);
    let run = |more: &str| folder.run(&["run", "sample:night-market"], format!("{full}{more}"));
    run("damage ilan 1\ndamage ilan 4S\ndamage ilan 9").refused(&["stdin:203:", "at most 200"]);
    assert!(run("effect ilan fire damage=1\nstart\nturn").done().contains("at most 200"));
    run("heal ilan 1\ndamage ilan 9").done();
}
