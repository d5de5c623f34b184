//! What many fights add up to. The tallies are whole numbers, so their order does not matter.

use std::collections::BTreeMap;

use super::bout::Bout;
use super::policy::Policy;
use super::stakes::Camp;
use crate::fight::sheet::Sheet;
use crate::fight::{Combatant, Id, Ruleset, Side, Status};
use crate::text::names;

/// A count of fights for each name, where a squad is one name.
#[derive(Clone, Default)]
pub struct Culprits(BTreeMap<String, u64>);

impl Culprits {
    fn count(&mut self, name: &str) {
        *self.0.entry(names::without_number(name).into()).or_default() += 1;
    }

    fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(name, count)| *self.0.entry(name).or_default() += count);
    }

    pub fn chief(&self) -> Option<&str> {
        self.0.iter().max_by_key(|(_, count)| **count).map(|(name, _)| name.as_str())
    }
}

/// Counts of fights.
#[derive(Clone, Default)]
pub struct Forecast {
    pub fights: u64,
    pub players_win: u64,
    pub foes_win: u64,
    /// One of the players ended anything but up.
    pub casualties: u64,
    pub deaths: u64,
    pub turns: u64,
    /// Of the undecided ones, those in whose last turn nobody could attack.
    pub stalemates: u64,
    /// The foes who were left in the undecided ones.
    pub holdouts: Culprits,
    tolls: Vec<Toll>,
}

/// In how many fights one combatant ended so.
#[derive(Clone, Default)]
pub struct Toll {
    id: Id,
    pub name: String,
    pub is_a_player: bool,
    /// They were on stage in some fight.
    took_part: bool,
    /// Any status but up.
    pub down: u64,
    pub dying: u64,
    pub dead: u64,
    /// For a player, who put them out.
    pub felled_by: Culprits,
}

fn is_a_player<R: Ruleset>(one: &Combatant<R>) -> bool {
    one.side == Side::Players && !one.sheet.sort().is_a_thing()
}

impl Forecast {
    pub(super) fn blank<R: Ruleset>(policy: &Policy<R>) -> Self {
        let toll = |one: &Combatant<R>| Toll {
            id: one.id,
            name: one.name.clone(),
            is_a_player: is_a_player(one),
            took_part: !one.presence.offstage,
            ..Toll::default()
        };
        Self { tolls: policy.start.combatants.iter().map(toll).collect(), ..Self::default() }
    }

    pub(super) fn count<R: Ruleset>(&mut self, policy: &Policy<R>, bout: &Bout<R>) {
        let fight = &bout.play;
        self.fights += 1;
        self.turns += u64::from(bout.turns.unsigned_abs());
        match bout.winner() {
            Some(Camp::Players) => self.players_win += 1,
            Some(Camp::Foes) => self.foes_win += 1,
            None => {
                self.stalemates += u64::from(bout.last_attack < bout.turns);
                policy.stakes.holdouts(fight).for_each(|one| self.holdouts.count(&one.name));
            }
        }
        let newcomers = fight.combatants.iter().filter(|one| is_a_player(one) && policy.start.get(one.id).is_none());
        let mut fates: Vec<Status> = newcomers.map(Combatant::status).filter(|status| *status != Status::Up).collect();
        for toll in &mut self.tolls {
            // Someone who was taken out of the fight is down.
            let status = match fight.get(toll.id) {
                Some(one) if one.presence.offstage && policy.start[one.id].presence.offstage => continue,
                one => one.map_or(Status::Down, Combatant::status),
            };
            toll.took_part = true;
            toll.down += u64::from(status != Status::Up);
            toll.dying += u64::from(status == Status::Dying);
            toll.dead += u64::from(status == Status::Dead);
            if toll.is_a_player && status != Status::Up {
                fates.push(status);
                if let Some((_, Some(by))) = fight.fallen.iter().rfind(|(who, _)| *who == toll.id)
                    && let Some(culprit) = fight.get(*by).filter(|culprit| culprit.id != toll.id)
                {
                    toll.felled_by.count(&culprit.name);
                }
            }
        }
        self.casualties += u64::from(!fates.is_empty());
        self.deaths += u64::from(fates.contains(&Status::Dead));
    }

    pub(super) fn merged(mut self, other: Self) -> Self {
        self.fights += other.fights;
        self.players_win += other.players_win;
        self.foes_win += other.foes_win;
        self.casualties += other.casualties;
        self.deaths += other.deaths;
        self.turns += other.turns;
        self.stalemates += other.stalemates;
        self.holdouts.merge(other.holdouts);
        for (toll, other) in self.tolls.iter_mut().zip(other.tolls) {
            (toll.down, toll.dying, toll.dead) =
                (toll.down + other.down, toll.dying + other.dying, toll.dead + other.dead);
            toll.took_part |= other.took_part;
            toll.felled_by.merge(other.felled_by);
        }
        self
    }

    /// Of those who were there at the start, or came in from offstage.
    pub fn tolls(&self) -> impl Iterator<Item = &Toll> {
        self.tolls.iter().filter(|toll| toll.took_part)
    }

    pub fn share(&self, count: u64) -> f64 {
        count as f64 / self.fights.max(1) as f64
    }

    pub fn undecided(&self) -> u64 {
        self.fights - self.players_win - self.foes_win
    }

    /// The Wilson interval of so many standard errors, which stays honest for shares near 0 and 1.
    pub(super) fn interval(&self, count: u64, z: f64) -> (f64, f64) {
        let share = self.share(count);
        let fights = self.fights.max(1) as f64;
        let center = (share * fights + z * z / 2.0) / (fights + z * z);
        let margin = z * (share * (1.0 - share) * fights + z * z / 4.0).sqrt() / (fights + z * z);
        (center - margin, center + margin)
    }

    /// Half the width of the 95% interval.
    pub fn margin(&self, count: u64) -> f64 {
        let (least, most) = self.interval(count, 1.96);
        (most - least) / 2.0
    }
}
