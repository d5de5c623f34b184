//! Wound levels, and armor as they leave it.

use super::{Combatant, Scene};
use crate::dice::{Expression, Pool};
use crate::fight::{Done, Id, Request, Status, say};
use crate::text::{Word, msg, words};

words!(Level {
    Unhurt = "unhurt",
    Flesh = "flesh wounds",
    Light = "light wounds",
    Moderate = "moderate wounds",
    Serious = "serious wounds",
    DeathsDoor = "death's door",
    Dead = "dead",
});
words!(ArmorType { Ranged = "ranged", Melee = "melee" });

/// Keeps the count from overflowing an integer.
const MOST_DAMAGE: i32 = 99_999;

impl Level {
    pub fn of(combatant: &Combatant) -> Self {
        let vitality = combatant.sheet.vitality();
        let level = (combatant.state.damage + vitality - 1) / vitality;
        Self::ALL.get(level as usize).copied().unwrap_or(Self::Dead)
    }

    pub fn status(self) -> Status {
        match self {
            Self::Dead => Status::Dead,
            Self::DeathsDoor => Status::Dying,
            _ => Status::Up,
        }
    }

    pub fn modifier(self) -> i32 {
        match self {
            Self::Unhurt | Self::Flesh => 0,
            Self::Light => -1,
            Self::Moderate => -3,
            Self::Serious | Self::DeathsDoor | Self::Dead => -6,
        }
    }

    pub fn most_actions(self) -> i32 {
        match self {
            Self::Unhurt | Self::Flesh | Self::Light => 3,
            Self::Moderate => 2,
            Self::Serious | Self::DeathsDoor | Self::Dead => 1,
        }
    }

    /// What an armor roll stops.
    pub fn armor(self, rolled: i32) -> i32 {
        if self == Self::Moderate { rolled.max(0) / 2 } else { rolled.max(0) }
    }
}

/// None at the last level.
pub fn points_to_next_level(combatant: &Combatant) -> Option<i32> {
    let level = Level::of(combatant);
    (level != Level::Dead).then(|| level as i32 * combatant.sheet.vitality() + 1 - combatant.state.damage)
}

/// None if there is nothing to roll.
pub fn armor_roll(target: &Combatant, armor: ArmorType, bonus: i32) -> Option<Request> {
    let dice = if armor == ArmorType::Melee { target.sheet.armor.0 } else { target.sheet.armor.1 };
    let request = || Request::total("armor", target.id, Expression::new(dice, 10), Pool::of("mod", bonus));
    (dice > 0 && Level::of(target) < Level::Serious).then(request)
}

pub fn resist(scene: &mut Scene, who: Id, points: i32, armor: Option<Request>) -> Done {
    let level = Level::of(&scene[who]);
    let rolled = armor.map(|request| scene.roll_sum(request)).transpose()?.map(|reading| reading.result);
    let stopped = rolled.map_or(0, |rolled| level.armor(rolled));
    if let Some(rolled) = rolled {
        say!(scene, "fw-armor", damage = points, armor = stopped, rolled = rolled, halved = level == Level::Moderate);
    }
    hurt(scene, who, (points - stopped).max(0));
    Ok(())
}

pub fn take(combatant: &mut Combatant, points: i32) -> i32 {
    combatant.state.damage = (combatant.state.damage + points).min(MOST_DAMAGE);
    combatant.fate.stable &= points == 0;
    points
}

pub fn hurt(scene: &mut Scene, who: Id, points: i32) {
    scene.change(who, |scene| {
        take(&mut scene[who], points);
        let level = Level::of(&scene[who]);
        scene.harm(who, points, |name| {
            msg!("fw-takes", who = name, points = points, level = level.term(), dead = level == Level::Dead)
        });
    });
}

pub fn heal(scene: &mut Scene, who: Id, points: i32) {
    scene.change(who, |scene| {
        let healed = points.min(scene[who].state.damage);
        scene[who].state.damage -= healed;
        say!(scene, "heals", who = scene.name(who), points = healed);
    });
}
