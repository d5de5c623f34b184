//! Puts each label on the nearest cells that are free, so that those who stand together can all be read.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::text::plain;

/// How far a label may stray, in columns and rows. It also bounds the work for each one.
const REACH: (i32, i32) = (9, 3);

pub struct Labels {
    area: Rect,
    taken: Vec<bool>,
    /// The nearest first.
    shifts: Vec<(i32, i32)>,
}

impl Labels {
    pub fn new(area: Rect) -> Self {
        let row = |down: i32| (-REACH.0..=REACH.0).rev().map(move |right| (right, down));
        let mut shifts: Vec<(i32, i32)> = (-REACH.1..=REACH.1).flat_map(row).collect();
        shifts.sort_by_key(|(right, down)| right.pow(2) + (2 * down).pow(2));
        Self { area, taken: vec![false; area.area() as usize], shifts }
    }

    /// False if there is no room near enough.
    pub fn put(&mut self, buffer: &mut Buffer, center: Position, text: &str, style: Style) -> bool {
        let width = plain::width(text);
        let columns = usize::from(self.area.width);
        let free = |(right, down): &(i32, i32)| {
            let column = usize::try_from(i32::from(center.x - self.area.x) + right - width as i32 / 2).ok()?;
            let row = usize::try_from(i32::from(center.y - self.area.y) + down).ok()?;
            // With a gap on each side, or "a" beside "b" would read as the tag "ab".
            let around = row * columns + column.saturating_sub(1)..row * columns + (column + width + 1).min(columns);
            (column + width <= columns && !self.taken.get(around)?.contains(&true)).then_some((column, row))
        };
        let Some((column, row)) = self.shifts.iter().find_map(free) else { return false };
        self.taken[row * columns + column..][..width].fill(true);
        buffer.set_string(self.area.x + column as u16, self.area.y + row as u16, text, Style::reset().patch(style));
        true
    }
}
