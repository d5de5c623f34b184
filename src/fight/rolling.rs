//! Rules ask for dice by name. The answer is what the table gave, or a question to it, or a roll.

use super::request::Outcome;
use super::{Audience, Done, Event, Happening, Id, Mode, Offer, Play, Request, Roller, Ruleset, Stop, caution, say};
use crate::dice::{Cup, Given, MOST_DICE, Reading, Roll, RollName, Seed};
use crate::text::{Msg, msg};

impl<R: Ruleset> Play<'_, R> {
    /// Makes a roll. `read` takes the dice from the cup and reads them; the bonus is added here.
    pub fn roll(&mut self, request: &Request, read: impl Fn(&mut Cup) -> Reading) -> Done<Reading> {
        // In a forecast nothing is given, asked or logged.
        if let (false, dice @ ..=MOST_DICE) = (self.is_told(), request.pool.dice()) {
            return Ok(request.read(&mut Cup::new(self.seed_for(request), dice, request.sides, &[]), read));
        }
        self.roll_at_the_table(request, &read)
    }

    fn seed_for(&self, request: &Request) -> Seed {
        self.seed.named(request.name.0).branch(u64::from(request.owner().0) << 32 | request.nth as u64)
    }

    fn roll_at_the_table(&mut self, request: &Request, read: &dyn Fn(&mut Cup) -> Reading) -> Done<Reading> {
        let request = Request { about: self.calls.attacker.or(request.about), ..request.clone() };
        let given = request.given(&self.calls);
        let roller = &self[request.who];
        let has_dice = request.pool.dice() > 0;
        request.check_size().map_err(|cause| msg!("about-someone", who = roller.person(), remark = cause))?;
        let outcome = match (self.mode, given) {
            (Mode::Screen, None) if has_dice && self.is_at_the_table(self.payer(&request)) && !request.is_moot => {
                return Err(Stop::Ask(vec![self.question(request)]));
            }
            (Mode::Preview, _) if has_dice => Outcome::default(),
            _ => request.resolve(given.unwrap_or(&Given::Auto), self.seed_for(&request), read)?,
        };
        if let Some(&Given::Called { result, .. }) = given
            && let Some(doubt) = request.doubt(result)
        {
            // It is most often a slip or a forgotten bonus.
            if self.mode == Mode::Screen && !self.calls.insisted.contains(&(request.name, result)) {
                let again = self.question(request).preset(given.map(Given::to_string).unwrap_or_default());
                return Err(Stop::Ask(vec![Offer { doubt: Some(doubt), ..again }]));
            }
            if !self.is_preview() {
                caution!(self, "taken-as-called", doubt = doubt);
            }
        }
        let reading = outcome.reading.clone();
        let who = request.who;
        let owners = [who].into_iter().chain(request.by).collect();
        let roll = request.record(self.name(who), outcome);
        self.log(Audience::Of(owners), |_| Happening::Roll(Box::new(roll)));
        Ok(reading)
    }

    fn question(&self, request: Request) -> Offer {
        let roller = self.name(request.by.unwrap_or(request.who));
        let about = request.about.filter(|other| *other != request.who).map(|other| self.name(other));
        // As the fight now stands, so less what this command has already spent.
        let boosts = R::boost_offers(request.name, &self[self.payer(&request)], None);
        let points_left = boosts.first().map_or(0, |boost| boost.points_left);
        Offer { points_left, ..request.question(roller, about) }
    }

    /// Who throws the dice, and spends their own points on them.
    pub fn payer(&self, request: &Request) -> Id {
        request.by.unwrap_or_else(|| self.hands(request.who))
    }

    pub fn roll_sum(&mut self, request: Request) -> Done<Reading> {
        self.roll(&request, Reading::sum)
    }

    /// Sums up the roll just made, for a command that does nothing but roll.
    pub fn tell_test(&mut self, who: Id, skill: &str) {
        if let Some(outcome) = self.events.iter().rev().find_map(Event::roll).map(Roll::result) {
            let add = |sum: Msg, next: &str| msg!("test-parts", first = sum, next = Msg::spelled(next));
            let skill = match skill.split_once('+') {
                Some((first, rest)) => rest.split('+').fold(Msg::spelled(first), add),
                None => Msg::term(skill),
            };
            say!(self, secret[who], "tests", who = self.name(who), skill = skill, outcome = outcome);
        }
    }

    /// Whether the table will give this roll, on the command or when asked.
    pub fn is_called(&self, roll: RollName, who: Id) -> bool {
        match self.calls.given(roll, who) {
            Some(given) => *given != Given::Auto,
            None => self.mode == Mode::Screen && self.is_at_the_table(who),
        }
    }

    fn is_at_the_table(&self, who: Id) -> bool {
        self[self.hands(who)].dice == Roller::Table
    }
}
