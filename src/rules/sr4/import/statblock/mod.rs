//! Stat blocks as people post them and as Chummer prints them, in English or French. They are read by their labels.

mod accessories;
mod armor;
mod attributes;
mod columns;
mod edition;
mod finds;
mod items;
mod kit;
mod labels;
mod layout;
mod lines;
mod lists;
mod naming;
mod others;
mod skills;
mod tables;
#[cfg(test)]
mod tests;
mod weapons;

use super::{Remarks, Topic, finish, tidy_name, train_powers};
use crate::fight::sheet::field::LONGEST_NOTE;
use crate::fight::sheet::{Item, Skill, SkillList, row_named};
use crate::fight::{Cell, Imported, Recruit, Reference, SkillFigures};
use crate::rules::sr4::Sr4;
use crate::rules::sr4::character::skills::Known;
use crate::rules::sr4::character::{Kind, Sheet, Tables};
use crate::text::{Msg, msg};
use labels::Label;
use layout::Block;
use lines::Line;
use lists::List;

/// What a block may state only once.
#[derive(PartialEq)]
enum Thing {
    Value(Label),
    /// With its specialization.
    Skill(String, Option<String>),
}

/// A block being read.
struct Reading<'a> {
    reference: Reference<'a, Sr4>,
    /// What the GM says that skills' figures are, for where the layout does not.
    figures: Option<SkillFigures>,
    sheet: Sheet,
    stated: Vec<Thing>,
    /// The armor among their gear.
    carried: Vec<armor::Piece>,
    /// Those of the library's rows that they took.
    warnings: Vec<Msg>,
    notes: Vec<String>,
    /// Of the notes, in characters, with a line end between each two.
    length: usize,
    remarks: Remarks,
}

pub fn read(
    text: &str,
    stem: &str,
    reference: Reference<Sr4>,
    figures: Option<SkillFigures>,
) -> Result<Vec<Imported<Sr4>>, Msg> {
    let lines = lines::read(text);
    edition::check(&lines)?;
    layout::blocks(&lines)?.into_iter().map(|block| character(block, stem, Reading::new(reference, figures))).collect()
}

fn character(mut block: Block, stem: &str, mut reading: Reading) -> Result<Imported<Sr4>, Msg> {
    let (name, professional) = naming::name_and_rating(&block.name);
    professional.into_iter().for_each(|rating| reading.make_grunt(rating));
    for line in &mut block.lines {
        line.guess.iter().for_each(|guess| reading.remarks.add(Topic::Raised, guess));
        if let ("", Some(rating)) = naming::name_and_rating(&line.text) {
            reading.make_grunt(rating);
            line.text.clear();
        }
    }
    reading.read_figures(&block.cells, &block.strays)?;
    reading.warn_of_missing(&block.cells);
    let name = [&naming::unshouted(name), stem].into_iter().find_map(tidy_name).unwrap_or("Opponent".into());
    reading.read_lists(&block.name, &name, lists::all(&block.lines), attributes::are_a_summary(&block.cells))?;
    reading.finish(Recruit::blank(&name))
}

/// What a roster's column holds, if a block has the same label.
pub fn column(heading: &str) -> Option<&'static str> {
    let key = Sheet::KEYS;
    attributes::field(heading).or_else(|| match Label::exactly(heading)? {
        Label::Skills => Some(key.skills),
        Label::Pools => Some("pools"),
        Label::Spells => Some(key.spells),
        Label::Powers => Some(key.powers),
        Label::Gear => Some(key.gear),
        Label::Weapons => Some(key.weapons),
        _ => None,
    })
}

/// A skill or a group, with no specialization.
pub fn is_a_skill(heading: &str) -> bool {
    Skill::new::<Known>(heading, 0).is_ok_and(|it| it.specialty.is_none() && Known::recognize(&it.name).is_some())
}

/// A roster's cells are written as in a block.
pub fn read_row(
    recruit: Recruit<Sr4>,
    cells: &[Cell],
    reference: Reference<Sr4>,
    figures: Option<SkillFigures>,
) -> Result<Imported<Sr4>, Msg> {
    let said = |cell: &Cell| Line::new(cell.line, &format!("{} {}", cell.heading, cell.value));
    edition::check(&Vec::from_iter(cells.iter().map(said)))?;
    let mut reading = Reading { sheet: Sheet::clone(&recruit.sheet), ..Reading::new(reference, figures) };
    if !recruit.notes.is_empty() {
        (reading.notes, reading.length) = (vec![recruit.notes.clone()], recruit.notes.chars().count());
    }
    let (stated, listed): (Vec<Cell>, Vec<Cell>) = cells.iter().partition(|it| attributes::field(it.heading).is_some());
    stated.iter().try_for_each(attributes::check_is_no_wound)?;
    if reading.sheet.armor != Sheet::default().armor && reading.sheet.spirit.is_none() {
        if let Some(cell) = stated.iter().find(|cell| attributes::field(cell.heading) == Some(Sheet::KEYS.armor)) {
            return Err(cell.blame(msg!("sr4-wears-or-armor")));
        }
        reading.stated.push(Thing::Value(Label::Armor));
    }
    reading.read_figures(&stated, &[])?;
    reading.read_lists("", &recruit.name, listed.iter().map(List::of_cell).collect(), false)?;
    reading.finish(recruit)
}

impl<'a> Reading<'a> {
    fn new(reference: Reference<'a, Sr4>, figures: Option<SkillFigures>) -> Self {
        Self {
            reference,
            figures,
            sheet: Sheet::default(),
            stated: Vec::new(),
            carried: Vec::new(),
            warnings: Vec::new(),
            notes: Vec::new(),
            length: 0,
            remarks: Remarks::default(),
        }
    }

    /// The row of this very name, in the tables or the library.
    fn listed<T: Item>(&mut self, name: &str, table: fn(&Tables) -> &[T]) -> Option<T> {
        let (tables, remarks) = self.reference.with_rows(name);
        let row = row_named(table(&tables), name)?.clone();
        self.warnings.extend(remarks);
        Some(row)
    }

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

    fn finish(mut self, recruit: Recruit<Sr4>) -> Result<Imported<Sr4>, Msg> {
        train_powers(&mut self.sheet);
        let Self { reference: Reference { tables, .. }, sheet, warnings, notes, length, remarks, .. } = self;
        let notes = notes.join("\n").chars().take(LONGEST_NOTE).collect();
        let mut imported = finish(Recruit { notes, sheet: sheet.into(), ..recruit }, Vec::new(), remarks, tables)?;
        imported.warnings.extend(warnings);
        if length > LONGEST_NOTE {
            imported.warnings.push(msg!("import-notes-cut", most = LONGEST_NOTE, cut = length - LONGEST_NOTE));
        }
        Ok(imported)
    }
}
