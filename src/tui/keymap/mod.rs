//! What each key does. This one value feeds dispatch, the hints, the help, the menu and the reference page.

mod action;
mod defaults;
mod home;
pub mod spelling;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::command::{Grammar, Shortcut, Spec};
use crate::game::launches;
use crate::text::{Msg, msg, plain};
pub use action::{Action, Cancel, Launching, Paging, Subject};
pub use home::AtHome;

/// What the keys from 0 to 9 type on a French keyboard, without Shift.
pub const AZERTY_DIGITS: &str = "à&é\"'(-è_ç";

#[derive(Clone)]
pub struct Keymap {
    pub fight: Keys<Action>,
    /// What a campaign's home has besides.
    pub home: Keys<AtHome>,
    pub pager: Keys<Paging>,
    pub launcher: Keys<Launching>,
    /// While a forecast is being worked out.
    pub forecast: Keys<Cancel>,
    /// The user's changes to `fight`. They wait for a game, since its own keys can be changed too.
    pub patch: Vec<(KeyCode, Option<Action>)>,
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

    /// A new key goes before the action's others, so that hints show the user's choice.
    pub fn bind(&mut self, key: KeyCode, action: Option<A>) {
        if self.action(key) == action {
            return;
        }
        self.0.retain(|(own, _)| *own != key);
        if let Some(action) = action {
            let place = self.0.iter().position(|(_, own)| *own == action).unwrap_or(self.0.len());
            self.0.insert(place, (key, action));
        }
    }
}

impl Keymap {
    /// With the keys that a game gives to its own verbs, then the user's, and without those that mean nothing in it.
    pub fn for_game(&self, grammar: &Grammar) -> Self {
        let mut keymap = self.clone();
        let keys = &mut keymap.fight.0;
        keys.retain(|(_, action)| action.serves(grammar));
        let after_attacks = keys.iter().rposition(|(_, action)| *action == Action::AttackAgain).map_or(0, |at| at + 1);
        keys.splice(after_attacks..after_attacks, grammar.specs.iter().filter_map(shortcut));
        // Those that are bound go first, so that an action that only moves keeps its place in the help.
        let (bound, freed): (Vec<_>, Vec<_>) = self.patch.iter().copied().partition(|(_, action)| action.is_some());
        for (key, action) in bound.into_iter().chain(freed) {
            if action.is_none_or(|action| action.serves(grammar)) {
                keymap.fight.bind(key, action);
            }
        }
        keymap
    }

    /// The default keys of all the games together, each once.
    pub fn of_every_game() -> Keys<Action> {
        let mut all = Vec::new();
        for binding in launches().iter().flat_map(|launch| Self::default().for_game(&(launch.grammar)()).fight.0) {
            if !all.contains(&binding) {
                all.push(binding);
            }
        }
        Keys(all)
    }

    /// What to press for the action of this name, or else the command to type.
    pub fn way_to(&self, name: &str, verb: &str) -> Msg {
        let binding = self.fight.0.iter().find(|(_, action)| action.name() == name);
        binding.map_or_else(|| Msg::text(format!(":{verb}")), |(key, _)| label(*key))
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

/// Goes by the character, whatever typed it: Shift, or AltGr, which Windows reports as Ctrl+Alt.
/// Caps Lock changes no chord, and Shift no other key: on AZERTY it is still down after a digit.
pub fn by_character(key: KeyEvent) -> KeyEvent {
    let is_chord = key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Char('j' | 'J') if is_chord => KeyCode::Enter.into(),
        KeyCode::Char('h' | 'H') if is_chord => KeyCode::Backspace.into(),
        KeyCode::Char(letter) if plain::is_control(letter) => KeyCode::Null.into(),
        KeyCode::Char(letter) if is_chord => KeyEvent::new(KeyCode::Char(letter.to_ascii_lowercase()), key.modifiers),
        KeyCode::Char(_) => key.code.into(),
        code => KeyEvent::new(code, key.modifiers - KeyModifiers::SHIFT),
    }
}

pub fn is_interrupt(key: KeyEvent) -> bool {
    key.code == KeyCode::Char('c') && key.modifiers == KeyModifiers::CONTROL
}

pub fn is_suspend(key: KeyEvent) -> bool {
    matches!(key.code, KeyCode::Char('z' | 'Z')) && key.modifiers == KeyModifiers::CONTROL
}
