//! Who and what comes along with a party, and what each of them may know.

use serde_json::Value;

use super::{Folder, assert_holds};

fn carried(first: &str, script: &str, next: &str, before: &str) -> Value {
    let folder = Folder::new();
    folder.run(&["run", first, "--save", "first.ron"], script).done();
    folder.play(next, format!("{before}\nparty first.ron"))
}

fn named<'a>(state: &'a Value, name: &str) -> &'a Value {
    state["combatants"].as_array().unwrap().iter().find(|one| one["name"] == name).unwrap()
}

#[test]
fn a_party_replaces_only_a_player() {
    let summon = "summon maelle fire force=3 summon=2 resist=0 drain=9";
    let state = carried("sample:helipad", summon, "sample:alley", "add \"Fire spirit\" from=\"Fire spirit\"");
    assert_eq!(named(&state, "Fire spirit")["side"], "foes");
    assert_eq!(named(&state, "Fire spirit 2")["side"], "players");
    assert_holds(&state["log"].to_string(), &["Vesper"]);
}

#[test]
fn a_drone_follows_its_master_and_whoever_stays_is_named() {
    let script = "damage mastiff 3P\nset mastiff offstage\nadd Fixer side=allies";
    let state = carried("sample:cold-storage", script, "sample:alley", "");
    let drone = named(&state, "Mastiff");
    assert_eq!((&drone["side"], &drone["offstage"]), (&"allies".into(), &true.into()));
    assert_eq!(drone["tracks"]["physical"]["filled"], 3);
    assert_holds(&state["log"].to_string(), &["Left behind: Fixer."]);
}

#[test]
fn an_effect_with_time_left_outlasts_its_source() {
    let script = "effect vesper poisoned mod=-1 hours=6 source=rook\neffect vesper held mod=-2 source=rook";
    let state = carried("sample:alley", script, "sample:depot", "");
    assert_eq!(named(&state, "Vesper")["effects"], serde_json::json!(["poisoned"]));
    assert_holds(&state["log"].to_string(), &["held (Vesper)"]);
}

#[test]
fn an_astral_foe_is_known_only_to_those_who_can_see_there() {
    let script = "shift frost astral\nshift maelle perceiving\nadd Wisp side=allies spirit=watcher";
    let seen_by = |who: &str| Folder::new().run(&["run", "sample:cold-storage", "--json", "--for", who], script).done();
    assert_holds(&seen_by("maelle"), &["Frost", "Wisp"]);
    for blind in ["players", "torque"].map(seen_by) {
        assert!(!blind.contains("Frost") && blind.contains("Wisp"), "{blind}");
    }
}

#[test]
fn a_character_is_the_same_one_under_a_new_name() {
    let state = carried("sample:alley", "rename vesper Viper\ndamage viper 2P", "sample:alley", "");
    assert_eq!((&named(&state, "Viper")["tag"], &named(&state, "Viper")["id"]), (&"a".into(), &"Vesper".into()));
    assert!(!state["combatants"].to_string().contains(r#""name":"Vesper""#));

    let folder = Folder::new();
    folder.run(&["run", "sample:alley"], "rename vesper Viper\nexport party.ron").done();
    assert_eq!(named(&folder.play("sample:alley", "party party.ron"), "Viper")["tag"], "a");
}

#[test]
fn a_rigger_arrives_in_their_drone() {
    let state = carried("sample:cold-storage", "jump torque mastiff", "sample:depot", "");
    assert_eq!(
        (&named(&state, "Mastiff")["rigger"], &named(&state, "Mastiff")["master"]),
        (&"Torque".into(), &"Torque".into())
    );
}

#[test]
fn a_member_who_is_given_a_number_keeps_their_id() {
    let folder = Folder::new();
    folder.write("team.ron", r#"(ruleset: Sr4, combatants: [(name: "Wren", side: Players)])"#);
    let state = folder.play("sample:alley", "add Wren\nparty team.ron\nparty team.ron");
    assert_eq!(named(&state, "Wren 2")["id"], "Wren");
    assert!(!state["combatants"].to_string().contains("Wren 3"));
}

#[test]
fn a_vehicle_that_takes_its_place_in_a_chase_keeps_going() {
    let state = Folder::new().play("sample:highway", "export team.ron\nset van speed=70\nparty team.ron");
    assert_eq!(named(&state, "Van")["stats"]["speed"], 70);
}

#[test]
fn those_who_are_replaced_do_not_also_join() {
    let log = carried("sample:alley", "damage vesper 1", "sample:alley", "")["log"].to_string();
    assert_holds(&log, &["Already here"]);
    assert!(!log.contains("join"), "{log}");
}
