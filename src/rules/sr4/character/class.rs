//! Classes of weapon, which give a weapon its figures and its ranges.

use super::{DamageCode, Modes, skills};
use crate::fight::sheet::field::{Bonus, Clip, Field, Flag, Maybe, Name};
use crate::fight::sheet::{Item, SkillName, fields};
use crate::text::{Arg, Msg, msg, typed};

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

/// The meters at which short, medium, long and extreme range end: `"5/20/40/60"`.
pub struct Ranges;

impl Field for Ranges {
    type Value = [i32; 4];

    fn parse(text: &str) -> Result<[i32; 4], Msg> {
        let limits: Option<Vec<i32>> = text.split('/').map(|limit| typed::number(limit, 0, 99_999).ok()).collect();
        let rising = limits.filter(|limits| limits.is_sorted()).and_then(|limits| limits.try_into().ok());
        rising.ok_or_else(|| msg!("sr4-bad-ranges", text = Arg::quoted(text)))
    }

    fn show(limits: &[i32; 4]) -> String {
        limits.map(|limit| limit.to_string()).join("/")
    }
}
