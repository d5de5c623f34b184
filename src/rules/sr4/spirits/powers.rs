//! The powers that are used on a target. Those that are weapons go with `attack`.

use crate::command::{Shortcut, Watched, args};
use crate::dice::{Chances, Pool};
use crate::fight::sheet::Item;
use crate::fight::{Choice, Done, Ends, Id, Odds, Offers, deed, verb};
use crate::rules::sr4::character::Power;
use crate::rules::sr4::character::Stat::{Magic, Willpower};
use crate::rules::sr4::dice::{Test, actions, net_hits, roll};
use crate::rules::sr4::planes::reach;
use crate::rules::sr4::turn::surprise;
use crate::rules::sr4::wounds::soak::{Blow, Resistance};
use crate::rules::sr4::{Combatant, Effect, Play, Verb};
use crate::text::{Msg, names, refuse};

const MOST_TURNS: i32 = 9999;

args! {
    struct Use {
        who: Id => placed,
        name: String => placed,
        target: Id => placed,
        modifier as "mod": Watched<i32>,
        defense_mod: Watched<i32> => rare,
    }
}

pub fn row() -> Verb {
    let rolls = &[roll::POWER, roll::DEFENSE, roll::SOAK, roll::SHOCK];
    verb("power", use_power)
        .rolls(rolls)
        .form(form)
        .odds(odds)
        .proposed(&[Use::KEYS.name])
        .shortcut(Shortcut::ByActive('!'))
        .into()
}

enum Plan {
    /// Someone who is engulfed resists again.
    Crush(Blow),
    Contest(Box<(Test, Test)>),
}

fn plan(play: &Play, using: &Use) -> Result<(Power, Plan), Msg> {
    let user = &play[using.who];
    let target = &play[using.target];
    let listed = names::pick("innate", &using.name, user.sheet.all_powers().map(|power| (power, power.name())))?;
    let Some(power) = listed.row().filter(|power| power.is_aimed()) else {
        refuse!("sr4-power-unaimed", name = Msg::term(listed.name()))
    };
    if let Some(weapon) = power.weapon().filter(|_| power.engulfs) {
        reach::check_physical(user, target)?;
        if !target.is_engulfed_by(user.id) {
            refuse!("sr4-not-engulfed", who = user.person(), target = target.person());
        }
        let blow = Blow { soak_mod: *using.defense_mod, ..Blow::of_weapon(play, weapon, user, &Resistance::default()) };
        return Ok((power.clone(), Plan::Crush(blow)));
    }
    reach::between(user, target)?;
    let own = user.modified(user.pool(Magic, Willpower)).plus("mod", *using.modifier);
    let attributes = power.resisted.into_iter().chain(power.also_resisted);
    let against =
        attributes.fold(Pool::default(), |pool, stat| pool.and(target.stat(stat))).plus("mod", *using.defense_mod);
    let tests = (Test::new(roll::POWER, user.id, own), Test::new(roll::DEFENSE, target.id, against));
    Ok((power.clone(), Plan::Contest(Box::new(tests))))
}

fn use_power(play: &mut Play, using: &Use) -> Done {
    let who = using.who;
    let target = using.target;
    let (power, (test, defense)) = match plan(play, using)? {
        (power, Plan::Contest(tests)) => (power, *tests),
        (_, Plan::Crush(blow)) => {
            play.acts(who);
            deed!(Working, play, who => [target], secret[who, target], "sr4-crushes", who = play.name(who), target = play.name(target));
            return blow.land(play, target, 0);
        }
    };
    actions::spend(play, who, actions::COMPLEX);
    surprise::check(play, who, &[target]);
    let hits = test.hits(play)?;
    let against = defense.unless_moot(hits).hits(play)?;
    let net = net_hits(hits, against);
    deed!(Outcome, play, who => [target], secret[who, target], "sr4-uses-power", who = play.name(who), target = play.name(target), power = power.label(), hits = hits, against = against, net = net);
    let Some(label) = power.effect.as_ref().filter(|_| net > 0) else { return Ok(()) };
    let effect = Effect::labelled(label)?.changing(&power.per_hit, net.min(99));
    let effect = match power.turns_per_hit * net {
        0 => Effect { source: Some(who), ..effect },
        turns => Effect { ends: Ends::Turns(turns.min(MOST_TURNS)), ..effect },
    };
    play.put(target, effect)
}

fn odds(play: &Play, using: &Use) -> Result<Odds, Msg> {
    let target = &play[using.target];
    match plan(play, using)?.1 {
        Plan::Crush(blow) => blow.odds(play, target, &Chances::certain(0)),
        Plan::Contest(tests) => {
            Odds::of_a_contest(target, &tests.0.chances(play)?.with(&tests.1.chances(play)?, net_hits))
        }
    }
}

/// Engulf comes first against its victim, and is not offered against anyone else.
fn form(play: &Play, using: &Use, offers: &mut Offers) {
    let user = &play[using.who];
    let holds = |victim: &Combatant| victim.is_engulfed_by(user.id) && [user.id, victim.id].contains(&using.target);
    let is_holding = play.combatants.iter().any(holds);
    let mut usable: Vec<&Power> =
        user.sheet.powers().filter(|power| power.is_aimed() && (is_holding || !power.engulfs)).collect();
    usable.sort_by_key(|power| (!power.engulfs, power.effect.is_none()));
    offers.limit(Use::KEYS.name, usable.iter().map(|power| Choice::term(&power.name)));
    offers.label(Use::KEYS.name, Msg::term("innate"));
}
