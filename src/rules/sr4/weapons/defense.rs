//! The defender's roll, and full defense.

use super::circumstances::{Circumstances, Defend};
use crate::command::Shortcut;
use crate::dice::Pool;
use crate::fight::verbs::Someone;
use crate::fight::{Done, Ends, Id, caution, say, verb};
use crate::rules::sr4::character::Condition::{FullDefense, Prone};
use crate::rules::sr4::character::Stat::{Edge, Firewall, Reaction, Response};
use crate::rules::sr4::character::skills::{DEFENSE, DODGE, GYMNASTICS, HACKING, UNARMED};
use crate::rules::sr4::dice::{Test, actions, roll};
use crate::rules::sr4::planes::astral;
use crate::rules::sr4::turn::surprise;
use crate::rules::sr4::wounds::icons;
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
    Astral,
    Matrix,
}

impl Threat {
    fn is_physical(self) -> bool {
        !matches!(self, Self::Astral | Self::Matrix)
    }
}

pub fn row() -> Verb {
    verb("defend", defend).shortcut(Shortcut::ByTag('f')).into()
}

/// None if the target gets no roll.
#[inline]
pub fn test(
    fight: &Fight,
    attacker: &Combatant,
    target: &Combatant,
    threat: Threat,
    circumstances: &Circumstances,
) -> Option<Test> {
    let defend = circumstances.defend;
    if defend == Defend::None
        || !target.is_up()
        || target.is_helpless()
        || threat.is_physical() && target.sheet.is_away()
    {
        return None;
    }
    let cover = Pool::default().plus_if(threat.is_physical(), "cover", circumstances.cover(target).for_defender(fight));
    if surprise::is_surprised(fight, target, attacker) {
        return (cover.dice() > 0).then(|| Test::new(roll::DEFENSE, target.id, cover));
    }
    let is_full = target.has(FullDefense) || circumstances.full_defense;
    let dodge = if is_full { full_defense_dice(fight, target, threat) } else { 0 };
    let pool = (target.modified(pool(fight, target, threat, defend)).plus(FullDefense.word(), dodge))
        .and(target.dice_for(roll::DEFENSE.0))
        .and(cover)
        .plus_if(circumstances.target_running, "running", 2)
        .plus("earlier defenses", -target.state.phase.defenses)
        .plus("mod", circumstances.defense_mod);
    Some(Test::new(roll::DEFENSE, target.id, pool))
}

/// Before wounds and circumstances.
pub fn pool(fight: &Fight, target: &Combatant, threat: Threat, defend: Defend) -> Pool {
    let is_piloted = target.sheet.has_pilot();
    let sense = || Pool::of("combat_sense", target.sheet.combat_sense);
    let reflexes = || target.stat(if is_piloted { Response } else { Reaction }).and(fight.rigging(target)).and(sense());
    match threat {
        Threat::Ranged { spread } => reflexes().plus("spread", -spread),
        Threat::Suppression => reflexes().and(target.stat(Edge)),
        Threat::Melee { longer_reach } => {
            let own = if is_piloted {
                fight.swerving_pool(target).and(fight.rigging(target))
            } else {
                target.skill_pool(Reaction, melee_skill(target, defend))
            };
            own.and(sense()).plus("reach", longer_reach).plus_if(target.has(Prone), Prone.word(), -2)
        }
        Threat::Astral => astral::defense_pool(target),
        Threat::Matrix => target.pool(Response, Firewall).and(target.hot_sim()).and(icons::penalty(target)),
    }
}

fn full_defense_dice(fight: &Fight, defender: &Combatant, threat: Threat) -> i32 {
    let hands = fight.rigger_in(defender).unwrap_or(defender);
    let dice = |skill: &str| hands.sheet.skills.rating(skill) + hands.dice_for(skill).total();
    let dice = match threat {
        Threat::Matrix => hands.skill(HACKING).total(),
        _ if hands.sheet.has_pilot() => hands.sheet.skills.rating(DEFENSE),
        _ => dice(DODGE).max(dice(GYMNASTICS)),
    };
    dice.max(0)
}

fn melee_skill(target: &Combatant, defend: Defend) -> &str {
    let sheet = &target.sheet;
    let parries = sheet.weapons.iter().filter(|weapon| weapon.is_melee()).map(|weapon| (Defend::Parry, weapon.skill()));
    let ways = parries.chain([(Defend::Block, UNARMED), (Defend::Dodge, DODGE)]);
    let allowed = ways.filter(|(way, _)| defend == Defend::Best || defend == *way).map(|(_, skill)| skill);
    allowed.max_by_key(|skill| sheet.skills.rating(skill)).unwrap_or_default()
}

/// The defender's hits, against an attack's.
#[inline]
pub fn roll(scene: &mut Scene, target: Id, test: Option<Test>, hits: i32) -> Done<i32> {
    let Some(test) = test else {
        say!(scene, "no-defense", who = scene.name(target));
        return Ok(0);
    };
    scene[target].state.phase.defenses += 1;
    test.unless_moot(hits).hits(scene)
}

fn defend(scene: &mut Scene, &Someone { who }: &Someone) -> Done {
    go_on_full_defense(scene, who);
    Ok(())
}

pub fn go_on_full_defense(scene: &mut Scene, who: Id) {
    let hands = scene.hands(who);
    if scene.clock.is_acting(hands) {
        actions::spend(scene, hands, actions::COMPLEX);
    } else if scene.clock.running && !scene[who].has(FullDefense) {
        scene[hands].place.owing |= !scene.use_action(hands);
        say!(scene, "sr4-gives-up-phase", who = scene.name(hands));
    }
    let defender = &scene[who];
    let is_an_icon = defender.sheet.is_program() || defender.sheet.plane.is_sim();
    if !is_an_icon && full_defense_dice(scene, defender, Threat::Suppression) == 0 {
        caution!(scene, "sr4-no-dodge", who = scene.name(who));
    }
    scene.inflict(who, Effect { ends: Ends::Phase(hands), ..Effect::known(FullDefense) });
}
