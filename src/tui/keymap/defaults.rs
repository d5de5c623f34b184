//! The keys that the program comes with.

use crossterm::event::KeyCode::{self, Char, Down, End, Enter, Esc, Home, PageDown, PageUp, Up};

use super::{Action, Cancel, Keymap, Keys, Launching, Paging, Subject, home};
use crate::command::verbs;

type Binding = (char, Action);

const fn by_active(key: char, verb: &'static str) -> Binding {
    (key, Action::Begin(verb, Subject::Active))
}

const fn by_tag(key: char, verb: &'static str) -> Binding {
    (key, Action::Begin(verb, Subject::Picked))
}

/// Enter is left unbound, so that one too many after a form does nothing.
const FIGHT: &[Binding] = &[
    (' ', Action::Next),
    by_active('a', verbs::ATTACK),
    by_tag('A', verbs::ATTACK),
    ('V', Action::Volley),
    (';', Action::March),
    ('.', Action::AttackAgain),
    by_active('t', verbs::TEST),
    by_active('R', verbs::RELOAD),
    by_tag('r', verbs::RESIST),
    by_tag('d', verbs::DAMAGE),
    by_tag('h', verbs::HEAL),
    by_tag('s', verbs::STABILIZE),
    by_tag('e', verbs::EFFECT),
    by_tag('C', verbs::CLEAR),
    ('w', Action::Run(verbs::DELAY)),
    by_tag('W', verbs::ACT),
    ('T', Action::Run(verbs::TURN)),
    ('Z', Action::Run(verbs::END)),
    ('u', Action::Run(verbs::UNDO)),
    ('U', Action::Run(verbs::REDO)),
    ('m', Action::Amend),
    ('l', Action::Steps),
    ('n', Action::Library),
    by_tag('x', verbs::REMOVE),
    by_tag('E', verbs::SET),
    by_tag('G', verbs::WEAPON),
    by_tag('K', verbs::KEEP),
    by_tag('P', verbs::PARTY),
    by_tag('I', verbs::IMPORT),
    by_tag('X', verbs::EXPORT),
    by_tag('S', verbs::SAVE),
    ('j', Action::Select(1)),
    ('k', Action::Select(-1)),
    ('i', Action::Sheet),
    ('L', Action::Log),
    ('/', Action::Map),
    ('\\', Action::Scene),
    ('F', Action::Forecast),
    ('Q', Action::Phones),
    ('#', Action::Proposal),
    ('-', Action::Decline),
    // It works inside forms too, so it is no letter or digit.
    ('%', Action::Odds),
    ('o', Action::Menu),
    (':', Action::Prompt),
    ('?', Action::Help),
    ('O', Action::Launcher),
    ('q', Action::Quit),
];

impl Default for Keymap {
    fn default() -> Self {
        Self {
            fight: Keys(FIGHT.iter().map(|(key, action)| (Char(*key), *action)).collect()),
            home: Keys(home::DEFAULTS.into()),
            pager: keys(&[
                (Paging::Up, &[Up, Char('k')]),
                (Paging::Down, &[Down, Char('j')]),
                (Paging::PageUp, &[Char('b'), PageUp]),
                (Paging::PageDown, &[Char(' '), PageDown]),
                (Paging::Top, &[Home, Char('g')]),
                (Paging::Bottom, &[End, Char('G')]),
                (Paging::Close, &[Esc, Enter, Char('q'), Char('?'), Char('i'), Char('L'), Char('F')]),
            ]),
            launcher: keys(&[
                (Launching::Up, &[Up, Char('k')]),
                (Launching::Down, &[Down, Char('j')]),
                (Launching::Open, &[Enter]),
                (Launching::Find, &[Char('/')]),
                (Launching::Back, &[Esc]),
                (Launching::Quit, &[Char('q')]),
            ]),
            forecast: keys(&[(Cancel, &[Esc, Char('q'), Char('F')])]),
            patch: Vec::new(),
        }
    }
}

fn keys<A: Copy>(table: &[(A, &[KeyCode])]) -> Keys<A> {
    Keys(table.iter().flat_map(|(action, keys)| keys.iter().map(|key| (*key, *action))).collect())
}
