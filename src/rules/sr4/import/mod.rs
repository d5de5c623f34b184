//! Characters from elsewhere: Chummer's saves, and stat blocks as text.

mod chummer;
mod figures;
mod remarks;
mod statblock;

use super::Sr4;
use super::character::{Sheet, Stat, Tables, Weapon, skills};
use crate::fight::sheet::{MOST_ITEMS, Sheet as _};
use crate::fight::{Imported, Importer, Recruit, Reference, SkillFigures};
use crate::text::{Arg, Msg, msg, names};
pub use chummer::DATA_FOLDER;
use remarks::{Remarks, Topic};

pub const IMPORTER: Importer<Sr4> = Importer {
    extensions: &["chum"],
    read,
    column: statblock::column,
    is_a_skill: statblock::is_a_skill,
    read_row: statblock::read_row,
};

fn read(
    text: &str,
    stem: &str,
    reference: Reference<Sr4>,
    figures: Option<SkillFigures>,
) -> Result<Vec<Imported<Sr4>>, Msg> {
    if text.trim_start().starts_with('<') {
        Ok(vec![chummer::read(text, stem, reference.tables)?])
    } else {
        statblock::read(text, stem, reference, figures)
    }
}

/// Short enough to take a number after it.
fn tidy_name(name: &str) -> Option<String> {
    names::checked(name.chars().take(names::LONGEST - 10).collect::<String>().trim()).ok()
}

/// With a number after it, if it is taken.
fn free_name<'a>(name: &str, taken: impl Iterator<Item = &'a String> + Clone) -> String {
    let mut candidates = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    candidates.find(|name| !taken.clone().any(|other| names::same(other, name))).unwrap_or_default()
}

fn arm(sheet: &mut Sheet, weapon: Weapon, remarks: &mut Remarks) {
    if sheet.weapons.len() == MOST_ITEMS {
        return remarks.add(Topic::Surplus, &weapon.name);
    }
    let name = free_name(&weapon.name, sheet.weapons.iter().map(|other| &other.name));
    sheet.weapons.push(Weapon { name, ..weapon });
}

/// A power that is thrown or spat rolls their best exotic skill, whatever weapon that names.
fn train_powers(sheet: &mut Sheet) {
    if sheet.powers().any(|power| power.weapon().is_some_and(|weapon| weapon.skill() == skills::EXOTIC_RANGED)) {
        let exotic = sheet.skills.iter().filter(|skill| skill.name.starts_with(skills::EXOTIC_RANGED));
        if let Some(best) = exotic.map(|skill| skill.rating).max().filter(|_| sheet.skills.iter().count() < MOST_ITEMS)
        {
            sheet.skills.set(skills::EXOTIC_RANGED, best);
        }
    }
}

fn finish(
    mut recruit: Recruit<Sr4>,
    mut retinue: Vec<Recruit<Sr4>>,
    remarks: Remarks,
    tables: &Tables,
) -> Result<Imported<Sr4>, Msg> {
    for one in retinue.iter_mut().chain([&mut recruit]) {
        one.sheet_mut().follow(&[], tables)?;
        one.sheet_mut().complete(tables)?;
    }
    let summary = summary(&recruit.sheet, retinue.len());
    let (warnings, remarks) = remarks.into_messages();
    Ok(Imported { recruit, retinue, summary, warnings, remarks })
}

fn summary(sheet: &Sheet, retinue: usize) -> Msg {
    let initiative = sheet.parts(Stat::Initiative).iter().chain([&Stat::Initiative]).map(|stat| sheet.base(*stat));
    let ballistic = sheet.armor.0 + sheet.hardened_armor;
    let impact = sheet.armor.1 + sheet.hardened_armor;
    let figures = msg!(
        "import-figures",
        initiative = initiative.sum::<i32>(),
        passes = sheet.passes,
        ballistic = ballistic,
        impact = impact
    );
    let counts = [
        ("weapons", sheet.weapons.len()),
        ("spells", sheet.spells.len()),
        ("powers", sheet.powers.len()),
        ("programs", sheet.programs.iter().count()),
        ("gear", sheet.gear.len()),
        ("retinue", retinue),
    ];
    let counts = counts.into_iter().filter(|(_, count)| *count > 0);
    Msg::text(Arg::list(
        [figures].into_iter().chain(counts.map(|(what, count)| msg!("import-count", what = what, count = count))),
    ))
}
