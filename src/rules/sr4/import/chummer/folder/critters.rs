//! The critters and spirits of the data folder.

use roxmltree::Node;

use super::{figure, rating, unreadable};
use crate::dice::{Cup, Expression, Seed};
use crate::fight::sheet::field::Field;
use crate::fight::sheet::{Fields, Listed, MOST_ITEMS, Skill, row_named};
use crate::rules::sr4::character::{ByForce, Essence, Kind, Sheet, Stat, Tables, Vision, skills};
use crate::rules::sr4::import::chummer::movement;
use crate::rules::sr4::import::chummer::powers::{self, Entry};
use crate::rules::sr4::import::chummer::xml::Element;
use crate::rules::sr4::import::{Remarks, Topic, arm};
use crate::text::{Msg, Word, names, refuse, typed};

const ATTRIBUTES: [(&str, Stat); 11] = [
    ("bodmin", Stat::Body),
    ("agimin", Stat::Agility),
    ("reamin", Stat::Reaction),
    ("strmin", Stat::Strength),
    ("chamin", Stat::Charisma),
    ("intmin", Stat::Intuition),
    ("logmin", Stat::Logic),
    ("wilmin", Stat::Willpower),
    ("edgmin", Stat::Edge),
    ("magmin", Stat::Magic),
    ("resmin", Stat::Resonance),
];

/// One whose figures go by Force has none yet, and cannot join a fight without it.
pub fn sheet(row: Node, tables: &Tables, remarks: &mut Remarks) -> Result<Sheet, Msg> {
    let moves = row.value("movement");
    if moves == "Special" {
        refuse!("chummer-no-body");
    }
    let bonus = |tag, least, most| match row.child("bonus").filter(|bonus| bonus.child(tag).is_some()) {
        Some(bonus) => figure(bonus, tag, least, most),
        None => Ok(0),
    };
    let mut sheet = Sheet {
        passes: 1 + bonus("initiativepass", 0, 3)?,
        reach: bonus("reach", -99, 99)?,
        movement: Some(movement(row).ok_or_else(|| unreadable(row, "movement"))?),
        essence: essence(row, remarks),
        ..Sheet::default()
    };
    if moves.contains(char::is_alphabetic) {
        remarks.add(Topic::Movement, moves);
    }
    read_attributes(row, &mut sheet, remarks)?;
    read_skills(row, &mut sheet, remarks);
    read_powers(row, &mut sheet, tables, remarks);
    Ok(sheet)
}

fn read_attributes(row: Node, sheet: &mut Sheet, remarks: &mut Remarks) -> Result<(), Msg> {
    for (tag, stat) in ATTRIBUTES {
        match ByForce::offset(row.value(tag)) {
            Some(offset) => sheet.by_force.push((stat.word().into(), offset)),
            None if row.value(tag).is_empty() && !Stat::NATURAL.contains(&stat) => {}
            None => {
                let rating = rolled(row, tag, stat.word(), remarks).ok_or_else(|| unreadable(row, tag))?;
                sheet.set(stat.word(), &rating.to_string()).map_err(|_| unreadable(row, tag))?;
            }
        }
    }
    Ok(())
}

fn essence(row: Node, remarks: &mut Remarks) -> Essence {
    let points = rolled(row, "essmax", Sheet::KEYS.essence, remarks);
    points.and_then(|points| Essence::parse(&points.to_string()).ok()).unwrap_or_else(|| {
        remarks.add(Topic::Figure, &format!("{} ({})", Sheet::KEYS.essence, row.value("essmax")));
        Essence::WHOLE
    })
}

/// A number, or dice such as `6+1D6`, which fall the same way whenever the folder is read.
fn rolled(row: Node, tag: &str, label: &str, remarks: &mut Remarks) -> Option<i32> {
    let text = row.value(tag);
    let turned = || text.split_once('+').and_then(|(bonus, dice)| Expression::parse(&format!("{dice}+{bonus}")).ok());
    let Expression { dice, sides, bonus } = Expression::parse(text).ok().or_else(turned)?;
    let seed = Seed(0).named(row.value("name")).named(tag);
    let total = bonus + Cup::new(seed, dice, sides, &[]).roll_all().iter().sum::<i32>();
    if dice > 0 {
        remarks.add(Topic::Rolled, &format!("{label} {total} ({text})"));
    }
    Some(total)
}

fn read_skills(row: Node, sheet: &mut Sheet, remarks: &mut Remarks) {
    for node in row.list("skills").filter(|skill| !skill.has_tag_name("knowledge")).take(MOST_ITEMS - ATTRIBUTES.len())
    {
        let name = match (node.words(), node.attribute("spec")) {
            // It serves all their powers, whichever one it names.
            (name, _) if name.starts_with("Exotic Range") => skills::EXOTIC_RANGED.into(),
            (name, Some(specialty)) => format!("{name} ({specialty})"),
            (name, None) => name.into(),
        };
        let written = node.attribute("rating").unwrap_or_default();
        let skill = |rating| Skill::new::<skills::Known>(&name.replace(',', " "), rating).ok();
        let kept = match ByForce::offset(written) {
            Some(offset) => skill(0).map(|skill| sheet.by_force.push((skill.name, offset))),
            None => {
                typed::number(written, 0, 99).ok().and_then(skill).and_then(|skill| sheet.skills.insert(skill).ok())
            }
        };
        if kept.is_none() {
            remarks.add(Topic::Skill, &name);
        }
    }
}

fn read_powers(row: Node, sheet: &mut Sheet, tables: &Tables, remarks: &mut Remarks) {
    // A code can go by Magic, which is their Force.
    let force = if row.value("magmin") == "F" { "MAG" } else { "Force" };
    let powers = Vec::from_iter(row.list("powers").map(|power| Entry {
        name: power.words(),
        extra: match power.attribute("select").unwrap_or_default() {
            weapon if power.words() == "Natural Weapon" => weapon.replace("Force", force),
            extra => extra.into(),
        },
        rating: rating(power),
        has_levels: rating(power) > 0,
        is_in_totals: false,
    }));
    let has = |name| powers.iter().any(|power| power.name == name);
    if has("Materialization") {
        sheet.kind = Kind::Spirit;
    } else if has("Astral Form") {
        remarks.add(Topic::Embodied, row.value("name"));
    }
    let senses = powers.iter().filter(|power| power.name == "Enhanced Senses").flat_map(Entry::senses);
    sheet.vision = powers::vision(&Vec::from_iter(senses)).unwrap_or(Vision::Normal);
    powers::give(&powers, sheet, tables, remarks);
    powers::natural_weapons(&powers, sheet, remarks).into_iter().for_each(|weapon| arm(sheet, weapon, remarks));
    // Water does not engulf as fire does, which only the tables say.
    let element = row.value("name").strip_prefix("Spirit of ").and_then(|element| row_named(&tables.spirits, element));
    for own in element.iter().flat_map(|spirit| &spirit.powers).filter(|power| matches!(power, Listed::Row(_))) {
        sheet
            .powers
            .iter_mut()
            .filter(|power| names::same(power.name(), own.name()))
            .for_each(|power| *power = own.clone());
    }
}
