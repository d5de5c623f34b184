//! Initiative, declared actions, and the actions that a fumble costs.

use std::cmp::Ordering;

use super::sheet::Condition::{Fumbled, Surprised};
use super::sheet::{Stat, Turn};
use super::wounds::Level;
use super::{Combatant, Effect, Fight, Framewerk, Play, Verb};
use crate::command::{Shortcut, args};
use crate::dice::{Expression, RollName};
use crate::fight::verbs::Someone;
use crate::fight::verbs::care::{self, Reload};
use crate::fight::{Choice, Done, Ends, Id, Offers, Request, Turns, say, verb};
use crate::text::{Arg, msg, refuse};

impl Turns<Framewerk> for Framewerk {
    const TURN_SECONDS: i32 = 5;

    type NewTurn = ();

    fn episode_begins(combatant: &mut Combatant) {
        combatant.state.drama_spent = 0;
    }

    fn turn_order(_: &Fight, one: &Combatant, other: &Combatant) -> Ordering {
        let speed = |who: &Combatant| (who.in_turn.score.unwrap_or(0), who.rating(Stat::Reflex));
        speed(other).cmp(&speed(one))
    }

    fn turn_begins(play: &mut Play, combatants: &[Id], (): &()) -> Done {
        pay_for_fumbles(play);
        Self::roll_initiative(play, combatants)
    }

    fn roll_initiative(play: &mut Play, combatants: &[Id]) -> Done {
        play.each(combatants, |play, who| {
            let roller = &mut play[who];
            roller.follow_reflex();
            let reflex = roller.traced("reflex", |roller| roller.rating(Stat::Reflex));
            let reflex = reflex.and(roller.dice_on(RollName::INIT));
            let score = play.roll_sum(Request::total(RollName::INIT, who, Expression::new(1, 10), reflex))?.result;
            play[who].in_turn.score = Some(score);
            Ok(())
        })
    }

    fn passes(combatant: &Combatant) -> i32 {
        let turn = &combatant.state.turn;
        let actions = declared(combatant).min(limit(combatant));
        turn.last_pass.map_or(actions, |last| actions.min(last))
    }

    fn turn_ends(play: &mut Play) -> Done {
        play.combatants.iter_mut().for_each(|combatant| combatant.state.turn = Turn::default());
        for who in play.ids_of(|combatant| combatant.has(Surprised)) {
            play.end_effects(who, |effect| effect.is(Surprised));
        }
        for who in play.ids_of(|combatant| combatant.state.owed == 0 && combatant.has(Fumbled)) {
            play.end_effects(who, |effect| effect.is(Fumbled));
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
    penalty_for(declared(combatant))
}

fn penalty_for(actions: i32) -> i32 {
    -2 * (actions - 1)
}

args! {
    struct Declare {
        who: Id => placed,
        actions: i32 => placed within(1, 3),
    }
}

pub fn verbs() -> Vec<Verb> {
    vec![
        verb("declare", declare)
            .form(declare_form)
            .proposed(&[Declare::KEYS.actions])
            .shortcut(Shortcut::ByActive('D'))
            .into(),
        verb("surprise", surprise).into(),
        verb("reload", reload).form(care::reload_form).proposed(&[care::Reload::KEYS.weapon]).into(),
    ]
}

/// It also ends with the turn.
fn surprise(play: &mut Play, &Someone { who }: &Someone) -> Done {
    play.put(who, Effect { ends: Ends::Phase(who), ..Effect::known(Surprised) })
}

pub fn reload(play: &mut Play, reload: &Reload) -> Done {
    note_action(play, reload.who);
    care::reload(play, reload)
}

fn declare(play: &mut Play, &Declare { who, actions }: &Declare) -> Done {
    if actions > limit(&play[who]) {
        refuse!("fw-action-limit", who = play.name(who), tag = who.to_string(), limit = limit(&play[who]));
    }
    play[who].state.turn.declared = Some(actions);
    let penalty = Arg::signed(penalty(&play[who]));
    say!(play, secret[who], "fw-declares", who = play.name(who), actions = actions, penalty = penalty);
    Ok(())
}

/// One action needs no declaring, so it opens on two.
fn declare_form(play: &Play, declare: &Declare, offers: &mut Offers) {
    let who = &play[declare.who];
    let choice =
        |actions| Choice::new(actions, msg!("fw-so-many-actions", actions = actions, penalty = penalty_for(actions)));
    offers.limit(Declare::KEYS.actions, (1..=limit(who)).map(choice));
    offers.preset(Declare::KEYS.actions, who.state.turn.declared.unwrap_or(2).min(limit(who)));
}

/// Automatic fire is the turn's one action.
pub fn drop_declaration(play: &mut Play, who: Id) {
    if declared(&play[who]) > 1 {
        play[who].state.turn.declared = None;
        say!(play, secret[who], "fw-declaration-lapses", who = play.name(who));
    }
}

pub fn note_action(play: &mut Play, who: Id) {
    if play.clock.is_acting(who) {
        play[who].state.turn.acted = true;
    }
}

/// How many of this turn's phases they have begun.
fn phases_begun(play: &Play, who: Id) -> i32 {
    (play.clock.pass - i32::from(play.is_waiting(&play[who]))).min(Framewerk::passes(&play[who]))
}

/// Whether part of this turn is gone: in the phase under way, in an earlier one, or to a fumble.
pub fn has_used_an_action(play: &Play, who: Id) -> bool {
    let turn = &play[who].state.turn;
    turn.acted || turn.lost > 0 || phases_begun(play, who) > 1
}

/// Gives up the actions declared for later in this turn, and returns how many there were.
pub fn use_up(play: &mut Play, who: Id) -> i32 {
    if !play.clock.running {
        return 0;
    }
    let taken = phases_begun(play, who);
    let actions = Framewerk::passes(&play[who]);
    play[who].state.turn.last_pass = Some(taken);
    actions - taken
}

pub fn fumble(play: &mut Play, who: Id) {
    let cost = play[who].rating(Stat::Actions).max(2);
    say!(play, secret[who], "fw-fumbles", who = play.name(who), actions = cost);
    let paid = use_up(play, who);
    play[who].state.owed += (cost - paid).max(0);
    play[who].put(Effect::known(Fumbled));
}

fn pay_for_fumbles(play: &mut Play) {
    for who in play.ids_of(|combatant| combatant.state.owed > 0) {
        let combatant = &mut play[who];
        let lost = combatant.state.owed.min(combatant.rating(Stat::Actions));
        combatant.state.owed -= lost;
        combatant.state.turn.lost = lost;
        say!(play, secret[who], "fw-pays", who = play.name(who), actions = lost, left = limit(&play[who]));
    }
}
