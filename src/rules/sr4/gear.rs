//! The gear tables of `assets/gear/sr4.ron`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ron::extensions::Extensions;
use serde::Deserialize;

use super::damage_code::DamageCode;
use super::spells::Spell;
use crate::fight::field::{Flag, Int, Maybe, Name};
use crate::fight::fields;
use crate::text::words;

words!(Ammo {
    Regular = "regular",
    Apds = "apds",
    Explosive = "explosive",
    ExExplosive = "ex-explosive",
    Flechette = "flechette",
    Gel = "gel",
    StickNShock = "stick-n-shock",
});

fields! {
    pub struct Load {
        dv: Int<-9, 9> = 0,
        ap: Int<-9, 9> = 0,
        stun: Flag = false,
        impact: Flag = false,
        becomes: Maybe<DamageCode> = None,
    }
}

fields! {
    pub struct Grenade {
        name: Name = String::new(),
        code: DamageCode = DamageCode::default(),
        falloff: Int<0, 9> = 0,
    }
}

#[derive(Default, Deserialize)]
pub struct Gear {
    ammo: BTreeMap<Ammo, Load>,
    pub spells: Vec<Spell>,
    pub grenades: Vec<Grenade>,
}

pub static GEAR: LazyLock<Gear> = LazyLock::new(|| {
    let reader = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    reader.from_str(include_str!("../../../assets/gear/sr4.ron")).unwrap_or_default()
});

impl Ammo {
    /// What a weapon's code becomes with these rounds, and whether they meet impact armor.
    pub fn applied_to(self, code: DamageCode) -> (DamageCode, bool) {
        let already_included = self == Self::Flechette && code.flechette;
        match GEAR.ammo.get(&self).filter(|_| !already_included) {
            None => (code, false),
            Some(Load { becomes: Some(other), impact, .. }) => (*other, *impact),
            Some(load) => {
                let (value, ap) = (code.value + load.dv, code.ap + load.ap);
                (DamageCode { value, ap, stun: code.stun || load.stun, ..code }, load.impact)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Word;

    #[test]
    fn the_tables_are_whole() {
        assert_eq!(GEAR.ammo.keys().copied().collect::<Vec<_>>(), Ammo::ALL);
        assert!(GEAR.spells.len() >= 6 && GEAR.spells.iter().all(|spell| spell.kind.is_some()));
        assert_eq!(GEAR.grenades.len(), 3);
    }
}
