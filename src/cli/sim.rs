//! `bleedout sim`: plays an encounter many times.

use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;

use super::{Call, json};
use crate::dice::Seed;
use crate::forecast::{Progress, USUAL_FIGHTS, chart};
use crate::game::Opening;
use crate::text::plain;

/// A shorter run shows no progress bar.
const TICK: Duration = Duration::from_millis(250);

pub fn run(call: &mut Call) -> Result<()> {
    // Here the seed is the forecast's, not the fight's.
    let session = call.open_as(&Opening { seed: None, ..call.opening() }, &call.file())?;
    let (simulation, fights) = (session.game.simulation()?, call.value("fights").unwrap_or(USUAL_FIGHTS));
    let seed = Seed(call.value("seed").unwrap_or(session.game.head().seed));
    let (progress, (finished, waiting)) = (&Progress::default(), mpsc::channel::<()>());
    let forecast = std::thread::scope(|scope| {
        scope.spawn(move || {
            let bar = ProgressBar::new(fights);
            while waiting.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                bar.set_position(progress.done.load(Ordering::Relaxed));
            }
            if bar.position() > 0 {
                bar.finish_and_clear();
            }
        });
        let forecast = simulation.run(fights, seed, progress);
        drop(finished);
        forecast
    });
    if call.flag("json") {
        return Ok(json::print(&mut call.out, &json::Outlook::from(&forecast))?);
    }
    call.print_all(chart::forecast(call.lang, &forecast))?;
    let policy = chart::policy(call.lang, session.game.head().ruleset).join(" ");
    call.print_all([String::new()].into_iter().chain(plain::wrap(&policy, 78).into_iter().map(String::from)))
}
