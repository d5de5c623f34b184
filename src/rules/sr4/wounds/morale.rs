//! The loss that breaks a squad of grunts. The GM decides what they do about it.

use crate::fight::verbs::exits::BROKEN;
use crate::fight::{Audience, EffectName, Id, Status, alarm};
use crate::rules::sr4::dice::squad;
use crate::rules::sr4::{Effect, Play};

pub fn check(play: &mut Play, who: Id, was: Status) {
    if was != Status::Up || !play[who].sheet.traits().is_grunt {
        return;
    }
    let (standing, lost): (Vec<Id>, Vec<Id>) = squad::of(play, who).into_iter().partition(|mate| play[*mate].is_up());
    let size = standing.len() + lost.len();
    let is_broken = |lost: usize| match play[who].sheet.professional {
        0 => lost > 0,
        1..=2 => lost * 4 > size,
        3..=4 => lost * 2 > size,
        _ => false,
    };
    if is_broken(lost.len()) && !is_broken(lost.len() - 1) && !standing.is_empty() {
        alarm!(play, to Audience::Of(vec![who]), "sr4-morale", who = play.names(&standing), lost = lost.len(), size = size);
        let broken = Effect { name: EffectName::Own(BROKEN.into()), ..Effect::default() };
        standing.iter().for_each(|mate| play[*mate].put(broken.clone()));
    }
}
