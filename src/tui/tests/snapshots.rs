//! Whole screens. `INSTA_UPDATE=always cargo test` rewrites them; read the diff before you commit it.

use super::*;

pub fn check(name: &str, screen: String) {
    insta::with_settings!({ snapshot_path => "../../../tests/screens", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, screen);
    });
}

/// A sample, and keys that take it into the thick of the fight with an attack form open.
const FIGHTS: [(&str, &str, &str); 6] = [
    ("depot", " 19\n13\n11\n9\n14\nag5\naf6\ndh7S\ndb5\n w", "aa"),
    ("helipad", " 19\n12\n9\n:sustain maelle armor\ndc12\nag4\n", "ae\t\t→"),
    ("pumping-station", " 12\n15\nD3\naf30\n28\nda14\n", "ac"),
    ("night-market", " dc13\nda8\nda10\n:stress ilan 4\nad3\n", "ac"),
    ("ferry", " af6\n→\nAfb5\n\n", "ad"),
    ("ward", ":start first=idris\nad9\n9\n:effect maud poison damage=1\ndc10\ndb8\n:aim maud\n", "ag"),
];

#[test]
fn fights() {
    for (sample, keys, attack) in FIGHTS {
        let mut gm = Gm::at(sample);
        check(&format!("{sample}-80x24"), gm.keys(keys).is_done().settled_at(80, 24));
        check(&format!("{sample}-140x40"), gm.settled_at(140, 40));
        check(&format!("{sample}-attack"), gm.keys(attack).settled_at(80, 24));
        let mut mj = Gm::opening(&format!("sample:{sample}"), FRENCH);
        let screens = [keys, attack].map(|keys| mj.keys(keys).settled_at(80, 24));
        check(&format!("{sample}-french"), screens.join("\n\n"));
    }
}

#[test]
fn dialogs() {
    for (look, language) in [(ENGLISH, "english"), (FRENCH, "french")] {
        let mut gm = Gm::opening("", look);
        let screens =
            ["", "↓↓\n?", "⎋o", "⎋nmage", "\n", "⎋Ea", "⎋jcgh\n→", "⎋ "].map(|keys| gm.keys(keys).settled_at(80, 24));
        check(&format!("dialogs-{language}"), screens.join("\n\n"));
    }
}
