//! What a spell does to a target on whom it takes hold.

use super::plan::Plan;
use crate::dice::Chances;
use crate::fight::{Done, Id, Odds, caution, say};
use crate::rules::sr4::character::{Damage, DamageCode, Does, Hold, SpellKind, Stat, Veil};
use crate::rules::sr4::wounds::monitors;
use crate::rules::sr4::wounds::soak::Blow;
use crate::rules::sr4::{Combatant, Effect, Scene};
use crate::text::Msg;

const HITS_TO_FOOL_A_MACHINE: i32 = 5;

/// An indirect spell meets half of impact armor, and is soaked. A direct one has no blow.
fn blow(Plan { cast, spell, force, .. }: &Plan) -> Option<Blow> {
    let electric = spell.does() == Does::Electricity;
    let code = DamageCode { value: *force, stun: spell.stun, electric, halves: true, ..DamageCode::default() };
    let blow = Blow { is_magic: true, by: Some(cast.who), ..Blow::new(code, 0, true, &cast.resistance) };
    (spell.kind == Some(SpellKind::Indirect)).then_some(blow)
}

fn direct_damage(plan: &Plan, net_hits: i32) -> Damage {
    Damage { boxes: plan.force + net_hits, stun: plan.spell.stun }
}

/// Does what it does at once. Returns the effect that the caster would have to sustain on them.
pub fn work(scene: &mut Scene, plan: &Plan, target: Id, hits: i32, net_hits: i32) -> Done<Option<Effect>> {
    let spell = &plan.spell;
    if net_hits < spell.least_hits && !spell.does_damage() {
        say!(scene, secret[plan.cast.who], "sr4-too-few-hits", least = spell.least_hits);
        return Ok(None);
    }
    match spell.does() {
        Does::Damage | Does::Electricity => match blow(plan) {
            Some(blow) => Blow { hits, ..blow }.land(scene, target, net_hits)?,
            None => monitors::hurt(scene, target, direct_damage(plan, net_hits)),
        },
        Does::Healing => {
            if std::mem::replace(&mut scene[target].state.healed, true) {
                caution!(scene, "sr4-healed-twice", who = scene.name(target));
            }
            monitors::heal(scene, target, Damage::physical(net_hits));
        }
        Does::Stabilizing => scene.change(target, |scene| scene[target].stabilize()),
        Does::Changes | Does::Control | Does::Invisibility | Does::Nothing => {}
    }
    Ok(spell.is_sustained().then(|| share(plan, net_hits)).transpose()?)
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
pub fn odds(scene: &Scene, plan: &Plan, target: &Combatant, holding: &Chances) -> Result<Odds, Msg> {
    let mut odds = Odds::default();
    match blow(plan) {
        _ if !plan.spell.does_damage() => {
            odds.land(target, holding.chance_of(|net_hits| net_hits >= plan.spell.least_hits), |_| 0);
        }
        Some(blow) => odds = blow.odds(scene, target, holding)?,
        None => {
            for (net_hits, chance) in holding.iter() {
                odds.land(target, chance, |target| monitors::take(target, direct_damage(plan, net_hits)));
            }
        }
    }
    odds.miss(target, (1.0 - odds.hit).max(0.0));
    Ok(odds)
}
