//! Giving and clearing effects.

use crate::command::args;
use crate::fight::sheet::check_count;
use crate::fight::{Choice, Done, Effect, Ends, Id, Lasting, Offers, Ruleset, Scene, Verb, verb};
use crate::text::{names, refuse};

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    vec![verb("effect", effect).into(), verb("clear", clear).form(clear_form).into()]
}

args! {
    struct Give<D> {
        who: Id => placed,
        label: String => placed,
        modifier as "mod": i32,
        damage: Option<D>,
        turns: Option<i32> => within(1, 9999),
        until: Option<Id>,
    }
}

fn effect<R: Ruleset>(scene: &mut Scene<R>, give: &Give<Lasting<R::Amount>>) -> Done {
    let ends = match (give.turns, give.until) {
        (Some(_), Some(_)) => refuse!("turns-or-until"),
        (Some(turns), None) => Ends::Turns(turns),
        (None, Some(who)) => Ends::Phase(who),
        (None, None) => Ends::Never,
    };
    let effect =
        Effect { modifier: give.modifier, damage: give.damage.clone(), ends, ..Effect::labelled(&give.label)? };
    put(scene, give.who, effect)
}

/// Gives an effect that the GM named, so that there may be no room for it, or it may change their status.
pub fn put<R: Ruleset>(scene: &mut Scene<R>, who: Id, effect: Effect<R>) -> Done {
    if !scene[who].effects.iter().any(|old| old.name.is(&effect.name)) {
        check_count(scene[who].effects.len())?;
    }
    scene.change(who, |scene| scene.inflict(who, effect));
    Ok(())
}

args! {
    pub struct Labelled {
        who: Id => placed,
        label: String => placed,
    }
}

fn clear<R: Ruleset>(scene: &mut Scene<R>, Labelled { who, label }: &Labelled) -> Done {
    let effects = &scene[*who].effects;
    // Like names are one candidate, not an ambiguity.
    let is_first = |index: usize| effects[..index].iter().all(|earlier| earlier.name != effects[index].name);
    let distinct = (0..effects.len()).filter(|index| is_first(*index)).map(|index| (index, effects[index].name.text()));
    let index = names::pick("effect", label, distinct)?;
    scene.end_effect(*who, index);
    Ok(())
}

fn clear_form<R: Ruleset>(scene: &Scene<R>, clear: &Labelled, offers: &mut Offers) {
    let names = scene[clear.who].effects.iter().map(|effect| Choice::new(effect.name.text(), effect.name.label()));
    offers.limit(Labelled::KEYS.label, names);
}
