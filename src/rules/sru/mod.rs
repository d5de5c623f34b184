//! Shadowrun Universes, a French fan ruleset that spends tokens instead of rolling dice.

mod attack;
mod care;
mod reserves;
mod sheet;
mod view;
mod wounds;

use std::borrow::Cow;

use crate::command::Command;
use crate::dice::{Expression, Pool};
use crate::fight::view::{Column, Readout, SheetLine};
use crate::fight::{self, Clock, Done, Id, NoOptions, Odds, Offers, Request, Row, Ruleset, Skills, Status, Table};
use crate::text::{Msg, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct Sru;

type Combatant = fight::Combatant<Sru>;
type Fight = fight::Fight<Sru>;
type Scene<'a> = fight::Scene<'a, Sru>;

impl Ruleset for Sru {
    const ID: &str = "Sru";
    const QUICK_FIELDS: &[&str] = &["damage", "skills", "armor", "members", "professionalism"];
    const COLUMNS: &[Column] = &[("armor", 6), ("damage", 14), ("stress", 11)];

    type Options = NoOptions;
    type Sheet = sheet::Sheet;
    type Weapon = sheet::Weapon;
    type State = sheet::State;
    type Shared = ();
    type Amount = sheet::Hit;

    fn weapons(sheet: &Self::Sheet) -> &Vec<Self::Weapon> {
        &sheet.weapons
    }

    fn weapons_mut(sheet: &mut Self::Sheet) -> &mut Vec<Self::Weapon> {
        &mut sheet.weapons
    }

    fn skills(sheet: &Self::Sheet) -> Option<&Skills> {
        Some(&sheet.skills)
    }

    fn field_set(combatant: &mut Combatant, field: &str) {
        if field == "armor" {
            combatant.state.armor_worn = 0;
        }
    }

    fn amount(text: &str) -> Result<Self::Amount, Msg> {
        <sheet::Hit as fight::field::Field>::parse(text)
    }

    fn hurt(scene: &mut Scene, who: Id, hit: Self::Amount) {
        wounds::strike(scene, who, hit, &wounds::Manner { past_armor: true, ..Default::default() });
    }

    fn heal(scene: &mut Scene, who: Id, amount: Self::Amount) {
        care::heal(scene, who, amount);
    }

    fn status(combatant: &Combatant) -> Status {
        wounds::status(combatant)
    }

    fn wound_modifier(combatant: &Combatant) -> i32 {
        wounds::marks(combatant).actions
    }

    fn tend(scene: &mut Scene, _: Id, medic: Id) -> Done<bool> {
        Ok(care::score(scene, medic) >= care::SCORE_TO_STABILIZE)
    }

    fn settle(combatant: &mut Combatant, _: &Clock) {
        wounds::trim(combatant);
    }

    fn roll_initiative(scene: &mut Scene, combatants: &[Id]) -> Done {
        for who in combatants.iter().copied() {
            let usual = Pool::of("reaction", scene[who].sheet.reaction).plus("intuition", scene[who].sheet.intuition);
            let request = Request::total("init", who, Expression::new(0, 6), usual);
            // Nothing is rolled, so only a typed score is worth a line in the log.
            let score = if scene.table.given("init", who).is_some() {
                scene.roll_sum(request)?.result
            } else {
                request.bonus.total()
            };
            scene[who].place.score = Some(score);
        }
        Ok(())
    }

    fn commands() -> Vec<Row<Self>> {
        [attack::rows(), wounds::rows(), reserves::rows(), care::rows()].concat()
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

    fn odds(_: &Fight, _: &Command, _: &Table) -> Result<Odds, Msg> {
        Err(msg!("sru-no-odds"))
    }

    fn attacks(_: &Fight, combatant: &Combatant) -> Result<Vec<Command>, Msg> {
        let mut weapons: Vec<&sheet::Weapon> = combatant.sheet.weapons.iter().collect();
        // With no odds to go by, the first one listed is used.
        weapons.sort_by_key(|weapon| (weapon.damage.stun, -weapon.damage.points));
        Ok(weapons.into_iter().map(|weapon| combatant.attack_with(weapon)).collect())
    }

    fn next_move<'a>(fight: &Fight, _: Id, attack: &'a Command, moves: usize) -> Option<Cow<'a, Command>> {
        attack::with_enough_tokens(fight, attack).filter(|_| moves == 0).map(Cow::Owned)
    }
}
