//! Looking ahead: whole fights played many times, and the charts of those and of one attack's odds.

pub mod chart;
pub mod odds_chart;
mod policy;
mod ranking;
mod simulation;

pub use simulation::{Forecast, Simulation, USUAL_FIGHTS};
