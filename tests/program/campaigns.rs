//! A campaign from the command line: where its party is, and what becomes of its files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::{Value, json};

use super::binary::Ran;
use super::{Folder, assert_holds, fixture};

const PARTY: &str = r#"(ruleset: Sr4, combatants: [
    (name: "Extra"),
    (name: "Ash", side: Players, sheet: (edge: 3, weapons: [(name: "Iron", class: "heavy pistol")])),
    (name: "Birch", side: Players),
])"#;

const DOCK: &str = r#"(ruleset: Sr4, name: "Dock",
    places: [(name: "Entrance", at: "4,4")],
    cues: [(down: "Boss", then: "flee @c,@d")],
    combatants: [(name: "Boss", at: 20), (name: "Stand-in", side: Players), (name: "Guard", count: 2, at: 30)],
)"#;

/// A campaign "camp" of Ash and Birch, with the scenes "Dock" and "Road".
fn campaign() -> Folder {
    let folder = Folder::new();
    folder.write("party.ron", PARTY).write("dock.ron", DOCK);
    folder.run(&["campaign", "new", "camp", "party.ron"], "").done();
    folder.run(&["campaign", "add", "camp", "dock.ron"], "").done();
    folder.run(&["campaign", "add", "camp", &fixture("fights/sr4-road.ron"), "--name", "Road"], "").done();
    folder
}

impl Folder {
    fn in_scene(&self, scene: &str, script: &str) -> Ran {
        self.run(&["run", "camp", "--scene", scene, "--json"], script)
    }

    fn at_home(&self, script: &str) -> Ran {
        self.run(&["run", "camp", "--json"], script)
    }

    fn listing(&self) -> Value {
        self.run(&["campaign", "list", "camp", "--json"], "").json()
    }

    fn states(&self) -> Value {
        column(&self.listing()["scenes"], "state")
    }

    /// Each member as "tag name boxes".
    fn party(&self) -> Vec<String> {
        let told = |one: &Value| {
            format!("{} {} {}", one["tag"], one["name"], one["tracks"]["physical"]["filled"]).replace('"', "")
        };
        self.listing()["party"].as_array().unwrap().iter().map(told).collect()
    }

    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let folders = ["camp", "camp/scenes", "camp/play"].map(|folder| std::fs::read_dir(self.path(folder)).unwrap());
        let paths = folders.into_iter().flatten().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
        paths.map(|path| (path.strip_prefix(&self.0).unwrap().into(), std::fs::read(&path).unwrap())).collect()
    }

    fn with_files(files: &BTreeMap<PathBuf, Vec<u8>>) -> Self {
        let folder = Self::new();
        for (path, bytes) in files {
            folder.write(path.to_str().unwrap(), bytes);
        }
        folder
    }
}

fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|one| one[key].clone()).collect()
}

#[test]
fn the_party_goes_from_scene_to_scene_with_its_tags() {
    let folder = campaign();
    assert_eq!(folder.party(), ["a Ash 0", "b Birch 0"]);
    let ran = folder.in_scene(
        "dock",
        "add Cedar side=players\nadd Hound side=allies\nstart\ndamage ash 4\nattack ash boss attack=0\ndamage boss 30",
    );
    assert_holds(&ran.err, &["Stand-in"]);
    let dock = ran.json();
    assert_eq!(
        column(&dock["combatants"], "name"),
        json!(["Ash", "Birch", "Boss", "Guard 1", "Guard 2", "Cedar", "Hound"])
    );
    assert_eq!((&dock["combatants"][0]["at"], &dock["combatants"][3]["effects"]), (&json!([4, 4]), &json!(["fled"])));
    assert_eq!(folder.states(), json!(["running", "prepared"]));

    folder.in_scene("road", "").refused(&["still fighting", "Dock"]);
    folder.at_home("").refused(&["still fighting"]);
    folder.in_scene("dock", "damage birch 30\nend").done();
    let ran = folder.in_scene("road", "note Off we go");
    assert_holds(&ran.err, &["Hound"]);
    let road = ran.json();
    assert_eq!(folder.states(), json!(["played", "running"]));
    assert_eq!(folder.party()[..3], ["a Ash 4", "b Birch 10", "c Cedar 0"]);
    let [ash, birch] = [0, 1].map(|place| &road["combatants"][place]);
    assert_eq!(
        (&ash["counters"]["Iron"], &ash["aboard"], &birch["offstage"]),
        (&json!(14), &json!("Truck"), &json!(true))
    );
}

#[test]
fn a_scene_with_no_step_is_prepared_again() {
    let folder = campaign();
    folder.at_home("damage ash 2").done();
    let before = folder.files();
    folder.in_scene("dock", "").done();
    folder.at_home("").done();
    assert_eq!(folder.files(), before);
    folder.at_home("undo").done();
    assert_eq!(folder.party()[0], "a Ash 0");
}

#[test]
fn the_last_scene_is_taken_up_again_until_the_party_changes() {
    let folder = campaign();
    folder.in_scene("dock", "damage ash 1").done();
    folder.at_home("").done();
    folder.in_scene("dock", "damage ash 1").done();
    folder.at_home("heal ash 1").done();
    folder.in_scene("dock", "damage ash 5").refused(&["can only be read"]);
    folder.run(&["run", "camp", "--prepare", "dock"], "").refused(&["no longer be prepared"]);
    assert_eq!(folder.in_scene("dock", "").json()["combatants"][0]["tracks"]["physical"]["filled"], 2);
    assert_eq!((folder.party()[0].as_str(), folder.states()), ("a Ash 1", json!(["played", "prepared"])));
}

#[test]
fn a_scene_is_prepared_without_the_party_even_in_mid_fight() {
    let folder = campaign();
    folder.in_scene("road", "start").done();
    let prepare = |script: &str| folder.run(&["run", "camp", "--prepare", "dock", "--json"], script);
    assert_eq!(
        column(&prepare("add Ash\nremove stand").json()["combatants"], "name"),
        json!(["Boss", "Guard 1", "Guard 2", "Ash"])
    );
    prepare("start").refused(&["being prepared"]);
    folder.in_scene("road", "end").done();
    let dock = folder.in_scene("dock", "").json();
    assert!(column(&dock["combatants"], "name").as_array().unwrap().contains(&json!("Ash 2")));
}

#[test]
fn home_holds_the_party_its_awards_and_its_episodes() {
    let folder = campaign();
    let script = "award players 5 nuyen=900\naward ash -2\nset ash edge_spent=2\ncounter ash Luck size=3 refill=episode use=2\nset birch offstage";
    let home = folder.at_home(script).json();
    let counters = |state: &Value| {
        ["karma", "nuyen", "edge", "Luck"].map(|key| state["combatants"][0]["counters"][key].as_i64().unwrap())
    };
    assert_eq!(counters(&home), [3, 900, 1, 1]);
    assert_eq!(counters(&folder.at_home("episode Thaw").json()), [3, 900, 3, 3]);
    assert_eq!(folder.listing()["episode"], 2);
    folder.at_home("start").refused(&["No fight begins at home"]);
    folder.at_home("add Thug").refused(&["Only the party"]);
    assert_eq!(column(&folder.in_scene("dock", "start").json()["combatants"], "initiative")[1], Value::Null);
}

#[test]
fn every_game_has_campaigns() {
    for sample in ["pumping-station", "night-market", "ferry", "ward"].map(|name| format!("sample:{name}")) {
        let folder = Folder::new();
        folder.run(&["campaign", "new", "camp", &sample], "").done();
        folder.run(&["campaign", "add", "camp", &sample, "--name", "One"], "").done();
        let before = folder.listing()["party"].clone();
        let scene = folder.in_scene("one", "start\ndamage @a 1\nend").json();
        let after = folder.at_home("episode").json();
        assert_eq!(column(&after["combatants"], "name"), column(&before, "name"), "{sample}");
        assert_eq!(after["combatants"][0]["tracks"], scene["combatants"][0]["tracks"], "{sample}");
        folder.run(&["campaign", "add", "camp", "sample:alley"], "").refused(&["Shadowrun 4"]);
    }
}

#[test]
fn with_no_party_a_scene_keeps_its_own_players() {
    let folder = Folder::new();
    folder.run(&["campaign", "new", "camp", "--ruleset", "sr4"], "").done();
    folder.write("dock.ron", DOCK).run(&["campaign", "add", "camp", "dock.ron"], "").done();
    folder.in_scene("dock", "note Begin").done();
    folder.at_home("").done();
    assert_eq!(folder.party(), ["a Stand-in 0"]);
}

#[test]
fn looking_changes_nothing_and_mistakes_are_named() {
    let folder = campaign();
    let before = folder.files();
    assert_eq!(
        folder.run(&["sim", "camp", "--scene", "dock", "--fights", "5", "--json"], "").json()["combatants"][0]["name"],
        "Ash"
    );
    folder.run(&["odds", "camp", "attack ash boss", "--scene", "dock"], "").done();
    folder.run(&["check", "camp"], "").done();
    folder.run(&["campaign", "add", "camp", "dock.ron", "--name", "DOCK"], "").refused(&["already a scene"]);
    folder.run(&["campaign", "new", "camp"], "").refused(&["new or empty folder"]);
    folder.run(&["run", "camp", "--save", "out.ron"], "").refused(&["saves itself"]);
    folder.run(&["run", "dock.ron", "--scene", "dock"], "").refused(&["Only a campaign"]);
    folder.run(&["run", "camp/play"], "").refused(&["no campaign"]);
    folder.in_scene("cellar", "").refused(&["no scene", "Dock"]);
    assert_eq!(folder.files(), before);
}

/// A change of scene writes whole new files, then replaces the index. So these are all the states that a kill can leave.
#[test]
fn a_kill_at_any_write_of_a_change_of_scene_leaves_the_party_whole_once() {
    let folder = campaign();
    folder.in_scene("dock", "start\ndamage ash 4\nend").done();
    let before = folder.files();
    folder.in_scene("road", "").done();
    let after = folder.files();
    let index = Path::new("camp/campaign.ron");
    let changed = Vec::from_iter(before.iter().filter(|(path, bytes)| after[*path] != **bytes).map(|(path, _)| path));
    assert_eq!(changed, [index]);

    let writes =
        Vec::from_iter(after.iter().filter(|(path, _)| !before.contains_key(*path)).chain(after.get_key_value(index)));
    assert_eq!(writes.len(), 3);
    for (done, (path, bytes)) in writes.iter().enumerate() {
        for written in [0, bytes.len() / 2, bytes.len()] {
            let mut files = before.clone();
            files.extend(writes[..done].iter().map(|(path, bytes)| ((*path).clone(), (*bytes).clone())));
            files.insert(path.with_file_name(".tmp-bleedout-killed"), bytes[..written].into());
            let killed = Folder::with_files(&files);
            assert_eq!(
                (killed.party(), killed.states()),
                (vec!["a Ash 4".into(), "b Birch 0".into()], json!(["running", "prepared"]))
            );
            killed.in_scene("road", "damage ash 1").done();
            assert_eq!(killed.party()[..2], ["a Ash 5", "b Birch 0"]);
            assert!(killed.files().keys().all(|path| !path.ends_with(".tmp-bleedout-killed")));
        }
    }
}

#[test]
fn real_kills_leave_the_party_whole_once() {
    let folder = campaign();
    folder.in_scene("dock", "start\ndamage ash 4\nend").done();
    let before = folder.files();
    // Wherever in its work each kill finds the program, the outcome must be the same.
    for pause in (0..12).map(|nth| Duration::from_millis(4 * nth * nth)) {
        let killed = Folder::with_files(&before);
        let mut child = killed.command(&["run", "camp", "--scene", "road"]).spawn().unwrap();
        std::thread::sleep(pause);
        child.kill().unwrap();
        child.wait().unwrap();
        killed.at_home("").done();
        assert_eq!(
            (killed.party(), killed.states()),
            (vec!["a Ash 4".into(), "b Birch 0".into()], json!(["played", "prepared"]))
        );
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_party_where_it_was() {
    let folder = campaign();
    folder.in_scene("dock", "start\ndamage ash 4\nend").done();
    for blocks in [0, 2] {
        let mut limited = std::process::Command::new("sh");
        let line = format!("ulimit -f {blocks}; exec \"$0\" run camp --scene road --data data --lang en </dev/null");
        let output = limited
            .current_dir(&folder.0)
            .envs(folder.own_settings())
            .args(["-c", &line, super::binary::binary()])
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_eq!((folder.party()[0].as_str(), folder.states()), ("a Ash 4", json!(["running", "prepared"])));
    }
}

#[test]
fn only_one_tracker_plays_a_campaign() {
    use std::io::Write;
    let folder = campaign();
    let mut first = folder.command(&["run", "camp"]).spawn().unwrap();
    first.stdin.as_ref().unwrap().write_all(b"damage ash 1\n").unwrap();
    while folder.party()[0] != "a Ash 1" {
        assert_eq!(first.try_wait().unwrap(), None);
    }
    folder.in_scene("dock", "").refused(&["Another bleedout"]);
    folder.run(&["campaign", "add", "camp", "sample:alley"], "").refused(&["Another bleedout"]);
    assert!(first.wait_with_output().unwrap().status.success());
    folder.in_scene("dock", "").done();
}

#[test]
fn a_missing_or_damaged_scene_is_reported_and_the_rest_opens() {
    let folder = campaign();
    std::fs::remove_file(folder.path("camp/scenes/003.ron")).unwrap();
    assert_holds(&folder.run(&["campaign", "list", "camp"], "").err, &["Road", "003.ron"]);
    folder.run(&["check", "camp"], "").refused(&["003.ron"]);
    folder.in_scene("dock", "damage ash 1\ndamage ash 2\ndamage ash 4").done();
    folder.in_scene("road", "").refused(&["003.ron"]);

    let played = String::from_utf8(folder.read("camp/play/004.ron")).unwrap();
    folder.write("camp/play/004.ron", played.replace("damage @a 2", "damage @a 9"));
    assert_holds(&folder.in_scene("dock", "").err, &["damaged", "kept"]);
    assert_eq!(folder.party()[0], "a Ash 1");
    assert!(folder.files().values().any(|bytes| bytes.len() == played.len()));

    folder.write("camp/play/004.ron", "");
    assert_holds(&folder.at_home("").err, &["back where it was"]);
    assert_eq!((folder.party()[0].as_str(), folder.states()), ("a Ash 0", json!(["prepared", "prepared"])));
}

#[test]
fn no_name_leads_outside_the_folder() {
    let folder = campaign();
    for name in ["../../out", "/tmp/out", "C:\\out", "CON", ".."] {
        folder.run(&["campaign", "add", "camp", "dock.ron", "--name", name], "").done();
    }
    assert!(folder.files().keys().all(|path| !path.to_str().unwrap().contains("out")));
    let index = String::from_utf8(folder.read("camp/campaign.ron")).unwrap();
    folder.write("camp/campaign.ron", index.replace("file: 2", "file: \"../party\""));
    folder.run(&["check", "camp"], "").refused(&["campaign.ron"]);
    folder.write("camp/campaign.ron", index.replace("file: 2", "file: 3"));
    folder.run(&["check", "camp"], "").refused(&["does not add up"]);
    folder.write("camp/campaign.ron", index.replace("format: 1", "format: 2"));
    folder.run(&["check", "camp"], "").refused(&["newer"]);
}

#[cfg(unix)]
#[test]
fn a_link_in_a_campaign_is_not_followed() {
    let folder = campaign();
    std::fs::rename(folder.path("camp/scenes"), folder.path("elsewhere")).unwrap();
    std::os::unix::fs::symlink("../elsewhere", folder.path("camp/scenes")).unwrap();
    folder.in_scene("dock", "").refused(&["link"]);
    folder.run(&["campaign", "add", "camp", "sample:alley"], "").refused(&["link"]);
    assert_eq!(std::fs::read_dir(folder.path("elsewhere")).unwrap().count(), 2);
}

#[test]
fn a_recruit_is_no_longer_of_their_old_squad() {
    let folder = campaign();
    let again = r#"(ruleset: Sr4, name: "Gate", cues: [(turn: 1, then: "damage guard 3"), (turn: 1, then: "enter birch")],
        combatants: [(name: "Guard", count: 2), (name: "Birch", offstage: true)])"#;
    folder.write("gate.ron", again).run(&["campaign", "add", "camp", "gate.ron"], "").done();
    folder.in_scene("Dock", "start\nset guard2 side=players\nend").done();
    let state = folder.in_scene("Gate", "start").json();
    assert_holds(&state["log"].to_string(), &["Birch 2"]);
    assert!(folder.party().iter().all(|member| member.ends_with(" 0")), "{:?}", folder.party());
    folder.in_scene("Gate", "resize guard 0").done();
    assert_eq!(folder.party().len(), 3);
}

#[test]
fn whoever_dies_at_home_goes_offstage_and_stays_in_the_recap() {
    let folder = campaign();
    folder.at_home("set ash status=dead\nadd Spy side=players hidden\naward spy 3").done();
    assert_eq!(folder.listing()["party"][0]["offstage"], true);
    let recap = folder.run(&["report", "camp", "--for", "players"], "").done();
    assert_holds(&recap, &["Ash", "dead"]);
    assert!(!recap.contains("Spy"), "{recap}");
}

#[test]
fn an_export_never_replaces_the_index() {
    let folder = campaign();
    folder.at_home("export camp/campaign.ron overwrite").refused(&["a campaign's index"]);
}

#[test]
fn options_that_exclude_each_other_are_both_named() {
    let ran = campaign().run(&["report", "camp", "--scene", "Dock", "--episode", "1"], "");
    assert_holds(&ran.err, &["--scene", "--episode", "but not both"]);
}

#[test]
fn a_listing_says_that_the_partys_file_is_damaged() {
    let folder = campaign();
    folder.in_scene("Dock", "start\ndamage ash 2\ndamage ash 1").done();
    let (path, bytes) = folder.files().into_iter().rfind(|(path, _)| path.starts_with("camp/play")).unwrap();
    folder.write(path.to_str().unwrap(), String::from_utf8(bytes).unwrap().replacen("damage @a 2", "damage @a 9", 1));
    assert_holds(&folder.run(&["campaign", "list", "camp"], "").err, &["is damaged"]);
}
