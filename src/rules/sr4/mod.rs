//! Shadowrun 4. One file a topic; this one only hands them to the engine.

mod actions;
mod attack;
mod blast;
mod bleeding;
mod chummer;
mod damage_code;
mod defense;
mod edge;
mod forms;
mod gear;
mod grunts;
mod guns;
mod healing;
mod hits;
mod initiative;
mod monitors;
mod odds;
mod policy;
mod sheet;
mod skills;
mod soak;
mod spells;
mod state;
mod view;
mod weapon;

use std::borrow::Cow;

use crate::command::{Boost, Command};
use crate::fight::view::{Column, Readout, SheetLine};
use crate::fight::{self, Clock, Done, Id, Importer, Odds, Offer, Offers, Rank, Row, Ruleset, Skills, Status, Table};
use crate::text::Msg;

#[derive(Clone, Debug, PartialEq)]
pub struct Sr4;

type Combatant = fight::Combatant<Sr4>;
type Fight = fight::Fight<Sr4>;
type Scene<'a> = fight::Scene<'a, Sr4>;

impl Ruleset for Sr4 {
    const ID: &str = "Sr4";
    const QUICK_FIELDS: &[&str] = &["pool", "damage", "armor"];
    const IMPORT: Option<Importer<Self>> = Some(chummer::import);
    const IMPORT_EXTENSION: &str = "chum";
    const BOOSTS: &[Boost] = &[edge::BOOST];
    const COLUMNS: &[Column] = &[("physical", 17), ("stun", 15)];

    type Options = sheet::Options;
    type Sheet = sheet::Sheet;
    type Weapon = weapon::Weapon;
    type State = state::State;
    type Shared = ();
    type Amount = monitors::Damage;

    fn weapons(sheet: &Self::Sheet) -> &Vec<Self::Weapon> {
        &sheet.weapons
    }

    fn weapons_mut(sheet: &mut Self::Sheet) -> &mut Vec<Self::Weapon> {
        &mut sheet.weapons
    }

    fn skills(sheet: &Self::Sheet) -> Option<&Skills> {
        Some(&sheet.skills)
    }

    fn read_sheet(combatant: &mut Combatant, options: &Self::Options) {
        state::read_sheet(combatant, options);
    }

    fn sheet_now(combatant: &Combatant) -> Self::Sheet {
        state::sheet_now(combatant)
    }

    fn field_set(combatant: &mut Combatant, field: &str) {
        if matches!(field, "edge" | "professional") {
            combatant.state.edge_spent = 0;
        }
    }

    fn amount(text: &str) -> Result<Self::Amount, Msg> {
        damage_code::DamageCode::fixed(text).map(|code| code.damage(0))
    }

    fn hurt(scene: &mut Scene, who: Id, damage: Self::Amount) {
        monitors::hurt(scene, who, damage);
    }

    fn heal(scene: &mut Scene, who: Id, damage: Self::Amount) {
        monitors::heal(scene, who, damage);
    }

    fn status(combatant: &Combatant) -> Status {
        monitors::status(combatant)
    }

    fn wound_modifier(combatant: &Combatant) -> i32 {
        monitors::wound_modifier(combatant)
    }

    fn dies_at(fight: &Fight, dying: &Combatant) -> Option<i32> {
        bleeding::dies_at(&fight.clock, dying)
    }

    fn tend(scene: &mut Scene, patient: Id, medic: Id) -> Done<bool> {
        bleeding::tend(scene, patient, medic)
    }

    fn settle(combatant: &mut Combatant, clock: &Clock) {
        bleeding::wind_clock(combatant, clock);
    }

    fn status_changed(scene: &mut Scene, who: Id, was: Status) {
        grunts::check_morale(scene, who, was);
    }

    fn roll_initiative(scene: &mut Scene, combatants: &[Id]) -> Done {
        initiative::roll(scene, combatants)
    }

    fn initiative(combatant: &Combatant) -> Option<i32> {
        initiative::score(combatant)
    }

    fn rank(_: &Fight, combatant: &Combatant) -> Rank {
        initiative::rank(combatant)
    }

    fn passes(combatant: &Combatant) -> i32 {
        initiative::passes(combatant)
    }

    fn phase_begins(combatant: &mut Combatant) {
        combatant.state.phase = state::Phase::default();
        combatant.state.turn.first = 0;
    }

    fn has_used_phase(combatant: &Combatant) -> bool {
        actions::left(combatant) < actions::COMPLEX
    }

    fn turn_ends(scene: &mut Scene) {
        bleeding::bleed(scene);
        scene.combatants.iter_mut().for_each(|combatant| combatant.state.turn = state::Turn::default());
    }

    fn fight_ends(combatant: &mut Combatant) {
        let state = &mut combatant.state;
        (state.phase, state.turn, state.aim) = Default::default();
    }

    fn commands() -> Vec<Row<Self>> {
        let topics = [attack::rows, soak::rows, spells::rows, guns::rows, blast::rows, defense::rows];
        let more = [edge::rows, skills::rows, healing::rows, initiative::rows];
        topics.into_iter().chain(more).flat_map(|rows| rows()).collect()
    }

    fn tailor(fight: &Fight, command: &Command, offers: &mut Offers) {
        forms::tailor(fight, command, offers);
    }

    fn roll_offers(fight: &Fight, _: &Command, roll: &str, roller: Id) -> Vec<Offer> {
        edge::offer(&fight[roller], roll).into_iter().collect()
    }

    fn readout(fight: &Fight, combatant: &Combatant) -> Readout {
        view::readout(fight, combatant)
    }

    fn sheet(fight: &Fight, combatant: &Combatant) -> Vec<SheetLine> {
        view::sheet(fight, combatant)
    }

    fn phase_left(combatant: &Combatant) -> Option<Msg> {
        Some(actions::describe_left(combatant))
    }

    fn odds(fight: &Fight, command: &Command, table: &Table) -> Result<Odds, Msg> {
        odds::of(fight, command, table)
    }

    fn attacks(_: &Fight, combatant: &Combatant) -> Result<Vec<Command>, Msg> {
        Ok(policy::attacks(combatant))
    }

    fn next_move<'a>(fight: &Fight, who: Id, attack: &'a Command, _: usize) -> Option<Cow<'a, Command>> {
        policy::next_move(&fight[who], attack)
    }
}
