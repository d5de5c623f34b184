//! The vehicles, armor and spells of the data folder.

use roxmltree::Node;

use super::weapons::Armory;
use super::{figure, rating, unreadable};
use crate::fight::sheet::field::Field;
use crate::fight::sheet::{MOST_ITEMS, row_named};
use crate::rules::sr4::character::{Armor, Does, Layers, Sheet, Tables};
use crate::rules::sr4::import::chummer::armor::is_clothing;
use crate::rules::sr4::import::chummer::xml::Element;
use crate::rules::sr4::import::chummer::{magic, vehicle};
use crate::rules::sr4::import::{Remarks, Topic, tidy_name};
use crate::text::{Arg, Msg, msg, refuse};

pub fn vehicle(row: Node, armory: &Armory, remarks: &mut Remarks) -> Result<Sheet, Msg> {
    for tag in ["body", "armor", "pilot", "sensor"] {
        figure(row, tag, 0, 99)?;
    }
    figure(row, "handling", -99, 99)?;
    figure(row, "speed", 0, i16::MAX.into())?;
    let mut sheet = vehicle::sheet(row, remarks);
    row.list("gears").for_each(|soft| vehicle::load_autosoft(&mut sheet, soft.words(), rating(soft)));
    for name in row.list("weapons").filter_map(|mounted| tidy_name(mounted.value("name"))).take(MOST_ITEMS) {
        match armory.weapons.named(&name).and_then(|gun| armory.weapon(gun, &name, false, remarks).ok()) {
            Some(weapon) => vehicle::mount(&mut sheet, weapon, remarks),
            None => remarks.add(Topic::Weapon, &name),
        }
    }
    Ok(sheet)
}

pub fn armor(row: Node, name: &str) -> Result<Tables, Msg> {
    figure(row, "b", 0, 99)?;
    figure(row, "i", 0, 99)?;
    let armor = Layers::parse(&format!("{}/{}", row.value("b"), row.value("i")))?;
    Ok(Tables { armors: vec![Armor { name: name.into(), armor, clothing: is_clothing(row) }], ..Tables::default() })
}

pub fn spell(row: Node, name: &str, tables: &Tables, remarks: &mut Remarks) -> Result<Tables, Msg> {
    if name.contains("[Attribute]") {
        refuse!("chummer-needs-attribute");
    }
    if !["M", "P"].contains(&row.value("type")) {
        return Err(unreadable(row, "type"));
    }
    let listed = row_named(&tables.spells, name);
    let dv = row.value("dv");
    let drain = magic::drain(dv).filter(|_| dv.contains("F/2")).or(listed.map(|spell| spell.drain));
    let drain = drain.ok_or_else(|| msg!("chummer-no-drain", text = Arg::quoted(dv)))?;
    let spell = magic::spell(row, name.into(), drain, listed);
    if name.contains('[') {
        remarks.add(Topic::Blank, name);
    }
    if spell.does() == Does::Nothing {
        remarks.add(Topic::Idle, name);
    }
    Ok(Tables { spells: vec![spell], ..Tables::default() })
}
