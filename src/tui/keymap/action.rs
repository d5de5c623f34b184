//! What a key can be bound to.

use super::AtHome;
use crate::command::{Grammar, Line, Spec, TARGET, WHO, verbs};
use crate::text::{Lang, Msg};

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
    /// A line from the settings, with its colon.
    Typed(&'static str),
    AttackAgain,
    /// An attack by the active combatant's whole squad.
    Volley,
    /// A move by that squad.
    March,
    Map,
    /// The cues, the notes and the places.
    Scene,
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
    Phones,
    /// Opens what the selected character's player proposes.
    Proposal,
    Decline,
    Help,
    Launcher,
    /// From a campaign's scene.
    GoHome,
    AtHome(AtHome),
    Quit,
}

impl Action {
    /// How the menu starts a command.
    pub fn of(spec: &Spec) -> Self {
        match spec.verb {
            verbs::AMEND => Self::Amend,
            verbs::RETRACT => Self::Steps,
            verbs::ADD => Self::Library,
            verbs::MOVE => Self::Begin(verbs::MOVE, Subject::Active),
            verb if spec.param(WHO).filter(|who| who.required).and(spec.param(TARGET)).is_some() => {
                Self::Begin(verb, Subject::Active)
            }
            verb => Self::Begin(verb, Subject::Picked),
        }
    }

    /// The words that the prompt takes besides the fight's commands.
    pub fn at_the_prompt(word: &str) -> Option<Self> {
        let word = if word == "q" { Self::Quit.name() } else { word };
        [Self::Quit, Self::Help].into_iter().find(|action| action.name() == word)
    }

    /// As the settings write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Next => verbs::NEXT,
            Self::Begin(verbs::ATTACK, Subject::Picked) => "attack-with",
            Self::Run(verb) | Self::Begin(verb, _) => verb,
            Self::Typed(line) => line,
            Self::AttackAgain => "again",
            Self::Volley => "volley",
            Self::March => "march",
            Self::Map => "map",
            Self::Scene => "scene",
            Self::Amend => verbs::AMEND,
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
            Self::Phones => "phones",
            Self::Proposal => "proposal",
            Self::Decline => "decline",
            Self::Help => "help",
            Self::Launcher => "launcher",
            Self::GoHome => "home",
            Self::AtHome(action) => action.name(),
            Self::Quit => "quit",
        }
    }

    /// The command that it leads to, if that is known beforehand.
    pub fn verb(self) -> Option<&'static str> {
        Some(match self {
            Self::Run(verb) | Self::Begin(verb, _) | Self::AtHome(AtHome::Command(verb)) => verb,
            Self::Next => verbs::NEXT,
            Self::AttackAgain | Self::Volley => verbs::ATTACK,
            Self::March => verbs::MOVE,
            Self::Amend | Self::Steps => verbs::AMEND,
            Self::Library | Self::AtHome(AtHome::Character) => verbs::ADD,
            _ => return None,
        })
    }

    /// That message's hint is the short form, for the hint bar.
    pub fn about(self) -> Msg {
        match self {
            Self::Typed(line) => Msg::text(line),
            // The settings can give a key to any command.
            _ if Lang::En.lookup("key", self.name()).is_none() => Spec::title(self.name()),
            _ => Msg::new(format!("key-{}", self.name())),
        }
    }

    /// Whether it means anything in this game.
    pub fn serves(self, grammar: &Grammar) -> bool {
        let is_offered = |verb: &str| grammar.offered().any(|spec| spec.verb == verb);
        match self {
            Self::Run(verb) | Self::Begin(verb, _) => is_offered(verb),
            Self::Typed(line) => Line::parse_on_screen(line.trim_start_matches(':'))
                .ok()
                .flatten()
                .is_some_and(|line| is_offered(&line.verb)),
            Self::Odds => grammar.specs.iter().any(|spec| spec.has_odds),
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
    Find,
    Back,
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Cancel;
