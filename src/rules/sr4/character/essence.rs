//! Essence, the one rating with a fraction.

use crate::fight::sheet::field::Field;
use crate::text::{Arg, Msg, msg, typed};

/// In hundredths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Essence(i32);

impl Essence {
    pub const WHOLE: Self = Self(600);

    pub fn full_points_lost(self) -> i32 {
        (Self::WHOLE.0 - self.0).max(0) / 100
    }
}

impl Field for Essence {
    type Value = Self;

    fn parse(text: &str) -> Result<Self, Msg> {
        match typed::code(text).replace(',', ".").parse::<f64>() {
            Ok(points) if (0.0..=99.0).contains(&points) => Ok(Self((points * 100.0).round() as i32)),
            _ => Err(msg!("bad-number", text = Arg::quoted(text), least = 0, most = 99)),
        }
    }

    fn show(Self(hundredths): &Self) -> String {
        (f64::from(*hundredths) / 100.0).to_string()
    }

    fn wording(essence: &Self) -> Msg {
        match Self::show(essence).split_once('.') {
            Some((whole, fraction)) => msg!("decimal", whole = whole, fraction = fraction),
            None => Msg::text(Self::show(essence)),
        }
    }
}
