//! Suppressive fire.

use super::circumstances::{Circumstances, Defend, Distance};
use super::defense::{self, Threat};
use super::hands;
use crate::command::{Watched, args};
use crate::fight::{Choice, Done, Id, Offers, Weapon as _, caution, say, verb};
use crate::rules::sr4::character::{Condition, Cover, FireMode, Weapon};
use crate::rules::sr4::dice::{Test, actions, roll};
use crate::rules::sr4::gear::toxins;
use crate::rules::sr4::planes::reach;
use crate::rules::sr4::turn::surprise;
use crate::rules::sr4::wounds::soak::{Blow, Resistance};
use crate::rules::sr4::{Combatant, Scene, Verb};

const ROUNDS: i32 = 20;

args! {
    struct Suppress {
        who: Id => placed,
        targets as "target": Vec<Id> => placed,
        weapon: Watched<Option<String>>,
        distance: Distance,
        circumstances: Circumstances,
        resistance: Resistance => rare,
    }
}

pub fn row() -> Verb {
    let rolls = &[roll::ATTACK, roll::DEFENSE, roll::SOAK, roll::SHOCK, roll::TOXIN];
    verb("suppress", suppress).rolls(rolls).form(form).remembered().into()
}

fn suppress(scene: &mut Scene, fire: &Suppress) -> Done {
    let (who, circumstances) = (fire.who, &fire.circumstances);
    defense::check_way(circumstances)?;
    let (slot, _) = scene[who].weapon_for(&fire.weapon, Weapon::is_automatic)?;
    hands::take_up(scene, who, slot);
    actions::spend(scene, who, actions::COMPLEX);
    circumstances.take_cover(scene, &fire.targets)?;
    circumstances.brace(scene, &fire.targets);
    let is_sheltered = |target: &Combatant| circumstances.cover(target) == Cover::Good || target.has(Condition::Prone);
    let (sheltered, exposed): (Vec<Id>, Vec<Id>) =
        fire.targets.iter().partition(|target| is_sheltered(&scene[**target]));
    surprise::check(scene, who, &fire.targets);
    let shooter = &scene[who];
    fire.targets.iter().try_for_each(|target| reach::check_physical(shooter, &scene[*target]))?;
    let (slot, weapon) = shooter.weapon_for(&fire.weapon, Weapon::is_automatic)?;
    if !weapon.is_automatic() {
        return Err(weapon.lacks(FireMode::Full).into());
    }
    shooter.check_rounds((slot, weapon), 1)?;
    let rounds = shooter.rounds_up_to(slot, ROUNDS);
    let least_cover = exposed.iter().map(|target| circumstances.cover(&scene[*target])).min().unwrap_or_default();
    let pool = (circumstances.hinder(shooter, scene.attack_pool(shooter, weapon, *circumstances.specialty)))
        .plus("range", fire.distance.range(weapon)?.modifier(scene))
        .plus("cover", least_cover.for_attacker(scene))
        .and(scene.hampering(shooter));
    let (blow, title) = (Blow::of_weapon(scene, weapon, shooter, &fire.resistance), weapon.title());
    if rounds < ROUNDS {
        caution!(scene, "sr4-short-suppression", rounds = rounds);
    }
    fire.distance.check(scene, who, slot);
    scene[who].fire(slot, rounds);
    let hits = Test::new(roll::ATTACK, who, pool).hits(scene)?;
    say!(scene, secret[who], "sr4-suppresses", who = scene.name(who), weapon = title, rounds = rounds, hits = hits);
    scene.each(&fire.targets, |scene, target| {
        let test = defense::test(scene, &scene[who], &scene[target], Threat::Suppression, circumstances);
        if sheltered.contains(&target) {
            say!(scene, "sr4-keeps-down", who = scene.name(target));
            return Ok(());
        }
        let against = defense::roll(scene, target, test, hits)?;
        let caught = against < hits;
        say!(scene, secret[target], "sr4-under-fire", who = scene.name(target), hits = against, caught = caught);
        if caught {
            Blow { hits, ..blow }.land(scene, target, 0)?;
            toxins::from_weapon(scene, who, slot, target)?;
        }
        Ok(())
    })
}

fn form(scene: &Scene, fire: &Suppress, offers: &mut Offers) {
    Circumstances::fit(scene, &fire.targets, offers);
    offers.limit(Circumstances::KEYS.defend, [Defend::Best, Defend::None].map(Choice::word));
    offers.weapons(Suppress::KEYS.weapon, &scene[fire.who], Weapon::is_automatic);
    if let Ok((_, weapon)) = scene[fire.who].weapon_for(&fire.weapon, Weapon::is_automatic) {
        Distance::fit(weapon, offers);
    }
}
