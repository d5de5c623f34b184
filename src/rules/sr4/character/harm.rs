//! What `damage` and `heal` take: `5P`, `5S`, or `5M` for the Matrix track.

use super::Damage;
use crate::command::{Argument, Command, Kind};
use crate::fight::Amount;
use crate::fight::sheet::field::Field;
use crate::text::{Msg, typed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Harm {
    Bodily(Damage),
    Matrix(i32),
}

impl Default for Harm {
    fn default() -> Self {
        Self::Bodily(Damage::default())
    }
}

impl Field for Harm {
    type Value = Self;

    fn parse(text: &str) -> Result<Self, Msg> {
        match typed::code(text).strip_suffix('m').and_then(|boxes| typed::number(boxes, 0, 9999).ok()) {
            Some(boxes) => Ok(Self::Matrix(boxes)),
            None => Damage::parse(text).map(Self::Bodily),
        }
    }

    fn show(harm: &Self) -> String {
        match harm {
            Self::Bodily(damage) => Damage::show(damage),
            Self::Matrix(boxes) => format!("{boxes}M"),
        }
    }
}

impl Argument for Harm {
    const KIND: Kind = Kind::Amount;

    fn read(command: &Command, key: &'static str) -> Result<Self, Msg> {
        command.parsed(key, Self::parse)
    }
}

impl Amount for Harm {
    fn size(self) -> i32 {
        let (Self::Bodily(Damage { boxes, .. }) | Self::Matrix(boxes)) = self;
        boxes
    }
}
