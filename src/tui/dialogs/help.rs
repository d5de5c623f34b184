//! The help, made from the keymap and the command table.

use crossterm::event::KeyCode;
use ratatui::text::{Line, Span};

use crate::text::{Arg, Msg, msg, plain};
use crate::tui::keymap::{self, Action};
use crate::tui::lines::Text;
use crate::tui::look::{BOLD, KEY};
use crate::tui::state::State;

const KEY_WIDTH: usize = 7;
const COLUMN: usize = 38;

pub fn lines(state: &State) -> Vec<Text> {
    let lang = state.lang;
    let bindings = &state.keymap.fight.0;
    let cell = |(key, action): &(KeyCode, Action)| {
        let about = plain::fit(&lang.say(&action.about()), COLUMN - KEY_WIDTH);
        [Span::styled(plain::fit(&lang.say(&keymap::label(*key)), KEY_WIDTH), KEY), Span::raw(about)]
    };
    let (left, right) = bindings.split_at(bindings.len().div_ceil(2));
    let mut lines: Vec<Text> =
        (0..left.len()).map(|row| left.get(row).into_iter().chain(right.get(row)).flat_map(cell).collect()).collect();
    let heading = |title: &Msg| [Line::default(), Line::styled(lang.say(title), BOLD)];
    let is_at_home = state.home().is_some();
    let topics = match is_at_home {
        true => vec![msg!("help-home"), msg!("help-tags"), msg!("help-rolls"), msg!("help-commands")],
        false => {
            vec![msg!("help-tags"), msg!("help-rolls"), msg!("help-signs"), msg!("help-map"), msg!("help-commands")]
        }
    };
    for topic in topics {
        lines.extend(heading(&topic).into_iter().chain(lang.hint(&topic).map(Line::raw)));
    }
    for spec in state.game().grammar().offered().filter(|spec| !is_at_home || Action::of(spec).serves_at_home()) {
        lines.extend([
            Line::default(),
            Line::styled(lang.say(&spec.outline()), KEY),
            Line::raw(lang.say(&spec.about())),
        ]);
        let options = spec.explained(state.game().head().ruleset);
        for (written, about) in &options.explained {
            let written = Span::styled(format!("  {}  ", lang.say(written)), BOLD);
            lines.push(Line::from(vec![written, lang.say(about).into()]));
        }
        if !options.others.is_empty() {
            let names = Arg::list(options.others.iter().copied());
            lines.push(Line::raw(format!("  {}", lang.say(&msg!("help-fields", names = names)))));
        }
    }
    lines
}
