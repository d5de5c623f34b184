//! Puts a list of weapons into the books' form, `Name [DV 5P, AP -1]`, from a table or from loose figures.

use super::attributes::is_blank;
use super::lines::flat;
use crate::fight::sheet::MOST_ITEMS;
use crate::rules::sr4::import::figures::{self, Figures};
use crate::text::{names, typed};

const DAMAGE: &str = "DV";
const MODES: &str = "Mode";
const MOST_COLUMNS: usize = 16;
const LONGEST_NAME: usize = 10;

/// The label that a block gives each figure, and the headings that a table does.
const COLUMNS: [(&str, &[&str]); 7] = [
    (DAMAGE, &["dv", "vd", "dmg", "dam", "damage", "dommages", "degats"]),
    ("AP", &["ap", "pa"]),
    (MODES, &["mode", "modes"]),
    ("RC", &["rc", "cr", "recoil", "recul"]),
    ("Ammo", &["ammo", "clip", "munitions", "mun"]),
    ("Reach", &["reach", "allonge"]),
    ("Pool", &["pool", "dice", "dicepool", "reserve", "reservededes"]),
];

/// For the head of a table, the label of each column after the name. It is empty for one such as `Type`.
pub fn columns(line: &str) -> Option<Vec<&'static str>> {
    let label = |heading: &str| {
        let heading = names::fold(heading);
        COLUMNS.iter().find(|(_, headings)| headings.contains(&heading.as_str())).map_or("", |(label, _)| *label)
    };
    if line.contains(|letter: char| letter.is_ascii_digit() || letter == ',') {
        return None;
    }
    let separator = if line.contains('\t') { '\t' } else { ' ' };
    let labels: Vec<&str> = line.split(separator).skip(1).take(MOST_COLUMNS).map(label).collect();
    let known = labels.iter().filter(|label| !label.is_empty()).count();
    (labels.contains(&DAMAGE) && known > 1 && 2 * known > labels.len()).then_some(labels)
}

/// Whether a damage code stands in it.
pub fn has_figures(text: &str) -> bool {
    let words = text.split([' ', '\t', ',', ';', '[', ']', ':']).take(4 * MOST_COLUMNS);
    words.filter(|word| word.contains(['P', 'S', 'E'])).any(|word| figures::damage(word, 1).is_some())
}

#[derive(Default)]
struct Entry {
    name: String,
    figures: Vec<String>,
}

pub fn entries(rows: &[String]) -> Vec<String> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut table = None;
    for row in rows {
        if let Some(columns) = columns(row) {
            table = Some(columns);
        } else if let Some(entry) = table.as_ref().and_then(|columns| in_table(row, columns)) {
            entries.push(entry);
        } else if let Some(last) =
            entries.last_mut().filter(|_| row.starts_with('+') || table.is_some() && !has_figures(row))
        {
            // Its accessories.
            last.figures.push(flat(row.trim_start_matches('+')));
        } else {
            read_row(row, &mut entries);
        }
    }
    let written = |Entry { name, figures }: Entry| match (name.strip_suffix(']'), figures.join(", ")) {
        (_, figures) if figures.is_empty() => name,
        (Some(open), figures) => format!("{open}, {figures}]"),
        (None, figures) => format!("{name} [{figures}]"),
    };
    entries.into_iter().map(written).collect()
}

fn in_table(row: &str, columns: &[&str]) -> Option<Entry> {
    let mut cells: Vec<&str> = row.split('\t').collect();
    if cells.len() == 1 {
        cells = row.rsplitn(columns.len() + 1, ' ').collect();
        cells.reverse();
    }
    let (name, values) = cells.split_first().filter(|(_, values)| values.len() <= columns.len())?;
    let given = || columns.iter().zip(values);
    given().find(|(label, value)| **label == DAMAGE && figures::damage(value, 1).is_some())?;
    let figures = given().map(|(label, value)| match *label {
        MODES if is_blank(value) || *value == "0" => figures::MELEE.into(),
        _ if is_blank(value) => String::new(),
        _ => format!("{label} {value}").trim().into(),
    });
    Some(Entry { name: (*name).into(), figures: figures.filter(|figure| !figure.is_empty()).collect() })
}

/// A figure belongs to the name before it.
fn read_row(row: &str, entries: &mut Vec<Entry>) {
    let mut is_loose = false;
    for item in typed::outside_brackets(row, &[',', ';', '\t']).map(|item| flat(item.trim_end_matches('.'))) {
        let (name, figures) = name_and_figures(&item);
        let is_an_accessory = is_loose && !has_figures(&item) && figures::skill_for(&item).is_none();
        match entries.last_mut().filter(|last| last.figures.len() < MOST_ITEMS) {
            Some(last) if name.is_empty() => last.figures.push(figures.into()),
            Some(last) if is_an_accessory => last.figures.push(item.clone()),
            _ => {
                let figures = Vec::from_iter((!figures.is_empty()).then(|| figures.into()));
                entries.push(Entry { name: name.into(), figures });
            }
        }
        is_loose = entries.last().is_some_and(|last| !last.figures.is_empty());
    }
}

/// `Knife - DV 3P` and `Knife: 3P`. What has its figures in brackets is all name.
fn name_and_figures(item: &str) -> (&str, &str) {
    let are_figures = |text: &str| Figures::read([text].into_iter(), 1).words.is_empty();
    if are_figures(item) {
        return ("", item);
    }
    let starts = item.match_indices(' ').map(|(at, _)| at + 1).take(LONGEST_NAME);
    let is_outside = |at: &usize| item[..*at].matches(['(', '[']).count() == item[..*at].matches([')', ']']).count();
    let is_bracketed = |at: &usize| item[*at..].starts_with(['(', '[']) && item.ends_with([')', ']']);
    let is_marked =
        |at: &usize| item[..*at].ends_with(": ") || item[..*at].ends_with("- ") || has_figures(&item[*at..]);
    match starts.filter(is_outside).find(|at| !is_bracketed(at) && is_marked(at) && are_figures(&item[*at..])) {
        Some(at) => (item[..at].trim_end_matches([' ', ':', '-', '–', '—']), &item[at..]),
        None => (item, ""),
    }
}
