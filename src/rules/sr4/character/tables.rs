//! The tables of `assets/tables/sr4.ron`, which a GM's own can add to.

use super::ammo::Rounds;
use super::{DamageCode, Spell};
use crate::fight::sheet::field::{Int, Judged, Name};
use crate::fight::sheet::{self, Item, Items, fields};

fields! {
    pub struct Tables {
        ruleset: Judged = (),
        ammo: Items<Rounds> = Vec::new(),
        spells: Items<Spell> = Vec::new(),
        grenades: Items<Grenade> = Vec::new(),
    }
}

impl sheet::Tables for Tables {
    fn overrule(&mut self, Self { ruleset: (), ammo, spells, grenades }: Self) {
        Item::merge(&mut self.ammo, ammo);
        Item::merge(&mut self.spells, spells);
        Item::merge(&mut self.grenades, grenades);
    }
}

fields! {
    pub struct Grenade needs name, code {
        name: Name = String::new(),
        code: DamageCode = DamageCode::default(),
        /// DV lost for each meter.
        falloff: Int<0, 99> = 0,
    }
}

impl Item for Grenade {
    fn name(&self) -> &str {
        &self.name
    }
}
