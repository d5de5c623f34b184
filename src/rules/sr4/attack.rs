//! An attack with a weapon, from the pools to the blow.

use super::defense::{self, Cover, Defend, Threat};
use super::guns::{FireMode, Shot};
use super::hits::Test;
use super::monitors::PRONE;
use super::sheet::{Printing, Vision};
use super::soak::{self, Armor, Blow};
use super::weapon::Weapon;
use super::{Combatant, Fight, Scene, Sr4, actions};
use crate::command::{Command, Kind, Spec};
use crate::dice::Pool;
use crate::fight::{Done, Id, Row, Weapon as _, caution, say};
use crate::text::{Msg, words};

words!(Range { Short = "short", Medium = "medium", Long = "long", Extreme = "extreme" });
words!(Sight {
    Clear = "clear",
    Dim = "dim",
    Dark = "dark",
    Glare = "glare",
    Mist = "mist",
    Fog = "fog",
    ThermalSmoke = "thermal_smoke",
});

pub const RANGED_ONLY: &[&str] = &["mode", "wide", "range"];
pub const MELEE_ONLY: &[&str] = &["charge", "friends"];
const HINDRANCES: [(&str, i32); 4] = [("running", -2), ("in_melee", -3), ("offhand", -2), ("blind", -6)];

pub fn rows() -> Vec<Row<Sr4>> {
    let spec = Spec::on("attack")
        .arg("target", Kind::Who)
        .option("weapon", Kind::Text)
        .option("mode", Kind::of::<FireMode>())
        .option("wide", Kind::Flag)
        .option("range", Kind::of::<Range>())
        .option("charge", Kind::Flag)
        .option("friends", Kind::Number(0, 99))
        .rare("called", Kind::Word(&["1", "2", "3", "4", "armor"]));
    let spec = soak::options(circumstances(spec)).rolls(&["attack", "defense", "soak", "shock"]);
    vec![(spec.remembered(), attack)]
}

/// The options that bear on any attack, with a weapon or a spell.
pub fn circumstances(spec: Spec) -> Spec {
    let spec =
        spec.option("cover", Kind::of::<Cover>()).option("mod", Kind::MODIFIER).rare("sight", Kind::of::<Sight>());
    (HINDRANCES.iter().fold(spec, |spec, (flag, _)| spec.rare(flag, Kind::Flag)))
        .rare("target_running", Kind::Flag)
        .rare("defend", Kind::of::<Defend>())
        .rare("defense_mod", Kind::MODIFIER)
}

/// `pool` with the attacker's wounds, effects and circumstances.
pub fn hindered(attacker: &Combatant, pool: Pool, command: &Command) -> Pool {
    let sight = sight_modifier(command.word("sight").unwrap_or_default(), attacker.sheet.vision);
    let pool = attacker.modified(pool).plus("sight", sight).plus("mod", command.number_or_0("mod"));
    HINDRANCES.iter().fold(pool, |pool, (flag, dice)| pool.plus_if(command.flag(flag), flag, *dice))
}

fn sight_modifier(sight: Sight, vision: Vision) -> i32 {
    let by_vision = match sight {
        Sight::Clear => [0, 0, 0, 0],
        Sight::Dark => [-6, -6, -3, -3],
        Sight::Dim => [-2, 0, -2, -1],
        Sight::Glare => [-1, -1, -1, 0],
        Sight::Mist => [-2, -1, 0, -1],
        Sight::Fog => [-4, -2, -2, -2],
        Sight::ThermalSmoke => [-4, -2, -6, -2],
    };
    by_vision[vision as usize]
}

pub fn range_modifier(fight: &Fight, command: &Command) -> i32 {
    let by_range = match fight.options.printing {
        Printing::Anniversary => [0, -1, -3, -6],
        Printing::First => [0, -1, -2, -3],
    };
    by_range[command.word::<Range>("range").unwrap_or_default() as usize]
}

/// An attack worked out up to its first roll. Play and the odds both start from here.
pub struct Attack {
    pub who: Id,
    pub target: Id,
    slot: usize,
    shot: Option<Shot>,
    pub pool: Pool,
    /// None if the target gets no roll.
    pub defense: Option<Pool>,
    pub blow: Blow,
}

impl Attack {
    pub fn plan(fight: &Fight, command: &Command) -> Result<Self, Msg> {
        let (attacker, target) = (&fight[fight.who(command)?], &fight[fight.target(command)?]);
        let (slot, weapon) = attacker.weapon(command)?;
        let mut pool = hindered(attacker, weapon.attack_pool(&attacker.sheet), command);
        pool.add("cover", defense::cover_for_attacker(fight, command));
        let mut blow = Blow::of_weapon(weapon, &attacker.sheet, command);
        let (shot, threat) = if weapon.is_melee() {
            if let Some(mode) = command.word::<FireMode>("mode") {
                return Err(weapon.lacks(mode));
            }
            let reach = attacker.sheet.reach + weapon.reach - longest_reach(target);
            pool = (pool.plus_if(command.flag("charge"), "charge", 2))
                .plus("friends", command.number_or_0("friends").min(4))
                .plus("reach", reach.max(0))
                .plus_if(target.has(PRONE), "target prone", 3);
            (None, Threat::Melee { longer_reach: (-reach).max(0) })
        } else {
            let shot = Shot::plan(attacker, (slot, weapon), command)?;
            pool = shot.modify(pool.plus("range", range_modifier(fight, command)), attacker, weapon, target.id);
            blow.burst = shot.narrow_bonus();
            (Some(shot), Threat::Ranged { spread: shot.wide_penalty() })
        };
        if command.get("called") == Some("armor") {
            pool.add("called", -blow.armor_rating(target));
            blow.armor = Armor::None;
        } else {
            blow.called = command.number_or_0("called");
            pool.add("called", -blow.called);
        }
        let defense = defense::pool(fight, attacker, target, threat, command);
        Ok(Self { who: attacker.id, target: target.id, slot, shot, pool, defense, blow })
    }
}

fn longest_reach(defender: &Combatant) -> i32 {
    let melee = defender.sheet.weapons.iter().filter(|weapon| weapon.is_melee());
    defender.sheet.reach + melee.map(|weapon| weapon.reach).fold(0, i32::max)
}

fn attack(scene: &mut Scene, command: &Command) -> Done {
    let Attack { who, target, slot, shot, pool, defense, blow } = Attack::plan(scene, command)?;
    actions::spend(scene, who, shot.map_or(actions::COMPLEX, |shot| shot.mode.action()));
    let weapon_title =
        |scene: &Scene| scene[who].weapons().nth(slot).map_or(Msg::text(""), |(_, weapon)| Weapon::title(weapon));
    let misplaced = if shot.is_some() { MELEE_ONLY } else { RANGED_ONLY };
    for option in misplaced.iter().filter(|option| command.get(option).is_some()) {
        caution!(scene, "option-unused", option = Msg::term(option), weapon = weapon_title(scene));
    }
    match shot {
        Some(shot) => shot.fire(&mut scene[who], slot, target),
        None => scene[who].fire(slot, 0),
    }
    let hits = Test::new("attack", who, pool).hits(scene)?;
    let against = defense::roll(scene, target, defense)?;
    say!(
        scene,
        "sr4-attacks",
        who = scene.name(who),
        target = scene.name(target),
        weapon = weapon_title(scene),
        rounds = shot.map_or(0, |shot| shot.rounds),
        hits = hits,
        against = against,
    );
    match net_hits(hits, against) {
        0 => say!(scene, "misses"),
        net_hits => blow.land(scene, target, net_hits)?,
    }
    Ok(())
}

/// 0 is a miss: a tie is the defender's.
pub fn net_hits(hits: i32, against: i32) -> i32 {
    (hits - against).max(0)
}
