//! Forecasts the fight from where it stands, in the background.

use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::text::Line;

use super::pager::Pager;
use super::{Dialog, Reply};
use crate::dice::Seed;
use crate::forecast::{Progress, USUAL_FIGHTS, chart};
use crate::text::{Msg, msg};
use crate::tui::hints::{self, Hint};
use crate::tui::keymap::Cancel;
use crate::tui::lines::{self, Text};
use crate::tui::state::State;

const TICK: Duration = Duration::from_millis(100);

pub struct Forecasting {
    progress: Arc<Progress>,
    chart: Arc<OnceLock<Vec<Text>>>,
    /// Made from the chart when it is first needed.
    pager: std::cell::OnceCell<Pager>,
}

impl Forecasting {
    pub fn start(state: &State) -> Result<Self, Msg> {
        let (simulation, lang, head) = (state.game().simulation()?, state.lang, state.game().head().clone());
        let forecasting = Self { progress: Arc::default(), chart: Arc::default(), pager: Default::default() };
        let (progress, lines, wake) =
            (forecasting.progress.clone(), forecasting.chart.clone(), state.setup.redraw.clone());
        thread::spawn(move || {
            let ticker = thread::current();
            thread::scope(|scope| {
                let (progress, lines) = (&progress, &lines);
                scope.spawn(move || {
                    // Its own branch of the seed, so that it gives none of the coming dice away.
                    let forecast = simulation.run(USUAL_FIGHTS, Seed(head.seed).named("forecast"), progress);
                    let policy = [String::new()].into_iter().chain(chart::policy(lang, head.ruleset)).map(lines::dim);
                    lines.get_or_init(|| {
                        chart::forecast(lang, &forecast).into_iter().map(Line::raw).chain(policy).collect()
                    });
                    ticker.unpark();
                });
                while lines.get().is_none() {
                    thread::park_timeout(TICK);
                    wake();
                }
            });
            wake();
        });
        Ok(forecasting)
    }

    fn pager(&self, state: &State) -> Option<&Pager> {
        let chart = self.chart.get()?;
        Some(self.pager.get_or_init(|| Pager::new(state.say(&msg!("forecast-title")), chart.clone())))
    }
}

impl Drop for Forecasting {
    fn drop(&mut self) {
        self.progress.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Dialog for Forecasting {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        match (self.pager.get_mut(), state.keymap.forecast.action(key.code)) {
            (Some(pager), _) => pager.press(key, state),
            (None, Some(Cancel)) => Reply::Close,
            (None, None) => Reply::Stay,
        }
    }

    fn is_a_command(&self) -> bool {
        false
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        if let Some(pager) = self.pager(state) {
            return pager.draw(buffer, state);
        }
        let keys = [Hint::bound(&state.keymap.forecast, &[Cancel], msg!("does-cancel"))];
        let inside = lines::dialog(buffer, &state.say(&msg!("forecast-title")), hints::line(state.lang, &keys), 1);
        let done = self.progress.done.load(Ordering::Relaxed);
        let bar = chart::bar(done as f64 / USUAL_FIGHTS as f64, usize::from(inside.width) - 14);
        lines::put(buffer, inside, &[Line::raw(format!("{bar} {done:>6}/{USUAL_FIGHTS}"))]);
        None
    }
}
