//! The record of a roll, and its wording.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Cup, Pool, is_default};
use crate::text::{Arg, Msg, Person, msg};

/// What a roll is called in commands and in JSON. Each game adds its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RollName(pub &'static str);

impl RollName {
    pub const INIT: Self = Self("init");
    pub const ATTACK: Self = Self("attack");
    pub const DEFENSE: Self = Self("defense");
    pub const DAMAGE: Self = Self("damage");
    pub const TEST: Self = Self("test");

    pub fn title(self) -> Msg {
        title(self.0)
    }
}

fn title(roll: &str) -> Msg {
    Msg::new(format!("roll-{roll}"))
}

/// What a roll's result counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Unit {
    #[default]
    Hits,
    /// Hits plus a bonus.
    Score,
    Total,
    /// The best die, plus a bonus.
    Best,
    /// Success or failure, which the table may call without a number.
    Verdict,
}

impl Unit {
    pub fn counts_hits(self) -> bool {
        matches!(self, Self::Hits | Self::Score)
    }

    /// What the table can call besides a result and faces, as the hints select it.
    pub fn takes(self, can_fumble: bool) -> &'static str {
        match self {
            Self::Hits | Self::Score => "glitch",
            Self::Verdict => "verdict",
            Self::Total | Self::Best if can_fumble => "fumble",
            Self::Total | Self::Best => "nothing",
        }
    }
}

/// How a roll came out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Reading {
    pub result: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub glitch: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub fumble: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub success: Option<bool>,
    /// The faces that made the result, where only some do.
    #[serde(skip_serializing_if = "is_default")]
    pub kept: Vec<i32>,
}

impl Reading {
    pub fn of(result: i32) -> Self {
        Self { result, ..Self::default() }
    }

    pub fn sum(cup: &mut Cup) -> Self {
        Self::of(cup.roll_all().iter().sum())
    }

    pub fn succeeded(&self) -> bool {
        self.success == Some(true)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "SavedRoll", into = "SavedRoll")]
pub struct Roll {
    pub name: Cow<'static, str>,
    pub who: Person,
    pub pool: Pool,
    pub sides: i32,
    pub bonus: Pool,
    pub unit: Unit,
    /// None for a called result.
    pub faces: Option<Vec<i32>>,
    pub reading: Reading,
}

/// By place and not by name, which keeps a long fight short and quick to open.
type SavedRoll = (Cow<'static, str>, Person, Pool, i32, Pool, Unit, Option<Vec<i32>>, Reading);

impl From<Roll> for SavedRoll {
    fn from(Roll { name, who, pool, sides, bonus, unit, faces, reading }: Roll) -> Self {
        (name, who, pool, sides, bonus, unit, faces, reading)
    }
}

impl From<SavedRoll> for Roll {
    fn from((name, who, pool, sides, bonus, unit, faces, reading): SavedRoll) -> Self {
        // Copied, so that a long fight keeps no spare room.
        Self { name, who, pool, sides, bonus, unit, faces: faces.as_deref().map(Vec::from), reading }
    }
}

impl Roll {
    pub fn is(&self, roll: RollName) -> bool {
        self.name == roll.0
    }

    pub fn title(&self) -> Msg {
        title(&self.name)
    }

    /// What to pick up and add: "5 dice", "3d10 + 6".
    pub fn dice(&self) -> Msg {
        let dice = self.pool.dice();
        let bonus = self.bonus.total();
        let handful = match self.unit {
            Unit::Hits | Unit::Score => msg!("dice-count", dice = dice),
            _ if dice == 0 && self.unit == Unit::Verdict => return Msg::text(Arg::signed(bonus)),
            _ if dice == 0 => return Msg::text(bonus),
            Unit::Best if dice > 1 => msg!("dice-best", dice = dice, sides = self.sides),
            _ => Msg::text(format!("{dice}d{}", self.sides)),
        };
        match bonus {
            0 => handful,
            _ => {
                Msg::row([handful.into(), Arg::from(if bonus < 0 { "-" } else { "+" }), bonus.saturating_abs().into()])
            }
        }
    }

    /// "5 dice = Agility 4 + pistols 3 - wounds 2".
    pub fn arithmetic(&self) -> Msg {
        let dice = self.dice();
        let pool = self.pool.explain();
        let bonus = self.bonus.explain();
        match (self.pool.has_labels(), self.bonus.has_labels() && self.unit != Unit::Score) {
            (true, true) => msg!("dice-explained-twice", dice = dice, pool = pool, bonus = bonus),
            (true, false) if self.bonus.total() == 0 => msg!("dice-explained", dice = dice, sum = pool),
            (true, false) => msg!("dice-explained-aside", dice = dice, sum = pool),
            (false, true) => msg!("dice-explained-aside", dice = dice, sum = bonus),
            (false, false) => dice,
        }
    }

    /// "3 hits, glitch".
    pub fn result(&self) -> Msg {
        let Reading { result, glitch, fumble, success, .. } = &self.reading;
        let counts_hits = self.unit.counts_hits();
        let mut parts: Vec<Msg> = Vec::new();
        match self.unit {
            Unit::Hits => parts.push(msg!("outcome-hits", hits = *result)),
            Unit::Score => parts.push(msg!("outcome-score", score = *result)),
            // The table called only the outcome.
            Unit::Verdict if self.faces.is_none() && success.map(i32::from) == Some(*result) => {}
            Unit::Best if self.bonus.total() == 0 => {
                parts.push(msg!("outcome-best", dice = self.pool.dice(), face = *result))
            }
            Unit::Total | Unit::Best | Unit::Verdict => parts.push(msg!("outcome-total", total = *result)),
        }
        match (fumble, glitch) {
            (true, _) if counts_hits => parts.push(msg!("outcome-critical-glitch")),
            (true, _) => parts.push(msg!("outcome-fumble")),
            (false, true) => parts.push(msg!("outcome-glitch")),
            (false, false) => {}
        }
        parts.extend(success.map(|success| msg!("outcome-success", success = success)));
        Msg::text(Arg::list(parts))
    }

    /// "6 5 5 2 1: 3 hits".
    pub fn outcome(&self) -> Msg {
        let result = self.result();
        let kept = &self.reading.kept;
        let row = |faces: &[i32]| Msg::row(faces.iter().copied());
        match self.faces.as_deref() {
            None => msg!("outcome-called", result = result),
            Some([]) => result,
            Some([face]) if self.unit == Unit::Total && self.reading == Reading::of(*face) => Msg::text(*face),
            Some(faces) if kept.is_empty() => msg!("outcome-faces", faces = row(faces), result = result),
            Some(faces) => msg!("outcome-kept", faces = row(faces), kept = row(kept), result = result),
        }
    }

    pub fn describe(&self) -> Msg {
        let who = self.who.clone();
        let dice = self.arithmetic();
        msg!("roll-line", who = who, roll = self.title(), dice = dice, outcome = self.outcome())
    }
}
