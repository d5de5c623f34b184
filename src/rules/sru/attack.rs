//! Tests and attacks: skill + tokens + modifiers must be above the difficulty.

use super::reserves::{self, Reserve};
use super::sheet::Hit;
use super::wounds::{self, Manner};
use super::{Combatant, Fight, Scene, Sru};
use crate::command::{Command, Kind, Spec};
use crate::dice::{Expression, Pool, Reading};
use crate::fight::field::Field;
use crate::fight::{Done, Id, Request, Row, say};
use crate::text::{Msg, Word, refuse};

const TOKENS: Kind = Kind::Number(0, 999);

pub fn rows() -> Vec<Row<Sru>> {
    let edges =
        |spec: Spec| spec.option("mod", Kind::MODIFIER).rare("specialty", Kind::Flag).rare("weakness", Kind::Flag);
    let attack_spec = Spec::on("attack")
        .arg("target", Kind::Who)
        .option("spend", TOKENS)
        .option("protect", TOKENS)
        .option("weapon", Kind::Text)
        .option("damage", Kind::Amount);
    let test_spec = Spec::on("test")
        .arg("skill", Kind::Text)
        .option("difficulty", Kind::POINTS)
        .option("spend", TOKENS)
        .option("reserve", Kind::of::<Reserve>());
    vec![(wounds::options(edges(attack_spec)).rolls(&["attack"]), attack), (edges(test_spec).rolls(&["test"]), test)]
}

fn total(actor: &Combatant, skill: &str, command: &Command) -> Pool {
    let pool =
        Pool::of(skill.to_owned(), actor.sheet.skills.rating(skill)).plus("tokens", command.number_or_0("spend"));
    (actor.modified(pool).plus("mod", command.number_or_0("mod")))
        .plus_if(command.flag("specialty"), "specialty", 1)
        .plus_if(command.flag("weakness"), "weakness", -1)
}

fn compare(scene: &mut Scene, name: &'static str, who: Id, total: Pool, difficulty: Option<i32>) -> Done<Reading> {
    scene.roll_sum(Request::total(name, who, Expression::new(0, 6), total).against(difficulty.map(|beaten| beaten + 1)))
}

fn test(scene: &mut Scene, command: &Command) -> Done {
    let who = scene.who(command)?;
    let skill = scene[who].sheet.skills.find(command.text("skill"))?;
    match (command.word("reserve"), command.number_or_0("spend")) {
        (Some(reserve), tokens) => reserves::spend(scene, who, reserve, tokens)?,
        (None, 0) => {}
        (None, _) => refuse!("sru-which-reserve"),
    }
    compare(scene, "test", who, total(&scene[who], &skill, command), command.number("difficulty"))?;
    scene.tell_test(who, &skill);
    Ok(())
}

/// The attacker's total, the target's defense, and the hit.
fn plan(fight: &Fight, command: &Command) -> Result<(Pool, Pool, Hit), Msg> {
    let (attacker, target) = (&fight[fight.who(command)?], &fight[fight.target(command)?]);
    let damage = command.get("damage").map(Hit::parse).transpose()?;
    let (skill, hit) = match (attacker.weapon(command), damage) {
        (Ok((_, weapon)), _) => (weapon.skill.as_deref().unwrap_or_default(), damage.unwrap_or(weapon.damage)),
        (Err(_), Some(hit)) if command.get("weapon").is_none() => ("unarmed", hit),
        (Err(cause), _) => return Err(cause),
    };
    let defense = (Pool::of("reaction", target.sheet.reaction).plus("tokens", command.number_or_0("protect")))
        .plus("mod", command.number_or_0("defense_mod"));
    Ok((total(attacker, skill, command), defense, hit))
}

fn attack(scene: &mut Scene, command: &Command) -> Done {
    let (who, target) = (scene.who(command)?, scene.target(command)?);
    let (total, defense, hit) = plan(scene, command)?;
    scene.acts(who);
    if let Ok((slot, _)) = scene[who].weapon(command) {
        scene[who].fire(slot, 0);
    }
    reserves::spend(scene, who, Reserve::Combat, command.number_or_0("spend"))?;
    reserves::spend(scene, target, Reserve::Combat, command.number_or_0("protect"))?;
    let reading = compare(scene, "attack", who, total, Some(defense.total()))?;
    say!(
        scene,
        "sru-attacks",
        who = scene.name(who),
        target = scene.name(target),
        total = reading.result,
        defense = defense.explain()
    );
    if reading.succeeded() {
        wounds::strike(scene, target, hit, &Manner::of(command)?);
    } else {
        say!(scene, "misses");
    }
    Ok(())
}

/// The fewest tokens that make this attack land.
pub fn tokens_needed(fight: &Fight, attack: &Command) -> Option<i32> {
    let (total, defense, _) = plan(fight, attack).ok()?;
    Some((defense.total() + 1 - total.total() + attack.number_or_0("spend")).max(0))
}

/// For the simulation: the attack with just enough tokens, or else a fast recharge.
pub fn with_enough_tokens(fight: &Fight, attack: &Command) -> Option<Command> {
    let (who, needed) = (fight.who(attack).ok()?, tokens_needed(fight, attack)?);
    Some(if needed <= Reserve::Combat.left(&fight[who]) {
        attack.clone().with("spend", needed)
    } else {
        Command::new("recharge").with("who", who).with("reserve", Reserve::Combat.word()).with("pace", "fast")
    })
}
