//! `import`.

use super::{Folder, assert_holds};

const RUNNER: &str = include_str!("../files/runner.chum");

#[test]
fn a_character_is_imported_whole_and_plays() {
    let folder = Folder::new();
    folder.write(
        "runner.chum",
        format!("\u{feff}{RUNNER}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    );
    let ran = folder.run(&["import", "runner.chum", "runner.chum"], "");
    assert_holds(&ran.err, &["Glue gun", "Float", "Rust bucket", "Pineapple", "2x12(c)", "stock"]);
    let encounter = ran.done();
    assert_holds(
        &encounter,
        &[
            r#"name: "Tin & Lace 2""#,
            "passes: 3",
            r#"armor: "8/9""#,
            "initiative_bonus: 1,",
            "pain_tolerance: 1",
            "drain_attribute: Charisma",
            r#"skills: {"automatics": 4, "unarmed": 2, "spellcasting": 3}"#,
            r#"(name: "Stutter", skill: "automatics", damage: "5P", modes: "BF/FA", clip: 24, loaded: 9, bonus: 2, recoil_comp: 3)"#,
            r#"(name: "Stutter 2", skill: "automatics", damage: "6P(f)/+5", modes: "SA", clip: 50)"#,
            r#"(name: "Bow", skill: "archery", damage: "6P", modes: "SS")"#,
            r#"(name: "Cleaver", skill: "blades", damage: "(STR/2+1)P/-1", reach: 1)"#,
            r#"(name: "Nap", kind: Mana, stun: true, area: true, drain: 1)"#,
        ],
    );
    let state = folder.write("party.ron", encounter).play("party.ron", "start\nattack @a @b");
    let runner = &state["combatants"][0];
    assert_eq!(
        [&runner["tracks"]["physical"]["filled"], &runner["tracks"]["stun"]["size"], &runner["counters"]["Stutter"]],
        [2, 11, 6]
    );
    assert_eq!((&state["rolls"][0]["pool"], &runner["side"]), (&11.into(), &"players".into()));
}

#[test]
fn a_critter_fights_with_its_natural_weapons() {
    let power = |name, extra| format!("<critterpower><name>{name}</name><extra>{extra}</extra></critterpower>");
    let weapons =
        ["Tusks: DV 5P, AP -2, Reach +1", "Nip: DV2, AP 0; Quill: DV 3S, AP ?, Ranged", "DV ForceP", "Ink: blinds"];
    let powers = weapons.map(|extra| power("Natural Weapon", extra)).concat()
        + &power("Enhanced Senses", "Smell, Thermographic Vision");
    let critter = RUNNER.replace("<weapons>", &format!("<critterpowers>{powers}</critterpowers><weapons>"));
    let folder = Folder::new();
    let ran = folder.write("boar.chum", critter).run(&["import", "boar.chum"], "");
    assert_holds(&ran.err, &["the weapon Ink", "Quill: guessed 0", "Enhanced Senses"]);
    let encounter = ran.done();
    assert_holds(
        &encounter,
        &[
            "vision: Thermo",
            r#"(name: "Tusks", skill: "unarmed", damage: "5P/-2", reach: 1)"#,
            r#"(name: "Nip", skill: "unarmed", damage: "2P")"#,
            r#"(name: "Quill", skill: "exotic ranged weapon", damage: "3S", modes: "SS")"#,
            r#"(name: "Natural Weapon", skill: "unarmed", damage: "4P")"#,
        ],
    );
    folder.write("boar.ron", encounter).run(&["check", "boar.ron"], "").done();
}

#[test]
fn a_character_joins_a_running_fight() {
    let unnamed = RUNNER.replace("Tin &amp; Lace", "").replace("Inès Okafor", "");
    let state = Folder::new().write("Moth.chum", unnamed).play("sample:alley", "start\nimport Moth.chum init.moth=40");
    assert_eq!(state["waiting"][0], "Moth");
}

#[test]
fn anything_else_is_told_for_what_it_is() {
    let entities = "<!DOCTYPE character [<!ENTITY a \"aaaa\">]><character>&a;</character>";
    for (text, words) in [
        (RUNNER.replace("<metatype>", "<gameedition>SR5</gameedition><metatype>"), "Shadowrun 5"),
        (RUNNER[..2000].to_owned(), "cut off"),
        ("<svg></svg>".into(), "<svg>"),
        ("Encounter()".into(), "not XML"),
        (entities.into(), "DOCTYPE"),
        ("<a>".repeat(100_000), "too deeply"),
        (RUNNER.to_owned() + &" ".repeat(16 << 20), "16 MiB"),
    ] {
        Folder::new().write("it.chum", text).run(&["import", "it.chum"], "").refused(&["it.chum", words]);
    }
}
