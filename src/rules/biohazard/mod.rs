//! Biohazard, a French Resident Evil fan game. Its action roll is not known, so the table calls the outcome.
//! Each part imports only those listed below it.

mod view;
mod attack;
mod ribbons;
mod seating;
mod actions;
mod health;
mod sheet;

use crate::dice::RollName;
use crate::fight::scene::{Pace, Path, Terrain};
use crate::fight::sheet::NoOptions;
use crate::fight::sheet::field::Points;
use crate::fight::{self, Clock, Done, Id, Ruleset, Status, Wounds};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Biohazard;

type Combatant = fight::Combatant<Biohazard>;
type Fight = fight::Fight<Biohazard>;
type Play<'a> = fight::Play<'a, Biohazard>;
type Verb = fight::Verb<Biohazard>;

const AID: RollName = RollName("aid");

impl Ruleset for Biohazard {
    const ID: &str = "Biohazard";

    type Options = sheet::Options;
    type Tables = NoOptions;
    type Sheet = sheet::Sheet;
    type Weapon = sheet::Weapon;
    type Stat = sheet::Stat;
    type Condition = sheet::Condition;
    type Detail = ();
    type Amount = Points;
    type State = sheet::State;
    type Shared = seating::Round;
    type Tactic = attack::Attack;

    fn verbs() -> Vec<Verb> {
        [attack::verbs, actions::verbs, ribbons::verbs, seating::verbs].into_iter().flat_map(|verbs| verbs()).collect()
    }

    fn read_sheet(combatant: &mut Combatant, _: &Self::Options, fields: &[&str]) {
        if fields.contains(&Self::Sheet::KEYS.ribbons) {
            combatant.state.ribbons_spent = 0;
        }
        if fields.contains(&Self::Sheet::KEYS.hp) || fields.contains(&Self::Sheet::KEYS.lingers) {
            health::slay_if_spent(combatant);
        }
    }
}

impl Wounds<Self> for Biohazard {
    fn hurt(play: &mut Play, who: Id, Points(points): Points) {
        health::hurt(play, who, points);
    }

    fn heal(play: &mut Play, who: Id, Points(points): Points) {
        health::heal(play, who, points);
    }

    fn status(combatant: &Combatant) -> Status {
        health::status(combatant)
    }

    fn dies_at(fight: &Fight, dying: &Combatant) -> Option<i32> {
        seating::dies_at(fight, dying)
    }

    fn bleed(play: &mut Play, who: Id) {
        if play[who].status() == Status::Dying {
            play.change(who, |play| play[who].state.dead = true);
        }
    }

    fn after_change(combatant: &mut Combatant, _: &Clock) {
        health::trim(combatant);
    }
}

impl fight::Options for sheet::Options {
    const HOUSE_RULE: &[(&str, &str)] =
        &[(sheet::Options::KEYS.action_roll, "2D6"), (sheet::Options::KEYS.target, "8")];
}

impl fight::Condition<Biohazard> for sheet::Condition {}

impl Terrain<Self> for Biohazard {
    type Features = NoOptions;
    type Danger = ();
    type Moving = ();

    fn pace(combatant: &Combatant) -> Option<Pace> {
        Some(Pace::steady(actions::meters(combatant)))
    }

    fn sets_out(play: &mut Play, who: Id, path: Path, (): &()) -> Done<Path> {
        if play.clock.running {
            actions::spend(play, who);
        }
        Ok(path)
    }
}
