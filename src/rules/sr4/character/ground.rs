//! How fast someone goes, how far a weapon reaches, and what a place is like.

use super::{Cover, Toxin};
use crate::fight::scene::Pace;
use crate::fight::sheet::field::{Field, Maybe, OneOf};
use crate::fight::sheet::{Listed, fields};
use crate::text::{Arg, Msg, msg, typed, words};

words!(Metatype { Human = "human", Elf = "elf", Ork = "ork", Dwarf = "dwarf", Troll = "troll" });
words!(Sight {
    Clear = "clear",
    Dim = "dim",
    Dark = "dark",
    Glare = "glare",
    Mist = "mist",
    Fog = "fog",
    ThermalSmoke = "thermal_smoke",
});

impl Metatype {
    pub fn pace(self) -> Pace {
        match self {
            Self::Human | Self::Elf | Self::Ork => Pace { walk: 10, run: 25 },
            Self::Dwarf => Pace { walk: 8, run: 20 },
            Self::Troll => Pace { walk: 15, run: 35 },
        }
    }
}

/// The walking and the running rate: `"10/25"`.
pub struct Movement;

impl Field for Movement {
    type Value = Pace;

    fn parse(text: &str) -> Result<Pace, Msg> {
        let rates = text.split_once('/').map(|(walk, run)| [walk, run].map(|rate| typed::number(rate, 0, 9999)));
        match rates {
            Some([Ok(walk), Ok(run)]) if walk <= run => Ok(Pace { walk, run }),
            _ => Err(msg!("sr4-bad-movement", text = Arg::quoted(text))),
        }
    }

    fn show(Pace { walk, run }: &Pace) -> String {
        format!("{walk}/{run}")
    }
}

/// Where short, medium, long and extreme range end: `"5/20/40/60"`, or by Strength `"STR/STR*2/STR*3/STR*5"`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ranges {
    Meters([i32; 4]),
    TimesStrength([i32; 4]),
}

impl Ranges {
    pub fn limits(self, strength: i32) -> [i32; 4] {
        match self {
            Self::Meters(limits) => limits,
            Self::TimesStrength(factors) => factors.map(|factor| factor * strength),
        }
    }
}

impl Field for Ranges {
    type Value = Self;

    fn parse(text: &str) -> Result<Self, Msg> {
        use crate::fight::sheet::field::Ranges as Rising;
        let code = typed::code(text);
        let factor = |limit| {
            let factor = ["str", "for"].iter().find_map(|strength| str::strip_prefix(limit, strength))?;
            Some(if factor.is_empty() { "1" } else { factor.trim_start_matches(['*', 'x']) })
        };
        match code.split('/').map(factor).collect::<Option<Vec<_>>>() {
            Some(factors) if factors.iter().all(|factor| factor.len() <= 4) => {
                Rising::parse(&factors.join("/")).map(Self::TimesStrength)
            }
            _ => Rising::parse(text).map(Self::Meters),
        }
    }

    fn show(ranges: &Self) -> String {
        match ranges {
            Self::Meters(limits) => limits.map(|limit| limit.to_string()),
            Self::TimesStrength(factors) => {
                factors.map(|factor| if factor == 1 { "STR".into() } else { format!("STR*{factor}") })
            }
        }
        .join("/")
    }
}

fields! {
    pub struct Features {
        cover: OneOf<Cover> = Cover::None,
        sight: OneOf<Sight> = Sight::Clear,
        gas: Maybe<Listed<Toxin>> = None,
    }
}
