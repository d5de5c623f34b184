//! The help, made from the keymap and the command table.

use crossterm::event::KeyCode;
use ratatui::text::{Line, Span};

use crate::command::Grammar;
use crate::text::{Lang, Msg, msg, plain};
use crate::tui::keymap::{self, Action, Keymap};
use crate::tui::lines::Text;
use crate::tui::look::{BOLD, KEY};

const KEY_WIDTH: usize = 7;
const COLUMN: usize = 38;

pub fn lines(lang: Lang, keymap: &Keymap, grammar: &Grammar) -> Vec<Text> {
    let bindings = &keymap.fight.0;
    let cell = |(key, action): &(KeyCode, Action)| {
        let about = plain::fit(&lang.say(&action.about()), COLUMN - KEY_WIDTH);
        [Span::styled(plain::fit(&lang.say(&keymap::label(*key)), KEY_WIDTH), KEY), Span::raw(about)]
    };
    let (left, right) = bindings.split_at(bindings.len().div_ceil(2));
    let mut lines: Vec<Text> =
        (0..left.len()).map(|row| left.get(row).into_iter().chain(right.get(row)).flat_map(cell).collect()).collect();
    let heading = |title: &Msg| [Line::default(), Line::styled(lang.say(title), BOLD)];
    for topic in [msg!("help-tags"), msg!("help-rolls"), msg!("help-signs"), msg!("help-commands")] {
        lines.extend(heading(&topic).into_iter().chain(lang.hint(&topic).map(Line::raw)));
    }
    for spec in &grammar.specs {
        lines.extend([Line::default(), Line::styled(lang.say(&spec.usage()), KEY), Line::raw(lang.say(&spec.about()))]);
    }
    lines
}
