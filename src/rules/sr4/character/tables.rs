//! The tables of `assets/tables/sr4.ron`, which a GM's own can add to.

use super::ammo::Rounds;
use super::{Armor, Class, Drug, Grenade, Power, Spell, SpiritType, Toxin, Weapon};
use crate::fight::EntryKind;
use crate::fight::sheet::field::Judged;
use crate::fight::sheet::{self, Item, LoneRow, Rows, fields};
use crate::text::Msg;

fields! {
    pub struct Tables {
        ruleset: Judged = (),
        ammo: Rows<Rounds> = Vec::new(),
        spells: Rows<Spell> = Vec::new(),
        grenades: Rows<Grenade> = Vec::new(),
        drugs: Rows<Drug> = Vec::new(),
        toxins: Rows<Toxin> = Vec::new(),
        classes: Rows<Class> = Vec::new(),
        weapons: Rows<Weapon> = Vec::new(),
        armors: Rows<Armor> = Vec::new(),
        spirits: Rows<SpiritType> = Vec::new(),
        powers: Rows<Power> = Vec::new(),
    }
}

impl sheet::Tables for Tables {
    fn overrule(
        &mut self,
        Self { ruleset: (), ammo, mut spells, grenades, drugs, toxins, classes, mut weapons, armors, spirits, powers }: Self,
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
        Item::merge(&mut self.armors, armors);
        // They may name a class, rounds or a toxin that came with them.
        weapons.iter_mut().try_for_each(|weapon| weapon.complete(self))?;
        Item::merge(&mut self.weapons, weapons);
        Ok(())
    }

    fn rows(&self) -> Vec<LoneRow<Self>> {
        let mut rows = Vec::<LoneRow<Self>>::new();
        rows.extend(LoneRow::each(EntryKind::Weapon, &self.weapons, |alone: &mut Self| &mut alone.weapons));
        rows.extend(LoneRow::each(EntryKind::Armor, &self.armors, |alone: &mut Self| &mut alone.armors));
        rows.extend(LoneRow::each(EntryKind::Spell, &self.spells, |alone: &mut Self| &mut alone.spells));
        rows.extend(LoneRow::each(EntryKind::Other, &self.ammo, |alone: &mut Self| &mut alone.ammo));
        rows.extend(LoneRow::each(EntryKind::Other, &self.grenades, |alone: &mut Self| &mut alone.grenades));
        rows.extend(LoneRow::each(EntryKind::Other, &self.drugs, |alone: &mut Self| &mut alone.drugs));
        rows.extend(LoneRow::each(EntryKind::Other, &self.toxins, |alone: &mut Self| &mut alone.toxins));
        rows.extend(LoneRow::each(EntryKind::Other, &self.classes, |alone: &mut Self| &mut alone.classes));
        rows.extend(LoneRow::each(EntryKind::Other, &self.spirits, |alone: &mut Self| &mut alone.spirits));
        rows.extend(LoneRow::each(EntryKind::Other, &self.powers, |alone: &mut Self| &mut alone.powers));
        rows
    }
}
