//! Finds labelled figures wherever they stand: each after its label, or in a row under a row of headings.

use std::ops::Range;

use super::attributes::{self, LONGEST_LABEL, field};
use super::labels::Label;
use super::lines::Line;
use crate::fight::Cell;
use crate::rules::sr4::character::Sheet;
use crate::text::{Arg, Msg, refuse};

/// So many make a block.
pub const LEAST_CELLS: usize = 6;
/// So many pairs in a row are no accident, even within a sentence.
const LEAST_IN_PROSE: usize = 3;
/// In words.
const LONGEST_HEADING: usize = 4;
const SEPARATORS: [char; 11] = [' ', '\t', ',', ';', '.', '/', '-', '–', '—', '•', '·'];

pub struct Find<'a> {
    pub lines: Range<usize>,
    pub cells: Vec<Cell<'a>>,
    /// What else those lines say.
    pub rest: Vec<String>,
}

pub fn all(lines: &[Line]) -> Result<Vec<Find<'_>>, Msg> {
    let (mut finds, mut at): (Vec<Find>, _) = (Vec::new(), 0);
    while at < lines.len() {
        let follows_table = finds.last().is_some_and(|last| last.lines.len() > 1 && last.lines.end == at);
        let find = match grid(lines, at).or_else(|| figures_first(&lines[at], at)).or_else(|| pairs(&lines[at], at)) {
            Some(find) => find,
            None => rows(lines, at, follows_table)?,
        };
        at = find.lines.end;
        finds.extend(Some(find).filter(|find| !find.cells.is_empty()));
    }
    Ok(finds)
}

/// Two rows whose cells line up, so that a cell may be empty and a heading unknown.
fn grid(lines: &[Line], at: usize) -> Option<Find<'_>> {
    let headings: Vec<&str> = lines[at].text.split('\t').collect();
    let known = headings.iter().filter(|heading| field(heading).is_some()).count();
    if known < 2 || 2 * known <= headings.len() {
        return None;
    }
    let below = (at + 1..lines.len()).find(|below| !lines[*below].is_blank())?;
    let values: Vec<&str> = lines[below].text.split('\t').collect();
    let line = lines[below].number;
    let cells = headings.iter().zip(&values).map(|(heading, value)| Cell { heading, value, line });
    let (cells, others): (Vec<Cell>, Vec<Cell>) = cells.partition(|cell| field(cell.heading).is_some());
    let are_more_headings = |cell: &Cell| cell.heading.split(' ').all(|word| field(word).is_some());
    let is_sound = cells.iter().all(|cell| attributes::is_value(cell.value) && words(cell.value).len() <= 1)
        && !others.iter().any(are_more_headings);
    let rest = others.iter().map(|cell| format!("{}: {}", cell.heading, cell.value)).collect();
    (is_sound && values.len() == headings.len()).then_some(Find { lines: at..below + 1, cells, rest })
}

/// Headings and then as many figures, however the lines break. With no cells, there is nothing in its lines.
fn rows(lines: &[Line], start: usize, follows_table: bool) -> Result<Find<'_>, Msg> {
    let nothing = |end: usize| Ok(Find { lines: start..end.max(start + 1), cells: Vec::new(), rest: Vec::new() });
    if lines[start].is_blank() {
        return nothing(start);
    }
    let opens_table = |line: &Line| words(&line.text).first().and_then(|word| field(word)) == Some(Sheet::KEYS.body);
    let (mut headings, after) = run(lines, start, |line| headings_in(line, false));
    // Someone may be called Edge or Will.
    if let Some(table) = (start + 1..after).rfind(|at| opens_table(&lines[*at])) {
        return nothing(table);
    }
    if headings.is_empty() {
        return nothing(start);
    }
    let (values, end) =
        run(lines, after, |line| Some(words(line)).filter(|words| words.iter().all(|it| attributes::is_value(it))));
    if values.len() < headings.len() {
        let (joined, end) = run(lines, start, |line| headings_in(line, true));
        headings = if end == after { joined } else { headings };
    }
    if values.len() == headings.len() {
        let cell = |((_, heading), (line, value)): (_, (&Line, _))| Cell { heading, value, line: line.number };
        return Ok(Find {
            lines: start..end,
            cells: headings.into_iter().zip(values).map(cell).collect(),
            rest: Vec::new(),
        });
    }
    if headings.len() < LEAST_CELLS && (values.is_empty() || !follows_table && headings.len() < LEAST_IN_PROSE) {
        return nothing(after);
    }
    let line = values.first().map_or(&lines[after.min(lines.len() - 1)], |(line, _)| line);
    refuse!(
        "statblock-row",
        line = line.number,
        text = Arg::quoted(&line.flat()),
        values = values.len(),
        headings = headings.len()
    )
}

/// A line's headings, if it has nothing else. `Init Passes` may be one or two, so it is one only if `longest`.
fn headings_in(line: &str, longest: bool) -> Option<Vec<&str>> {
    let mut headings = Vec::new();
    for mut rest in line.split('\t').filter(|cell| !cell.is_empty()) {
        while !rest.is_empty() {
            let ends = rest.match_indices(' ').map(|(at, _)| at).chain([rest.len()]).take(LONGEST_HEADING);
            // `I P` is not `IP`.
            let is_one = |text: &&str| field(text).is_some() && text.find(' ').is_none_or(|first| first > 1);
            let is_whole = |end: &usize| !rest[*end..].trim_start().starts_with(['(', '[', '/']);
            let mut known = ends.filter(is_whole).map(|end| &rest[..end]).filter(is_one);
            let heading = if longest { known.last() } else { known.next() }?;
            headings.push(heading);
            rest = rest[heading.len()..].trim_start();
        }
    }
    Some(headings)
}

/// What the lines from `start` hold, as far as they can be `read`, each with its line, and the line after.
fn run(lines: &[Line], start: usize, read: fn(&str) -> Option<Vec<&str>>) -> (Vec<(&Line, &str)>, usize) {
    let mut found = Vec::new();
    let mut end = start;
    for (at, line) in lines.iter().enumerate().skip(start).filter(|(_, line)| !line.is_blank()) {
        let Some(words) = read(&line.text) else { break };
        found.extend(words.into_iter().map(|word| (line, word)));
        end = at + 1;
    }
    (found, end)
}

/// `4 (5)` is one word, and so is `8 / 6`.
pub fn words(line: &str) -> Vec<&str> {
    let is_a_break = |at: &usize| !line[at + 1..].starts_with(['(', '[', '/']) && !line[..*at].ends_with('/');
    let mut words = Vec::new();
    let mut start = 0;
    for at in line.match_indices([' ', '\t']).map(|(at, _)| at).filter(is_a_break).chain([line.len()]) {
        words.extend(Some(&line[start..at]).filter(|word| !word.is_empty()));
        start = at + 1;
    }
    words
}

/// `5 Body, 4 Agility`, if the line says nothing else.
fn figures_first(line: &Line, at: usize) -> Option<Find<'_>> {
    let is_a_part = |(title, _): &(&str, &str)| Label::exactly(title) == Some(Label::Part);
    let mut rest = line.text.split_once(':').filter(is_a_part).map_or(&*line.text, |(_, rest)| rest.trim_start());
    let mut cells = Vec::new();
    while !rest.is_empty() {
        let (value, after) = rest.split_at(Some(figure_length(rest)).filter(|length| *length > 0)?);
        let (heading, next) = after.split_at(after.find(|it: char| it.is_ascii_digit()).unwrap_or(after.len()));
        let heading = heading.trim_end_matches(SEPARATORS).trim_start();
        field(heading)?;
        cells.push(Cell { heading, value, line: line.number });
        rest = next;
    }
    (cells.len() > 1).then_some(Find { lines: at..at + 1, cells, rest: Vec::new() })
}

/// `B 4, A 3` and `Body: 4`. One or two count only if they fill their cells, since `Armor 2` may be an item of a list.
fn pairs(line: &Line, at: usize) -> Option<Find<'_>> {
    let ends_cell =
        |after: &str| after.trim_start_matches(['.', ',', ';']).chars().next().is_none_or(|next| next == '\t');
    // It may be one whose figure cannot be read.
    let is_an_attribute = |after: &str| {
        label(after_separators(after))
            .and_then(|(heading, _)| field(heading))
            .is_some_and(attributes::is_one_of_the_eight)
    };
    let (mut cells, mut others) = (Vec::new(), String::new());
    let mut rest = line.text.as_str();
    while !rest.is_empty() {
        let mut chain: Vec<(Cell, &str)> =
            std::iter::successors(pair(rest, line), |(_, after)| pair(after_separators(after), line)).collect();
        if chain.len() < LEAST_IN_PROSE {
            let opens_cell = others.is_empty() || others.ends_with('\t');
            let whole = chain.iter().rposition(|(_, after)| opens_cell && (ends_cell(after) || is_an_attribute(after)));
            chain.truncate(whole.map_or(0, |last| last + 1));
        }
        if let Some((_, after)) = chain.last() {
            rest = after_separators(after);
            cells.extend(chain.into_iter().map(|(cell, _)| cell));
        } else {
            let (word, after) = rest.split_at(rest.find([' ', '\t', '(', '[']).map_or(rest.len(), |end| end + 1));
            others.push_str(word);
            rest = after;
        }
    }
    let is_a_program = matches!(&cells[..], [only] if only.heading == "Armor") && !line.text.contains([':', '/', '\t']);
    if cells.is_empty() || is_a_program {
        return None;
    }
    // The passes after an astral or Matrix initiative are most likely its own.
    let is_doubtful =
        |two: &[Cell]| attributes::is_elsewhere(two[0].heading) && field(two[1].heading) == Some(Sheet::KEYS.passes);
    let doubtful = cells.windows(2).position(is_doubtful).map(|place| {
        Vec::from_iter(cells.drain(place..place + 2).map(|cell| format!("{}: {}", cell.heading, cell.value))).join(", ")
    });
    let rest = Some(others.trim().to_owned()).filter(|others| !others.is_empty()).into_iter().chain(doubtful).collect();
    Some(Find { lines: at..at + 1, cells, rest })
}

fn after_separators(text: &str) -> &str {
    text.trim_start_matches(SEPARATORS)
}

/// The label and the figure that a text begins with, and what follows them.
fn pair<'a>(text: &'a str, line: &Line) -> Option<(Cell<'a>, &'a str)> {
    with_figure(text, line).or_else(|| with_dash(text, line))
}

/// `Magic -`.
fn with_dash<'a>(text: &'a str, line: &Line) -> Option<(Cell<'a>, &'a str)> {
    let (end, _) = text.char_indices().take(LONGEST_LABEL).find(|(_, letter)| !letter.is_alphabetic())?;
    let (heading, rest) = text.split_at(end);
    let after = rest.strip_prefix([' ', ':'])?.trim_start_matches(' ').strip_prefix(['-', '–', '—'])?;
    let has_figure = after.trim_start().starts_with(|next: char| next.is_ascii_digit());
    (field(heading).is_some() && !has_figure).then_some((Cell { heading, value: "-", line: line.number }, after))
}

/// The known label before a text's first figure, and where that begins.
fn label(text: &str) -> Option<(&str, usize)> {
    let (start, _) = text.char_indices().take(2 * LONGEST_LABEL).find(|(_, letter)| letter.is_ascii_digit())?;
    let heading = text[..start].trim_end_matches([' ', '\t', ':', '=', '.', '-', '–', '—']);
    (field(heading).is_some() && !heading.contains('\t')).then_some((heading, start))
}

fn with_figure<'a>(text: &'a str, line: &Line) -> Option<(Cell<'a>, &'a str)> {
    let (heading, start) = label(text)?;
    let (value, after) = text[start..].split_at(figure_length(&text[start..]));
    let goes_on = after.starts_with(|next: char| next.is_alphabetic() || next == '^')
        || after.trim_start().starts_with(|next: char| next.is_ascii_digit() || next == '+');
    (!goes_on).then_some((Cell { heading, value, line: line.number }, after))
}

/// Of `4`, `2.6`, `8 / 6`, `4 (6)`, `4+2` or `8/6 [10/8]`.
fn figure_length(text: &str) -> usize {
    fn digits(text: &str) -> Option<&str> {
        Some(text.trim_start_matches(|letter: char| letter.is_ascii_digit())).filter(|rest| rest.len() < text.len())
    }
    fn more(text: &str) -> Option<&str> {
        let fraction = || digits(text.strip_prefix(['.', ',', '+'])?);
        let second = || digits(text.trim_start_matches(' ').strip_prefix('/')?.trim_start_matches(' '));
        let aside = || {
            let inside = digits(text.trim_start().strip_prefix(['(', '['])?.trim_start_matches('+'))?;
            inside.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '/').strip_prefix([')', ']'])
        };
        fraction().or_else(second).or_else(aside)
    }
    text.len() - std::iter::successors(digits(text), |rest| more(rest)).last().map_or(text.len(), str::len)
}
