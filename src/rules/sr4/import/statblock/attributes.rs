//! The table of attributes: what its headings mean, in either language.

use crate::fight::sheet::Fields;
use crate::rules::sr4::character::Sheet;
use crate::text::{Arg, Msg, msg, names, refuse, typed};

pub struct Cell<'a> {
    pub heading: &'a str,
    pub value: &'a str,
    /// Counted from 1.
    pub line: usize,
}

const INITIATIVE: &str = "initiative";
const BOXES: &str = "boxes";
const EDGE_OR_ESSENCE: &str = "e";

/// Each field of the sheet, with the headings that it goes by.
const HEADINGS: [(&str, &[&str]); 17] = {
    let key = Sheet::KEYS;
    [
        (key.body, &["b", "bod", "body", "con", "constitution"]),
        (key.agility, &["a", "agi", "agility", "agilite"]),
        (key.reaction, &["r", "rea", "reaction"]),
        (key.strength, &["s", "str", "strength", "f", "for", "force"]),
        (key.charisma, &["c", "cha", "charisma", "charisme"]),
        (key.intuition, &["i", "int", "intuition"]),
        (key.logic, &["l", "log", "logic", "logique"]),
        (key.willpower, &["w", "wil", "will", "willpower", "v", "vol", "volonte"]),
        (key.edge, &["edg", "edge", "chc", "chance"]),
        (key.essence, &["ess", "essence"]),
        (key.magic, &["m", "mag", "magic", "magie"]),
        (key.resonance, &["res", "resonance"]),
        (key.passes, &["ip", "pi", "passes"]),
        (key.armor, &["arm", "armor", "armour", "armure"]),
        (INITIATIVE, &["init", "ini", "initiative"]),
        (BOXES, &["cm", "mc"]),
        (EDGE_OR_ESSENCE, &["e"]),
    ]
};

fn field(heading: &str) -> Option<&'static str> {
    let heading = names::fold(heading.get(..heading.len().min(16))?.trim_end_matches('.'));
    HEADINGS.iter().find(|(_, spellings)| spellings.contains(&heading.as_str())).map(|(field, _)| *field)
}

pub fn is_heading(word: &str) -> bool {
    field(word).is_some()
}

/// Body comes first, which French may cut down to a C.
pub fn opens_table(word: &str) -> bool {
    word == "C" || field(word) == Some(Sheet::KEYS.body)
}

fn is_blank(value: &str) -> bool {
    matches!(typed::code(value).as_str(), "-" | "n/a")
}

pub fn is_value(word: &str) -> bool {
    is_blank(word) || word.starts_with(|first: char| first.is_ascii_digit()) && !word.contains(char::is_alphabetic)
}

fn fields(cells: &[Cell]) -> Result<Vec<&'static str>, Msg> {
    let key = Sheet::KEYS;
    let written: Vec<&str> = cells.iter().take(2 * HEADINGS.len()).filter_map(|cell| field(cell.heading)).collect();
    let mut fields = Vec::new();
    for (cell, &field) in cells.iter().zip(&written) {
        let meant = match field {
            _ if fields.is_empty() && field == key.charisma => key.body,
            _ if field == key.reaction && fields.contains(&field) => key.resonance,
            EDGE_OR_ESSENCE if written.contains(&key.essence) => key.edge,
            EDGE_OR_ESSENCE if written.contains(&key.edge) || cell.value.contains(['.', ',']) => key.essence,
            EDGE_OR_ESSENCE => refuse!("statblock-e", line = cell.line),
            field => field,
        };
        if fields.contains(&meant) {
            refuse!("statblock-twice", line = cell.line, heading = Arg::quoted(cell.heading));
        }
        fields.push(meant);
    }
    Ok(fields)
}

pub fn fill(sheet: &mut Sheet, cells: &[Cell]) -> Result<(), Msg> {
    let mut given: Vec<(&str, &Cell)> =
        fields(cells)?.into_iter().zip(cells).filter(|(_, cell)| !is_blank(cell.value)).collect();
    // These two go by the others.
    given.sort_by_key(|(field, _)| [INITIATIVE, BOXES].contains(field));
    for (field, cell) in given {
        let outcome = match field {
            INITIATIVE => state_initiative(sheet, cell.value),
            BOXES => state_boxes(sheet, cell.value),
            field => sheet.set(field, cell.value),
        };
        outcome.map_err(|cause| {
            msg!("statblock-value", line = cell.line, heading = Arg::quoted(cell.heading), cause = cause)
        })?;
    }
    Ok(())
}

/// It is kept even if it is not Reaction + Intuition.
pub fn state_initiative(sheet: &mut Sheet, value: &str) -> Result<(), Msg> {
    sheet.initiative_bonus = (typed::figure(value, 0, 99)? - sheet.reaction - sheet.intuition).max(-99);
    Ok(())
}

/// `10`, or `10/11` for Physical and Stun.
pub fn state_boxes(sheet: &mut Sheet, value: &str) -> Result<(), Msg> {
    let (physical, stun) = value.split_once('/').map_or((value, None), |(physical, stun)| (physical, Some(stun)));
    let physical = typed::figure(physical, 1, 99)?;
    let stun = stun.map(|stun| typed::figure(stun, 1, 99)).transpose()?;
    sheet.extra_boxes += physical - sheet.physical_boxes();
    sheet.extra_stun_boxes += stun.map_or(0, |stun| stun - sheet.stun_boxes());
    Ok(())
}
