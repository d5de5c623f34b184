//! The weapons of the data folder, whose parts and ranges are rows of their own.

use roxmltree::Node;

use super::rows::Rows;
use super::{figure, rating, unreadable};
use crate::fight::sheet::field::Field;
use crate::rules::sr4::character::{DamageCode, Ranges, Tables, Weapon};
use crate::rules::sr4::import::chummer::categories::{is_alike, is_melee, range_category};
use crate::rules::sr4::import::chummer::damage;
use crate::rules::sr4::import::chummer::model::{Model, Part};
use crate::rules::sr4::import::chummer::xml::Element;
use crate::rules::sr4::import::{Remarks, Topic, figures};
use crate::text::{Arg, Msg, msg, refuse};

/// What follows the name of an implanted gun that is called no more than "Shotgun".
pub fn mark(row: Node) -> &'static str {
    let name = row.value("name");
    let is_bare = |sort: &str| is_alike(sort, name) || is_alike(sort, name.trim_end_matches(" Pistol"));
    if row.value("category").strip_prefix("Cyberware ").is_some_and(is_bare) { " (cyberware)" } else { "" }
}

pub struct Armory<'a, 'input> {
    pub weapons: Rows<'a, 'input>,
    pub accessories: Rows<'a, 'input>,
    pub mods: Rows<'a, 'input>,
    pub ranges: Rows<'a, 'input>,
    pub tables: &'a Tables,
}

impl Armory<'_, '_> {
    /// A weapon to use by hand. A grenade is also a row of `grenades`, to throw at an area.
    pub fn row(&self, row: Node, name: &str, remarks: &mut Remarks) -> Result<Tables, Msg> {
        let is_a_grenade = name.starts_with("Grenade:");
        if row.value("category") == "Gear" && name.contains(':') && !is_a_grenade && !is_melee(row) {
            refuse!("chummer-ordnance");
        }
        let weapons = vec![self.weapon(row, name, true, remarks)?];
        let grenades = Vec::from_iter(is_a_grenade.then(|| damage::grenade(row, name)).flatten());
        Ok(Tables { weapons, grenades, ..Tables::default() })
    }

    pub fn weapon(&self, row: Node, name: &str, has_smartlink: bool, remarks: &mut Remarks) -> Result<Weapon, Msg> {
        let no_code = || msg!("chummer-no-code", text = Arg::quoted(row.value("damage")));
        let code = damage::read(row, None, remarks).ok_or_else(no_code)?;
        check(row)?;
        let lists = [("accessories", &self.accessories), ("mods", &self.mods)];
        let mut parts = Vec::new();
        for (list, known) in lists {
            for part in row.list(list) {
                match known.named(part.words()) {
                    Some(node) => parts.push(Part { node, rating: rating(part) }),
                    None => remarks.add(Topic::Figure, &format!("{name} ({})", part.words())),
                }
            }
        }
        let model = Model::new(name.into(), row, parts.into_iter());
        if model.is_smart() && has_smartlink {
            remarks.add(Topic::Smartlink, name);
        }
        for under in row.children().filter(|child| child.has_tag_name("underbarrel") && !child.words().is_empty()) {
            remarks.add(Topic::Underbarrel, under.words());
        }
        Ok(model.weapon(code, self.ranges(row), has_smartlink, self.tables, remarks))
    }

    /// None for those that a sheet cannot hold, which go by Body or by a part of Strength.
    fn ranges(&self, row: Node) -> Option<Ranges> {
        let bands = self.ranges.named(range_category(row))?;
        let ranges =
            Ranges::parse(&["short", "medium", "long", "extreme"].map(|band| bands.value(band)).join("/")).ok()?;
        let Some(factor) = row.child("range").and_then(|range| range.attribute("multiply")) else {
            return Some(ranges);
        };
        let factor: f64 = factor.parse().ok().filter(|factor| *factor > 0.0)?;
        let Ranges::Meters(limits) = ranges else { return None };
        Some(Ranges::Meters(limits.map(|limit| (f64::from(limit) * factor).min(99_999.0) as i32)))
    }
}

fn check(row: Node) -> Result<(), Msg> {
    if !["Melee", "Ranged"].contains(&row.value("type")) {
        return Err(unreadable(row, "type"));
    }
    figures::with_ap(DamageCode::default(), damage::first_ap(row)).ok_or_else(|| unreadable(row, "ap"))?;
    if !["", "-"].contains(&row.value("reach")) {
        figure(row, "reach", -99, 99)?;
    }
    Ok(())
}
