//! What powers add to a blow that has landed: an engulfing hold, and a burning aura.

use crate::fight::{Done, Id, say};
use crate::rules::sr4::character::Condition::Engulfed;
use crate::rules::sr4::dice::roll;
use crate::rules::sr4::wounds::soak::{Blow, Resistance};
use crate::rules::sr4::{Effect, Scene};

pub fn engulf(scene: &mut Scene, who: Id, slot: usize, target: Id) {
    let attacker = &scene[who];
    let power = attacker.weapons().nth(slot).and_then(|(_, weapon)| attacker.sheet.power_behind(weapon));
    if power.is_some_and(|power| power.engulfs) && attacker.is_up() {
        scene.inflict(target, Effect { source: Some(who), ..Effect::known(Engulfed) });
    }
}

/// What it costs to hit them in melee, if anything.
pub fn aura(scene: &Scene, bearer: Id) -> Option<Blow> {
    let bearer = &scene[bearer];
    let code = bearer.sheet.aura()?.aura.filter(|_| bearer.is_up())?;
    Some(Blow {
        roll: roll::AURA,
        by: Some(bearer.id),
        ..Blow::new(code, bearer.might(code), true, &Resistance::default())
    })
}

pub fn burn(scene: &mut Scene, who: Id, aura: &Blow) -> Done {
    say!(scene, secret[who], "sr4-aura-burns", who = scene.name(who));
    aura.land(scene, who, 0)
}
