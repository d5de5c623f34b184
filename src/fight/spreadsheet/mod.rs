//! Rosters from a spreadsheet, for any game: a row for each combatant, and a column for each field or skill.

mod columns;
mod grid;
mod sideways;
mod weapons;

use super::sheet::field::{Field, Name, Prose, Rating};
use super::sheet::{Fields, Sheet};
use super::{Imported, MOST_COMBATANTS, Recruit, Reference, Ruleset, Side, SkillFigures};
use crate::text::{Arg, Msg, Word, msg, names, plain, refuse, typed};
use columns::{Column, SKILLS};
use grid::Row;
use sideways::Sideways;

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
    sideways: Option<Sideways>,
}

impl<'a> Spreadsheet<'a> {
    /// It looks only at the first rows.
    pub fn find<R: Ruleset>(text: &'a str) -> Option<Self> {
        let with = |delimiter: u8| {
            let mut rows = grid::rows(text, delimiter).take(MOST_TITLES);
            let headings = rows.find(|row| row.filled() > 1 && row.cells.iter().any(|cell| columns::is_name(cell)))?;
            let sheet = Self { text, delimiter, columns: columns::of::<R>(&headings.cells)?, headings, sideways: None };
            let named = sheet.headings.cells.iter().zip(&sheet.columns);
            let unknown = named.filter(|(heading, column)| !heading.is_empty() && **column == Column::Unknown).count();
            // A table of weapons has names too, and a reach.
            (sheet.fit() > 2 || sheet.fit() >= unknown.max(1)).then_some(sheet)
        };
        let either_way = |delimiter: u8| with(delimiter).or_else(|| sideways::find::<R>(text, delimiter));
        grid::DELIMITERS.into_iter().filter_map(either_way).max_by_key(Self::fit)
    }

    /// How many of the columns are the game's own.
    pub fn fit(&self) -> usize {
        self.columns.iter().filter(|column| column.is_of_the_game()).count()
    }

    pub fn read<R: Ruleset>(
        mut self,
        reference: Reference<R>,
        figures: Option<SkillFigures>,
    ) -> Result<Vec<Imported<R>>, Msg> {
        if let Some(line) = grid::unclosed_quote(self.text, self.delimiter) {
            refuse!("roster-quote", line = line);
        }
        let (rows, mut warnings) = self.rows()?;
        warnings.extend(self.doubtful_skills::<R>());
        warnings.extend(self.place_unknown::<R>(&rows));
        let mut everyone = Vec::new();
        for row in &rows {
            let (one, count) = self.combatant::<R>(row, reference, figures)?;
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
        let upright = self.sideways.is_none().then(|| grid::rows(self.text, self.delimiter));
        let below = upright.into_iter().flatten().filter(|row| row.line > self.headings.line);
        let beside = self.sideways.iter().flat_map(|sideways| sideways.rows.iter().cloned());
        for row in below.chain(beside).filter(|row| row.cells != self.headings.cells) {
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

    /// Those that may have been meant as a field, which has no other column.
    fn doubtful_skills<R: Ruleset>(&self) -> impl Iterator<Item = Msg> {
        let skills = self.headings.cells.iter().zip(&self.columns).filter(|(_, column)| **column == Column::Skill);
        skills.filter_map(|(heading, _)| {
            let field = columns::own::<R>(heading).filter(|field| !self.columns.contains(&Column::Own(field)))?;
            Some(msg!("roster-skill-or-field", heading = Arg::quoted(heading), field = Msg::term(field)))
        })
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
            if R::IMPORTER.is_some_and(|importer| (importer.is_a_skill)(heading)) {
                *column = Column::Skill;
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

    /// A weapon's figures in the columns after it go into its brackets.
    fn values(&self, row: &Row) -> Vec<Option<String>> {
        let mut values = Vec::from_iter((0..self.columns.len()).map(|place| row.value(place).map(String::from)));
        for place in (0..values.len()).filter(|place| self.columns[*place] != Column::OfTheWeapon) {
            let Some(weapon) = values[place].clone() else { continue };
            let beside = (place + 1..values.len()).take_while(|next| self.columns[*next] == Column::OfTheWeapon);
            let figure = |next: usize| {
                Some(format!("{} {}", names::without_number(&self.headings.cells[next]), values[next].take()?))
            };
            let figures: Vec<String> = beside.filter_map(figure).collect();
            if !figures.is_empty() {
                values[place] = Some(format!("{weapon} [{}]", figures.join(", ")));
            }
        }
        values
    }

    /// And how many of them there are.
    fn combatant<R: Ruleset>(
        &self,
        row: &Row,
        reference: Reference<R>,
        figures: Option<SkillFigures>,
    ) -> Result<(Imported<R>, usize), Msg> {
        let mut draft = Draft {
            recruit: Recruit::<R>::blank(""),
            count: 1,
            notes: Vec::new(),
            skills: Vec::new(),
            given: Vec::new(),
            named: Vec::new(),
        };
        let mut own = Vec::new();
        let values = self.values(row);
        for (place, (heading, column)) in self.headings.cells.iter().zip(&self.columns).enumerate() {
            let Some(value) = values[place].as_deref() else { continue };
            let line = self.sideways.as_ref().map_or(row.line, |sideways| sideways.lines[place]);
            let cell = Cell { heading, value, line };
            match column {
                Column::Own(_) => own.push(cell),
                _ => draft.take(*column, cell, reference).map_err(|cause| cell.blame(cause))?,
            }
        }
        let Draft { mut recruit, count, notes, skills, given, named } = draft;
        if recruit.name.is_empty() {
            refuse!("roster-nameless", line = row.line);
        }
        let at_line = |cause: Msg| msg!("roster-line", line = row.line, cause = cause);
        recruit.notes = Prose::parse(&notes.join("\n")).map_err(at_line)?;
        let skills = Cell { heading: SKILLS, value: &skills.join(", "), line: row.line };
        let tables = &*reference.with_rows(&named.join(", ")).0;
        if let Some(importer) = R::IMPORTER {
            recruit.sheet_mut().follow(&given, tables).map_err(at_line)?;
            let cells: Vec<Cell> = own.into_iter().chain([skills]).collect();
            return Ok(((importer.read_row)(recruit, &cells, Reference { tables, ..reference }, figures)?, count));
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

/// `4/6` and `4[6]` are `4 (6)`, and `4 (+2)` has a specialization. None for a skill that they lack.
fn skill_figure(cell: &str) -> Result<Option<String>, Msg> {
    let figure = match cell.split_once(['/', '[', '(']) {
        Some((natural, raised)) => format!("{} ({})", natural.trim(), raised.trim_end_matches([']', ')']).trim()),
        None => cell.into(),
    };
    let rating = Rating::parse(figure.trim_end_matches(" (+2)")).or_else(|_| Rating::parse(cell))?;
    Ok((rating > 0).then_some(figure))
}

/// A row being read.
struct Draft<R: Ruleset> {
    recruit: Recruit<R>,
    count: usize,
    notes: Vec<String>,
    skills: Vec<String>,
    /// The fields that were set.
    given: Vec<&'static str>,
    /// What they name of the tables' rows.
    named: Vec<String>,
}

impl<R: Ruleset> Draft<R> {
    fn take(&mut self, column: Column, Cell { heading, value, .. }: Cell, reference: Reference<R>) -> Result<(), Msg> {
        match column {
            Column::Name => {
                let words = value.split(|letter| typed::is_space(letter) || plain::is_control(letter));
                self.recruit.name = Name::parse(&Vec::from_iter(words.filter(|word| !word.is_empty())).join(" "))?;
            }
            Column::Side => self.recruit.enlist(Some(Side::parse(value)?), None),
            Column::Count => self.count = typed::number(value.trim_start_matches('x'), 1, 999)? as usize,
            Column::Notes => self.notes.push(value.into()),
            Column::Skill => self.skills.extend(skill_figure(value)?.map(|figure| format!("{heading} {figure}"))),
            Column::Field(SKILLS) => self.skills.push(value.replace('\n', ", ")),
            Column::Field(field) => {
                self.recruit.sheet_mut().set(field, value)?;
                self.given.push(field);
                if R::Sheet::params().iter().any(|param| param.name == field && param.names_rows) {
                    self.named.push(value.into());
                }
            }
            Column::Weapons => weapons::add::<R>(self.recruit.sheet_mut().weapons_mut(), value, reference)?,
            Column::Own(_) | Column::OfTheWeapon | Column::Unknown => {
                self.notes.push(format!("{heading}: {value}").trim_start_matches([':', ' ']).into())
            }
            Column::Twice => refuse!("given-twice", word = heading),
        }
        Ok(())
    }
}
