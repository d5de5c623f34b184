//! Rules ask for dice by name. The answer is what the table gave, or a question to it, or a roll.

use super::request::Fall;
use super::{Done, Event, Id, Mode, Request, Roller, Ruleset, Scene, Stop, caution, say};
use crate::dice::{Cup, Given, Reading, Roll};
use crate::text::{Msg, msg};

impl<R: Ruleset> Scene<'_, R> {
    /// Makes a roll. `read` takes the dice from the cup and reads them; the bonus is added here.
    pub fn roll(&mut self, request: Request, read: impl FnOnce(&mut Cup) -> Reading) -> Done<Reading> {
        let (given, roller) = (request.given(&self.table), &self[request.who]);
        let has_dice = request.pool.dice() > 0;
        request.check_size().map_err(|cause| msg!("about-someone", who = &roller.name, remark = cause))?;
        let fall = match (self.mode, &given) {
            (Mode::Screen, None) if has_dice && roller.dice == Roller::Table => {
                return Err(Stop::Ask(vec![request.question(&roller.name)]));
            }
            (Mode::Preview, _) if has_dice => Fall::default(),
            _ => {
                let owner = u64::from(request.about.unwrap_or(request.who).0) << 32 | request.nth as u64;
                let seed = self.seed.named(request.name).branch(owner);
                request.settle(given.as_ref().unwrap_or(&Given::Auto), seed, read)?
            }
        };
        // On screen, a total that the dice cannot give is most often a slip or a forgotten bonus.
        if let (Mode::Screen, Some(Given::Called { result, .. }), Some((least, most))) =
            (self.mode, given, request.bounds())
            && !(least..=most).contains(&result)
        {
            caution!(self, "odd-result", result = result, roll = request.title(), least = least, most = most);
        }
        if !self.is_told() {
            return Ok(fall.0);
        }
        let (reading, who) = (fall.0.clone(), request.who);
        let roll = request.record(self.name(who), fall);
        self.events.push(Event::Roll(roll));
        Ok(reading)
    }

    pub fn roll_sum(&mut self, request: Request) -> Done<Reading> {
        self.roll(request, |cup| Reading::sum(cup.roll_all()))
    }

    /// Sums up the roll just made, for a command that does nothing but roll.
    pub fn tell_test(&mut self, who: Id, skill: &str) {
        if let Some(outcome) = self.events.iter().rev().find_map(Event::roll).map(Roll::result) {
            say!(self, "tests", who = self.name(who), skill = Msg::term(skill), outcome = outcome);
        }
    }

    /// Whether the table will give this roll, on the command or when asked.
    pub fn is_called(&self, roll: &str, who: Id) -> bool {
        match self.table.given(roll, who) {
            Some(given) => given != Given::Auto,
            None => self.mode == Mode::Screen && self[who].dice == Roller::Table,
        }
    }

    pub fn is_preview(&self) -> bool {
        self.mode == Mode::Preview
    }
}
