//! Leaving the fight by one's own choice.

use super::Someone;
use crate::command::{Likely, Shortcut, Spot, verbs};
use crate::fight::{Done, Effect, EffectName, Id, Play, Ruleset, Verb, verb};

/// The effect on a squad whose morale has gone.
pub const BROKEN: &str = "broken";
pub const FLED: &str = "fled";
const SURRENDERED: &str = "surrendered";

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    let fleeing =
        verb(verbs::FLEE, |play, one: &Someone| flee(play, &[one.who])).volley(|play, all| flee(play, &ids(all)));
    let yielding = verb(verbs::SURRENDER, |play, one: &Someone| leave(play, &[one.who], SURRENDERED).map(drop))
        .volley(|play, all| leave(play, &ids(all), SURRENDERED).map(drop));
    vec![
        fleeing.likely(Likely::Broken).shortcut(Shortcut::ByTag('(')).into(),
        yielding.likely(Likely::Broken).shortcut(Shortcut::ByTag(')')).into(),
    ]
}

fn ids(all: &[Someone]) -> Vec<Id> {
    all.iter().map(|one| one.who).collect()
}

pub fn flee<R: Ruleset>(play: &mut Play<R>, named: &[Id]) -> Done {
    let gone = leave(play, &play.with_those_aboard(named), FLED)?;
    for &who in &gone {
        play.set_free(who);
        if !gone.contains(&play.carrier(&play[who]).id) {
            play.get_off(who);
        }
        if play.check_on_foot(who).is_ok() {
            play.put_at(who, &Spot::Nowhere, 0)?;
        }
    }
    Ok(())
}

/// Returns those who were up. They all go at once, so that the first does not break the others' morale.
fn leave<R: Ruleset>(play: &mut Play<R>, named: &[Id], how: &str) -> Done<Vec<Id>> {
    let leaving: Vec<Id> = named.iter().copied().filter(|who| play[*who].is_up()).collect();
    if leaving.is_empty() {
        named.iter().try_for_each(|who| play.check_up(*who))?;
    }
    play.change_all(&leaving, |one| {
        one.effects.retain(|effect| effect.name.text() != BROKEN);
        one.prognosis.overruled = None;
        one.put(Effect { name: EffectName::Own(how.into()), is_an_exit: true, ..Effect::default() });
    });
    Ok(leaving)
}
