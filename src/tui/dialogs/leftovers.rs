//! A phone never changes what the GM's next key means. When one closes a form or ends a phase, the keys that were on
//! their way are dropped here.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent};

use crate::command::verbs;
use crate::text::{Msg, msg};
use crate::tui::keymap::{AZERTY_DIGITS, Keymap};

/// About as long as it takes to see a change and stop a finger.
const REFLEX: Duration = Duration::from_millis(400);
/// A hand that rests this long is no longer typing.
pub const PAUSE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Default)]
pub enum Leftovers {
    #[default]
    None,
    /// The GM was typing in the form that closed, so all is dropped up to the `Enter` or the `Esc`.
    Typing,
    /// The GM may be about to type an answer for it, or to press one of its keys.
    Closed(Instant),
    /// The GM may be about to end the same phase.
    MovedOn(Instant),
}

impl Leftovers {
    /// Whether the key was meant for what is gone.
    pub fn drops(&mut self, key: KeyEvent, keymap: &Keymap) -> bool {
        let begins_an_answer = |since: Instant| match key.code {
            KeyCode::Char('0'..='9' | '[') => keymap.in_fight(key).is_none() || since.elapsed() < PAUSE,
            KeyCode::Char(sign) => AZERTY_DIGITS.contains(sign) && since.elapsed() < PAUSE,
            _ => false,
        };
        let ends_it = matches!(key.code, KeyCode::Enter | KeyCode::Esc);
        let is_a_forms = matches!(key.code, KeyCode::Char(_)) && keymap.form.action(key.code).is_some();
        let ends_a_phase =
            keymap.in_fight(key).is_some_and(|action| [verbs::NEXT, verbs::DELAY].contains(&action.name()));
        let (next, is_dropped) = match *self {
            Self::None => (Self::None, false),
            Self::Typing if ends_it => (Self::None, true),
            Self::Typing => (Self::Typing, true),
            Self::Closed(since) if begins_an_answer(since) => (Self::Typing, true),
            Self::Closed(since) if is_a_forms && since.elapsed() < REFLEX => (Self::Closed(since), true),
            Self::Closed(since) => (Self::None, ends_it && since.elapsed() < PAUSE),
            Self::MovedOn(since) => (Self::None, ends_a_phase && since.elapsed() < REFLEX),
        };
        *self = next;
        is_dropped
    }

    pub fn notice(self) -> Option<Msg> {
        matches!(self, Self::Typing).then(|| msg!("phone-closed-form"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::launches;

    fn dropped(mut leftovers: Leftovers, keys: &str) -> Vec<bool> {
        let keymap = Keymap::default().for_game(&(launches()[0].grammar)());
        let code = |key: char| if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) };
        keys.chars().map(|key| leftovers.drops(code(key).into(), &keymap)).collect()
    }

    /// Ahead of the clock, so that no time passes.
    fn now() -> Instant {
        Instant::now() + 100 * PAUSE
    }

    #[test]
    fn a_closed_forms_own_keys_are_dropped() {
        assert_eq!(dropped(Leftovers::Closed(now()), "R=\na"), [true, true, true, false]);
    }

    #[test]
    fn a_phase_is_not_ended_twice() {
        assert_eq!([" ", "w", "?"].map(|key| dropped(Leftovers::MovedOn(now()), key)[0]), [true, true, false]);
    }
}
