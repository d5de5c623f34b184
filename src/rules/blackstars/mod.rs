//! Black Stars Rise, by Sage LaTorra and Adam Koebel. Only players roll, and there is no initiative.

mod conditions;
mod harm;
mod moves;
mod sheet;
mod view;

use crate::command::Command;
use crate::fight::view::{Column, Readout, SheetLine};
use crate::fight::{self, Clock, Id, NoOptions, Odds, Offers, Row, Ruleset, Side, Status, Table};
use crate::text::Msg;

#[derive(Clone, Debug, PartialEq)]
pub struct BlackStars;

type Combatant = fight::Combatant<BlackStars>;
type Fight = fight::Fight<BlackStars>;
type Scene<'a> = fight::Scene<'a, BlackStars>;

/// Player characters have moves that get wounded. Everyone else has conditions.
fn is_player(combatant: &Combatant) -> bool {
    combatant.side == Side::Players
}

impl Ruleset for BlackStars {
    const ID: &str = "BlackStars";
    const QUICK_FIELDS: &[&str] = &["class", "threshold", "armor", "dangerous"];
    const HAS_INITIATIVE: bool = false;
    const COLUMNS: &[Column] = &[("harm", 33)];

    type Options = NoOptions;
    type Sheet = sheet::Sheet;
    type Weapon = sheet::Weapon;
    type State = sheet::State;
    type Shared = ();
    type Amount = i32;

    fn weapons(sheet: &Self::Sheet) -> &Vec<Self::Weapon> {
        &sheet.weapons
    }

    fn weapons_mut(sheet: &mut Self::Sheet) -> &mut Vec<Self::Weapon> {
        &mut sheet.weapons
    }

    fn amount(text: &str) -> Result<i32, Msg> {
        fight::points(text)
    }

    fn hurt(scene: &mut Scene, who: Id, points: i32) {
        if is_player(&scene[who]) {
            moves::suffer(scene, who, moves::Outcome::Wounds(points), &[]);
        } else {
            conditions::inflict(scene, who, points, &[]);
        }
    }

    fn heal(scene: &mut Scene, who: Id, count: i32) {
        if is_player(&scene[who]) { moves::heal_some(scene, who, count) } else { conditions::heal(scene, who, count) }
    }

    fn status(combatant: &Combatant) -> Status {
        match is_player(combatant) {
            true if combatant.state.dying => Status::Dying,
            true => Status::Up,
            false => conditions::status(combatant),
        }
    }

    fn settle(combatant: &mut Combatant, _: &Clock) {
        combatant.state.dying &= moves::Move::SufferHarm.is_wounded(combatant);
    }

    fn commands() -> Vec<Row<Self>> {
        [harm::rows(), moves::rows()].concat()
    }

    fn tailor(fight: &Fight, command: &Command, offers: &mut Offers) {
        view::tailor(fight, command, offers);
    }

    fn readout(_: &Fight, combatant: &Combatant) -> Readout {
        view::readout(combatant)
    }

    fn sheet(_: &Fight, combatant: &Combatant) -> Vec<SheetLine> {
        view::sheet(combatant)
    }

    fn odds(fight: &Fight, command: &Command, table: &Table) -> Result<Odds, Msg> {
        harm::odds(fight, command, table)
    }
}
