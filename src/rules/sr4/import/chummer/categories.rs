//! What Chummer's categories of weapon say: the skill, the class and the ranges.

use roxmltree::Node;

use super::skills::skill_name;
use super::xml::Element;
use crate::fight::sheet::field::Field;
use crate::rules::sr4::character::{Class, Ranges, Tables, skills};
use crate::rules::sr4::import::figures::{self, HEAVY};
use crate::text::names;

const LAUNCHERS: &str = "Missile Launchers";

/// For the categories that have no class, since a save names its ranges and does not hold them. They are rulings.
const RANGES: [(&str, &str); 12] = [
    ("Battle Rifles", "100/250/500/750"),
    ("Mortar Launchers", "300/1000/4000/6000"),
    ("Bows", "STR/STR*10/STR*30/STR*60"),
    ("Pistol Crossbows", "5/15/30/50"),
    ("Light Crossbows", "6/24/60/120"),
    ("Medium Crossbows", "9/36/90/150"),
    ("Heavy Crossbows", "15/45/120/180"),
    ("Thrown Knife", "STR/STR*2/STR*3/STR*5"),
    ("Throwing Knife", "STR/STR*2/STR*3/STR*5"),
    ("Shuriken", "STR/STR*2/STR*5/STR*7"),
    ("Grenades", "STR*2/STR*4/STR*6/STR*10"),
    ("Aerodynamic Grenades", "STR*2/STR*4/STR*8/STR*15"),
];

/// Whatever the plural.
pub fn is_alike(one: &str, other: &str) -> bool {
    !one.is_empty() && names::same(one.trim_end_matches('s'), other.trim_end_matches('s'))
}

pub fn is_melee(weapon: Node) -> bool {
    weapon.value("type") == "Melee"
}

/// Chummer lists what a launcher fires as a weapon too: `Rocket: Fragmentation`.
pub fn is_rocket(name: &str) -> bool {
    name.split_once(':').is_some_and(|(sort, _)| ["Rocket", "Missile", "Round"].iter().any(|end| sort.ends_with(end)))
}

/// The class of gun that goes by this category.
pub fn class<'a>(category: &str, tables: &'a Tables) -> Option<&'a Class> {
    let category = category.trim_start_matches("Cyberware ").replace("Sports", "Sport").replace("Sporting", "Sport");
    let guns = tables.classes.iter().filter(|class| !class.modes.is_empty());
    guns.into_iter().find(|class| is_alike(&category.replace('-', ""), &class.name.replace('-', "")))
}

pub fn class_of<'a>(weapon: Node, tables: &'a Tables) -> Option<&'a Class> {
    let launcher = if is_rocket(weapon.value("name")) { LAUNCHERS } else { "" };
    [weapon.value("category"), weapon.value("range"), launcher].into_iter().find_map(|name| class(name, tables))
}

/// The category whose ranges it has.
pub fn range_category<'a>(weapon: Node<'a, '_>) -> &'a str {
    match weapon.value("range") {
        "" if is_rocket(weapon.value("name")) => LAUNCHERS,
        "" => weapon.value("category"),
        range => range,
    }
}

pub fn usual_ranges(weapon: Node, tables: &Tables) -> Option<Ranges> {
    let of = |category: &str| {
        let listed = || Ranges::parse(RANGES.iter().find(|(own, _)| is_alike(own, category))?.1).ok();
        class(category, tables).and_then(|class| class.ranges).or_else(listed)
    };
    of(range_category(weapon)).or_else(|| of(weapon.value("name")))
}

/// None if nothing tells.
pub fn skill(weapon: Node) -> Option<String> {
    let (category, model, is_melee) = (weapon.value("category"), weapon.value("name"), is_melee(weapon));
    let has_any = |words: &[&str]| words.iter().any(|word| category.contains(word));
    let is_a_cybergun = !is_melee && category.starts_with("Cyberware ") && !has_any(&["Throwing", "Clubs"]);
    let skill = match (weapon.value("useskill"), category) {
        ("", _) if is_a_cybergun || has_any(&["Exotic", "Flamethrower", "Laser"]) => {
            if is_melee {
                "Exotic Melee Weapon"
            } else {
                "Exotic Ranged Weapon"
            }
        }
        ("", "Unarmed" | "Cyberware Clubs") => skills::UNARMED,
        ("", "Cyberware") if is_melee => skills::UNARMED,
        ("", "Vehicle Weapons") => skills::GUNNERY,
        ("", _) if is_rocket(model) => HEAVY,
        ("", _) => {
            let hints = [category, weapon.value("ammocategory"), weapon.value("range"), model];
            let suits = |skill: &&str| is_melee == ["blades", skills::CLUBS, skills::UNARMED].contains(skill);
            hints.into_iter().filter_map(figures::skill_for).find(suits)?
        }
        (skill, _) => skill,
    };
    Some(skill_name(skill, model))
}
