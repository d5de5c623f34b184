//! Attacks, which go one of two ways by who is hit, and their odds.

use super::moves::{self, Move, Outcome, Stat};
use super::sheet::Class;
use super::{BlackStars, Combatant, Fight, Scene, conditions, is_player};
use crate::command::{Command, Kind, Spec};
use crate::dice::{Chances, Cup, Expression, Pool, Reading, Unit};
use crate::fight::{self, Done, Id, Odds, Request, Row, Table, Weapon, say};
use crate::text::Msg;

pub fn rows() -> Vec<Row<BlackStars>> {
    let asking = |spec: Spec| {
        spec.asked("conditions", Kind::Text).asked("status", conditions::ENDINGS).asked("wound", Kind::Text)
    };
    let attack_spec =
        Spec::on("attack").arg("target", Kind::Who).option("weapon", Kind::Text).option("mod", Kind::MODIFIER);
    let resist_spec = Spec::on("resist").arg("amount", Kind::Amount).option("mod", Kind::MODIFIER);
    vec![
        (asking(attack_spec.rare("defense_mod", Kind::MODIFIER)).rolls(&["damage", "harm"]).remembered(), attack),
        (asking(resist_spec).rolls(&["harm"]), land),
        (asking(Spec::on("damage").arg("amount", Kind::Amount)), damage),
    ]
}

/// A blow worked out up to its roll. Play and the odds both start from here.
enum Blow {
    /// A player character rolls Suffer Harm.
    Harm(Request),
    /// Anyone else takes the best of the weapon's dice.
    Rolled(Request),
    Flat(i32),
}

fn plan(fight: &Fight, command: &Command) -> Result<(Id, Blow), Msg> {
    let (who, modifier) = (&fight[fight.who(command)?], command.number_or_0("mod"));
    let suffer = |victim: &Combatant, figure: i32| {
        let mut request = moves::request(
            "harm",
            victim,
            Move::SufferHarm,
            Stat::Fit,
            command.number_or_0("defense_mod") + if victim.id == who.id { modifier } else { -modifier },
        );
        request.bonus.add("harm", -conditions::past_armor(victim, figure));
        Blow::Harm(request)
    };
    if command.verb == "resist" {
        let points = fight::points(command.text("amount"))?;
        return Ok((who.id, if is_player(who) { suffer(who, points) } else { Blow::Flat(points + modifier) }));
    }
    let (target, (_, weapon)) = (&fight[fight.target(command)?], who.weapon(command)?);
    if is_player(target) {
        let is_trained = who.sheet.dangerous || is_player(who);
        return Ok((
            target.id,
            suffer(target, 2 * i32::from(is_trained) + 4 * i32::from(weapon.class != Class::Light)),
        ));
    }
    let bonus = Pool::of("weapon", weapon.bonus).plus("mod", modifier - command.number_or_0("defense_mod"));
    let request = Request::total("damage", who.id, Expression::new(weapon.dice(), 6), bonus);
    Ok((target.id, Blow::Rolled(Request { unit: Unit::Best, ..request })))
}

fn best_die(cup: &mut Cup) -> Reading {
    let best = cup.roll_all().iter().copied().fold(0, i32::max);
    Reading { kept: if cup.dice > 1 { vec![best] } else { Vec::new() }, ..Reading::of(best) }
}

fn attack(scene: &mut Scene, command: &Command) -> Done {
    let (who, target) = (scene.who(command)?, scene.target(command)?);
    let (slot, weapon) = scene[who].weapon(command)?;
    say!(scene, "bs-attacks", who = scene.name(who), target = scene.name(target), weapon = weapon.title());
    scene[who].fire(slot, 0);
    scene.acts(who);
    land(scene, command)
}

fn land(scene: &mut Scene, command: &Command) -> Done {
    match plan(scene, command)? {
        (target, Blow::Flat(damage)) => conditions::damage(scene, target, damage),
        (target, Blow::Rolled(request)) => {
            let damage = scene.roll(request, best_die)?.result;
            conditions::damage(scene, target, damage)
        }
        (target, Blow::Harm(request)) => {
            let total = scene.roll_sum(request)?.result;
            let outcome = Outcome::of(&scene[target], total);
            say!(scene, "bs-harm", who = scene.name(target), outcome = outcome.describe(total));
            moves::suffer(scene, target, outcome, &moves::picked(scene, target, outcome)?);
            Ok(())
        }
    }
}

/// With no roll to make, damage to a player character counts wounded moves.
fn damage(scene: &mut Scene, command: &Command) -> Done {
    let (who, points) = (scene.who(command)?, fight::points(command.text("amount"))?);
    if !is_player(&scene[who]) {
        return conditions::damage(scene, who, points);
    }
    let outcome = Outcome::Wounds(points);
    moves::suffer(scene, who, outcome, &moves::picked(scene, who, outcome)?);
    Ok(())
}

/// Damage counts wounded moves, or conditions.
pub fn odds(fight: &Fight, command: &Command, table: &Table) -> Result<Odds, Msg> {
    let (target, blow) = plan(fight, command)?;
    let (target, mut odds) = (&fight[target], Odds::default());
    let best_of = |dice: i32| (0..dice).fold(Chances::certain(0), |best, _| best.with(&Chances::sum(1, 6), i32::max));
    let results = match &blow {
        Blow::Harm(request) => request.sum_chances(table)?,
        Blow::Rolled(request) => request.chances(table, best_die, best_of)?,
        Blow::Flat(damage) => Chances::certain(*damage),
    };
    for (result, chance) in results.iter() {
        odds.land(target, chance, |target| {
            if matches!(blow, Blow::Harm(_)) {
                return Outcome::of(target, result).take(target, &[]).len() as i32;
            }
            let count = conditions::earned(target, conditions::past_armor(target, result));
            conditions::take(target, count, &[]);
            count
        });
    }
    Ok(odds)
}
