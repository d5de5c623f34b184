//! "How many guards?" The largest size of a squad at which the risk to the players stays within a limit.
//!
//! It takes the risk to grow with the size. Each size is played only until it is plain which side of the limit it is on.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::simulation::TICK;
use super::{Forecast, Simulation};
use crate::dice::Seed;
use crate::fight::verbs::squads::{self, LARGEST_SQUAD};
use crate::fight::{Fight, Mode, Play, Ruleset, Sources, Stop};
use crate::text::{Arg, Msg, msg, typed};

/// A size whose true risk is this near the limit may be taken for either.
const LEEWAY: f64 = 0.02;
/// In standard errors. It is high because each size is looked at many times.
const CERTAINTY: f64 = 3.3;
const BATCH: u64 = 100;
/// The widest margin of a figure that is shown.
const SHOWN_MARGIN: f64 = 0.015;

/// The share of fights in which one of the players may fall, in per cent.
#[derive(Clone, Copy, PartialEq)]
pub struct Risk(pub i32);

impl Risk {
    pub const USUAL: Self = Self(20);

    pub fn parse(text: &str) -> Result<Self, Msg> {
        let figure = typed::number(text.trim_end().trim_end_matches('%').trim_end(), 0, 100);
        figure.map(Self).map_err(|_| msg!("bad-risk", text = Arg::quoted(text)))
    }

    fn share(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

type Resizing = Box<dyn Fn(usize) -> Result<Simulation, Msg> + Send>;

pub struct Balance {
    pub squad: String,
    pub size: usize,
    resized: Resizing,
    /// What is known of each size, which serves for any risk.
    tried: BTreeMap<usize, (Simulation, Forecast)>,
}

#[derive(Clone)]
pub struct Answer {
    /// None if even a squad of nobody is too risky.
    pub size: Option<usize>,
    /// The sizes around it.
    pub rows: Vec<(usize, Forecast)>,
}

/// One search.
struct Search<'a> {
    balance: &'a mut Balance,
    risk: Risk,
    seed: Seed,
    cancelled: &'a AtomicBool,
    /// Called from time to time with the size in hand, and the fights played of all sizes.
    progress: &'a mut dyn FnMut(usize, u64),
    shown: Instant,
}

impl Balance {
    pub fn of<R: Ruleset>(fight: &Fight<R>, sources: Arc<dyn Sources<R>>, squad: &str) -> Result<Self, Msg> {
        let (squad, members) = fight.squad(squad)?;
        Simulation::of(fight, sources.clone())?;
        let (fight, name) = (fight.clone(), squad.clone());
        let resized = move |size: usize| {
            let mut play = Play::new(Cow::Borrowed(&fight), &*sources, Seed(0), Mode::Silent);
            let resized = squads::resize(&mut play, &name, size)
                .and_then(|()| play.settle())
                .and_then(|()| play.seat_newcomers());
            if let Err(Stop::Refused(cause)) = resized {
                return Err(cause);
            }
            Simulation::of_any(&play, sources.clone())
        };
        Ok(Self { squad, size: members.len(), resized: Box::new(resized), tried: BTreeMap::new() })
    }

    /// If it is cancelled, the answer means nothing.
    pub fn answer(
        &mut self,
        risk: Risk,
        seed: Seed,
        cancelled: &AtomicBool,
        progress: &mut dyn FnMut(usize, u64),
    ) -> Result<Answer, Msg> {
        let mut search = Search { balance: self, risk, seed, cancelled, progress, shown: Instant::now() };
        // More fights for the rows can change the answer, which then has other rows.
        loop {
            let size = search.largest_safe()?;
            let middle = size.unwrap_or(0);
            let around = middle.saturating_sub(1)..=(middle + 1).min(LARGEST_SQUAD as usize);
            around.clone().try_for_each(|size| search.is_safe(size, SHOWN_MARGIN).map(drop))?;
            if search.largest_safe()? == size {
                return Ok(Answer { size, rows: around.map(|size| (size, self.tried[&size].1.clone())).collect() });
            }
        }
    }
}

impl Search<'_> {
    /// From the size that it has, in ever longer strides, and then by halves.
    fn largest_safe(&mut self) -> Result<Option<usize>, Msg> {
        // Every size below the first is safe, and none from the second on.
        let (mut safe_below, mut risky_from) = (0, LARGEST_SQUAD as usize + 1);
        let (mut size, mut stride) = (self.balance.size.min(LARGEST_SQUAD as usize), 1);
        while safe_below < risky_from {
            size = if self.is_safe(size, 1.0)? {
                safe_below = size + 1;
                (size + stride).min((safe_below + risky_from) / 2)
            } else {
                risky_from = size;
                size.saturating_sub(stride).max((safe_below + risky_from) / 2).min(risky_from.saturating_sub(1))
            };
            stride *= 2;
        }
        Ok(safe_below.checked_sub(1))
    }

    fn is_safe(&mut self, size: usize, margin: f64) -> Result<bool, Msg> {
        let limit = self.risk.share();
        loop {
            let played: u64 = self.balance.tried.values().map(|(_, forecast)| forecast.fights).sum();
            let (simulation, forecast) = match self.balance.tried.entry(size) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(unknown) => {
                    let simulation = (self.balance.resized)(size)?;
                    let blank = simulation.play(0..0, self.seed, self.cancelled);
                    unknown.insert((simulation, blank))
                }
            };
            let is_safe = forecast.share(forecast.casualties) <= limit;
            let (least, most) = forecast.interval(forecast.casualties, CERTAINTY);
            let is_plain = if is_safe { most < limit + LEEWAY } else { least > limit - LEEWAY };
            let counts = [forecast.casualties, forecast.deaths, forecast.players_win];
            let is_exact = forecast.fights > 0 && counts.into_iter().all(|count| forecast.margin(count) <= margin);
            if is_plain && is_exact || self.cancelled.load(Ordering::Relaxed) {
                return Ok(is_safe);
            }
            if self.shown.elapsed() >= TICK {
                (self.progress)(size, played);
                self.shown = Instant::now();
            }
            let batch = BATCH.max(forecast.fights / 8);
            let more = simulation.play(forecast.fights..forecast.fights + batch, self.seed, self.cancelled);
            *forecast = std::mem::take(forecast).merged(more);
        }
    }
}
