//! A list to choose from, narrowed by typing.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::lines::{self, Text};
use super::look::{BOLD, DIM, FOCUS};
use crate::text::{names, plain};

const PAGE: usize = 10;
/// The rows under a described list: a gap, then the description.
pub const ABOUT_ROWS: u16 = 3;

pub struct Item<T> {
    /// Shown once above the items that share it.
    pub group: String,
    pub label: String,
    pub detail: String,
    pub value: T,
}

impl<T> Item<T> {
    pub fn new(label: String, detail: String, value: T) -> Self {
        Self { group: String::new(), label, detail, value }
    }
}

pub struct List<T> {
    items: Vec<Item<T>>,
    pub filter: String,
    cursor: usize,
}

impl<T> List<T> {
    pub fn new(items: Vec<Item<T>>) -> Self {
        Self { items, filter: String::new(), cursor: 0 }
    }

    /// Labels that begin with the filter come first, then those that hold it, then details that do.
    pub fn shown(&self) -> Vec<&Item<T>> {
        let filter = names::fold(&self.filter);
        let rank = |item: &Item<T>| match names::fold(&item.label).find(&filter) {
            Some(at) => Some(at.min(1)),
            None => names::fold(&item.detail).contains(&filter).then_some(2),
        };
        let mut shown: Vec<(usize, &Item<T>)> =
            self.items.iter().filter_map(|item| Some((rank(item)?, item))).collect();
        shown.sort_by_key(|(rank, _)| *rank);
        shown.into_iter().map(|(_, item)| item).collect()
    }

    pub fn chosen(&self) -> Option<&T> {
        self.shown().get(self.cursor).map(|item| &item.value)
    }

    pub fn move_by(&mut self, key: KeyCode) {
        let last = self.shown().len().saturating_sub(1);
        self.cursor = match key {
            KeyCode::Down | KeyCode::Tab => (self.cursor + 1) % (last + 1),
            KeyCode::Up | KeyCode::BackTab => self.cursor.checked_sub(1).unwrap_or(last),
            KeyCode::PageDown => (self.cursor + PAGE).min(last),
            KeyCode::PageUp => self.cursor.saturating_sub(PAGE),
            KeyCode::Home => 0,
            KeyCode::End => last,
            _ => self.cursor,
        };
    }

    /// Moves, or types into the filter.
    pub fn press(&mut self, key: KeyEvent) {
        match key.code {
            KeyCode::Char(letter) if key.modifiers.is_empty() && self.filter.len() < names::LONGEST => {
                self.filter.push(letter)
            }
            KeyCode::Backspace => drop(self.filter.pop()),
            other => return self.move_by(other),
        }
        self.cursor = 0;
    }

    pub fn draw(&self, buffer: &mut Buffer, area: Rect) {
        let shown = self.shown();
        let widest = shown.iter().map(|item| plain::width(&item.label)).fold(0, usize::max);
        let room = usize::from(area.width).saturating_sub(2);
        let label_width = widest.min(if shown.iter().all(|item| item.detail.is_empty()) { room } else { room / 2 });
        let (mut rows, mut focus, mut group): (Vec<Text>, usize, &str) = (Vec::new(), 0, "");
        for (index, item) in shown.into_iter().enumerate() {
            if item.group != group {
                rows.extend((index > 0).then(Line::default));
                rows.push(Line::styled(item.group.clone(), BOLD));
                group = &item.group;
            }
            let is_chosen = index == self.cursor;
            focus = if is_chosen { rows.len() } else { focus };
            rows.push(Line::from(vec![
                Span::raw(if is_chosen { "▶ " } else { "  " }),
                Span::styled(plain::fit(&item.label, label_width), if is_chosen { FOCUS } else { Style::new() }),
                Span::styled(
                    plain::cut(&format!("  {}", item.detail), room - label_width),
                    if is_chosen { Style::new() } else { DIM },
                ),
            ]));
        }
        let top = lines::window(rows.len(), area.height.into(), focus);
        lines::put(buffer, area, &rows[top..]);
        lines::scroll_marks(buffer, area.right() + 1, area, top > 0, top + usize::from(area.height) < rows.len());
    }
}

impl<T> List<(T, String)> {
    /// The list, and under it the description of the chosen item.
    pub fn draw_described(&self, buffer: &mut Buffer, area: Rect) {
        let list = Rect { height: area.height - ABOUT_ROWS, ..area };
        self.draw(buffer, list);
        let about = self.chosen().map(|(_, about)| about.clone()).unwrap_or_default();
        let foot = Rect { y: list.bottom() + 1, height: ABOUT_ROWS - 1, ..area };
        lines::put(buffer, foot, &lines::paragraph(about, Style::new().italic(), area.width.into()));
    }
}
