//! A phone never changes what the GM's next key means. When one closes a form or ends a phase, the keys that were on
//! their way are dropped here.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent};

use crate::text::{Msg, msg};
use crate::tui::keymap::{AZERTY_DIGITS, Action, Keymap};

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
    /// The GM may be about to type an answer for it.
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
        let (next, is_dropped) = match *self {
            Self::None => (Self::None, false),
            Self::Typing if ends_it => (Self::None, true),
            Self::Typing => (Self::Typing, true),
            Self::Closed(since) if begins_an_answer(since) => (Self::Typing, true),
            Self::Closed(since) => (Self::None, ends_it && since.elapsed() < PAUSE),
            Self::MovedOn(since) => {
                (Self::None, keymap.in_fight(key) == Some(Action::Next) && since.elapsed() < REFLEX)
            }
        };
        *self = next;
        is_dropped
    }

    pub fn notice(self) -> Option<Msg> {
        matches!(self, Self::Typing).then(|| msg!("phone-closed-form"))
    }
}
