//! Plays a fight to its end many times. Each has its own seed, so the result does not depend on the number of cores.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::Forecast;
use super::bout::Bout;
use super::policy::Policy;
use crate::dice::{Pool, Seed};
use crate::fight::verbs::turns::{self, MoveOn};
use crate::fight::{Fight, Ruleset, Sources, Stop, Tactic, Venue};
use crate::text::{Msg, refuse};

pub const USUAL_FIGHTS: u64 = 10_000;

/// How often an estimate is given.
pub(super) const TICK: Duration = Duration::from_millis(150);

/// A fight that is ready to be simulated, whatever its ruleset.
pub struct Simulation(Box<dyn Run>);

trait Run: Send {
    /// Plays the fights that have these numbers.
    fn run(&self, fights: Range<u64>, seed: Seed, cancelled: &AtomicBool) -> Forecast;
}

impl Simulation {
    pub fn of<R: Ruleset>(fight: &Fight<R>, sources: Arc<dyn Sources<R>>) -> Result<Self, Msg> {
        let policy = policy(fight, sources)?;
        if !policy.stakes.is_open(fight) {
            refuse!("sim-one-side");
        }
        Ok(Self(Box::new(policy)))
    }

    /// As [`Self::of`], where a side may have nobody.
    pub(super) fn of_any<R: Ruleset>(fight: &Fight<R>, sources: Arc<dyn Sources<R>>) -> Result<Self, Msg> {
        Ok(Self(Box::new(policy(fight, sources)?)))
    }

    pub(super) fn play(&self, fights: Range<u64>, seed: Seed, cancelled: &AtomicBool) -> Forecast {
        self.0.run(fights, seed, cancelled)
    }

    /// Shows an `estimate` from time to time. If it is cancelled, the forecast holds the fights played so far.
    pub fn run(
        &self,
        fights: u64,
        seed: Seed,
        cancelled: &AtomicBool,
        estimate: &mut dyn FnMut(&Forecast),
    ) -> Forecast {
        let mut forecast = self.play(0..0, seed, cancelled);
        let mut shown = Instant::now();
        let mut batch = rayon::current_num_threads() as u64;
        while forecast.fights < fights && !cancelled.load(Ordering::Relaxed) {
            if forecast.fights > 0 && shown.elapsed() >= TICK {
                estimate(&forecast);
                shown = Instant::now();
            }
            let begun = Instant::now();
            let numbers = forecast.fights..fights.min(forecast.fights + batch);
            forecast = forecast.merged(self.play(numbers, seed, cancelled));
            if begun.elapsed() < TICK / 4 {
                batch *= 2;
            }
        }
        forecast
    }
}

fn policy<R: Ruleset>(fight: &Fight<R>, sources: Arc<dyn Sources<R>>) -> Result<Policy<R>, Msg> {
    R::Tactic::check(fight)?;
    let mut start = Fight { venue: Venue::Fight, ..fight.clone() };
    // Each fight copies the start, and has no use for these.
    start.scene.notes.clear();
    start.combatants.iter_mut().for_each(|one| one.notes.clear());
    if start.scene.cues.is_empty() {
        start.combatants.retain(|one| !one.presence.offstage);
        start.mend_links();
    }
    let policy = Policy::new(start, sources);
    // A game may be unable to roll initiative by itself.
    let plainly = MoveOn::default();
    let rolled = match fight.clock.running {
        true => turns::turn(&mut policy.play(), &plainly.new_turn),
        false => turns::start(&mut policy.play(), &plainly),
    };
    match rolled {
        Err(Stop::Refused(cause)) if policy.stakes.is_open(fight) => Err(cause),
        _ => Ok(policy),
    }
}

impl<R: Ruleset> Run for Policy<R> {
    fn run(&self, fights: Range<u64>, seed: Seed, cancelled: &AtomicBool) -> Forecast {
        let blank = || Forecast::blank(self);
        let tally = |mut forecast: Forecast, number: u64| {
            if let Some(bout) = Pool::unexplained(|| Bout::fought(self, seed.branch(number), cancelled)) {
                forecast.count(self, &bout);
            }
            forecast
        };
        let wanted = fights.into_par_iter().take_any_while(|_| !cancelled.load(Ordering::Relaxed));
        wanted.fold(blank, tally).reduce(blank, Forecast::merged)
    }
}
