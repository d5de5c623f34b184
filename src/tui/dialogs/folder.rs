//! Asks for a folder to add to the library, then goes back to the picker.

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use super::library::Library;
use super::{Dialog, Reply};
use crate::store::files;
use crate::text::{Msg, msg};
use crate::tui::hints::{self, Hint};
use crate::tui::look::DIM;
use crate::tui::state::State;
use crate::tui::{lines, paste};

#[derive(Default)]
pub struct NewFolder {
    path: Input,
    refusal: Option<Msg>,
}

impl NewFolder {
    /// Adds this one at once, and asks again only if it will not do.
    pub fn add(typed: &str, state: &mut State) -> Reply {
        let folder = files::dropped(typed).unwrap_or_else(|| files::typed_path(typed.trim()));
        match state.session.game.add_folder(&folder) {
            Ok(tally) => Reply::open(Library::new(state).telling(tally)),
            Err(cause) => Reply::open(Self { path: typed.into(), refusal: Some(cause) }),
        }
    }
}

impl Dialog for NewFolder {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        match key.code {
            KeyCode::Esc => return Reply::open(Library::new(state)),
            KeyCode::Enter if !self.path.value().trim().is_empty() => return Self::add(self.path.value(), state),
            _ => drop(self.path.handle_event(&Event::Key(key))),
        }
        Reply::Stay
    }

    fn paste(&mut self, text: &str, _: &mut State) {
        paste::insert(&mut self.path, text);
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let width = lines::dialog_width(buffer.area);
        let mut text = lines::paragraph(state.say(&msg!("picker-folder-about")), DIM, width);
        text.extend(self.refusal.iter().flat_map(|cause| lines::wrap(&lines::refusal(state.lang, cause), width)));
        let keys = hints::line(state.lang, &[Hint::keys([KeyCode::Enter], msg!("does-add")), Hint::cancel()]);
        let inside = lines::dialog(buffer, &state.say(&msg!("picker-folder-title")), keys, text.len() + 1);
        lines::put(buffer, Rect { y: inside.y + 1, height: inside.height - 1, ..inside }, &text);
        Some(lines::field(buffer, inside, &state.say(&msg!("picker-folder-label")), &self.path))
    }
}
