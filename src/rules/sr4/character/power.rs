//! The powers of spirits and critters, as the table describes them.

use super::{DamageCode, Options, Sheet, Stat, Strength, Tables, Weapon, skills};
use crate::fight::Changes;
use crate::fight::sheet::field::{Flag, Int, Maybe, Name, OneOf};
use crate::fight::sheet::{Item, Listed, fields, row_named};
use crate::rules::sr4::{Combatant, Sr4};
use crate::text::{Msg, names, refuse};

fields! {
    pub struct Power needs name {
        name: Name = String::new(),
        /// It is attacked with, as any weapon is.
        weapon: Maybe<Listed<Weapon>> = None,
        ignores_armor: Flag = false,
        /// A hit with its weapon holds the victim, who can then be made to resist again.
        engulfs: Flag = false,
        /// What whoever hits them in melee resists.
        aura: Maybe<DamageCode> = None,
        /// The DV that the aura adds to their own unarmed blows.
        aura_bonus: Int<0, 99> = 0,
        /// It is used on a target, who resists with this attribute, or the sum of these two.
        resisted: Maybe<OneOf<Stat>> = None,
        also_resisted: Maybe<OneOf<Stat>> = None,
        /// What it leaves on a target who fails. With none, the GM says what happens.
        effect: Maybe<Name> = None,
        per_hit: Changes<Sr4> = Changes::default(),
        /// With 0, the effect lasts until it is cleared or its source falls.
        turns_per_hit: Int<0, 99> = 0,
        regenerates: Flag = false,
    }
}

impl Item for Power {
    fn name(&self) -> &str {
        &self.name
    }

    fn label(&self) -> Msg {
        Msg::term(&self.name)
    }

    fn check(&self) -> Result<(), Msg> {
        let needs_weapon = self.engulfs || self.ignores_armor || self.weapon.is_some();
        let needs_resistance = self.also_resisted.is_some() || self.effect.is_some();
        let needs_effect = self.turns_per_hit > 0 || self.per_hit != Changes::default();
        let key = Self::KEYS;
        let lacks = [
            (key.weapon, needs_weapon && self.weapon().is_none()),
            (key.aura, self.aura_bonus > 0 && self.aura.is_none()),
            (key.resisted, needs_resistance && self.resisted.is_none()),
            (key.effect, needs_effect && self.effect.is_none()),
        ];
        if let Some((field, _)) = lacks.into_iter().find(|(_, is_lacking)| *is_lacking) {
            refuse!("sr4-power-needs", name = &self.name, field = Msg::spelled(field));
        }
        Ok(())
    }
}

impl Power {
    pub fn weapon(&self) -> Option<&Weapon> {
        self.weapon.as_ref()?.row()
    }

    /// Whether the `power` verb uses it.
    pub fn is_aimed(&self) -> bool {
        self.engulfs || self.resisted.is_some()
    }

    /// One that the table lacks stays a name, which the sheet shows.
    pub fn complete(listed: &mut Listed<Self>, tables: &Tables) -> Result<(), Msg> {
        if let Listed::Named(name) = listed
            && let Some(row) = row_named(&tables.powers, name)
        {
            *listed = Listed::Row(row.clone());
        }
        match listed {
            Listed::Row(Self { weapon: Some(Listed::Row(weapon)), .. }) => weapon.complete(tables),
            _ => Ok(()),
        }
    }
}

impl Sheet {
    /// Those of their type of spirit, then their own.
    pub fn all_powers(&self) -> impl Iterator<Item = &Listed<Power>> + Clone {
        let innate = self.spirit_type().map_or(&[][..], |spirit| &spirit.powers);
        let is_new = |own: &&Listed<Power>| !innate.iter().any(|power| names::same(power.name(), own.name()));
        innate.iter().chain(self.powers.iter().filter(is_new))
    }

    /// Those that the tracker plays.
    pub fn powers(&self) -> impl Iterator<Item = &Power> + Clone {
        self.all_powers().filter_map(Listed::row)
    }

    pub fn power_behind(&self, weapon: &Weapon) -> Option<&Power> {
        self.powers().find(|power| power.weapon().is_some_and(|own| own.name == weapon.name))
    }

    pub fn aura(&self) -> Option<&Power> {
        self.powers().find(|power| power.aura.is_some())
    }
}

impl Combatant {
    /// The rating that a code adds to its DV.
    pub fn might(&self, code: DamageCode) -> i32 {
        self.rating(if code.strength == Strength::Magic { Stat::Magic } else { Stat::Strength })
    }

    /// A weapon's code as it is loaded or as their aura makes it, and whether it meets impact armor.
    pub fn code_of(&self, weapon: &Weapon, options: &Options) -> (DamageCode, bool) {
        let mut code = weapon.damage();
        code.stun |= options.is_quick_start() && weapon.skill() == skills::CLUBS;
        if !weapon.is_melee() {
            return weapon.ammo.applied_to(code);
        }
        let engulfs = || self.sheet.power_behind(weapon).is_some_and(|power| power.engulfs);
        match self.sheet.aura() {
            Some(aura) if weapon.skill() == skills::UNARMED && !engulfs() => {
                (DamageCode { value: code.value + aura.aura_bonus, stun: false, halves: true, ..code }, true)
            }
            _ => (code, true),
        }
    }
}
