//! What holds of every screen.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use ratatui::style::Color;

use super::*;
use crate::game::launches;
use crate::game::tests::seeded;
use crate::store::bundled;
use crate::tui::keymap::Keys;

#[test]
fn seventeen_fit_80x24_and_more_scroll_with_the_actor() {
    let mut gm = Gm::at("depot");
    gm.keys(":start init=9\n").sees("a Vesper").sees("q Hound 2").lacks("↓");
    gm.keys(":add Latecomer x9 init=1\n").sees("↓").lacks("z Late").keys(&" ".repeat(25)).sees("▶ z Late");
}

#[test]
fn any_name_keeps_the_columns_and_no_control_character_gets_out() {
    let mut gm = Gm::at("alley");
    let file = gm.folder.path().join("names.ron");
    let names = [
        "山田太郎の護衛隊長です",
        "E\u{301}loi\u{308}se",
        &"Very long ".repeat(19),
        "\\u{1b}[2J\\u{9b}\\n",
        "👩‍🚀 Nova",
        "ｶﾞﾝﾀﾞﾑ",
    ];
    let combatants = names.map(|name| format!("(name: \"{name}\", notes: \"{name}\")")).join(",");
    std::fs::write(&file, format!("(ruleset: Sr4, name: \"\\u{{7}}\", combatants: [{combatants}])")).unwrap();
    gm = Gm { app: Gm::opening(&file.display().to_string(), ENGLISH).app, ..gm };
    for (keys, width) in [("", 80), (" ", 140), ("Ada", 80), ("\ndd1\ni", 100)] {
        let buffer = gm.keys(keys).buffer(width, 24);
        assert!(buffer.content.iter().all(|cell| !cell.symbol().contains(plain::is_control)));
        let borders = |row: u16| (0..width).filter(|column| buffer[(*column, row)].symbol() == "│").collect::<Vec<_>>();
        assert!((3..8).all(|row| borders(row) == borders(2)), "{}", gm.screen_at(width, 24));
    }
}

#[test]
fn ascii_and_no_color_leave_nothing_else() {
    for sample in ["depot", "pumping-station", "night-market", "ferry", "ward"] {
        let mut gm = Gm::opening(&format!("sample:{sample}"), Look { ascii: true, color: false, ..ENGLISH });
        for keys in ["", ":rename @c Mage\n:start init=9\n:damage @a 5\n:damage @d 12\n⎋", "ae", "⎋?"] {
            let buffer = gm.keys(keys).buffer(140, 40);
            assert!(buffer.content.iter().all(|cell| cell.fg == Color::Reset));
            assert!(gm.screen_at(140, 40).replace('ë', "").is_ascii(), "{}", gm.screen_at(140, 40));
        }
    }
}

#[test]
fn every_key_is_bound_once_and_its_help_fits_in_both_languages() {
    fn bound_once<A>(Keys(keys): &Keys<A>) -> bool {
        keys.iter().map(|(key, _)| key).collect::<HashSet<_>>().len() == keys.len()
    }
    for launch in launches() {
        let Keymap { fight, pager, launcher, forecast, .. } = Keymap::default().for_game(&(launch.grammar)());
        assert!(bound_once(&fight) && bound_once(&pager) && bound_once(&launcher) && bound_once(&forecast));
        for (_, action) in fight.0 {
            for about in [Lang::En, Lang::Fr].map(|lang| lang.say(&action.about())) {
                assert!(!about.starts_with("key-") && plain::width(&about) <= 30, "{about}");
            }
        }
    }
}

#[test]
fn a_rebound_key_works_and_is_shown_everywhere() {
    fn rebind<A>(Keys(keys): &mut Keys<A>, old: char, new: char) {
        keys.iter_mut().find(|(key, _)| *key == KeyCode::Char(old)).unwrap().0 = KeyCode::Char(new);
    }
    let mut keymap = Keymap::default();
    rebind(&mut keymap.launcher, 'q', 'x');
    rebind(&mut keymap.fight, 'a', 'z');
    rebind(&mut keymap.fight, '%', '€');
    rebind(&mut keymap.pager, ' ', 'n');
    let mut gm = Gm::with_keymap("", ENGLISH, keymap);
    gm.keys("q").sees("x quit").keys("\n:start init=9\na").is_done().sees("z attack");
    gm.keys("?").sees("z Attack (then").sees("n page").keys("n").lacks("Attack (then");
    gm.keys("⎋oatt").sees("Attack (z)").keys("⎋z\n").sees("€ odds").sees("mean").keys("€").lacks("mean");
}

#[test]
fn any_keys_at_any_size_draw_a_screen() {
    // Not the keys that leave, lead to writing files, or take long.
    let keys: Vec<char> =
        "    \n\n\n\n\n\n\n\t\t\t⇤⎋⎋⌫←→→→↑↓aaaabcdefghAEGCDRTWZ.imnrstuUvwxL?%0123459-é山\"".chars().collect();
    for (sample, look) in bundled::samples().zip([ENGLISH, FRENCH].into_iter().cycle()) {
        proptest!(seeded(1), |(steps in vec((select(keys.clone()), 0..150u16, 0..45u16), 120))| {
            let mut gm = Gm::opening(&sample.address(), look);
            for (key, width, height) in steps {
                assert!(!gm.keys(&key.to_string()).screen_at(width, height).contains('{'));
            }
        });
    }
}

#[test]
fn a_small_window_gets_a_message() {
    assert!(Gm::at("alley").screen_at(40, 8).starts_with("The window is too small"));
}
