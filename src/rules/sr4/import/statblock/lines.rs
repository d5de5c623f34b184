//! A text as tidy lines, without what a PDF, a wiki or a forum adds.

use super::finds::LEAST_CELLS;
use super::{columns, labels};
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
}

#[derive(Clone, Default)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// A tab parts its cells, whether a tab, a pipe or a wide gap did.
    pub text: String,
    pub mark: Mark,
}

impl Line {
    pub fn new(number: usize, text: &str) -> Self {
        Self { number, text: text.into(), mark: Mark::None }
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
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
        let is_a_rule = written.contains("--") || written.contains("===") || written.contains("___");
        if !is_a_rule || !written.chars().all(|letter| "-:=_+|".contains(letter) || letter.is_whitespace()) {
            lines.extend(one_for_each_label(tidy(number, written)));
            continue;
        }
        let underlines = lines.iter().nth_back(1).is_none_or(Line::is_blank);
        if !underlines && !written.contains(['|', '+']) {
            lines.push(Line::new(number, ""));
        }
    }
    lines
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
    Line { number, text, mark }
}

/// `Metatype: Ork    Armor: 8/6` is two lines.
fn one_for_each_label(line: Line) -> Vec<Line> {
    let text = line.text.replace(" Movement:", "\tMovement:");
    let mut lines = vec![Line { text: String::new(), ..line }];
    for (place, cell) in text.split('\t').enumerate() {
        match lines.last_mut() {
            Some(last) if place == 0 => last.text.push_str(cell),
            Some(last) if !labels::begins_a_list(cell) || !cell.contains(':') => last.text.extend(["\t", cell]),
            _ => lines.push(Line::new(line.number, cell)),
        }
    }
    lines
}

/// The parts between commas that stand outside any brackets.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    typed::outside_brackets(text, &[',', ';']).map(|part| part.trim_end_matches('.')).filter(|part| !part.is_empty())
}
