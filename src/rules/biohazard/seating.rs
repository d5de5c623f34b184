//! Play goes clockwise round the table from whoever wins initiative. The dying die as it reaches their seat.

use std::cmp::Ordering;

use super::sheet::{Action, Stat};
use super::{Biohazard, Combatant, Fight, Play, Verb, actions, health};
use crate::command::{Kind, Watched, args};
use crate::dice::{Expression, Given, RollName};
use crate::fight::figures::saved;
use crate::fight::verbs::turns::{self, Init};
use crate::fight::{Choice, Done, Id, Offer, Request, Side, Status, Turns, say, verb};
use crate::text::{Msg, msg, refuse};

pub fn verbs() -> Vec<Verb> {
    vec![verb("init", init).form(turns::init_form).into()]
}

args! {
    pub struct NewTurn {
        first: Watched<Option<Id>>,
        fumble: Watched<Vec<Id>>,
    }
}

impl Turns<Biohazard> for Biohazard {
    const TURN_SECONDS: i32 = 3;

    type NewTurn = NewTurn;

    fn turn_order(fight: &Fight, one: &Combatant, other: &Combatant) -> Ordering {
        fight.shared.seat(one).cmp(&fight.shared.seat(other))
    }

    fn turn_begins(play: &mut Play, combatants: &[Id], options: &NewTurn) -> Done {
        find_winner(play, combatants, options)
    }

    fn play_reaches(play: &mut Play, next: Option<Id>) {
        go_round_to(play, next);
    }

    fn phase_begins(play: &mut Play, who: Id) {
        play[who].state.action = Action::default();
    }

    fn has_used_phase(combatant: &Combatant) -> bool {
        !actions::is_unused(combatant)
    }

    fn fight_ends(combatant: &mut Combatant) {
        combatant.state.action = Action::default();
        actions::lower_weapon(combatant);
    }
}

/// A stretch of the table, and a tag in it. Lower comes first.
type Seat = (i32, i32);

saved! {
    pub struct Round {
        winner: Id,
        /// The winner sits at the GM's seat.
        gm_first: bool,
        /// The GM named the winner, so scores do not count.
        named: bool,
        /// The last seat that play has reached.
        reached: Option<Seat>,
    }
}

impl Round {
    pub fn seat(&self, combatant: &Combatant) -> Seat {
        let stretch = match (combatant.side == Side::Players, self.gm_first) {
            _ if combatant.id == self.winner => 0,
            (true, false) if combatant.id > self.winner => 1,
            (false, _) => 2,
            (true, _) => 3,
        };
        (stretch, combatant.id.0 as i32)
    }
}

fn check_names(play: &Play, options: &NewTurn) -> Done {
    for &who in options.first.iter().chain(options.fumble.iter()) {
        // `remove` can begin a turn, and may have removed someone that it also names.
        if play.get(who).is_none() {
            refuse!("name-unknown", what = "combatant", name = who.to_string(), count = 0, known = "");
        }
        play.check_onstage(who)?;
    }
    let fumbles =
        |who: &Id| options.fumble.contains(who) || play.calls.given(RollName::INIT, *who) == Some(&Given::Fumble);
    if let Some(winner) = options.first.filter(fumbles) {
        refuse!("bio-wins-and-fumbles", who = play.name(winner));
    }
    Ok(())
}

fn find_winner(play: &mut Play, combatants: &[Id], options: &NewTurn) -> Done {
    check_names(play, options)?;
    let named = *options.first;
    let is_rolled = named.is_none() && play.options.action_roll.is_some();
    play.each(combatants, |play, who| {
        if is_rolled || play.calls.given(RollName::INIT, who).is_some() {
            let dice = play.options.action_roll.unwrap_or(Expression::new(0, 6));
            let bonus = play[who].stat(Stat::Agility).and(play[who].dice_on(RollName::INIT));
            let reading =
                play.roll_sum(Request { can_fumble: true, ..Request::total(RollName::INIT, who, dice, bonus) })?;
            (play[who].in_turn.score, play[who].in_turn.acted) = (Some(reading.result), reading.fumble);
        }
        Ok(())
    })?;
    for &who in options.fumble.iter() {
        play[who].in_turn.acted = true;
        say!(play, about[who], "bio-fumbles", who = play.name(who));
    }
    play.shared = Round { named: named.is_some(), ..Round::default() };
    match named.or_else(|| highest_score(play)) {
        Some(winner) => crown(play, winner),
        None if combatants.is_empty() => {}
        None => {
            play.ask(|| questions(play, combatants))?;
            refuse!("bio-who-first");
        }
    }
    // A seat does not depend on being up, and the dying must see theirs come.
    play.combatants.iter_mut().for_each(|combatant| combatant.in_turn.seated = true);
    Ok(())
}

fn questions(fight: &Fight, combatants: &[Id]) -> Vec<Offer> {
    let choices = combatants.iter().map(|who| Choice::new(who, Msg::text(fight.name(*who))));
    let first = Offer::new(NewTurn::KEYS.first, msg!("bio-ask-first"), Kind::Who).among(choices).preset(combatants[0]);
    vec![first, Offer::new(NewTurn::KEYS.fumble, msg!("bio-ask-fumbles"), Kind::Targets)]
}

/// Ties go by tag.
fn highest_score(fight: &Fight) -> Option<Id> {
    let scored = fight.combatants.iter().rev().filter(|combatant| combatant.in_turn.score.is_some());
    scored.max_by_key(|combatant| combatant.in_turn.score).map(|winner| winner.id)
}

fn crown(play: &mut Play, winner: Id) {
    (play.shared.winner, play.shared.gm_first) = (winner, play[winner].side != Side::Players);
    say!(play, about[winner], "bio-wins", who = play.name(winner));
}

/// After a corrected score, those who are still waiting follow the new winner.
fn init(play: &mut Play, init: &Init) -> Done {
    turns::init(play, init)?;
    if let Some(winner) = highest_score(play).filter(|winner| !play.shared.named && *winner != play.shared.winner) {
        crown(play, winner);
        play.shared.reached = None;
    }
    Ok(())
}

fn is_still_to_come(fight: &Fight, combatant: &Combatant) -> bool {
    fight.shared.reached < Some(fight.shared.seat(combatant))
}

/// None for someone who is dying only by the GM's word.
pub fn dies_at(fight: &Fight, dying: &Combatant) -> Option<i32> {
    let turn = fight.clock.turn + i32::from(!fight.clock.running || !is_still_to_come(fight, dying));
    (health::left(dying) == 0 && dying.prognosis.overruled.is_none()).then_some(turn)
}

fn go_round_to(play: &mut Play, next: Option<Id>) {
    let to = next.map_or((i32::MAX, 0), |next| play.shared.seat(&play[next]));
    let is_passed = |one: &Combatant| is_still_to_come(play, one) && play.shared.seat(one) < to;
    for who in play.ids_of(|one| one.status() == Status::Dying && is_passed(one)) {
        play.change(who, |play| play[who].state.dead = true);
    }
    play.shared.reached = play.shared.reached.max(Some(to));
}
