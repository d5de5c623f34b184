//! Finds the blocks in a text: each is a table of attributes, with a name before it and lists after.

use super::attributes::{self, Cell};
use crate::fight::MOST_COMBATANTS;
use crate::text::{Arg, Msg, names, plain, refuse, typed};

const LEAST_HEADINGS: usize = 6;
const LONGEST_NAME: usize = 70;
const LONGEST_LABEL: usize = 45;

pub struct Block<'a> {
    pub name: Option<&'a str>,
    /// The other lines before its table.
    pub preamble: Vec<&'a str>,
    pub cells: Vec<Cell<'a>>,
    pub body: &'a [String],
}

/// Without what a PDF or a wiki adds. A pilcrow is a line end, so that a text fits in one command.
pub fn lines(text: &str) -> Vec<String> {
    let tidy = |line: &str| {
        let line = line.replace(['*', '\u{ad}'], "").replace('ﬁ', "fi").replace('ﬂ', "fl");
        let words = line.split(|letter| typed::is_space(letter) || plain::is_control(letter) || letter == '|');
        let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        line.trim_start_matches(['#', '•', ' ']).to_owned()
    };
    text.split(['\n', '¶']).map(tidy).collect()
}

/// "Skills" and the rest, for a line that begins a list.
pub fn labelled(line: &str) -> Option<(&str, &str)> {
    let (label, rest) = line.split_once(':')?;
    let is_whole = label.matches('(').count() == label.matches(')').count() && !label.contains(['[', ',']);
    (is_whole && label.len() <= LONGEST_LABEL && label.starts_with(char::is_uppercase))
        .then_some((label.trim(), rest.trim()))
}

pub fn blocks(lines: &[String]) -> Result<Vec<Block<'_>>, Msg> {
    let (mut blocks, mut at, mut free): (Vec<Block>, _, _) = (Vec::new(), 0, 0);
    while at < lines.len() {
        let (cells, end) = table(lines, at)?;
        if cells.is_empty() {
            at = end;
            continue;
        }
        if blocks.len() == MOST_COMBATANTS {
            refuse!("too-many-combatants", most = MOST_COMBATANTS);
        }
        let before = &lines[free..at];
        let name = name_line(before, blocks.is_empty());
        let start = if blocks.is_empty() { 0 } else { name.unwrap_or(before.len()) };
        if let Some(earlier) = blocks.last_mut() {
            earlier.body = &before[..start];
        }
        let others = (start..before.len()).filter(|place| Some(*place) != name && !before[*place].is_empty());
        let name = name.map(|place| before[place].as_str());
        let preamble = others.map(|place| before[place].as_str()).collect();
        blocks.push(Block { name, preamble, cells, body: &lines[end..] });
        (at, free) = (end, end);
    }
    if blocks.is_empty() {
        refuse!("import-neither");
    }
    Ok(blocks)
}

/// Among the lines since the last table, the one that names the next block.
fn name_line(lines: &[String], is_first: bool) -> Option<usize> {
    let is_a_name = |place: &usize| {
        let line = &lines[*place];
        let (name, _) = super::name_and_rating(line);
        let is_plain = !name.is_empty() && !name.ends_with(['.', ',', ']']) && !name.contains(':');
        is_plain && name.chars().count() <= LONGEST_NAME && !name.starts_with(char::is_lowercase)
    };
    let is_a_list = |line: &String| labelled(line).is_some() && super::name_and_rating(line).1.is_none();
    let after_lists = lines.iter().rposition(is_a_list).filter(|_| !is_first).map_or(0, |last| last + 1);
    let opens_paragraph = |place: &usize| if *place == 0 { true } else { lines[place - 1].is_empty() };
    let candidates = || (after_lists..lines.len()).filter(is_a_name);
    // With no blank line to go by, it is the last that does not just describe them.
    let describes = |place: &usize| {
        let words = names::slug(&lines[*place]);
        words.split('-').next().is_some_and(|first| ["male", "female", "homme", "femme"].contains(&first))
            || words.ends_with("male")
    };
    candidates()
        .rfind(|place| opens_paragraph(place) && !describes(place))
        .or_else(|| candidates().rfind(|place| !describes(place)))
}

fn is_filler(line: &str) -> bool {
    line.is_empty() || line.len() > 2 && line.chars().all(|letter| "-:= ".contains(letter)) && line.contains("--")
}

/// The table that begins on this line, and the line after it. With no cells, there is none up to that line.
fn table(lines: &[String], start: usize) -> Result<(Vec<Cell<'_>>, usize), Msg> {
    if let Some(cells) = pairs(&lines[start], start) {
        return Ok((cells, start + 1));
    }
    if !lines[start].split(' ').next().is_some_and(attributes::opens_table) {
        return Ok((Vec::new(), start + 1));
    }
    let mut cells = Vec::new();
    let mut at = start;
    // A wide table is printed in several parts.
    loop {
        let (headings, after) = run(lines, at, attributes::is_heading);
        let is_another_table =
            !cells.is_empty() && headings.len() >= LEAST_HEADINGS && attributes::opens_table(headings[0].1);
        let least = if cells.is_empty() { LEAST_HEADINGS } else { 1 };
        let (values, end) = run(lines, after, attributes::is_value);
        if headings.len() < least || is_another_table || !cells.is_empty() && values.is_empty() {
            return Ok((cells, at.max(start + 1)));
        }
        if values.len() != headings.len() {
            let line = values.first().map_or(after.min(lines.len() - 1), |(line, _)| *line);
            refuse!(
                "statblock-row",
                line = line + 1,
                text = Arg::quoted(&lines[line]),
                values = values.len(),
                headings = headings.len()
            );
        }
        cells.extend(headings.into_iter().zip(values).map(|((_, heading), (line, value))| Cell {
            heading,
            value,
            line: line + 1,
        }));
        at = end;
    }
}

/// The words of the lines from `start` that hold nothing but `wanted` ones, each with its line, and the line after.
fn run(lines: &[String], start: usize, wanted: fn(&str) -> bool) -> (Vec<(usize, &str)>, usize) {
    let mut found = Vec::new();
    let mut end = start;
    for (at, line) in lines.iter().enumerate().skip(start).filter(|(_, line)| !is_filler(line)) {
        let words = words(line);
        if !words.iter().all(|word| wanted(word)) {
            break;
        }
        found.extend(words.into_iter().map(|word| (at, word)));
        end = at + 1;
    }
    (found, end)
}

/// `4 (5)` is one word.
fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut start = 0;
    for (at, _) in line.match_indices(' ').filter(|(at, _)| !line[at + 1..].starts_with('(')) {
        words.push(&line[start..at]);
        start = at + 1;
    }
    words.push(&line[start..]);
    words
}

/// A table on one line: `B 4, A 3, R 4 (5)`.
fn pairs(line: &str, at: usize) -> Option<Vec<Cell<'_>>> {
    let words: Vec<&str> = words(line)
        .into_iter()
        .map(|word| word.trim_matches([',', ';', ':']))
        .filter(|word| !word.is_empty())
        .collect();
    let (pairs, []) = words.as_chunks::<2>() else { return None };
    let is_a_table = pairs.len() >= LEAST_HEADINGS
        && pairs.iter().all(|[heading, value]| attributes::is_heading(heading) && attributes::is_value(value));
    is_a_table.then(|| pairs.iter().map(|[heading, value]| Cell { heading, value, line: at + 1 }).collect())
}

/// The parts between commas that stand outside any brackets.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0usize;
    let parts = text.split(move |letter| {
        depth = match letter {
            '(' | '[' => depth + 1,
            ')' | ']' => depth.saturating_sub(1),
            _ => depth,
        };
        depth == 0 && matches!(letter, ',' | ';')
    });
    parts.map(|part| part.trim().trim_end_matches('.')).filter(|part| !part.is_empty())
}
