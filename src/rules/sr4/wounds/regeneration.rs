//! The power that heals at each turn's end.

use super::monitors::{self, Cure};
use crate::fight::{Done, Request, Status, say};
use crate::rules::sr4::character::Stat::{Body, Magic};
use crate::rules::sr4::dice::{Test, roll};
use crate::rules::sr4::{Combatant, Scene};

pub fn regenerate(scene: &mut Scene) -> Done {
    let mends = |one: &Combatant| {
        Cure::Magic.reach(&one.state) + one.state.stun > 0
            && one.sheet.powers().any(|power| power.regenerates)
            && one.status() != Status::Dead
    };
    for who in scene.ids_of(mends) {
        let Test(request) = Test::new(roll::REGENERATION, who, scene[who].pool(Magic, Body));
        let hits = Test(Request { is_moot: true, ..request }).hits(scene)?;
        say!(scene, secret[who], "sr4-regenerates", who = scene.name(who), hits = hits);
        monitors::mend(scene, who, hits, Cure::Magic);
    }
    Ok(())
}
