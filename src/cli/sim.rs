//! `bleedout sim`: plays an encounter many times.

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{Invocation, json};
use crate::dice::Seed;
use crate::forecast::{USUAL_FIGHTS, chart};
use crate::game::Opening;
use crate::text::plain;

pub fn run(call: &mut Invocation) -> Result<()> {
    // Here the seed is the forecast's, not the fight's.
    let session = call.open_as(&Opening { seed: None, ..call.opening() }, &call.file())?;
    let simulation = session.game.simulation()?;
    let fights = call.value("fights").unwrap_or(USUAL_FIGHTS);
    let seed = Seed(call.value("seed").unwrap_or(session.game.head().seed));
    // A short run shows no progress.
    let style = ProgressStyle::with_template("{msg}  {wide_bar} {pos}/{len}")?;
    let mut bar = None;
    let forecast = simulation.run(fights, seed, &AtomicBool::default(), &mut |estimate| {
        let new_bar = || ProgressBar::new(fights).with_style(style.clone()).with_finish(ProgressFinish::AndClear);
        let bar = bar.get_or_insert_with(new_bar);
        bar.set_message(chart::headline(call.lang, estimate));
        bar.set_position(estimate.fights);
    });
    drop(bar);
    if call.flag("json") {
        return Ok(json::print(&mut call.out, &json::Outlook::from(&forecast))?);
    }
    call.print_all(chart::forecast(call.lang, &forecast))?;
    let policy = chart::policy(call.lang, session.game.head().ruleset).join(" ");
    call.print_all([String::new()].into_iter().chain(plain::wrap(&policy, 78).into_iter().map(String::from)))
}
