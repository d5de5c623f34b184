//! Damage that comes from no attacker: whatever the GM has someone resist, and falls.

use super::monitors;
use super::soak::{Blow, Resistance};
use crate::command::{FARTHEST, Watched, args};
use crate::dice::Chances;
use crate::fight::{Done, Id, Odds, say, verb, working};
use crate::rules::sr4::character::skills::GYMNASTICS;
use crate::rules::sr4::character::{Condition, DamageCode};
use crate::rules::sr4::dice::roll;
use crate::rules::sr4::planes::reach;
use crate::rules::sr4::{Combatant, Play, Verb};
use crate::text::{Msg, refuse};

pub fn verbs() -> Vec<Verb> {
    vec![
        verb("resist", resist).rolls(&[roll::SOAK, roll::SHOCK]).odds(resist_odds).into(),
        verb("fall", fall).rolls(&[roll::SOAK]).odds(fall_odds).into(),
    ]
}

args! {
    struct Resist {
        who: Id => placed,
        code: DamageCode => placed,
        resistance: Resistance,
        modifier as "mod": Watched<i32>,
    }
}

impl Resist {
    fn blow(&self, target: &Combatant) -> Result<Blow, Msg> {
        if target.sheet.is_program() {
            refuse!("sr4-only-hack", who = target.person());
        }
        Ok(Blow { soak_mod: *self.modifier, ..Blow::new(self.code, 0, false, &self.resistance) })
    }
}

fn resist(play: &mut Play, resist: &Resist) -> Done {
    let who = resist.who;
    let blow = resist.blow(&play[resist.who])?;
    working!(play, secret[who], "resists", who = play.name(who), amount = blow.damage.code());
    blow.land(play, who, 0)
}

fn resist_odds(play: &Play, resist: &Resist) -> Result<Odds, Msg> {
    resist.blow(&play[resist.who])?.odds(play, &play[resist.who], &Chances::certain(0))
}

args! {
    struct Fall {
        who: Id => placed,
        meters: i32 => placed within(1, FARTHEST),
        modifier as "mod": Watched<i32>,
    }
}

impl Fall {
    fn blow(&self, faller: &Combatant) -> Result<Blow, Msg> {
        reach::check_body(faller)?;
        let value = match self.meters {
            ..=2 => 2,
            3..=6 => 4,
            meters => 6 + (meters - 8).max(0) / 2,
        };
        let code = DamageCode { value, halves: true, ..DamageCode::default() };
        Ok(Blow {
            soak_mod: *self.modifier,
            tumbling: faller.sheet.skills.rating(GYMNASTICS),
            stays_physical: true,
            hull: Some(0),
            ..Blow::new(code, 0, true, &Resistance::default())
        })
    }
}

fn fall(play: &mut Play, fall: &Fall) -> Done {
    let who = fall.who;
    let blow = fall.blow(&play[who])?;
    say!(play, about[who], "sr4-falls-from", who = play.name(who), meters = fall.meters);
    play.get_off(who);
    blow.land(play, who, 0)?;
    if !play[who].has(Condition::Prone) {
        monitors::fall(play, who);
    }
    Ok(())
}

fn fall_odds(play: &Play, fall: &Fall) -> Result<Odds, Msg> {
    fall.blow(&play[fall.who])?.odds(play, &play[fall.who], &Chances::certain(0))
}
