//! What a key can be bound to.

use crate::command::Grammar;
use crate::text::Msg;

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
    /// An attack by the active combatant's whole squad.
    Volley,
    Amend,
    /// The log, to pick a step to correct.
    Steps,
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

impl Action {
    pub fn name(self) -> &'static str {
        match self {
            Self::Next => "next",
            Self::Begin("attack", Subject::Picked) => "attack-with",
            Self::Run(verb) | Self::Begin(verb, _) => verb,
            Self::AttackAgain => "again",
            Self::Volley => "volley",
            Self::Amend => "amend",
            Self::Steps => "steps",
            Self::Library => "new",
            Self::Select(..0) => "up",
            Self::Select(_) => "down",
            Self::Sheet => "sheet",
            Self::Log => "log",
            Self::Menu => "menu",
            Self::Prompt => "prompt",
            Self::Odds => "odds",
            Self::Forecast => "forecast",
            Self::Help => "help",
            Self::Launcher => "launcher",
            Self::Quit => "quit",
        }
    }

    /// That message's hint is the short form, for the hint bar.
    pub fn about(self) -> Msg {
        Msg::new(format!("key-{}", self.name()))
    }

    /// Whether this game has the command.
    pub fn serves(self, grammar: &Grammar) -> bool {
        match self {
            Self::Run(verb) | Self::Begin(verb, _) => grammar.specs.iter().any(|spec| spec.verb == verb),
            _ => true,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Paging {
    Up,
    Down,
    PageUp,
    PageDown,
    Top,
    Bottom,
    Close,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Launching {
    Up,
    Down,
    Open,
    Back,
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Cancel;
