//! Exact odds: the same plan as in play, with every roll replaced by its distribution.

use super::attack::{self, Attack};
use super::wounds::{self, Level};
use super::{Combatant, Fight};
use crate::command::Command;
use crate::dice::Chances;
use crate::fight::{Odds, Request, Table};
use crate::text::Msg;

pub fn of(fight: &Fight, command: &Command, table: &Table) -> Result<Odds, Msg> {
    let mut odds = Odds::default();
    if command.verb == "resist" {
        let (who, points, armor) = attack::resisted(fight, command)?;
        land(&mut odds, &fight[who], &Chances::certain(points), armor, table)?;
        return Ok(odds);
    }
    let (attack, test) = Attack::plan(fight, command)?;
    let target = &fight[attack.targets[0]];
    let defense = attack.defense(target, command)?.map(|test| test.chances(fight, command, table));
    let mut against = defense.transpose()?.unwrap_or_default();
    // A critical failure counts as 0, and so does no roll at all.
    against.add(0, (1.0 - against.chance_of(|_| true)).max(0.0));
    let margins = test.chances(fight, command, table)?.with(&against, |total, against| (total - against).max(0));
    let margins: Chances = margins.iter().filter(|(margin, _)| *margin > 0).collect();
    odds.miss(target, (1.0 - margins.chance_of(|_| true)).max(0.0));
    land(&mut odds, target, &damage(&attack, &margins, target, table)?, attack.armor(target), table)?;
    Ok(odds)
}

fn damage(attack: &Attack, margins: &Chances, target: &Combatant, table: &Table) -> Result<Chances, Msg> {
    let on_target = |request: Request| Request { about: Some(target.id), ..request };
    let bullets = match attack.bullets() {
        Some((request, count)) => {
            let sides = request.sides;
            on_target(request)
                .chances(table, attack::read_bullets(count), |dice| Chances::sum(dice, sides).map(count))?
        }
        None => Chances::certain(1),
    };
    let dice = margins.with(&bullets, |margin, bullets| attack.damage(margin, bullets).pool.dice());
    let (mut points, mut sum, die) = (Chances::default(), Chances::certain(0), Chances::sum(1, 10));
    if let Some(called) = on_target(attack.damage(1, 1)).given_total(table) {
        points.add(called, margins.chance_of(|_| true));
        return Ok(points);
    }
    for chance in dice.table() {
        points.mix(&sum, chance);
        sum = sum.plus(&die);
    }
    Ok(points)
}

fn land(
    odds: &mut Odds,
    target: &Combatant,
    points: &Chances,
    armor: Option<Request>,
    table: &Table,
) -> Result<(), Msg> {
    let rolled = armor.map_or(Ok(Chances::certain(0)), |request| request.sum_chances(table))?;
    let stopped = rolled.map(|rolled| -Level::of(target).armor(rolled));
    for (points, chance) in points.plus(&stopped).map(|points| points.max(0)).iter() {
        odds.land(target, chance, |target| wounds::take(target, points));
    }
    Ok(())
}
