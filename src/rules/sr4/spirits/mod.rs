//! Spirits: calling them, what they owe, sending them away, and their powers, which critters have too.

mod conjuring;
pub mod powers;

use super::{Combatant, Play, Verb};
use crate::dice::RollName;
use crate::fight::verbs::exits::FLED;
use crate::fight::verbs::{Someone, turns};
use crate::fight::{Done, Id, Link, Status, say, verb};
use crate::text::{Msg, refuse};

pub fn verbs() -> Vec<Verb> {
    let dismissal = verb("dismiss", dismiss).rolls(&[RollName::INIT]);
    conjuring::verbs().into_iter().chain([verb("service", service).into(), dismissal.into(), powers::row()]).collect()
}

pub fn check_spirit(combatant: &Combatant) -> Result<(), Msg> {
    if !combatant.sheet.is_spirit() {
        refuse!("sr4-no-spirit", who = combatant.person(), tag = combatant.id.to_string());
    }
    Ok(())
}

fn service(play: &mut Play, &Someone { who }: &Someone) -> Done {
    check_spirit(&play[who])?;
    if play[who].sheet.services == 0 {
        refuse!("sr4-no-service", who = play.name(who), tag = who.to_string());
    }
    play[who].sheet_mut().services -= 1;
    say!(play, secret[who], "sr4-serves", who = play.name(who), left = play[who].sheet.services);
    Ok(())
}

fn dismiss(play: &mut Play, &Someone { who }: &Someone) -> Done {
    check_spirit(&play[who])?;
    turns::take_out(play, who, &())
}

/// Those that are not bound go home when their summoner dies or leaves.
pub fn follow_masters(play: &mut Play) -> Done {
    let is_gone = |master: &Id| {
        play.get(*master).is_none_or(|master| master.status() == Status::Dead || master.exit() == Some(FLED))
    };
    let is_free = |one: &Combatant| {
        one.sheet.is_spirit() && !one.sheet.bound && one.links.get(&Link::Master).is_some_and(is_gone)
    };
    play.ids_of(is_free).into_iter().try_for_each(|spirit| turns::take_out(play, spirit, &()))
}
