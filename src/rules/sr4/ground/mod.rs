//! Moving over the floor, and what lies in wait on it.

mod stances;

use super::character::{Condition, Cover, Features, Plane, Stat, Tables};
use super::dice::roll;
use super::gear::toxins;
use super::weapons::danger::Danger;
use super::weapons::situation::MELEE;
use super::weapons::{attack, blast, distance, suppression};
use super::{Combatant, Fight, Play, Sr4};
use crate::command::{Watched, args};
use crate::dice::RollName;
use crate::fight::scene::{Pace, Path, Substance, Terrain};
use crate::fight::{Chase, Choice, Done, Id, Offers, caution};
use crate::text::{Msg, msg, refuse};
pub use stances::{STAND, verbs};

args! {
    pub struct Moving {
        intercept: Watched<Option<Id>>,
    }
}

impl Terrain<Self> for Sr4 {
    const MOVE_ROLLS: &[RollName] =
        &[roll::ATTACK, roll::DEFENSE, roll::SOAK, roll::SHOCK, roll::TOXIN, roll::NOTICE, roll::AURA];

    type Features = Features;
    type Danger = Danger;
    type Moving = Moving;

    fn substance(one: &Combatant) -> Substance {
        match one.sheet.has_body() {
            true => Substance::Solid,
            false if one.sheet.is_program() => Substance::None,
            false => Substance::Ethereal,
        }
    }

    fn pace(one: &Combatant) -> Option<Pace> {
        let Pace { walk, run } = one.sheet.movement.unwrap_or(one.sheet.metatype.pace());
        if one.sheet.is_vehicle() {
            return Some(Pace::steady(run.max(one.rating(Stat::Speed))));
        }
        (one.sheet.plane != Plane::Astral).then_some(Pace { walk, run: run + one.state.turn.sprinted })
    }

    fn band(attacker: &Combatant, meters: i32) -> Option<Msg> {
        distance::band(attacker, meters)
    }

    fn chase(fight: &Fight) -> Option<Chase> {
        fight.chase()
    }

    fn sets_out(play: &mut Play, who: Id, path: Path, moving: &Moving) -> Done<Path> {
        if play[who].sheet.plane == Plane::Astral {
            play[who].leave_body_behind();
        } else {
            stances::get_up(play, who);
            play.end_effects(who, |effect| effect.detail.cover != Cover::None);
        }
        if play[who].sheet.is_vehicle() && play.driver_of(&play[who]).is_none() {
            caution!(play, "sr4-moves-undriven", who = play.name(who));
        }
        let Some(foe) = *moving.intercept else { return Ok(path) };
        if foe == who {
            refuse!("sr4-intercepts-self");
        }
        play.check_up(foe)?;
        play.hurt.retain(|other| *other != who);
        attack::intercept(play, foe, who)?;
        Ok(if play.hurt.contains(&who) { path.up_to(play[foe].body().unwrap_or(path.from)) } else { path })
    }

    fn has_moved(play: &mut Play, who: Id, path: Path) {
        if play.clock.running
            && let Some(pace) = Self::pace(&play[who])
        {
            play[who].state.phase.moved += path.meters;
            if play[who].footing.moved > pace.walk {
                stances::run(play, who);
            }
        }
    }

    fn touches(play: &mut Play, who: Id, place: &str) -> Done {
        let Some(place) = play.scene.place(place).cloned() else { return Ok(()) };
        suppression::brave(play, who, &place)?;
        breathe(play, &place.name, &[who])
    }

    fn fit_move(fight: &Fight, who: Id, path: Option<Path>, offers: &mut Offers) {
        let mover = &fight[who];
        let can_intercept = |(other, at): &(&Combatant, _), path: Path| {
            let is_left = path.from.distance(*at) <= MELEE && path.to.distance(*at) > MELEE;
            let is_passed = path.comes_within(1, *at) && path.to.distance(*at) > 1;
            other.is_fighting() && other.side.opposes(mover.side) && (is_left || is_passed)
        };
        let others = fight.combatants.iter().filter_map(|other| Some((other, other.on_the_floor()?)));
        let near = others
            .filter(|other| mover.sheet.plane != Plane::Astral && path.is_some_and(|path| can_intercept(other, path)));
        let choices: Vec<Choice> = near.map(|(other, _)| Choice::new(other.id, Msg::text(other.person()))).collect();
        offers.hide_unless(!choices.is_empty(), &[Moving::KEYS.intercept]);
        offers.limit(Moving::KEYS.intercept, choices);
        if let (Some(Pace { walk, run }), passes @ 2..) =
            (Self::pace(mover).filter(|_| fight.clock.running), fight.passes())
        {
            offers.notes.push(msg!("sr4-share-of-a-pass", walk = walk / passes, run = run / passes));
        }
        offers.notes.extend(mover.has(Condition::Prone).then(|| msg!("sr4-stands-first", who = mover.person())));
    }

    fn complete(features: &mut Features, tables: &Tables) -> Result<(), Msg> {
        features.gas.iter_mut().try_for_each(|gas| gas.complete(&tables.toxins))?;
        features.gas.iter().filter_map(|gas| gas.row()).try_for_each(|gas| toxins::airborne(gas).map(drop))
    }

    fn abridge(features: &mut Features, tables: &Tables) {
        features.gas.iter_mut().for_each(|gas| gas.abridge(&tables.toxins));
    }

    fn at_a_glance(features: &Features) -> Features {
        Features { gas: None, ..features.clone() }
    }

    fn place_appears(play: &mut Play, place: &str) -> Done {
        let inside = play.scene.place(place).map(|place| play.within(place.radius, place.at));
        breathe(play, place, &inside.unwrap_or_default())
    }

    fn pass_ends(play: &mut Play) -> Done {
        blast::set_off_all(play)
    }
}

/// Each breathes a place's gas once.
fn breathe(play: &mut Play, name: &str, ids: &[Id]) -> Done {
    let Some(place) = play.scene.place(name) else { return Ok(()) };
    let Some(gas) = place.features.gas.as_ref().and_then(|gas| gas.row()).cloned() else { return Ok(()) };
    let fresh: Vec<Id> = ids.iter().copied().filter(|who| !place.danger.exposed.contains(who)).collect();
    play.scene.place_mut(name).into_iter().for_each(|place| place.danger.exposed.extend(&fresh));
    play.as_a_sequel(name, None, |play| play.each(&fresh, |play, who| toxins::expose(play, who, &gas, None, 0)))
}
