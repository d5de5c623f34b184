//! The turn's one action, and the roll that the table judges.

use super::{Biohazard, Combatant, Fight, Scene, health};
use crate::command::{Command, Kind, Spec};
use crate::dice::{Expression, Given, Pool, Unit};
use crate::fight::{self, Choice, Done, Id, Request, Row, Table, caution, commands, say};
use crate::text::{Arg, Msg, msg};

pub const MOST_AIM: i32 = 3;

pub fn rows() -> Vec<Row<Biohazard>> {
    vec![
        (Spec::on("aim"), aim),
        (Spec::on("reload").option("weapon", Kind::Text), |scene, command| {
            spend(scene, scene.who(command)?);
            commands::reload(scene, command)
        }),
        (Spec::on("test").arg("skill", Kind::Text).option("mod", Kind::MODIFIER).rolls(&["test"]), test),
        (Spec::on("resist").arg("amount", Kind::Amount), |scene, command| {
            health::hurt(scene, scene.who(command)?, fight::points(command.text("amount"))?);
            Ok(())
        }),
    ]
}

pub fn is_unused(combatant: &Combatant) -> bool {
    combatant.state.action == Default::default()
}

pub fn describe_left(combatant: &Combatant) -> Msg {
    msg!("bio-action-left", unused = is_unused(combatant))
}

/// Uses the whole action.
pub fn spend(scene: &mut Scene, who: Id) {
    if scene.acts(who) {
        if !is_unused(&scene[who]) {
            caution!(scene, "no-action-left", who = scene.name(who));
        }
        scene[who].state.action.spent = true;
    }
}

fn aim(scene: &mut Scene, command: &Command) -> Done {
    let who = scene.who(command)?;
    spend(scene, who);
    if scene[who].state.aim == MOST_AIM {
        caution!(scene, "aim-at-most", who = scene.name(who));
    }
    scene[who].state.aim = MOST_AIM.min(scene[who].state.aim + 1);
    say!(scene, "aims", who = scene.name(who), bonus = scene[who].state.aim);
    Ok(())
}

/// An action roll, with the encounter's dice if it states any.
pub fn request(fight: &Fight, name: &'static str, who: Id, bonus: Pool) -> Request {
    let dice = fight.options.action_roll.unwrap_or(Expression::new(0, 6));
    Request { unit: Unit::Verdict, ..Request::total(name, who, dice, bonus).against(fight.options.target) }
}

/// Refuses a roll that neither the table nor the encounter's dice can settle.
pub fn check_decidable(request: &Request, table: &Table) -> Result<(), Msg> {
    match table.given(request.name, request.who) {
        Some(Given::Verdict(_) | Given::Fumble) => Ok(()),
        Some(Given::Called { .. }) if request.threshold.is_some() => Ok(()),
        _ if request.threshold.is_some() && request.pool.dice() > 0 => Ok(()),
        _ => Err(msg!("bio-call-it", roll = request.name)),
    }
}

/// Whether the action succeeds.
pub fn roll(scene: &mut Scene, request: Request) -> Done<bool> {
    if let Err(undecided) = check_decidable(&request, &scene.table) {
        scene.ask(|| {
            let mut question = request.clone().question(scene.name(request.who));
            question.label =
                msg!("bio-ask-verdict", who = scene.name(request.who), bonus = Arg::signed(request.bonus.total()));
            vec![question.among(["hit", "miss"].map(Choice::term)).preset("hit")]
        })?;
        if !scene.is_preview() {
            return Err(undecided.into());
        }
    }
    Ok(scene.roll_sum(request)?.succeeded())
}

fn test(scene: &mut Scene, command: &Command) -> Done {
    let actor = &scene[scene.who(command)?];
    let (who, skill) = (actor.id, actor.sheet.skills.find(command.text("skill"))?);
    let bonus = actor
        .modified(Pool::of(skill.clone(), actor.sheet.skills.rating(&skill)))
        .plus("mod", command.number_or_0("mod"));
    roll(scene, request(scene, "test", who, bonus))?;
    scene.tell_test(who, &skill);
    Ok(())
}
