//! What stands between a spell and its target: their own roll, and a friend's counterspelling.

use super::plan::Plan;
use crate::dice::{Chances, Pool};
use crate::fight::{Done, Id, say};
use crate::rules::sr4::character::skills::COUNTERSPELLING;
use crate::rules::sr4::character::{Condition, SpellKind, Stat};
use crate::rules::sr4::dice::{Test, net_hits, roll};
use crate::rules::sr4::weapons::defense::{self, Threat};
use crate::rules::sr4::{Combatant, Fight, Scene};
use crate::text::Msg;

enum Stand {
    /// The spell cannot touch them.
    Untouched,
    Willing,
    Resists(Test),
    /// None if they get no roll.
    Dodges(Option<Test>),
    /// A machine rolls nothing, and it takes so many hits.
    Object(i32),
}

fn stand(fight: &Fight, Plan { cast, spell, .. }: &Plan, target: &Combatant) -> Stand {
    let (kind, is_machine) = (spell.kind.unwrap_or_default(), target.sheet.traits().is_machine);
    let usual = if kind == SpellKind::Mana { Stat::Willpower } else { Stat::Body };
    match kind {
        SpellKind::Mana if is_machine => Stand::Untouched,
        _ if !spell.is_hostile() => Stand::Willing,
        SpellKind::Indirect => {
            let threat = Threat::Ranged { spread: if spell.area { 2 } else { 0 } };
            Stand::Dodges(defense::test(fight, &fight[cast.who], target, threat, &cast.circumstances))
        }
        _ if is_machine => Stand::Object(if fight.options.is_first_printing() { 4 } else { 5 }),
        _ => {
            let pool = target.stat(spell.resisted.unwrap_or(usual)).plus("mod", cast.circumstances.defense_mod);
            Stand::Resists(Test::new(roll::DEFENSE, target.id, pool))
        }
    }
}

fn counterspelling(mage: &Combatant) -> Pool {
    mage.modified(
        Pool::of(COUNTERSPELLING, mage.sheet.skills.rating(COUNTERSPELLING)).and(mage.dice_for(COUNTERSPELLING)),
    )
}

/// The best of those who stand ready against this caster, on the side of one of the targets.
pub fn protector(fight: &Fight, caster: Id, targets: &[Id]) -> Option<Id> {
    let stands_ready = |mage: &&Combatant| {
        mage.has(Condition::Counterspelling)
            && mage.is_up()
            && mage.side.opposes(fight[caster].side)
            && targets.iter().any(|target| !mage.side.opposes(fight[*target].side))
    };
    fight
        .combatants
        .iter()
        .filter(stands_ready)
        .rev()
        .max_by_key(|mage| counterspelling(mage).dice())
        .map(|mage| mage.id)
}

/// One roll serves all the targets on that mage's side.
pub fn counterspell(fight: &Fight, plan: &Plan) -> Option<Test> {
    let mage = match &plan.cast.counter {
        Some(named) => *named.first()?,
        None if plan.spell.is_hostile() => protector(fight, plan.cast.who, &plan.targets)?,
        None => return None,
    };
    Some(Test::new(roll::COUNTERSPELL, mage, counterspelling(&fight[mage])))
}

/// The net hits with which the spell takes hold, if it does. `counter` is a mage and their hits.
pub fn resist(scene: &mut Scene, plan: &Plan, target: Id, hits: i32, counter: Option<(Id, i32)>) -> Done<Option<i32>> {
    let (caster, who) = (plan.cast.who, scene.name(target));
    let countered =
        counter.filter(|(mage, _)| !scene[*mage].side.opposes(scene[target].side)).map_or(0, |(_, hits)| hits);
    let own = match stand(scene, plan, &scene[target]) {
        Stand::Untouched => {
            say!(scene, "sr4-no-mind", who = who);
            return Ok(None);
        }
        Stand::Willing => return Ok((hits > 0).then_some(hits)),
        Stand::Object(needed) => {
            let (needed, holds) = (needed + countered, hits >= needed + countered);
            say!(scene, secret[caster, target], "sr4-object-resists", who = who, needed = needed, holds = holds);
            return Ok(holds.then_some(hits - needed));
        }
        Stand::Resists(test) => test.unless_moot(hits).hits(scene)?,
        Stand::Dodges(test) => defense::roll(scene, target, test, hits)?,
    };
    let net = net_hits(hits, own + countered);
    if plan.spell.does_damage() {
        say!(scene, secret[caster, target], "sr4-resists-spell", who = who, hits = own, countered = countered, net = net);
    } else {
        say!(scene, secret[caster, target], "sr4-resists-lasting", who = who, hits = own, countered = countered, net = net);
    }
    Ok((net > 0).then_some(net))
}

/// As [`resist`]: the chances of each number of net hits. They add up to the chance that it takes hold.
pub fn chances(scene: &Scene, plan: &Plan, target: &Combatant, hits: &Chances) -> Result<Chances, Msg> {
    let counter = counterspell(scene, plan).filter(|test| !scene[test.0.who].side.opposes(target.side));
    let countered = Test::chances_if_any(counter, scene)?;
    let (against, least) = match stand(scene, plan, target) {
        Stand::Untouched => return Ok(Chances::default()),
        Stand::Willing => (Chances::certain(0), 1),
        Stand::Object(needed) => (countered.shifted(needed), 0),
        Stand::Resists(test) => (test.chances(scene)?.plus(&countered), 1),
        Stand::Dodges(test) => (Test::chances_if_any(test, scene)?.plus(&countered), 1),
    };
    let mut holding = Chances::default();
    for (net, chance) in hits.with(&against, |hits, against| (hits - against).max(-1)).iter() {
        if net >= least {
            holding.add(net, chance);
        }
    }
    Ok(holding)
}
