//! What comes back down the link: a drone's damage, and the shock of being put out of the Matrix.

use super::monitors;
use crate::dice::{RollName, half};
use crate::fight::{Done, Ends, Id, Link, MINUTE, Status, alarm, say, working};
use crate::rules::sr4::character::Condition::{Crashed, Disoriented, Jammed};
use crate::rules::sr4::character::{DISORIENTED, Damage, Plane, Stat};
use crate::rules::sr4::dice::{Test, roll};
use crate::rules::sr4::{Combatant, Effect, Play};

const DUMPSHOCK: i32 = 5;

pub fn settle_all(play: &mut Play) -> Done {
    let is_linked = |one: &Combatant| one.is_ridden() || one.sheet.plane.is_sim();
    play.ids_of(is_linked).into_iter().try_for_each(|who| settle(play, who))
}

/// Follows up what has befallen a drone, or someone in sim.
pub fn settle(play: &mut Play, who: Id) -> Done {
    let combatant = &play[who];
    if combatant.is_ridden() {
        return reach_the_rigger(play, who);
    }
    if combatant.sheet.plane.is_sim() && combatant.has(Crashed) {
        return dump(play, who);
    }
    if combatant.sheet.plane.is_sim() && !combatant.is_up() {
        unlink(play, who);
    }
    Ok(())
}

fn reach_the_rigger(play: &mut Play, drone: Id) -> Done {
    let boxes = std::mem::take(&mut play[drone].state.unfelt);
    let Some(rigger) = play.rigger_in(&play[drone]).map(|rigger| rigger.id) else { return Ok(()) };
    if boxes > 0 && play[rigger].sheet.plane == Plane::Hot {
        resist(play, rigger, roll::FEEDBACK, Damage::stun(half(boxes)))?;
    }
    let can_drive = play[rigger].is_up() && play[rigger].sheet.plane.is_sim();
    let is_lost = play[drone].status() == Status::Dead || play[drone].has(Crashed);
    if is_lost && play[rigger].sheet.plane.is_sim() {
        dump(play, rigger)?;
    } else if !(can_drive && play[drone].is_up() && (play[drone].sheet.has_pilot() || play[drone].sheet.is_vehicle())) {
        unlink(play, rigger);
    }
    Ok(())
}

fn resist(play: &mut Play, who: Id, name: RollName, damage: Damage) -> Done {
    let hits = Test::new(name, who, play[who].filter_pool()).facing(damage.code()).hits(play)?;
    working!(
        play,
        secret[who],
        "sr4-resists-bare",
        who = play.name(who),
        what = name.title(),
        dv = damage.code(),
        hits = hits
    );
    monitors::hurt(play, who, damage.plus(-hits));
    Ok(())
}

/// They leave their drone, if they are in one.
pub fn unlink(play: &mut Play, rigger: Id) {
    for drone in Vec::from_iter(play.linked_to(rigger, Link::Rigger).map(|drone| drone.id)) {
        play[drone].links.remove(&Link::Rigger);
        play[drone].state.unfelt = 0;
        say!(play, secret[rigger], "sr4-jumps-out", who = play.name(rigger), drone = play.name(drone));
    }
}

/// Back in their body, the hard way.
pub fn dump(play: &mut Play, who: Id) -> Done {
    let damage = Damage { boxes: DUMPSHOCK, stun: play[who].sheet.plane == Plane::Cold };
    unlink(play, who);
    alarm!(play, secret[who], "sr4-dumped", who = play.name(who));
    play.change(who, |play| play[who].move_to(Plane::Physical));
    play.end_effects(who, |effect| effect.is(Jammed));
    resist(play, who, roll::DUMPSHOCK, damage)?;
    let ends = Ends::Seconds((10 - play[who].rating(Stat::Willpower)).max(1) * MINUTE);
    play.inflict(who, Effect { modifier: DISORIENTED, ends, ..Effect::known(Disoriented) });
    Ok(())
}
