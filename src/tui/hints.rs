//! Keys and what they do, as shown at the foot of a screen or a dialog.

use crossterm::event::KeyCode;
use ratatui::text::{Line, Span};

use super::keymap::{self, Keys};
use super::look::KEY;
use crate::text::{Arg, Lang, Msg, msg, plain};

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

/// Drops the hints of a [`line`] that do not fit, from the end, so that none is cut in two.
pub fn fitted(mut line: Line<'static>, width: usize) -> Line<'static> {
    let mut used = 0;
    let fits = |hint: &&[Span]| {
        used += hint.iter().map(|span| plain::width(&span.content)).sum::<usize>();
        used <= width + 1
    };
    let kept = line.spans.chunks(2).take_while(fits).count();
    line.spans.truncate(2 * kept);
    line
}
