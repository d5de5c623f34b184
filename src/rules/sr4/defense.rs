//! The defender's roll, and full defense.

use super::hits::Test;
use super::monitors::PRONE;
use super::sheet::{Attribute, Printing};
use super::{Combatant, Fight, Scene, Sr4, actions, initiative};
use crate::command::{Command, Spec};
use crate::dice::Pool;
use crate::fight::{Done, Effect, Id, Row, say};
use crate::text::words;

words!(Cover { None = "none", Partial = "partial", Good = "good" });
words!(Defend { Best = "best", Parry = "parry", Block = "block", Dodge = "dodge", None = "none" });

const FULL_DEFENSE: &str = "full defense";

#[derive(Clone, Copy)]
pub enum Threat {
    Melee {
        longer_reach: i32,
    },
    /// `spread` is what a wide burst or an area takes off the defense.
    Ranged {
        spread: i32,
    },
    /// Met with Reaction + Edge.
    Suppression,
}

pub fn rows() -> Vec<Row<Sr4>> {
    vec![(Spec::on("defend"), full_defense)]
}

fn cover(command: &Command) -> i32 {
    2 * command.word::<Cover>("cover").unwrap_or_default() as i32
}

pub fn cover_for_attacker(fight: &Fight, command: &Command) -> i32 {
    if fight.options.printing == Printing::First { -cover(command) } else { 0 }
}

/// None if the target gets no roll.
pub fn pool(
    fight: &Fight,
    attacker: &Combatant,
    target: &Combatant,
    threat: Threat,
    command: &Command,
) -> Option<Pool> {
    let defend = command.word("defend").unwrap_or_default();
    if defend == Defend::None || !target.is_up() || initiative::is_surprised(fight, target, attacker) {
        return None;
    }
    let sheet = &target.sheet;
    let pool = match threat {
        Threat::Ranged { spread } => sheet.pool(&[Attribute::Reaction]).plus("spread", -spread),
        Threat::Suppression => sheet.pool(&[Attribute::Reaction, Attribute::Edge]),
        Threat::Melee { longer_reach } => (sheet.skill_pool(Attribute::Reaction, melee_skill(target, defend)))
            .plus("reach", longer_reach)
            .plus_if(target.has(PRONE), PRONE, -2),
    };
    let dodge = if target.has(FULL_DEFENSE) { sheet.skills.rating("dodge") } else { 0 };
    let pool = (target.modified(pool).plus(FULL_DEFENSE, dodge))
        .plus("cover", cover(command) + cover_for_attacker(fight, command))
        .plus_if(command.flag("target_running"), "running", 2)
        .plus("earlier defenses", -target.state.phase.defenses)
        .plus("mod", command.number_or_0("defense_mod"));
    Some(pool)
}

pub fn melee_skill(target: &Combatant, defend: Defend) -> &str {
    let sheet = &target.sheet;
    let parries = sheet.weapons.iter().filter(|weapon| weapon.is_melee()).map(|weapon| (Defend::Parry, weapon.skill()));
    let ways = parries.chain([(Defend::Block, "unarmed"), (Defend::Dodge, "dodge")]);
    let allowed = ways.filter(|(way, _)| defend == Defend::Best || defend == *way).map(|(_, skill)| skill);
    allowed.max_by_key(|skill| sheet.skills.rating(skill)).unwrap_or_default()
}

/// The defender's hits.
pub fn roll(scene: &mut Scene, target: Id, pool: Option<Pool>) -> Done<i32> {
    let Some(pool) = pool else {
        say!(scene, "no-defense", who = scene.name(target));
        return Ok(0);
    };
    scene[target].state.phase.defenses += 1;
    Test::new("defense", target, pool).hits(scene)
}

fn full_defense(scene: &mut Scene, command: &Command) -> Done {
    let who = scene.who(command)?;
    if scene.clock.is_acting(who) {
        actions::spend(scene, who, actions::COMPLEX);
    } else if scene.clock.running && !scene[who].has(FULL_DEFENSE) {
        scene[who].place.owing |= !scene.use_action(who);
        say!(scene, "sr4-gives-up-phase", who = scene.name(who));
    }
    scene.inflict(who, Effect { until: Some(who), ..Effect::named(FULL_DEFENSE) });
    Ok(())
}
