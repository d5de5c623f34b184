//! A list to choose from, narrowed by typing.

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use super::look::{BOLD, DIM, FOCUS};
use super::{lines, paste};
use crate::text::{Lang, Search, msg, names, plain};

const PAGE: usize = 10;
/// The rows under a described list: a gap, then the description.
pub const ABOUT_ROWS: u16 = 3;

pub struct ListRow<T> {
    /// Shown once above the items that share it.
    pub group: String,
    pub label: String,
    pub detail: String,
    pub finding: Finding,
    pub value: T,
}

/// What a search finds a row by, besides a piece of its detail.
pub enum Finding {
    Label,
    Names(Vec<String>),
    /// It stays whatever is typed, after those that match.
    Always,
}

impl<T> ListRow<T> {
    pub fn new(label: String, detail: String, value: T) -> Self {
        Self { group: String::new(), label, detail, finding: Finding::Label, value }
    }

    pub fn found(self, finding: Finding) -> Self {
        Self { finding, ..self }
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        let names = match &self.finding {
            Finding::Label => std::slice::from_ref(&self.label),
            Finding::Names(names) => names,
            Finding::Always => &[],
        };
        names.iter().map(String::as_str)
    }
}

pub struct List<T> {
    items: Vec<ListRow<T>>,
    /// The places of those that the filter finds, the best first.
    shown: Vec<usize>,
    filter: Input,
    cursor: usize,
}

/// A row of the screen.
#[derive(Clone, Copy, PartialEq)]
enum Slot<'a> {
    Blank,
    Group(&'a str),
    /// By its place among those shown.
    Item(usize),
}

impl<T> List<T> {
    pub fn new(items: Vec<ListRow<T>>) -> Self {
        Self { shown: (0..items.len()).collect(), items, filter: Input::default(), cursor: 0 }
    }

    /// With other items, and the filter and the chosen row as they were.
    pub fn refill(&mut self, items: Vec<ListRow<T>>) {
        let old = std::mem::replace(&mut self.items, items);
        let chosen = self.shown.get(self.cursor).map(|place| &old[*place]);
        self.search();
        let is_it = |item: &ListRow<T>| {
            chosen.is_some_and(|it| (&it.group, &it.label, &it.detail) == (&item.group, &item.label, &item.detail))
        };
        let place = self.shown().position(is_it);
        self.cursor = place.unwrap_or(0);
    }

    pub fn relabel(&mut self, place: usize, label: String) {
        self.items[place].label = label;
    }

    pub fn filter(&self) -> &str {
        self.filter.value()
    }

    /// Names come first, then details that hold the very words. Names that only have the letters are a last resort.
    fn search(&mut self) {
        self.cursor = 0;
        if self.filter().trim().is_empty() {
            self.shown = (0..self.items.len()).collect();
            return;
        }
        let (mut search, words) = (Search::new(self.filter()), names::fold(self.filter()));
        let (mut by_name, mut by_detail, mut staying) = (Vec::new(), Vec::new(), Vec::new());
        for (place, item) in self.items.iter().enumerate() {
            match item.names().filter_map(|name| search.rank(name)).min() {
                Some(rank) => by_name.push((rank, place)),
                None if matches!(item.finding, Finding::Always) => staying.push(place),
                None if names::fold(&item.detail).contains(&words) && search.is_within(&item.detail) => {
                    by_detail.push(place)
                }
                None => {}
            }
        }
        let is_close = |(_, place): &(_, usize)| self.items[*place].names().any(|name| search.is_within(name));
        if by_name.iter().any(is_close) {
            by_name.retain(is_close);
        }
        by_name.sort_unstable();
        self.shown = by_name.into_iter().map(|(_, place)| place).chain(by_detail).chain(staying).collect();
    }

    pub fn shown(&self) -> impl ExactSizeIterator<Item = &ListRow<T>> {
        self.shown.iter().map(|place| &self.items[*place])
    }

    pub fn chosen(&self) -> Option<&T> {
        self.shown.get(self.cursor).map(|place| &self.items[*place].value)
    }

    pub fn move_by(&mut self, key: KeyCode) {
        let last = self.shown.len().saturating_sub(1);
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
                    self.search();
                }
            }
        }
    }

    pub fn paste(&mut self, text: &str) {
        paste::insert(&mut self.filter, text);
        self.search();
    }

    /// Draws the filter on the first row, and returns the room under it and the cursor.
    pub fn draw_filter(&self, buffer: &mut Buffer, area: Rect, lang: Lang) -> (Rect, Position) {
        let cursor = lines::field(buffer, area, &lang.say(&msg!("search")), &self.filter);
        (Rect { y: area.y + 1, height: area.height - 1, ..area }, cursor)
    }

    fn slots(&self) -> Vec<Slot<'_>> {
        let mut slots = Vec::with_capacity(self.shown.len());
        let mut group = "";
        for (index, item) in self.shown().enumerate() {
            if item.group != group {
                group = &item.group;
                slots.extend((index > 0).then_some(Slot::Blank).into_iter().chain([Slot::Group(group)]));
            }
            slots.push(Slot::Item(index));
        }
        slots
    }

    /// Only the rows in sight are worded.
    pub fn draw(&self, buffer: &mut Buffer, area: Rect) {
        let room = usize::from(area.width).saturating_sub(2);
        let most = if self.shown().all(|item| item.detail.is_empty()) { room } else { room / 2 };
        let mut label_width = 0;
        for item in self.shown() {
            label_width = plain::width(&item.label).clamp(label_width, most);
            if label_width == most {
                break;
            }
        }
        let line = |slot: &Slot| match *slot {
            Slot::Blank => Line::default(),
            Slot::Group(group) => Line::styled(group.to_owned(), BOLD),
            Slot::Item(index) => {
                let item = &self.items[self.shown[index]];
                let (mark, label, detail) =
                    if index == self.cursor { ("▶ ", FOCUS, Style::new()) } else { ("  ", Style::new(), DIM) };
                Line::from(vec![
                    mark.into(),
                    Span::styled(plain::fit_name(&item.label, label_width), label),
                    Span::styled(plain::cut(format!("  {}", item.detail).trim_end(), room - label_width), detail),
                ])
            }
        };
        let slots = self.slots();
        let height = usize::from(area.height);
        let focus = slots.iter().position(|slot| *slot == Slot::Item(self.cursor)).unwrap_or(0);
        let top = lines::window(slots.len(), height, focus);
        lines::put(buffer, area, &Vec::from_iter(slots[top..].iter().take(height).map(line)));
        lines::scrollbar(buffer, area.right() + 1, area, top, slots.len().saturating_sub(height));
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
