//! Fire modes, recoil and chokes.

use crate::command::Watched;
use crate::fight::{Id, Wielded};
use crate::rules::sr4::character::{FireMode, Weapon};
use crate::rules::sr4::dice::actions;
use crate::rules::sr4::{Combatant, Sr4};
use crate::text::{Msg, words};

/// The last one used with this weapon, else its first.
pub fn usual_mode(shooter: &Combatant, weapon: &Weapon) -> FireMode {
    let last = shooter.state.modes.get(&weapon.name).filter(|last| weapon.fire_modes().any(|mode| mode == **last));
    last.copied().or_else(|| weapon.fire_modes().next()).unwrap_or_default()
}

pub fn action(shooter: &Combatant, mode: FireMode) -> i32 {
    if mode == FireMode::Full || shooter.sheet.can_be_driven() { actions::COMPLEX } else { actions::SIMPLE }
}

/// A phase holds only one single shot, and only one long burst.
pub fn is_used_up(shooter: &Combatant, mode: FireMode) -> bool {
    shooter.state.phase.used_up.contains(&mode)
}

#[derive(Clone, Copy)]
pub struct Shot {
    pub mode: FireMode,
    pub rounds: i32,
    wide: bool,
}

impl Shot {
    pub fn plan(
        shooter: &Combatant,
        gun: Wielded<Sr4>,
        mode: Option<FireMode>,
        wide: &Watched<bool>,
    ) -> Result<Self, Msg> {
        let (slot, weapon) = gun;
        let mode = mode.unwrap_or_else(|| usual_mode(shooter, weapon));
        if !weapon.fire_modes().any(|own| own == mode) {
            return Err(weapon.lacks(mode));
        }
        shooter.check_rounds(gun, 1)?;
        Ok(Self { mode, rounds: shooter.rounds_up_to(slot, mode.rounds()), wide: mode.rounds() > 1 && **wide })
    }

    pub fn narrow_bonus(self) -> i32 {
        if self.wide { 0 } else { self.rounds - 1 }
    }

    pub fn wide_penalty(self) -> i32 {
        if self.wide { self.rounds - 1 } else { 0 }
    }

    /// What the gun does not absorb of its rounds and of `earlier` ones.
    pub fn recoil(self, weapon: &Weapon, earlier: i32) -> i32 {
        (earlier + self.rounds - 1 - weapon.recoil_comp).max(0) * if weapon.doubles_recoil() { 2 } else { 1 }
    }

    pub fn fire(self, shooter: &mut Combatant, slot: usize, targets: &[Id]) {
        shooter.fire(slot, self.rounds);
        let state = &mut shooter.state;
        // Each of a vehicle's gunners has a phase of their own.
        if !shooter.sheet.is_vehicle() {
            state.phase.rounds += self.rounds;
            if matches!(self.mode, FireMode::Ss | FireMode::Long) && !state.phase.used_up.contains(&self.mode) {
                state.phase.used_up.push(self.mode);
            }
            for target in targets {
                if !state.phase.targets.contains(target) {
                    state.phase.targets.push(*target);
                }
            }
        }
        let Some(weapon) = shooter.sheet.weapons.get(slot) else { return };
        if weapon.fire_modes().next() == Some(self.mode) {
            state.modes.remove(&weapon.name);
        } else {
            state.modes.insert(weapon.name.clone(), self.mode);
        }
    }
}

words!(Choke { Narrow = "narrow", Medium = "medium", Wide = "wide" });

impl Choke {
    /// What it takes off the DV and the defense, and adds to the AP.
    pub fn spread(self) -> i32 {
        2 * self as i32
    }

    pub fn most_targets(self) -> usize {
        1 + self as usize
    }
}
