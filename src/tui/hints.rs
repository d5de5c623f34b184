//! Keys and what they do, as shown at the foot of a screen or a dialog.

use crossterm::event::KeyCode;
use ratatui::text::{Line, Span};

use super::keymap::{self, Keys};
use super::look::KEY;
use crate::text::{Arg, Lang, Msg, msg};

pub struct Hint {
    /// A label for each key, shown side by side.
    keys: Vec<Msg>,
    does: Msg,
}

impl Hint {
    /// For what is not one key, such as "a-z".
    pub fn new(label: impl Into<Arg>, does: Msg) -> Self {
        Self { keys: vec![Msg::text(label)], does }
    }

    pub fn keys(keys: impl IntoIterator<Item = KeyCode>, does: Msg) -> Self {
        Self { keys: keys.into_iter().map(keymap::label).collect(), does }
    }

    /// With the keys that these actions have. It is not shown if they have none.
    pub fn bound<A: Copy + PartialEq>(keys: &Keys<A>, actions: &[A], does: Msg) -> Self {
        Self::keys(actions.iter().filter_map(|action| keys.key(*action)), does)
    }

    pub fn cancel() -> Self {
        Self::keys([KeyCode::Esc], msg!("does-cancel"))
    }
}

/// Those of a list in a dialog.
pub fn choosing() -> [Hint; 3] {
    [
        Hint::keys([KeyCode::Up, KeyCode::Down], msg!("does-choose")),
        Hint::keys([KeyCode::Enter], msg!("does-go")),
        Hint::cancel(),
    ]
}

/// "Enter go  Esc cancel".
pub fn line(lang: Lang, hints: &[Hint]) -> Line<'static> {
    let spans = |hint: &Hint| {
        let keys: String = hint.keys.iter().map(|key| lang.say(key)).collect();
        [Span::styled(format!(" {keys}"), KEY), Span::raw(format!(" {} ", lang.say(&hint.does)))]
    };
    hints.iter().filter(|hint| !hint.keys.is_empty()).flat_map(spans).collect()
}

/// Drops the hints of a [`line`] that do not fit, from the end, so that none is cut in two. The way out goes last.
pub fn fitted(mut line: Line<'static>, width: usize) -> Line<'static> {
    let ways_out = [Lang::En, Lang::Fr].map(|lang| lang.say(&keymap::label(KeyCode::Esc)));
    while line.width() > width + 1 {
        let may_go = |hint: &[Span]| !ways_out.iter().any(|key| key == hint[0].content.trim());
        let dropped = line.spans.chunks(2).rposition(may_go).unwrap_or(0);
        line.spans.drain(2 * dropped..2 * dropped + 2);
    }
    line
}
