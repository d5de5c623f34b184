//! Real files of every released format. They are never edited or made again: a release must go on opening them.
//!
//! Beside each file is what its release printed with `run --json`:
//!
//! | File | Holds |
//! |---|---|
//! | `NAME-encounter.json` | `NAME-encounter.ron`, opened |
//! | `NAME-fight.json` | `NAME-fight.ron`, opened |
//! | `NAME-start.json` | That fight, undone to its start |
//! | `NAME-redone.json` | That fight with its undone steps redone, if it ends with some |

use std::path::Path;

use serde_json::Value;

use super::{Folder, fixture};

/// More than any of these fights has.
const MANY_STEPS: usize = 1000;

/// The paths, in every format's folder, that end this way, without that ending.
fn stems(ending: &str) -> Vec<String> {
    let list = |folder: &Path| std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = list(Path::new(&fixture("formats"))).filter(|path| path.is_dir()).flat_map(|format| list(&format));
    let mut stems: Vec<String> = files.filter_map(|path| Some(path.to_str()?.strip_suffix(ending)?.into())).collect();
    assert!(!stems.is_empty(), "no file ends with {ending}");
    stems.sort();
    stems
}

/// A later release may add keys, and may word the log differently.
fn assert_keeps(found: &Value, promised: &Value, place: &str) {
    match promised {
        Value::Object(keys) => {
            for (key, value) in keys {
                let place = format!("{place}.{key}");
                assert_keeps(found.get(key).unwrap_or_else(|| panic!("{place} is missing")), value, &place);
            }
        }
        Value::Array(items) => {
            assert_eq!(found.as_array().map(Vec::len), Some(items.len()), "the length of {place}");
            if !place.ends_with(".log") {
                for (index, item) in items.iter().enumerate() {
                    assert_keeps(&found[index], item, &format!("{place}[{index}]"));
                }
            }
        }
        _ => assert_eq!(found, promised, "{place}"),
    }
}

fn assert_matches(found: &Value, stem: &str, kind: &str) {
    let path = format!("{stem}-{kind}.json");
    let promised = std::fs::read(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    assert_keeps(found, &serde_json::from_slice(&promised).unwrap(), &format!("{path}: "));
}

/// As many lines of `undo` or `redo` as the fight takes. The refusal of one more gives their number.
fn all_the_way(folder: &Folder, file: &str, verb: &str) -> String {
    let line = format!("{verb}\n");
    let error = folder.run(&["run", file, "--json"], line.repeat(MANY_STEPS)).err;
    assert!(error.contains(&format!("nothing to {verb}")), "{file}: {error}");
    line.repeat((0..MANY_STEPS).find(|done| error.contains(&format!("stdin:{}:", done + 1))).unwrap())
}

#[test]
fn every_encounter_opens() {
    for stem in stems("-encounter.ron") {
        assert_matches(&Folder::new().play(&format!("{stem}-encounter.ron"), ""), &stem, "encounter");
    }
}

#[test]
fn every_fight_opens_undoes_and_redoes() {
    for stem in stems("-fight.ron") {
        let folder = Folder::new();
        let file = format!("{stem}-fight.ron");
        assert_matches(&folder.play(&file, ""), &stem, "fight");
        let undo = all_the_way(&folder, &file, "undo");
        assert_matches(&folder.play(&file, &undo), &stem, "start");
        assert_matches(&folder.play(&file, format!("{undo}{}", undo.replace("undo", "redo"))), &stem, "fight");
        let redo = all_the_way(&folder, &file, "redo");
        if !redo.is_empty() || Path::new(&format!("{stem}-redone.json")).exists() {
            assert_matches(&folder.play(&file, redo), &stem, "redone");
        }
    }
}

#[test]
fn every_log_is_worded_in_both_languages() {
    let folder = Folder::new();
    for stem in stems("-fight.ron") {
        let file = format!("{stem}-fight.ron");
        let text = std::fs::read_to_string(&file).unwrap();
        // A message that has lost its wording shows as its key, and one that lacks a value shows a brace.
        // Within a sentence, only a key with a hyphen can be told from a word.
        let keys = text.split(r#""say":""#).skip(1).map(|rest| rest.split('"').next().unwrap());
        let keys: Vec<&str> = keys.filter(|key| key.contains('-')).collect();
        let is_worded =
            |line: &str| line.contains([' ', '.']) && !line.contains('{') && !keys.iter().any(|key| line.contains(key));
        let [english, french] = ["en", "fr"].map(|lang| {
            let log = folder.run(&["run", &file, "--json", "--lang", lang], "").json()["log"].take();
            serde_json::from_value::<Vec<String>>(log).unwrap()
        });
        assert_ne!(english, french, "{file}");
        for line in english.iter().chain(&french) {
            assert!(is_worded(line), "{file}: {line}");
        }
    }
}

#[test]
fn every_fight_goes_on_in_play() {
    for stem in stems("-fight.ron") {
        let folder = Folder::new();
        folder.write("copy.ron", std::fs::read(format!("{stem}-fight.ron")).unwrap());
        folder.run(&["run", "copy.ron", "--save", "copy.ron"], "note Play goes on").done();
        let reopened = folder.play("copy.ron", "");
        assert_eq!(reopened["log"].as_array().unwrap().last().unwrap(), "Note: Play goes on", "{stem}");
        assert_matches(&folder.play("copy.ron", "undo"), &stem, "fight");
        assert_matches(&folder.play("copy.ron", all_the_way(&folder, "copy.ron", "undo")), &stem, "start");
    }
}

/// `NAME-campaign.json` is what `campaign list --json` printed for the folder `NAME-campaign`.
#[test]
fn every_campaign_opens_and_goes_on() {
    for stem in stems("-campaign") {
        let (folder, original) = (Folder::new(), format!("{stem}-campaign"));
        for file in walkdir::WalkDir::new(&original).into_iter().flatten().filter(|entry| entry.path().is_file()) {
            let copy = folder.path("copy").join(file.path().strip_prefix(&original).unwrap());
            std::fs::create_dir_all(copy.parent().unwrap()).and_then(|()| std::fs::copy(file.path(), copy)).unwrap();
        }
        let list = || folder.run(&["campaign", "list", "copy", "--json"], "").json();
        assert_matches(&list(), &stem, "campaign");
        folder.run(&["check", "copy"], "").done();
        folder.run(&["report", "copy", "--episode", "1"], "").done();
        let scenes = list()["scenes"].take();
        let next = scenes.as_array().unwrap().iter().position(|scene| scene["state"] == "prepared").unwrap();
        folder.run(&["run", "copy", "--scene", scenes[next]["name"].as_str().unwrap()], "start").done();
        assert_eq!(list()["scenes"][next]["state"], "running");
    }
}
