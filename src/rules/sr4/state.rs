//! What changes about a combatant in play.

use std::collections::BTreeMap;

use super::guns::FireMode;
use super::sheet::{Options, Sheet, Wounds};
use super::{Combatant, monitors};
use crate::fight::{Id, saved};

saved! {
    pub struct State {
        /// Overflow included.
        physical: i32,
        stun: i32,
        /// The encounter's way of counting wounds.
        wounds: Wounds,
        /// Turn ends until the next box of bleeding; 0 if no clock runs.
        bleeding: i32,
        failed_aid: i32,
        /// First aid was tried on these wounds.
        treated: bool,
        /// A grunt whose last wound was mortal.
        slain: bool,
        edge_spent: i32,
        aim: i32,
        /// The last mode used with a weapon, where that is not its first.
        modes: BTreeMap<String, FireMode>,
        phase: Phase,
        turn: Turn,
    }
}

saved! {
    /// Runs until they next become active.
    pub struct Phase {
        /// In Simple actions.
        actions: i32,
        rounds: i32,
        targets: Vec<Id>,
        defenses: i32,
    }
}

saved! {
    pub struct Turn {
        glitch: bool,
        critical_glitch: bool,
        /// Their place, from 1, among those who spent Edge to go next.
        first: i32,
        extra_passes: i32,
        /// Hits on the surprise test.
        surprise: Option<i32>,
    }
}

pub fn read_sheet(combatant: &mut Combatant, options: &Options) {
    combatant.state.wounds = options.wounds;
    let was_full = monitors::is_full(combatant);
    let sheet = &combatant.sheet;
    let written = [sheet.physical, sheet.stun, sheet.edge_spent];
    if written.iter().any(Option::is_some) || sheet.weapons.iter().any(|weapon| weapon.loaded.is_some()) {
        let sheet = combatant.sheet_mut();
        (sheet.physical, sheet.stun, sheet.edge_spent) = (None, None, None);
        let loaded: Vec<Option<i32>> = sheet.weapons.iter_mut().map(|weapon| weapon.loaded.take()).collect();
        for (slot, rounds) in loaded.into_iter().enumerate() {
            rounds.inspect(|rounds| combatant.load(slot, *rounds));
        }
    }
    let [physical, stun, edge_spent] = written;
    let state = &mut combatant.state;
    combatant.fate.stable &= physical.is_none_or(|physical| physical <= state.physical);
    state.physical = physical.unwrap_or(state.physical);
    state.stun = stun.unwrap_or(state.stun);
    state.edge_spent = edge_spent.unwrap_or(state.edge_spent);
    monitors::trim(combatant);
    if !was_full && monitors::is_full(combatant) {
        combatant.put(monitors::prone());
    }
}

pub fn sheet_now(combatant: &Combatant) -> Sheet {
    let state = &combatant.state;
    let (physical, stun, edge_spent) = (Some(state.physical), Some(state.stun), Some(state.edge_spent));
    Sheet { physical, stun, edge_spent, ..Sheet::clone(&combatant.sheet) }
}
