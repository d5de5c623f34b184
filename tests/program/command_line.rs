//! Scripts, exit statuses, languages, the library, parties and reports.

use super::{Folder, assert_holds, finish};

const SCRIPT: &str = "start\nattack rook vesper\nnext\nattack vesper ganger1\nturn\n";

#[test]
fn a_seed_repeats_a_run_and_nothing_is_written() {
    let folder = Folder::new();
    let with_seed = |seed: &str| folder.run(&["run", "sample:alley", "--seed", seed], SCRIPT).done();
    assert_eq!(with_seed("7"), with_seed("7"));
    assert_eq!(with_seed("7"), folder.run(&["--seed", "7", "run", "sample:alley"], SCRIPT).done());
    assert_ne!(with_seed("7"), with_seed("8"));
    assert_holds(
        &with_seed("7"),
        &["Rook, attack: 7 dice = Agility 4 + longarms 3", "Alley ambush · Shadowrun 4 · Turn 2"],
    );
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 0);
}

#[test]
fn amend_leaves_the_dice_as_they_fell_and_a_larger_pool_adds_to_them() {
    let faces = |script: &str| Folder::new().play("sample:alley", script)["rolls"].as_array().unwrap()[..2].to_vec();
    let before = faces("attack rook vesper");
    let after = faces("attack rook vesper\namend mod=2");
    assert_eq!(after[0]["faces"].as_array().unwrap()[..7], before[0]["faces"].as_array().unwrap()[..]);
    assert_eq!((&after[0]["pool"], &after[1]), (&9.into(), &before[1]));
}

#[test]
fn a_refused_line_is_named_with_its_cause() {
    let refusal = |file: &str, line: &str| Folder::new().run(&["run", file], format!("# first\n\n{line}\nstart"));
    refusal("sample:alley", "damage gang 3").refused(&["stdin:3:", "Ganger 1, Ganger 2"]);
    refusal("sample:alley", "attack rook vesper rnage=long").refused(&["\"rnage\"", "Did you mean \"range\"?"]);
    refusal("sample:alley", "declare rook 2").refused(&["Framewerk"]);
    refusal("sample:alley", "set rook hp=3").refused(&["Biohazard"]);
    refusal("sample:ward", "attack maud paz edge.attack=push").refused(&["Shadowrun 4"]);
    refusal("sample:alley", "attack rook vesper edge=push").refused(&["edge.attack="]);
    refusal("sample:alley", "damage ganger1 1 1").refused(&[&format!("\n  | {}^", " ".repeat(17))]);
    refusal("sample:alley", "damage rook 1\namend wepaon=").refused(&["wepaon"]);
    refusal("sample:alley", "test rook 201").refused(&["201 dice", "200"]);
    refusal("sample:alley", "add Mook x2000000000").refused(&["500 combatants"]);
}

#[test]
fn bad_usage_is_status_2_and_no_terminal_points_to_run() {
    let folder = Folder::new();
    for args in [
        &["run"][..],
        &["--sede", "1"],
        &["--save", "x", "check", "sample:alley"],
        &["run", "x", "--seed", "-1"],
        &["odds", "x", "--seed", "1"],
        &["--lang", "de"],
        &["sim", "x", "--fights", "0"],
    ] {
        assert_eq!(folder.run(args, "").status, 2, "{args:?}");
    }
    folder.run(&["sample:alley"], "").refused(&["no terminal", "bleedout run"]);
}

#[test]
fn warnings_morale_and_limits_reach_the_log() {
    let log = |file: &str, script: &str| Folder::new().run(&["run", file], script).done();
    assert_holds(
        &log("sample:alley", "start init.vesper=30\nattack rook vesper"),
        &["Warning: Rook acts out of turn."],
    );
    assert_holds(
        &log("sample:alley", "start init.rook=30\naim rook\nattack rook vesper weapon=pipe"),
        &["past the actions"],
    );
    assert!(!log("sample:helipad", "damage guard1 10").contains("Morale"));
    assert_holds(
        &log("sample:helipad", "damage guard1,guard2 10"),
        &["Morale breaks for Guard 3, Guard 4: 2 of 4 lost."],
    );
    assert_holds(
        &log("sample:helipad", "throw vesper aero attack=2 scatter=[4,5] direction=3"),
        &["5 m off in direction 3"],
    );
    assert_holds(&log("sample:night-market", "spend sorrel essence 1 label=rage"), &["Essence (Rage)"]);
    assert_holds(&log("sample:pumping-station", "test adeyemi marksman test=[4,5,6,10]"), &["read as 4 5 6"]);
    assert_holds(&log("sample:ward", "attack maud paz meters=51 attack=miss"), &["more than twice"]);
}

#[test]
fn a_fight_saved_in_one_language_reads_in_the_other_with_the_same_json() {
    let folder = Folder::new();
    folder.run(&["run", "sample:alley", "--save", "fight.ron", "--lang", "fr"], SCRIPT).done();
    let in_language = |lang: &str| folder.run(&["run", "fight.ron", "--json", "--lang", lang], "").json();
    let mut english = in_language("en");
    let mut french = in_language("fr");
    assert_holds(&english["log"].take().to_string(), &["Rook fires Shotgun at Vesper"]);
    assert_holds(&french["log"].take().to_string(), &["Rook tire sur Vesper"]);
    assert_eq!(english, french);
}

#[test]
fn french_follows_the_locale_into_help_and_errors() {
    let folder = Folder::new();
    let in_french =
        |args: &[&str]| finish(folder.command(args).env_remove("LANGUAGE").env("LC_ALL", "fr_FR.UTF-8"), b"");
    assert_holds(&in_french(&["run", "--help"]).done(), &["Jouer des commandes", "Afficher l'aide"]);
    assert_holds(&in_french(&["run"]).err, &["Il manque"]);
    in_french(&["check", "absent.ron"]).refused(&["introuvable"]);
}

#[test]
fn there_are_completions_and_a_man_page() {
    assert_holds(&Folder::new().run(&["completions", "bash"], "").done(), &["_bleedout", "--fights"]);
    assert_holds(&Folder::new().run(&["completions", "zsh"], "").done(), &["case $line[1] in", "commands; _files}"]);
    let page = Folder::new().run(&["man"], "").done();
    assert_holds(&page, &[".TH bleedout", "bleedout sim", "[\\-\\-seed <N>]", "\\-\\-fights"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_first_locale_that_is_spoken_here_is_used() {
    for (locales, word) in [("de:fr", "rencontre"), ("de:en:fr", "encounter"), ("de", "encounter")] {
        let folder = Folder::new();
        assert_holds(&finish(folder.command(&["--help"]).env("LANGUAGE", locales), b"").done(), &[word]);
    }
}

#[test]
fn the_library_serves_files_and_commands_and_the_gms_own_comes_first() {
    let folder = Folder::new();
    folder.write(
        "night.ron",
        r#"(ruleset: Sr4, combatants: [(sheet: (body: 9), name: "Tank", from: "security guard")])"#,
    );
    let script = "set tank willpower=12\nkeep tank name=Sniper\nadd Eye x2 from=sniper professional=4";
    let combatants = &folder.play("night.ron", script)["combatants"];
    assert_eq!(combatants[0]["counters"]["Heavy pistol"], 12);
    assert_eq!(
        (&combatants[2]["tracks"]["condition"]["size"], &combatants[2]["counters"]["edge"]),
        (&14.into(), &4.into())
    );
    folder.run(&["run", "night.ron"], "keep tank name=sniper").refused(&["already exists", "overwrite"]);
    folder.write("data/library/broken.ron", "(ruleset: Sr4, combatants: [(name: \"Elf\" count: 2)])");
    let ran = folder.run(&["run", "night.ron"], "add Dog from=guarddog");
    assert_holds(&ran.err, &["broken.ron:1"]);
    assert_holds(&ran.done(), &["Dog joins"]);
    folder.run(&["run", "night.ron"], "add Elf from=elf").refused(&["broken.ron:1", "comma"]);
}

#[test]
fn a_party_keeps_its_wounds_rounds_and_points() {
    let folder = Folder::new();
    let script = "start\nattack vesper rook edge.attack=push\ndamage vesper 4\ndefend suture\nend";
    folder.run(&["run", "sample:alley", "--save", "first.ron"], script).done();
    folder.write("next.ron", r#"(ruleset: Sr4, combatants: [(name: "Guard")])"#);
    let state = folder.run(&["run", "next.ron", "--party", "first.ron", "--json"], "").json();
    let [_, vesper, suture] = &state["combatants"].as_array().unwrap()[..] else { panic!("{state}") };
    assert_eq!(
        [&vesper["tracks"]["physical"]["filled"], &vesper["counters"]["Heavy pistol"], &vesper["counters"]["edge"]],
        [4, 14, 2]
    );
    assert_eq!(suture["effects"].to_string(), "[]");
    folder.run(&["run", "sample:ward", "--party", "first.ron"], "").refused(&["Shadowrun 4", "Biohazard"]);
}

#[test]
fn a_report_totals_damage_and_keeps_text_plain() {
    let folder = Folder::new();
    let script = "rename rook \"<b>*R*|[k](x)\"\nstart\nattack @c ganger1 attack=2 defense=0 soak=0\nremove ganger2\nturn\nnote \"# www.x.y\"";
    folder.run(&["run", "sample:alley", "--seed", "1", "--save", "fight.ron"], script).done();
    let report = folder.run(&["report", "fight.ron"], "").done();
    assert_holds(
        &report,
        &[
            "# Alley ambush\n",
            r"| &lt;b&gt;\*R\*\|\[k\](x) | foes | up | Physical 0/11 | 9 | 0 |",
            "| Ganger 1 | foes | up | Physical 9/10, prone | 0 | 9 |",
            "| Ganger 2 | foes | left the fight |",
            "### Turn 2\n\n- Note: \\# www\\.x.y",
        ],
    );
}

#[test]
fn an_ascii_report_makes_no_markup_of_signs() {
    let folder = Folder::new();
    folder.run(&["run", "sample:alley", "--save", "fight.ron"], "rename rook \"«Al» ●│□\"").done();
    let report = folder.run(&["report", "fight.ron", "--ascii"], "").done();
    assert_holds(&report, &[r"| &lt;Al&gt; \*\|\_ | foes |"]);
    assert!(report.is_ascii() && !report.contains('<'), "{report}");
}

#[test]
fn keeping_one_name_never_replaces_another() {
    let folder = Folder::new();
    let long = "x".repeat(70);
    // As the first release named it.
    folder.write("data/library/sr4-ghoul.ron", r#"(ruleset: Sr4, combatants: [(name: "Ghoul!")])"#);
    folder.write("data/library/SR4-Ghoul-2.ron", "half an edit");
    let names = ["Ghoul", "Ghoul+", "Ghoul 3", "Ghoul!", "+", "++", &format!("{long}a"), &format!("{long}b")];
    for body in [2, 6] {
        let keep = |name| format!("set rook body={body}\nkeep rook name=\"{name}\" overwrite\n");
        folder.play("sample:alley", names.map(keep).concat());
    }
    let files = std::fs::read_dir(folder.path("data/library")).unwrap();
    let files: std::collections::HashSet<_> =
        files.map(|file| file.unwrap().file_name().to_ascii_lowercase()).collect();
    assert_eq!(files.len(), names.len() + 1);
    assert_holds(&String::from_utf8(folder.read("data/library/sr4-ghoul.ron")).unwrap(), &["Ghoul!", "body: 6"]);
    assert_eq!(folder.read("data/library/SR4-Ghoul-2.ron"), b"half an edit");
    for name in names {
        folder.play("sample:alley", format!("add New from=\"{name}\""));
    }
    folder.run(&["run", "sample:alley"], "keep rook name=ghoul+").refused(&["already exists"]);
}

#[cfg(unix)]
#[test]
fn a_file_size_limit_is_a_failed_write() {
    let folder = Folder::new();
    let character = super::binary::fixture("files/runner.chum");
    let calls = [
        ("run sample:alley --save fight.ron", "start"),
        ("run sample:alley", "save copy.ron"),
        ("run sample:alley", "export copy.ron"),
        ("run sample:alley", "keep rook"),
        ("run sample:alley --json > out", ""),
        ("report sample:alley > out", ""),
        ("odds sample:alley attack rook vesper > out", ""),
        ("sim sample:alley --fights 1 > out", ""),
        ("import \"$1\" > out", ""),
        ("completions bash > out", ""),
        ("man > out", ""),
        ("--help > out", ""),
    ];
    for (call, script) in calls {
        let shell = format!("ulimit -f 0; echo {script} | \"$0\" --data data --lang en {call}");
        let mut command = std::process::Command::new("sh");
        let ran = command
            .args(["-c", &shell, super::binary::binary(), &character])
            .current_dir(&folder.0)
            .envs(folder.own_settings())
            .output()
            .unwrap();
        assert_eq!(ran.status.code(), Some(1), "{call}");
        assert_holds(&String::from_utf8_lossy(&ran.stderr), &["the disk is full"]);
    }
}
