//! Astral combat: the pools and the blow that an attack has there.

use crate::dice::Pool;
use crate::rules::sr4::Combatant;
use crate::rules::sr4::character::Stat::{Body, Charisma, Intuition, Willpower};
use crate::rules::sr4::character::skills::{ASTRAL_COMBAT, DODGE};
use crate::rules::sr4::character::{DamageCode, Plane, Strength, Weapon};
use crate::rules::sr4::wounds::soak::Blow;

pub fn attack_pool(attacker: &Combatant, focus: Option<&Weapon>) -> Pool {
    attacker.skill_pool(Willpower, ASTRAL_COMBAT).plus("focus", focus.map_or(0, |weapon| weapon.focus))
}

pub fn defense_pool(defender: &Combatant) -> Pool {
    let rating = |skill: &str| defender.sheet.skills.rating(skill);
    defender.skill_pool(Intuition, if rating(DODGE) > rating(ASTRAL_COMBAT) { DODGE } else { ASTRAL_COMBAT })
}

pub fn blow(attacker: &Combatant, target: &Combatant, focus: Option<&Weapon>, is_lethal: bool) -> Blow {
    let bare = DamageCode { strength: Strength::Half, stun: true, ..DamageCode::default() };
    let own = focus.map_or(bare, Weapon::damage);
    let code = DamageCode { stun: own.stun && !is_lethal, electric: false, ..own };
    let with = if target.sheet.plane == Plane::Astral { Willpower } else { Body };
    Blow { by: Some(attacker.id), ..Blow::bare(code, attacker.rating(Charisma), with) }
}
