//! Commands that edit the lists on a sheet.

use crate::command::{Command, Kind, Param, Spec};
use crate::fight::field::check_count;
use crate::fight::{Done, Fields, Item, Row, Ruleset, Scene, say};
use crate::text::{Msg, msg, names, refuse};

pub fn rows<R: Ruleset>() -> Vec<Row<R>> {
    vec![(item_spec::<R::Weapon>("weapon"), weapon)]
}

pub fn item_spec<T: Item>(verb: &'static str) -> Spec {
    let fields = T::params().into_iter().filter(|param| param.name != "name");
    Spec::on(verb).arg("name", Kind::Text).params(fields).option("drop", Kind::Flag)
}

fn weapon<R: Ruleset>(scene: &mut Scene<R>, command: &Command) -> Done {
    let who = scene.who(command)?;
    let slot = edit_item(R::weapons_mut(scene[who].sheet_mut()), command)?;
    if command.flag("drop") {
        let gear = &mut scene[who].gear;
        gear.held = 0;
        if slot < gear.fired.len() {
            gear.fired.remove(slot);
        }
        say!(scene, "item-dropped", who = scene.name(who), item = command.text("name"));
    } else {
        let options = scene.options.clone();
        R::read_sheet(&mut scene[who], &options);
        let owner = &scene[who];
        let weapon = owner.describe_weapon((slot, &R::weapons(&owner.sheet)[slot]));
        say!(scene, "item-set", who = scene.name(who), item = weapon);
    }
    Ok(())
}

/// Adds, edits or drops the item that the command names, and returns its place in the list.
pub fn edit_item<T: Item>(items: &mut Vec<T>, command: &Command) -> Result<usize, Msg> {
    let name = command.text("name");
    if command.flag("drop") {
        let slot = names::pick(command.verb, name, items.iter().map(Item::name).enumerate())?;
        items.remove(slot);
        return Ok(slot);
    }
    let slot = items.iter().position(|item| names::same(item.name(), name)).unwrap_or(items.len());
    if slot == items.len() {
        if let Some(needed) = T::NEEDS.iter().find(|needed| command.get(needed).is_none()) {
            refuse!("item-needs", item = name, field = *needed);
        }
        check_count(items.len())?;
        items.push(T::default());
        items[slot].set("name", name)?;
    }
    set_fields(&mut items[slot], T::params().into_iter().filter(|param| param.name != "name"), command)?;
    items[slot].complete()?;
    Ok(slot)
}

pub fn set_fields(
    fields: &mut impl Fields,
    params: impl IntoIterator<Item = Param>,
    command: &Command,
) -> Result<(), Msg> {
    for Param { name, .. } in params {
        if let Some(text) = command.get(name) {
            fields.set(name, text).map_err(|cause| msg!("bad-value", key = name, cause = cause))?;
        }
    }
    Ok(())
}
