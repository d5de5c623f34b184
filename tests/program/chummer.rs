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
    let ran = folder.run(&["import", "runner.chum", "runner.chum", "--verbose"], "");
    assert_holds(&ran.err, &["Glue gun", "Pineapple", "2x12(c)", "stock"]);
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
            r#"(name: "Stutter", skill: "automatics", damage: "5P", class: "submachine gun", modes: "BF/FA", clip: 24, loaded: 9, bonus: 2, recoil_comp: 3)"#,
            r#"(name: "Stutter 2", skill: "automatics", damage: "6P(f)/+5", class: "machine pistol", modes: "SA", clip: 50)"#,
            r#"(name: "Bow", skill: "archery", damage: "6P", modes: "SS", ranges: "STR/STR*10/STR*30/STR*60")"#,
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
    assert_holds(&ran.err, &["Ink: blinds", "Quill (AP ?)"]);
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
        ("Encounter()".into(), "neither a Chummer save"),
        ("<characters><character/></characters>".into(), "the .chum file"),
        (RUNNER.replace("BOD", "KON"), "KON"),
        (entities.into(), "DOCTYPE"),
        ("<a>".repeat(100_000), "too deeply"),
        (RUNNER.to_owned() + &" ".repeat(16 << 20), "16 MiB"),
    ] {
        Folder::new().write("it.chum", text).run(&["import", "it.chum"], "").refused(&["it.chum", words]);
    }
}

const WHOLE: &str = include_str!("../files/whole.chum");

#[test]
fn figures_follow_chummers_own_sums() {
    let siblings = format!("<notes>{}</notes><alias>", r#"<a b="1"/>"#.repeat(150));
    let encounter =
        Folder::new().write("it.chum", WHOLE.replace("<alias>", &siblings)).run(&["import", "it.chum"], "").done();
    assert_holds(
        &encounter,
        &[
            r#"weapons: [
                    (name: "Longshot", skill: "automatics", damage: "7P/-2", modes: "SA/BF", clip: 25, ammo: Apds, bonus: 3, specialty: true, ranges: "100/250/500/750", recoil_comp: 2),"#,
            r#"(name: "Antlers", skill: "unarmed", damage: "4P", reach: -1)"#,
            r#"(name: "Sickle", skill: "blades", damage: "(STR/2+1)P", focus: 2)"#,
            r#"skill: "exotic ranged weapon (torch)", damage: "6P/-half", modes: "SS"),
                    (name: "Unarmed", skill: "unarmed", damage: "(STR/2+1)P/-1"),
                ]"#,
            r#"{"automatics": 3, "blades": 2, "exotic ranged weapon (torch)": 2, "spellcasting": 4}"#,
            r#"armor: "5/4""#,
            "hardened_armor: 2",
            "edge: 3,",
            "edge_spent: 1",
            "magic: 3",
            "extra_overflow: 2",
            "vision: Ultrasound",
            "drain_attribute: Intuition",
            "Slay (Rats)",
            "Slay (Crows)",
            r#"(name: "Far Sight", kind: Mana, drain: 2, sustained: true, does: Nothing)"#,
        ],
    );
}

#[test]
fn all_that_they_own_comes_along() {
    let folder = Folder::new();
    let ran = folder.write("it.chum", WHOLE).run(&["import", "it.chum"], "");
    assert_holds(&ran.err, &["4 spells", "3 offstage", "Wall Running", "--verbose"]);
    let script = "cast lantern \"increase agility\" force=4 cast=1 drain=9\nthrow lantern code=grenade\nenter moth\nattack moth lantern";
    let state = folder.write("party.ron", ran.done()).play("party.ron", script);
    let [lantern, _, water, hedge] = [0, 1, 2, 3].map(|place| &state["combatants"][place]);
    let stats = &lantern["stats"];
    let counters = &lantern["counters"];
    assert_eq!(
        [&stats["agility"], &stats["response"], &counters["Grenade: Homemade"], &counters["Stim patch"]],
        [5, 4, 2, 2]
    );
    assert_eq!([&water["stats"]["body"], &water["counters"]["services"], &hedge["stats"]["body"]], [6, 2, 3]);
    // Reaction 3 and Combat Sense 2, less wounds and the spell.
    assert_eq!([&state["rolls"][0]["pool"], &state["rolls"][1]["pool"]], [7, 2]);
    assert_eq!(water["offstage"], true);
}

#[test]
fn importing_again_keeps_the_wounds_and_says_what_changed() {
    let folder = Folder::new();
    let advanced =
        WHOLE.replace("<name>BOD</name><totalvalue>4", "<name>BOD</name><totalvalue>5").replace("Crows", "Gulls");
    folder.write("old.chum", WHOLE).write("new.chum", advanced);
    let script = "import old.chum\ndamage lantern 2P\nattack lantern rook\neffect lantern wet\nimport new.chum update";
    let state = folder.play("sample:alley", script);
    let all = state["combatants"].as_array().unwrap();
    let lantern = &all[all.len() - 4];
    assert_eq!(
        [&lantern["stats"]["body"], &lantern["tracks"]["physical"]["filled"], &lantern["counters"]["Longshot"]],
        [5, 5, 24]
    );
    assert_eq!(lantern["effects"][0], "wet");
    assert_holds(&state["log"].to_string(), &["Body 4 → 5", "Slay (Gulls) in place of Slay (Crows)"]);
    folder.run(&["run", "sample:alley"], "import new.chum update").refused(&["Nobody called"]);
}

#[test]
fn a_retinue_serves_its_owner_by_the_name_that_they_end_up_with() {
    let folder = Folder::new();
    folder.write("it.chum", WHOLE).write("other.chum", WHOLE.replace("Lantern", "Wick"));
    let served = |encounter: &str, master: &str| encounter.matches(&format!("master: {master:?}")).count();
    let twins = folder.run(&["import", "it.chum", "it.chum"], "").done();
    assert_eq!(["Lantern", "Lantern 2"].map(|master| served(&twins, master)), [3, 3]);
    let script = "import it.chum\nimport it.chum\nimport other.chum\nimport other.chum update\nexport all.ron";
    folder.play("sample:alley", script);
    let all = String::from_utf8(folder.read("all.ron")).unwrap();
    assert_eq!(["Lantern", "Lantern 2", "Wick"].map(|master| served(&all, master)), [3, 3, 3]);
}

#[test]
fn what_is_no_drone_is_a_vehicle() {
    let imported = |category: &str| {
        let figures = format!("<category>{category}</category><accel>20/45</accel><speed>160</speed>");
        let save = WHOLE.replace("<category>Drones</category>", &figures);
        Folder::new().write("it.chum", save).run(&["import", "it.chum"], "").done()
    };
    assert_holds(&imported("Bikes"), &["kind: Vehicle", "open: true", r#"movement: "20/45""#, "top_speed: 160"]);
    assert_holds(&imported("Rotorcraft"), &["kind: Vehicle", "craft: Air"]);
    assert_holds(&imported("Boats &amp; Subs"), &["kind: Vehicle", "craft: Water"]);
    assert_holds(&imported("Drones: Small"), &["kind: Drone"]);
}

/// The encounter of a save with more in its lists.
fn with(additions: &[(&str, &str)]) -> String {
    let lists = additions.iter().map(|(list, more)| format!("<{list}>{more}</{list}>")).collect::<String>();
    let save = RUNNER.replace("</character>", &format!("{lists}</character>"));
    Folder::new().write("it.chum", save).run(&["import", "it.chum"], "").done()
}

fn weapon(name: &str, category: &str, kind: &str, damage: &str, more: &str) -> String {
    let figures = format!("<category>{category}</category><type>{kind}</type><damage>{damage}</damage>");
    format!("<weapon><guid>{name}</guid><name>{name}</name>{figures}{more}</weapon>")
}

#[test]
fn odd_weapons_follow_chummers_own_sums() {
    let grip = |name| format!("<accessory><name>{name}</name><rc>1</rc><rcgroup>1</rcgroup></accessory>");
    let grips = format!("<accessories>{}{}</accessories>", grip("Foregrip"), grip("Sling"));
    let weapons = [
        weapon("Slung", "Battle Rifles", "Ranged", "7P", &grips),
        weapon("Heel Spike", "Cyberware Clubs", "Melee", "(STR/2+3)P", ""),
        weapon("Razor", "Cyberware Blades", "Melee", "(STR/2+1)P", ""),
        weapon("Fork", "Clubs", "Melee", "(STR/2+1)P or S", ""),
        weapon("Rocket: Firework", "Gear", "Ranged", "9P (-3/m)", "<ap>-2/-6</ap>"),
        weapon("Tube", "Grenade Launchers", "Ranged", "Grenade", ""),
        weapon("Star", "Gear", "Ranged", "(STR/2)P", "<useskill>Throwing Weapons</useskill><range>Shuriken</range>"),
        weapon("Unarmed Attack (Smashing Blow)", "Unarmed", "Melee", "(STR/2)P", ""),
    ];
    let part = |name, rating| format!("<cyberware><name>{name}</name><rating>{rating}</rating></cyberware>");
    let limb = format!(
        "<cyberware><limbslot>arm</limbslot><children>{}{}<cyberware><weaponguid>Razor</weaponguid></cyberware></children></cyberware>",
        part("Customized Strength", 6),
        part("Enhanced Strength", 3)
    );
    let improvements = [("ThrowSTR", "", 2), ("ThrowRange", "", 2), ("WeaponCategoryDV", "Blades", 1)].map(|(kind, name, value)| {
        format!("<improvement><improvementttype>{kind}</improvementttype><improvedname>{name}</improvedname><val>{value}</val></improvement>")
    });
    assert_holds(
        &with(&[("weapons", &weapons.concat()), ("cyberwares", &limb), ("improvements", &improvements.concat())]),
        &[
            r#"ranges: "100/250/500/750", recoil_comp: 2)"#,
            r#"(name: "Heel Spike", skill: "unarmed", damage: "(STR/2+3)P")"#,
            r#"(name: "Razor", skill: "blades", damage: "7P")"#,
            r#"(name: "Fork", skill: "clubs", damage: "(STR/2+1)P")"#,
            r#"(name: "Rocket: Firework", skill: "heavy weapons", damage: "9P/-2""#,
            r#"(name: "Tube", skill: "heavy weapons", damage: "10P/-2""#,
            r#"(name: "Star", skill: "throwing", damage: "(STR/2+1)P", modes: "SS", ranges: "7/14/35/49")"#,
            r#"(name: "Unarmed Attack (Smashing Blow)", skill: "unarmed", damage: "6P")"#,
        ],
    );
}

#[test]
fn a_character_has_what_scenes_and_campaigns_need() {
    let rounds = |name, guns, count| {
        format!(
            "<gear><name>Ammo: {name}</name><category>Ammunition</category><extra>{guns}</extra><qty>{count}</qty></gear>"
        )
    };
    let gear =
        rounds("Regular Ammo", "", 30) + &rounds("Regular Ammo", "", 10) + &rounds("Gel Rounds", "Submachine Guns", 25);
    let encounter = with(&[("gears", &gear), ("karma", "7"), ("nuyen", "1250"), ("movement", "12/30, Swim 5")]);
    assert_holds(&encounter, &["metatype: Ork", r#"movement: "12/30""#, "karma: 7", "nuyen: 1250"]);
    let state = Folder::new().write("party.ron", encounter).play("party.ron", "reload @a\nreload @a ammo=gel");
    let counters = &state["combatants"][0]["counters"];
    assert_eq!([&counters["Regular Ammo"], &counters["Gel (submachine gun)"]], [49, 1]);
}
