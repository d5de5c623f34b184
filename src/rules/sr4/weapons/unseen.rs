//! Attacking someone who is invisible. Each attacker gets one look.

use crate::dice::Chances;
use crate::fight::{Done, Id, say};
use crate::rules::sr4::character::Plane;
use crate::rules::sr4::dice::{Test, roll};
use crate::rules::sr4::{Combatant, Play};
use crate::text::Msg;

const UNSEEN: i32 = -6;

enum Look {
    Sees,
    Fooled,
    /// They need as many hits as the spell has. With the place of its effect.
    Untried(Box<Test>, i32, usize),
}

fn look(attacker: &Combatant, target: &Combatant) -> Look {
    if attacker.sheet.plane == Plane::Perceiving || attacker.sheet.plane == Plane::Astral {
        return Look::Sees;
    }
    let veils = target
        .effects
        .iter()
        .enumerate()
        .filter_map(|(index, effect)| Some((index, effect.detail.hits, effect.detail.veil.as_ref()?)));
    if attacker.sheet.traits().is_machine {
        return if veils.into_iter().any(|(.., veil)| veil.fools_machines) { Look::Fooled } else { Look::Sees };
    }
    let Some((index, hits, veil)) = veils.max_by_key(|(_, hits, _)| *hits) else { return Look::Sees };
    match veil.looks.iter().find(|(who, _)| *who == attacker.id) {
        Some((_, true)) => Look::Fooled,
        Some((_, false)) => Look::Sees,
        None => {
            let test = Test::new(roll::NOTICE, attacker.id, attacker.stat(veil.against)).needing(Some(hits));
            Look::Untried(Box::new(test), hits, index)
        }
    }
}

/// The attack's test, once the attacker has had their look. `target` is None where sight plays no part.
pub fn aim(play: &mut Play, attack: Test, target: Option<Id>) -> Done<Test> {
    let (Some(target), who) = (target, attack.0.who) else { return Ok(attack) };
    let is_fooled = match look(&play[who], &play[target]) {
        Look::Sees => false,
        Look::Fooled => true,
        Look::Untried(notice, hits, index) => {
            let fooled = notice.hits(play)? < hits;
            say!(play, secret[target, who], "sr4-looks", who = play.name(who), target = play.name(target), fooled = fooled);
            play[target].effects[index].detail.veil.iter_mut().for_each(|veil| veil.looks.push((who, fooled)));
            fooled
        }
    };
    Ok(if is_fooled { attack.plus("unseen", UNSEEN) } else { attack })
}

/// The chances of the attack's hits, whichever way the look goes.
pub fn chances(
    play: &Play,
    attack: Test,
    target: Option<Id>,
    hits_of: impl Fn(Test) -> Result<Chances, Msg>,
) -> Result<Chances, Msg> {
    let fooled = match target.map_or(Look::Sees, |target| look(&play[attack.0.who], &play[target])) {
        Look::Sees => return hits_of(attack),
        Look::Fooled => return hits_of(attack.plus("unseen", UNSEEN)),
        Look::Untried(notice, hits, _) => notice.chances(play)?.chance_of(|noticed| noticed < hits),
    };
    let mut mixed = Chances::default();
    for (attack, share) in [(attack.clone(), 1.0 - fooled), (attack.plus("unseen", UNSEEN), fooled)] {
        mixed.mix(&hits_of(attack)?, share);
    }
    Ok(mixed)
}
