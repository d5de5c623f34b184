//! What the launcher lists.

use super::*;

#[test]
fn a_copy_is_told_from_its_older_original() {
    let mut gm = Gm::at("alley");
    let fights = gm.folder.path().join("fights");
    let original = fights.join("original.ron");
    gm.keys("da1\n").settled_at(80, 24);
    gm.keys(":save ").paste(&format!("{original:?}")).keys("\ndb1\ndc1\n").settled_at(80, 24);
    // A full disk leaves half a line.
    let torn = [std::fs::read(&original).unwrap(), b"Step((line:".into()].concat();
    std::fs::write(&original, &torn).unwrap();
    let screen = gm.keys("O").screen_at(80, 24);
    assert!(screen.find("Newer by 2 steps").unwrap() < screen.find("Older by 2 steps").unwrap(), "{screen}");
    gm.keys("↓↓\n").sees("Resume").sees("Newer by 2 steps").sees("Older by 2 steps");
}

#[test]
fn two_fights_with_one_seed_are_no_copies() {
    let mut gm = Gm::at("alley");
    let other = gm.folder.path().join("fights/other.ron");
    let mut other_gm = Gm::at("alley");
    gm.keys("da1\ndb1\n").settled_at(80, 24);
    other_gm.keys("dc1\n:save ").paste(&format!("{other:?}")).keys("\n");
    assert_eq!(gm.keys("O").lacks("Newer").lacks("Older").screen_at(80, 24).matches("Not started").count(), 2);
}

/// The encounter that the fight on screen exports.
fn exported(gm: &mut Gm) -> String {
    let file = gm.folder.path().join("out.ron");
    gm.keys(":add Ana\n:export ").paste(&format!("{file:?}")).keys("\n");
    std::fs::read_to_string(file).unwrap()
}

#[test]
fn the_quick_start_is_a_blank_fight_beside_the_full_rules() {
    let mut gm = Gm::opening("", ENGLISH);
    assert!(exported(gm.keys("↑↑↑↑↑").sees("▶ Shadowrun 4 quick-start").keys("\n")).contains("printing: QuickStart"));
    let mut gm = Gm::opening("", FRENCH);
    assert!(!exported(gm.keys("↑↑↑↑↑↑").sees("Shadowrun 4 initiation").keys("\n")).contains("printing"));
}

#[test]
fn the_quick_start_has_a_sample() {
    let mut gm = Gm::opening("sample:quick-start", FRENCH);
    assert!(exported(gm.sees("Dernière tournée").sees("Choucas").sees("Cadenas")).contains("printing: QuickStart"));
}
