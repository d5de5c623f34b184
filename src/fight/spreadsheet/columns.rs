//! What a roster's headings mean, in either language.

use crate::fight::Ruleset;
use crate::fight::sheet::{Fields, Sheet};
use crate::text::{find_word, names};

pub const SKILLS: &str = "skills";
const MOST_COLUMNS: usize = 300;
const NAMES: [&str; 9] = ["name", "nom", "names", "character", "personnage", "npc", "pnj", "combatant", "combattant"];

/// Those of every game.
const COMMON: [(Column, &[&str]); 4] = [
    (Column::Side, &["side"]),
    (Column::Count, &["count", "quantity", "qty", "quantité"]),
    (Column::Notes, &["notes", "note"]),
    (Column::Weapons, &["weapons", "weapon"]),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Name,
    Side,
    Count,
    Notes,
    Weapons,
    Field(&'static str),
    Skill,
    /// The game's own importer reads it.
    Own(&'static str),
    /// It says what an earlier one does.
    Twice,
    Unknown,
}

impl Column {
    pub fn is_of_the_game(self) -> bool {
        matches!(self, Self::Weapons | Self::Field(_) | Self::Skill | Self::Own(_))
    }
}

pub fn is_name(heading: &str) -> bool {
    heading.len() < names::LONGEST && NAMES.contains(&names::fold(heading).as_str())
}

/// None if there are more than any roster has.
pub fn of<R: Ruleset>(headings: &[String]) -> Option<Vec<Column>> {
    if headings.iter().filter(|heading| !heading.is_empty()).count() > MOST_COLUMNS {
        return None;
    }
    let fields: Vec<&str> = R::Sheet::params().iter().map(|param| param.name).collect();
    let field = |heading: &str| find_word(heading, &fields).map(|place| fields[place]);
    let given: Vec<&str> = headings.iter().filter(|it| !it.is_empty()).filter_map(|heading| field(heading)).collect();
    let blank = R::Sheet::default();
    let skills = R::Sheet::known_skills();
    let mut columns = Vec::new();
    for heading in headings {
        if heading.is_empty() {
            columns.push(Column::Unknown);
            continue;
        }
        let field = field(heading).map(|field| blank.field_meant(field, &given));
        // `Weapon 2` is another column of weapons.
        let stem = names::without_number(heading);
        let own =
            R::IMPORTER.and_then(|importer| (importer.column)(stem)).filter(|own| field.is_none_or(|it| it == *own));
        let common = COMMON.iter().find(|(_, words)| find_word(stem, words).is_some()).map(|(column, _)| *column);
        let is_a_skill = find_word(heading, &skills).is_some();
        let column = match (own.map(Column::Own), field.map(Column::Field).or(common)) {
            _ if is_name(heading) && !columns.contains(&Column::Name) => Column::Name,
            // `Con` is a skill, once there is a Body.
            (Some(own), _) if !is_a_skill || !columns.contains(&own) => own,
            (_, Some(once @ (Column::Field(_) | Column::Side | Column::Count))) if columns.contains(&once) => {
                Column::Twice
            }
            (_, Some(column)) => column,
            _ if is_a_skill && headings[..columns.len()].iter().any(|it| names::same(it, heading)) => Column::Twice,
            _ if is_a_skill => Column::Skill,
            _ => Column::Unknown,
        };
        columns.push(column);
    }
    Some(columns)
}
