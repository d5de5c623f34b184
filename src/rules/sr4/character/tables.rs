//! The tables of `assets/tables/sr4.ron`, which a GM's own can add to.

use super::ammo::Rounds;
use super::{Class, Drug, Grenade, Power, Spell, SpiritType, Toxin};
use crate::fight::sheet::field::Judged;
use crate::fight::sheet::{self, Item, Items, fields};
use crate::text::Msg;

fields! {
    pub struct Tables {
        ruleset: Judged = (),
        ammo: Items<Rounds> = Vec::new(),
        spells: Items<Spell> = Vec::new(),
        grenades: Items<Grenade> = Vec::new(),
        drugs: Items<Drug> = Vec::new(),
        toxins: Items<Toxin> = Vec::new(),
        classes: Items<Class> = Vec::new(),
        spirits: Items<SpiritType> = Vec::new(),
        powers: Items<Power> = Vec::new(),
    }
}

impl sheet::Tables for Tables {
    fn overrule(
        &mut self,
        Self { ruleset: (), ammo, mut spells, grenades, drugs, toxins, classes, spirits, powers }: Self,
    ) -> Result<(), Msg> {
        // As on a sheet, a spell with no kind is a listed one with some figures changed.
        spells.iter_mut().filter(|spell| spell.kind.is_none()).try_for_each(|spell| spell.complete(&self.spells))?;
        Item::merge(&mut self.ammo, ammo);
        Item::merge(&mut self.spells, spells);
        Item::merge(&mut self.grenades, grenades);
        Item::merge(&mut self.drugs, drugs);
        Item::merge(&mut self.toxins, toxins);
        Item::merge(&mut self.classes, classes);
        Item::merge(&mut self.spirits, spirits);
        Item::merge(&mut self.powers, powers);
        Ok(())
    }
}
