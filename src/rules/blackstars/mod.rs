//! Black Stars Rise, by Sage LaTorra and Adam Koebel. Only players roll, and there is no initiative.
//! Each part imports only those listed below it.

mod view;
mod harm;
mod conditions;
mod moves;
mod cards;

mod ratings;
mod sheet;

use crate::dice::RollName;
use crate::fight::sheet::NoOptions;
use crate::fight::sheet::field::Points;
use crate::fight::{self, Clock, Id, Ruleset, Side, Status, Turns, Wounds};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BlackStars;

type Combatant = fight::Combatant<BlackStars>;
type Effect = fight::Effect<BlackStars>;
type Fight = fight::Fight<BlackStars>;
type Play<'a> = fight::Play<'a, BlackStars>;
type Verb = fight::Verb<BlackStars>;

/// Player characters have moves that get wounded. Everyone else has conditions.
fn is_player(combatant: &Combatant) -> bool {
    combatant.side == Side::Players
}

const HARM: RollName = RollName("harm");

impl Ruleset for BlackStars {
    const ID: &str = "BlackStars";

    type Options = NoOptions;
    type Tables = sheet::Tables;
    type Sheet = sheet::Sheet;
    type Weapon = sheet::Weapon;
    type Stat = ratings::Stat;
    type Condition = ratings::Condition;
    type Detail = ();
    type Amount = Points;
    type State = sheet::State;
    type Shared = ();
    type Tactic = harm::Attack;

    fn verbs() -> Vec<Verb> {
        harm::verbs().into_iter().chain(moves::verbs()).collect()
    }
}

impl Wounds<Self> for BlackStars {
    fn hurt(play: &mut Play, who: Id, Points(points): Points) {
        if is_player(&play[who]) {
            moves::suffer(play, who, moves::Outcome::Wounds(points), &[]);
        } else {
            conditions::inflict(play, who, points, &[], None);
        }
    }

    fn heal(play: &mut Play, who: Id, Points(count): Points) {
        if is_player(&play[who]) { moves::heal_some(play, who, count) } else { conditions::heal(play, who, count) }
    }

    fn status(combatant: &Combatant) -> Status {
        match is_player(combatant) {
            true if combatant.state.dying => Status::Dying,
            true => Status::Up,
            false => conditions::status(combatant),
        }
    }

    fn after_change(combatant: &mut Combatant, _: &Clock) {
        combatant.state.dying &= cards::Card::SUFFER_HARM.is_wounded(combatant);
    }
}

impl Turns<Self> for BlackStars {
    const HAS_INITIATIVE: bool = false;
    const TURN_SECONDS: i32 = 10;

    type NewTurn = ();
}

impl fight::Condition<BlackStars> for ratings::Condition {}

/// Positions are shown, and change no rule.
impl fight::scene::Terrain<Self> for BlackStars {
    type Features = fight::sheet::NoOptions;
    type Danger = ();
    type Moving = ();
}
