//! Looking ahead: whole fights played many times, and the charts of those and of one attack's odds.

mod balance;
mod bout;
pub mod chart;
pub mod odds_chart;
mod policy;
mod ranking;
mod simulation;
mod stakes;
mod tally;

pub use balance::{Answer, Balance, Risk};
pub use simulation::{Simulation, USUAL_FIGHTS};
pub use tally::Forecast;
