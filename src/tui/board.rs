//! The fight screen: the panes, and the dialog that is open over them.

use std::rc::Rc;

use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::app::Route;
use super::desk::Desk;
use super::dialogs::{self, Dialog, Exit, Reply};
use super::keymap::{self, Action, Keymap};
use super::panes;
use crate::game::{Opening, Session};
use crate::text::Lang;

pub struct Board {
    pub desk: Desk,
    dialog: Option<Box<dyn Dialog>>,
}

impl Board {
    pub fn new(session: Session, opening: &Opening, lang: Lang, keymap: Rc<Keymap>) -> Self {
        Self { desk: Desk::new(session, opening, lang, keymap), dialog: None }
    }

    pub fn press(&mut self, key: KeyEvent) -> Option<Route> {
        let desk = &mut self.desk;
        desk.notice = None;
        let reply = match (&mut self.dialog, desk.keymap.in_fight(key)) {
            _ if keymap::is_interrupt(key) => dialogs::perform(Action::Quit, desk),
            (Some(dialog), _) => dialog.press(key, desk),
            (None, Some(action)) => dialogs::perform(action, desk),
            (None, None) => Reply::Stay,
        };
        match reply {
            Reply::Stay => return None,
            Reply::Close => (self.dialog, desk.pointed) = (None, None),
            Reply::Open(dialog) => self.dialog = Some(dialog),
            Reply::Leave(Exit::Launcher) => return Some(Route::Launcher),
            Reply::Leave(Exit::Quit) => return Some(Route::Quit),
        }
        desk.marked.clear();
        None
    }

    pub fn draw(&self, buffer: &mut Buffer) -> Option<Position> {
        panes::draw(buffer, &self.desk);
        self.dialog.as_ref()?.draw(buffer, &self.desk)
    }
}
