//! Text that is set in columns, with spaces between them.

use super::{attributes, labels};
use crate::rules::sr4::character::Sheet;

const GUTTER: &str = "  ";
/// With so many empty lines, the right column has ended.
const LONGEST_GAP: usize = 6;
/// Beside the first.
const MOST_CHARACTERS: usize = 8;

/// The lines with their numbers, each left column before its right one.
pub fn one_after_the_other<'a>(lines: &[&'a str]) -> Vec<(usize, &'a str)> {
    let (lines, characters) = side_by_side(lines).unwrap_or((lines, Vec::new()));
    let mut ordered = Vec::new();
    let mut at = 0;
    while at < lines.len() {
        let rows = right_column(lines[at]).map_or(Vec::new(), |column| rows(&lines[at..], column));
        if rows.len() < 2 {
            ordered.push((at + 1, lines[at]));
            at += 1;
            continue;
        }
        ordered.extend((at + 1..).zip(rows.iter().map(|(left, _)| *left)));
        ordered.push((at + 1, ""));
        ordered.extend((at + 1..).zip(rows.iter().map(|(_, right)| *right)));
        ordered.push((at + 1, ""));
        at += rows.len();
    }
    ordered.extend(characters);
    ordered
}

type Numbered<'a> = Vec<(usize, &'a str)>;

/// Where each column is a character, down to the end of the text: the lines above them, and then theirs.
fn side_by_side<'a, 'b>(lines: &'b [&'a str]) -> Option<(&'b [&'a str], Numbered<'a>)> {
    let (first, starts) = lines.iter().enumerate().find_map(|(at, line)| Some((at, bodies(line)?)))?;
    let cells = |line: &'a str| {
        let mut cells = vec![line];
        for start in starts.iter().rev() {
            let (left, right) = split(cells.pop()?, *start)?;
            cells.extend([right, left]);
        }
        Some(cells)
    };
    // Their names stand above.
    let has_all = |at: &usize| cells(lines[*at]).is_some_and(|cells| cells.iter().all(|it| !it.trim().is_empty()));
    let top = (0..first).rev().take_while(has_all).last().unwrap_or(first);
    let rows: Vec<Vec<&str>> = lines[top..].iter().map(|line| cells(line)).collect::<Option<_>>()?;
    let mut characters = Vec::new();
    for column in (0..=starts.len()).rev() {
        characters.push((top + 1, ""));
        characters.extend((top + 1..).zip(rows.iter().map(|row| row[column])));
    }
    Some((&lines[..top], characters))
}

/// Where a line that begins with Body gives it again, in characters.
fn bodies(line: &str) -> Option<Vec<usize>> {
    let label = line.trim_start().split(|letter: char| !letter.is_alphabetic()).next()?;
    attributes::field(label).filter(|field| *field == Sheet::KEYS.body)?;
    let is_a_label =
        |at: &usize| line[..*at].ends_with(GUTTER) && !line[at + label.len()..].starts_with(char::is_alphabetic);
    let starts = line.match_indices(label).map(|(at, _)| at).skip(1).filter(is_a_label).take(MOST_CHARACTERS);
    Some(Vec::from_iter(starts.map(|at| line[..at].chars().count()))).filter(|starts| !starts.is_empty())
}

/// None if its words run across the gutter.
fn split(line: &str, column: usize) -> Option<(&str, &str)> {
    let (left, right) = line.split_at(line.char_indices().nth(column).map_or(line.len(), |(at, _)| at));
    (right.is_empty() || left.ends_with(GUTTER)).then_some((left, right))
}

/// Where the label of a list stands to the right of something else, in characters.
fn right_column(line: &str) -> Option<usize> {
    let indent = line.len() - line.trim_start().len();
    let starts = line.match_indices(GUTTER).map(|(at, _)| at).filter(|at| *at > indent);
    let mut cells = starts.map(|at| line[at..].trim_start()).take(100);
    let right = cells.find(|rest| rest.split(GUTTER).next().is_some_and(labels::heads_a_column))?;
    Some(line[..line.len() - right.len()].chars().count())
}

/// As far as the gutter goes, and the right column with it.
fn rows<'a>(lines: &[&'a str], column: usize) -> Vec<(&'a str, &'a str)> {
    let mut rows = Vec::new();
    let mut filled = 0;
    for line in lines {
        let Some((left, right)) = split(line, column).filter(|_| rows.len() <= filled + LONGEST_GAP) else { break };
        rows.push((left, right));
        if !right.trim().is_empty() {
            filled = rows.len();
        }
    }
    rows.truncate(filled);
    // The attributes may go on below the other column.
    let is_an_attribute =
        |line: &&&str| line.split([' ', ':']).find(|word| !word.is_empty()).and_then(attributes::field).is_some();
    if filled > 1 {
        rows.extend(lines[filled..].iter().take_while(is_an_attribute).map(|line| (*line, "")));
    }
    rows
}
