//! The labelled lists of a block, whose lines may each be an item or break anywhere.

use super::labels::{self, Head, Label};
use super::lines::{self, Line, Mark};
use super::{armor, skills, weapons};
use crate::fight::Cell;
use crate::text::names;

/// A bracket that is open for longer was never closed.
const LONGEST_ITEM: usize = 2000;
/// What may head the columns of a list.
const COLUMNS: [&str; 17] = [
    "rtg",
    "rating",
    "ratings",
    "indice",
    "dice",
    "pool",
    "reserve",
    "de",
    "des",
    "b",
    "i",
    "ballistic",
    "balistique",
    "impact",
    "total",
    "attributes",
    "attributs",
];

pub struct List {
    pub label: Label,
    /// As written. Empty for a paragraph that has none.
    pub title: String,
    /// Its lines, with those that were only wrapped made whole.
    pub rows: Vec<String>,
    /// The headings of its columns, as a slug.
    pub columns: String,
    /// Its title has a line to itself, so its items most likely do too.
    is_upright: bool,
    /// Only a blank line or another section ends it.
    is_a_section: bool,
}

impl List {
    fn new(label: Label, title: &str, rest: &str) -> Self {
        let slug = names::slug(rest);
        let heads_columns = slug.split('-').all(|word| COLUMNS.contains(&word));
        let (rest, columns) = if heads_columns { ("", slug) } else { (rest, String::new()) };
        let are_pools = label == Label::Skills && labels::says_pool(&columns) && !columns.starts_with(['r', 'i']);
        let label = if are_pools { Label::Pools } else { label };
        let rows = Vec::from_iter((!rest.is_empty()).then(|| rest.into()));
        let is_upright = rest.is_empty() || title.is_empty() && label == Label::Weapons;
        Self { label, title: lines::flat(title), rows, columns, is_upright, is_a_section: false }
    }

    fn untitled(label: Label, line: &Line) -> Self {
        Self { rows: vec![line.text.clone()], is_upright: false, ..Self::new(label, "", "") }
    }

    /// Its title and the headings of its columns.
    pub fn legend(&self) -> String {
        format!("{} {}", self.title, self.columns)
    }

    /// Each line of a spreadsheet's cell is an item.
    pub fn of_cell(cell: &Cell) -> Self {
        Self {
            rows: cell.value.lines().map(Into::into).collect(),
            ..Self::new(Label::of(cell.heading), cell.heading, "")
        }
    }

    pub fn text(&self) -> String {
        lines::flat(&self.rows.join(" "))
    }

    pub fn items(&self) -> Vec<String> {
        match self.label {
            Label::Weapons => weapons::entries(&self.rows),
            // After a spell come its figures.
            Label::Spells if self.is_a_section => {
                self.rows.iter().filter_map(|row| row.split('\t').next()).map(Into::into).collect()
            }
            Label::Skills | Label::Pools => self
                .parts()
                .flat_map(|part| Vec::from_iter(skills::apart(&part).into_iter().map(String::from)))
                .collect(),
            _ => self.parts().collect(),
        }
    }

    fn parts(&self) -> impl Iterator<Item = String> {
        self.rows.iter().flat_map(|row| lines::items(row)).map(lines::flat)
    }

    pub fn quote(&self, part: &str) -> String {
        if self.title.is_empty() { part.into() } else { format!("{}: {part}", self.title).trim_end().into() }
    }

    fn last(&self) -> &str {
        self.rows.last().map_or("", String::as_str)
    }

    fn is_inside_brackets(&self) -> bool {
        let row = self.last();
        row.len() < LONGEST_ITEM && (row.rfind('[') > row.rfind(']') || row.rfind('(') > row.rfind(')'))
    }

    /// Whether a line that looks like the head of another list is an item of this one.
    fn holds(&self, line: &Line, head: &Head) -> bool {
        let is_known = head.label != Label::Other;
        match self.label {
            _ if line.mark == Mark::Section => false,
            Label::Other | Label::Part => false,
            _ if self.is_a_section => true,
            Label::Skills | Label::Pools if skills::is_one(head.title, head.rest) => true,
            Label::Weapons if Label::exactly(head.title).is_none() && weapons::has_figures(&line.text) => true,
            // The spell, the program or the power.
            Label::Spells | Label::Programs | Label::Powers if line.text == "Armor" || line.text == "Armure" => true,
            _ => !is_known && self.is_inside_brackets() || !head.has_colon && self.last().ends_with(','),
        }
    }

    /// Whether a line is one of its items, even after a blank one.
    fn goes_on_with(&self, line: &Line) -> bool {
        match self.label {
            Label::Skills | Label::Pools => {
                line.text.rsplit_once([' ', '\t']).is_some_and(|(it, rest)| skills::is_one(it, rest))
            }
            Label::Weapons => weapons::has_figures(&line.text) && !line.text.ends_with('.'),
            _ => false,
        }
    }

    /// Whether it is open to a line that has no label.
    fn has_room_for(&self, line: &Line) -> bool {
        match self.label {
            _ if self.rows.is_empty() => true,
            Label::Armor if weapons::has_figures(&line.text) => false,
            Label::Armor => {
                self.is_upright || !self.ends_an_item_before(line) || armor::first_pair(&line.text).is_some()
            }
            label => !label.introduces(),
        }
    }

    fn ends_an_item_before(&self, line: &Line) -> bool {
        let row = self.last();
        let is_closed = row.ends_with([']', ')']);
        match self.label {
            _ if line.mark == Mark::Bullet || self.is_a_section => true,
            _ if self.is_inside_brackets() || row.ends_with(',') || line.text.starts_with(['(', '[']) => false,
            Label::Skills | Label::Pools | Label::Programs => {
                (is_closed || row.ends_with(|last: char| last.is_ascii_digit()))
                    && line.text.starts_with(char::is_alphabetic)
            }
            Label::Weapons if is_closed => !line.text.starts_with(|first: char| first.is_ascii_digit()),
            Label::Weapons if row.len() < LONGEST_ITEM && !row.contains(['[', '(']) && weapons::has_figures(row) => {
                true
            }
            Label::Weapons => self.is_upright && !line.text.starts_with(char::is_lowercase),
            Label::Armor if !self.is_upright => {
                row.len() > LONGEST_ITEM || row.contains(|it: char| it.is_ascii_digit()) && !row.ends_with('/')
            }
            Label::Other => false,
            _ => self.is_upright && row.len() < LONGEST_ITEM && lines::items(row).nth(1).is_none(),
        }
    }

    /// A word that was broken with a hyphen is made whole.
    fn go_on(&mut self, line: &Line) {
        let is_broken = self.last().strip_suffix('-').is_some_and(|stem| stem.ends_with(char::is_alphabetic));
        let is_new = !is_broken && self.ends_an_item_before(line);
        match self.rows.last_mut().filter(|_| !is_new) {
            Some(row) if is_broken && line.text.starts_with(char::is_lowercase) => drop(row.pop()),
            Some(_) if is_broken => {}
            Some(row) => row.push(' '),
            None => self.rows.push(String::new()),
        }
        self.rows.last_mut().into_iter().for_each(|row| row.push_str(&line.text));
    }
}

pub fn all(lines: &[Line]) -> Vec<List> {
    let (mut lists, mut is_open): (Vec<List>, bool) = (Vec::new(), false);
    for line in lines {
        if line.is_blank() {
            is_open &= lists.last().is_some_and(|list| list.rows.is_empty() || list.last().ends_with([',', '-']));
            continue;
        }
        if line.mark == Mark::Foreign {
            lists.push(List::untitled(Label::Other, line));
            is_open = false;
            continue;
        }
        let head = labels::head(line);
        let is_a_weapon = lists.last().is_some_and(|list| list.label == Label::Armor)
            && weapons::has_figures(&line.text)
            && !line.text.ends_with('.');
        let takes = |list: &List| match &head {
            Some(head) => is_open && list.holds(line, head),
            None if line.mark == Mark::Heading || list.label == Label::Part => false,
            None => is_open && list.has_room_for(line) || list.goes_on_with(line),
        };
        match (lists.last_mut().filter(|list| takes(list)), &head) {
            (Some(list), _) => list.go_on(line),
            (None, Some(head)) => lists.push(List {
                is_a_section: line.mark == Mark::Section,
                ..List::new(head.label, head.title, head.rest)
            }),
            (None, None) => lists.push(List::untitled(if is_a_weapon { Label::Weapons } else { Label::Other }, line)),
        }
        is_open = true;
    }
    lists
}
