//! Plays a fight to its end many times. Each has its own seed and the tallies are whole numbers,
//! so the result does not depend on the number of cores.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use rayon::prelude::*;

use super::policy::Policy;
use crate::command::Command;
use crate::dice::Seed;
use crate::fight::{Fight, Mode, Ruleset, Side, Status, Stop};
use crate::text::{Msg, refuse};

pub const USUAL_FIGHTS: u64 = 10_000;
pub const TURN_LIMIT: i32 = 50;

#[derive(Default)]
pub struct Progress {
    pub done: AtomicU64,
    pub cancelled: AtomicBool,
}

/// Counts of fights.
#[derive(Clone, Default)]
pub struct Forecast {
    pub fights: u64,
    pub players_win: u64,
    pub foes_win: u64,
    pub turns: u64,
    pub fates: Vec<Fate>,
}

#[derive(Clone, Default)]
pub struct Fate {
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
        let (share, fights, z) = (self.share(count), self.fights.max(1) as f64, 1.96);
        z * (share * (1.0 - share) * fights + z * z / 4.0).sqrt() / (fights + z * z)
    }

    fn merged(mut self, other: Self) -> Self {
        self.fights += other.fights;
        self.players_win += other.players_win;
        self.foes_win += other.foes_win;
        self.turns += other.turns;
        for (fate, other) in self.fates.iter_mut().zip(other.fates) {
            (fate.down, fate.dying, fate.dead) =
                (fate.down + other.down, fate.dying + other.dying, fate.dead + other.dead);
        }
        self
    }
}

/// A fight that is ready to be simulated, whatever its ruleset.
pub struct Simulation(Box<dyn Run>);

trait Run: Send {
    fn run(&self, fights: u64, seed: Seed, progress: &Progress) -> Forecast;
}

impl Simulation {
    pub fn of<R: Ruleset>(fight: &Fight<R>) -> Result<Self, Msg> {
        if standing(fight) != (true, true) {
            refuse!("sim-one-side");
        }
        let policy = Policy::new(fight.clone())?;
        match policy.play(&mut fight.clone(), &opening(fight), Seed(0), Mode::Silent) {
            Err(Stop::Refused(cause)) => Err(cause),
            _ => Ok(Self(Box::new(policy))),
        }
    }

    /// If it is cancelled, the forecast holds the fights played so far.
    pub fn run(&self, fights: u64, seed: Seed, progress: &Progress) -> Forecast {
        self.0.run(fights, seed, progress)
    }
}

/// The command that rolls initiative in this fight.
fn opening<R: Ruleset>(fight: &Fight<R>) -> Command {
    Command::new(if fight.clock.running { "turn" } else { "start" })
}

/// Whether the players' side has anyone up, and whether the foes' has.
fn standing<R: Ruleset>(fight: &Fight<R>) -> (bool, bool) {
    let any_up = |foes: bool| fight.combatants.iter().any(|one| (one.side == Side::Foes) == foes && one.is_up());
    (any_up(false), any_up(true))
}

impl<R: Ruleset> Run for Policy<R> {
    fn run(&self, fights: u64, seed: Seed, progress: &Progress) -> Forecast {
        let fate = |name: &String| Fate { name: name.clone(), ..Fate::default() };
        let blank = || Forecast {
            fates: self.start().combatants.iter().map(|one| fate(&one.name)).collect(),
            ..Forecast::default()
        };
        let tally = |mut forecast: Forecast, number: u64| {
            play_out(self, seed.branch(number), &mut forecast);
            progress.done.fetch_add(1, Ordering::Relaxed);
            forecast
        };
        let wanted = (0..fights).into_par_iter().take_any_while(|_| !progress.cancelled.load(Ordering::Relaxed));
        wanted.fold(blank, tally).reduce(blank, Forecast::merged)
    }
}

fn play_out<R: Ruleset>(policy: &Policy<R>, seed: Seed, forecast: &mut Forecast) {
    let (mut fight, next) = (policy.start().clone(), Command::new("next"));
    let mut step = 0;
    let mut seed = || {
        step += 1;
        seed.branch(step)
    };
    let mut goes_on =
        fight.clock.running || policy.play(&mut fight, &Command::new("start"), seed(), Mode::Silent).is_ok();
    let (first_turn, mut last_turn) = (fight.clock.turn, fight.clock.turn);
    while goes_on && fight.clock.turn - first_turn < TURN_LIMIT && standing(&fight) == (true, true) {
        last_turn = fight.clock.turn;
        if let Some(active) = fight.clock.active {
            policy.take_phase(&mut fight, active, seed());
        }
        goes_on = standing(&fight) == (true, true) && policy.play(&mut fight, &next, seed(), Mode::Silent).is_ok();
    }
    forecast.fights += 1;
    forecast.turns += u64::from((last_turn - first_turn + 1).unsigned_abs());
    forecast.players_win += u64::from(standing(&fight) == (true, false));
    forecast.foes_win += u64::from(standing(&fight) == (false, true));
    for (fate, status) in forecast.fates.iter_mut().zip(fight.combatants.iter().map(|combatant| combatant.status())) {
        fate.down += u64::from(status != Status::Up);
        fate.dying += u64::from(status == Status::Dying);
        fate.dead += u64::from(status == Status::Dead);
    }
}
