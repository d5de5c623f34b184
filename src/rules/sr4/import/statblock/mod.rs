//! Stat blocks as adventures print them, copied out of a PDF or a wiki, in English or French.

mod attributes;
mod kit;
mod layout;
mod lists;

use super::{Remarks, Topic, finish, tidy_name};
use crate::fight::sheet::field::LONGEST_NOTE;
use crate::fight::{Imported, Recruit, Side};
use crate::rules::sr4::Sr4;
use crate::rules::sr4::character::{Kind, Sheet, Tables};
use crate::text::{Msg, msg, names, plain};
use layout::Block;

/// A block being read.
struct Reading<'a> {
    tables: &'a Tables,
    sheet: Sheet,
    notes: Vec<String>,
    /// Of the notes, in characters, with a line end between each two.
    length: usize,
    remarks: Remarks,
}

pub fn read(text: &str, stem: &str, tables: &Tables) -> Result<Vec<Imported<Sr4>>, Msg> {
    let lines = layout::lines(text);
    layout::blocks(&lines)?.iter().map(|block| character(block, stem, tables)).collect()
}

fn character(block: &Block, stem: &str, tables: &Tables) -> Result<Imported<Sr4>, Msg> {
    let mut reading =
        Reading { tables, sheet: Sheet::default(), notes: Vec::new(), length: 0, remarks: Remarks::default() };
    let (name, professional) = name_and_rating(block.name.unwrap_or_default());
    if let Some(rating) = professional {
        reading.make_grunt(rating);
    }
    for line in &block.preamble {
        match name_and_rating(line) {
            ("", Some(rating)) => reading.make_grunt(rating),
            _ => reading.keep(line),
        }
    }
    attributes::fill(&mut reading.sheet, &block.cells)?;
    reading.read_lists(block);
    let Reading { sheet, notes, length, remarks, .. } = reading;
    let name = [&unshouted(name), stem].into_iter().find_map(tidy_name).unwrap_or("Opponent".into());
    let notes = notes.join("\n").chars().take(LONGEST_NOTE).collect();
    let mut imported =
        finish(Recruit { notes, ..Recruit::new(&name, Side::Foes, sheet) }, Vec::new(), remarks, tables)?;
    if length > LONGEST_NOTE {
        imported.warnings.push(msg!("import-notes-cut", most = LONGEST_NOTE, cut = length - LONGEST_NOTE));
    }
    Ok(imported)
}

impl Reading<'_> {
    fn make_grunt(&mut self, professional: i32) {
        (self.sheet.kind, self.sheet.professional) = (Kind::Grunt, professional.min(6));
    }

    /// What is not understood goes into the notes, as far as they have room.
    fn keep(&mut self, text: &str) {
        self.length += usize::from(!self.notes.is_empty()) + text.chars().count();
        if self.length <= LONGEST_NOTE {
            self.remarks.add(Topic::Unread, text);
        }
        self.notes.push(text.into());
    }
}

/// "Guard" and 3, for "Guard (Professional Rating 3)".
fn name_and_rating(line: &str) -> (&str, Option<i32>) {
    let is_the_label = |rest: &str| {
        let start = names::fold(&rest.chars().take(24).collect::<String>());
        let is_short = start
            .strip_prefix("pr")
            .is_some_and(|figure| figure.trim_start_matches(':').starts_with(|first: char| first.is_ascii_digit()));
        is_short
            || ["professionalrating", "professionnalisme", "indicedeprof", "niveaudeprof"]
                .iter()
                .any(|label| start.starts_with(label))
    };
    let starts = line.match_indices([' ', '(', '[']).map(|(at, _)| at + 1).take(30);
    let label = [0].into_iter().chain(starts).find(|at| is_the_label(&line[*at..]));
    match label.and_then(|at| Some((at, super::figures::numbers(&line[at..]).next()?))) {
        Some((at, rating)) => (line[..at].trim_end_matches([' ', '(', '[', ',', '-', '–', '—', ':']), Some(rating)),
        None => (line, None),
    }
}

/// Books print names in capitals.
fn unshouted(name: &str) -> String {
    if name.contains(char::is_lowercase) || name.chars().count() < 4 {
        return name.into();
    }
    name.split(' ').map(|word| plain::capitalized(&word.to_lowercase())).collect::<Vec<_>>().join(" ")
}
