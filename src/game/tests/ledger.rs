//! All that a released file may hold, as the types themselves tell it: fields, variants, bounds, defaults and messages.
//! Lines are only ever added to the ledger, by `UPDATE_DOCS=1 cargo test`. To lose one takes a new format.

use std::collections::BTreeSet;
use std::path::Path;

use super::probe::{Shape, shape_at};
use super::*;
use crate::fight::sheet::{Fields, Outline};
use crate::rules::{self, PerRuleset};
use crate::store::saved::Record;
use crate::text::saved_messages;

type Root = fn(&[usize]) -> Result<Shape, String>;

#[derive(Default)]
struct Ledger {
    lines: BTreeSet<String>,
    /// The named types that were walked, since one may hold itself.
    seen: BTreeSet<(&'static str, &'static str, &'static [&'static str])>,
}

impl Ledger {
    /// Enters what stands at `path`, under the name `place`, and all that it holds.
    fn walk(&mut self, root: Root, path: &[usize], place: &str) {
        let shape = root(path).unwrap_or_else(|cause| panic!("{place} cannot be probed: {cause}"));
        let parts = match shape {
            Shape::Plain(kind) => {
                self.lines.insert(format!("{place}: {kind}"));
                Vec::new()
            }
            Shape::List => vec![format!("{place}[]")],
            Shape::Map => vec![format!("{place}{{key}}"), format!("{place}{{value}}")],
            Shape::Tuple(length) => (1..=length).map(|part| format!("{place}({part} of {length})")).collect(),
            Shape::Struct { rust_type, name, fields } => self.members(place, rust_type, name, fields),
            Shape::Enum { rust_type, name, variants, usual } => {
                self.lines.extend(usual.map(|usual| format!("{name} is usually {usual}")));
                self.members(place, rust_type, name, variants)
            }
        };
        for (part, place) in parts.iter().enumerate() {
            self.walk(root, &[path, &[part]].concat(), place);
        }
    }

    /// The places of a type's fields or variants. None if it was walked before.
    fn members(
        &mut self,
        place: &str,
        rust_type: &'static str,
        name: &'static str,
        members: &'static [&'static str],
    ) -> Vec<String> {
        let mut owner = place;
        if !name.is_empty() {
            self.lines.insert(format!("{place}: {name}"));
            if !self.seen.insert((rust_type, name, members)) {
                return Vec::new();
            }
            owner = name;
        }
        members.iter().map(|member| format!("{owner}.{member}")).collect()
    }

    /// Files leave out a field that has its default, so that is part of the format.
    fn outline(&mut self, outline: &Outline) {
        for field in outline.fields {
            let place = format!("{}.{}", outline.title, field.name);
            if !outline.needs.contains(&field.name) {
                self.lines.insert(format!("{place} is usually {:?}", (outline.default)(field.name)));
            }
            if let Some(Kind::Number(least, most)) = field.kind {
                self.lines.insert(format!("{place} is within {least}..{most}"));
            }
            if let Some(rows) = field.rows {
                self.lines.extend(rows.fields.iter().map(|inner| format!("{place} has {}", inner.name)));
                self.outline(rows);
            }
        }
    }
}

impl PerRuleset for Ledger {
    fn of<R: Ruleset>() -> Self {
        let mut ledger = Self::default();
        ledger.walk(shape_at::<Fight<R>>, &[], "fight");
        ledger.walk(shape_at::<Record<R>>, &[], "record");
        ledger.walk(shape_at::<encounter::File<R>>, &[], "encounter");
        ledger.walk(shape_at::<R::Tables>, &[], "tables");
        for outline in [R::Sheet::OUTLINE, R::Weapon::OUTLINE, R::Options::OUTLINE, R::Tables::OUTLINE] {
            ledger.outline(outline);
        }
        ledger.lines = ledger.lines.iter().map(|line| format!("{} {line}", R::ID)).collect();
        ledger
    }
}

/// The text of every file in the formats' folders.
fn real_files(formats: &Path) -> String {
    let list = |folder: &Path| std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let files = list(formats).flat_map(|format| list(&format)).filter(|path| path.is_file());
    files.map(|path| String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned()).collect()
}

#[test]
fn no_released_name_is_lost_and_every_new_one_is_entered() {
    let formats = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats");
    let path = formats.join("ledger.txt");
    let messages = saved_messages(&real_files(&formats));
    let released: BTreeSet<String> = std::fs::read_to_string(&path).unwrap().lines().map(String::from).collect();
    let present: BTreeSet<String> =
        rules::each::<Ledger>().into_iter().flat_map(|ledger| ledger.lines).chain(messages).collect();
    assert_eq!(Vec::from_iter(released.difference(&present)), Vec::<&String>::new(), "saved fights hold these");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, present.into_iter().map(|line| line + "\n").collect::<String>()).unwrap();
    } else {
        assert!(present == released, "the ledger is stale: run UPDATE_DOCS=1 cargo test");
    }
}
