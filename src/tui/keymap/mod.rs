//! What each key does. This one value feeds dispatch, the hints, the help, the menu and the reference page.

mod action;
mod defaults;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::text::{Msg, msg, plain};
pub use action::{Action, Cancel, Launching, Paging, Subject};

pub struct Keymap {
    pub fight: Keys<Action>,
    pub pager: Keys<Paging>,
    pub launcher: Keys<Launching>,
    /// While a forecast is being worked out.
    pub forecast: Keys<Cancel>,
}

/// The bindings of one screen, in the order that the help lists them.
pub struct Keys<A>(pub Vec<(KeyCode, A)>);

impl<A: Copy + PartialEq> Keys<A> {
    pub fn action(&self, key: KeyCode) -> Option<A> {
        self.0.iter().find(|(own, _)| *own == key).map(|(_, action)| *action)
    }

    /// The first key of an action, which is the one that hints show.
    pub fn key(&self, action: A) -> Option<KeyCode> {
        self.0.iter().find(|(_, own)| *own == action).map(|(key, _)| *key)
    }
}

impl Keymap {
    /// What a key does on the fight screen, with no dialog open.
    pub fn in_fight(&self, key: KeyEvent) -> Option<Action> {
        match key.code {
            KeyCode::Char(_) if !key.modifiers.is_empty() => None,
            code => self.fight.action(code).or(rows(code).map(Action::Select)),
        }
    }
}

/// A key as it is written on screen.
pub fn label(key: KeyCode) -> Msg {
    match key {
        KeyCode::Char(' ') => msg!("space-key"),
        KeyCode::Enter => msg!("enter-key"),
        KeyCode::Esc => msg!("escape-key"),
        KeyCode::Up => Msg::text("↑"),
        KeyCode::Down => Msg::text("↓"),
        KeyCode::Left => Msg::text("←"),
        KeyCode::Right => Msg::text("→"),
        other => Msg::text(other.to_string()),
    }
}

/// How far a key moves in the roster. These are fixed, since they also serve where every letter is a tag.
pub fn rows(key: KeyCode) -> Option<isize> {
    match key {
        KeyCode::Down | KeyCode::Tab => Some(1),
        KeyCode::Up | KeyCode::BackTab => Some(-1),
        KeyCode::PageDown => Some(10),
        KeyCode::PageUp => Some(-10),
        KeyCode::End => Some(isize::MAX),
        KeyCode::Home => Some(-isize::MAX),
        _ => None,
    }
}

/// Goes by the character, whatever typed it: Shift, Option, or AltGr, which Windows reports as Ctrl+Alt.
pub fn by_character(key: KeyEvent) -> KeyEvent {
    let is_chord = key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Char('j') if is_chord => KeyCode::Enter.into(),
        KeyCode::Char('h') if is_chord => KeyCode::Backspace.into(),
        KeyCode::Char(letter) if plain::is_control(letter) => KeyCode::Null.into(),
        KeyCode::Char(_) if !is_chord => key.code.into(),
        _ => key,
    }
}

pub fn is_interrupt(key: KeyEvent) -> bool {
    key.code == KeyCode::Char('c') && key.modifiers == KeyModifiers::CONTROL
}
