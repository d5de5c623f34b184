//! Every command of this game, to find by typing.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::{Dialog, Reply};
use crate::command::Spec;
use crate::text::msg;
use crate::tui::desk::Desk;
use crate::tui::keymap::{self, Action, Subject};
use crate::tui::list::{ABOUT_ROWS, Item, List};
use crate::tui::{hints, lines};

const ROWS: usize = 12;

pub struct Menu(List<(Action, String)>);

impl Menu {
    pub fn new(desk: &Desk) -> Self {
        let item = |spec: &Spec| {
            let action = match spec.verb {
                "amend" => Action::Amend,
                "add" => Action::Library,
                verb if spec.param("who").and(spec.param("target")).is_some() => Action::Begin(verb, Subject::Active),
                verb => Action::Begin(verb, Subject::Picked),
            };
            let binding = desk.keymap.fight.0.iter().find(|(_, own)| own.name() == spec.verb || *own == action);
            let key = binding.map(|(key, _)| format!(" ({})", desk.say(&keymap::label(*key)))).unwrap_or_default();
            let about = desk.say(&spec.about());
            Item::new(desk.say(&Spec::title(spec.verb)) + &key, about.clone(), (action, about))
        };
        Self(List::new(desk.game().grammar().specs.iter().map(item).collect()))
    }
}

impl Dialog for Menu {
    fn press(&mut self, key: KeyEvent, desk: &mut Desk) -> Reply {
        match key.code {
            KeyCode::Esc => return Reply::Close,
            KeyCode::Enter => return self.0.chosen().map_or(Reply::Stay, |(action, _)| super::perform(*action, desk)),
            _ => self.0.press(key),
        }
        Reply::Stay
    }

    fn draw(&self, buffer: &mut Buffer, desk: &Desk) -> Option<Position> {
        let inside = lines::dialog(
            buffer,
            &desk.say(&msg!("menu-title")),
            hints::line(desk.lang, &hints::choosing()),
            ROWS + 1 + usize::from(ABOUT_ROWS),
        );
        let (rest, cursor) = self.0.draw_filter(buffer, inside, desk.lang);
        self.0.draw_described(buffer, rest);
        Some(cursor)
    }
}
