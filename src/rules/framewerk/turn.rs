//! Initiative, declared actions, and the actions that a fumble costs.

use std::cmp::Reverse;

use super::sheet::Condition::{Fumbled, Surprised};
use super::sheet::{Stat, Turn};
use super::wounds::Level;
use super::{Combatant, Effect, Fight, Framewerk, Scene, Verb};
use crate::command::{Shortcut, args};
use crate::dice::{Expression, RollName};
use crate::fight::verbs::care::{self, Reload};
use crate::fight::verbs::{Someone, effects};
use crate::fight::{Done, Ends, Id, Request, Turns, say, verb};
use crate::text::{Arg, refuse};

impl Turns<Framewerk> for Framewerk {
    const TURN_SECONDS: i32 = 5;

    /// The score, then Reflex.
    type Rank = Reverse<(i32, i32)>;
    type NewTurn = ();

    fn rank(_: &Fight, combatant: &Combatant) -> Self::Rank {
        Reverse((combatant.place.score.unwrap_or(0), combatant.rating(Stat::Reflex)))
    }

    fn turn_begins(scene: &mut Scene, combatants: &[Id], (): &()) -> Done {
        pay_for_fumbles(scene);
        Self::roll_initiative(scene, combatants)
    }

    fn roll_initiative(scene: &mut Scene, combatants: &[Id]) -> Done {
        scene.each(combatants, |scene, who| {
            let roller = &mut scene[who];
            roller.follow_reflex();
            let reflex = roller.traced("reflex", |roller| roller.rating(Stat::Reflex));
            let reflex = reflex.and(roller.dice_on(RollName::INIT));
            let score = scene.roll_sum(Request::total(RollName::INIT, who, Expression::new(1, 10), reflex))?.result;
            scene[who].place.score = Some(score);
            Ok(())
        })
    }

    fn passes(combatant: &Combatant) -> i32 {
        let turn = &combatant.state.turn;
        let actions = declared(combatant).min(limit(combatant));
        turn.last_pass.map_or(actions, |last| actions.min(last))
    }

    fn turn_ends(scene: &mut Scene) -> Done {
        scene.combatants.iter_mut().for_each(|combatant| combatant.state.turn = Turn::default());
        for who in scene.ids_of(|combatant| combatant.has(Surprised)) {
            scene.end_effects(who, |effect| effect.is(Surprised));
        }
        for who in scene.ids_of(|combatant| combatant.state.owed == 0 && combatant.has(Fumbled)) {
            scene.end_effects(who, |effect| effect.is(Fumbled));
        }
        Ok(())
    }

    fn fight_ends(combatant: &mut Combatant) {
        combatant.effects.retain(|effect| !effect.is(Fumbled));
        (combatant.state.owed, combatant.state.turn) = Default::default();
    }
}

pub fn declared(combatant: &Combatant) -> i32 {
    combatant.state.turn.declared.unwrap_or(1)
}

/// The most actions that they can declare in this turn.
pub fn limit(combatant: &Combatant) -> i32 {
    (combatant.rating(Stat::Actions) - combatant.state.turn.lost).min(Level::of(combatant).most_actions()).max(0)
}

pub fn penalty(combatant: &Combatant) -> i32 {
    -2 * (declared(combatant) - 1)
}

args! {
    struct Declare {
        who: Id => placed,
        actions: i32 => placed within(1, 3),
    }
}

pub fn verbs() -> Vec<Verb> {
    vec![
        verb("declare", declare).shortcut(Shortcut::ByActive('D')).into(),
        verb("surprise", surprise).into(),
        verb("reload", reload).form(care::reload_form).into(),
    ]
}

/// It also ends with the turn.
fn surprise(scene: &mut Scene, &Someone { who }: &Someone) -> Done {
    effects::put(scene, who, Effect { ends: Ends::Phase(who), ..Effect::known(Surprised) })
}

pub fn reload(scene: &mut Scene, reload: &Reload) -> Done {
    note_action(scene, reload.who);
    care::reload(scene, reload)
}

fn declare(scene: &mut Scene, &Declare { who, actions }: &Declare) -> Done {
    if actions > limit(&scene[who]) {
        refuse!("fw-action-limit", who = scene.name(who), tag = who.to_string(), limit = limit(&scene[who]));
    }
    scene[who].state.turn.declared = Some(actions);
    let penalty = Arg::signed(penalty(&scene[who]));
    say!(scene, secret[who], "fw-declares", who = scene.name(who), actions = actions, penalty = penalty);
    Ok(())
}

/// Automatic fire is the turn's one action.
pub fn drop_declaration(scene: &mut Scene, who: Id) {
    if declared(&scene[who]) > 1 {
        scene[who].state.turn.declared = None;
        say!(scene, secret[who], "fw-declaration-lapses", who = scene.name(who));
    }
}

pub fn note_action(scene: &mut Scene, who: Id) {
    if scene.clock.is_acting(who) {
        scene[who].state.turn.acted = true;
    }
}

/// How many of this turn's phases they have begun.
fn phases_begun(scene: &Scene, who: Id) -> i32 {
    (scene.clock.pass - i32::from(scene.is_waiting(&scene[who]))).min(Framewerk::passes(&scene[who]))
}

/// Whether part of this turn is gone: in the phase under way, in an earlier one, or to a fumble.
pub fn has_used_an_action(scene: &Scene, who: Id) -> bool {
    let turn = &scene[who].state.turn;
    turn.acted || turn.lost > 0 || phases_begun(scene, who) > 1
}

/// Gives up the actions declared for later in this turn, and returns how many there were.
pub fn use_up(scene: &mut Scene, who: Id) -> i32 {
    if !scene.clock.running {
        return 0;
    }
    let (taken, actions) = (phases_begun(scene, who), Framewerk::passes(&scene[who]));
    scene[who].state.turn.last_pass = Some(taken);
    actions - taken
}

pub fn fumble(scene: &mut Scene, who: Id) {
    let cost = scene[who].rating(Stat::Actions).max(2);
    say!(scene, secret[who], "fw-fumbles", who = scene.name(who), actions = cost);
    let paid = use_up(scene, who);
    scene[who].state.owed += (cost - paid).max(0);
    scene[who].put(Effect::known(Fumbled));
}

fn pay_for_fumbles(scene: &mut Scene) {
    for who in scene.ids_of(|combatant| combatant.state.owed > 0) {
        let combatant = &mut scene[who];
        let lost = combatant.state.owed.min(combatant.rating(Stat::Actions));
        combatant.state.owed -= lost;
        combatant.state.turn.lost = lost;
        say!(scene, secret[who], "fw-pays", who = scene.name(who), actions = lost, left = limit(&scene[who]));
    }
}
