//! Creatures whose attributes and skills follow their Force, each in its own way.

use super::{Sheet, Stat, skills};
use crate::command::Kind;
use crate::fight::sheet::field::Field;
use crate::fight::sheet::{Fields, Skill, Skills, check_count};
use crate::text::{Arg, Msg, Word, msg, names, refuse, typed};

/// Attributes and skills, each with what is added to the Force: `"body F+1, dodge F"`.
pub struct ByForce;

impl ByForce {
    /// The -2 of `F-2`.
    pub fn offset(formula: &str) -> Option<i32> {
        match typed::code(formula).strip_prefix('f')? {
            "" => Some(0),
            offset if offset.starts_with(['+', '-']) => typed::number(offset, -99, 99).ok(),
            _ => None,
        }
    }
}

impl Field for ByForce {
    type Value = Vec<(String, i32)>;
    const KIND: Option<Kind> = None;

    fn parse(text: &str) -> Result<Self::Value, Msg> {
        let mut figures = Vec::new();
        for item in typed::items(text) {
            check_count(figures.len())?;
            let figure = item.rsplit_once(' ').and_then(|(name, formula)| Some((name, Self::offset(formula)?)));
            let (name, offset) = figure.ok_or_else(|| msg!("sr4-bad-by-force", text = Arg::quoted(item)))?;
            figures.push((names::checked(&name.trim().to_lowercase())?, offset));
        }
        Ok(figures)
    }

    fn show(figures: &Self::Value) -> String {
        let show = |(name, offset): &(String, i32)| match offset {
            0 => format!("{name} F"),
            _ => format!("{name} F{offset:+}"),
        };
        figures.iter().map(show).collect::<Vec<_>>().join(", ")
    }
}

impl Sheet {
    pub(super) fn follows_force(&self) -> bool {
        !self.by_force.is_empty()
    }

    /// A new Force changes all that follows it, but for what is `given` along with it.
    pub(super) fn grow(&mut self, given: &[&str]) -> Result<(), Msg> {
        let key = Self::KEYS;
        if self.spirit.is_some() {
            refuse!("sr4-type-or-by-force");
        }
        if self.force == 0 {
            refuse!("sr4-needs-force");
        }
        if !given.contains(&key.force) && !given.contains(&key.by_force) {
            return Ok(());
        }
        let mut grown = Vec::new();
        for (name, offset) in self.by_force.clone() {
            let rating = (self.force + offset).clamp(1, 99);
            let is_an_attribute = Stat::ATTRIBUTES.iter().chain([&Stat::Resonance]).any(|stat| stat.word() == name);
            if !is_an_attribute {
                grown.push(Skill::new::<skills::Known>(&name, rating)?);
            } else if !given.contains(&name.as_str()) {
                self.set(&name, &rating.to_string())?;
            }
        }
        if !given.contains(&key.skills) {
            let fixed = self.skills.iter().filter(|own| grown.iter().all(|skill| skill.name != own.name));
            let mut skills = Skills::default();
            fixed.chain(&grown).try_for_each(|skill| skills.insert(skill.clone()))?;
            self.skills = skills;
        }
        Ok(())
    }

    /// What their Force makes of a blank sheet.
    pub(super) fn as_grown(&self) -> Option<Self> {
        let mut sheet = Self { force: self.force, by_force: self.by_force.clone(), ..Self::default() };
        sheet.grow(&[Self::KEYS.force]).ok()?;
        Some(Self { force: 0, by_force: Vec::new(), ..sheet })
    }
}
