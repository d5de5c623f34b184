//! The keys that the program comes with.

use crossterm::event::KeyCode::{self, Char, Down, End, Enter, Esc, Home, PageDown, PageUp, Up};

use super::{Action, Cancel, Keymap, Keys, Launching, Paging, Subject};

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
    by_active('a', "attack"),
    by_tag('A', "attack"),
    ('V', Action::Volley),
    ('.', Action::AttackAgain),
    by_active('t', "test"),
    by_active('R', "reload"),
    by_tag('r', "resist"),
    by_tag('d', "damage"),
    by_tag('h', "heal"),
    by_tag('s', "stabilize"),
    by_tag('e', "effect"),
    by_tag('C', "clear"),
    ('w', Action::Run("delay")),
    by_tag('W', "act"),
    ('T', Action::Run("turn")),
    ('Z', Action::Run("end")),
    ('u', Action::Run("undo")),
    ('U', Action::Run("redo")),
    ('m', Action::Amend),
    ('l', Action::Steps),
    ('n', Action::Library),
    by_tag('x', "remove"),
    by_tag('E', "set"),
    by_tag('G', "weapon"),
    by_tag('K', "keep"),
    by_tag('P', "party"),
    by_tag('I', "import"),
    by_tag('X', "export"),
    by_tag('S', "save"),
    ('j', Action::Select(1)),
    ('k', Action::Select(-1)),
    ('i', Action::Sheet),
    ('L', Action::Log),
    ('F', Action::Forecast),
    ('Q', Action::Phones),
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
