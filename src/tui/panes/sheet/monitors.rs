//! Condition monitors, in rows of boxes with what each row costs.

use ratatui::text::{Line, Span};

use crate::fight::view::Monitor;
use crate::text::{Lang, plain};
use crate::tui::lines::Text;
use crate::tui::look::{self, BOLD, DIM};
use crate::tui::panes::gauge;

const USUAL_WIDTH: usize = 18;
const GAP: usize = 3;
/// A longer monitor shows only its figures.
const MOST_ROWS: i32 = 10;

/// As many abreast as have room, and the others under them.
pub fn side_by_side(lang: Lang, monitors: &[Monitor], width: usize) -> Vec<Text> {
    let mut lines: Vec<Text> = Vec::new();
    let (mut top, mut left) = (0, 0);
    for monitor in monitors {
        let rows = rows(lang, monitor);
        let widest = rows.iter().map(Line::width).fold(0, usize::max);
        if left + widest > width {
            (top, left) = (lines.len(), 0);
        }
        lines.resize(lines.len().max(top + rows.len()), Line::default());
        for (line, row) in lines[top..].iter_mut().zip(rows) {
            line.push_span(" ".repeat(left.saturating_sub(line.width())));
            line.extend(row.spans);
        }
        // Where there is room, a monitor stays put as its neighbor's figures grow.
        left += (widest + GAP).max(if width >= monitors.len() * USUAL_WIDTH { USUAL_WIDTH } else { 0 });
    }
    lines
}

fn rows(lang: Lang, Monitor { track, row_length, row_marks }: &Monitor) -> Vec<Text> {
    let title = Span::styled(plain::capitalized(&lang.term(track.name)), BOLD);
    let style = look::damage(track.filled, track.size, track.is_stun);
    let count = (track.size + row_length - 1) / row_length;
    let row = |row: i32| {
        let places = row * row_length..(row + 1) * row_length;
        let cell = |place: i32| {
            if place < track.size { gauge::damage_box(place, track.filled, track.filled, style) } else { " ".into() }
        };
        let mark = row_marks.get(row as usize).map(|mark| lang.say(mark)).unwrap_or_default();
        let is_reached = track.filled >= places.end.min(track.size);
        places
            .flat_map(|place| [cell(place), " ".into()])
            .chain([Span::styled(mark, if is_reached { BOLD } else { DIM })])
            .collect()
    };
    let mut rows = vec![Line::from(vec![title, format!(" {}/{}", track.filled, track.size).into()])];
    if count <= MOST_ROWS {
        rows.extend((0..count).map(row));
    }
    rows
}
