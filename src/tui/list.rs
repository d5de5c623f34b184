//! A list to choose from, narrowed by typing.

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Row, Table, Widget};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use super::look::{BOLD, DIM, FOCUS};
use super::{lines, paste};
use crate::text::{Lang, msg, names, plain};

const PAGE: usize = 10;
/// The rows under a described list: a gap, then the description.
pub const ABOUT_ROWS: u16 = 3;

pub struct ListRow<T> {
    /// Shown once above the items that share it.
    pub group: String,
    pub label: String,
    pub detail: String,
    pub value: T,
}

impl<T> ListRow<T> {
    pub fn new(label: String, detail: String, value: T) -> Self {
        Self { group: String::new(), label, detail, value }
    }
}

pub struct List<T> {
    items: Vec<ListRow<T>>,
    filter: Input,
    cursor: usize,
}

impl<T> List<T> {
    pub fn new(items: Vec<ListRow<T>>) -> Self {
        Self { items, filter: Input::default(), cursor: 0 }
    }

    pub fn filter(&self) -> &str {
        self.filter.value()
    }

    /// Labels that begin with the filter come first, then those that hold it, then details that do.
    pub fn shown(&self) -> Vec<&ListRow<T>> {
        let filter = names::fold(self.filter());
        let rank = |item: &ListRow<T>| match names::fold(&item.label).find(&filter) {
            Some(at) => Some(at.min(1)),
            None => names::fold(&item.detail).contains(&filter).then_some(2),
        };
        let mut shown: Vec<(usize, &ListRow<T>)> =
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
        match to_input_request(&Event::Key(key)) {
            _ if matches!(key.code, KeyCode::Home | KeyCode::End) => self.move_by(key.code),
            None => self.move_by(key.code),
            Some(InputRequest::InsertChar(_) | InputRequest::Yank) if self.filter().len() >= names::LONGEST => {}
            Some(request) => {
                if self.filter.handle(request).is_some_and(|changed| changed.value) {
                    self.cursor = 0;
                }
            }
        }
    }

    pub fn paste(&mut self, text: &str) {
        paste::insert(&mut self.filter, text);
        self.cursor = 0;
    }

    /// Draws the filter on the first row, and returns the room under it and the cursor.
    pub fn draw_filter(&self, buffer: &mut Buffer, area: Rect, lang: Lang) -> (Rect, Position) {
        let label = lang.say(&msg!("search")) + " ";
        let room = usize::from(area.width).saturating_sub(plain::width(&label) + 1);
        let scroll = self.filter.visual_scroll(room);
        let column = plain::width(&label) + self.filter.visual_cursor().saturating_sub(scroll);
        lines::put(buffer, area, &[Line::raw(label + plain::split_at_width(self.filter(), scroll).1)]);
        (Rect { y: area.y + 1, height: area.height - 1, ..area }, Position::new(area.x + column as u16, area.y))
    }

    pub fn draw(&self, buffer: &mut Buffer, area: Rect) {
        let shown = self.shown();
        let widest = shown.iter().map(|item| plain::width(&item.label)).fold(0, usize::max);
        let room = usize::from(area.width).saturating_sub(2);
        let label_width = widest.min(if shown.iter().all(|item| item.detail.is_empty()) { room } else { room / 2 });
        let mut rows = Vec::new();
        let mut focus = 0;
        let mut group = "";
        for (index, item) in shown.into_iter().enumerate() {
            if item.group != group {
                if index > 0 {
                    rows.push(Row::default().height(1));
                }
                group = &item.group;
                rows.push(Row::new([Cell::new(Span::styled(group, BOLD)).column_span(3)]));
            }
            let is_chosen = index == self.cursor;
            focus = if is_chosen { rows.len() } else { focus };
            let (mark, label, detail) = if is_chosen { ("▶", FOCUS, Style::new()) } else { ("", Style::new(), DIM) };
            rows.push(Row::new([
                Cell::new(mark),
                Cell::new(plain::cut(&item.label, label_width)).style(label),
                Cell::new(plain::cut(&format!("  {}", item.detail), room - label_width)).style(detail),
            ]));
        }
        let count = rows.len();
        let height = usize::from(area.height);
        let top = lines::window(count, height, focus);
        let widths = [2, label_width, room - label_width].map(|width| width as u16);
        Table::new(rows.drain(top..), widths).column_spacing(0).render(area, buffer);
        lines::scrollbar(buffer, area.right() + 1, area, top, count.saturating_sub(height));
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
