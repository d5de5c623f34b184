//! Fits each form to what this combatant and this weapon can use.

use super::attack::{MELEE_ONLY, RANGED_ONLY};
use super::gear::GEAR;
use super::guns::{self, FireMode};
use super::spells::SpellKind;
use super::{Combatant, Fight, blast};
use crate::command::Command;
use crate::fight::{Choice, Offers};
use crate::text::{Msg, Word, names};

/// What bears only on an attack that can be dodged and soaked.
const PHYSICAL_ONLY: &[&str] = &["cover", "target_running", "defend", "armor", "with"];

pub fn tailor(fight: &Fight, command: &Command, offers: &mut Offers) {
    for (key, usual) in
        [("range", "short"), ("cover", "none"), ("sight", "clear"), ("defend", "best"), ("with", "body")]
    {
        offers.preset(key, usual);
    }
    if matches!(command.verb, "blast" | "throw") {
        grenade(fight, command, offers);
    }
    let Ok(who) = fight.who(command).map(|who| &fight[who]) else { return };
    match command.verb {
        "attack" => attack(who, command, offers),
        "cast" => cast(fight, who, command, offers),
        "suppress" => {
            let automatic = who.weapons().filter(|(_, weapon)| weapon.is_automatic());
            offers.limit("weapon", automatic.map(|found| Choice::new(&found.1.name, who.describe_weapon(found))));
            let usual = guns::suppressing_weapon(who, &Command::default());
            offers.preset("weapon", usual.map_or("", |(_, weapon)| &weapon.name));
        }
        "spell" => {
            offers.for_items(&who.sheet.spells, command);
            let all = who.sheet.spells.iter().chain(&GEAR.spells);
            offers.suggest("name", all.map(|spell| Choice::new(&spell.name, Msg::text(&spell.name))));
        }
        _ => {}
    }
}

fn attack(who: &Combatant, command: &Command, offers: &mut Offers) {
    let Ok((_, weapon)) = who.weapon(command) else { return };
    if weapon.is_melee() {
        offers.hide(RANGED_ONLY);
        offers.hide(&["cover", "in_melee", "running", "target_running"]);
        return;
    }
    let usual = FireMode::usual(who, weapon);
    offers.hide(MELEE_ONLY);
    offers.limit("defend", ["best", "none"].map(Choice::term));
    offers.limit("mode", weapon.fire_modes().map(|mode| Choice::new(mode.word(), mode.title())));
    offers.preset("mode", usual.word());
    offers.hide_unless(weapon.fire_modes().count() > 1, &["mode"]);
    offers.hide_unless(command.word("mode").unwrap_or(usual).rounds() > 1, &["wide"]);
}

fn cast(fight: &Fight, who: &Combatant, command: &Command, offers: &mut Offers) {
    let spells = &who.sheet.spells;
    offers.limit("spell", spells.iter().map(|spell| Choice::new(&spell.name, spell.describe())));
    offers.preset("force", who.sheet.magic);
    let chosen = spells.iter().find(|spell| names::same(&spell.name, command.text("spell")));
    offers.hide_unless(chosen.is_some_and(|spell| spell.kind == Some(SpellKind::Indirect)), PHYSICAL_ONLY);
    offers.hide(&["offhand", "in_melee"]);
    let can_counter = |other: &Combatant| other.id != who.id && other.sheet.skills.rating("counterspelling") > 0;
    offers.hide_unless(fight.combatants.iter().any(can_counter), &["counter"]);
}

fn grenade(fight: &Fight, command: &Command, offers: &mut Offers) {
    offers.suggest("code", GEAR.grenades.iter().map(|grenade| Choice::term(&grenade.name)));
    offers.preset("code", "frag");
    let mut usual = command.clone();
    usual.unset("falloff");
    offers.preset("falloff", blast::charge(&usual).map_or(0, |(_, falloff)| falloff));
    // After a throw, the distances are asked once the scatter is known.
    let targets = fight.find_all(command.text("target")).unwrap_or_default();
    offers.0.extend(targets.iter().filter(|_| command.verb == "blast").map(|id| blast::distance_offer(fight, *id, 0)));
}
