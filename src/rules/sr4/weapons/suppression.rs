//! Suppressive fire.

use super::circumstances::{Circumstances, Defend};
use super::danger::{Danger, Spray};
use super::defense::{self, Threat};
use super::distance::{Distance, LineOfFire};
use super::hands;
use super::mounts::Gunner;
use super::situation::{self, Outlook};
use crate::command::{Doers, Point, Spot, Watched, args};
use crate::dice::Chances;
use crate::fight::{Choice, Done, Id, Odds, Offers, Weapon as _, caution, deed, say, verb, working};
use crate::rules::sr4::character::{Cover, FireMode, Weapon};
use crate::rules::sr4::dice::{Test, actions, roll};
use crate::rules::sr4::gear::toxins;
use crate::rules::sr4::planes::reach;
use crate::rules::sr4::turn::surprise;
use crate::rules::sr4::wounds::fates::Fates;
use crate::rules::sr4::wounds::soak::{Blow, Resistance};
use crate::rules::sr4::{Combatant, Fight, Place, Play, Verb};
use crate::text::{Msg, refuse};

const ROUNDS: i32 = 20;
const RADIUS: i32 = 5;

args! {
    struct Suppress {
        who: Id => placed,
        targets as "target": Vec<Id> => placed optional,
        at: Watched<Spot> => fleeting,
        weapon: Watched<Option<String>> => personal,
        by: Watched<Option<Id>> => fleeting,
        distance: Distance,
        circumstances: Circumstances,
        resistance: Resistance => rare,
    }
}

pub fn row() -> Verb {
    let rolls = &[roll::ATTACK, roll::DEFENSE, roll::SOAK, roll::SHOCK, roll::TOXIN];
    verb("suppress", suppress)
        .rolls(rolls)
        .form(form)
        .odds_of_each(odds)
        .remembered()
        .proposed(&[Suppress::KEYS.weapon])
        .done_by(Doers::Both)
        .into()
}

impl Suppress {
    /// The center of the fire if it has one, and those who are under it.
    fn field(&self, fight: &Fight) -> Result<(Option<Point>, Vec<Id>), Msg> {
        let own = fight.carrier(&fight[self.who]).id;
        match fight.center(&self.at, &self.targets)? {
            Some(center) => Ok((
                Some(center),
                Vec::from_iter(fight.within(RADIUS, center).into_iter().filter(|who| ![self.who, own].contains(who))),
            )),
            None if self.targets.is_empty() => refuse!("no-target"),
            None => Ok((None, fight.with_those_aboard(&self.targets))),
        }
    }
}

/// The fire worked out up to its first roll. Play and the odds both start from here.
struct Plan {
    slot: usize,
    weapon: Weapon,
    rounds: i32,
    line: LineOfFire,
    test: Test,
    blow: Blow,
    /// Those who keep down, and are safe.
    sheltered: Vec<Id>,
}

impl Plan {
    fn of(fight: &Fight, fire: &Suppress, gunner: Gunner, center: Option<Point>, targets: &[Id]) -> Result<Self, Msg> {
        let (who, circumstances) = (fire.who, &fire.circumstances);
        let shooter = &fight[who];
        let is_sheltered =
            |target: &Combatant| circumstances.cover(fight, shooter, target) == Cover::Good || target.is_prone();
        let (sheltered, exposed): (Vec<Id>, Vec<Id>) =
            targets.iter().partition(|target| is_sheltered(&fight[**target]));
        targets.iter().chain([&who]).try_for_each(|target| reach::check_physical(shooter, &fight[*target]))?;
        let (slot, weapon) = shooter.weapon_for(&fire.weapon, Weapon::is_automatic)?;
        if !weapon.is_automatic() {
            return Err(weapon.lacks(FireMode::Full));
        }
        shooter.check_rounds((slot, weapon), 1)?;
        let rounds = shooter.rounds_up_to(slot, ROUNDS);
        let to = center.or_else(|| situation::farthest(fight, shooter, targets));
        let line = LineOfFire::of(weapon, shooter, fight.meters_to(shooter, targets, to));
        let own = gunner.pool(fight, weapon, *circumstances.specialty).and(fight.jolting(shooter, targets));
        let pool = (circumstances.hinder(&fight[gunner.marksman], own, Outlook::of_a_shot(fight, shooter, to)))
            .plus(
                situation::range_reason(fight, &fire.targets),
                fire.distance.range(line, || weapon.title())?.modifier(fight),
            )
            .and(circumstances.through_cover(fight, shooter, &exposed, to));
        let blow = Blow::of_weapon(fight, weapon, shooter, &fire.resistance);

        let test = gunner.test(roll::ATTACK, pool);
        Ok(Self { slot, weapon: weapon.clone(), rounds, line, test, blow, sheltered })
    }
}

fn odds(play: &Play, fire: &Suppress) -> Result<Vec<Odds>, Msg> {
    let (center, targets) = fire.field(play)?;
    let plan = Plan::of(play, fire, Gunner::of(play, fire.who, &fire.by)?, center, &targets)?;
    let hits = plan.test.chances(play)?;
    let odds_on = |&target: &Id| {
        let mut fates = Fates::of(&play[target]);
        if !plan.sheltered.contains(&target) {
            let test = defense::test(play, &play[fire.who], &play[target], Threat::Suppression, &fire.circumstances);
            let margin = hits.with(&Test::chances_if_any(test, play)?, |hits, against| hits - against);
            let caught = Chances::from_iter([(0, margin.chance_of(|margin| margin > 0))]);
            let toxin = toxins::wounds_from_weapon(play, fire.who, plan.slot, target)?;
            fates.meet(|target| plan.blow.wounds(play, target, &caught), toxin)?;
        }
        Ok(fates.odds())
    };
    targets.iter().map(odds_on).collect()
}

fn suppress(play: &mut Play, fire: &Suppress) -> Done {
    let who = fire.who;
    let circumstances = &fire.circumstances;
    let (center, targets) = fire.field(play)?;
    defense::check_way(circumstances)?;
    let (slot, _) = play[who].weapon_for(&fire.weapon, Weapon::is_automatic)?;
    hands::take_up(play, who, slot);
    let gunner = Gunner::of(play, who, &fire.by)?;
    actions::spend(play, gunner.marksman, actions::COMPLEX);
    circumstances.take_cover(play, &targets)?;
    circumstances.brace(play, &targets);
    surprise::check(play, who, &targets);
    let Plan { slot, weapon, rounds, line, test, blow, sheltered } = Plan::of(play, fire, gunner, center, &targets)?;
    if rounds < ROUNDS {
        caution!(play, "sr4-short-suppression", rounds = rounds);
    }
    fire.distance.check(play, line);
    play[who].fire(slot, rounds);
    let hits = test.hits(play)?;
    deed!(Outcome, play, who => targets, secret[who], "sr4-suppresses", who = play.name(who), weapon = weapon.title(), rounds = rounds, hits = hits);
    if let Some(at) = center {
        let danger = Danger { spray: Some(Spray { weapon: weapon.name, hits }), ..Danger::default() };
        play.lay(Place {
            name: "Suppression".into(),
            at,
            radius: RADIUS,
            kept_by: Some(who),
            danger,
            ..Place::default()
        })?;
    }
    play.each(&targets, |play, target| {
        let test = defense::test(play, &play[who], &play[target], Threat::Suppression, circumstances);
        if sheltered.contains(&target) {
            say!(play, about[target], "sr4-keeps-down", who = play.name(target));
            return Ok(());
        }
        duck(play, target, test, who, slot, Blow { hits, ..blow })
    })
}

fn duck(play: &mut Play, target: Id, test: Option<Test>, shooter: Id, slot: usize, blow: Blow) -> Done {
    let against = defense::roll(play, target, test, blow.hits)?;
    let caught = against < blow.hits;
    working!(play, secret[target], "sr4-under-fire", who = play.name(target), hits = against, caught = caught);
    if caught {
        blow.land(play, target, 0)?;
        toxins::from_weapon(play, shooter, slot, target)?;
    }
    Ok(())
}

/// For someone who moves through a place, or stands up in it.
pub fn brave(play: &mut Play, target: Id, place: &Place) -> Done {
    let shooter = place.kept_by.filter(|shooter| *shooter != target).and_then(|shooter| play.get(shooter));
    let Some((shooter, spray)) = shooter.zip(place.danger.spray.as_ref()) else { return Ok(()) };
    let Ok((slot, weapon)) = shooter.weapon(&Some(spray.weapon.clone())) else { return Ok(()) };
    let blow = Blow { hits: spray.hits, ..Blow::of_weapon(play, weapon, shooter, &Resistance::default()) };
    let test = defense::test(play, shooter, &play[target], Threat::Suppression, &Circumstances::default());
    let shooter = shooter.id;
    play.as_a_sequel(&place.name, Some(shooter), |play| duck(play, target, test, shooter, slot, blow))
}

fn form(play: &Play, fire: &Suppress, offers: &mut Offers) {
    let shooter = &play[fire.who];
    let (center, targets) = fire.field(play).unwrap_or_default();
    let to = center.or_else(|| situation::farthest(play, shooter, &targets));
    Circumstances::fit(play, shooter, &fire.targets, offers);
    Circumstances::fit_outlook(shooter, Outlook::of_a_shot(play, shooter, to), offers);
    Gunner::fit(play, shooter, Suppress::KEYS.by, offers);
    offers.center(Suppress::KEYS.at, play, &fire.targets);
    center.into_iter().for_each(|center| offers.area(play, shooter.side, center, RADIUS, &targets));
    offers.limit(Circumstances::KEYS.defend, [Defend::Best, Defend::None].map(Choice::word));
    offers.weapons(Suppress::KEYS.weapon, shooter, Weapon::is_automatic);
    if let Ok((_, weapon)) = shooter.weapon_for(&fire.weapon, Weapon::is_automatic) {
        fire.distance.fit(LineOfFire::of(weapon, shooter, play.meters_to(shooter, &targets, to)), offers);
    }
}
