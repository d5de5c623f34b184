//! Text that is set in two columns, with spaces between them.

use super::{attributes, labels};

const GUTTER: &str = "  ";
/// With so many empty lines, the right column has ended.
const LONGEST_GAP: usize = 6;

/// The lines with their numbers, each left column before its right one.
pub fn one_after_the_other<'a>(lines: &[&'a str]) -> Vec<(usize, &'a str)> {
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
    ordered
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
        let (left, right) = line.split_at(line.char_indices().nth(column).map_or(line.len(), |(at, _)| at));
        if !right.is_empty() && !left.ends_with(GUTTER) || rows.len() > filled + LONGEST_GAP {
            break;
        }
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
