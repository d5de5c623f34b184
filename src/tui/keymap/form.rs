//! The keys inside a form.

use crossterm::event::KeyCode::{
    self, BackTab, Backspace, Char, Delete, Down, End, Enter, Esc, Home, Left, Right, Tab, Up,
};

use super::Keys;
use super::spelling::{Bindable, TYPED_IN_FORMS, write_key};
use crate::text::{Msg, refuse};

#[derive(Clone, Copy, PartialEq)]
pub enum Filling {
    Go,
    Cancel,
    Next,
    Previous,
    Less,
    More,
    Find,
    PickSpot,
    /// For those whose phones have not answered.
    RollForThem,
    Squad,
    /// Changes this option from anywhere in the form, in whichever game has it.
    Turn(&'static str),
    /// Spends points on the roll that is asked for.
    Boost,
}

/// Small letters are for tags and searches, so the fields have capitals.
const DEFAULTS: [(&str, Filling, &[KeyCode]); 16] = [
    ("go", Filling::Go, &[Enter]),
    ("cancel", Filling::Cancel, &[Esc]),
    ("next", Filling::Next, &[Tab, Down]),
    ("previous", Filling::Previous, &[BackTab, Up]),
    ("less", Filling::Less, &[Left]),
    ("more", Filling::More, &[Right]),
    ("find", Filling::Find, &[Char('/')]),
    // It also begins a tag, so `@c` means the same whether it is typed or picked.
    ("spot", Filling::PickSpot, &[Char('@')]),
    ("roll", Filling::RollForThem, &[Char('=')]),
    ("squad", Filling::Squad, &[Char('*')]),
    ("mode", Filling::Turn("mode"), &[Char('M')]),
    ("wide", Filling::Turn("wide"), &[Char('W')]),
    ("range", Filling::Turn("range"), &[Char('R')]),
    ("cover", Filling::Turn("in_cover"), &[Char('C')]),
    ("full-defense", Filling::Turn("full_defense"), &[Char('F')]),
    ("boost", Filling::Boost, &[Char('E')]),
];

impl Filling {
    pub fn defaults() -> Keys<Self> {
        Keys(DEFAULTS.iter().flat_map(|(_, action, keys)| keys.iter().map(|key| (*key, *action))).collect())
    }

    /// The key that it always has, and that its other keys stand for.
    pub fn fixed_key(self) -> Option<KeyCode> {
        match self {
            Self::Go => Some(Enter),
            Self::Cancel => Some(Esc),
            Self::Less => Some(Left),
            Self::More => Some(Right),
            _ => None,
        }
    }
}

impl Bindable for Filling {
    fn named() -> Vec<(&'static str, Self)> {
        DEFAULTS.map(|(name, action, _)| (name, action)).into()
    }

    fn check(key: KeyCode, action: Option<Self>) -> Result<(), Msg> {
        let usual = Self::defaults().action(key);
        let is_needed = match key {
            Char(sign) => {
                let is_typed = sign.is_alphanumeric() && !sign.is_uppercase() || TYPED_IN_FORMS.contains(sign);
                is_typed && action.is_some()
            }
            _ => matches!(key, Backspace | Delete | Home | End) || usual.and_then(Self::fixed_key).is_some(),
        };
        if is_needed && action != usual {
            refuse!("settings-form-key", name = write_key(key));
        }
        Ok(())
    }
}
