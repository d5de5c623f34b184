//! The defender's roll, and full defense.

use super::circumstances::{Circumstances, Defend};
use crate::command::{Doers, Shortcut};
use crate::dice::Pool;
use crate::fight::sheet::Sheet;
use crate::fight::verbs::Someone;
use crate::fight::{Done, Ends, Id, caution, say, verb, working};
use crate::rules::sr4::character::Condition::{FullDefense, Prone};
use crate::rules::sr4::character::Stat::{Edge, Firewall, Reaction, Response};
use crate::rules::sr4::character::Weapon;
use crate::rules::sr4::character::skills::{DEFENSE, DODGE, GYMNASTICS, HACKING, UNARMED};
use crate::rules::sr4::dice::{Test, actions, roll};
use crate::rules::sr4::planes::astral;
use crate::rules::sr4::turn::surprise;
use crate::rules::sr4::wounds::icons;
use crate::rules::sr4::{Combatant, Effect, Fight, Play, Verb};
use crate::text::{Msg, Word, refuse};

#[derive(Clone, Copy)]
pub enum Threat {
    Melee {
        longer_reach: i32,
        /// The way that they meet it.
        defend: Defend,
        /// It comes from whoever holds them, so being down costs them nothing more.
        is_a_grip: bool,
    },
    Ranged {
        /// What a wide burst or an area takes off the defense.
        spread: i32,
        is_point_blank: bool,
    },
    Suppression,
    Ram,
    Astral,
    Matrix,
}

impl Threat {
    pub const SHOT: Self = Self::Ranged { spread: 0, is_point_blank: false };

    pub fn is_from_afar(self) -> bool {
        matches!(self, Self::Ranged { .. } | Self::Suppression)
    }

    fn is_physical(self) -> bool {
        !matches!(self, Self::Astral | Self::Matrix)
    }
}

pub fn row() -> Verb {
    verb("defend", defend).proposed(&[]).done_by(Doers::Both).shortcut(Shortcut::ByTag('f')).into()
}

/// None if the target gets no roll.
pub fn test(
    fight: &Fight,
    attacker: &Combatant,
    target: &Combatant,
    threat: Threat,
    circumstances: &Circumstances,
) -> Option<Test> {
    if *circumstances.defend == Defend::None {
        return None;
    }
    let from_afar = threat.is_from_afar();
    let cover = if from_afar { circumstances.cover_dice(fight, attacker, target) } else { Pool::default() };
    let is_full = *circumstances.full_defense || target.has(FullDefense);
    let evasion = if from_afar { circumstances.evasion(fight, attacker, target) } else { Pool::default() };
    let modifier = *circumstances.defense_mod;
    if !can_react(fight, target, threat.is_physical()) {
        return None;
    }
    if surprise::is_surprised(fight, target, attacker) {
        return (cover.dice() > 0).then(|| Test::new(roll::DEFENSE, target.id, cover));
    }
    let dodge = if is_full { full_defense_dice(fight, target, threat) } else { 0 };
    let pool = (target.modified(pool(fight, target, threat)).plus(FullDefense.word(), dodge))
        .and(target.dice_on(roll::DEFENSE))
        .and(cover)
        .and(evasion)
        .plus("earlier defenses", -target.state.phase.defenses)
        .plus("mod", modifier);
    Some(Test::new(roll::DEFENSE, target.id, pool))
}

fn can_react(fight: &Fight, target: &Combatant, in_the_flesh: bool) -> bool {
    let is_empty = || target.sheet.is_away() || target.sheet.is_vehicle() && fight.driver_of(target).is_none();
    let is_inert = target.is_disabled() || target.sheet.is_barrier() || in_the_flesh && is_empty();
    target.is_up() && !is_inert
}

/// Only in melee is there more than one way to defend.
pub fn check_way(circumstances: &Circumstances) -> Result<(), Msg> {
    match *circumstances.defend {
        Defend::Best | Defend::None => Ok(()),
        way => refuse!("sr4-only-in-melee", way = way.term()),
    }
}

/// Before wounds and circumstances.
pub fn pool(fight: &Fight, target: &Combatant, threat: Threat) -> Pool {
    let is_piloted = target.is_piloted();
    let is_steered = target.sheet.is_vehicle() && !is_piloted;
    let sense = || Pool::of("combat_sense", target.sheet.combat_sense);
    let reflexes = || target.stat(if is_piloted { Response } else { Reaction }).and(fight.rigging(target)).and(sense());
    let prone = || Pool::default().plus_if(target.is_prone(), Prone.word(), -2);
    match threat {
        Threat::Ranged { spread, .. } if is_steered => fight.steering(target).plus("spread", -spread),
        Threat::Suppression | Threat::Melee { .. } if is_steered => fight.steering(target),
        Threat::Ranged { spread, is_point_blank: true } => reflexes().plus("spread", -spread).and(prone()),
        Threat::Ranged { spread, .. } => reflexes().plus("spread", -spread),
        Threat::Suppression => reflexes().and(target.stat(Edge)),
        Threat::Melee { longer_reach, defend, is_a_grip } => {
            let own = if is_piloted {
                fight.swerving_pool(target).and(fight.rigging(target))
            } else {
                target.skill_pool(Reaction, melee_skill(target, defend))
            };
            own.and(sense()).plus("reach", longer_reach).and(if is_a_grip { Pool::default() } else { prone() })
        }
        Threat::Ram if is_piloted || is_steered => fight.driving_pool(target),
        Threat::Ram => target.skill_pool(Reaction, DODGE).and(sense()).and(prone()),
        Threat::Astral => astral::defense_pool(target),
        Threat::Matrix => target.pool(Response, Firewall).and(target.hot_sim()).and(icons::penalty(target)),
    }
}

fn full_defense_dice(fight: &Fight, defender: &Combatant, threat: Threat) -> i32 {
    let hands = fight.driver_of(defender).unwrap_or(defender);
    let dice = |skill: &str| hands.sheet.skills.rating(skill) + hands.dice_for(skill).total();
    let dice = match threat {
        Threat::Matrix => hands.skill(HACKING).total(),
        _ if defender.sheet.is_vehicle() && !defender.is_ridden() => dice(defender.sheet.craft.skill()),
        _ if hands.sheet.has_pilot() => hands.sheet.skills.rating(DEFENSE),
        Threat::Melee { defend, .. } => dice(DODGE).max(dice(GYMNASTICS)).max(dice(melee_skill(hands, defend))),
        _ => dice(DODGE).max(dice(GYMNASTICS)),
    };
    dice.max(0)
}

/// The weapon in their hand, if it is one to parry with.
fn guard(target: &Combatant) -> Option<&Weapon> {
    let (_, weapon) = target.weapon(&None).ok()?;
    (weapon.is_melee() && !target.sheet.has_pilot() && !target.sheet.is_vehicle()).then_some(weapon)
}

fn melee_skill(target: &Combatant, defend: Defend) -> &str {
    match defend {
        Defend::Parry => guard(target).map_or(UNARMED, Weapon::skill),
        Defend::Block => UNARMED,
        Defend::Dodge | Defend::Best | Defend::None => DODGE,
    }
}

/// The way with the highest skill. Of equal ones, the parry.
pub fn best_way(target: &Combatant) -> Defend {
    let ways = [Defend::Dodge, Defend::Block].into_iter().chain(guard(target).map(|_| Defend::Parry));
    ways.max_by_key(|way| target.sheet.skills.rating(melee_skill(target, *way))).unwrap_or(Defend::Dodge)
}

/// The ways in which they can meet a blow.
pub fn ways(target: &Combatant) -> impl Iterator<Item = Defend> {
    Defend::ALL.iter().copied().filter(|way| *way != Defend::Parry || guard(target).is_some())
}

/// How they meet a blow, and the reach that they have that way.
pub fn stance(fight: &Fight, attacker: &Combatant, target: &Combatant, wanted: Defend) -> Result<(Defend, i32), Msg> {
    if wanted == Defend::Parry && guard(target).is_none() {
        refuse!("sr4-no-parry", who = target.person(), tag = target.id.to_string());
    }
    let way = if wanted == Defend::Best { best_way(target) } else { wanted };
    let parries =
        way == Defend::Parry && can_react(fight, target, true) && !surprise::is_surprised(fight, target, attacker);
    Ok((way, target.sheet.reach + guard(target).filter(|_| parries).map_or(0, Weapon::reach)))
}

/// The defender's hits, against an attack's.
pub fn roll(play: &mut Play, target: Id, test: Option<Test>, hits: i32) -> Done<i32> {
    let Some(test) = test else {
        working!(play, about[target], "no-defense", who = play.name(target));
        return Ok(0);
    };
    play[target].state.phase.defenses += 1;
    test.unless_moot(hits).hits(play)
}

fn defend(play: &mut Play, &Someone { who }: &Someone) -> Done {
    if play[who].sheet.sort().is_a_thing() {
        play.check_driven(&play[who])?;
    }
    go_on_full_defense(play, who);
    Ok(())
}

pub fn go_on_full_defense(play: &mut Play, who: Id) {
    let hands = play.hands(who);
    play[who].lose_aim();
    if play.clock.is_acting(hands) {
        actions::spend(play, hands, actions::COMPLEX);
    } else if play.clock.running && !play[who].has(FullDefense) {
        play[hands].in_turn.owing |= !play.use_action(hands);
        say!(play, about[hands], "sr4-gives-up-phase", who = play.name(hands));
    }
    let defender = &play[who];
    let is_an_icon = defender.sheet.is_program() || defender.sheet.plane.is_sim();
    if !is_an_icon && full_defense_dice(play, defender, Threat::Suppression) == 0 {
        caution!(play, "sr4-no-dodge", who = play.name(who));
    }
    play.inflict(who, Effect { ends: Ends::Phase(hands), ..Effect::known(FullDefense) });
}

impl Circumstances {
    /// The full defense that they go on as the attack comes.
    pub fn brace(&self, play: &mut Play, targets: &[Id]) {
        for &target in targets {
            if *self.full_defense && !play[target].has(FullDefense) {
                go_on_full_defense(play, target);
            }
        }
    }
}
