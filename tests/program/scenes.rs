//! Floors and cues in files.

use super::{Folder, fixture};

fn refused(text: &str, words: &[&str]) {
    let folder = Folder::new();
    folder.write("scene.ron", format!("Encounter(\n    ruleset: Sr4,\n{text}\n)"));
    folder.run(&["check", "scene.ron"], "").refused(words);
}

#[test]
fn a_bad_spot_place_or_cue_is_refused_with_its_line() {
    let thug = r#"combatants: [(name: "Thug")],"#;
    refused(
        "places: [(name: \"A\", at: 1)],\ncombatants: [\n(name: \"Thug\", at: \"Cellar\")],",
        &["scene.ron:5:", "Cellar"],
    );
    refused("places: [\n(name: \"A\", at: \"1,x\")],", &["scene.ron:4:", "1,x"]);
    refused("places: [(name: \"A\", at: \"100000\")],", &["scene.ron:3:", "99999"]);
    refused("places: [(name: \"A\", at: 1, radius: 100000)],", &["scene.ron:3:", "99999"]);
    refused("places: [(name: \"A\", at: 1, covr: Good)],", &["scene.ron:3:", "cover"]);
    refused("places: [(name: \"A\")],", &["scene.ron:3:", "at"]);
    refused("places: [(name: \"A\", at: \"B\"), (name: \"B\", at: \"A\")],", &["only name each other"]);
    refused(&format!("{thug}\ncues: [\n(turn: 1, then: \"export taken.ron\")],"), &["scene.ron:5:", "cannot use"]);
    refused(&format!("{thug}\ncues: [(down: \"Boss\", then: \"flee thug\")],"), &["scene.ron:4:", "Boss"]);
    let many = |entry: fn(usize) -> String| (0..201).map(entry).collect::<Vec<_>>().join(",\n");
    refused(
        &format!("places: [{}],", many(|nth| format!("(name: \"P{nth}\", at: 1)"))),
        &["scene.ron:203:", "200 places"],
    );
    refused(&format!("cues: [{}],", many(|_| "(turn: 1, then: \"note x\")".into())), &["scene.ron:203:", "200 cues"]);
}

#[test]
fn an_export_keeps_the_floor_the_cues_and_what_was_prepared() {
    let folder = Folder::new();
    let prepare = "notes Mind the dog\nplace Fumes at=ox gas=neuro-stun hidden toxin=99\nplace Fire at=3,3 damage=2P turns=4\n\
        cue down=thug \"enter @f\"\nremove ox\napply ibis jazz duration=3\ncast wren armor ibis cast=3 drain=9\nmove thug2 to=30,9\n";
    let before = folder.play(&fixture("fights/sr4-yard.ron"), format!("{prepare}export out.ron"));
    let after = folder.play("out.ron", "");
    assert_eq!((&before["places"], &before["notes"]), (&after["places"], &after["notes"]));
    assert_eq!(after["cues"][0]["then"], "enter Dog");
    for (was, now) in before["combatants"].as_array().unwrap().iter().zip(after["combatants"].as_array().unwrap()) {
        assert_eq!(
            ["at", "effects", "stats", "modifier"].map(|key| &was[key]),
            ["at", "effects", "stats", "modifier"].map(|key| &now[key])
        );
    }
    let later = folder.play("out.ron", "damage wren 30\nwait minutes=31");
    assert_eq!(later["combatants"][0]["effects"], serde_json::json!(["disoriented"]));
}

#[test]
fn a_party_arrives_at_the_entrance_and_brings_no_position() {
    let folder = Folder::new();
    let yard = fixture("fights/sr4-yard.ron");
    folder.run(&["run", &yard, "--save", "first.ron"], "set ibis at=50,50\nflee wren").done();
    let arrived = folder.play(&yard, "party first.ron");
    let [ibis, wren] = [0, 1].map(|place| &arrived["combatants"][place]);
    assert_eq!(
        [ibis["at"].to_string(), wren["at"].to_string(), wren["status"].to_string()],
        ["[-10,0]", "[-10,1]", "\"up\""]
    );
    let elsewhere = folder.play("sample:alley", "party first.ron");
    assert!(elsewhere["combatants"].as_array().unwrap().iter().all(|one| one["at"].is_null()));
}
