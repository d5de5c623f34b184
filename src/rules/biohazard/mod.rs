//! Biohazard, a French Resident Evil fan game. Its action roll is not known, so the table calls the outcome.

mod actions;
mod attack;
mod health;
mod ribbons;
mod seating;
mod sheet;
mod view;

use std::borrow::Cow;

use crate::command::{Command, Param};
use crate::fight::view::{Column, Readout, SheetLine};
use crate::fight::{self, Clock, Done, Id, Odds, Offer, Offers, Rank, Row, Ruleset, Skills, Status, Table};
use crate::text::Msg;

#[derive(Clone, Debug, PartialEq)]
pub struct Biohazard;

type Combatant = fight::Combatant<Biohazard>;
type Fight = fight::Fight<Biohazard>;
type Scene<'a> = fight::Scene<'a, Biohazard>;

impl Ruleset for Biohazard {
    const ID: &str = "Biohazard";
    const QUICK_FIELDS: &[&str] = &["damage", "hp", "agility"];
    const TURN_OPTIONS: &[Param] = seating::OPTIONS;
    const COLUMNS: &[Column] = &[("e-cg", 25), ("rounds", 7)];

    type Options = sheet::Options;
    type Sheet = sheet::Sheet;
    type Weapon = sheet::Weapon;
    type State = sheet::State;
    type Shared = seating::Round;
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
        if field == "ribbons" {
            combatant.state.ribbons_spent = 0;
        }
    }

    fn amount(text: &str) -> Result<i32, Msg> {
        fight::points(text)
    }

    fn hurt(scene: &mut Scene, who: Id, points: i32) {
        health::hurt(scene, who, points);
    }

    fn heal(scene: &mut Scene, who: Id, points: i32) {
        health::heal(scene, who, points);
    }

    fn status(combatant: &Combatant) -> Status {
        health::status(combatant)
    }

    fn dies_at(fight: &Fight, dying: &Combatant) -> Option<i32> {
        seating::dies_at(fight, dying)
    }

    fn settle(combatant: &mut Combatant, _: &Clock) {
        health::trim(combatant);
    }

    fn turn_begins(scene: &mut Scene, combatants: &[Id]) -> Done {
        seating::settle_initiative(scene, combatants)
    }

    fn initiative_corrected(scene: &mut Scene) {
        seating::follow_scores(scene);
    }

    fn rank(fight: &Fight, combatant: &Combatant) -> Rank {
        let (round, place) = fight.shared.seat(combatant);
        [round, place, 0, 0, 0, 0]
    }

    fn play_reaches(scene: &mut Scene, next: Option<Id>) {
        seating::go_round_to(scene, next);
    }

    fn phase_begins(combatant: &mut Combatant) {
        combatant.state.action = sheet::Action::default();
    }

    fn has_used_phase(combatant: &Combatant) -> bool {
        !actions::is_unused(combatant)
    }

    fn fight_ends(combatant: &mut Combatant) {
        (combatant.state.action, combatant.state.aim) = Default::default();
    }

    fn commands() -> Vec<Row<Self>> {
        [attack::rows(), actions::rows(), ribbons::rows()].concat()
    }

    fn tailor(fight: &Fight, command: &Command, offers: &mut Offers) {
        view::tailor(fight, command, offers);
    }

    fn roll_offers(_: &Fight, _: &Command, roll: &str, _: Id) -> Vec<Offer> {
        (roll == "attack").then(attack::defense_offer).into_iter().collect()
    }

    fn readout(_: &Fight, combatant: &Combatant) -> Readout {
        view::readout(combatant)
    }

    fn sheet(_: &Fight, combatant: &Combatant) -> Vec<SheetLine> {
        view::sheet(combatant)
    }

    fn phase_left(combatant: &Combatant) -> Option<Msg> {
        Some(actions::describe_left(combatant))
    }

    fn odds(fight: &Fight, command: &Command, table: &Table) -> Result<Odds, Msg> {
        attack::odds(fight, command, table)
    }

    fn attacks(fight: &Fight, combatant: &Combatant) -> Result<Vec<Command>, Msg> {
        attack::every_way(fight, combatant)
    }

    fn next_move<'a>(fight: &Fight, who: Id, attack: &'a Command, _: usize) -> Option<Cow<'a, Command>> {
        attack::next_move(&fight[who], attack)
    }
}
