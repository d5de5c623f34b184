//! What powers add to a blow that has landed: an engulfing hold, and a burning aura.

use crate::fight::{Done, Id, working};
use crate::rules::sr4::character::Condition::Engulfed;
use crate::rules::sr4::dice::roll;
use crate::rules::sr4::wounds::soak::{Blow, Resistance};
use crate::rules::sr4::{Effect, Play};

pub fn engulf(play: &mut Play, who: Id, slot: usize, target: Id) {
    let attacker = &play[who];
    let power = attacker.weapons().nth(slot).and_then(|(_, weapon)| attacker.sheet.power_behind(weapon));
    if power.is_some_and(|power| power.engulfs) && attacker.is_up() {
        play.inflict(target, Effect { source: Some(who), ..Effect::known(Engulfed) });
    }
}

/// What it costs to hit them in melee, if anything.
pub fn aura(play: &Play, bearer: Id) -> Option<Blow> {
    let bearer = &play[bearer];
    let code = bearer.sheet.aura()?.aura.filter(|_| bearer.is_up())?;
    Some(Blow {
        roll: roll::AURA,
        by: Some(bearer.id),
        ..Blow::new(code, bearer.might(code), true, &Resistance::default())
    })
}

pub fn burn(play: &mut Play, who: Id, aura: &Blow) -> Done {
    working!(play, secret[who], "sr4-aura-burns", who = play.name(who));
    aura.land(play, who, 0)
}
