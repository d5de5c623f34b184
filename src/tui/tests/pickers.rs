//! The library, in the picker and in the launcher.

use std::fs;

use super::*;
use crate::store::library::folders;

fn shelf() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let kennel = r#"(ruleset: Sr4, name: "Night at the kennel", combatants: [
        (name: "Hell Hound", sheet: (body: 7)), (name: "Ghost dog", from: "Nothing known")])"#;
    fs::write(folder.path().join("kennel.ron"), kennel).unwrap();
    folder
}

fn with_a_shelf(shelf: &TempDir) -> Gm {
    let mut gm = Gm::at("alley");
    gm.keys("n↓↓\n").paste(&format!("'{}'", shelf.path().display())).keys("\n").sees("is in your library");
    gm
}

#[test]
fn an_opponent_is_found_by_either_name() {
    Gm::at("alley").keys("nbagar").sees("▶ Brawler").sees("From: built-in").keys("\n\n").sees("Brawler joins");
    Gm::opening("sample:alley", FRENCH).keys("nbrwl").sees("▶ Bagarreur").keys("\n\n").sees("Bagarreur rejoint");
}

#[test]
fn a_name_that_finds_something_can_still_be_improvised() {
    Gm::at("alley")
        .keys("nBrawl")
        .sees("▶ Brawler")
        .keys("↑")
        .sees("▶ Improvise \"Brawl\"")
        .keys("\n\n")
        .sees("Brawl joins");
}

#[test]
fn an_added_folder_is_searched_at_once() {
    let shelf = shelf();
    let mut gm = with_a_shelf(&shelf);
    gm.keys("hnd hell").sees("▶ Hell Hound").sees("From:").sees("WIL 7 ").keys("\n\n").sees("Hell Hound joins");
    gm.keys("nghost").sees("Ghost dog cannot be played").keys("\n").sees("Ghost dog cannot be played");
}

#[test]
fn a_folder_can_be_dropped_on_the_picker() {
    let shelf = shelf();
    let mut gm = Gm::at("alley");
    gm.keys("n")
        .paste(&shelf.path().display().to_string())
        .sees("▶ Add this folder")
        .keys("\nhell")
        .sees("▶ Hell Hound");
}

#[test]
fn a_folder_that_is_not_there_is_refused_and_stays_to_be_mended() {
    let mut gm = Gm::at("alley");
    gm.keys("n↓↓\nno/such\n").sees("Folder: no/such").sees("no/such:").keys("⎋").sees("Improvise…");
    assert!(folders::list(&Home::new(Some(gm.folder.path().into()))).unwrap().is_empty());
}

#[test]
fn the_launcher_lists_the_librarys_encounters_and_keeps_its_place() {
    let shelf = shelf();
    for name in ["Quay", "Jetty", "Kiosk", "Roof"] {
        let text = format!("(ruleset: Biohazard, name: \"{name}\", combatants: [(name: \"Lurker\")])");
        fs::write(shelf.path().join(format!("{name}.ron")), text).unwrap();
    }
    let mut gm = with_a_shelf(&shelf);
    gm.keys("⎋O").lacks("Encounters in your library").waits_for("Encounters in your library").sees("▶ Alley ambush");
    gm.keys("↑").sees("▶ All 5 of them").keys("\njet\n").sees("Jetty · Biohazard");
}

#[test]
fn screens() {
    let screens = [ENGLISH, FRENCH].map(|look| {
        let mut gm = Gm::opening("sample:alley", look);
        ["n", "↓↓\n", "⎋garde"].map(|keys| gm.keys(keys).settled_at(80, 24)).join("\n\n")
    });
    snapshots::check("picker", screens.join("\n\n"));
}
