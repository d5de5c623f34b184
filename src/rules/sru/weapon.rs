//! Weapons, and the hits that they deal.

use std::fmt;

use super::skills::{FIREARMS, Known};
use crate::command::{Argument, Command, Kind};
use crate::fight;
use crate::fight::Amount;
use crate::fight::sheet::field::{Field, Maybe, Name, Points};
use crate::fight::sheet::{Item, SkillName, fields};
use crate::text::{Arg, Msg, msg, typed};

/// `7`, or `9S` for a stunning hit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hit {
    pub points: i32,
    pub stun: bool,
}

impl Hit {
    pub fn describe(self) -> Msg {
        msg!("sru-hit", points = self.points, stun = self.stun)
    }
}

impl Field for Hit {
    type Value = Self;

    fn parse(text: &str) -> Result<Self, Msg> {
        let code = typed::code(text).replace('é', "e");
        match Points::parse(code.strip_suffix(['s', 'e', 'p']).unwrap_or(&code)) {
            Ok(Points(points)) => Ok(Self { points, stun: code.ends_with(['s', 'e']) }),
            Err(_) => Err(msg!("sru-bad-hit", text = Arg::quoted(text))),
        }
    }

    fn show(hit: &Self) -> String {
        hit.to_string()
    }
}

impl Argument for Hit {
    const KIND: Kind = Kind::Amount;

    fn read(command: &Command, key: &'static str) -> Result<Self, Msg> {
        command.parsed(key, Self::parse)
    }
}

impl fmt::Display for Hit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.points, if self.stun { "S" } else { "" })
    }
}

fields! {
    pub struct Weapon needs name, damage {
        name: Name = String::new(),
        skill: Maybe<SkillName<Known>> = None,
        damage: Hit = Hit::default(),
    }
}

impl Item for Weapon {
    fn name(&self) -> &str {
        &self.name
    }
}

impl fight::Weapon for Weapon {
    fn improvised() -> Self {
        Self { name: "Gun".into(), skill: Some(FIREARMS.into()), damage: Hit { points: 6, stun: false } }
    }

    fn needs_skill(&self) -> Option<&str> {
        Some(self.skill.as_deref().unwrap_or_default())
    }

    fn summary(&self) -> Msg {
        self.damage.describe()
    }
}

impl Amount for Hit {
    fn size(self) -> i32 {
        self.points
    }
}
