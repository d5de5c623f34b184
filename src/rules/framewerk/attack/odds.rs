//! As an attack is played, with every roll replaced by its chances.

use super::{Attack, Plan, check_boosts, check_volley};
use crate::dice::Chances;
use crate::fight::{Id, Odds};
use crate::rules::framewerk::{Combatant, Play, wounds};
use crate::text::{Msg, refuse};

/// For the first target.
pub fn odds(play: &Play, attack: &Attack) -> Result<Odds, Msg> {
    check_boosts(play, attack, &[])?;
    let (plan, test) = Plan::of(play, attack)?;
    let Some(target) = attack.targets.first().or(plan.targets.first()) else { refuse!("no-target") };
    odds_on(play, &plan, &test.chances(play)?, &play[*target])
}

pub fn odds_of_each(play: &Play, attack: &Attack) -> Result<Vec<Odds>, Msg> {
    check_boosts(play, attack, &[])?;
    let (plan, test) = Plan::of(play, attack)?;
    let totals = test.chances(play)?;
    plan.targets.iter().map(|target| odds_on(play, &plan, &totals, &play[*target])).collect()
}

fn odds_on(play: &Play, plan: &Plan, totals: &Chances, target: &Combatant) -> Result<Odds, Msg> {
    let points = points(play, plan, totals, target)?;
    let mut odds = wounds::odds(play, target, &points, plan.armor(target))?;
    odds.miss(target, (1.0 - odds.hit).max(0.0));
    Ok(odds)
}

/// Every defense comes before any damage, but each blow meets the armor that the earlier ones have left.
pub fn volley_odds(trial: &mut Play, attacks: &[Attack]) -> Result<Vec<Odds>, Msg> {
    let target = trial[check_volley(trial, attacks)?].clone();
    let (mut all_miss, mut taken) = (1.0, Chances::certain(0));
    for attack in attacks {
        trial.for_attack_of(attack.who, |trial| -> Result<(), Msg> {
            let (plan, test) = Plan::of(trial, attack)?;
            let points = points(trial, &plan, &test.chances(trial)?, &target)?;
            all_miss *= (1.0 - points.chance_of(|_| true)).max(0.0);
            for (hurt, so_far) in wounds::by_level(&target, &std::mem::take(&mut taken)) {
                let more = wounds::past_armor(trial, &hurt, &points, plan.armor(&hurt))?.or_zero();
                taken.mix(&so_far.plus(&more), 1.0);
            }
            Ok(())
        })?;
    }
    Ok(vec![Odds::of_a_sum(&target, 1.0 - all_miss, &taken, wounds::take)])
}

/// The damage before armor. Its chances add up to that of a hit.
fn points(play: &Play, plan: &Plan, totals: &Chances, target: &Combatant) -> Result<Chances, Msg> {
    // A critical failure counts as 0, and so does no roll at all.
    let against = plan.defense(target)?.map(|test| test.chances(play)).transpose()?.unwrap_or_default().or_zero();
    let margins = totals.with(&against, |total, against| (total - against).max(0));
    damage_chances(play, plan, &margins.iter().filter(|(margin, _)| *margin > 0).collect(), target.id)
}

fn damage_chances(play: &Play, plan: &Plan, margins: &Chances, target: Id) -> Result<Chances, Msg> {
    let bullets = match plan.bullets(target, &play.calls)? {
        Some(request) => {
            let rolled = |dice: i32| Chances::sum(dice, request.sides).map(|sum| plan.count_bullets(sum));
            request.chances(&play.calls, &|cup| plan.read_bullets(cup), rolled)?
        }
        None => Chances::certain(1),
    };
    let dice = margins.with(&bullets, |margin, bullets| plan.damage(target, margin, bullets).pool.dice());
    let mut points = Chances::default();
    let mut sum = Chances::certain(0);
    let die = Chances::sum(1, 10);
    if let Some(called) = plan.damage(target, 1, 1).given_total(&play.calls) {
        points.add(called, margins.chance_of(|_| true));
        return Ok(points);
    }
    for chance in dice.table() {
        points.mix(&sum, chance);
        sum = sum.plus(&die);
    }
    Ok(points)
}
