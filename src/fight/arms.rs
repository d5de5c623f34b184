//! Weapons in hand and the rounds in them.

use std::borrow::Cow;

use super::{Combatant, Item, Ruleset, saved};
use crate::command::Command;
use crate::text::{Arg, Msg, msg, names, refuse};

pub trait Weapon: Item {
    /// What an improvised opponent carries.
    fn improvised() -> Self;

    /// What everyone has besides their listed weapons.
    fn unarmed() -> Option<&'static Self> {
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
        if self.name() == "Unarmed" { msg!("unarmed") } else { Msg::text(self.name()) }
    }
}

saved! {
    /// Weapons go by their place on the sheet.
    pub struct Gear {
        /// The weapon last used.
        held: usize,
        /// Rounds fired from each since it was loaded.
        fired: Vec<i32>,
    }
}

impl<R: Ruleset> Combatant<R> {
    /// Their weapons, each with its slot, bare hands last.
    pub fn weapons(&self) -> impl Iterator<Item = (usize, &R::Weapon)> + Clone {
        let listed = R::weapons(&self.sheet);
        let unarmed =
            R::Weapon::unarmed().filter(|bare| !listed.iter().any(|own| names::same(own.name(), bare.name())));
        listed.iter().chain(unarmed).enumerate()
    }

    /// The weapon that a command names, else the last one used, else the first.
    pub fn weapon(&self, command: &Command) -> Result<(usize, &R::Weapon), Msg> {
        match command.get("weapon") {
            Some(query) => names::pick("weapon", query, self.weapons().map(|found| (found, found.1.name()))),
            None => (self.weapons().nth(self.gear.held))
                .or_else(|| self.weapons().next())
                .ok_or_else(|| msg!("no-weapon", who = &self.name)),
        }
    }

    /// None if they are not counted.
    pub fn rounds(&self, slot: usize) -> Option<i32> {
        let clip = R::weapons(&self.sheet).get(slot)?.clip()?;
        Some((clip - self.gear.fired.get(slot).unwrap_or(&0)).max(0))
    }

    /// Refuses a shot that the gun has too few rounds for.
    pub fn check_rounds(&self, (slot, weapon): (usize, &R::Weapon), needed: i32) -> Result<(), Msg> {
        match self.rounds(slot) {
            Some(0) => refuse!("gun-empty", who = &self.name, weapon = weapon.name()),
            Some(left) if left < needed => refuse!("gun-low", weapon = weapon.name(), left = left, needed = needed),
            _ => Ok(()),
        }
    }

    /// Uses a weapon, which spends rounds if it counts them.
    pub fn fire(&mut self, slot: usize, rounds: i32) {
        self.gear.held = slot;
        if let Some(left) = self.rounds(slot) {
            self.load(slot, left - rounds);
        }
    }

    /// Leaves `rounds` in a gun, or as many as its clip holds.
    pub fn load(&mut self, slot: usize, rounds: i32) {
        let Some(clip) = R::weapons(&self.sheet).get(slot).and_then(Weapon::clip) else { return };
        let fired = &mut self.gear.fired;
        fired.resize(fired.len().max(slot + 1), 0);
        fired[slot] = clip - rounds.clamp(0, clip);
        while fired.pop_if(|last| *last == 0).is_some() {}
    }

    /// "Pistol 5P/-1 SA, 14 left".
    pub fn describe_weapon(&self, (slot, weapon): (usize, &R::Weapon)) -> Msg {
        let figures = Msg::row([weapon.title(), weapon.summary()]);
        match self.rounds(slot) {
            Some(left) => Msg::text(Arg::list([figures, msg!("rounds-left", left = left)])),
            None => figures,
        }
    }

    pub fn attack_with(&self, weapon: &R::Weapon) -> Command {
        Command::new("attack").with("who", self.id).with("weapon", weapon.name())
    }

    /// The attack, or the reload that it needs first to fire `rounds`.
    pub fn attack_or_reload<'a>(&self, attack: &'a Command, rounds: i32) -> Cow<'a, Command> {
        match self.weapon(attack) {
            Ok((slot, weapon)) if self.rounds(slot).is_some_and(|left| left < rounds) => {
                Cow::Owned(Command::new("reload").with("who", self.id).with("weapon", weapon.name()))
            }
            _ => Cow::Borrowed(attack),
        }
    }
}
