//! When a grenade or an area spell is worth it.

use super::Tactic;
use crate::command::{Point, Spot};
use crate::dice::Chances;
use crate::fight::Id;
use crate::rules::sr4::character::{Gear, Spell, Stat};
use crate::rules::sr4::magic::{Cast, casting};
use crate::rules::sr4::weapons::blast::Explosion;
use crate::rules::sr4::weapons::throwing::Throw;
use crate::rules::sr4::wounds::soak::{Blow, Resistance};
use crate::rules::sr4::{Combatant, Play};

pub fn best(play: &Play, attacker: &Combatant) -> Option<(Tactic, f64)> {
    let sheet = &attacker.sheet;
    let grenades = sheet.gear.iter().filter(|_| !sheet.is_away()).filter_map(|gear| grenade(play, attacker, gear));
    let spells = sheet
        .spells
        .iter()
        .filter(|spell| spell.area && spell.does_damage())
        .filter_map(|spell| area_spell(play, attacker, spell));
    grenades.chain(spells).max_by(|(_, one), (_, other)| one.total_cmp(other))
}

/// The spot of an opponent around whom it catches the most, two at least and no friend, and those whom it catches.
fn aim(play: &Play, attacker: &Combatant, radius: i32, farthest: i32) -> Option<(Point, Vec<Id>)> {
    let from = attacker.body()?;
    let is_an_opponent = |one: &Combatant| attacker.side.opposes(one.side);
    let spots = play
        .combatants
        .iter()
        .filter(|one| is_an_opponent(one) && one.is_fighting())
        .filter_map(Combatant::on_the_floor);
    let haul = |center: Point| {
        let mut caught = play.within(radius, center);
        let spares_friends = caught.iter().all(|who| is_an_opponent(&play[*who]));
        caught.retain(|who| play[*who].is_fighting());
        (spares_friends && caught.len() >= 2).then_some((center, caught))
    };
    let hauls = spots.filter(|spot| from.distance(*spot) <= farthest).filter_map(haul);
    hauls.min_by_key(|(center, caught)| (std::cmp::Reverse(caught.len()), from.distance(*center)))
}

/// It is judged as if it went off where it is aimed.
fn grenade(play: &Play, thrower: &Combatant, gear: &Gear) -> Option<(Tactic, f64)> {
    let grenade =
        gear.grenade.as_ref()?.row().filter(|grenade| grenade.code.value > 0 && thrower.left_of(gear) != Some(0))?;
    let throw = Throw { who: thrower.id, ..Throw::default() };
    let (center, caught) = aim(play, thrower, grenade.reach(), throw.line(play, None).farthest()?)?;
    let at_the_center = Blow::new(grenade.code, 0, true, &Resistance::default());
    let mean = |who: &Id| {
        let lost = grenade.falloff * play[*who].body()?.distance(center);
        let blow = Blow { damage: at_the_center.damage.plus(-lost), ..at_the_center };
        let wounds = blow.wounds(play, &play[*who], &Chances::certain(0)).ok()?;
        Some(wounds.iter().map(|(damage, chance)| f64::from(damage.boxes) * chance).sum::<f64>())
    };
    let explosion = Explosion { at: Spot::Point(center).into(), ..Explosion::default() };
    Some((
        Tactic::Grenade(Throw { code: Some(gear.name.clone()).into(), explosion, ..throw }),
        caught.iter().filter_map(mean).sum(),
    ))
}

fn area_spell(play: &Play, caster: &Combatant, spell: &Spell) -> Option<(Tactic, f64)> {
    let (center, caught) = aim(play, caster, caster.rating(Stat::Magic), i32::MAX)?;
    let cast = Cast { who: caster.id, spell: spell.name.clone(), ..Cast::default() };
    let mean = |who: &Id| Some(casting::odds(play, &Cast { targets: vec![*who], ..cast.clone() }).ok()?.damage.mean());
    let worth = caught.iter().filter_map(mean).sum();
    Some((Tactic::Spell(Cast { at: Spot::Point(center).into(), ..cast }), worth))
}
