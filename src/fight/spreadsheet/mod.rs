//! Rosters from a spreadsheet, for any game: a row for each combatant, and a column for each field or skill.

mod columns;
mod grid;
mod weapons;

use super::sheet::field::{Field, Name, Prose, Rating};
use super::sheet::{Fields, Sheet};
use super::{Imported, MOST_COMBATANTS, Recruit, Ruleset, Side, SkillFigures};
use crate::text::{Arg, Msg, Word, msg, names, plain, refuse, typed};
use columns::{Column, SKILLS};
use grid::Row;

/// The most rows of titles above the headings.
const MOST_TITLES: usize = 12;
/// A column of higher numbers holds no skill.
const BEST_SKILL: i32 = 20;

/// A value under its heading, or after its label.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub heading: &'a str,
    pub value: &'a str,
    /// Counted from 1.
    pub line: usize,
}

impl Cell<'_> {
    pub fn blame(&self, cause: Msg) -> Msg {
        msg!("statblock-value", line = self.line, heading = Arg::quoted(self.heading), cause = cause)
    }
}

/// A text whose headings are those of a roster for one game.
pub struct Spreadsheet<'a> {
    text: &'a str,
    delimiter: u8,
    headings: Row,
    columns: Vec<Column>,
}

impl<'a> Spreadsheet<'a> {
    /// It looks only at the first rows.
    pub fn find<R: Ruleset>(text: &'a str) -> Option<Self> {
        let with = |delimiter: u8| {
            let mut rows = grid::rows(text, delimiter).take(MOST_TITLES);
            let headings = rows.find(|row| row.filled() > 1 && row.cells.iter().any(|cell| columns::is_name(cell)))?;
            let sheet = Self { text, delimiter, columns: columns::of::<R>(&headings.cells)?, headings };
            let named = sheet.headings.cells.iter().zip(&sheet.columns);
            let unknown = named.filter(|(heading, column)| !heading.is_empty() && **column == Column::Unknown).count();
            // A table of weapons has names too, and a reach.
            (sheet.fit() > 2 || sheet.fit() >= unknown.max(1)).then_some(sheet)
        };
        grid::DELIMITERS.into_iter().filter_map(with).max_by_key(Self::fit)
    }

    /// How many of the columns are the game's own.
    pub fn fit(&self) -> usize {
        self.columns.iter().filter(|column| column.is_of_the_game()).count()
    }

    pub fn read<R: Ruleset>(
        mut self,
        tables: &R::Tables,
        figures: Option<SkillFigures>,
    ) -> Result<Vec<Imported<R>>, Msg> {
        let (rows, mut warnings) = self.rows()?;
        warnings.extend(self.place_unknown::<R>(&rows));
        let mut everyone = Vec::new();
        for row in &rows {
            let (one, count) = self.combatant::<R>(row, tables, figures)?;
            if everyone.len() + count > MOST_COMBATANTS {
                refuse!("too-many-combatants", most = MOST_COMBATANTS);
            }
            everyone.extend((1..=count).map(|number| {
                let mut copy = one.clone();
                copy.recruit.name.extend((count > 1).then(|| format!(" {number}")));
                copy
            }));
        }
        let Some(first) = everyone.first_mut() else { refuse!("roster-nobody", line = self.headings.line) };
        first.warnings.extend(warnings);
        Ok(everyone)
    }

    /// Those that are somebody, and a warning of those that were passed over.
    fn rows(&self) -> Result<(Vec<Row>, Vec<Msg>), Msg> {
        let (mut rows, mut titles) = (Vec::new(), Vec::new());
        let below = grid::rows(self.text, self.delimiter).filter(|row| row.line > self.headings.line);
        for row in below.filter(|row| row.cells != self.headings.cells) {
            let first = row.cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str);
            if row.filled() == 1 || ["total", "totals", "totaux"].contains(&names::slug(first).as_str()) {
                titles.extend((titles.len() < MOST_TITLES).then(|| Arg::quoted(first)));
            } else if row.cells.iter().skip(self.columns.len()).any(|cell| !cell.is_empty()) {
                refuse!("roster-row", line = row.line, values = row.cells.len(), headings = self.columns.len());
            } else if rows.len() == MOST_COMBATANTS {
                refuse!("too-many-combatants", most = MOST_COMBATANTS);
            } else {
                rows.push(row);
            }
        }
        // A paste loses the tabs at its end, but a file's short row may have lost any cell.
        let is_short = |row: &&Row| self.delimiter != b'\t' && row.cells.len() < self.headings.filled();
        let short = rows.iter().find(is_short).map(|row| msg!("roster-short", line = row.line));
        let titles = (!titles.is_empty()).then(|| msg!("roster-titles", titles = Arg::list(titles)));
        Ok((rows, titles.into_iter().chain(short).collect()))
    }

    /// A column of small numbers is a skill that the rules do not know. Any other stays unknown, and goes into the notes.
    fn place_unknown<R: Ruleset>(&mut self, rows: &[Row]) -> Vec<Msg> {
        let mut warnings = Vec::new();
        for (place, column) in self.columns.iter_mut().enumerate().filter(|(_, column)| **column == Column::Unknown) {
            let heading = &self.headings.cells[place];
            let values = || rows.iter().filter_map(|row| row.value(place));
            if values().next().is_none() {
                continue;
            }
            let is_a_word = heading.starts_with(char::is_alphabetic) && !heading.contains([',', ';', '(', ')']);
            let near = names::nearest_term(heading, R::Sheet::NAMES.iter().copied());
            let are_ratings = values().all(|value| typed::figure(value, 0, BEST_SKILL).is_ok());
            let heading = if heading.is_empty() { Arg::from(place + 1) } else { Arg::quoted(heading) };
            warnings.push(if let Some(near) = near {
                msg!("roster-slip", heading = heading, near = Msg::term(near))
            } else if is_a_word && are_ratings && R::Sheet::NAMES.contains(&SKILLS) {
                *column = Column::Skill;
                msg!("roster-skill", heading = heading)
            } else {
                msg!("roster-unread", heading = heading)
            });
        }
        warnings
    }

    /// And how many of them there are.
    fn combatant<R: Ruleset>(
        &self,
        row: &Row,
        tables: &R::Tables,
        figures: Option<SkillFigures>,
    ) -> Result<(Imported<R>, usize), Msg> {
        let mut draft = Draft {
            recruit: Recruit::<R>::blank(""),
            count: 1,
            notes: Vec::new(),
            skills: Vec::new(),
            given: Vec::new(),
        };
        let mut own = Vec::new();
        for (place, (heading, column)) in self.headings.cells.iter().zip(&self.columns).enumerate() {
            let Some(value) = row.value(place) else { continue };
            let cell = Cell { heading, value, line: row.line };
            match column {
                Column::Own(_) => own.push(cell),
                _ => draft.take(*column, cell, tables).map_err(|cause| cell.blame(cause))?,
            }
        }
        let Draft { mut recruit, count, notes, skills, given } = draft;
        if recruit.name.is_empty() {
            refuse!("roster-nameless", line = row.line);
        }
        let at_line = |cause: Msg| msg!("roster-line", line = row.line, cause = cause);
        recruit.notes = Prose::parse(&notes.join("\n")).map_err(at_line)?;
        let skills = Cell { heading: SKILLS, value: &skills.join(", "), line: row.line };
        if let Some(importer) = R::IMPORTER {
            recruit.sheet_mut().follow(&given, tables).map_err(at_line)?;
            let cells: Vec<Cell> = own.into_iter().chain([skills]).collect();
            return Ok(((importer.read_row)(recruit, &cells, tables, figures)?, count));
        }
        if figures == Some(SkillFigures::Pools) {
            refuse!("roster-no-pools");
        }
        let sheet = recruit.sheet_mut();
        sheet.set(SKILLS, skills.value).map_err(|cause| skills.blame(cause))?;
        sheet.follow(&given, tables).and_then(|()| sheet.complete(tables)).map_err(at_line)?;
        let summary = msg!("roster-figures", line = row.line, weapons = sheet.weapons().len());
        Ok((Imported { recruit, retinue: Vec::new(), summary, warnings: Vec::new(), remarks: Vec::new() }, count))
    }
}

/// A row being read.
struct Draft<R: Ruleset> {
    recruit: Recruit<R>,
    count: usize,
    notes: Vec<String>,
    skills: Vec<String>,
    /// The fields that were set.
    given: Vec<&'static str>,
}

impl<R: Ruleset> Draft<R> {
    fn take(&mut self, column: Column, Cell { heading, value, .. }: Cell, tables: &R::Tables) -> Result<(), Msg> {
        match column {
            Column::Name => {
                let words = value.split(|letter| typed::is_space(letter) || plain::is_control(letter));
                self.recruit.name = Name::parse(&Vec::from_iter(words.filter(|word| !word.is_empty())).join(" "))?;
            }
            Column::Side => self.recruit.enlist(Some(Side::parse(value)?), None),
            Column::Count => self.count = typed::number(value.trim_start_matches('x'), 1, 999)? as usize,
            Column::Notes => self.notes.push(value.into()),
            Column::Skill if Rating::parse(value)? == 0 => {}
            Column::Skill => self.skills.push(format!("{heading} {value}")),
            Column::Field(SKILLS) => self.skills.push(value.replace('\n', ", ")),
            Column::Field(field) => {
                self.recruit.sheet_mut().set(field, value)?;
                self.given.push(field);
            }
            Column::Weapons => weapons::add::<R>(self.recruit.sheet_mut().weapons_mut(), value, tables)?,
            Column::Own(_) | Column::Unknown => {
                self.notes.push(format!("{heading}: {value}").trim_start_matches([':', ' ']).into())
            }
            Column::Twice => refuse!("given-twice", word = heading),
        }
        Ok(())
    }
}
