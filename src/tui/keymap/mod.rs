//! What each key does. This one value feeds dispatch, the hints, the help, the menu and the reference page.

mod action;
mod defaults;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::command::{Grammar, Shortcut, Spec};
use crate::text::{Msg, msg, plain};
pub use action::{Action, Cancel, Launching, Paging, Subject};

#[derive(Clone)]
pub struct Keymap {
    pub fight: Keys<Action>,
    pub pager: Keys<Paging>,
    pub launcher: Keys<Launching>,
    /// While a forecast is being worked out.
    pub forecast: Keys<Cancel>,
}

/// The bindings of one screen, in the order that the help lists them.
#[derive(Clone)]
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
    /// With the keys that a game gives to its own verbs, and without those of verbs that it lacks.
    pub fn for_game(&self, grammar: &Grammar) -> Self {
        let mut keymap = self.clone();
        let keys = &mut keymap.fight.0;
        keys.retain(|(_, action)| action.serves(grammar));
        let after_attacks = keys.iter().rposition(|(_, action)| *action == Action::AttackAgain).map_or(0, |at| at + 1);
        keys.splice(after_attacks..after_attacks, grammar.specs.iter().filter_map(shortcut));
        keymap
    }
    /// What a key does on the fight screen, with no dialog open.
    pub fn in_fight(&self, key: KeyEvent) -> Option<Action> {
        match key.code {
            KeyCode::Char(_) if !key.modifiers.is_empty() => None,
            code => self.fight.action(code).or(rows(code).map(Action::Select)),
        }
    }
}

fn shortcut(spec: &Spec) -> Option<(KeyCode, Action)> {
    let (key, subject) = match spec.shortcut? {
        Shortcut::ByActive(key) => (key, Subject::Active),
        Shortcut::ByTag(key) => (key, Subject::Picked),
    };
    Some((KeyCode::Char(key), Action::Begin(spec.verb, subject)))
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

pub fn is_suspend(key: KeyEvent) -> bool {
    key.code == KeyCode::Char('z') && key.modifiers == KeyModifiers::CONTROL
}
