//! What positions say of an attack: who is in a melee, who has cover, and how well the target is seen.

use crate::command::Point;
use crate::fight::scene::{ARMS_LENGTH, Path};
use crate::fight::{Id, Link};
use crate::rules::sr4::character::{Condition, Cover, Plane, Sight, Vision};
use crate::rules::sr4::{Combatant, Fight, Place};

pub const MELEE: i32 = ARMS_LENGTH;

impl Combatant {
    /// Only these are in a melee, or count as friends in one.
    fn is_on_foot(&self) -> bool {
        self.is_up() && !self.sheet.is_away() && !self.sheet.traits().is_machine
    }

    pub fn is_running(&self) -> bool {
        self.has(Condition::Running)
    }

    fn is_beside(&self, other: &Self) -> bool {
        let is_together = || self.links.get(&Link::Aboard) == other.links.get(&Link::Aboard);
        self.id != other.id
            && self.distance_to(other).is_some_and(|meters| meters <= MELEE)
            && self.is_on_foot()
            && is_together()
    }
}

impl Fight {
    /// An opponent who has them in a melee. One whom the players know comes first.
    pub fn engaging(&self, one: &Combatant) -> Option<&Combatant> {
        one.body().filter(|_| one.is_on_foot())?;
        let opponents = self.combatants.iter().filter(|other| other.side.opposes(one.side) && other.is_beside(one));
        opponents.min_by_key(|other| other.presence.hidden)
    }

    /// By how many the attacker's friends outnumber the target's.
    pub fn friends(&self, attacker: &Combatant, target: &Combatant) -> i32 {
        let helping = |friend: &Combatant, against: &Combatant| {
            let helps =
                |one: &&Combatant| one.id != friend.id && !one.side.opposes(friend.side) && one.is_beside(against);
            self.combatants.iter().filter(helps).count() as i32
        };
        attacker.distance_to(target).map_or(0, |_| (helping(attacker, target) - helping(target, attacker)).max(0))
    }

    /// The place that covers them against someone at this point, if it is better than their own cover.
    pub fn shelter(&self, one: &Combatant, against: Option<Point>) -> Option<&Place> {
        let covers = |place: &&Place| {
            place.features.cover > one.cover()
                && place.holds(one)
                && against.is_some_and(|at| at.distance(place.at) > place.radius)
        };
        self.scene.places.iter().filter(covers).max_by_key(|place| (place.features.cover, !place.hidden))
    }

    pub fn cover_against(&self, one: &Combatant, against: Option<Point>) -> Cover {
        self.shelter(one, against).map_or_else(|| one.cover(), |place| place.features.cover)
    }

    /// The worst for their vision between them and a point, with the place that makes it so.
    pub fn sight_to(&self, viewer: &Combatant, to: Option<Point>) -> (Sight, Option<&Place>) {
        if viewer.sheet.plane == Plane::Astral {
            return (Sight::Clear, None);
        }
        let line = viewer.body().zip(to).map(|(from, to)| Path::between(from, to));
        let is_in_the_way =
            |place: &&Place| place.features.sight != Sight::Clear && line.is_some_and(|line| place.is_touched_by(line));
        let murk = self.scene.places.iter().filter(is_in_the_way).map(|place| (place.features.sight, Some(place)));
        let everywhere = (self.options.sight, None);
        let rank = |(sight, place): &(Sight, Option<&Place>)| {
            (sight.modifier(viewer.sheet.vision), place.is_some_and(|place| place.hidden))
        };
        [everywhere].into_iter().chain(murk).min_by_key(rank).unwrap_or(everywhere)
    }
}

impl Sight {
    pub fn modifier(self, vision: Vision) -> i32 {
        let (normal, low_light, thermo, ultrasound) = match self {
            Self::Clear => (0, 0, 0, 0),
            Self::Dark => (-6, -6, -3, -3),
            Self::Dim => (-2, 0, -2, -1),
            Self::Glare => (-1, -1, -1, 0),
            Self::Mist => (-2, -1, 0, -1),
            Self::Fog => (-4, -2, -2, -2),
            Self::ThermalSmoke => (-4, -2, -6, -2),
        };
        match vision {
            Vision::Normal => normal,
            Vision::LowLight => low_light,
            Vision::Thermo => thermo,
            Vision::Ultrasound => ultrasound,
        }
    }
}

/// What the scene says of the attacker's side of an attack. Whatever is typed overrules it.
#[derive(Clone, Copy, Default)]
pub struct Outlook<'a> {
    pub sight: Sight,
    pub murk: Option<&'a Place>,
    pub is_running: bool,
    pub engaged_by: Option<&'a Combatant>,
}

impl<'a> Outlook<'a> {
    /// For a blow or a direct spell, where only the light matters.
    pub fn on(fight: &'a Fight, attacker: &Combatant, to: Option<Point>) -> Self {
        let (sight, murk) = fight.sight_to(attacker, to);
        Self { sight, murk, ..Self::default() }
    }

    pub fn of_a_shot(fight: &'a Fight, attacker: &Combatant, to: Option<Point>) -> Self {
        let engaged_by = to.and_then(|_| fight.engaging(attacker));
        Self { is_running: attacker.is_running(), engaged_by, ..Self::on(fight, attacker, to) }
    }
}

/// A player reads their own pool, so a modifier whose cause is hidden from them gives no reason.
pub fn reason(label: &'static str, is_hidden: bool) -> &'static str {
    if is_hidden { "mod" } else { label }
}

/// Where a shot at several is taken to: the farthest of them.
pub fn farthest(fight: &Fight, attacker: &Combatant, targets: &[Id]) -> Option<Point> {
    let from = attacker.body()?;
    targets.iter().filter_map(|target| fight[*target].body()).max_by_key(|body| body.distance(from))
}

/// The range to someone hidden would tell where they are.
pub fn range_reason(fight: &Fight, targets: &[Id]) -> &'static str {
    reason("range", targets.iter().any(|target| fight[*target].presence.hidden))
}
