//! The rows and cells of a text that a spreadsheet saved or copied.

use crate::text::typed;

pub const DELIMITERS: [u8; 4] = *b"|,;\t";

#[derive(Clone)]
pub struct Row {
    /// Where it begins, counted from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// None for a cell that is empty, or says so.
    pub fn value(&self, place: usize) -> Option<&str> {
        let cell = self.cells.get(place)?;
        (!matches!(typed::code(cell).as_str(), "" | "-" | "n/a")).then_some(cell)
    }
}

/// Without those that are empty, or only rule off a table.
pub fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true);
    // Since the text is valid and rows may be of any length, no record is an error.
    let records = reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    let rows = records.map(|record| {
        // Its position is that of any blank lines before it.
        let (line, byte) =
            record.position().map_or((1, 0), |position| (position.line() as usize, position.byte() as usize));
        let blank = text.bytes().skip(byte).take_while(|byte| *byte == b'\n').count();
        Row { line: line + blank, cells: record.iter().map(tidy).collect() }
    });
    rows.filter(|row| row.cells.iter().any(|cell| cell.contains(char::is_alphanumeric)))
}

/// The line of a quotation mark that opens a cell, and takes in later lines for want of one that closes it.
pub fn unclosed_quote(text: &str, delimiter: u8) -> Option<usize> {
    let ends = [char::from(delimiter), '\n', '\r'];
    let mut rest = text;
    loop {
        if let Some(inside) = rest.strip_prefix('"') {
            let after = after_closing_quote(inside);
            let cell = &inside[..inside.len() - after.map_or(0, str::len)];
            let is_closed = |after: &str| {
                let after = after.trim_start_matches(' ');
                after.is_empty() || after.starts_with(ends) || !cell.contains('\n')
            };
            let Some(after) = after.filter(|after| is_closed(after)) else {
                return Some(text[..text.len() - rest.len()].matches('\n').count() + 1);
            };
            rest = after;
        }
        rest = rest.split_once(ends)?.1;
    }
}

/// Two together stand for one, and close nothing.
fn after_closing_quote(mut inside: &str) -> Option<&str> {
    loop {
        let (_, after) = inside.split_once('"')?;
        let Some(rest) = after.strip_prefix('"') else { return Some(after) };
        inside = rest;
    }
}

/// Each column as a row.
pub fn turned(rows: &[Row]) -> Vec<Row> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let column = |place: usize| rows.iter().map(|row| row.cells.get(place).cloned().unwrap_or_default()).collect();
    (0..width).map(|place| Row { line: rows[0].line, cells: column(place) }).filter(|row| row.filled() > 0).collect()
}

/// A spreadsheet may write 4 as `4.0`, and a wiki puts stars around a heading.
fn tidy(cell: &str) -> String {
    let cell = cell.trim_matches(typed::is_space);
    let cell = cell.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(cell);
    let is_whole = |(units, fraction): &(&str, &str)| units.parse::<i32>().is_ok() && ["0", "00"].contains(fraction);
    cell.split_once(['.', ',']).filter(is_whole).map_or(cell, |(units, _)| units).into()
}
