//! What comes back down the link: a drone's damage, and the shock of being put out of the Matrix.

use super::monitors;
use crate::dice::{RollName, half};
use crate::fight::{Done, Ends, Id, MINUTE, Status, alarm, say};
use crate::rules::sr4::character::Condition::{Crashed, Disoriented, Jammed};
use crate::rules::sr4::character::{DISORIENTED, Damage, Plane, Stat};
use crate::rules::sr4::dice::{Test, roll};
use crate::rules::sr4::{Combatant, Effect, Scene};

const DUMPSHOCK: i32 = 5;

pub fn settle_all(scene: &mut Scene) -> Done {
    let is_linked = |one: &Combatant| one.state.rigger.is_some() || one.sheet.plane.is_sim();
    scene.ids_of(is_linked).into_iter().try_for_each(|who| settle(scene, who))
}

/// Follows up what has befallen a drone, or someone in sim.
pub fn settle(scene: &mut Scene, who: Id) -> Done {
    let combatant = &scene[who];
    if combatant.state.rigger.is_some() {
        return reach_the_rigger(scene, who);
    }
    if combatant.sheet.plane.is_sim() && combatant.has(Crashed) {
        return dump(scene, who);
    }
    if combatant.sheet.plane.is_sim() && !combatant.is_up() {
        unlink(scene, who);
    }
    Ok(())
}

fn reach_the_rigger(scene: &mut Scene, drone: Id) -> Done {
    let boxes = std::mem::take(&mut scene[drone].state.unfelt);
    let Some(rigger) = scene.rigger_in(&scene[drone]).map(|rigger| rigger.id) else {
        scene[drone].state.rigger = None;
        scene[drone].place.seated &= scene[drone].place.score.is_some();
        return Ok(());
    };
    if boxes > 0 && scene[rigger].sheet.plane == Plane::Hot {
        resist(scene, rigger, roll::FEEDBACK, Damage::stun(half(boxes)))?;
    }
    let can_drive = scene[rigger].is_up() && scene[rigger].sheet.plane.is_sim();
    let is_lost = scene[drone].status() == Status::Dead || scene[drone].has(Crashed);
    if is_lost && scene[rigger].sheet.plane.is_sim() {
        dump(scene, rigger)?;
    } else if !(can_drive && scene[drone].is_up() && scene[drone].sheet.has_pilot()) {
        unlink(scene, rigger);
    }
    Ok(())
}

fn resist(scene: &mut Scene, who: Id, name: RollName, damage: Damage) -> Done {
    let hits = Test::new(name, who, scene[who].filter_pool()).facing(damage.code()).hits(scene)?;
    say!(
        scene,
        secret[who],
        "sr4-resists-bare",
        who = scene.name(who),
        what = name.title(),
        dv = damage.code(),
        hits = hits
    );
    monitors::hurt(scene, who, damage.plus(-hits));
    Ok(())
}

/// They leave their drone, if they are in one.
pub fn unlink(scene: &mut Scene, rigger: Id) {
    for drone in scene.ids_of(|drone| drone.state.rigger == Some(rigger)) {
        (scene[drone].state.rigger, scene[drone].state.unfelt) = (None, 0);
        // It rolled no initiative while it was ridden.
        scene[drone].place.seated &= scene[drone].place.score.is_some();
        say!(scene, secret[rigger], "sr4-jumps-out", who = scene.name(rigger), drone = scene.name(drone));
    }
}

/// Back in their body, the hard way.
pub fn dump(scene: &mut Scene, who: Id) -> Done {
    let damage = Damage { boxes: DUMPSHOCK, stun: scene[who].sheet.plane == Plane::Cold };
    unlink(scene, who);
    alarm!(scene, secret[who], "sr4-dumped", who = scene.name(who));
    scene.change(who, |scene| scene[who].move_to(Plane::Physical));
    scene.end_effects(who, |effect| effect.is(Jammed));
    resist(scene, who, roll::DUMPSHOCK, damage)?;
    let ends = Ends::Seconds((10 - scene[who].rating(Stat::Willpower)).max(1) * MINUTE);
    scene.inflict(who, Effect { modifier: DISORIENTED, ends, ..Effect::known(Disoriented) });
    Ok(())
}
