//! Real files of every released format. They are never edited or made again: a release must go on opening them.

use serde_json::Value;

use super::{Folder, fixture};

/// Later releases may add keys, and may word the log differently.
fn assert_keeps(found: &Value, promised: &Value) {
    match promised {
        Value::Object(keys) => keys.iter().for_each(|(key, value)| assert_keeps(&found[key], value)),
        Value::Array(items) => {
            assert_eq!(found.as_array().unwrap().len(), items.len());
            items.iter().enumerate().for_each(|(index, item)| assert_keeps(&found[index], item));
        }
        _ => assert_eq!(found, promised),
    }
}

#[test]
fn every_file_of_format_1_opens_whole() {
    let folder = Folder::new();
    for game in ["sr4", "framewerk", "sru", "blackstars", "biohazard"] {
        let file = |kind: &str| fixture(&format!("formats/1/{game}-{kind}"));
        let promised = |kind: &str| serde_json::from_slice::<Value>(&std::fs::read(file(kind)).unwrap()).unwrap();
        assert_keeps(&folder.play(&file("encounter.ron"), ""), &promised("encounter.json"));
        assert_keeps(&folder.play(&file("fight.ron"), ""), &promised("fight.json"));
        let steps =
            std::fs::read_to_string(file("fight.ron")).unwrap().lines().filter(|line| line.starts_with("Step")).count();
        assert_keeps(
            &folder.play(&file("fight.ron"), format!("redo\n{}", "undo\n".repeat(steps))),
            &promised("encounter.json"),
        );
        for lang in ["en", "fr"] {
            let log = folder.run(&["run", &file("fight.ron"), "--json", "--lang", lang], "").json()["log"].take();
            // A message that has lost its wording shows as its key, and one that lacks a value shows a brace.
            let is_worded = |line: &str| !line.contains('{') && line.contains([' ', '.']);
            assert!(log.as_array().unwrap().iter().all(|line| is_worded(line.as_str().unwrap())), "{log}");
        }
    }
}
