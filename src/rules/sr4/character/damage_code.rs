//! Damage codes: `5P`, `7P/-1`, `(STR/2+3)P`, `6S(e)/-half`.

use std::fmt;

use crate::command::{Argument, Command, Kind};
use crate::dice::half;
use crate::fight::sheet::field::Field;
use crate::text::{Arg, Msg, msg, refuse, typed};

/// Boxes of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Damage {
    pub boxes: i32,
    pub stun: bool,
}

impl Damage {
    pub fn physical(boxes: i32) -> Self {
        Self { boxes, stun: false }
    }

    pub fn stun(boxes: i32) -> Self {
        Self { boxes, stun: true }
    }

    pub fn plus(self, boxes: i32) -> Self {
        Self { boxes: (self.boxes + boxes).max(0), ..self }
    }

    /// "6P".
    pub fn code(self) -> Msg {
        msg!("sr4-dv", boxes = self.boxes, stun = self.stun)
    }
}

impl Field for Damage {
    type Value = Self;

    fn parse(text: &str) -> Result<Self, Msg> {
        DamageCode::fixed(text).map(|code| code.damage(0))
    }

    fn show(&Self { boxes, stun }: &Self) -> String {
        DamageCode { value: boxes, stun, ..DamageCode::default() }.to_string()
    }
}

impl Argument for Damage {
    const KIND: Kind = Kind::Amount;

    fn read(command: &Command, key: &'static str) -> Result<Self, Msg> {
        command.parsed(key, Self::parse)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Strength {
    #[default]
    None,
    Half,
    Whole,
    /// For a power, Magic stands in its place.
    Magic,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DamageCode {
    pub value: i32,
    pub strength: Strength,
    pub stun: bool,
    pub electric: bool,
    pub flechette: bool,
    pub ap: i32,
    /// It meets half the armor.
    pub halves: bool,
}

impl DamageCode {
    /// A code that no attacker's Strength goes into.
    pub fn fixed(text: &str) -> Result<Self, Msg> {
        let code = Self::parse(text)?;
        if code.strength != Strength::None {
            refuse!("sr4-code-needs-strength", text = Arg::quoted(text));
        }
        Ok(code)
    }

    pub fn damage(self, strength: i32) -> Damage {
        let muscle = match self.strength {
            Strength::None => 0,
            Strength::Half => half(strength),
            Strength::Whole | Strength::Magic => strength,
        };
        Damage { boxes: (self.value + muscle).max(0), stun: self.stun }
    }

    /// As the reader's language writes it.
    pub fn title(self) -> Msg {
        let value = if self.strength == Strength::None || self.value != 0 { self.value.into() } else { Arg::from("") };
        let plus = if self.strength != Strength::None && self.value > 0 { "+" } else { "" };
        let ap = if self.ap == 0 { String::new() } else { format!("/{:+}", self.ap) };
        msg!(
            "sr4-code",
            strength = self.strength as i32,
            plus = plus,
            value = value,
            stun = self.stun,
            marks = self.marks(),
            halves = self.halves,
            ap = ap
        )
    }

    fn marks(self) -> String {
        [(self.electric, "(e)"), (self.flechette, "(f)")].map(|(has, mark)| if has { mark } else { "" }).concat()
    }

    fn decode(text: &str) -> Option<Self> {
        // `h` stands for half of Strength, so that the only slash left is the one before AP.
        let mut text = typed::code(text).replace('é', "e").replace("for", "str").replace("str/2", "h");
        text = text.replace("dv", "").replace("vd", "").replace(':', "");
        // The books also write `5P AP -1`, `5P, AP -1` and `5P (AP -1)`.
        if let Some((dv, ap)) = text.rsplit_once("ap").or(text.rsplit_once("pa")) {
            let ap = if dv.ends_with('(') { ap.strip_suffix(')')? } else { ap };
            text = format!("{}/{ap}", dv.trim_end_matches(['(', ',', ';', '/']));
        }
        let mut take = |mark: &str| text.find(mark).map(|at| text.replace_range(at..at + mark.len(), "")).is_some();
        let mut code = Self { electric: take("(e)"), flechette: take("(f)"), ..Self::default() };
        code.halves = take("(fire)") || take("(acid)");
        let (dv, ap) = text.split_once('/').unwrap_or((&text, "-"));
        match ap {
            "-" => {}
            "-half" | "half" | "-moitie" | "moitie" | "-1/2" | "-½" => code.halves = true,
            number => code.ap = typed::number(number, -99, 99).ok()?,
        }
        code.stun = dv.ends_with(['s', 'e']);
        let dv = dv.strip_suffix(['p', 's', 'e']).unwrap_or(dv);
        if dv.matches('(').count() != dv.matches(')').count() {
            return None;
        }
        let sum = dv.replace(['(', ')'], "").replace('-', "+-");
        for (place, term) in sum.split('+').enumerate() {
            match term {
                "h" if place == 0 => code.strength = Strength::Half,
                "str" if place == 0 => code.strength = Strength::Whole,
                "mag" if place == 0 => code.strength = Strength::Magic,
                number if place < 3 => code.value += typed::number(number, -9999, 9999).ok()?,
                _ => return None,
            }
        }
        let least = if code.strength == Strength::None { 0 } else { -99 };
        (least..=9999).contains(&code.value).then_some(code)
    }
}

impl Field for DamageCode {
    type Value = Self;

    fn parse(text: &str) -> Result<Self, Msg> {
        Self::decode(text).ok_or_else(|| msg!("sr4-bad-code", text = Arg::quoted(text)))
    }

    fn show(code: &Self) -> String {
        code.to_string()
    }

    fn wording(code: &Self) -> Msg {
        // The title of a code with both kinds of AP would not be read back.
        if code.halves && code.ap != 0 { Msg::text(code.to_string()) } else { code.title() }
    }
}

impl Argument for DamageCode {
    const KIND: Kind = Kind::Amount;

    fn read(command: &Command, key: &'static str) -> Result<Self, Msg> {
        command.parsed(key, Self::fixed)
    }
}

impl fmt::Display for DamageCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let muscle = match self.strength {
            Strength::Half => "STR/2",
            Strength::Magic => "MAG",
            Strength::None | Strength::Whole => "STR",
        };
        match (self.strength, self.value) {
            (Strength::None, value) => write!(formatter, "{value}"),
            (_, 0) => write!(formatter, "({muscle})"),
            (_, value) => write!(formatter, "({muscle}{value:+})"),
        }?;
        formatter.write_str(if self.stun { "S" } else { "P" })?;
        formatter.write_str(&self.marks())?;
        match (self.halves, self.ap) {
            (true, 0) => formatter.write_str("/-half"),
            (true, ap) => write!(formatter, "(fire)/{ap:+}"),
            (false, 0) => Ok(()),
            (false, ap) => write!(formatter, "/{ap:+}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_are_read_loosely_and_written_plainly() {
        for (typed, plain) in [
            ("5", "5P"),
            ("6e / −1", "6S/-1"),
            ("(STR/2+3)P/-1", "(STR/2+3)P/-1"),
            ("(for/2) + 1 p", "(STR/2+1)P"),
            ("STR/2 S", "(STR/2)S"),
            ("6E(e)/-moitié", "6S(e)/-half"),
            ("12P(f)/5", "12P(f)/+5"),
            ("8P(fire)", "8P/-half"),
            ("(8+2)P/-", "10P"),
            ("5P AP -1", "5P/-1"),
            ("DV 5P, AP —", "5P"),
            ("VD 6E(e) (PA –moitié)", "6S(e)/-half"),
            ("(FOR/2+3)P PA -1", "(STR/2+3)P/-1"),
        ] {
            let code = DamageCode::parse(typed).unwrap();
            assert_eq!(code.to_string(), plain);
            assert_eq!(DamageCode::parse(plain), Ok(code));
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for bad in ["", "P", "6X", "-3P", "5PP", "5P/x", "(5P", "99999P", "5P/-1/3", "5P AP", "5.5P"] {
            assert!(DamageCode::parse(bad).is_err(), "{bad}");
        }
    }
}
