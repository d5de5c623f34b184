//! Reads Chummer's `data` folder as a library. A row comes in with its own figures, or not at all.

mod critters;
mod gear;
mod rows;
mod weapons;

use std::collections::HashMap;

use roxmltree::Node;

use super::xml::Element;
use super::{Remarks, Topic, tidy_name};
use crate::fight::{Content, DataFolder, EntryKind, LibraryEntry, Recruit, Side};
use crate::rules::sr4::Sr4;
use crate::rules::sr4::character::{Sheet, Tables, Weapon};
use crate::text::{Arg, Msg, msg, typed};
use rows::{Files, Rows};
use weapons::Armory;

pub const DATA_FOLDER: DataFolder<Sr4> =
    DataFolder { landmark: WEAPONS, is_wanted: rows::is_wanted, french: FRENCH, read };

const FRENCH: &str = "../lang/fr_data.xml";
const WEAPONS: &str = "weapons.xml";
const RANGES: &str = "ranges.xml";
const ARMOR: &str = "armor.xml";
const SPELLS: &str = "spells.xml";
const CRITTERS: &str = "critters.xml";
const VEHICLES: &str = "vehicles.xml";

/// Or why it cannot be played.
type Read = Result<Content<Sr4>, Msg>;

fn read(texts: &[(String, String)], french: Option<&str>, tables: &Tables) -> (Vec<LibraryEntry<Sr4>>, Vec<Msg>) {
    let mut problems = Vec::new();
    let files = Files::parse(texts, &mut problems);
    let french = french.and_then(|text| rows::parse(FRENCH, text, &mut problems));
    let mut rows = |file, list| files.rows(file, list, &mut problems);
    let armory = Armory {
        weapons: rows(WEAPONS, "weapons"),
        accessories: rows(WEAPONS, "accessories"),
        mods: rows(WEAPONS, "mods"),
        ranges: rows(RANGES, "ranges"),
        tables,
    };
    let mut entries = Vec::new();
    let mut add = |kind, rows: &Rows, read: &dyn Fn(Node, &str, &mut Remarks) -> Read| {
        let french = french.as_ref().map(|file| rows.french_names(file.root_element())).unwrap_or_default();
        entries.extend(rows.iter().filter_map(|row| entry(kind, row, rows, &french, read)));
    };
    add(EntryKind::Combatant, &rows(CRITTERS, "metatypes"), &|row, name, remarks| {
        critters::sheet(row, tables, remarks).map(|sheet| combatant(name, sheet))
    });
    add(EntryKind::Combatant, &rows(VEHICLES, "vehicles"), &|row, name, remarks| {
        gear::vehicle(row, &armory, remarks).map(|sheet| combatant(name, sheet))
    });
    add(EntryKind::Weapon, &armory.weapons, &|row, name, remarks| armory.row(row, name, remarks).map(table_row));
    add(EntryKind::Armor, &rows(ARMOR, "armors"), &|row, name, _| gear::armor(row, name).map(table_row));
    add(EntryKind::Spell, &rows(SPELLS, "spells"), &|row, name, remarks| {
        gear::spell(row, name, tables, remarks).map(table_row)
    });
    (entries, problems)
}

fn entry(
    kind: EntryKind,
    row: Node,
    rows: &Rows,
    french: &HashMap<&str, &str>,
    read: &dyn Fn(Node, &str, &mut Remarks) -> Read,
) -> Option<LibraryEntry<Sr4>> {
    let own = row.value("name");
    let titled = |name: &str| tidy_name(&format!("{name}{}", weapons::mark(row)));
    let name = titled(own)?;
    let mut remarks = Remarks::default();
    let is_first = rows.named(own) == Some(row);
    let content = if is_first { read(row, &name, &mut remarks) } else { Err(msg!("chummer-twice")) };
    let is_a_weapon = kind == EntryKind::Weapon && content.is_ok();
    let assumed = [(Weapon::KEYS.bonus, Topic::Smartlink), (Weapon::KEYS.ranges, Topic::Ranges)].into_iter();
    let assumptions = assumed
        .filter(|_| is_a_weapon)
        .filter_map(|(field, topic)| Some((field.into(), remarks.take(topic)?)))
        .collect();
    let remarks = if content.is_ok() { <[_; 2]>::from(remarks.into_messages()).concat() } else { Vec::new() };
    let french = french.get(own).and_then(|name| titled(name)).filter(|french| *french != name);
    Some(LibraryEntry { name, french, kind, content, remarks, assumptions })
}

fn combatant(name: &str, sheet: Sheet) -> Content<Sr4> {
    Content::Combatant(Recruit::new(name, Side::Foes, sheet))
}

fn table_row(tables: Tables) -> Content<Sr4> {
    Content::Row(Box::new(tables))
}

fn unreadable(row: Node, tag: &str) -> Msg {
    msg!("chummer-bad-figure", tag = tag, text = Arg::quoted(row.value(tag)))
}

/// A figure that the row must have.
fn figure(row: Node, tag: &str, least: i32, most: i32) -> Result<i32, Msg> {
    typed::number(row.value(tag), least, most).map_err(|_| unreadable(row, tag))
}

/// Of an element such as `<mod rating="2">`. 0 if it has none.
fn rating(node: Node) -> i32 {
    node.attribute("rating").and_then(|rating| typed::number(rating, 0, 99).ok()).unwrap_or(0)
}
