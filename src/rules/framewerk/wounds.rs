//! Wound levels, and armor as they leave it.

use super::sheet::{Condition, Stat};
use super::{ARMOR, Combatant, Framewerk, Play, Verb};
use crate::command::{Watched, args};
use crate::dice::{Chances, Pool, Unit};
use crate::fight::sheet::field::Points;
use crate::fight::{Choice, Clock, Done, Id, Odds, Offers, Request, Status, Wounds, verb, working};
use crate::text::{Msg, Word, msg, words};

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

fn armor_dice(target: &Combatant, armor: ArmorType) -> Pool {
    let stat = if armor == ArmorType::Melee { Stat::MeleeArmor } else { Stat::RangedArmor };
    target.traced("", |target| target.rating(stat)).and(target.dice_on(ARMOR)).at_least(0)
}

fn is_armored(target: &Combatant) -> bool {
    ArmorType::ALL.iter().any(|armor| armor_dice(target, *armor).dice() > 0)
}

/// None if there is nothing to roll.
pub fn armor_roll(target: &Combatant, armor: ArmorType, bonus: i32) -> Option<Request> {
    let pool = armor_dice(target, armor);
    let is_rolled = pool.dice() > 0 && Level::of(target) < Level::Serious;
    is_rolled
        .then(|| Request { bonus: Pool::of("mod", bonus), ..Request::new(ARMOR, target.id, pool, 10, Unit::Total) })
}

args! {
    struct Resist {
        who: Id => placed,
        amount: Points => placed,
        armor_type: Watched<ArmorType>,
        modifier as "mod": Watched<i32> => rare,
    }
}

pub fn row() -> Verb {
    verb("resist", resist).rolls(&[ARMOR]).form(resist_form).odds(resist_odds).into()
}

impl Resist {
    fn armor_roll(&self, target: &Combatant) -> Option<Request> {
        let armor = is_armored(target).then(|| *self.armor_type)?;
        let bonus = (armor_dice(target, armor).dice() > 0).then(|| *self.modifier)?;
        armor_roll(target, armor, bonus)
    }
}

fn resist(play: &mut Play, resist: &Resist) -> Done {
    let Points(points) = resist.amount;
    land(play, resist.who, points, resist.armor_roll(&play[resist.who]))
}

/// In French, the two ratings are not named after the kinds of weapon.
fn resist_form(play: &Play, resist: &Resist, offers: &mut Offers) {
    offers.hide_unless(is_armored(&play[resist.who]), &[Resist::KEYS.armor_type, Resist::KEYS.modifier]);
    let choice = |armor: &ArmorType| Choice::new(armor.word(), msg!("fw-armor-type", kind = armor.word()));
    offers.limit(Resist::KEYS.armor_type, ArmorType::ALL.iter().map(choice));
}

fn resist_odds(play: &Play, resist: &Resist) -> Result<Odds, Msg> {
    let target = &play[resist.who];
    let Points(points) = resist.amount;
    odds(play, target, &Chances::certain(points), resist.armor_roll(target))
}

pub fn land(play: &mut Play, who: Id, points: i32, armor: Option<Request>) -> Done {
    let level = Level::of(&play[who]);
    let rolled = armor.map(|request| play.roll_sum(request)).transpose()?.map(|reading| reading.result);
    let stopped = rolled.map_or(0, |rolled| level.armor(rolled));
    if let Some(rolled) = rolled {
        let halved = level == Level::Moderate;
        working!(play, secret[who], "fw-armor", damage = points, armor = stopped, rolled = rolled, halved = halved);
    }
    Framewerk::hurt(play, who, Points((points - stopped).max(0)));
    Ok(())
}

/// As [`land`], with the armor roll replaced by its chances.
pub fn odds(play: &Play, target: &Combatant, points: &Chances, armor: Option<Request>) -> Result<Odds, Msg> {
    let mut odds = Odds::default();
    for (points, chance) in past_armor(play, target, points, armor)?.iter() {
        odds.land(target, chance, |target| take(target, points));
    }
    Ok(odds)
}

pub fn past_armor(play: &Play, target: &Combatant, points: &Chances, armor: Option<Request>) -> Result<Chances, Msg> {
    let rolled = armor.map_or(Ok(Chances::certain(0)), |request| request.sum_chances(&play.calls))?;
    let stopped = rolled.map(|rolled| -Level::of(target).armor(rolled));
    Ok(points.plus(&stopped).map(|points| points.max(0)))
}

/// Splits the chances of what they may have `taken` by the wound level that it leaves them at, since armor depends
/// on that. Each part comes with the target at that level.
pub fn by_level(target: &Combatant, taken: &Chances) -> Vec<(Combatant, Chances)> {
    let mut parts: Vec<(Combatant, Chances)> = Vec::new();
    let mut hurt = target.clone();
    for (points, chance) in taken.iter() {
        hurt.state.damage = target.state.damage;
        take(&mut hurt, points);
        match parts.last_mut().filter(|(last, _)| Level::of(last) == Level::of(&hurt)) {
            Some((_, part)) => part.add(points, chance),
            None => parts.push((hurt.clone(), Chances::from_iter([(points, chance)]))),
        }
    }
    parts
}

pub fn take(combatant: &mut Combatant, points: i32) -> i32 {
    combatant.state.damage = (combatant.state.damage + points).min(MOST_DAMAGE);
    combatant.prognosis.stable &= points == 0;
    points
}

impl Wounds<Framewerk> for Framewerk {
    fn hurt(play: &mut Play, who: Id, Points(points): Points) {
        play.change(who, |play| {
            take(&mut play[who], points);
            let level = Level::of(&play[who]);
            play.tell_harm(who, points, |name| {
                msg!("fw-takes", who = name, points = points, level = level.term(), dead = level == Level::Dead)
            });
        });
    }

    fn heal(play: &mut Play, who: Id, Points(points): Points) {
        play.change(who, |play| {
            let healed = points.min(play[who].state.damage);
            play[who].state.damage -= healed;
            play.tell_healing(who, healed, |name| msg!("heals", who = name, points = healed));
        });
    }

    fn status(combatant: &Combatant) -> Status {
        match Level::of(combatant) {
            Level::Dead => Status::Dead,
            Level::DeathsDoor => Status::Dying,
            _ => Status::Up,
        }
    }

    fn wound_modifier(combatant: &Combatant) -> i32 {
        Level::of(combatant).modifier()
    }

    fn after_change(combatant: &mut Combatant, _: &Clock) {
        combatant.follow_reflex();
        // Clearing the effect is how the GM lets a fumble go.
        if !combatant.has(Condition::Fumbled) {
            (combatant.state.owed, combatant.state.turn.lost) = (0, 0);
        }
    }
}
