//! The keys of a campaign: those of its home, over what the fight's keys mean there.

use crossterm::event::KeyCode::{self, Char, Enter};

use super::{Action, Keymap, Keys, Subject};
use crate::command::{Grammar, verbs};

#[derive(Clone, Copy, PartialEq)]
pub enum AtHome {
    /// On a member of the party, it opens their sheet.
    Play,
    /// On a member of the party, it edits their sheet.
    Prepare,
    NewScene,
    Copy,
    Rename,
    Earlier,
    Later,
    Archive,
    Recap,
    Character,
    /// One whose usual key the home has taken, or that has none.
    Command(&'static str),
}

pub const DEFAULTS: [(KeyCode, AtHome); 14] = [
    (Enter, AtHome::Play),
    (Char(' '), AtHome::Play),
    (Char('E'), AtHome::Prepare),
    (Char('n'), AtHome::NewScene),
    (Char('D'), AtHome::Copy),
    (Char('Y'), AtHome::Rename),
    (Char('<'), AtHome::Earlier),
    (Char('>'), AtHome::Later),
    (Char('A'), AtHome::Archive),
    (Char('X'), AtHome::Recap),
    (Char('a'), AtHome::Character),
    (Char('S'), AtHome::Command(verbs::SET)),
    (Char('T'), AtHome::Command(verbs::TELL)),
    (Char('W'), AtHome::Command(verbs::EPISODE)),
];

const OF_A_SCENE: [&str; 14] = [
    verbs::START,
    verbs::NEXT,
    verbs::TURN,
    verbs::END,
    verbs::DELAY,
    verbs::ACT,
    verbs::ATTACK,
    verbs::MOVE,
    verbs::APART,
    verbs::PLACE,
    verbs::CUE,
    verbs::FLEE,
    verbs::SURRENDER,
    verbs::TITLE,
];

impl AtHome {
    /// As the settings write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Prepare => "prepare",
            Self::NewScene => "new-scene",
            Self::Copy => "copy",
            Self::Rename => "rename",
            Self::Earlier => "earlier",
            Self::Later => "later",
            Self::Archive => "archive",
            Self::Recap => "recap",
            Self::Character => "character",
            Self::Command(verb) => verb,
        }
    }

    pub fn all() -> Vec<Self> {
        let mut all = Vec::from(DEFAULTS.map(|(_, action)| action));
        all.dedup();
        all
    }
}

impl Action {
    pub fn serves_at_home(self) -> bool {
        !matches!(self, Self::Map | Self::Scene) && self.verb().is_none_or(|verb| !OF_A_SCENE.contains(&verb))
    }
}

impl Keymap {
    /// A key that the user gave to something that can be done at home does that there too.
    pub fn at_home(&self, grammar: &Grammar) -> Self {
        let usual = Self::default().for_game(grammar).fight;
        let mut keymap = self.for_game(grammar);
        keymap.fight.0.retain(|(_, action)| action.serves_at_home());
        let is_free = |key: KeyCode| keymap.fight.action(key).is_none_or(|action| usual.action(key) == Some(action));
        let free = self.home.0.iter().filter(|(key, _)| is_free(*key));
        let home = Keys(free.map(|(key, action)| (*key, Action::AtHome(*action))).collect());
        keymap.fight.0.retain(|(key, _)| home.action(*key).is_none());
        // What is done in one's phase is seldom wanted here, so the help lists it last.
        keymap.fight.0.sort_by_key(|(_, action)| matches!(action, Action::Begin(_, Subject::Active)));
        keymap.fight.0.splice(..0, home.0);
        keymap
    }

    /// The key for other fights leads home.
    pub fn in_a_scene(&self, grammar: &Grammar) -> Self {
        let mut keymap = self.for_game(grammar);
        keymap.fight.0.retain(|(_, action)| action.verb() != Some(verbs::TITLE));
        for (_, action) in keymap.fight.0.iter_mut().filter(|(_, action)| *action == Action::Launcher) {
            *action = Action::GoHome;
        }
        keymap
    }
}
