//! The power that heals at each turn's end.

use super::monitors::{self, Cure};
use crate::fight::{Done, Request, Status, working};
use crate::rules::sr4::character::Stat::{Body, Magic};
use crate::rules::sr4::dice::{Test, roll};
use crate::rules::sr4::{Combatant, Play};

pub fn regenerate(play: &mut Play) -> Done {
    let mends = |one: &Combatant| {
        Cure::Magic.reach(&one.state) + one.state.stun > 0
            && one.sheet.powers().any(|power| power.regenerates)
            && one.status() != Status::Dead
    };
    for who in play.ids_of(mends) {
        let Test(request) = Test::new(roll::REGENERATION, who, play[who].pool(Magic, Body));
        let hits = Test(Request { is_moot: true, ..request }).hits(play)?;
        working!(play, secret[who], "sr4-regenerates", who = play.name(who), hits = hits);
        monitors::mend(play, who, hits, Cure::Magic);
    }
    Ok(())
}
