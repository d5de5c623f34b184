//! Framewerk, the system of CthulhuTech.

mod attack;
mod odds;
mod reading;
mod sheet;
mod skill_test;
mod turn;
mod view;
mod wounds;

use std::borrow::Cow;

use crate::command::{Boost, Command};
use crate::fight::view::{Column, Readout, SheetLine};
use crate::fight::{self, Clock, Done, Id, NoOptions, Odds, Offer, Offers, Rank, Row, Ruleset, Skills, Status, Table};
use crate::text::Msg;

#[derive(Clone, Debug, PartialEq)]
pub struct Framewerk;

type Combatant = fight::Combatant<Framewerk>;
type Fight = fight::Fight<Framewerk>;
type Scene<'a> = fight::Scene<'a, Framewerk>;

impl Ruleset for Framewerk {
    const ID: &str = "Framewerk";
    const QUICK_FIELDS: &[&str] = &["kind", "damage", "vitality", "armor", "skills"];
    const BOOSTS: &[Boost] = &skill_test::BOOSTS;
    const COLUMNS: &[Column] = &[("vitality", 10), ("level", 22)];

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

    fn skills(sheet: &Self::Sheet) -> Option<&Skills> {
        Some(&sheet.skills)
    }

    fn field_set(combatant: &mut Combatant, field: &str) {
        if field == "drama" {
            combatant.state.drama_spent = 0;
        }
    }

    fn amount(text: &str) -> Result<i32, Msg> {
        fight::points(text)
    }

    fn hurt(scene: &mut Scene, who: Id, points: i32) {
        wounds::hurt(scene, who, points);
    }

    fn heal(scene: &mut Scene, who: Id, points: i32) {
        wounds::heal(scene, who, points);
    }

    fn status(combatant: &Combatant) -> Status {
        wounds::Level::of(combatant).status()
    }

    fn wound_modifier(combatant: &Combatant) -> i32 {
        wounds::Level::of(combatant).modifier()
    }

    fn settle(combatant: &mut Combatant, _: &Clock) {
        turn::forgive_if_cleared(combatant);
    }

    fn turn_begins(scene: &mut Scene, combatants: &[Id]) -> Done {
        turn::pay_for_fumbles(scene);
        turn::roll_initiative(scene, combatants)
    }

    fn roll_initiative(scene: &mut Scene, combatants: &[Id]) -> Done {
        turn::roll_initiative(scene, combatants)
    }

    fn rank(_: &Fight, combatant: &Combatant) -> Rank {
        [-combatant.place.score.unwrap_or(0), -combatant.sheet.reflex(), 0, 0, 0, 0]
    }

    fn passes(combatant: &Combatant) -> i32 {
        turn::actions(combatant)
    }

    fn turn_ends(scene: &mut Scene) {
        turn::end(scene);
    }

    fn fight_ends(combatant: &mut Combatant) {
        combatant.effects.retain(|effect| effect.label != turn::FUMBLED);
        (combatant.state.owed, combatant.state.turn) = Default::default();
    }

    fn commands() -> Vec<Row<Self>> {
        [attack::rows(), turn::rows(), skill_test::rows()].concat()
    }

    fn tailor(fight: &Fight, command: &Command, offers: &mut Offers) {
        view::tailor(fight, command, offers);
    }

    fn roll_offers(fight: &Fight, command: &Command, roll: &str, roller: Id) -> Vec<Offer> {
        skill_test::offers(fight, command, roll, roller)
    }

    fn readout(_: &Fight, combatant: &Combatant) -> Readout {
        view::readout(combatant)
    }

    fn sheet(_: &Fight, combatant: &Combatant) -> Vec<SheetLine> {
        view::sheet(combatant)
    }

    fn phase_left(combatant: &Combatant) -> Option<Msg> {
        Some(turn::describe(combatant))
    }

    fn odds(fight: &Fight, command: &Command, table: &Table) -> Result<Odds, Msg> {
        odds::of(fight, command, table)
    }

    fn attacks(_: &Fight, combatant: &Combatant) -> Result<Vec<Command>, Msg> {
        Ok(attack::every_way(combatant))
    }

    fn next_move<'a>(fight: &Fight, who: Id, attack: &'a Command, moves: usize) -> Option<Cow<'a, Command>> {
        let rounds = attack.word::<attack::FireMode>("mode").unwrap_or_default().rounds();
        (moves == 0).then(|| fight[who].attack_or_reload(attack, rounds))
    }
}
