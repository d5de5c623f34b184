//! An attack, and its odds.

use std::borrow::Cow;

use super::sheet::Weapon;
use super::{Biohazard, Combatant, Fight, Scene, actions, health};
use crate::command::{Command, Kind, Spec};
use crate::dice::{Pool, Reading};
use crate::fight::{self, Choice, Done, Id, Odds, Offer, Request, Row, Table, Weapon as _, caution, say};
use crate::text::{Msg, Word, msg, refuse, words};

words!(FireMode { Single = "single", Burst = "burst" });

const LONG_RANGE: i32 = 50;

pub fn rows() -> Vec<Row<Biohazard>> {
    let spec = Spec::on("attack")
        .arg("target", Kind::Who)
        .option("weapon", Kind::Text)
        .option("mode", Kind::of::<FireMode>())
        .option("meters", Kind::POINTS)
        .option("mod", Kind::MODIFIER)
        .rare("defense_mod", Kind::MODIFIER);
    vec![(spec.rolls(&["attack", "defense", "damage"]).remembered(), attack)]
}

pub fn defense_offer() -> Offer {
    let outcomes = [Choice::new("hit", msg!("bio-dodges")), Choice::new("miss", msg!("bio-fails-to-dodge"))];
    Offer::new("defense", msg!("roll-defense"), Kind::Text).among(outcomes)
}

fn rounds(command: &Command) -> i32 {
    if command.word("mode") == Some(FireMode::Burst) { 3 } else { 1 }
}

/// An attack worked out up to its first roll. Play and the odds both start from here.
struct Attack {
    target: Id,
    slot: usize,
    roll: Request,
    /// No defense is made unless it is given.
    defense: Option<Request>,
    damage: Request,
}

fn plan(fight: &Fight, command: &Command, table: &Table) -> Result<Attack, Msg> {
    let (attacker, target) = (&fight[fight.who(command)?], &fight[fight.target(command)?]);
    let (slot, weapon) = attacker.weapon(command)?;
    let dice = if rounds(command) > 1 { weapon.burst } else { Some(weapon.damage) };
    let Some(dice) = dice else { refuse!("bio-no-burst", weapon = weapon.title()) };
    attacker.check_rounds((slot, weapon), rounds(command))?;
    let skill = weapon.skill.clone().unwrap_or_default();
    let bonus = (attacker.modified(Pool::of(skill.clone(), attacker.sheet.skills.rating(&skill))))
        .plus("aim", attacker.state.aim)
        .plus_if(command.number_or_0("meters") > LONG_RANGE, "range", -2)
        .plus("custom", custom_modifier(attacker, weapon))
        .plus("mod", command.number_or_0("mod"));
    let evasion = || target.modified(Pool::default()).plus("mod", command.number_or_0("defense_mod"));
    Ok(Attack {
        target: target.id,
        slot,
        roll: actions::request(fight, "attack", attacker.id, bonus),
        defense: table.given("defense", target.id).map(|_| actions::request(fight, "defense", target.id, evasion())),
        damage: Request::total("damage", attacker.id, dice, Pool::default()),
    })
}

/// A gun made for its owner spoils them for the others of its kind.
fn custom_modifier(owner: &Combatant, weapon: &Weapon) -> i32 {
    let is_spoiled =
        || owner.sheet.weapons.iter().any(|other| other.custom && other.skill.is_some() && other.skill == weapon.skill);
    if weapon.custom { 1 } else { -i32::from(is_spoiled()) }
}

fn attack(scene: &mut Scene, command: &Command) -> Done {
    let who = scene.who(command)?;
    let Attack { target, slot, roll, defense, damage } = plan(scene, command, &scene.table)?;
    let weapon = scene[who].weapon(command)?.1.clone();
    if rounds(command) > 1 {
        actions::spend(scene, who);
    } else if scene.acts(who) {
        if !has_a_use_left(&scene[who], &weapon) {
            caution!(scene, "bio-past-rate", who = scene.name(who), weapon = weapon.title(), rate = weapon.rate);
        }
        scene[who].state.action.attacks += 1;
    }
    if let Some(range) = weapon.range.filter(|range| command.number_or_0("meters") > 2 * range) {
        caution!(scene, "bio-too-far", weapon = weapon.title(), range = range);
    }
    scene[who].fire(slot, rounds(command));
    scene[who].state.aim = 0;
    let hits = actions::roll(scene, roll)?;
    say!(
        scene,
        "bio-attacks",
        who = scene.name(who),
        target = scene.name(target),
        weapon = weapon.title(),
        hits = hits
    );
    if hits && !defense.map_or(Ok(false), |defense| defends(scene, defense))? {
        let points = scene.roll_sum(damage)?.result;
        health::hurt(scene, target, points);
    }
    Ok(())
}

fn has_a_use_left(attacker: &Combatant, weapon: &Weapon) -> bool {
    !attacker.state.action.spent && attacker.state.action.attacks < weapon.rate
}

fn defends(scene: &mut Scene, defense: Request) -> Done<bool> {
    let who = defense.who;
    let dodged = actions::roll(scene, defense)?;
    let spent = scene.use_action(who);
    scene[who].state.action.spent |= scene.clock.is_acting(who);
    say!(scene, "bio-defends", who = scene.name(who), dodged = dodged, spent = spent);
    Ok(dodged)
}

pub fn odds(fight: &Fight, command: &Command, table: &Table) -> Result<Odds, Msg> {
    let mut odds = Odds::default();
    if command.verb == "resist" {
        let points = fight::points(command.text("amount"))?;
        odds.land(&fight[fight.who(command)?], 1.0, |target| health::take(target, points));
        return Ok(odds);
    }
    let success = |request: &Request| -> Result<f64, Msg> {
        actions::check_decidable(request, table).map_err(|_| msg!("bio-no-odds"))?;
        Ok(match request.called(table, |cup| Reading::sum(cup.roll_all()))? {
            Some(called) => called.succeeded().into(),
            None => request.sum_chances(table)?.chance_of(|total| Some(total) >= request.threshold),
        })
    };
    let attack = plan(fight, command, table)?;
    let hit = success(&attack.roll)? * (1.0 - attack.defense.as_ref().map_or(Ok(0.0), success)?);
    odds.miss(&fight[attack.target], (1.0 - hit).max(0.0));
    for (points, chance) in attack.damage.sum_chances(table)?.iter() {
        odds.land(&fight[attack.target], hit * chance, |target| health::take(target, points));
    }
    Ok(odds)
}

/// For the simulation, which needs dice.
pub fn every_way(fight: &Fight, combatant: &Combatant) -> Result<Vec<Command>, Msg> {
    if fight.options.action_roll.is_none() || fight.options.target.is_none() {
        refuse!("bio-no-odds");
    }
    let ways = |(_, weapon): (usize, &Weapon)| {
        let burst = weapon.burst.map(|_| combatant.attack_with(weapon).with("mode", FireMode::Burst.word()));
        [combatant.attack_with(weapon)].into_iter().chain(burst)
    };
    Ok(combatant.weapons().flat_map(ways).collect())
}

pub fn next_move<'a>(attacker: &Combatant, attack: &'a Command) -> Option<Cow<'a, Command>> {
    let next = attacker.attack_or_reload(attack, rounds(attack));
    let goes_on = next.verb == "attack" && has_a_use_left(attacker, attacker.weapon(attack).ok()?.1);
    (actions::is_unused(attacker) || goes_on).then_some(next)
}
