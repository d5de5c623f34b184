//! Ratings and skills, lined up as on a character sheet.

use ratatui::text::{Line, Span};

use crate::fight::view::Rating;
use crate::text::{Lang, plain};
use crate::tui::lines::Text;
use crate::tui::look::{BOLD, DIM};

const GAP: usize = 2;
const SKILL_WIDTH: usize = 19;

struct Cell<'a> {
    label: String,
    value: &'a str,
}

impl Cell<'_> {
    fn width(&self) -> usize {
        plain::width(&self.label).max(plain::width(self.value))
    }
}

fn width_of(cells: &[Cell], gap: usize) -> usize {
    cells.iter().map(|cell| cell.width() + gap).sum::<usize>().saturating_sub(gap)
}

/// Labels over figures. Those that have a short form take it, if the row is too long without.
pub fn ratings(lang: Lang, ratings: &[Rating], width: usize) -> Vec<Text> {
    let cells = |is_short: bool| {
        Vec::from_iter(ratings.iter().map(|Rating { label, value }| {
            let short = label.word().filter(|_| is_short).and_then(|word| lang.lookup("short", word));
            Cell { label: short.unwrap_or_else(|| plain::capitalized(&lang.say(label))), value }
        }))
    };
    let cells = Some(cells(false)).filter(|whole| width_of(whole, GAP) <= width).unwrap_or_else(|| cells(true));
    // Labels of one word can stand closer.
    let can_close_up = width_of(&cells, 1) <= width && cells.iter().all(|cell| !cell.label.contains(' '));
    let gap = if width_of(&cells, GAP) > width && can_close_up { 1 } else { GAP };
    let mut lines = Vec::new();
    let mut rest = &cells[..];
    while !rest.is_empty() {
        let count = (1..=rest.len()).take_while(|count| width_of(&rest[..*count], gap) <= width).count().max(1);
        let (row, later) = rest.split_at(count);
        let centered = |text: &str, cell: &Cell| format!("{text:^0$}{1}", cell.width(), " ".repeat(gap));
        lines.push(row.iter().map(|cell| Span::styled(centered(&cell.label, cell), DIM)).collect());
        lines.push(row.iter().map(|cell| Span::styled(centered(cell.value, cell), BOLD)).collect());
        rest = later;
    }
    lines
}

/// In columns. A long name takes several.
pub fn skills(lang: Lang, skills: &[Rating], width: usize) -> Vec<Text> {
    let columns = ((width + GAP) / SKILL_WIDTH).max(1);
    let column_width = (width + GAP) / columns;
    let mut lines: Vec<Text> = Vec::new();
    let mut free = 0;
    for Rating { label, value } in skills {
        let label = plain::capitalized(&lang.say(label));
        let taken = (plain::width(&label) + 1 + value.len() + GAP).div_ceil(column_width).min(columns);
        let room = (taken * column_width).saturating_sub(value.len() + GAP);
        let label = plain::cut(&label, room.saturating_sub(1));
        let leader = format!(" {} ", ".".repeat(room.saturating_sub(plain::width(&label) + 2)));
        let leader = plain::split_at_width(&leader, room - plain::width(&label)).0.to_owned();
        let spans =
            [label.into(), Span::styled(leader, DIM), Span::styled(value.clone(), BOLD), " ".repeat(GAP).into()];
        match lines.last_mut().filter(|_| taken <= free) {
            Some(line) => line.extend(spans),
            None => {
                lines.push(Line::from_iter(spans));
                free = columns;
            }
        }
        free -= taken;
    }
    lines
}
