//! Plays a fight to its end many times. Each has its own seed and the tallies are whole numbers,
//! so the result does not depend on the number of cores.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::policy::Policy;
use crate::dice::{Pool, Seed};
use crate::fight::verbs::turns::{self, MoveOn};
use crate::fight::{Fight, Ruleset, Side, Sources, Status, Stop, Tactic};
use crate::text::{Msg, refuse};

pub const USUAL_FIGHTS: u64 = 10_000;
pub const TURN_LIMIT: i32 = 50;

/// How often an estimate is given.
const TICK: Duration = Duration::from_millis(150);

/// Counts of fights.
#[derive(Clone, Default)]
pub struct Forecast {
    pub fights: u64,
    pub players_win: u64,
    pub foes_win: u64,
    /// Someone on the players' side ended anything but up.
    pub casualties: u64,
    pub turns: u64,
    pub tolls: Vec<Toll>,
}

/// In how many fights one combatant ended so.
#[derive(Clone, Default)]
pub struct Toll {
    pub name: String,
    /// Any status but up.
    pub down: u64,
    pub dying: u64,
    pub dead: u64,
}

impl Forecast {
    pub fn share(&self, count: u64) -> f64 {
        count as f64 / self.fights.max(1) as f64
    }

    pub fn undecided(&self) -> u64 {
        self.fights - self.players_win - self.foes_win
    }

    /// Half the width of the 95% Wilson interval, which stays honest for shares near 0 and 1.
    pub fn margin(&self, count: u64) -> f64 {
        let share = self.share(count);
        let fights = self.fights.max(1) as f64;
        let z = 1.96;
        z * (share * (1.0 - share) * fights + z * z / 4.0).sqrt() / (fights + z * z)
    }

    fn merged(mut self, other: Self) -> Self {
        self.fights += other.fights;
        self.players_win += other.players_win;
        self.foes_win += other.foes_win;
        self.casualties += other.casualties;
        self.turns += other.turns;
        for (toll, other) in self.tolls.iter_mut().zip(other.tolls) {
            (toll.down, toll.dying, toll.dead) =
                (toll.down + other.down, toll.dying + other.dying, toll.dead + other.dead);
        }
        self
    }
}

/// A fight that is ready to be simulated, whatever its ruleset.
pub struct Simulation(Box<dyn Run>);

trait Run: Send {
    /// Plays the fights that have these numbers.
    fn run(&self, fights: Range<u64>, seed: Seed, cancelled: &AtomicBool) -> Forecast;
}

impl Simulation {
    pub fn of<R: Ruleset>(fight: &Fight<R>, sources: Arc<dyn Sources<R>>) -> Result<Self, Msg> {
        if standing(fight) != (true, true) {
            refuse!("sim-one-side");
        }
        R::Tactic::check(fight)?;
        let mut onstage = fight.clone();
        onstage.combatants.retain(|combatant| !combatant.presence.offstage);
        onstage.mend_links();
        onstage.venue = Default::default();
        onstage.scene = Default::default();
        onstage.combatants.iter_mut().for_each(|combatant| combatant.footing = Default::default());
        let policy = Policy::new(onstage, sources);
        let plainly = MoveOn::default();
        // A game may be unable to roll initiative by itself.
        let rolled = match fight.clock.running {
            true => turns::turn(&mut policy.play(), &plainly.new_turn),
            false => turns::start(&mut policy.play(), &plainly),
        };
        match rolled {
            Err(Stop::Refused(cause)) => Err(cause),
            _ => Ok(Self(Box::new(policy))),
        }
    }

    /// Shows an `estimate` from time to time. If it is cancelled, the forecast holds the fights played so far.
    pub fn run(
        &self,
        fights: u64,
        seed: Seed,
        cancelled: &AtomicBool,
        estimate: &mut dyn FnMut(&Forecast),
    ) -> Forecast {
        let mut forecast = self.0.run(0..0, seed, cancelled);
        let mut shown = Instant::now();
        let mut batch = rayon::current_num_threads() as u64;
        while forecast.fights < fights && !cancelled.load(Ordering::Relaxed) {
            if forecast.fights > 0 && shown.elapsed() >= TICK {
                estimate(&forecast);
                shown = Instant::now();
            }
            let begun = Instant::now();
            let numbers = forecast.fights..fights.min(forecast.fights + batch);
            forecast = forecast.merged(self.0.run(numbers, seed, cancelled));
            if begun.elapsed() < TICK / 4 {
                batch *= 2;
            }
        }
        forecast
    }
}

/// Whether the players' side has anyone up, and whether the foes' has.
fn standing<R: Ruleset>(fight: &Fight<R>) -> (bool, bool) {
    let any_up = |foes: bool| fight.combatants.iter().any(|one| (one.side == Side::Foes) == foes && one.is_fighting());
    (any_up(false), any_up(true))
}

impl<R: Ruleset> Run for Policy<R> {
    fn run(&self, fights: Range<u64>, seed: Seed, cancelled: &AtomicBool) -> Forecast {
        let toll = |name: &String| Toll { name: name.clone(), ..Toll::default() };
        let blank = || Forecast {
            tolls: self.start.combatants.iter().map(|one| toll(&one.name)).collect(),
            ..Forecast::default()
        };
        let tally = |mut forecast: Forecast, number: u64| {
            Pool::unexplained(|| play_out(self, seed.branch(number), cancelled, &mut forecast));
            forecast
        };
        let wanted = fights.into_par_iter().take_any_while(|_| !cancelled.load(Ordering::Relaxed));
        wanted.fold(blank, tally).reduce(blank, Forecast::merged)
    }
}

fn play_out<R: Ruleset>(policy: &Policy<R>, seed: Seed, cancelled: &AtomicBool, forecast: &mut Forecast) {
    let mut fight = policy.play();
    let plainly = MoveOn::default();
    let mut step = 0;
    let mut seed = || {
        step += 1;
        seed.branch(step)
    };
    let mut goes_on = true;
    if !fight.clock.running {
        fight.seed = seed();
        goes_on = turns::start(&mut fight, &plainly).is_ok();
    }
    let first_turn = fight.clock.turn;
    let mut last_turn = fight.clock.turn;
    while goes_on && fight.clock.turn - first_turn < TURN_LIMIT {
        last_turn = fight.clock.turn;
        if let Some(active) = fight.clock.active {
            policy.take_phase(&mut fight, active, seed());
        }
        fight.seed = seed();
        goes_on = standing(&fight) == (true, true) && turns::next(&mut fight, &plainly).is_ok();
        // The end of a turn can decide it too.
        goes_on &= fight.clock.turn == last_turn || standing(&fight) == (true, true);
        if cancelled.load(Ordering::Relaxed) {
            return;
        }
    }
    forecast.fights += 1;
    forecast.casualties +=
        u64::from(fight.combatants.iter().any(|one| one.side == Side::Players && one.status() != Status::Up));
    forecast.turns += u64::from((last_turn - first_turn + 1).unsigned_abs());
    forecast.players_win += u64::from(standing(&fight) == (true, false));
    forecast.foes_win += u64::from(standing(&fight) == (false, true));
    for (toll, status) in forecast.tolls.iter_mut().zip(fight.combatants.iter().map(|combatant| combatant.status())) {
        toll.down += u64::from(status != Status::Up);
        toll.dying += u64::from(status == Status::Dying);
        toll.dead += u64::from(status == Status::Dead);
    }
}
