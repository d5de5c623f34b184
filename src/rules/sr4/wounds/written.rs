//! Boxes, spent Edge and rounds can be written on a sheet. They then move to the state, where play changes them.

use super::{icons, monitors};
use crate::rules::sr4::character::{Condition, Options, Sheet};
use crate::rules::sr4::{Combatant, Effect};

pub fn read_sheet(combatant: &mut Combatant, options: &Options, fields: &[&str]) {
    if fields.contains(&Sheet::KEYS.edge) || fields.contains(&Sheet::KEYS.professional) {
        combatant.state.edge_spent = 0;
    }
    combatant.state.wounds = options.wound_rule();
    let were_full = monitors::full_tracks(combatant);
    let traits = combatant.sheet.traits();
    let Sheet { physical, stun, matrix, edge_spent, .. } = *combatant.sheet;
    let physical = matrix.filter(|_| combatant.sheet.is_program()).or(physical);
    if physical.or(stun).or(matrix).or(edge_spent).is_some() {
        let sheet = combatant.sheet_mut();
        (sheet.physical, sheet.stun, sheet.matrix, sheet.edge_spent) = (None, None, None, None);
    }
    for slot in 0..combatant.sheet.weapons.len() {
        if let Some(rounds) = combatant.sheet.weapons[slot].loaded {
            combatant.sheet_mut().weapons[slot].loaded = None;
            combatant.load(slot, rounds);
        }
    }
    let state = &mut combatant.state;
    let bleeds_anew = physical.is_some_and(|physical| physical > state.physical);
    combatant.prognosis.stable &= !bleeds_anew;
    state.healed &= !bleeds_anew;
    state.just_healed &= !bleeds_anew && stun.is_none_or(|stun| stun <= state.stun);
    // Whichever of the two is written, it is all that a grunt's one track holds.
    state.physical = physical.unwrap_or(if traits.is_grunt && stun.is_some() { 0 } else { state.physical });
    state.stun = stun.unwrap_or(state.stun);
    state.matrix = matrix.unwrap_or(state.matrix);
    state.edge_spent = edge_spent.unwrap_or(state.edge_spent);
    monitors::trim(combatant);
    if matrix.is_some() {
        combatant.effects.retain(|effect| !effect.is(Condition::Crashed));
        combatant.effects.extend(icons::is_full(combatant).then(|| Effect::known(Condition::Crashed)));
    }
    if monitors::full_tracks(combatant) > were_full && !traits.is_machine {
        combatant.put(Effect::known(Condition::Prone));
    }
}

pub fn sheet_now(combatant: &Combatant) -> Sheet {
    let state = &combatant.state;
    let physical = Some(state.physical);
    let stun = Some(state.stun);
    let edge_spent = Some(state.edge_spent);
    Sheet { physical, stun, matrix: Some(icons::filled(combatant)), edge_spent, ..Sheet::clone(&combatant.sheet) }
}
