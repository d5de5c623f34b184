//! What a roster's headings mean, in either language.

use crate::fight::Ruleset;
use crate::fight::sheet::{Fields, Sheet};
use crate::text::{find_word, names};

pub const SKILLS: &str = "skills";
pub const NAME: &str = "name";
pub const MOST_COLUMNS: usize = 300;
const NAMES: [&str; 9] = [NAME, "nom", "names", "character", "personnage", "npc", "pnj", "combatant", "combattant"];

/// Those of every game.
const COMMON: [(Column, &[&str]); 4] = [
    (Column::Side, &["side"]),
    (Column::Count, &["count", "quantity", "qty", "quantité"]),
    (Column::Notes, &["notes", "note"]),
    (Column::Weapons, &["weapons", "weapon"]),
];

/// Besides the names of a weapon's fields.
const WEAPON_FIGURES: [&str; 8] = ["dv", "vd", "dmg", "ap", "pa", "mode", "rc", "cr"];

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Name,
    Side,
    Count,
    Notes,
    Weapons,
    /// A figure of the weapon in an earlier column.
    OfTheWeapon,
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

/// What the game's importer reads under a heading.
pub fn own<R: Ruleset>(heading: &str) -> Option<&'static str> {
    (R::IMPORTER?.column)(heading)
}

/// `Con` is Body where it opens the attributes and no other column is Body. Anywhere else it is the skill.
fn leads_the_fields<R: Ruleset>(heading: &str, earlier: &[Column], later: &[String]) -> bool {
    let others = || later.iter().filter(|other| !names::same(other, heading)).filter_map(|other| own::<R>(other));
    !earlier.iter().any(|column| matches!(column, Column::Own(_) | Column::Skill))
        && others().next().is_some()
        && others().all(|other| Some(other) != own::<R>(heading))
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
    for (place, heading) in headings.iter().enumerate() {
        if heading.is_empty() {
            columns.push(Column::Unknown);
            continue;
        }
        let field = field(heading).map(|field| blank.field_meant(field, &given));
        // `Weapon 2` is another column of weapons.
        let stem = names::without_number(heading);
        let own = own::<R>(stem).filter(|own| field.is_none_or(|field| field == *own || !fields.contains(own)));
        let common = COMMON.iter().find(|(_, words)| find_word(stem, words).is_some()).map(|(column, _)| *column);
        let is_a_skill = find_word(heading, &skills).is_some();
        let follows_a_weapon =
            matches!(columns.last(), Some(Column::Weapons | Column::Own("weapons") | Column::OfTheWeapon));
        let is_a_figure = find_word(stem, &WEAPON_FIGURES).or(find_word(stem, R::Weapon::NAMES)).is_some();
        let column = match (own.map(Column::Own), field.map(Column::Field).or(common)) {
            _ if is_name(heading) && !columns.contains(&Column::Name) => Column::Name,
            (Some(own), _) if !is_a_skill || leads_the_fields::<R>(heading, &columns, &headings[place + 1..]) => own,
            (_, Some(once @ (Column::Field(_) | Column::Side | Column::Count))) if columns.contains(&once) => {
                Column::Twice
            }
            (_, Some(column)) => column,
            _ if is_a_skill
                && columns
                    .iter()
                    .zip(headings)
                    .any(|(column, it)| *column == Column::Skill && names::same(it, heading)) =>
            {
                Column::Twice
            }
            _ if is_a_skill => Column::Skill,
            _ if follows_a_weapon && is_a_figure => Column::OfTheWeapon,
            _ => Column::Unknown,
        };
        columns.push(column);
    }
    Some(columns)
}
