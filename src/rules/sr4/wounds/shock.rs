//! What electricity does besides filling boxes. `armor` is the target's impact armor.

use super::monitors;
use crate::fight::{Done, Ends, Id};
use crate::rules::sr4::character::Condition::{Shaken, Stunned};
use crate::rules::sr4::character::Stat::{Body, Willpower};
use crate::rules::sr4::dice::{Test, roll};
use crate::rules::sr4::{Effect, Play};

const HITS_TO_STAND: i32 = 3;
const TURNS: i32 = 2;

pub fn convulse(play: &mut Play, who: Id, armor: i32, net_hits: i32) -> Done {
    let pool = play[who].modified(play[who].pool(Body, Willpower).plus("armor", armor / 2));
    let effect = if Test::new(roll::SHOCK, who, pool).needing(Some(HITS_TO_STAND)).roll(play)?.succeeded() {
        Effect { modifier: -2, ..Effect::known(Shaken) }
    } else {
        monitors::fall(play, who);
        Effect::known(Stunned)
    };
    play.inflict(who, Effect { ends: Ends::Turns(TURNS + net_hits), ..effect });
    Ok(())
}

/// A drone must match the attack's hits.
pub fn short_out(play: &mut Play, who: Id, armor: i32, attack_hits: i32) -> Done {
    let pool = play[who].modified(play[who].stat(Body).plus("armor", armor));
    let short_by = attack_hits - Test::new(roll::SHOCK, who, pool).hits(play)?;
    if short_by > 0 {
        play.inflict(who, Effect { ends: Ends::Turns(TURNS + short_by), ..Effect::known(Stunned) });
    }
    Ok(())
}
