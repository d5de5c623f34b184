//! The keys of the fight screen. This one table feeds dispatch, the hint bar, the help and the reference page.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::command::Grammar;
use crate::text::{Lang, Msg, msg, plain};

/// Who a command is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    /// The active combatant, or the selected one when nobody is.
    Active,
    Picked,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// `start`, then `next`.
    Next,
    /// A command that takes nothing.
    Run(&'static str),
    /// A command with its tags and its form.
    Begin(&'static str, Subject),
    AttackAgain,
    Amend,
    Library,
    Select(isize),
    Sheet,
    Log,
    Menu,
    Prompt,
    Odds,
    Forecast,
    Help,
    Launcher,
    Quit,
}

pub struct Binding {
    pub key: char,
    pub action: Action,
    /// Its wording is `key-NAME`, and that message's hint is the short form for the hint bar.
    pub name: &'static str,
}

const fn bind(key: char, action: Action, name: &'static str) -> Binding {
    Binding { key, action, name }
}

const fn by_active(key: char, verb: &'static str) -> Binding {
    bind(key, Action::Begin(verb, Subject::Active), verb)
}

const fn by_tag(key: char, verb: &'static str) -> Binding {
    bind(key, Action::Begin(verb, Subject::Picked), verb)
}

const fn at_once(key: char, verb: &'static str) -> Binding {
    bind(key, Action::Run(verb), verb)
}

/// Enter is left unbound, so that one too many after a form does nothing.
pub const KEYMAP: &[Binding] = &[
    bind(' ', Action::Next, "next"),
    by_active('a', "attack"),
    bind('A', Action::Begin("attack", Subject::Picked), "attack-with"),
    bind('.', Action::AttackAgain, "again"),
    by_active('c', "cast"),
    by_active('g', "throw"),
    by_active('t', "test"),
    by_active('R', "reload"),
    by_active('v', "aim"),
    by_active('D', "declare"),
    by_tag('f', "defend"),
    by_tag('r', "resist"),
    by_tag('d', "damage"),
    by_tag('h', "heal"),
    by_tag('s', "stabilize"),
    by_tag('e', "effect"),
    by_tag('C', "clear"),
    at_once('w', "delay"),
    by_tag('W', "act"),
    at_once('T', "turn"),
    at_once('Z', "end"),
    at_once('u', "undo"),
    at_once('U', "redo"),
    bind('m', Action::Amend, "amend"),
    bind('n', Action::Library, "new"),
    by_tag('x', "remove"),
    by_tag('E', "set"),
    by_tag('G', "weapon"),
    by_tag('K', "keep"),
    by_tag('P', "party"),
    by_tag('I', "import"),
    by_tag('X', "export"),
    by_tag('S', "save"),
    bind('j', Action::Select(1), "down"),
    bind('k', Action::Select(-1), "up"),
    bind('i', Action::Sheet, "sheet"),
    bind('L', Action::Log, "log"),
    bind('F', Action::Forecast, "forecast"),
    bind(ODDS_KEY, Action::Odds, "odds"),
    bind('o', Action::Menu, "menu"),
    bind(':', Action::Prompt, "prompt"),
    bind('?', Action::Help, "help"),
    bind('O', Action::Launcher, "launcher"),
    bind('q', Action::Quit, "quit"),
];

/// It works inside dialogs too, so it is no letter or digit.
pub const ODDS_KEY: char = '%';

impl Binding {
    pub fn label(&self, lang: Lang) -> String {
        if self.key == ' ' { lang.say(&msg!("space-key")) } else { self.key.into() }
    }

    pub fn about(&self) -> Msg {
        Msg::new(format!("key-{}", self.name))
    }

    pub fn verb(&self) -> Option<&'static str> {
        match self.action {
            Action::Run(verb) | Action::Begin(verb, _) => Some(verb),
            _ => None,
        }
    }

    /// Whether this game has the command.
    pub fn serves(&self, grammar: &Grammar) -> bool {
        self.verb().is_none_or(|verb| grammar.specs.iter().any(|spec| spec.verb == verb))
    }
}

pub fn action(key: KeyEvent) -> Option<Action> {
    let letter = match key.code {
        KeyCode::Char(letter) if key.modifiers.is_empty() => letter,
        other => return rows(other).map(Action::Select),
    };
    KEYMAP.iter().find(|binding| binding.key == letter).map(|binding| binding.action)
}

/// How far a key moves in the roster.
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
