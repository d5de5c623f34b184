//! Initiative, declared actions, and the actions that a fumble costs.

use super::sheet::Turn;
use super::wounds::Level;
use super::{Combatant, Framewerk, Scene};
use crate::command::{Command, Kind, Spec};
use crate::dice::{Expression, Pool};
use crate::fight::{Done, Effect, Id, Request, Row, say};
use crate::text::{Arg, Msg, msg, refuse};

pub const FUMBLED: &str = "fumbled";

pub fn rows() -> Vec<Row<Framewerk>> {
    vec![(Spec::on("declare").arg("actions", Kind::Number(1, 3)), declare)]
}

pub fn roll_initiative(scene: &mut Scene, combatants: &[Id]) -> Done {
    scene.each(combatants, |scene, who| {
        let reflex = Pool::of("reflex", scene[who].sheet.reflex());
        scene[who].place.score =
            Some(scene.roll_sum(Request::total("init", who, Expression::new(1, 10), reflex))?.result);
        Ok(())
    })?;
    Ok(())
}

/// The most actions that they can declare in this turn.
pub fn limit(combatant: &Combatant) -> i32 {
    (combatant.sheet.actions - combatant.state.turn.lost).min(Level::of(combatant).most_actions()).max(0)
}

pub fn actions(combatant: &Combatant) -> i32 {
    let turn = &combatant.state.turn;
    turn.declared.unwrap_or(1).min(limit(combatant)).min(turn.last_pass.unwrap_or(i32::MAX))
}

pub fn penalty(combatant: &Combatant) -> i32 {
    -2 * (combatant.state.turn.declared.unwrap_or(1) - 1)
}

pub fn describe(combatant: &Combatant) -> Msg {
    let declared = combatant.state.turn.declared.unwrap_or(1);
    msg!("fw-declared", declared = declared, limit = limit(combatant), penalty = penalty(combatant))
}

fn declare(scene: &mut Scene, command: &Command) -> Done {
    let (who, actions) = (scene.who(command)?, command.number_or_0("actions"));
    if actions > limit(&scene[who]) {
        refuse!("fw-action-limit", who = scene.name(who), tag = who.to_string(), limit = limit(&scene[who]));
    }
    scene[who].state.turn.declared = Some(actions);
    say!(scene, "fw-declares", who = scene.name(who), actions = actions, penalty = Arg::signed(penalty(&scene[who])));
    Ok(())
}

/// Gives up the actions declared for later in this turn, and returns how many there were.
pub fn use_up(scene: &mut Scene, who: Id) -> i32 {
    if !scene.clock.running {
        return 0;
    }
    let taken = scene.clock.pass - i32::from(scene.is_waiting(&scene[who]));
    let later = (actions(&scene[who]) - taken).max(0);
    scene[who].state.turn.last_pass = Some(taken.min(actions(&scene[who])));
    later
}

pub fn fumble(scene: &mut Scene, who: Id) {
    let cost = scene[who].sheet.actions.max(2);
    say!(scene, "fw-fumbles", who = scene.name(who), actions = cost);
    let paid = use_up(scene, who);
    scene[who].state.owed += (cost - paid).max(0);
    scene[who].put(Effect::named(FUMBLED));
}

pub fn pay_for_fumbles(scene: &mut Scene) {
    for who in scene.ids_of(|combatant| combatant.state.owed > 0) {
        let combatant = &mut scene[who];
        let lost = combatant.state.owed.min(combatant.sheet.actions);
        combatant.state.owed -= lost;
        combatant.state.turn.lost = lost;
        say!(scene, "fw-pays", who = scene.name(who), actions = lost, left = limit(&scene[who]));
    }
}

/// Clearing the effect is how the GM lets a fumble go.
pub fn forgive_if_cleared(combatant: &mut Combatant) {
    if !combatant.has(FUMBLED) {
        (combatant.state.owed, combatant.state.turn.lost) = (0, 0);
    }
}

pub fn end(scene: &mut Scene) {
    scene.combatants.iter_mut().for_each(|combatant| combatant.state.turn = Turn::default());
    for who in scene.ids_of(|combatant| combatant.state.owed == 0 && combatant.has(FUMBLED)) {
        scene.end_effects(who, |effect| effect.label == FUMBLED);
    }
}
