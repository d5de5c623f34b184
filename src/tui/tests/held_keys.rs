//! Keys that come with Shift or Caps Lock.

use crossterm::event::{KeyEvent, KeyModifiers};

use super::*;

#[test]
fn shift_changes_no_editing_key() {
    let mut gm = Gm::at("alley");
    gm.keys(":note 12345");
    for code in [KeyCode::Backspace, KeyCode::Left, KeyCode::Left, KeyCode::Delete] {
        gm.app.press(KeyEvent::new(code, KeyModifiers::SHIFT));
    }
    gm.keys("\n").sees("Note: 124").lacks("1245");
}

#[test]
fn caps_lock_changes_no_chord() {
    let chord = |letter| KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL);
    let mut gm = Gm::at("alley");
    gm.keys(":note one two").app.press(chord('W'));
    gm.keys("three\n").sees("Note: one three").app.press(chord('C'));
    assert!(gm.app.has_quit());
    assert!(crate::tui::keymap::is_suspend(chord('Z')));
}
