//! How a simulated combatant fills their phase.

use std::borrow::Cow;

use super::guns::FireMode;
use super::{Combatant, actions};
use crate::command::Command;
use crate::text::Word;

pub fn attacks(combatant: &Combatant) -> Vec<Command> {
    let mut attacks = Vec::new();
    for (_, weapon) in combatant.weapons() {
        attacks.extend(weapon.is_melee().then(|| combatant.attack_with(weapon)));
        attacks.extend(weapon.fire_modes().map(|mode| combatant.attack_with(weapon).with("mode", mode.word())));
    }
    let spells = combatant.sheet.spells.iter().filter(|_| combatant.sheet.magic > 0);
    attacks.extend(spells.map(|spell| Command::new("cast").with("who", combatant.id).with("spell", &spell.name)));
    attacks
}

pub fn next_move<'a>(combatant: &Combatant, attack: &'a Command) -> Option<Cow<'a, Command>> {
    let left = actions::left(combatant);
    match attack.word::<FireMode>("mode") {
        _ if left == 0 => None,
        Some(mode) => {
            Some(combatant.attack_or_reload(attack, 1)).filter(|next| next.verb == "reload" || left >= mode.action())
        }
        None => (left >= actions::COMPLEX).then_some(Cow::Borrowed(attack)),
    }
}
