//! Keys and actions as the settings file writes them.

use crossterm::event::KeyCode;

use super::{Action, AtHome, Cancel, Keymap, Launching, Paging, label, rows};
use crate::command::Line;
use crate::game::launches;
use crate::text::{Arg, Lang, Msg, msg, names, plain, refuse};

const NAMED_KEYS: [(&str, KeyCode); 16] = [
    ("Space", KeyCode::Char(' ')),
    ("Enter", KeyCode::Enter),
    ("Esc", KeyCode::Esc),
    ("Tab", KeyCode::Tab),
    ("BackTab", KeyCode::BackTab),
    ("Backspace", KeyCode::Backspace),
    ("Delete", KeyCode::Delete),
    ("Insert", KeyCode::Insert),
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PageUp", KeyCode::PageUp),
    ("PageDown", KeyCode::PageDown),
];

/// The signs that go in a form's numbers and codes, on an AZERTY keyboard too.
const TYPED_IN_FORMS: &str = " +-.,/()[]&\"'_";

pub fn read_key(text: &str) -> Result<KeyCode, Msg> {
    let is_named =
        |(name, key): &(&str, KeyCode)| names::same(name, text) || names::same(&Lang::Fr.say(&label(*key)), text);
    let function = text.strip_prefix(['F', 'f']).and_then(|number| number.parse().ok());
    let mut letters = text.chars();
    match (letters.next(), letters.next(), function) {
        (Some(letter), None, _) if !plain::is_control(letter) => Ok(KeyCode::Char(letter)),
        (_, _, Some(number @ 1..=12)) => Ok(KeyCode::F(number)),
        _ => NAMED_KEYS.into_iter().find(is_named).map(|(_, key)| key).ok_or_else(|| {
            msg!("settings-bad-key", text = Arg::quoted(text), names = Arg::list(NAMED_KEYS.map(|(name, _)| name)))
        }),
    }
}

pub fn write_key(key: KeyCode) -> String {
    NAMED_KEYS.iter().find(|(_, own)| *own == key).map_or_else(|| key.to_string(), |(name, _)| (*name).into())
}

/// What a key of one screen can be bound to.
pub trait Bindable: Copy + PartialEq {
    fn named() -> Vec<(&'static str, Self)>;

    fn read(text: &str, named: &[(&'static str, Self)]) -> Result<Self, Msg> {
        by_name(text, named)
    }

    /// Refuses a binding that could not work.
    fn check(_key: KeyCode, _action: Option<Self>) -> Result<(), Msg> {
        Ok(())
    }
}

fn by_name<A: Copy>(text: &str, named: &[(&'static str, A)]) -> Result<A, Msg> {
    let typed = names::slug(&names::keyword(text));
    named.iter().find(|(name, _)| *name == typed).map(|(_, action)| *action).ok_or_else(|| {
        let advice = match names::nearest(&typed, named.iter().map(|(name, _)| *name)) {
            Some(near) => msg!("advice-nearest", word = near),
            None => msg!("settings-advice"),
        };
        msg!("settings-bad-action", text = Arg::quoted(text), advice = advice)
    })
}

impl Bindable for Action {
    /// A command that has a default key is started as that key starts it, and any other as the menu does.
    fn named() -> Vec<(&'static str, Self)> {
        let keyed = Keymap::of_every_game().0.into_iter().map(|(_, action)| (action.name(), action));
        let specs = launches().into_iter().flat_map(|launch| (launch.grammar)().specs);
        keyed.chain(specs.map(|spec| (spec.verb, Self::of(&spec)))).collect()
    }

    fn read(text: &str, named: &[(&'static str, Self)]) -> Result<Self, Msg> {
        let Some(typed) = text.trim_start().strip_prefix(':') else { return by_name(text, named) };
        let Some(line) = Line::parse_on_screen(typed)? else { return Ok(Self::Prompt) };
        match line.verb.as_str() {
            word if let Some(action) = Self::at_the_prompt(word) => Ok(action),
            verb if launches().iter().any(|launch| (launch.grammar)().specs.iter().any(|spec| spec.verb == verb)) => {
                // The settings are read once, and last as long as the program.
                Ok(Self::Typed(format!(":{typed}").leak()))
            }
            verb => refuse!("unknown-command", word = Arg::quoted(verb), advice = msg!("advice-commands")),
        }
    }

    fn check(key: KeyCode, action: Option<Self>) -> Result<(), Msg> {
        let is_free_in_forms = match key {
            KeyCode::Char(sign) => !sign.is_alphanumeric() && !TYPED_IN_FORMS.contains(sign),
            other => matches!(other, KeyCode::F(_)),
        };
        if rows(key).is_some() {
            refuse!("settings-fixed-key", name = write_key(key));
        }
        if action == Some(Self::Odds) && !is_free_in_forms {
            refuse!("settings-odds-key", name = write_key(key));
        }
        Ok(())
    }
}

impl Bindable for AtHome {
    fn named() -> Vec<(&'static str, Self)> {
        Self::all().into_iter().map(|action| (action.name(), action)).collect()
    }

    fn check(key: KeyCode, action: Option<Self>) -> Result<(), Msg> {
        Action::check(key, action.map(Action::AtHome))
    }
}

impl Bindable for Paging {
    fn named() -> Vec<(&'static str, Self)> {
        vec![
            ("up", Self::Up),
            ("down", Self::Down),
            ("page-up", Self::PageUp),
            ("page-down", Self::PageDown),
            ("top", Self::Top),
            ("bottom", Self::Bottom),
            ("close", Self::Close),
        ]
    }
}

impl Bindable for Launching {
    fn named() -> Vec<(&'static str, Self)> {
        vec![
            ("up", Self::Up),
            ("down", Self::Down),
            ("open", Self::Open),
            ("find", Self::Find),
            ("back", Self::Back),
            ("quit", Self::Quit),
        ]
    }
}

impl Bindable for Cancel {
    fn named() -> Vec<(&'static str, Self)> {
        vec![("cancel", Self)]
    }
}
