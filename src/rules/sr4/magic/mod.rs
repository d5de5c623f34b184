//! Spells.

pub mod casting;

use super::character::Spell;
use super::{Effect, Scene, Verb};
use crate::fight::sheet::Item;
use crate::fight::verbs::effects::{self, Labelled};
use crate::fight::verbs::items::EditItem;
use crate::fight::{Choice, Done, Offers, verb};

pub fn verbs() -> Vec<Verb> {
    vec![casting::row(), verb("sustain", sustain).into(), verb("spell", learn).form(learn_form).into()]
}

fn sustain(scene: &mut Scene, Labelled { who, label }: &Labelled) -> Done {
    scene.check_up(*who)?;
    effects::put(scene, *who, Effect { modifier: -2, source: Some(*who), ..Effect::labelled(label)? })
}

fn learn(scene: &mut Scene, edit: &EditItem<Spell>) -> Done {
    let table = &scene.sources.tables().spells;
    let spells = &mut scene[edit.who].sheet_mut().spells;
    let slot = edit.apply("spell", spells)?;
    spells.iter_mut().try_for_each(|spell| spell.complete(table))?;
    edit.tell(scene, |scene| scene[edit.who].sheet.spells[slot].describe());
    Ok(())
}

fn learn_form(scene: &Scene, edit: &EditItem<Spell>, offers: &mut Offers) {
    let known = &scene[edit.who].sheet.spells;
    edit.fit(known, offers);
    let is_new = |common: &&Spell| !known.iter().any(|own| common.label().translates_as(&own.name));
    let all = known.iter().chain(scene.sources.tables().spells.iter().filter(is_new));
    offers.suggest(EditItem::<Spell>::KEYS.name, all.map(|spell| Choice::new(&spell.name, spell.label())));
}
