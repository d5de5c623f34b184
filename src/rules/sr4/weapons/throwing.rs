//! Throwing a grenade, and its scatter.

use super::blast::{self, Explosion, METERS, USUAL_GRENADE};
use super::blast_odds::Exposure;
use super::circumstances::Circumstances;
use super::danger::Charge;
use super::defense::{self, Threat};
use super::distance::{Distance, LineOfFire};
use super::situation::{self, Outlook};
use crate::command::{Kind, Point, Shortcut, Spot, Watched, args};
use crate::dice::{Chances, Expression, Pool, RollName};
use crate::fight::{Done, Id, Odds, Offers, Request, deed, verb};
use crate::rules::sr4::character::skills::{HEAVY_WEAPONS, THROWING};
use crate::rules::sr4::character::{Grenade, Ranges, Sight, Stat};
use crate::rules::sr4::dice::{Test, actions, net_hits, roll};
use crate::rules::sr4::planes::reach;
use crate::rules::sr4::turn::surprise;
use crate::rules::sr4::{Fight, Play, Verb};
use crate::text::{Msg, Word, refuse};

const DEGREES_A_DIRECTION: i32 = 60;

args! {
    pub struct Throw {
        who: Id => placed,
        targets as "target": Vec<Id> => placed optional,
        code: Watched<Option<String>> => listed kind(Kind::Amount),
        distance: Distance,
        aero: Watched<bool>,
        launcher: Watched<bool>,
        modifier as "mod": Watched<i32>,
        now: Watched<bool>,
        sight: Watched<Option<Sight>> => rare situational,
        running: Watched<Option<bool>> => rare situational,
        in_melee: Watched<Option<bool>> => rare situational,
        explosion: Explosion,
    }
}

pub fn row() -> Verb {
    let rolls = &[roll::ATTACK, roll::DEFENSE, roll::DIRECTION, roll::SCATTER, roll::SOAK, roll::SHOCK, roll::TOXIN];
    let throw = verb("throw", throw).rolls(rolls).per_name(METERS).form(form).odds_of_each(odds);
    throw.remembered().proposed(&[Throw::KEYS.code]).shortcut(Shortcut::ByActive('g')).into()
}

impl Throw {
    /// Where it is aimed, if that has a position.
    fn aim(&self, fight: &Fight) -> Result<Option<Point>, Msg> {
        Ok(fight
            .center(&self.explosion.at, &self.targets)?
            .or_else(|| situation::farthest(fight, &fight[self.who], &self.targets)))
    }

    /// One that is thrown at nobody only scatters, so the options of its blast have no use.
    fn charge(&self, play: &Play, grenade: Grenade) -> Result<Charge, Msg> {
        let is_aimed =
            !self.targets.is_empty() || *self.explosion.at != Spot::Nowhere || play.calls.per_name().next().is_some();
        let idle = Explosion { gas: self.explosion.gas.clone(), ..Explosion::default() };
        if is_aimed { &self.explosion } else { &idle }.charge(play, grenade, Some(self.who))
    }

    pub fn line(&self, fight: &Fight, to: Option<Point>) -> LineOfFire {
        let ranges = match *self.launcher {
            true => Ranges::Meters([50, 100, 150, 500]),
            false if *self.aero => Ranges::TimesStrength([2, 4, 8, 15]),
            false => Ranges::TimesStrength([2, 4, 6, 10]),
        };
        let aimed_at =
            if let Spot::Who(target) = &*self.explosion.at { std::slice::from_ref(target) } else { &self.targets };
        LineOfFire::new(ranges, &fight[self.who], fight.meters_to(&fight[self.who], aimed_at, to))
    }

    /// Of the one that it is thrown at. None if they get no roll.
    fn defense(&self, fight: &Fight, target: Id) -> Option<Test> {
        let threat = Threat::Ranged { spread: 2, is_point_blank: false };
        defense::test(fight, &fight[self.who], &fight[target], threat, &Circumstances::default())
    }

    fn scatter_dice(&self) -> i32 {
        if *self.launcher { 3 } else { 1 + i32::from(*self.aero) }
    }

    /// What each hit takes off the scatter.
    fn meters_a_hit(&self, fight: &Fight) -> i32 {
        self.scatter_dice().min(2) * if fight.options.is_first_printing() { 2 } else { 1 }
    }

    fn d6(&self, name: RollName, dice: i32) -> Request {
        Request::total(name, self.who, Expression::new(dice, 6), Pool::default())
    }

    fn landing(&self, fight: &Fight, center: Point, meters: i32, direction: i32) -> Point {
        center.veering(fight[self.who].body().unwrap_or(center), DEGREES_A_DIRECTION * (direction - 1), meters)
    }

    fn test(&self, fight: &Fight, to: Option<Point>) -> Result<Test, Msg> {
        let thrower = &fight[self.who];
        let own = if *self.launcher {
            thrower.skill_pool(Stat::Agility, HEAVY_WEAPONS).and(fight.hampering(thrower, to))
        } else {
            thrower.skill_pool(Stat::Agility, THROWING)
        };
        let circumstances = Circumstances {
            modifier: self.modifier.clone(),
            sight: self.sight.clone(),
            running: self.running.clone(),
            in_melee: self.in_melee.clone(),
            ..Circumstances::default()
        };
        let pool = circumstances.hinder(
            thrower,
            own.and(thrower.distraction()).and(fight.jolting(thrower, &self.targets)),
            Outlook::of_a_shot(fight, thrower, to),
        );
        let range = self.distance.range(self.line(fight, to), || Msg::term(THROWING))?;
        Ok(Test::new(
            roll::ATTACK,
            self.who,
            pool.plus(super::situation::range_reason(fight, &self.targets), range.modifier(fight)),
        ))
    }
}

pub fn throw(play: &mut Play, throw: &Throw) -> Done {
    let who = throw.who;
    throw.targets.iter().chain([&who]).try_for_each(|target| reach::check_physical(&play[who], &play[*target]))?;
    let (grenade, gear) = blast::grenade(play, Some(who), throw.code.as_deref().unwrap_or(USUAL_GRENADE))?;
    let charge = throw.charge(play, grenade)?;
    let center = play.center(&throw.explosion.at, &throw.targets)?;
    let lies = center.is_some() && !*throw.now && play.clock.running;
    if lies && play.calls.per_name().next().is_some() {
        refuse!("sr4-meters-need-now");
    }
    if let Some(gear) = gear {
        play[who].spend(&gear)?;
    }
    actions::spend(play, who, actions::SIMPLE);
    surprise::check(play, who, &throw.targets);
    let aim = throw.aim(play)?;
    throw.distance.check(play, throw.line(play, aim));
    let mut hits = throw.test(play, aim)?.hits(play)?;
    if let Spot::Who(target) = *throw.explosion.at {
        let test = throw.defense(play, target);
        hits = net_hits(hits, defense::roll(play, target, test, hits)?);
    }
    let (meters, direction) = scatter(play, throw, hits)?;
    let Some(center) = center else {
        play.ask(|| throw.targets.iter().map(|target| blast::distance_offer(play, *target, meters)).collect())?;
        let caught = blast::listed(play, &throw.targets, meters);
        let does_nothing = caught.is_empty() && charge.grenade.cloud.is_none();
        return if does_nothing { Ok(()) } else { blast::go_off_among(play, &charge, &caught) };
    };
    let landing = throw.landing(play, center, meters, direction);
    if lies {
        return blast::lie(play, charge, landing);
    }
    play.attend(&play.ids_of(|one| one.body().is_some()));
    blast::go_off_at(play, &charge, landing)
}

/// How many meters off it lands, and in which direction.
fn scatter(play: &mut Play, throw: &Throw, hits: i32) -> Done<(i32, i32)> {
    let direction = play.roll_sum(throw.d6(roll::DIRECTION, 1))?.result;
    let rolled = play.roll_sum(throw.d6(roll::SCATTER, throw.scatter_dice()))?.result;
    let less = throw.meters_a_hit(play) * hits;
    let meters = (rolled - less).max(0);
    deed!(Outcome, play, throw.who => throw.targets, secret[throw.who], "sr4-throws", who = play.name(throw.who), rolled = rolled, less = less, meters = meters, direction = direction);
    Ok((meters, direction))
}

/// As [`throw`], with everyone where they stand now.
pub fn odds(play: &Play, throw: &Throw) -> Result<Vec<Odds>, Msg> {
    let (grenade, _) = blast::grenade(play, Some(throw.who), throw.code.as_deref().unwrap_or(USUAL_GRENADE))?;
    let charge = throw.charge(play, grenade)?;
    let center = play.center(&throw.explosion.at, &throw.targets)?;
    let mut hits = throw.test(play, throw.aim(play)?)?.chances(play)?;
    if let Spot::Who(target) = *throw.explosion.at {
        hits = hits.with(&Test::chances_if_any(throw.defense(play, target), play)?, net_hits);
    }
    let directions = throw.d6(roll::DIRECTION, 1).sum_chances(&play.calls)?;
    let rolled = throw.d6(roll::SCATTER, throw.scatter_dice()).sum_chances(&play.calls)?;
    let scatter: Chances = rolled.with(&hits, |rolled, hits| (rolled - throw.meters_a_hit(play) * hits).max(0));
    let mut exposure = Exposure::to(&charge);
    for (meters, chance) in scatter.iter() {
        let Some(center) = center else {
            exposure.go_off_among(&blast::listed(play, &throw.targets, meters), chance);
            continue;
        };
        for (direction, share) in directions.iter() {
            exposure.go_off_at(play, throw.landing(play, center, meters, direction), chance * share);
        }
    }
    exposure.odds(play)
}

/// The distances of listed targets are asked once the scatter is known.
fn form(play: &Play, throw: &Throw, offers: &mut Offers) {
    let key = Throw::KEYS;
    let thrower = &play[throw.who];
    let aim = throw.aim(play).ok().flatten();
    throw.explosion.fit(
        play,
        Some(throw.who),
        &throw.targets,
        key.code,
        throw.code.as_deref().unwrap_or_default(),
        offers,
    );
    throw.distance.fit(throw.line(play, aim), offers);
    offers.edit(Distance::KEYS.meters, |offer| offer.rare = aim.is_none());
    offers.hide_unless(play.clock.running, &[key.now]);
    offers.preset(key.sight, Sight::Clear.word());
    Circumstances::fit_outlook(thrower, Outlook::of_a_shot(play, thrower, aim), offers);
}
