//! Every command of this game, to find by typing.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::{Dialog, Reply};
use crate::command::Spec;
use crate::text::msg;
use crate::tui::keymap::{self, Action};
use crate::tui::list::{ABOUT_ROWS, List, ListRow};
use crate::tui::state::State;
use crate::tui::{hints, lines};

const ROWS: usize = 12;

pub struct Menu(List<(Action, String)>);

impl Menu {
    pub fn new(state: &State) -> Self {
        let item = |spec: &Spec| {
            let action = Action::of(spec);
            let binding = state.keymap.fight.0.iter().find(|(_, own)| own.name() == spec.verb || *own == action);
            let key = binding.map(|(key, _)| format!(" ({})", state.say(&keymap::label(*key)))).unwrap_or_default();
            let about = state.say(&spec.about());
            ListRow::new(state.say(&Spec::title(spec.verb)) + &key, about.clone(), (action, about))
        };
        Self(List::new(state.game().grammar().offered().map(item).collect()))
    }
}

impl Dialog for Menu {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        match key.code {
            KeyCode::Esc => return Reply::Close,
            KeyCode::Enter => return self.0.chosen().map_or(Reply::Stay, |(action, _)| super::perform(*action, state)),
            _ => self.0.press(key),
        }
        Reply::Stay
    }

    fn paste(&mut self, text: &str, _: &mut State) {
        self.0.paste(text);
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let inside = lines::dialog(
            buffer,
            &state.say(&msg!("menu-title")),
            hints::line(state.lang, &hints::choosing()),
            ROWS + 1 + usize::from(ABOUT_ROWS),
        );
        let (rest, cursor) = self.0.draw_filter(buffer, inside, state.lang);
        self.0.draw_described(buffer, rest);
        Some(cursor)
    }
}
