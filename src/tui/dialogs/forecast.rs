//! Forecasts the fight from where it stands, in the background, and shows the estimate as it firms up.

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::text::Line;

use super::balance::Balancing;
use super::pager::Pager;
use super::{Dialog, Reply};
use crate::dice::Seed;
use crate::forecast::{Forecast, USUAL_FIGHTS, chart};
use crate::text::{Msg, msg};
use crate::tui::keymap::Cancel;
use crate::tui::lines;
use crate::tui::state::State;

const BALANCE: KeyCode = KeyCode::Tab;

pub struct Forecasting {
    cancelled: Arc<AtomicBool>,
    estimates: mpsc::Receiver<Forecast>,
    /// Drawing brings it up to date.
    pager: RefCell<Pager>,
}

fn title(state: &State, played: u64) -> String {
    state.say(&match played {
        USUAL_FIGHTS => msg!("forecast-title"),
        _ => msg!("forecast-so-far", played = played as usize, fights = USUAL_FIGHTS as usize),
    })
}

impl Forecasting {
    pub fn start(state: &State) -> Result<Self, Msg> {
        let scene = state.scene_with_the_party()?;
        let simulation = scene.as_ref().unwrap_or(&state.session).game.simulation()?;
        let wake = state.setup.redraw.clone();
        // Its own branch of the seed, so that it gives none of the coming dice away.
        let seed = Seed(state.game().head().seed).named("forecast");
        let cancelled = Arc::<AtomicBool>::default();
        let (sender, estimates) = mpsc::channel();
        let pager = Pager::new(title(state, 0), vec![]).offering(BALANCE, msg!("does-balance"));
        let forecasting = Self { cancelled: cancelled.clone(), estimates, pager: pager.into() };
        thread::spawn(move || {
            let mut show = |estimate: &Forecast| {
                sender.send(estimate.clone()).ok();
                wake();
            };
            let forecast = simulation.run(USUAL_FIGHTS, seed, &cancelled, &mut show);
            show(&forecast);
        });
        Ok(forecasting)
    }
}

impl Drop for Forecasting {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Dialog for Forecasting {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        match state.keymap.forecast.action(key.code) {
            Some(Cancel) => Reply::Close,
            None if key.code == BALANCE => {
                Balancing::start(state).map_or_else(|cause| super::refuse(&cause, state), Reply::open)
            }
            None => self.pager.get_mut().press(key, state),
        }
    }

    fn is_a_command(&self) -> bool {
        false
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let mut pager = self.pager.borrow_mut();
        if let Some(latest) = self.estimates.try_iter().last() {
            let policy = [String::new()].into_iter().chain(chart::policy(state.lang, state.game().head().ruleset));
            let figures = chart::forecast(state.lang, &latest).into_iter().map(Line::raw);
            pager.rewrite(title(state, latest.fights), figures.chain(policy.map(lines::dim)).collect());
        }
        pager.draw(buffer, state)
    }
}
