//! The `weapon` verb, where a class fills in the figures.

use super::reloading::ammo_choices;
use crate::fight::sheet::{Fields, Item, names_of};
use crate::fight::verbs::items::{self, EditItem};
use crate::fight::{Choice, Done, Offers, verb};
use crate::rules::sr4::character::Weapon;
use crate::rules::sr4::{Play, Verb};
use crate::text::names;

pub fn row() -> Verb {
    verb("weapon", weapon).form(weapon_form).into()
}

/// A new class takes the place of the figures that came from the old one.
fn weapon(play: &mut Play, edit: &EditItem<Weapon>) -> Done {
    if !edit.drop && edit.figures.get(Weapon::KEYS.class).is_some_and(|class| !class.is_empty()) {
        let weapons = play[edit.who].sheet_mut().weapons.iter_mut();
        weapons.filter(|weapon| names::same(&weapon.name, &edit.name)).for_each(Weapon::shed_class);
    }
    items::weapon(play, edit)
}

fn weapon_form(play: &Play, edit: &EditItem<Weapon>, offers: &mut Offers) {
    let tables = &*play.tables();
    let key = Weapon::KEYS;
    let own = play[edit.who].sheet.weapons.iter().find(|weapon| names::same(&weapon.name, &edit.name));
    items::weapon_form(play, edit, offers);
    if let Some(class) = edit.figures.get(key.class) {
        let mut filled = own.cloned().unwrap_or_default();
        filled.shed_class();
        if filled.set(key.class, class).and_then(|()| filled.complete(tables)).is_ok() {
            offers.preset_fields(&Weapon {
                name: String::new(),
                class: own.and_then(|own| own.class.clone()),
                ..filled
            });
        }
    } else if own.is_none() && items::ready_made(play, edit).is_none() {
        offers.edit(key.damage, |offer| offer.required = true);
    }
    offers.limit(key.ammo, ammo_choices(play));
    offers.limit(key.class, Choice::terms(names_of(&tables.classes)));
    offers.limit(key.toxin, Choice::terms(tables.toxins.iter().filter(|toxin| toxin.power.is_some()).map(Item::name)));
}
