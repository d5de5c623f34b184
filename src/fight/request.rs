//! A roll that the rules ask for: how the table's word decides it, and how it is put to a player.

use super::{Calls, Id, Offer};
use crate::command::{Key, Kind, RollKey};
use crate::dice::{Chances, Cup, Expression, Given, MOST_DICE, Pool, Reading, Roll, RollName, Seed, Unit};
use crate::text::{Msg, Person, msg, refuse};

/// Takes a roll's dice from the cup, and reads them as the game does.
type Reader<'a> = &'a dyn Fn(&mut Cup) -> Reading;

#[derive(Default)]
pub(super) struct Outcome {
    pub reading: Reading,
    /// None for a called result.
    faces: Option<Vec<i32>>,
}

#[derive(Clone, Debug)]
pub struct Request {
    pub name: RollName,
    pub who: Id,
    /// Whose dice it is, where that is not for [`Fight::hands`](super::Fight::hands) to say: a gunner's.
    pub by: Option<Id>,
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
    /// The damage that it resists, for where several such rolls are asked at once.
    pub facing: Option<Box<Msg>>,
    /// What else its roller is told hangs on it, such as their own spell.
    pub stake: Option<Box<Msg>>,
    /// What a called result must take in besides the dice of the pool.
    pub including: Option<Box<Msg>>,
    /// The result is half of what its one die shows, so the player is asked for the die.
    pub halved: bool,
    /// Nothing hangs on its result, so the table is not asked for it.
    pub is_moot: bool,
    /// It is a total whose dice can also make a critical failure.
    pub can_fumble: bool,
    /// It is a total of only some of its dice.
    pub drops_dice: bool,
}

impl Request {
    pub fn new(name: RollName, who: Id, pool: Pool, sides: i32, unit: Unit) -> Self {
        Self {
            name,
            who,
            by: None,
            pool,
            sides,
            bonus: Pool::default(),
            unit,
            threshold: None,
            late_dice: 0,
            nth: 0,
            about: None,
            facing: None,
            stake: None,
            including: None,
            halved: false,
            is_moot: false,
            can_fumble: false,
            drops_dice: false,
        }
    }

    /// Plain dice with a bonus, read as a total.
    pub fn total(name: RollName, who: Id, dice: Expression, bonus: Pool) -> Self {
        Self {
            bonus: bonus.plus("", dice.bonus),
            ..Self::new(name, who, Pool::of("", dice.dice), dice.sides, Unit::Total)
        }
    }

    pub fn against(self, threshold: Option<i32>) -> Self {
        Self { threshold, ..self }
    }

    /// Whose name it is asked under.
    pub(super) fn owner(&self) -> Id {
        self.about.unwrap_or(self.who)
    }

    pub(super) fn given<'a>(&self, calls: &'a Calls) -> Option<&'a Given> {
        let about = self.about.filter(|target| calls.gives_own(self.name, *target));
        calls.given(self.name, about.unwrap_or(self.who))
    }

    /// The total of a plain sum that the table gave, whatever the size of its pool.
    pub fn given_total(&self, calls: &Calls) -> Option<i32> {
        match self.given(calls)? {
            Given::Called { result, .. } => Some(*result),
            Given::Faces(faces) => {
                Some(faces.iter().map(|face| face.clamp(&1, &self.sides)).sum::<i32>() + self.bonus.total())
            }
            _ => None,
        }
    }

    pub(super) fn check_size(&self) -> Result<(), Msg> {
        if self.pool.dice() > MOST_DICE {
            refuse!("too-many-dice", roll = self.name.title(), dice = self.pool.dice(), most = MOST_DICE);
        }
        Ok(())
    }

    /// The reading that the table's word gives, and the faces if there are any.
    pub(super) fn resolve(&self, given: &Given, seed: Seed, read: Reader) -> Result<Outcome, Msg> {
        self.check_size()?;
        given.check(self.name.title(), self.unit, self.can_fumble)?;
        let called = |reading: Reading| Outcome { reading, faces: None };
        let mut outcome = match given {
            Given::Called { result, .. } if *result < 0 && self.unit == Unit::Hits => {
                refuse!("bad-number", text = *result, least = 0, most = 9999)
            }
            Given::Called { result, glitch } => {
                let fumble = *glitch && *result <= self.bonus.total();
                called(Reading { glitch: *glitch, fumble, ..Reading::of(*result) })
            }
            Given::Fumble => {
                let result = if self.unit == Unit::Score { self.bonus.total() } else { 0 };
                called(Reading { glitch: self.unit.counts_hits(), fumble: true, ..Reading::of(result) })
            }
            Given::Verdict(success) => called(Reading { success: Some(*success), ..Reading::of((*success).into()) }),
            Given::Faces(typed) => self.check_faces(typed, self.cast(typed, seed, read)?)?,
            Given::Auto => self.cast(&[], seed, read)?,
        };
        outcome.reading = self.judge(outcome.reading);
        Ok(outcome)
    }

    fn judge(&self, reading: Reading) -> Reading {
        let success = self.threshold.map(|threshold| reading.result >= threshold && !reading.fumble);
        Reading { success: reading.success.or(success), ..reading }
    }

    /// Throws the dice of the cup.
    pub(super) fn read(&self, cup: &mut Cup, read: impl Fn(&mut Cup) -> Reading) -> Reading {
        let reading = read(cup);
        self.judge(Reading { result: reading.result + self.bonus.total(), ..reading })
    }

    fn cast(&self, typed: &[i32], seed: Seed, read: Reader) -> Result<Outcome, Msg> {
        if let Some(face) = typed.iter().find(|face| !(1..=self.sides).contains(face)) {
            refuse!("bad-face", roll = self.name.title(), face = *face, sides = self.sides);
        }
        let mut cup = Cup::new(seed, self.pool.dice(), self.sides, typed);
        Ok(Outcome { reading: self.read(&mut cup, read), faces: Some(cup.into_faces()) })
    }

    /// Faces past the pool are good only where the rule rolled more dice.
    fn check_faces(&self, typed: &[i32], outcome: Outcome) -> Result<Outcome, Msg> {
        let least = (self.pool.dice() - self.late_dice).max(0) as usize;
        if !(least..=outcome.faces.as_ref().map_or(0, Vec::len)).contains(&typed.len()) {
            refuse!("face-count", roll = self.name.title(), faces = typed.len(), dice = self.pool.dice());
        }
        Ok(outcome)
    }

    /// The reading, if the table has already called it. Odds take that as certain.
    pub fn called(&self, calls: &Calls, read: Reader) -> Result<Option<Reading>, Msg> {
        self.check_size()?;
        let given = self.given(calls).filter(|given| **given != Given::Auto);
        given.map(|given| Ok(self.resolve(given, Seed(0), read)?.reading)).transpose()
    }

    /// The chances of the result, where `rolled` gives those of the dice alone.
    pub fn chances(&self, calls: &Calls, read: Reader, rolled: impl FnOnce(i32) -> Chances) -> Result<Chances, Msg> {
        Ok(match self.called(calls, read)? {
            Some(reading) => Chances::certain(reading.result),
            None => rolled(self.pool.dice()).shifted(self.bonus.total()),
        })
    }

    pub fn sum_chances(&self, calls: &Calls) -> Result<Chances, Msg> {
        self.chances(calls, &Reading::sum, |dice| Chances::sum(dice, self.sides))
    }

    pub(super) fn record(self, who: Person, Outcome { reading, faces }: Outcome) -> Roll {
        let Self { name, pool, sides, bonus, unit, .. } = self;
        Roll { name: name.0.into(), who, pool, sides, bonus, unit, faces, reading }
    }

    /// Why the dice cannot give a result that was called, if they cannot.
    pub(super) fn doubt(&self, result: i32) -> Option<Msg> {
        let dice = self.pool.dice();
        let bonus = self.bonus.total();
        let (least, most) = match self.unit {
            Unit::Hits | Unit::Score => (bonus, bonus + dice),
            // With no dice, the table's word is all that there is.
            _ if dice == 0 => return None,
            Unit::Best => (bonus + 1, bonus + self.sides),
            _ if self.drops_dice => (bonus + 1, bonus + dice * self.sides),
            Unit::Total | Unit::Verdict => (bonus + dice, bonus + dice * self.sides),
        };
        let is_possible = result >= least && (result <= most || self.including.is_some());
        (!is_possible)
            .then(|| msg!("impossible-result", result = result, roll = self.name.title(), least = least, most = most))
    }

    pub fn question(self, who: Person, about: Option<Person>) -> Offer {
        let key = Key::Roll(RollKey::of(self.name, self.owner()));
        let answer = match self.unit {
            _ if self.halved => Msg::term("die"),
            Unit::Hits => Msg::term("hits"),
            Unit::Score => Msg::term("score"),
            Unit::Best => msg!("ask-best", dice = self.pool.dice(), bonus = self.bonus.total()),
            Unit::Total | Unit::Verdict => Msg::term("total"),
        };
        let answer = self.including.clone().map_or(answer.clone(), |more| msg!("aside", main = answer, aside = *more));
        let about = about.map(|other| match self.facing.clone() {
            Some(damage) => msg!("damage-from", damage = *damage, who = other),
            None => Msg::text(other),
        });
        let wants_face = self.halved;
        let can_fumble = self.can_fumble;
        let facing = self.facing.clone().map(|damage| msg!("phone-facing", damage = *damage).into());
        let stake = self.stake.clone().or(facing);
        let roll = self.record(who.clone(), Outcome::default());
        let title = about.map_or(roll.title(), |other| msg!("aside", main = roll.title(), aside = other));
        let label = msg!("ask-roll", who = who, dice = roll.dice(), roll = title, answer = answer);
        Offer {
            roll: Some(Box::new(roll)),
            wants_face,
            can_fumble,
            stake,
            ..Offer::new(key, label, Kind::Roll).preset(Given::AUTO)
        }
    }
}
