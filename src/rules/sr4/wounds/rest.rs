//! Rest, which heals Stun by the hour and then Physical by the day.

use super::monitors;
use crate::command::{Kind, Moment, Shortcut, Watched, args, verbs};
use crate::fight::{Done, HOUR, Id, Refill, Request, Status, say, verb};
use crate::rules::sr4::character::Damage;
use crate::rules::sr4::character::Stat::{Body, Willpower};
use crate::rules::sr4::dice::{Test, roll};
use crate::rules::sr4::{Combatant, Play, Verb};
use crate::text::{msg, refuse};

const HOURS_A_DAY: i32 = 24;
const LONGEST: i32 = 999;

pub fn row() -> Verb {
    verb(verbs::REST, rest).rolls(&[roll::REST]).shortcut(Shortcut::ByTag('B')).hinted(Moment::AfterTheFight).into()
}

args! {
    struct Rest {
        who: Id => placed kind(Kind::Targets),
        hours: Watched<Option<i32>> => within(1, LONGEST),
        days: Watched<Option<i32>> => within(1, LONGEST),
        modifier as "mod": Watched<i32>,
        anyway: Watched<bool> => rare,
    }
}

fn rest(play: &mut Play, rest: &Rest) -> Done {
    let (periods, by_the_hour) = match (*rest.hours, *rest.days) {
        (Some(hours), None) => (hours, true),
        (None, Some(days)) => (days, false),
        _ => refuse!("sr4-rest-length"),
    };
    let sleeper = Sleeper { who: rest.who, modifier: *rest.modifier, periods };
    say!(play, about[rest.who], "sr4-rests", who = play.name(rest.who), periods = periods, hours = by_the_hour);
    play.wait_out(&[rest.who], periods * if by_the_hour { HOUR } else { HOURS_A_DAY * HOUR }, *rest.anyway)?;
    play[rest.who].refill(Refill::Rest);
    if play[rest.who].status() == Status::Dead {
        Ok(())
    } else if play.is_called(roll::REST, rest.who) || play.is_preview() {
        sleeper.heal_by_total(play, by_the_hour)
    } else if by_the_hour {
        sleeper.heal_stun(play, 0..periods)
    } else {
        (0..periods).try_for_each(|day| sleeper.sleep_a_day(play, day))
    }
}

/// A grunt's one track heals either way.
fn filled(patient: &Combatant, stun: bool) -> i32 {
    if stun && !patient.sheet.traits().is_grunt { patient.state.stun } else { patient.state.physical }
}

struct Sleeper {
    who: Id,
    modifier: i32,
    periods: i32,
}

impl Sleeper {
    fn test(&self, play: &Play, stun: bool, nth: i32) -> Test {
        let patient = &play[self.who];
        let pool = patient.modified(patient.pool(Body, if stun { Willpower } else { Body })).plus("mod", self.modifier);
        let Test(request) = Test::new(roll::REST, self.who, pool);
        Test(Request { nth, including: Some(msg!("sr4-all-rolls", rolls = self.periods).into()), ..request })
    }

    /// False once no further roll of this kind could heal anything.
    fn roll(&self, play: &mut Play, stun: bool, nth: i32) -> Done<bool> {
        let test = self.test(play, stun, nth);
        let is_useful = filled(&play[self.who], stun) > 0 && test.0.pool.dice() > 0;
        if is_useful {
            let boxes = test.hits(play)?;
            monitors::heal(play, self.who, Damage { boxes, stun });
        }
        Ok(is_useful)
    }

    fn heal_stun(&self, play: &mut Play, hours: std::ops::Range<i32>) -> Done {
        for nth in hours {
            if !self.roll(play, true, nth)? {
                break;
            }
        }
        Ok(())
    }

    fn sleep_a_day(&self, play: &mut Play, day: i32) -> Done {
        if play[self.who].state.stun > 0 {
            // Numbered past the daily rolls, so that no two share their dice.
            let dawn = LONGEST + day * HOURS_A_DAY;
            self.heal_stun(play, dawn..dawn + HOURS_A_DAY)?;
        }
        if play[self.who].state.stun == 0 {
            self.roll(play, false, day)?;
        }
        Ok(())
    }

    /// A result from the table is the total of all its rolls.
    fn heal_by_total(&self, play: &mut Play, by_the_hour: bool) -> Done {
        let stun = by_the_hour || play[self.who].state.stun > 0;
        let first = filled(&play[self.who], stun);
        if first == 0 {
            return Ok(());
        }
        let boxes = self.test(play, stun, 0).hits(play)?;
        monitors::heal(play, self.who, Damage { boxes, stun });
        if stun && !by_the_hour && boxes > first && play[self.who].state.physical > 0 {
            monitors::heal(play, self.who, Damage::physical(boxes - first));
        }
        Ok(())
    }
}
