//! Getting within reach for a blow.

use super::situation::MELEE;
use crate::command::{Point, Spot, Watched};
use crate::fight::Id;
use crate::fight::scene::{Go, Path};
use crate::rules::sr4::character::Plane;
use crate::rules::sr4::{Combatant, Fight};
use crate::text::{Msg, refuse};

/// The least that a charge covers.
const RUN_UP: i32 = 2;

/// Where the two stand. In astral combat, a body that was left behind does not count.
fn ends(attacker: &Combatant, target: &Combatant) -> Option<(Point, Point)> {
    let is_astral =
        attacker.sheet.plane == Plane::Astral || target.sheet.plane == Plane::Astral && attacker.sheet.is_dual();
    attacker.footing.at.zip(if is_astral { target.footing.at } else { target.body() })
}

/// The move that a melee attack needs first, if it needs one. Typed `meters` overrule the positions.
pub fn path(fight: &Fight, who: Id, target: Id, meters: &Watched<Option<i32>>) -> Result<Option<Path>, Msg> {
    let in_a_chase = fight.gap_between(&fight[who], &fight[target]).filter(|_| fight[who].sheet.plane != Plane::Astral);
    let gap = match (in_a_chase, ends(&fight[who], &fight[target])) {
        (None, None) => return Ok(None),
        _ if let Some(meters) = **meters => meters,
        (Some(gap), _) => gap.meters(),
        (None, Some((from, goal))) if from.distance(goal) <= MELEE => return Ok(None),
        (None, Some((from, goal))) => {
            let spot = if fight[target].body() == Some(goal) { Spot::Who(target) } else { Spot::Point(goal) };
            let path =
                fight.route(&Go { who, to: Some(spot), ..Go::default() }, 0).unwrap_or(Path::between(from, from));
            if path.to.distance(goal) <= MELEE {
                return Ok(Some(path));
            }
            path.to.distance(goal)
        }
    };
    if gap > MELEE {
        refuse!("sr4-too-far", who = fight.name(who), target = fight.name(target), meters = gap - MELEE);
    }
    Ok(None)
}

pub fn is_charging(attacker: &Combatant) -> bool {
    attacker.is_running() && attacker.state.phase.moved >= RUN_UP
}
