//! A roll as the table gives it: `3`, `3g`, `fumble`, `[2,3,5]`, `hit`.

use std::fmt;

use super::{MOST_DICE, Unit};
use crate::text::{Arg, Msg, msg, names, typed};

const LARGEST_RESULT: i32 = 9999;

#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    /// The tracker is to roll, even for a player.
    Auto,
    Called {
        result: i32,
        glitch: bool,
    },
    Fumble,
    Faces(Vec<i32>),
    /// Success or failure, for games where the table judges the roll.
    Verdict(bool),
}

impl Given {
    pub const AUTO: &str = "auto";

    pub fn parse(text: &str) -> Result<Self, Msg> {
        Self::read(text).ok_or_else(|| msg!("bad-roll", text = Arg::quoted(text)))
    }

    /// As the reader's language would type it.
    pub fn title(&self) -> Msg {
        match self {
            Self::Called { result, glitch: true } => msg!("given-glitch", result = *result),
            Self::Fumble => msg!("given-fumble"),
            Self::Verdict(_) => Msg::spelled(&self.to_string()),
            _ => Msg::text(self.to_string()),
        }
    }

    /// Refuses what a roll of this kind cannot have.
    pub fn check(&self, roll: Msg, unit: Unit, can_fumble: bool) -> Result<(), Msg> {
        match self {
            Self::Verdict(_) if unit != Unit::Verdict => Err(msg!("no-verdict", roll = roll)),
            _ if unit.counts_hits() => Ok(()),
            Self::Called { glitch: true, .. } => Err(msg!("no-glitch", roll = roll)),
            Self::Fumble if !can_fumble && unit != Unit::Verdict => Err(msg!("no-fumble", roll = roll)),
            _ => Ok(()),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let text = text.trim_matches(typed::is_space);
        let bracketed = text.strip_prefix('[').and_then(|inside| inside.strip_suffix(']'));
        let is_gap = |letter: char| letter == ',' || letter == ';' || typed::is_space(letter);
        let faces: Option<Vec<i32>> = bracketed
            .unwrap_or(text)
            .split(is_gap)
            .filter(|face| !face.is_empty())
            .map(|face| face.parse().ok())
            .collect();
        match faces {
            // Without brackets, one number is a result; several can only be faces.
            Some(faces) if bracketed.is_some() || faces.len() > 1 => {
                return (faces.len() <= 3 * MOST_DICE as usize).then_some(Self::Faces(faces));
            }
            _ => {}
        }
        Some(match names::fold(&typed::code(text)).as_str() {
            Self::AUTO => Self::Auto,
            "fumble" | "f" | "echeccritique" => Self::Fumble,
            "hit" | "success" | "touche" | "reussite" => Self::Verdict(true),
            "miss" | "failure" | "rate" | "echec" => Self::Verdict(false),
            code => {
                let digits = code.strip_suffix(['g', 'c']);
                let result = typed::number(digits.unwrap_or(code), -LARGEST_RESULT, LARGEST_RESULT).ok()?;
                Self::Called { result, glitch: digits.is_some() }
            }
        })
    }
}

impl fmt::Display for Given {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Auto => formatter.write_str(Self::AUTO),
            Self::Called { result, glitch } => write!(formatter, "{result}{}", if *glitch { "g" } else { "" }),
            Self::Fumble => formatter.write_str("fumble"),
            Self::Faces(faces) => write!(formatter, "{faces:?}"),
            Self::Verdict(success) => formatter.write_str(if *success { "hit" } else { "miss" }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_either_language_prints_is_read_back() {
        use crate::text::Lang;
        let glitch = Given::Called { result: 3, glitch: true };
        assert_eq!(Lang::Fr.say(&glitch.title()), "3c");
        for given in [glitch, Given::Fumble, Given::Verdict(true), Given::Verdict(false), Given::Auto] {
            assert_eq!(Lang::En.say(&given.title()), given.to_string());
            assert_eq!(Given::parse(&Lang::Fr.say(&given.title())), Ok(given));
        }
    }

    #[test]
    fn every_form_is_read() {
        assert_eq!(Given::parse("3G"), Ok(Given::Called { result: 3, glitch: true }));
        assert_eq!(Given::parse("−2"), Ok(Given::Called { result: -2, glitch: false }));
        assert_eq!(Given::parse("[4]"), Ok(Given::Faces(vec![4])));
        assert_eq!(Given::parse("6 5, 1"), Ok(Given::Faces(vec![6, 5, 1])));
        assert_eq!(Given::parse("Miss"), Ok(Given::Verdict(false)));
        for bad in ["", "[1,x]", "3x", "99999999999", "[1"] {
            assert!(Given::parse(bad).is_err(), "{bad}");
        }
    }
}
