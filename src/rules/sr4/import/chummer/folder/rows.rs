//! The rows of each file, once a GM's `override` and `custom` files are laid over them.

use std::collections::HashMap;

use roxmltree::{Document, Node};

use super::{ARMOR, CRITTERS, RANGES, SPELLS, VEHICLES, WEAPONS};
use crate::rules::sr4::import::chummer::xml::{self, Element};
use crate::rules::sr4::import::tidy_name;
use crate::text::{Arg, Msg, msg};

/// In the order in which they are read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Base,
    /// Its rows replace those with their names.
    Override,
    /// It adds rows with new names.
    Custom,
}

/// What a file does, and to which of Chummer's own.
fn role(file: &str) -> Option<(Role, &'static str)> {
    let file = file.to_lowercase();
    let (prefix, own) = file.rsplit_once('_').unwrap_or(("", &file));
    let base = [WEAPONS, RANGES, ARMOR, SPELLS, CRITTERS, VEHICLES].into_iter().find(|base| *base == own)?;
    match prefix {
        _ if file == base => Some((Role::Base, base)),
        _ if prefix.starts_with("override") => Some((Role::Override, base)),
        _ if prefix.starts_with("custom") => Some((Role::Custom, base)),
        _ => None,
    }
}

pub fn is_wanted(file: &str) -> bool {
    role(file).is_some()
}

pub fn parse<'input>(file: &str, text: &'input str, problems: &mut Vec<Msg>) -> Option<Document<'input>> {
    let document = xml::parse(text).and_then(|document| match document.root_element().tag_name().name() {
        "chummer" => Ok(document),
        root => Err(msg!("chummer-not-data", root = Arg::quoted(root))),
    });
    document.map_err(|cause| problems.push(msg!("chummer-file", file = file, cause = cause))).ok()
}

struct File<'input> {
    name: &'input str,
    role: Role,
    base: &'static str,
    document: Document<'input>,
}

pub struct Files<'input>(Vec<File<'input>>);

impl<'input> Files<'input> {
    pub fn parse(texts: &'input [(String, String)], problems: &mut Vec<Msg>) -> Self {
        let file = |(name, text): &'input (String, String)| {
            let (role, base) = role(name)?;
            Some(File { name, role, base, document: parse(name, text, problems)? })
        };
        let mut files: Vec<File> = texts.iter().filter_map(file).collect();
        files.sort_by_key(|file| file.role);
        Self(files)
    }

    pub fn rows(&self, base: &'static str, list: &'static str, problems: &mut Vec<Msg>) -> Rows<'_, 'input> {
        let key = if base == RANGES { "category" } else { "name" };
        let mut rows = Rows { base, list, all: Vec::new(), places: HashMap::new() };
        for file in self.0.iter().filter(|file| file.base == base) {
            let (named, nameless): (Vec<Node>, Vec<Node>) =
                file.document.root_element().list(list).partition(|row| tidy_name(row.value(key)).is_some());
            // Finding a line means reading the file up to it, so only the first is told.
            if let Some(row) = nameless.first() {
                let line = file.document.text_pos_at(row.range().start).row as usize;
                problems.push(msg!("chummer-nameless", file = file.name, line = line));
            }
            for row in named {
                match (file.role, rows.places.get(row.value(key))) {
                    (Role::Override, Some(&place)) => rows.all[place] = row,
                    (Role::Override, None) => {}
                    (Role::Base | Role::Custom, _) => {
                        rows.places.entry(row.value(key)).or_insert(rows.all.len());
                        rows.all.push(row);
                    }
                }
            }
        }
        rows
    }
}

pub struct Rows<'a, 'input> {
    base: &'static str,
    list: &'static str,
    all: Vec<Node<'a, 'input>>,
    /// Of the first with each name.
    places: HashMap<&'a str, usize>,
}

impl<'a, 'input> Rows<'a, 'input> {
    pub fn iter(&self) -> impl Iterator<Item = Node<'a, 'input>> {
        self.all.iter().copied()
    }

    pub fn named(&self, name: &str) -> Option<Node<'a, 'input>> {
        self.places.get(name).map(|place| self.all[*place])
    }

    /// By their English ones.
    pub fn french_names<'f>(&self, translations: Node<'f, '_>) -> HashMap<&'f str, &'f str> {
        let parts = translations.children().filter(|part| part.attribute("file") == Some(self.base));
        let names = parts.flat_map(|part| part.list(self.list)).map(|row| (row.value("name"), row.value("translate")));
        names.filter(|(_, french)| !french.is_empty()).collect()
    }
}
