//! The tables of `assets/tables/sr4.ron`, which a GM's own can add to.

use super::ammo::Rounds;
use super::{Class, Drug, Grenade, Spell, Toxin};
use crate::fight::sheet::field::Judged;
use crate::fight::sheet::{self, Item, Items, fields};

fields! {
    pub struct Tables {
        ruleset: Judged = (),
        ammo: Items<Rounds> = Vec::new(),
        spells: Items<Spell> = Vec::new(),
        grenades: Items<Grenade> = Vec::new(),
        drugs: Items<Drug> = Vec::new(),
        toxins: Items<Toxin> = Vec::new(),
        classes: Items<Class> = Vec::new(),
    }
}

impl sheet::Tables for Tables {
    fn overrule(&mut self, Self { ruleset: (), ammo, spells, grenades, drugs, toxins, classes }: Self) {
        Item::merge(&mut self.ammo, ammo);
        Item::merge(&mut self.spells, spells);
        Item::merge(&mut self.grenades, grenades);
        Item::merge(&mut self.drugs, drugs);
        Item::merge(&mut self.toxins, toxins);
        Item::merge(&mut self.classes, classes);
    }
}
