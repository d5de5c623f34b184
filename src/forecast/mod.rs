//! Looking ahead: the exact odds of one attack, and whole fights played many times.

pub mod chart;
mod policy;
mod simulation;

pub use simulation::{Forecast, Progress, Simulation, USUAL_FIGHTS};

use crate::command::{Command, Spec};
use crate::fight::{Fight, Odds, Ruleset, Table};
use crate::text::{Msg, refuse};

pub fn has_odds(verb: &str) -> bool {
    matches!(verb, "attack" | "resist" | "cast")
}

pub fn odds<R: Ruleset>(fight: &Fight<R>, spec: &Spec, command: &Command) -> Result<Odds, Msg> {
    if !has_odds(command.verb) {
        refuse!("no-odds-for", verb = command.verb);
    }
    R::odds(fight, command, &Table::read(fight, spec, command)?)
}
