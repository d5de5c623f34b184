//! Text to read and scroll: the help, a sheet, the whole log.

use std::cell::Cell;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::{Dialog, Reply};
use crate::text::{Msg, msg};
use crate::tui::hints::{self, Hint};
use crate::tui::keymap::{Action, Paging};
use crate::tui::lines::{self, Text};
use crate::tui::state::State;

/// The room inside a box on a screen of 80 columns.
pub const USUAL_WIDTH: usize = 76;
const PAGE: usize = 10;

pub struct Pager {
    title: String,
    lines: Vec<Text>,
    top: usize,
    /// It shows the log, whose steps can be corrected from here.
    is_log: bool,
    /// A key of the dialog that holds it, and what that does.
    offer: Option<(KeyCode, Msg)>,
    /// The top line of the last page, which only drawing can know.
    last_top: Cell<usize>,
}

impl Pager {
    pub fn new(title: String, lines: Vec<Text>) -> Self {
        Self { title, last_top: lines.len().saturating_sub(1).into(), lines, top: 0, is_log: false, offer: None }
    }

    /// The reader keeps their place.
    pub fn rewrite(&mut self, title: String, lines: Vec<Text>) {
        (self.title, self.lines) = (title, lines);
    }

    pub fn offering(self, key: KeyCode, does: Msg) -> Self {
        Self { offer: Some((key, does)), ..self }
    }

    pub fn of_the_log(self) -> Self {
        Self { top: usize::MAX, is_log: true, ..self }
    }
}

impl Dialog for Pager {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        let top = self.top.min(self.last_top.get());
        self.top = match state.keymap.pager.action(key.code) {
            Some(Paging::Down) => top + 1,
            Some(Paging::Up) => top.saturating_sub(1),
            Some(Paging::PageDown) => top + PAGE,
            Some(Paging::PageUp) => top.saturating_sub(PAGE),
            Some(Paging::Top) => 0,
            Some(Paging::Bottom) => usize::MAX,
            Some(Paging::Close) => return Reply::Close,
            None if self.is_log && state.keymap.fight.action(key.code) == Some(Action::Amend) => {
                return super::perform(Action::Steps, state);
            }
            None => top,
        };
        Reply::Stay
    }

    fn is_a_command(&self) -> bool {
        false
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let area = Rect { y: 1, height: buffer.area.height - 1, ..buffer.area };
        let keys = [
            Hint::bound(&state.keymap.pager, &[Paging::Up, Paging::Down], msg!("does-scroll")),
            Hint::bound(&state.keymap.pager, &[Paging::PageDown], msg!("does-page")),
            Hint::bound(&state.keymap.pager, &[Paging::Close], msg!("does-close")),
            Hint::bound(&state.keymap.fight, if self.is_log { &[Action::Amend] } else { &[] }, msg!("does-correct")),
        ];
        let offer = self.offer.clone().map(|(key, does)| Hint::keys([key], does));
        let keys = Vec::from_iter(offer.into_iter().chain(keys));
        let inside = lines::boxed(buffer, area, &self.title, hints::line(state.lang, &keys));
        let width = usize::from(inside.width);
        let height = usize::from(inside.height);
        let mut rows = 0;
        let on_last_page = self.lines.iter().rev().take_while(|line| {
            rows += lines::wrap(line, width).len();
            rows <= height
        });
        self.last_top.set(self.lines.len().saturating_sub(on_last_page.count().max(1)));
        let top = self.top.min(self.last_top.get());
        let shown: Vec<Text> =
            self.lines[top..].iter().flat_map(|line| lines::wrap(line, width)).take(height).collect();
        lines::put(buffer, inside, &shown);
        lines::scrollbar(buffer, area.right() - 1, inside, top, self.last_top.get());
        None
    }
}
