//! Classes of weapon, which give a weapon its figures and its ranges.

use super::{DamageCode, Modes, Ranges, skills};
use crate::fight::sheet::field::{Bonus, Clip, Flag, Maybe, Name};
use crate::fight::sheet::{Item, SkillName, fields};

fields! {
    pub struct Class needs name, damage {
        name: Name = String::new(),
        skill: Maybe<SkillName<skills::Known>> = None,
        damage: DamageCode = DamageCode::default(),
        modes: Modes = Vec::new(),
        clip: Clip = None,
        reach: Maybe<Bonus> = None,
        heavy: Maybe<Flag> = None,
        ranges: Maybe<Ranges> = None,
    }
}

impl Item for Class {
    fn name(&self) -> &str {
        &self.name
    }
}
