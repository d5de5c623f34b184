//! Dice written out: `2D6`, `1D6+2`, `D3`, or a flat `4`.

use std::fmt;

use super::MOST_DICE;
use crate::text::{Arg, Msg, msg, typed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expression {
    pub dice: i32,
    pub sides: i32,
    pub bonus: i32,
}

impl Expression {
    pub const fn new(dice: i32, sides: i32) -> Self {
        Self { dice, sides, bonus: 0 }
    }

    pub fn parse(text: &str) -> Result<Self, Msg> {
        Self::read(&typed::code(text)).ok_or_else(|| msg!("bad-dice", text = Arg::quoted(text), most = MOST_DICE))
    }

    fn read(code: &str) -> Option<Self> {
        let number = |text: &str, least: i32, most: i32| typed::number(text, least, most).ok();
        let Some((dice, rest)) = code.split_once('d') else {
            return Some(Self { dice: 0, sides: 1, bonus: number(code, 0, 999)? });
        };
        let (sides, bonus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
        Some(Self {
            dice: if dice.is_empty() { 1 } else { number(dice, 1, MOST_DICE)? },
            sides: number(sides, 2, 100)?,
            bonus: if bonus.is_empty() { 0 } else { number(bonus, -999, 999)? },
        })
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { dice: 0, bonus, .. } => write!(formatter, "{bonus}"),
            Self { dice, sides, bonus: 0 } => write!(formatter, "{dice}D{sides}"),
            Self { dice, sides, bonus } => write!(formatter, "{dice}D{sides}{bonus:+}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_are_read_loosely_and_written_plainly() {
        for (typed, plain) in [("1d6 + 2", "1D6+2"), ("D3", "1D3"), ("2D6−1", "2D6-1"), ("4", "4")] {
            assert_eq!(Expression::parse(typed).unwrap().to_string(), plain);
        }
        for bad in ["", "D", "0D6", "201D6", "1D1", "1D6+", "1D6+1D6"] {
            assert!(Expression::parse(bad).is_err(), "{bad}");
        }
    }
}
