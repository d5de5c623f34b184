//! Where the settings are found, and what overrules them.

use super::{Folder, assert_holds};

const USUAL: &str = "bleedout/config.ron";

#[test]
fn flags_beat_the_file() {
    let folder = Folder::new();
    let run = |flags: &[&str]| folder.run(&[&["run", "sample:alley"], flags].concat(), "start").done();
    folder.write(USUAL, "(language: Fr, ascii: true)").write("other.ron", "(language: En)");
    assert!(run(&[]).contains("Tour 1") && !run(&[]).contains(['·', '→']));
    assert_holds(&folder.run(&["--help"], "").done(), &["Commandes"]);
    for flags in [&["--lang", "en"][..], &["--config", "other.ron"], &["--config=other.ron"]] {
        assert_holds(&run(flags), &["Turn 1"]);
    }
}

#[test]
fn the_printed_defaults_are_a_good_file() {
    let folder = Folder::new();
    let printed = folder.run(&["config"], "");
    assert_holds(&printed.out, &["\"Space\": \"next\"", "\"c\": \"cast\"", "\"y\": \"recharge\""]);
    assert_eq!(folder.write(USUAL, &printed.out).run(&["config"], ""), printed);
}

#[test]
fn a_mistake_is_told_and_the_defaults_are_used() {
    let folder = Folder::new();
    let ran = folder.write(USUAL, "(\nlanguage: Fr,\nasci: true)").run(&["run", "sample:alley"], "start");
    assert_holds(&ran.err, &["config.ron:3:", "Did you mean \"ascii\"?"]);
    assert_holds(&ran.done(), &["Turn 1"]);
    assert_holds(&folder.run(&["config", "--config", "gone.ron"], "").err, &["gone.ron", "no such file"]);
}
