//! Weapons in hand and the rounds in them.

use super::figures::saved;
use super::sheet::{Item, Sheet};
use super::{Combatant, Move, Ruleset};
use crate::text::{Arg, Msg, msg, names, refuse};

pub trait Weapon: Item {
    /// What an improvised opponent carries.
    fn improvised() -> Self;

    /// What everyone has besides their listed weapons.
    fn unarmed() -> Option<&'static Self> {
        None
    }

    /// Whether a command that gives these fields makes a weapon of its own, whatever the tables have under its name.
    fn is_described_by(given: &[&str]) -> bool {
        Self::NEEDS.iter().all(|needed| *needed == "name" || given.contains(needed))
    }

    /// The skill that it is rolled with, empty if it names none. None if it has dice of its own.
    fn needs_skill(&self) -> Option<&str> {
        None
    }

    /// None if rounds are not counted.
    fn clip(&self) -> Option<i32> {
        None
    }

    fn is_gun(&self) -> bool {
        self.clip().is_some()
    }

    /// Its figures in a few words: "5P/-1 SA".
    fn summary(&self) -> Msg;

    fn title(&self) -> Msg {
        if self.name() == "Unarmed" { msg!("unarmed") } else { self.label() }
    }
}

/// A weapon, after its slot: its place on the sheet.
pub type Wielded<'a, R> = (usize, &'a <R as Ruleset>::Weapon);

saved! {
    pub struct Arms {
        /// The slot of the weapon in hand.
        held: usize,
        /// Rounds fired from each slot since it was loaded.
        fired: Vec<i32>,
    }
}

impl<R: Ruleset> Combatant<R> {
    /// Their own weapons, then those that they are granted, and bare hands last.
    pub fn weapons(&self) -> impl Iterator<Item = Wielded<'_, R>> + Clone {
        let listed = self.sheet.weapons();
        let is_new = |other: &&R::Weapon| !listed.iter().any(|own| names::same(own.name(), other.name()));
        let hands = R::Weapon::unarmed().filter(|_| !self.sheet.sort().is_a_thing());
        listed.iter().chain(self.sheet.granted_weapons().chain(hands).filter(is_new)).enumerate()
    }

    /// The weapon that is named, else the one in hand.
    pub fn weapon(&self, named: &Option<String>) -> Result<Wielded<'_, R>, Msg> {
        if let Some(name) = named {
            if let Some(own) = self.sheet.weapons().iter().enumerate().find(|(_, own)| own.name() == name) {
                return Ok(own);
            }
            return names::pick("weapon", name, self.weapons().map(|found| (found, found.1.name())));
        }
        let held = self.weapons().nth(self.arms.held).or_else(|| self.weapons().next());
        held.ok_or_else(|| msg!("no-weapon", who = self.person()))
    }

    /// As [`Self::weapon`], where with none named one that `suits` comes before the one in hand.
    pub fn weapon_for(&self, named: &Option<String>, suits: fn(&R::Weapon) -> bool) -> Result<Wielded<'_, R>, Msg> {
        let held = self.weapon(named)?;
        if named.is_some() || suits(held.1) {
            return Ok(held);
        }
        Ok(self.weapons().find(|(_, weapon)| suits(weapon)).unwrap_or(held))
    }

    pub fn holds(&self, slot: usize) -> bool {
        self.weapon(&None).is_ok_and(|(held, _)| held == slot)
    }

    /// None if they are not counted.
    pub fn rounds(&self, slot: usize) -> Option<i32> {
        let clip = self.sheet.weapons().get(slot)?.clip()?;
        Some(clip.saturating_sub(*self.arms.fired.get(slot).unwrap_or(&0)).max(0))
    }

    /// As many of the rounds `wanted` as the gun has.
    pub fn rounds_up_to(&self, slot: usize, wanted: i32) -> i32 {
        self.rounds(slot).map_or(wanted, |left| left.min(wanted))
    }

    /// Refuses a shot that the gun has too few rounds for.
    pub fn check_rounds(&self, (slot, weapon): Wielded<R>, needed: i32) -> Result<(), Msg> {
        match self.rounds(slot) {
            Some(0) => refuse!("gun-empty", who = self.person(), weapon = weapon.title()),
            Some(left) if left < needed => refuse!("gun-low", weapon = weapon.title(), left = left, needed = needed),
            _ => Ok(()),
        }
    }

    /// Uses a weapon, which spends rounds if it counts them.
    pub fn fire(&mut self, slot: usize, rounds: i32) {
        self.arms.held = slot;
        if let Some(left) = self.rounds(slot) {
            self.load(slot, left - rounds);
        }
    }

    /// Leaves `rounds` in a gun, or as many as its clip holds.
    pub fn load(&mut self, slot: usize, rounds: i32) {
        let Some(clip) = self.sheet.weapons().get(slot).and_then(Weapon::clip) else { return };
        let fired = &mut self.arms.fired;
        fired.resize(fired.len().max(slot + 1), 0);
        fired[slot] = clip - rounds.clamp(0, clip);
        while fired.pop_if(|last| *last == 0).is_some() {}
    }

    /// "Pistol 5P/-1 SA, 14 left".
    pub fn describe_weapon(&self, (slot, weapon): Wielded<R>) -> Msg {
        let figures = Msg::row([weapon.title(), weapon.summary()]);
        match self.rounds(slot) {
            Some(left) => Msg::text(Arg::list([figures, msg!("rounds-left", left = left)])),
            None => figures,
        }
    }

    /// For a forecast: the attack, or the reload that it needs first to fire `rounds`.
    pub fn attack_or_reload(&self, weapon: &Option<String>, rounds: i32) -> Move {
        match self.weapon(weapon) {
            Ok((slot, _)) if self.rounds_up_to(slot, rounds) < rounds => Move::Prepare,
            _ => Move::Attack,
        }
    }
}
