//! A roll that the rules ask for: how the table's word settles it, and how it is put to a player.

use super::{Id, Offer, Table};
use crate::command::Kind;
use crate::dice::{Chances, Cup, Expression, Given, MOST_DICE, Pool, Reading, Roll, Seed, Unit};
use crate::text::{Msg, msg, refuse};

#[derive(Clone, Debug)]
pub struct Request {
    pub name: &'static str,
    pub who: Id,
    pub pool: Pool,
    pub sides: i32,
    pub bonus: Pool,
    pub unit: Unit,
    /// The least result that succeeds.
    pub threshold: Option<i32>,
    /// Dice of the pool that join after the roll, which typed faces may leave out.
    pub late_dice: i32,
    /// Which of several like rolls in one command this is.
    pub nth: i32,
    /// For a roll that is made once for each target, that target. It can be given under their name.
    pub about: Option<Id>,
    /// What a called result must take in besides the dice of the pool.
    pub including: Option<Msg>,
}

impl Request {
    pub fn new(name: &'static str, who: Id, pool: Pool, sides: i32, unit: Unit) -> Self {
        Self {
            name,
            who,
            pool,
            sides,
            bonus: Pool::default(),
            unit,
            threshold: None,
            late_dice: 0,
            nth: 0,
            about: None,
            including: None,
        }
    }

    /// Plain dice with a bonus, read as a total.
    pub fn total(name: &'static str, who: Id, dice: Expression, bonus: Pool) -> Self {
        Self {
            bonus: bonus.plus("", dice.bonus),
            ..Self::new(name, who, Pool::of("", dice.dice), dice.sides, Unit::Total)
        }
    }

    pub fn against(self, threshold: Option<i32>) -> Self {
        Self { threshold, ..self }
    }

    pub(super) fn title(&self) -> Msg {
        Roll::title_of(self.name)
    }

    pub(super) fn given(&self, table: &Table) -> Option<Given> {
        let about = self.about.filter(|target| table.gives_own(self.name, *target));
        table.given(self.name, about.unwrap_or(self.who))
    }

    /// The total of a plain sum that the table gave, whatever the size of its pool.
    pub fn given_total(&self, table: &Table) -> Option<i32> {
        match self.given(table)? {
            Given::Called { result, .. } => Some(result),
            Given::Faces(faces) => {
                Some(faces.iter().map(|face| face.clamp(&1, &self.sides)).sum::<i32>() + self.bonus.total())
            }
            _ => None,
        }
    }

    pub(super) fn check_size(&self) -> Result<(), Msg> {
        if self.pool.dice() > MOST_DICE {
            refuse!("too-many-dice", roll = self.title(), dice = self.pool.dice(), most = MOST_DICE);
        }
        Ok(())
    }

    /// The reading that the table's word gives, and the faces if there are any.
    pub(super) fn settle(
        &self,
        given: &Given,
        seed: Seed,
        read: impl FnOnce(&mut Cup) -> Reading,
    ) -> Result<Fall, Msg> {
        self.check_size()?;
        let (mut reading, faces) = match given {
            Given::Called { result, .. } if *result < 0 && self.unit == Unit::Hits => {
                refuse!("bad-number", text = *result, least = 0, most = 9999)
            }
            Given::Called { result, glitch } => {
                let fumble = *glitch && *result == 0 && self.unit == Unit::Hits;
                (Reading { glitch: *glitch, fumble, ..Reading::of(*result) }, None)
            }
            Given::Fumble => {
                let result = if self.unit == Unit::Score { self.bonus.total() } else { 0 };
                let glitch = matches!(self.unit, Unit::Hits | Unit::Score);
                (Reading { glitch, fumble: true, ..Reading::of(result) }, None)
            }
            Given::Verdict(_) if self.unit != Unit::Verdict => refuse!("no-verdict", roll = self.title()),
            Given::Verdict(success) => (Reading { success: Some(*success), ..Reading::of((*success).into()) }, None),
            Given::Faces(typed) => self.cast(typed, seed, read).and_then(|fall| self.check_faces(typed, fall))?,
            Given::Auto => self.cast(&[], seed, read)?,
        };
        if reading.success.is_none() {
            reading.success = self.threshold.map(|threshold| reading.result >= threshold && !reading.fumble);
        }
        Ok((reading, faces))
    }

    fn cast(&self, typed: &[i32], seed: Seed, read: impl FnOnce(&mut Cup) -> Reading) -> Result<Fall, Msg> {
        if let Some(face) = typed.iter().find(|face| !(1..=self.sides).contains(face)) {
            refuse!("bad-face", roll = self.title(), face = *face, sides = self.sides);
        }
        let mut cup = Cup::new(seed, self.pool.dice(), self.sides, typed);
        let mut reading = read(&mut cup);
        reading.result += self.bonus.total();
        Ok((reading, Some(cup.into_faces())))
    }

    /// Faces past the pool are good only where the rule rolled more dice.
    fn check_faces(&self, typed: &[i32], fall: Fall) -> Result<Fall, Msg> {
        let least = (self.pool.dice() - self.late_dice).max(0) as usize;
        if !(least..=fall.1.as_ref().map_or(0, Vec::len)).contains(&typed.len()) {
            refuse!("face-count", roll = self.title(), faces = typed.len(), dice = self.pool.dice());
        }
        Ok(fall)
    }

    /// The reading, if the table has already settled it. Odds take that as certain.
    pub fn called(&self, table: &Table, read: impl FnOnce(&mut Cup) -> Reading) -> Result<Option<Reading>, Msg> {
        self.check_size()?;
        let given = self.given(table).filter(|given| *given != Given::Auto);
        given.map(|given| Ok(self.settle(&given, Seed(0), read)?.0)).transpose()
    }

    /// The chances of the result, where `rolled` gives those of the dice alone.
    pub fn chances(
        &self,
        table: &Table,
        read: impl FnOnce(&mut Cup) -> Reading,
        rolled: impl FnOnce(i32) -> Chances,
    ) -> Result<Chances, Msg> {
        Ok(match self.called(table, read)? {
            Some(reading) => Chances::certain(reading.result),
            None => rolled(self.pool.dice()).shifted(self.bonus.total()),
        })
    }

    pub fn sum_chances(&self, table: &Table) -> Result<Chances, Msg> {
        self.chances(table, |cup| Reading::sum(cup.roll_all()), |dice| Chances::sum(dice, self.sides))
    }

    pub(super) fn record(self, who: &str, (reading, faces): Fall) -> Roll {
        let Self { name, pool, sides, bonus, unit, .. } = self;
        Roll { name: name.into(), who: who.into(), pool, sides, bonus, unit, faces, reading }
    }

    /// The least and the most that the dice can give. None where a called result may hold more than them.
    pub(super) fn bounds(&self) -> Option<(i32, i32)> {
        let (dice, bonus) = (self.pool.dice(), self.bonus.total());
        let bounds = match self.unit {
            Unit::Hits | Unit::Score => (bonus, bonus + dice),
            Unit::Best => (bonus + 1, bonus + self.sides),
            Unit::Total | Unit::Verdict => (bonus + 1, bonus + dice * self.sides),
        };
        (dice > 0 && self.including.is_none()).then_some(bounds)
    }

    pub fn question(self, who: &str) -> Offer {
        let key = format!("{}.{}", self.name, self.about.unwrap_or(self.who));
        let answer = Msg::term(match self.unit {
            Unit::Hits => "hits",
            Unit::Score => "score",
            Unit::Total | Unit::Best | Unit::Verdict => "total",
        });
        let answer = self.including.clone().map_or(answer.clone(), |more| msg!("aside", main = answer, aside = more));
        let roll = self.record(who, Fall::default());
        let label = msg!("ask-roll", who = who, dice = roll.dice(), roll = roll.title(), answer = answer);
        Offer { roll: Some(Box::new(roll)), ..Offer::new(key, label, Kind::Text).preset(Given::AUTO) }
    }
}

/// How a roll came out, and its faces unless it was called.
pub(super) type Fall = (Reading, Option<Vec<i32>>);
