//! What stands between a spell and its target: their own roll.

use super::countering;
use super::plan::Plan;
use crate::dice::Chances;
use crate::fight::{Done, Id, say, working};
use crate::rules::sr4::character::{SpellKind, Stat};
use crate::rules::sr4::dice::{Test, net_hits, roll};
use crate::rules::sr4::weapons::defense::{self, Threat};
use crate::rules::sr4::{Combatant, Fight, Play};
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

fn stand(fight: &Fight, Plan { cast, spell, ward, .. }: &Plan, target: &Combatant) -> Stand {
    let kind = spell.kind.unwrap_or_default();
    let is_machine = target.sheet.traits().is_machine;
    let usual = if kind == SpellKind::Mana { Stat::Willpower } else { Stat::Body };
    match kind {
        SpellKind::Mana if target.sheet.is_lifeless() => Stand::Untouched,
        _ if !spell.is_hostile() => Stand::Willing,
        SpellKind::Indirect => {
            let threat = Threat::Ranged { spread: if spell.area { 2 } else { 0 }, is_point_blank: false };
            Stand::Dodges(
                defense::test(fight, &fight[cast.who], target, threat, &cast.circumstances)
                    .map(|test| test.plus("ward", *ward)),
            )
        }
        _ if target.sheet.is_barrier() && spell.does_damage() => Stand::Dodges(None),
        _ if is_machine => Stand::Object(if fight.options.is_first_printing() { 4 } else { 5 }),
        _ => {
            let pool = (target.stat(spell.resisted.unwrap_or(usual)))
                .and(cast.circumstances.cover_dice(fight, &fight[cast.who], target))
                .plus("ward", *ward)
                .plus("mod", *cast.circumstances.defense_mod);
            Stand::Resists(Test::new(roll::DEFENSE, target.id, pool))
        }
    }
}

/// The net hits with which the spell takes hold, if it does.
pub fn resist(play: &mut Play, plan: &Plan, target: Id, hits: i32, countered: i32) -> Done<Option<i32>> {
    let caster = plan.cast.who;
    let who = play.name(target);
    let own = match stand(play, plan, &play[target]) {
        Stand::Untouched => {
            say!(play, about[target], "sr4-no-mind", who = who);
            return Ok(None);
        }
        Stand::Willing => return Ok((hits > 0).then_some(hits)),
        Stand::Object(needed) => {
            let holds = hits >= needed + countered;
            let needed = needed + countered;
            working!(play, secret[caster, target], "sr4-object-resists", who = who, needed = needed, holds = holds);
            return Ok(holds.then_some(hits - needed));
        }
        Stand::Resists(test) => test.unless_moot(hits).hits(play)?,
        Stand::Dodges(test) => defense::roll(play, target, test, hits)?,
    };
    let net = net_hits(hits, own + countered);
    if plan.spell.does_damage() {
        working!(play, secret[caster, target], "sr4-resists-spell", who = who, hits = own, countered = countered, net = net);
    } else {
        working!(play, secret[caster, target], "sr4-resists-lasting", who = who, hits = own, countered = countered, net = net);
    }
    Ok((net > 0).then_some(net))
}

/// As [`resist`]: the chances of each number of net hits. They add up to the chance that it takes hold.
pub fn chances(play: &Play, plan: &Plan, target: &Combatant, hits: &Chances) -> Result<Chances, Msg> {
    let countered = Test::chances_if_any(countering::test(play, plan, target), play)?;
    let (against, least) = match stand(play, plan, target) {
        Stand::Untouched => return Ok(Chances::default()),
        Stand::Willing => (Chances::certain(0), 1),
        Stand::Object(needed) => (countered.shifted(needed), 0),
        Stand::Resists(test) => (test.chances(play)?.plus(&countered), 1),
        Stand::Dodges(test) => (Test::chances_if_any(test, play)?.plus(&countered), 1),
    };
    let mut holding = Chances::default();
    for (net, chance) in hits.with(&against, |hits, against| (hits - against).max(-1)).iter() {
        if net >= least {
            holding.add(net, chance);
        }
    }
    Ok(holding)
}
