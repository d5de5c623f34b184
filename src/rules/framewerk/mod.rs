//! Framewerk, the system of CthulhuTech. Each part imports only those listed below it.

mod view;
mod tactic;
mod ground;
mod attack;
mod skill_test;
mod turn;
mod wounds;
mod reading;
mod sheet;

use crate::command::Boost;
use crate::dice::RollName;
use crate::fight::sheet::NoOptions;
use crate::fight::sheet::field::Points;
use crate::fight::{self, Offer, Ruleset};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Framewerk;

type Combatant = fight::Combatant<Framewerk>;
type Effect = fight::Effect<Framewerk>;
type Fight = fight::Fight<Framewerk>;
type Play<'a> = fight::Play<'a, Framewerk>;
type Verb = fight::Verb<Framewerk>;

const ARMOR: RollName = RollName("armor");
const BULLETS: RollName = RollName("bullets");

const OPPOSED: RollName = RollName("opposed");

impl Ruleset for Framewerk {
    const ID: &str = "Framewerk";
    const BOOSTS: &[Boost] = &[skill_test::DRAMA, skill_test::HINDER];

    type Options = NoOptions;
    type Tables = sheet::Tables;
    type Sheet = sheet::Sheet;
    type Weapon = sheet::Weapon;
    type Stat = sheet::Stat;
    type Condition = sheet::Condition;
    type Detail = ();
    type Amount = Points;
    type State = sheet::State;
    type Shared = ();
    type Tactic = attack::Attack;

    fn verbs() -> Vec<Verb> {
        [attack::row(), wounds::row()].into_iter().chain(turn::verbs()).chain([skill_test::row()]).collect()
    }

    fn boost_offers(roll: RollName, roller: &Combatant, opponent: Option<&Combatant>) -> Vec<Offer> {
        skill_test::offers(roll, roller, opponent)
    }

    fn read_sheet(combatant: &mut Combatant, _: &NoOptions, fields: &[&str]) {
        if fields.contains(&Self::Sheet::KEYS.drama) {
            combatant.state.drama_spent = 0;
        }
    }
}

impl fight::Condition<Framewerk> for sheet::Condition {}
