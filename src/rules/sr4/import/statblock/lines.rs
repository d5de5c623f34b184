//! A text as tidy lines, without what a PDF, a wiki or a forum adds.

use super::finds::LEAST_CELLS;
use super::labels::Label;
use super::{attributes, columns, labels, tables};
use crate::text::{plain, typed};

/// Chummer's summary runs these headings together. Each is made one word.
const RUN_TOGETHER: [(&str, &str); 3] =
    [("A INITM INIT", "A-INIT"), ("M INIT", "M-INIT"), ("A IPM IP", SUMMARY_PASSES)];
pub const SUMMARY_PASSES: &str = "A-IP-M-IP";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mark {
    #[default]
    None,
    Bullet,
    /// `# Skills`.
    Heading,
    /// `== Skills ==`, under which every line is an item.
    Section,
    /// Its figures are not those of the block that it stands in.
    Foreign,
}

#[derive(Clone, Default)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// A tab parts its cells, whether a tab, a pipe or a wide gap did.
    pub text: String,
    pub mark: Mark,
    /// Its last figure, if that took a raised one from the next line, which could be meant for another.
    pub guess: Option<String>,
}

impl Line {
    pub fn new(number: usize, text: &str) -> Self {
        Self { number, text: text.into(), ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    /// Joins the next line to it, if that begins with the `(6)` of its last figure.
    fn raise(&mut self, next: &Self) -> bool {
        let is_digit = |letter: char| letter.is_ascii_digit();
        let inside = next.text.strip_prefix(['(', '[']).filter(|inside| inside.starts_with(is_digit));
        let Some(rest) = inside.and_then(|inside| inside.trim_start_matches(is_digit).strip_prefix([')', ']'])) else {
            return false;
        };
        if !self.text.ends_with(is_digit) || rest.trim_start().starts_with(['(', '[']) {
            return false;
        }
        let mut earlier = self.text.rsplit([' ', '\t']);
        if let (Some(last), Some(before)) = (earlier.next(), earlier.next())
            && rest.is_empty()
            && !before.contains(char::is_alphabetic)
        {
            self.guess = Some(format!("{last} {}", next.text));
        }
        self.text.extend([" ", &next.text]);
        true
    }

    /// Its cells joined by spaces.
    pub fn flat(&self) -> String {
        flat(&self.text)
    }
}

pub fn flat(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A pilcrow is a line end, so that a text fits in one command.
pub fn read(text: &str) -> Vec<Line> {
    let written: Vec<&str> = text.split(['\n', '¶']).collect();
    let mut lines: Vec<Line> = Vec::new();
    for (number, written) in columns::one_after_the_other(&written) {
        let is_a_rule = ["--", "===", "___", ":-", "-:", "|-|-|"].iter().any(|rule| written.contains(rule));
        if !is_a_rule || !written.chars().all(|letter| "-:=_+|".contains(letter) || letter.is_whitespace()) {
            for line in over_two_lines(written).into_iter().flatten().map(|part| tidy(number, part)) {
                let mut parts = one_for_each_label(line).into_iter().peekable();
                let is_indented = written.starts_with("  ") || written.starts_with('\t');
                parts.next_if(|first| !is_indented && lines.last_mut().is_some_and(|last| last.raise(first)));
                lines.extend(parts);
            }
            continue;
        }
        let underlines = lines.iter().nth_back(1).is_none_or(Line::is_blank);
        if !underlines && !written.contains(['|', '+']) {
            lines.push(Line::new(number, ""));
        }
    }
    tables::unfold(lines)
}

/// `B/A/R/S/C/I/L/W: 5/4/…` is a row of headings and a row of figures.
fn over_two_lines(written: &str) -> [Option<&str>; 2] {
    let is_a_row = |half: &str| half.matches('/').count() >= LEAST_CELLS;
    match written.split_once(':').filter(|(headings, figures)| is_a_row(headings) && is_a_row(figures)) {
        Some((headings, figures)) => [Some(headings), Some(figures)],
        None => [Some(written), None],
    }
}

fn tidy(number: usize, written: &str) -> Line {
    let written = written.trim_matches(typed::is_space).trim_start_matches(['>', ' ']);
    let bulleted = ["•", "- ", "* ", "– ", "· "].iter().find_map(|bullet| written.strip_prefix(bullet));
    let (mark, written) = match bulleted.filter(|item| item.contains(char::is_alphabetic)) {
        Some(item) => (Mark::Bullet, item),
        None if written.starts_with("==") => (Mark::Section, written.trim_matches('=')),
        None if written.starts_with('#') => (Mark::Heading, written.trim_matches('#')),
        None => (Mark::None, written),
    };
    let written = written.replace(['*', '`', '\u{ad}'], "").replace("__", "").replace('ﬁ', "fi").replace('ﬂ', "fl");
    let cells = written.split(['\t', '|']).map(|cell| {
        let cell = cell.replace(|letter| typed::is_space(letter) || plain::is_control(letter), " ");
        cell.split("  ").map(str::trim).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\t")
    });
    let mut text = cells.collect::<Vec<_>>().join("\t").trim().to_owned();
    // `B/A/R/S/C/I/L/W`, and the figures under it.
    if text.matches('/').count() >= LEAST_CELLS
        && text.split('/').all(|cell| !cell.trim().replace(" (", "").contains([' ', '\t', ':']))
    {
        text = text.split('/').map(str::trim).collect::<Vec<_>>().join("\t");
    }
    if text.contains("IPM IP") {
        text = RUN_TOGETHER.iter().fold(text, |text, (written, word)| text.replace(written, word));
    }
    Line { number, text, mark, guess: None }
}

/// `Metatype: Ork    Armor: 8/6` is two lines.
fn one_for_each_label(line: Line) -> Vec<Line> {
    let text = with_labels_in_cells(&line).replace(" Movement:", "\tMovement:");
    let mut lines = vec![Line { text: String::new(), ..line }];
    let mut before = "";
    for (place, cell) in text.split('\t').enumerate() {
        // The passes after an astral initiative stay with it.
        let goes_on = attributes::is_elsewhere(title(before)) && Label::exactly(title(cell)) == Some(Label::Passes);
        match lines.last_mut() {
            Some(last) if place == 0 => last.text.push_str(cell),
            Some(last) if !labels::begins_a_list(cell) || goes_on => last.text.extend(["\t", cell]),
            _ => lines.push(Line::new(line.number, cell)),
        }
        before = if cell.starts_with(char::is_alphabetic) { cell } else { before };
    }
    lines
}

fn title(cell: &str) -> &str {
    cell.split(':').next().unwrap_or(cell)
}

/// A label begins a cell after a full stop, and after a comma unless that parts the items of a list.
fn with_labels_in_cells(line: &Line) -> String {
    let holds_one_value = |label: Label| label <= Label::Initiative;
    let mut is_a_value = labels::head(line).is_some_and(|head| holds_one_value(head.label));
    let (mut text, mut depth, mut is_cut_short) = (String::new(), 0usize, false);
    for part in line.text.split_inclusive(['.', ',', ';']) {
        let may_begin =
            depth == 0 && part.starts_with(' ') && if text.ends_with('.') { !is_cut_short } else { is_a_value };
        // As in `Init. Passes`.
        is_cut_short = part.rsplit([' ', '\t']).next().and_then(attributes::field).is_some();
        if may_begin && labels::begins_a_list(part.trim_start()) {
            text.pop();
            text.extend(["\t", part.trim_start()]);
            is_a_value = holds_one_value(Label::of(title(part)));
        } else {
            text.push_str(part);
        }
        depth = (depth + part.matches(['(', '[']).count()).saturating_sub(part.matches([')', ']']).count());
    }
    text
}

/// The parts between commas that stand outside any brackets.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    typed::outside_brackets(text, &[',', ';']).map(|part| part.trim_end_matches('.')).filter(|part| !part.is_empty())
}
