//! Exact odds: the same plans as in play, with every roll replaced by its distribution.

use super::attack::{self, Attack};
use super::hits::Test;
use super::monitors::{self, Damage};
use super::soak::Blow;
use super::spells::{Casting, Strike};
use super::{Combatant, Fight};
use crate::command::Command;
use crate::dice::{Chances, Pool};
use crate::fight::{Odds, Table};
use crate::text::Msg;

pub fn of(fight: &Fight, command: &Command, table: &Table) -> Result<Odds, Msg> {
    let chances = |test: Test| test.chances(fight, table);
    let defense = |target: &Combatant, pool: Option<Pool>| {
        pool.map_or(Ok(Chances::certain(0)), |pool| chances(Test::new("defense", target.id, pool)))
    };
    let mut odds = Odds::default();
    let (target, strike, net_hits) = match command.verb {
        "resist" => {
            let (who, blow) = Blow::resisted(fight, command)?;
            land(&mut odds, &fight[who], &blow, &Chances::certain(0), &chances(blow.soak(&fight[who]))?);
            return Ok(odds);
        }
        "cast" => {
            let casting = Casting::plan(fight, command)?;
            let target = &fight[casting.targets[0]];
            let hits = chances(Test::new("cast", casting.who, casting.pool.clone()))?.map(|hits| casting.capped(hits));
            let Some((pool, strike)) = casting.against(fight, target, command) else {
                odds.miss(target, 1.0);
                return Ok(odds);
            };
            let counterspell = casting.counterspell(fight).filter(|_| casting.is_countered_for(fight, target));
            let against = defense(target, pool)?.plus(&counterspell.map_or(Ok(Chances::certain(0)), chances)?);
            (target, strike, hits.with(&against, attack::net_hits))
        }
        _ => {
            let attack = Attack::plan(fight, command)?;
            let target = &fight[attack.target];
            let hits = chances(Test::new("attack", attack.who, attack.pool))?;
            (target, Strike::Indirect(attack.blow), hits.with(&defense(target, attack.defense)?, attack::net_hits))
        }
    };
    odds.miss(target, net_hits.chance_of(|net_hits| net_hits == 0));
    let landing: Chances = net_hits.iter().filter(|(net_hits, _)| *net_hits > 0).collect();
    match strike {
        Strike::Indirect(blow) => land(&mut odds, target, &blow, &landing, &chances(blow.soak(target))?),
        Strike::Direct(damage) => {
            for (net_hits, chance) in landing.iter() {
                odds.land(target, chance, |target| monitors::take(target, damage.plus(net_hits)));
            }
        }
    }
    Ok(odds)
}

fn land(odds: &mut Odds, target: &Combatant, blow: &Blow, net_hits: &Chances, soak: &Chances) {
    let (mut physical, mut stun) = (Chances::default(), Chances::default());
    for (net_hits, chance) in net_hits.iter() {
        let damage = blow.past_armor(target, net_hits).unwrap_or(Damage::physical(0));
        if damage.stun { &mut stun } else { &mut physical }.add(damage.boxes, chance);
    }
    for (dv, stun) in [(physical, false), (stun, true)] {
        for (boxes, chance) in dv.with(soak, |boxes, soaked| Damage { boxes, stun }.plus(-soaked).boxes).iter() {
            odds.land(target, chance, |target| monitors::take(target, Damage { boxes, stun }));
        }
    }
}
