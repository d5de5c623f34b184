//! A roster that has a column for each combatant, and its headings down the side.

use super::columns::{self, Column, MOST_COLUMNS};
use super::grid::{self, Row};
use super::{MOST_TITLES, Spreadsheet};
use crate::fight::{MOST_COMBATANTS, Ruleset};
use crate::text::names;

/// So many rows of a field's figures are no accident.
const LEAST_FIELDS: usize = 2;
/// What heads the columns of one character's table.
#[rustfmt::skip]
const NO_NAMES: [&str; 14] = [
    "value", "rating", "base", "natural", "augmented", "total", "min", "max", "pool", "valeur", "indice", "naturel",
    "augmente", "reserve",
];

pub struct Sideways {
    /// The combatants.
    pub rows: Vec<Row>,
    /// That of each heading.
    pub lines: Vec<usize>,
}

pub fn find<R: Ruleset>(text: &str, delimiter: u8) -> Option<Spreadsheet<'_>> {
    let mut rows = grid::rows(text, delimiter).peekable();
    for _ in 0..MOST_TITLES {
        rows.next_if(|row| row.filled() == 1);
    }
    // A table in Markdown has an empty cell before its first bar.
    let margin = usize::from(delimiter == b'|' && rows.peek()?.cells[0].is_empty());
    let is_a_name =
        |cell: &String| cell.contains(char::is_alphabetic) && !NO_NAMES.contains(&names::slug(cell).as_str());
    let (corner, names) = rows.peek()?.cells.get(margin..)?.split_first()?;
    let names = || names.iter().filter(|cell| !cell.is_empty());
    // With tabs or bars, a lone column is a stat block.
    let least = if b",;".contains(&delimiter) { 1 } else { 2 };
    if !corner.is_empty() && !columns::is_name(corner) || names().count() < least || !names().all(is_a_name) {
        return None;
    }
    let mut rows: Vec<Row> = rows.take(MOST_COLUMNS + 1).collect();
    if rows.iter().any(|row| row.cells.len() > MOST_COMBATANTS) {
        return None;
    }
    rows[0].cells[margin] = columns::NAME.into();
    let lines = rows.iter().map(|row| row.line).collect();
    let mut rows = grid::turned(&rows);
    let headings = rows.remove(0);
    let columns = columns::of::<R>(&headings.cells).filter(|columns| columns.len() <= MOST_COLUMNS)?;
    let holds_figures = |(place, column): &(usize, &Column)| {
        let values = || rows.iter().filter_map(|row| row.value(*place));
        matches!(column, Column::Field(_) | Column::Own(_))
            && values().count() >= least
            && values().all(|value| !value.contains(char::is_alphabetic))
    };
    let is_a_roster = columns.iter().enumerate().filter(holds_figures).count() >= LEAST_FIELDS;
    is_a_roster.then_some(Spreadsheet { text, delimiter, headings, columns, sideways: Some(Sideways { rows, lines }) })
}
