//! `report` on a campaign, and the sample campaign.

use super::*;

const HEIST: &str = r#"Encounter(ruleset: Sr4, name: "Betrayal", options: (knockdown: false), combatants: [
    (name: "Ana", side: Players, sheet: (edge: 3, skills: {"pistols": 4}, gear: [(name: "Jazz", count: 2)],
        weapons: [(name: "Pistol", class: "heavy pistol", clip: 10)])),
    (name: "Guard"), (name: "Butler", hidden: true), (name: "Reserve", offstage: true),
])"#;

const FIRST_EVENING: &str = "add Extra\nremove Extra\nstart\nnote The butler did it\ntell A *bell* rings
attack ana guard attack=2 defense=0 soak=0 edge.attack=push\nreload ana\ndamage ana 2\napply ana jazz\nend
award ana 3 nuyen=500\n";

fn heist() -> Folder {
    let folder = Folder::new();
    folder.write("heist.ron", HEIST);
    folder.run(&["campaign", "new", "camp", "heist.ron"], "").done();
    folder.run(&["campaign", "add", "camp", "heist.ron"], "").done();
    folder
}

fn play(folder: &Folder, scene: &str, script: &str) -> String {
    folder.run(&["run", "camp", "--scene", scene, "--seed", "1"], script).done()
}

fn report(folder: &Folder, options: &[&str]) -> String {
    folder.run(&[&["report", "camp"], options].concat(), "").done()
}

#[track_caller]
fn assert_lacks(text: &str, words: &[&str]) {
    for word in words {
        assert!(!text.contains(word), "{word:?} in\n{text}");
    }
}

#[test]
fn a_recap_counts_what_a_scene_cost_and_keeps_the_notes() {
    let folder = heist();
    play(&folder, "Betrayal", FIRST_EVENING);
    let recap = report(&folder, &[]);
    assert_holds(
        &recap,
        &[
            "# camp · Episode 1\n",
            "## Betrayal\n\nEnded in turn 1\n",
            "| 7 | 2 | 1 round, Edge 1, Jazz 1 |",
            "| Guard | foes | up | Physical 7/10 | 0 | 7 |  |",
            "| Butler |",
            "- Note: The butler did it\n- A \\*bell\\* rings\n",
            "## Awards\n\n- Ana: karma +3 (now 3), nuyen +500 (now 500).",
            "| Edge 2, karma 3, nuyen 500, Jazz 1 |",
        ],
    );
    assert_lacks(&recap, &["Reserve", "Extra"]);
    assert_holds(&report(&folder, &["--lang", "fr"]), &["Épisode 1", "1 balle, Chance 1", "## Récompenses"]);
}

#[test]
fn the_players_recap_has_only_what_they_may_know() {
    let folder = heist();
    play(&folder, "Betrayal", &format!("episode Double cross\n{FIRST_EVENING}"));
    assert_holds(&report(&folder, &[]), &["Episode 2: Double cross"]);
    for reader in ["players", "ana"] {
        let recap = report(&folder, &["--for", reader]);
        assert_holds(&recap, &["## Scene 1", "| Guard | foes | badly hurt |  |  |", "bell", "karma +3", "1 round"]);
        assert_lacks(&recap, &["utler", "Betrayal", "Double", "Reserve", "7"]);
    }
    let scene = report(&folder, &["--scene", "Betrayal", "--for", "players"]);
    assert_holds(&scene, &["- A \\*bell\\* rings"]);
    assert_lacks(&scene, &["utler", "Betrayal", "Extra"]);
    let phone = folder.run(&["run", "sample:alley", "--json", "--for", "players"], "tell Run, now").json();
    assert_eq!(phone["log"][0], "Run, now");
}

#[test]
fn a_step_belongs_to_the_episode_in_which_it_was_played() {
    let folder = heist();
    play(&folder, "Betrayal", &format!("{FIRST_EVENING}episode\n"));
    let second = report(&folder, &[]);
    assert_holds(&second, &["Episode 2", "Nothing has happened in this episode yet.", "Edge 3, karma 3"]);
    assert_lacks(&second, &["Betrayal", "Awards"]);
    folder.run(&["run", "camp"], "award ana 2\nnote Shopping\nepisode\naward ana 4").done();
    let [first, second] = ["1", "2"].map(|episode| report(&folder, &["--episode", episode]));
    assert_holds(&first, &["## Betrayal", "Edge 2, karma 3,"]);
    assert_lacks(&first, &["Shopping", "karma +2"]);
    assert_holds(&second, &["## Between scenes\n\n- Note: Shopping", "karma +2", "Edge 3, karma 5,"]);
    assert_lacks(&second, &["karma +3", "karma +4"]);
}

#[test]
fn an_episode_must_exist_and_be_a_campaigns() {
    let folder = heist();
    for episode in ["0", "2"] {
        folder.run(&["report", "camp", "--episode", episode], "").refused(&["no episode", "latest is episode 1"]);
    }
    folder.run(&["report", "heist.ron", "--episode", "1"], "").refused(&["single fight"]);
    assert_eq!(folder.run(&["report", "camp", "--episode", "1", "--scene", "Betrayal"], "").status, 2);
}

#[test]
fn a_lost_scene_is_reported_in_its_place() {
    let folder = heist();
    play(&folder, "Betrayal", FIRST_EVENING);
    folder.run(&["run", "camp"], "award ana 2").done();
    let whole = folder.read("camp/play/003.ron");
    folder.write("camp/play/003.ron", String::from_utf8(whole).unwrap().replace("bell", "ball"));
    assert_holds(&report(&folder, &[]), &["## Betrayal\n\nIts file is damaged", "The butler did it", "karma +2"]);
    std::fs::remove_file(folder.path("camp/play/003.ron")).unwrap();
    assert_holds(&report(&folder, &[]), &["## Betrayal\n\nThis part cannot be read.", "003.ron", "karma 5"]);
    assert_lacks(&report(&folder, &["--for", "players"]), &["003.ron", "Betrayal"]);
}

#[test]
fn a_single_fights_report_leaves_out_the_preparation() {
    let folder = Folder::new();
    folder.write("heist.ron", HEIST);
    let script =
        "add Extra\nremove Extra\nadd Cook\nplace Kitchen at=3,3\nnote Dusk\nstart\nset reserve body=5\nadd Maid";
    folder.run(&["run", "heist.ron", "--save", "fight.ron"], script).done();
    for options in [&[][..], &["--for", "players"]] {
        let report = folder.run(&[&["report", "fight.ron"], options].concat(), "").done();
        assert_holds(&report, &["| Cook |", "- Maid joins"]);
        assert_lacks(&report, &["Extra", "Reserve", "Kitchen", "Cook joins"]);
    }
}

#[test]
fn every_game_has_a_recap_in_both_languages() {
    for sample in ["alley", "pumping-station", "night-market", "ferry", "ward"].map(|name| format!("sample:{name}")) {
        let folder = Folder::new();
        folder.run(&["campaign", "new", "camp", &sample], "").done();
        folder.run(&["campaign", "add", "camp", &sample, "--name", "One"], "").done();
        play(&folder, "One", "counter @a Luck size=3\nstart\ncounter @a Luck use=2\ntell Dawn\nend");
        for (lang, reader) in
            [("en", &[][..]), ("fr", &[]), ("en", &["--for", "players"]), ("fr", &["--for", "players"])]
        {
            assert_holds(&report(&folder, &[&["--lang", lang], reader].concat()), &["Luck 2 |", "- Dawn", "Luck 1 |"]);
        }
    }
}

#[test]
fn the_sample_campaign_plays_through_in_both_languages() {
    for (lang, scenes, falls, told) in [
        (
            "en",
            ["The service", "The green", "The ring"],
            ["Watchman", "Magpie", "Cruiser"],
            ["badge", "two ropes", "is yours", "doubles"],
        ),
        (
            "fr",
            ["La cour", "La serre", "Le périph"],
            ["Gardien", "Pie", "Voiture"],
            ["badge", "deux cordes", "est à vous", "double"],
        ),
    ] {
        let folder = Folder::new();
        let made = folder.run(&["campaign", "new", "camp", "sample:orchid", "--lang", lang], "");
        assert_eq!((made.status, &*made.err), (0, ""));
        folder.run(&["check", "camp"], "").done();
        for (scene, foe) in scenes.into_iter().zip(falls) {
            assert_lacks(&play(&folder, scene, &format!("start\nturn\nset {foe} status=dead\nend")), &["Warning"]);
        }
        assert_holds(&report(&folder, &["--for", "players"]), &told);
    }
}

#[test]
fn the_sample_campaign_comes_whole() {
    let folder = Folder::new();
    folder.run(&["campaign", "new", "camp", "sample:orchid", "sample:alley"], "").refused(&["own game and party"]);
    folder.run(&["run", "sample:orchid"], "").refused(&["campaign new FOLDER sample:orchid"]);
    assert!(!folder.path("camp").exists());
}
