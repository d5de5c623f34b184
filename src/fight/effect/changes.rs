//! What an effect does to ratings and rolls, as tables and commands write it.

use super::{DiceOn, Effect};
use crate::fight::Ruleset;
use crate::fight::sheet::field::Field;
use crate::text::{Arg, Msg, Word, msg, typed};

const MODIFIER: &str = "mod";
const DICE: &str = "dice.";

/// `"reaction +1, passes +1, dice.perception +2, mod -2"`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes<R: Ruleset> {
    pub modifier: i32,
    pub stats: Vec<(R::Stat, i32)>,
    pub dice: Vec<(DiceOn<R>, i32)>,
}

impl<R: Ruleset> Effect<R> {
    /// With these changes added, so many times over.
    pub fn changing(mut self, changes: &Changes<R>, times: i32) -> Self {
        if times != 0 {
            self.modifier += changes.modifier * times;
            self.changes.extend(changes.stats.iter().map(|(stat, by)| (*stat, by * times)));
            self.dice.extend(changes.dice.iter().map(|(name, by)| (name.clone(), by * times)));
        }
        self
    }
}

/// `"defense +2, first aid -1"`, as names and numbers.
pub fn signed_items(text: &str) -> Result<Vec<(&str, i32)>, Msg> {
    let split = |item| {
        let parts = str::rsplit_once(item, |mark| typed::is_space(mark) || mark == '=');
        let (name, by) = parts.ok_or_else(|| msg!("bad-change", text = Arg::quoted(item)))?;
        Ok((name.trim(), typed::number(by, -999, 999)?))
    };
    typed::items(text).map(split).collect()
}

impl<R: Ruleset> Field for Changes<R> {
    type Value = Self;

    fn parse(text: &str) -> Result<Self, Msg> {
        let mut changes = Self::default();
        for (name, by) in signed_items(text)? {
            match name.strip_prefix(DICE) {
                Some(name) => changes.dice.push((DiceOn::in_a_row(name)?, by)),
                None if name == MODIFIER => changes.modifier = by,
                None => changes.stats.push((R::Stat::parse(name)?, by)),
            }
        }
        Ok(changes)
    }

    fn show(Self { modifier, stats, dice }: &Self) -> String {
        let mut items: Vec<String> = stats.iter().map(|(stat, by)| format!("{} {by:+}", stat.word())).collect();
        items.extend(dice.iter().map(|(on, by)| format!("{DICE}{} {by:+}", on.name())));
        if *modifier != 0 {
            items.push(format!("{MODIFIER} {modifier:+}"));
        }
        items.join(", ")
    }
}
