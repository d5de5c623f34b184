//! What a spell does to a target on whom it takes hold.

use super::plan::Plan;
use crate::dice::Chances;
use crate::fight::{Done, Ends, Id, Landing, Odds, say};
use crate::rules::sr4::character::{Damage, DamageCode, Does, Hold, Plane, SpellKind, Stat, Veil};
use crate::rules::sr4::wounds::soak::Blow;
use crate::rules::sr4::wounds::{heal_spell, monitors};
use crate::rules::sr4::{Combatant, Effect, Play};
use crate::text::Msg;

const HITS_TO_FOOL_A_MACHINE: i32 = 5;

fn direct_damage(plan: &Plan, net_hits: i32) -> Damage {
    Damage { boxes: plan.force + net_hits, stun: plan.spell.stun }
}

/// Only a barrier soaks a direct spell.
fn blow(plan: &Plan, target: &Combatant) -> Option<Blow> {
    let code = DamageCode { value: plan.force, stun: plan.spell.stun, ..DamageCode::default() };
    let direct = || Blow { by: Some(plan.cast.who), ..Blow::bare(code, 0, Stat::Body) };
    plan.blow.or_else(|| target.sheet.is_barrier().then(direct))
}

/// Does what it does at once. Returns the effect that the caster would have to sustain on them.
pub fn work(play: &mut Play, plan: &Plan, target: Id, hits: i32, net_hits: i32) -> Done<Option<Effect>> {
    let spell = &plan.spell;
    if net_hits < spell.least_hits && !spell.does_damage() {
        say!(play, secret[plan.cast.who], "sr4-too-few-hits", least = spell.least_hits);
        return Ok(None);
    }
    match spell.does() {
        Does::Damage | Does::Electricity => match blow(plan, &play[target]) {
            Some(blow) => Blow { hits, ..blow }.land(play, target, net_hits)?,
            None => {
                let is_on_foot = play[target].sheet.plane != Plane::Astral;
                monitors::wound(play, target, direct_damage(plan, net_hits), is_on_foot.then_some(0));
            }
        },
        Does::Healing if play.clock.running => return Ok(Some(slow_healing(plan, net_hits)?)),
        Does::Healing => heal_spell::heal(play, target, net_hits),
        Does::Stabilizing => play.change(target, |play| play[target].stabilize()),
        Does::Changes | Does::Control | Does::Invisibility | Does::Nothing => {}
    }
    Ok(spell.is_sustained().then(|| share(plan, net_hits)).transpose()?)
}

/// It holds after twice its drain value in turns.
fn slow_healing(plan: &Plan, hits: i32) -> Result<Effect, Msg> {
    let ends = Ends::Turns(2 * plan.drain_value().total().max(1));
    Ok(Effect { ends, detail: Hold { hits, heals: true, ..Hold::default() }, ..Effect::labelled(&plan.spell.name)? })
}

fn share(Plan { spell, force, .. }: &Plan, net_hits: i32) -> Result<Effect, Msg> {
    let hits = net_hits.min(spell.most_hits.unwrap_or(net_hits));
    let detail = match spell.does() {
        Does::Changes => Hold::default(),
        Does::Control => Hold { hits, resist_every: *force, ..Hold::default() },
        Does::Invisibility => {
            let fools_machines = spell.kind != Some(SpellKind::Mana) && hits >= HITS_TO_FOOL_A_MACHINE;
            let veil = Veil { against: spell.resisted.unwrap_or(Stat::Willpower), fools_machines, looks: Vec::new() };
            Hold { hits, veil: Some(veil), ..Hold::default() }
        }
        _ => Hold { hits, ..Hold::default() },
    };
    let floors = if spell.passes_by_hits { vec![(Stat::Passes, hits)] } else { Vec::new() };
    Ok(Effect { detail, floors, ..Effect::labelled(&spell.name)? }
        .changing(&spell.per_hit, hits + 1 - spell.least_hits))
}

/// As [`work`], where `holding` gives the chances of the net hits with which it takes hold.
pub fn odds(play: &Play, plan: &Plan, target: &Combatant, holding: &Chances) -> Result<Odds, Msg> {
    let mut odds = Odds::default();
    match blow(plan, target) {
        _ if !plan.spell.does_damage() => {
            odds.landing = Landing::TakesEffect;
            odds.land(target, holding.chance_of(|net_hits| net_hits >= plan.spell.least_hits), |_| 0);
        }
        Some(blow) => odds = blow.odds(play, target, holding)?,
        None => {
            for (net_hits, chance) in holding.iter() {
                odds.land(target, chance, |target| monitors::take(target, direct_damage(plan, net_hits)));
            }
        }
    }
    odds.miss(target, (1.0 - odds.hit).max(0.0));
    Ok(odds)
}
