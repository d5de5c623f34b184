//! Gear: keeping count of it, and what drugs, patches and toxins do.

mod drugs;
pub mod toxins;

use super::character::{Ammo, Gear};
use super::{Play, Verb};
use crate::fight::sheet::names_of;
use crate::fight::verbs::items::EditItem;
use crate::fight::{Choice, Done, Offers, verb};
use crate::text::names;

pub fn verbs() -> Vec<Verb> {
    vec![drugs::row(), toxins::row(), verb("gear", edit).form(form).into()]
}

fn edit(play: &mut Play, edit: &EditItem<Gear>) -> Done {
    let tables = &*play.tables();
    let owner = &mut play[edit.who];
    let gear = &mut owner.sheet_mut().gear;
    let slot = edit.apply("gear", gear)?;
    gear.iter_mut().try_for_each(|item| item.complete(tables))?;
    // A new count is what they have now.
    let gear = &owner.sheet.gear;
    let is_recounted = !edit.drop && edit.figures.get(Gear::KEYS.count).is_some();
    let is_kept =
        |name: &String| gear.iter().position(|item| item.name == *name).is_some_and(|at| at != slot || !is_recounted);
    owner.state.spent.retain(|name, _| is_kept(name));
    edit.tell(play, |play| play[edit.who].describe_gear(&play[edit.who].sheet.gear[slot]));
    Ok(())
}

fn form(play: &Play, edit: &EditItem<Gear>, offers: &mut Offers) {
    let owner = &play[edit.who];
    let tables = &*play.tables();
    let key = Gear::KEYS;
    edit.fit(&owner.sheet.gear, offers);
    if let Some(left) =
        owner.sheet.gear.iter().find(|gear| names::same(&gear.name, &edit.name)).and_then(|gear| owner.left_of(gear))
    {
        offers.preset(key.count, left);
    }
    let kinds = [
        (key.drug, names_of(&tables.drugs)),
        (key.toxin, names_of(&tables.toxins)),
        (key.grenade, names_of(&tables.grenades)),
    ];
    let listed = kinds.iter().flat_map(|(_, names)| names).copied();
    offers.suggest(key.name, Choice::terms(names_of(&owner.sheet.gear).into_iter().chain(["Medkit"]).chain(listed)));
    offers.limit(key.ammo, Choice::terms(Ammo::names(&tables.ammo)));
    offers.limit(key.class, Choice::terms(names_of(&tables.classes)));
    offers.make_rare(&[key.class]);
    for (kind, names) in kinds {
        offers.suggest(kind, Choice::terms(names));
        offers.make_rare(&[kind]);
    }
}
