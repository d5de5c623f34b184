//! Typing in a form's choices, and in the fields that draw on the library.

use super::*;
use crate::store::library::folders;

const TABLE: &str = r#"(ruleset: Sr4, spells: [(name: "Thunder Clap", kind: Mana, stun: true, drain: 3)])"#;
const BEAST: &str = r#"(ruleset: Sr4, combatants: [(name: "Bog Lurker", sheet: (body: 9, armor: "7/5"))])"#;

/// Adds a folder of the GM's own, once the fight is open.
fn shelve(gm: &Gm, files: &[&str]) {
    let folder = gm.folder.path().join("shelf");
    std::fs::create_dir(&folder).unwrap();
    for (number, text) in files.iter().enumerate() {
        std::fs::write(folder.join(format!("{number}.ron")), text).unwrap();
    }
    folders::add(&Home::new(Some(gm.folder.path().into())), &folder).unwrap();
}

#[test]
fn typing_in_a_choice_searches_it_in_either_language() {
    let mut gm = Gm::at("alley");
    gm.keys("GaBackup").fills("Class", "club").sees("Class ‹ club ›").sees("1 match for \"club\"");
    gm.keys("⌫⌫⌫⌫mach gun").sees("matches for").sees("heavy machine gun").keys("→").sees("machine gun ›");
    gm.keys("zz").sees("Nothing matches").keys("\n").sees("Nothing matches").keys("katana\n").sees("Vesper has Backup");
    Gm::at("alley").keys("GaBackup").fills("Class", "couteau").sees("‹ knife ›");
    Gm::opening("sample:alley", FRENCH).keys("GaRenfort").fills("Classe", "knife").sees("‹ couteau ›");
}

#[test]
fn a_spell_is_found_in_a_folder_that_no_form_has_read_before() {
    let mut gm = Gm::at("helipad");
    gm.keys("Ga⎋Ea⎋ospell\nb").sees("Name");
    shelve(&gm, &[TABLE]);
    gm.keys("thun cl").sees("Thunder Clap (mana, Stun, Drain +3)").sees("0.ron").sees("Enter choose");
    gm.keys("\n").sees("[ Thunder Clap").keys("\n").is_done().sees("Maëlle has Thunder Clap");
}

#[test]
fn a_model_is_found_as_it_is_typed() {
    let mut gm = Gm::at("alley");
    shelve(&gm, &[BEAST]);
    gm.keys("n\nThing/based\nlurk bog").sees("[ Bog Lurker").sees("[ 7/5").sees("0.ron");
    gm.keys("\n").is_done().keys("Ef").sees("Body [ 9");
}

#[test]
fn the_arrows_go_through_their_own_weapons_and_then_the_library() {
    let mut gm = Gm::at("ferry");
    gm.keys("Ga←").sees("Source: built in").keys("⎋Gadyna").sees("3d6").keys("→\n").is_done().sees("has Dynamite");
    let mut mj = Gm::opening("sample:ferry", FRENCH);
    mj.keys("n\nBrute").fills("Arme", "pitchf").sees("[ Fourche").keys("\n").is_done();
}
