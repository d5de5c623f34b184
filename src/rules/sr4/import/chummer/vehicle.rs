//! A vehicle's or a drone's own figures, which a save and the data folder write alike.

use roxmltree::Node;

use super::xml::Element;
use super::{Remarks, Topic};
use crate::fight::sheet::field::Field;
use crate::rules::sr4::character::skills::{AUTOSOFTS, GUNNERY};
use crate::rules::sr4::character::{Craft, Kind, Movement, Sheet, Weapon};
use crate::rules::sr4::import::arm;

/// By Chummer's category, in lower case. None if that does not tell.
fn craft(category: &str) -> Option<Craft> {
    let has_any = |words: &[&str]| words.iter().any(|word| category.contains(word));
    let crafts = [
        (Craft::Water, has_any(&["boat", "water"])),
        (Craft::Air, has_any(&["aircraft", "glider", "lav", "plane", "roto", "vtol", "zeppelin"])),
        (Craft::Ground, has_any(&["bike", "car", "hover", "mobility", "truck"])),
    ];
    crafts.into_iter().find_map(|(craft, fits)| fits.then_some(craft))
}

pub fn sheet(node: Node, remarks: &mut Remarks) -> Sheet {
    let rating = |tag: &str| node.number(tag).clamp(0, 99);
    let (name, accel) = (node.value("name"), node.value("accel"));
    let category = node.value("category").to_lowercase();
    let movement = Movement::parse(accel).ok();
    if movement.is_none() && !accel.is_empty() {
        remarks.add(Topic::Figure, &format!("{name} ({accel})"));
    }
    Sheet {
        kind: if category.is_empty() || category.contains("drone") { Kind::Drone } else { Kind::Vehicle },
        physical: Some(rating("physicalcmfilled")).filter(|boxes| *boxes > 0),
        body: rating("body"),
        armor: (rating("armor"), rating("armor")),
        pilot: rating("pilot"),
        sensor: rating("sensor"),
        handling: node.number("handling").clamp(-99, 99),
        response: rating("devicerating"),
        system: rating("devicerating"),
        firewall: rating("devicerating"),
        craft: craft(&category).unwrap_or_else(|| {
            remarks.add(Topic::Craft, name);
            Craft::Ground
        }),
        open: category.contains("bike"),
        movement,
        top_speed: Some(node.number("speed").min(9999)).filter(|speed| *speed > 0),
        ..Sheet::default()
    }
}

pub fn load_autosoft(sheet: &mut Sheet, name: &str, rating: i32) {
    let name = name.to_lowercase();
    for skill in AUTOSOFTS.iter().filter(|skill| rating > 0 && name.contains(*skill)) {
        sheet.skills.set(skill, rating.clamp(sheet.skills.rating(skill), 99));
    }
}

pub fn mount(sheet: &mut Sheet, weapon: Weapon, remarks: &mut Remarks) {
    arm(sheet, Weapon { skill: Some(GUNNERY.into()), ..weapon }, remarks);
}
