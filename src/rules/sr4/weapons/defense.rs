//! The defender's roll, and full defense.

use super::circumstances::{Circumstances, Defend};
use crate::command::Shortcut;
use crate::dice::Pool;
use crate::fight::verbs::Someone;
use crate::fight::{Done, Ends, Id, Request, caution, say, verb};
use crate::rules::sr4::character::Condition::{FullDefense, Prone};
use crate::rules::sr4::character::Stat::{Edge, Reaction};
use crate::rules::sr4::character::skills::{DODGE, GYMNASTICS, UNARMED};
use crate::rules::sr4::dice::{Test, actions, roll};
use crate::rules::sr4::turn::surprise;
use crate::rules::sr4::{Combatant, Effect, Fight, Scene, Verb};
use crate::text::Word;

#[derive(Clone, Copy)]
pub enum Threat {
    Melee {
        longer_reach: i32,
    },
    /// `spread` is what a wide burst or an area takes off the defense.
    Ranged {
        spread: i32,
    },
    Suppression,
}

pub fn row() -> Verb {
    verb("defend", defend).shortcut(Shortcut::ByTag('f')).into()
}

/// None if the target gets no roll.
pub fn test(
    fight: &Fight,
    attacker: &Combatant,
    target: &Combatant,
    threat: Threat,
    circumstances: &Circumstances,
) -> Option<Test> {
    let defend = circumstances.defend;
    if defend == Defend::None || !target.is_up() || target.is_helpless() {
        return None;
    }
    let cover = Pool::of("cover", circumstances.cover(target).for_defender(fight));
    if surprise::is_surprised(fight, target, attacker) {
        return (cover.dice() > 0).then(|| Test::new(roll::DEFENSE, target.id, cover));
    }
    let pool = match threat {
        Threat::Ranged { spread } => target.stat(Reaction).plus("spread", -spread),
        Threat::Suppression => target.pool(Reaction, Edge),
        Threat::Melee { longer_reach } => (target.skill_pool(Reaction, melee_skill(target, defend)))
            .plus("reach", longer_reach)
            .plus_if(target.has(Prone), Prone.word(), -2),
    };
    let dodge = if target.has(FullDefense) || circumstances.full_defense { full_defense_dice(target) } else { 0 };
    let pool = (target.modified(pool).plus(FullDefense.word(), dodge))
        .and(target.dice_for(roll::DEFENSE.0))
        .and(cover)
        .plus_if(circumstances.target_running, "running", 2)
        .plus("earlier defenses", -target.state.phase.defenses)
        .plus("mod", circumstances.defense_mod);
    Some(Test::new(roll::DEFENSE, target.id, pool))
}

fn full_defense_dice(defender: &Combatant) -> i32 {
    let dice = |skill: &str| defender.sheet.skills.rating(skill) + defender.dice_for(skill).total();
    dice(DODGE).max(dice(GYMNASTICS)).max(0)
}

pub fn melee_skill(target: &Combatant, defend: Defend) -> &str {
    let sheet = &target.sheet;
    let parries = sheet.weapons.iter().filter(|weapon| weapon.is_melee()).map(|weapon| (Defend::Parry, weapon.skill()));
    let ways = parries.chain([(Defend::Block, UNARMED), (Defend::Dodge, DODGE)]);
    let allowed = ways.filter(|(way, _)| defend == Defend::Best || defend == *way).map(|(_, skill)| skill);
    allowed.max_by_key(|skill| sheet.skills.rating(skill)).unwrap_or_default()
}

/// The defender's hits, against an attack's.
pub fn roll(scene: &mut Scene, target: Id, test: Option<Test>, hits: i32) -> Done<i32> {
    let Some(Test(request)) = test else {
        say!(scene, "no-defense", who = scene.name(target));
        return Ok(0);
    };
    scene[target].state.phase.defenses += 1;
    Test(Request { is_moot: hits == 0, ..request }).hits(scene)
}

fn defend(scene: &mut Scene, &Someone { who }: &Someone) -> Done {
    go_on_full_defense(scene, who);
    Ok(())
}

pub fn go_on_full_defense(scene: &mut Scene, who: Id) {
    if scene.clock.is_acting(who) {
        actions::spend(scene, who, actions::COMPLEX);
    } else if scene.clock.running && !scene[who].has(FullDefense) {
        scene[who].place.owing |= !scene.use_action(who);
        say!(scene, "sr4-gives-up-phase", who = scene.name(who));
    }
    if full_defense_dice(&scene[who]) == 0 {
        caution!(scene, "sr4-no-dodge", who = scene.name(who));
    }
    scene.inflict(who, Effect { ends: Ends::Phase(who), ..Effect::known(FullDefense) });
}
