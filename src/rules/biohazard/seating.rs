//! Play goes clockwise round the table from whoever wins initiative. The dying die as it reaches their seat.

use super::{Combatant, Fight, Scene, health};
use crate::command::{Kind, Param};
use crate::dice::{Expression, Pool};
use crate::fight::{Choice, Done, Id, Offer, Request, Side, Status, saved, say};
use crate::text::{Msg, msg, refuse};

pub const OPTIONS: &[Param] = &[Param::named("first", Kind::Who), Param::named("fumble", Kind::Targets)];

/// A place in this turn's order: lower comes first.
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

pub fn settle_initiative(scene: &mut Scene, combatants: &[Id]) -> Done {
    let command = scene.command;
    let (named, fumblers) = (scene.option(command, "first")?, scene.find_all(command.text("fumble"))?);
    let rolled = scene.options.action_roll.filter(|_| named.is_none());
    scene.each(combatants, |scene, who| {
        if rolled.is_some() || scene.table.given("init", who).is_some() {
            let dice = scene.options.action_roll.unwrap_or(Expression::new(0, 6));
            let reading =
                scene.roll_sum(Request::total("init", who, dice, Pool::of("agility", scene[who].sheet.agility)))?;
            (scene[who].place.score, scene[who].place.acted) = (Some(reading.result), reading.fumble);
        }
        Ok(())
    })?;
    for who in fumblers {
        scene[who].place.acted = true;
        say!(scene, "bio-fumbles", who = scene.name(who));
    }
    scene.shared = Round { named: named.is_some(), ..Round::default() };
    match named.or_else(|| highest_score(scene)) {
        Some(winner) => crown(scene, winner),
        None if combatants.is_empty() => {}
        None => {
            scene.ask(|| questions(scene, combatants))?;
            refuse!("bio-who-first");
        }
    }
    // A seat does not depend on being up, and the dying must see theirs come.
    scene.combatants.iter_mut().for_each(|combatant| combatant.place.seated = true);
    Ok(())
}

fn questions(fight: &Fight, combatants: &[Id]) -> Vec<Offer> {
    let choices = combatants.iter().map(|who| Choice::new(who, Msg::text(fight.name(*who))));
    let first = Offer::new("first", msg!("bio-ask-first"), Kind::Who).among(choices).preset(combatants[0]);
    vec![first, Offer::new("fumble", msg!("bio-ask-fumbles"), Kind::Targets)]
}

/// Ties go by tag.
fn highest_score(fight: &Fight) -> Option<Id> {
    let scored = fight.combatants.iter().rev().filter(|combatant| combatant.place.score.is_some());
    scored.max_by_key(|combatant| combatant.place.score).map(|winner| winner.id)
}

fn crown(scene: &mut Scene, winner: Id) {
    (scene.shared.winner, scene.shared.gm_first) = (winner, scene[winner].side != Side::Players);
    say!(scene, "bio-wins", who = scene.name(winner));
}

/// After a corrected score, those who are still waiting follow the new winner.
pub fn follow_scores(scene: &mut Scene) {
    if let Some(winner) = highest_score(scene).filter(|winner| !scene.shared.named && *winner != scene.shared.winner) {
        crown(scene, winner);
        scene.shared.reached = None;
    }
}

fn is_still_to_come(fight: &Fight, combatant: &Combatant) -> bool {
    fight.shared.reached < Some(fight.shared.seat(combatant))
}

/// None for someone who is dying only by the GM's word.
pub fn dies_at(fight: &Fight, dying: &Combatant) -> Option<i32> {
    let turn = fight.clock.turn + i32::from(!fight.clock.running || !is_still_to_come(fight, dying));
    (health::left(dying) == 0 && dying.fate.overruled.is_none()).then_some(turn)
}

pub fn go_round_to(scene: &mut Scene, next: Option<Id>) {
    let to = next.map_or((i32::MAX, 0), |next| scene.shared.seat(&scene[next]));
    let is_passed = |one: &Combatant| is_still_to_come(scene, one) && scene.shared.seat(one) < to;
    for who in scene.ids_of(|one| one.status() == Status::Dying && is_passed(one)) {
        scene.change(who, |scene| scene[who].state.dead = true);
    }
    scene.shared.reached = scene.shared.reached.max(Some(to));
}
