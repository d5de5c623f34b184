//! Suppressive fire.

use super::circumstances::{Circumstances, Defend, Distance};
use super::defense::{self, Threat};
use super::hands;
use crate::command::{Watched, args};
use crate::fight::{Choice, Done, Id, Offers, Weapon as _, caution, deed, say, verb, working};
use crate::rules::sr4::character::{Condition, Cover, FireMode, Weapon};
use crate::rules::sr4::dice::{Test, actions, roll};
use crate::rules::sr4::gear::toxins;
use crate::rules::sr4::planes::reach;
use crate::rules::sr4::turn::surprise;
use crate::rules::sr4::wounds::soak::{Blow, Resistance};
use crate::rules::sr4::{Combatant, Play, Verb};

const ROUNDS: i32 = 20;

args! {
    struct Suppress {
        who: Id => placed,
        targets as "target": Vec<Id> => placed,
        weapon: Watched<Option<String>> => personal,
        distance: Distance,
        circumstances: Circumstances,
        resistance: Resistance => rare,
    }
}

pub fn row() -> Verb {
    let rolls = &[roll::ATTACK, roll::DEFENSE, roll::SOAK, roll::SHOCK, roll::TOXIN];
    verb("suppress", suppress).rolls(rolls).form(form).remembered().proposed(&[Suppress::KEYS.weapon]).into()
}

fn suppress(play: &mut Play, fire: &Suppress) -> Done {
    let who = fire.who;
    let circumstances = &fire.circumstances;
    defense::check_way(circumstances)?;
    let (slot, _) = play[who].weapon_for(&fire.weapon, Weapon::is_automatic)?;
    hands::take_up(play, who, slot);
    actions::spend(play, who, actions::COMPLEX);
    circumstances.take_cover(play, &fire.targets)?;
    circumstances.brace(play, &fire.targets);
    let is_sheltered = |target: &Combatant| circumstances.cover(target) == Cover::Good || target.has(Condition::Prone);
    let (sheltered, exposed): (Vec<Id>, Vec<Id>) =
        fire.targets.iter().partition(|target| is_sheltered(&play[**target]));
    surprise::check(play, who, &fire.targets);
    let shooter = &play[who];
    fire.targets.iter().try_for_each(|target| reach::check_physical(shooter, &play[*target]))?;
    let (slot, weapon) = shooter.weapon_for(&fire.weapon, Weapon::is_automatic)?;
    if !weapon.is_automatic() {
        return Err(weapon.lacks(FireMode::Full).into());
    }
    shooter.check_rounds((slot, weapon), 1)?;
    let rounds = shooter.rounds_up_to(slot, ROUNDS);
    let least_cover = exposed.iter().map(|target| circumstances.cover(&play[*target])).min().unwrap_or_default();
    let pool = (circumstances.hinder(shooter, play.attack_pool(shooter, weapon, *circumstances.specialty)))
        .plus("range", fire.distance.range(weapon)?.modifier(play))
        .plus("cover", least_cover.for_attacker(play))
        .and(play.hampering(shooter));
    let blow = Blow::of_weapon(play, weapon, shooter, &fire.resistance);
    let title = weapon.title();
    if rounds < ROUNDS {
        caution!(play, "sr4-short-suppression", rounds = rounds);
    }
    fire.distance.check(play, who, slot);
    play[who].fire(slot, rounds);
    let hits = Test::new(roll::ATTACK, who, pool).hits(play)?;
    deed!(Outcome, play, who => fire.targets, secret[who], "sr4-suppresses", who = play.name(who), weapon = title, rounds = rounds, hits = hits);
    play.each(&fire.targets, |play, target| {
        let test = defense::test(play, &play[who], &play[target], Threat::Suppression, circumstances);
        if sheltered.contains(&target) {
            say!(play, about[target], "sr4-keeps-down", who = play.name(target));
            return Ok(());
        }
        let against = defense::roll(play, target, test, hits)?;
        let caught = against < hits;
        working!(play, secret[target], "sr4-under-fire", who = play.name(target), hits = against, caught = caught);
        if caught {
            Blow { hits, ..blow }.land(play, target, 0)?;
            toxins::from_weapon(play, who, slot, target)?;
        }
        Ok(())
    })
}

fn form(play: &Play, fire: &Suppress, offers: &mut Offers) {
    Circumstances::fit(play, &fire.targets, offers);
    offers.limit(Circumstances::KEYS.defend, [Defend::Best, Defend::None].map(Choice::word));
    offers.weapons(Suppress::KEYS.weapon, &play[fire.who], Weapon::is_automatic);
    if let Ok((_, weapon)) = play[fire.who].weapon_for(&fire.weapon, Weapon::is_automatic) {
        Distance::fit(weapon, offers);
    }
}
