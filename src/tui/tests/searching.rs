//! Typing in a form's choices, and in the fields that draw on the library.

use super::*;
use crate::store::library::folders;

const TABLE: &str = r#"(ruleset: Sr4, spells: [(name: "Thunder Clap", kind: Mana, stun: true, drain: 3)],
    weapons: [(name: "Gator Predator IV", class: "heavy pistol", damage: "6P/-2"), (name: "Predator Net", damage: "1S")],
    armors: [(name: "Padded Coat", armor: "6/4"), (name: "Tin Hat", armor: "+1/+2")])"#;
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
    Gm::opening("sample:alley", FRENCH).keys("GaRenfort").fills("Catégorie", "knife").sees("‹ couteau ›");
}

#[test]
fn a_spell_is_found_in_a_folder_that_no_form_has_read_before() {
    let mut gm = Gm::at("alley");
    gm.keys("Ga⎋Ea⎋olearn\nb").sees("Name");
    shelve(&gm, &[TABLE]);
    gm.keys("thun cl").sees("Thunder Clap (mana, Stun, drain +3)").sees("0.ron").sees("Enter choose");
    gm.keys("\n").sees("[ Thunder Clap").keys("\n").is_done().sees("Suture has Thunder Clap");
}

#[test]
fn a_model_is_found_as_it_is_typed() {
    let mut gm = Gm::at("alley");
    shelve(&gm, &[BEAST]);
    gm.keys("n\nThing\t/based\nlurk bog").sees("[ Bog Lurker").sees("[ 7/5").sees("0.ron");
    gm.keys("\n").is_done().keys("Ef").sees("Body [ 9");
}

#[test]
fn the_arrows_go_through_their_own_weapons_and_then_the_library() {
    let mut gm = Gm::at("ferry");
    gm.keys("Ga←").sees("Source: built-in").keys("⎋Gadyna").sees("3d6").keys("→\n").is_done().sees("has Dynamite");
    let mut mj = Gm::opening("sample:ferry", FRENCH);
    mj.keys("n\nBrute").fills("Arme", "pitchf").sees("[ Fourche").keys("\n").sees("Brute rejoint");
}

#[test]
fn a_weapon_is_taken_from_the_library_and_a_new_name_is_kept() {
    let mut gm = Gm::at("alley");
    shelve(&gm, &[TABLE]);
    gm.keys("Gapred iv").sees("1 match").sees("6P/-2 SA").keys("\n\n").sees("Vesper has Gator Predator IV 6P/-2");
    gm.keys("GaNet").sees("Predator Net").fills("Damage", "2S\n").sees("Vesper has Net 2S");
    gm.keys("n\nThug\t/weapon\ngator").sees("[ Gator Predator IV").keys("\n").is_done().keys("Gf").sees("Gator");
}

#[test]
fn armor_is_put_on_piece_by_piece() {
    let mut gm = Gm::at("alley");
    shelve(&gm, &[TABLE]);
    gm.keys("Ea/wears\ncoat").sees("6/4").keys(",hat").sees("[ Padded Coat, Tin Hat").sees("+1/+2");
    gm.keys("zz").sees("Nothing matches").keys("⌫⌫\n").is_done().keys("Ea").sees("Armor [ 7/6");
}

#[test]
fn an_entry_that_cannot_be_played_says_why() {
    let mut gm = Gm::at("alley");
    shelve(&gm, &[r#"(ruleset: Sr4, combatants: [(name: "Orphan", from: "Nobody at all")])"#]);
    gm.keys("n\nThing\t/based\norph").sees("Cannot be played").keys("\n").lacks("Thing joins");
}
