//! The test: a pool of d6 read for hits and glitches, with or without Edge.

use std::cell::Cell;
use std::mem;

use super::edge::{self, Use};
use super::roll;
use crate::command::Value;
use crate::dice::{Chances, Cup, Pool, Reading, RollName, Unit};
use crate::fight::{Done, Event, Happening, Id, Link, Request};
use crate::rules::sr4::character::Stat;
use crate::rules::sr4::{Combatant, Play};
use crate::text::{Msg, Word, msg};

/// Sixes are followed until this little chance is left.
const NEGLIGIBLE: f64 = 1e-13;

/// 0 is a miss: a tie is the defender's.
pub fn net_hits(hits: i32, against: i32) -> i32 {
    (hits - against).max(0)
}

#[derive(Clone)]
pub struct Test(pub Request);

impl Test {
    pub fn new(name: RollName, who: Id, pool: Pool) -> Self {
        Self(Request::new(name, who, pool, 6, Unit::Hits))
    }

    pub fn needing(self, hits: Option<i32>) -> Self {
        Self(self.0.against(hits))
    }

    pub fn facing(self, damage: Msg) -> Self {
        Self(Request { facing: Some(damage.into()), ..self.0 })
    }

    /// `stake` is worded only if someone will read it.
    pub fn staking(self, play: &Play, stake: impl FnOnce() -> Msg) -> Self {
        Self(Request { stake: play.is_told().then(|| stake().into()), ..self.0 })
    }

    /// Against an attack with no hits, the table is not asked for it.
    pub fn unless_moot(self, attackers_hits: i32) -> Self {
        Self(Request { is_moot: attackers_hits == 0, ..self.0 })
    }

    pub fn named(self, name: RollName) -> Self {
        Self(Request { name, ..self.0 })
    }

    pub fn plus(mut self, label: &'static str, dice: i32) -> Self {
        self.0.pool.add(label, dice);
        self
    }

    pub fn hits(mut self, play: &mut Play) -> Done<i32> {
        Ok(self.throw(play)?.result)
    }

    pub fn roll(mut self, play: &mut Play) -> Done<Reading> {
        self.throw(play)
    }

    /// In a forecast, whoever has Edge rerolls the misses of a roll that `will_not_do`.
    pub fn hits_with_luck(mut self, play: &mut Play, will_not_do: impl FnOnce(&Play, i32) -> bool) -> Done<i32> {
        let hits = self.throw(play)?.result;
        let Self(request) = &self;
        if !play.is_a_forecast() || edge::left(&play[request.who]) == 0 || !will_not_do(play, hits) {
            return Ok(hits);
        }
        // The same seed gives the same first throw.
        let dice = Dice { plain: request.pool.dice(), exploding: 0, of_edge: None, reroll_misses: true };
        let reading = play.roll(request, |cup| dice.read(cup))?;
        Ok(self.spend_edge(play, Use::Reroll, reading).result)
    }

    fn throw(&mut self, play: &mut Play) -> Done<Reading> {
        let (dice, edge) = self.add_dice(play)?;
        let reading = play.roll(&self.0, |cup| dice.read(cup))?;
        Ok(match edge {
            Some(edge) => self.spend_edge(play, edge, reading),
            None => reading,
        })
    }

    /// The hits that count within a limit, and those that are lost to it. What Edge adds comes on top.
    pub fn hits_within(mut self, play: &mut Play, limit: i32) -> Done<(i32, i32)> {
        let (dice, edge) = self.add_dice(play)?;
        let excess = Cell::new(None);
        let reading = play.roll(&self.0, |cup| dice.read_within(cup, limit, &excess))?;
        let hits = reading.result;
        if let Some(edge) = edge {
            self.spend_edge(play, edge, reading);
        }
        let kept = dice.kept(hits, limit, excess.get());
        Ok((kept, hits - kept))
    }

    /// As [`Self::hits_within`].
    pub fn chances_within(mut self, play: &Play, limit: i32) -> Result<Chances, Msg> {
        let (dice, _) = self.add_dice(play)?;
        let excess = Cell::new(None);
        Ok(match self.0.called(&play.calls, &|cup| dice.read_within(cup, limit, &excess))? {
            Some(reading) => Chances::certain(dice.kept(reading.result, limit, excess.get())),
            None => dice.chances_within(limit),
        })
    }

    fn spend_edge(&self, play: &mut Play, edge: Use, mut reading: Reading) -> Reading {
        if edge == Use::Negate {
            (reading.glitch, reading.fumble) = (false, false);
            if let Some(Event { what: Happening::Roll(roll), .. }) = play.events.last_mut() {
                roll.reading = reading.clone();
            }
        }
        edge::spend(play, play.payer(&self.0), msg!("aside", main = self.0.name.title(), aside = edge.term()));
        reading
    }

    pub fn chances(mut self, play: &Play) -> Result<Chances, Msg> {
        let (dice, _) = self.add_dice(play)?;
        self.0.chances(&play.calls, &|cup| dice.read(cup), |_| dice.chances())
    }

    /// No roll is no hits.
    pub fn chances_if_any(test: Option<Self>, play: &Play) -> Result<Chances, Msg> {
        test.map_or(Ok(Chances::certain(0)), |test| test.chances(play))
    }

    /// Adds the dice of effects and the Edge dice that the table asked for, and says how they are used.
    fn add_dice(&mut self, play: &Play) -> Result<(Dice, Option<Use>), Msg> {
        let Self(request) = self;
        let roller = &play[request.who];
        // A spell's bare resistance is called `defense` too, so a true defense adds these itself.
        if !roller.effects.is_empty() && roll::kind_of(request.name) != roll::DEFENSE {
            request.pool = mem::take(&mut request.pool).and(roller.dice_on(roll::kind_of(request.name)));
        }
        // A rigger spends their own Edge on their drone's rolls.
        let payer = play.payer(request);
        // A driver resists beside their vehicle, so what is under their own name is for that roll.
        let is_shared = [roll::CRASH, roll::SOAK].contains(&request.name)
            && play[payer].links.get(&Link::Aboard) == Some(&request.who);
        let mut owners = [request.who].into_iter().chain((!is_shared).then_some(payer));
        let asked = owners.find_map(|who| play.calls.boost(&edge::BOOST, request.name, who));
        match asked.and_then(Value::word) {
            Some(edge) => Ok((self.add_edge(&play[payer], edge)?, Some(edge))),
            None => Ok((Dice { plain: request.pool.dice(), exploding: 0, of_edge: None, reroll_misses: false }, None)),
        }
    }

    fn add_edge(&mut self, roller: &Combatant, edge: Use) -> Result<Dice, Msg> {
        edge::check(roller)?;
        let Self(request) = self;
        let own = request.pool.dice();
        let extra = roller.rating(Stat::Edge);
        if matches!(edge, Use::Push | Use::Add) {
            request.pool =
                if own > 0 { mem::take(&mut request.pool).plus("edge", extra) } else { Pool::of("edge", extra) };
        }
        let (plain, exploding) = match edge {
            Use::Push if own == 0 => (extra, 0),
            Use::Push => (0, own + extra),
            Use::Add => (own, extra),
            Use::Reroll | Use::Negate => (own, 0),
        };
        request.including = Some(msg!("sr4-with-edge", how = edge.term()).into());
        request.late_dice = if edge == Use::Add { extra } else { 0 };
        let of_edge = matches!(edge, Use::Push | Use::Add).then_some(extra);
        Ok(Dice { plain, exploding, of_edge, reroll_misses: edge == Use::Reroll })
    }
}

/// How the dice of one test behave.
#[derive(Clone, Copy)]
struct Dice {
    plain: i32,
    /// Dice under the Rule of Six.
    exploding: i32,
    /// Edge dice, which are the last of the first throw.
    of_edge: Option<i32>,
    reroll_misses: bool,
}

impl Dice {
    fn read(self, cup: &mut Cup) -> Reading {
        let count = |faces: &[i32], wanted: fn(i32) -> bool| faces.iter().filter(|face| wanted(**face)).count() as i32;
        let dice = cup.dice;
        let faces = cup.roll_all();
        let glitch = dice > 0 && 2 * count(faces, |face| face == 1) >= dice;
        let mut hits = count(faces, |face| face >= 5);
        let mut again =
            if self.reroll_misses { dice - hits } else { count(&faces[self.plain as usize..], |face| face == 6) };
        while again > 0 {
            let faces = cup.roll(again);
            hits += count(faces, |face| face >= 5);
            again = if self.reroll_misses { 0 } else { count(faces, |face| face == 6) };
        }
        Reading { glitch, fumble: glitch && hits == 0, ..Reading::of(hits) }
    }

    /// Also notes how far past the limit the roller's own dice went in the first throw.
    fn read_within(self, cup: &mut Cup, limit: i32, excess: &Cell<Option<i32>>) -> Reading {
        let reading = self.read(cup);
        excess.set(self.of_edge.map(|of_edge| {
            let own = cup.faces().iter().take((cup.dice - of_edge) as usize);
            (own.filter(|face| **face >= 5).count() as i32 - limit).max(0)
        }));
        reading
    }

    /// With no faces to tell Edge dice from the others, each of those may have given a hit.
    fn kept(self, hits: i32, limit: i32, excess: Option<i32>) -> i32 {
        excess.map_or(hits.min(limit + self.of_edge.unwrap_or(0)), |excess| hits - excess)
    }

    fn chances_within(self, limit: i32) -> Chances {
        let Some(of_edge) = self.of_edge else { return self.chances().map(|hits| hits.min(limit)) };
        let exploding = |exploding: i32| Self { plain: 0, exploding, ..self }.chances();
        if self.exploding == 0 {
            return self.chances();
        }
        if self.plain > 0 {
            return Chances::successes(self.plain, 1.0 / 3.0).map(|hits| hits.min(limit)).plus(&exploding(of_edge));
        }
        // Each 6 among their own dice is a hit within the limit, and one more die on top of it.
        let own = self.exploding - of_edge;
        let mut chances = Chances::default();
        for (sixes, chance) in Chances::successes(own, 1.0 / 6.0).iter() {
            let first_throw = Chances::successes(own - sixes, 1.0 / 5.0).map(|fives| (fives + sixes).min(limit));
            chances.mix(&first_throw.plus(&exploding(sixes + of_edge)), chance);
        }
        chances
    }

    fn chances(self) -> Chances {
        let plain = Chances::successes(self.plain, if self.reroll_misses { 5.0 / 9.0 } else { 1.0 / 3.0 });
        if self.exploding == 0 {
            return plain;
        }
        // Each die shows some sixes, then one last face from 1 to 5, which hits one time in five.
        let dice = f64::from(self.exploding);
        let mut sixes = Chances::default();
        let mut weight = (5.0f64 / 6.0).powi(self.exploding);
        let mut count = 0.0;
        while count < dice || weight > NEGLIGIBLE {
            sixes.add(count as i32, weight);
            weight *= (dice + count) / (count + 1.0) / 6.0;
            count += 1.0;
        }
        plain.plus(&sixes).plus(&Chances::successes(self.exploding, 1.0 / 5.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Seed;

    #[test]
    fn the_rule_of_six_gives_two_fifths_of_a_hit_a_die() {
        let dice = Dice { plain: 0, exploding: 10, of_edge: None, reroll_misses: false };
        let hits: i32 = (0..20_000).map(|step| dice.read(&mut Cup::new(Seed(1).branch(step), 10, 6, &[])).result).sum();
        assert!((f64::from(hits) / 200_000.0 - 0.4).abs() < 0.005, "{hits}");
        assert!((dice.chances().mean() - 4.0).abs() < 1e-10);
    }

    #[test]
    fn sixes_are_followed_until_next_to_nothing_is_left() {
        for exploding in [1, 2, 7, 40, 200] {
            let left =
                1.0 - Dice { plain: 0, exploding, of_edge: None, reroll_misses: false }.chances().chance_of(|_| true);
            assert!(left.abs() < 1e-12, "{exploding} dice leave {left}");
        }
    }
}
