//! Where something is, as commands say it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Argument, Command, Kind, Value};
use crate::text::{Arg, Id, Msg, msg, typed};

/// For a coordinate or a radius.
pub const FARTHEST: i32 = 99_999;

/// In whole meters: to the right, then up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point(pub i32, pub i32);

impl Point {
    /// `12,4`, or `12` for `12,0`. None for a text that does not begin as a number does.
    pub fn parse(text: &str) -> Option<Result<Self, Msg>> {
        let code = typed::code(text);
        let code = code.trim_start_matches(['(', '[']).trim_end_matches([')', ']', 'm']);
        let is_figures = !code.is_empty() && code.chars().all(|sign| sign.is_ascii_digit() || "+-.,;".contains(sign));
        is_figures.then(|| {
            let (x, y) = code.split_once([',', ';']).unwrap_or((code, "0"));
            let [x, y] = [x, y].map(|coordinate| typed::number(coordinate, -FARTHEST, FARTHEST).ok());
            x.zip(y).map(|(x, y)| Self(x, y)).ok_or_else(|| msg!("bad-spot", text = Arg::quoted(text), most = FARTHEST))
        })
    }

    pub fn is_on_the_map(self) -> bool {
        [self.0, self.1].iter().all(|coordinate| (-FARTHEST..=FARTHEST).contains(coordinate))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{},{}", self.0, self.1)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Spot {
    #[default]
    Nowhere,
    Point(Point),
    Who(Id),
    Place(String),
}

impl Spot {
    pub const NOWHERE: &str = "none";
}

impl fmt::Display for Spot {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nowhere => formatter.write_str(Self::NOWHERE),
            Self::Point(point) => point.fmt(formatter),
            Self::Who(who) => who.fmt(formatter),
            Self::Place(name) => formatter.write_str(name),
        }
    }
}

impl Argument for Spot {
    const KIND: Kind = Kind::Spot;

    fn read(command: &Command, key: &'static str) -> Result<Self, Msg> {
        match command.option(key) {
            None => Ok(Self::Nowhere),
            Some(Value::Spot(spot)) => Ok(spot.clone()),
            Some(_) => Id::read(command, key).map(Self::Who),
        }
    }
}
