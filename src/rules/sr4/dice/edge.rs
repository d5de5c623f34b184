//! Edge points.

use super::{roll, squad};
use crate::command::{Boost, Key, Kind, RollKey};
use crate::dice::RollName;
use crate::fight::{Id, Offer, say};
use crate::rules::sr4::character::Stat;
use crate::rules::sr4::{Combatant, Play};
use crate::text::{Msg, msg, refuse, words};

words!(Use { Push = "push", Add = "add", Reroll = "reroll", Negate = "negate" });

pub const BOOST: Boost = Boost {
    name: "edge",
    kind: Kind::of::<Use>(),
    never_on: &[roll::SCATTER, roll::DIRECTION, roll::DURATION],
    is_the_rollers: true,
};

pub fn left(combatant: &Combatant) -> i32 {
    (combatant.rating(Stat::Edge) - combatant.state.edge_spent).max(0)
}

pub fn check(combatant: &Combatant) -> Result<(), Msg> {
    if left(combatant) == 0 {
        refuse!("sr4-no-edge", who = combatant.person(), tag = combatant.id.to_string());
    }
    Ok(())
}

pub fn spend(play: &mut Play, who: Id, purpose: Msg) {
    for sharer in squad::of(play, who) {
        play[sharer].state.edge_spent += 1;
    }
    say!(play, secret[who], "sr4-spends-edge", who = play.name(who), purpose = purpose, left = left(&play[who]));
}

pub fn offer(roller: &Combatant, roll: RollName) -> Option<Offer> {
    if left(roller) == 0 || BOOST.never_on.contains(&roll) {
        return None;
    }
    let label = msg!("sr4-edge-on", roll = roll.title(), left = left(roller));
    let key = Key::Boost(BOOST.name, RollKey::of(roll, roller.id));
    Some(Offer { points_left: left(roller), ..Offer::new(key, label, BOOST.kind) })
}
