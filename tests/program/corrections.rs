//! Corrections in fights that were saved earlier, and what they say.

use super::{Folder, assert_holds, fixture};

#[test]
fn the_notice_names_every_figure_that_changed() {
    let script = "start init=9\napply vesper jazz duration=1\nattack rook vesper attack=0\nretract back=2\nretract";
    let ran = Folder::new().run(&["run", "sample:alley"], script);
    assert_holds(&(ran.out + &ran.err), &["Vesper: ", "10 → 9", "Jazz → -", "Reaction 6 → 5", "Rook: Shotgun"]);
}

#[test]
fn a_step_of_an_earlier_format_is_played_again_only_if_it_still_gives_the_same() {
    let file = fixture("formats/2/sr4-rigger-fight.ron");
    let folder = Folder::new();
    let before = folder.play(&file, "");
    assert_eq!(folder.play(&file, "retract back=3")["combatants"], before["combatants"]);
    // First aid then healed nothing without the skill, and now heals by the medkit.
    folder.run(&["run", &file], "retract back=5").refused(&["back=4", "earlier release"]);
}

#[test]
fn what_the_rules_have_come_to_keep_track_of_hinders_no_correction() {
    let folder = Folder::new();
    let table = r#"Tables(ruleset: Sr4, drugs: [(name: "Hawk", minutes: 5, changes: "dice.scatter +1")])"#;
    let state =
        folder.write("data/tables/t.ron", table).play(&fixture("formats/2/sr4-toxin-fight.ron"), "retract back=8");
    assert!(!state["log"].to_string().contains("The doors open"));
}

#[test]
fn a_fight_of_an_earlier_format_has_its_masters_and_its_secret_toxins() {
    let (folder, file) = (Folder::new(), fixture("formats/2/sr4-toxin-fight.ron"));
    assert_holds(&folder.play(&file, "")["combatants"].to_string(), &[r#""master":"Maëlle""#]);
    assert!(!folder.play(&file, "remove maelle")["combatants"].to_string().contains("Fire spirit"));
    let seen = folder.run(&["run", &file, "--for", "players", "--json"], "").json();
    assert!(!seen["combatants"].to_string().to_lowercase().contains("narcoject"), "{seen}");
}
