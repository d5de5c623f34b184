//! Ramming, which hurts both.

use super::crashing::{collide, damage_value, impact};
use crate::command::{Doers, Likely, Shortcut, Watched, args};
use crate::dice::half;
use crate::fight::{Done, Id, Odds, Offers, deed, verb};
use crate::rules::sr4::character::{Gap, Skid, Stat};
use crate::rules::sr4::dice::{Test, actions, net_hits, roll};
use crate::rules::sr4::planes::reach;
use crate::rules::sr4::turn::surprise;
use crate::rules::sr4::weapons::circumstances::{Circumstances, Modifiers};
use crate::rules::sr4::weapons::defense::{self, Threat};
use crate::rules::sr4::weapons::situation::Outlook;
use crate::rules::sr4::{Combatant, Fight, Play, Verb};
use crate::text::{Msg, Word, refuse};

pub const RAM: &str = "ram";

args! {
    struct Ram {
        who: Id => placed,
        target: Id => placed,
        speed: Watched<Option<i32>> => fleeting within(1, 9999),
        modifiers: Modifiers,
    }
}

pub fn row() -> Verb {
    let ramming = verb(RAM, ram).rolls(&[roll::ATTACK, roll::DEFENSE, roll::SOAK]).form(form).odds(odds);
    ramming
        .likely(Likely::Vehicle)
        .remembered()
        .proposed(&[])
        .done_by(Doers::Vehicles)
        .shortcut(Shortcut::ByActive('}'))
        .into()
}

pub fn check(fight: &Fight, rammer: &Combatant, target: &Combatant) -> Result<(), Msg> {
    fight.check_driven(rammer)?;
    reach::check_physical(rammer, target)?;
    fight.check_on_foot(rammer.id)?;
    if target.id == rammer.id || fight.check_on_foot(target.id).is_err() {
        refuse!("sr4-cannot-ram", who = rammer.person(), target = target.person());
    }
    match fight.gap_between(rammer, target) {
        None | Some(Gap::Short) => Ok(()),
        Some(gap) => refuse!("sr4-gap-too-wide", who = target.person(), gap = gap.term()),
    }
}

impl Ram {
    /// Brings the vehicle up to speed.
    fn wind_up(&self, play: &mut Play) -> Result<(Id, Test), Msg> {
        let who = play.at_the_controls(&play[self.who]).id;
        check(play, &play[who], &play[self.target])?;
        if let Some(speed) = *self.speed {
            super::chase::set_speed(play, who, speed);
        }
        let rammer = &play[who];
        if !rammer.is_moving() {
            refuse!("sr4-ram-needs-speed", who = rammer.person());
        }
        let pool = Circumstances::from(&self.modifiers).hinder(rammer, play.driving_pool(rammer), Outlook::default());
        Ok((who, Test::new(roll::ATTACK, who, pool)))
    }

    fn defense_test(&self, fight: &Fight, rammer: Id) -> Option<Test> {
        defense::test(fight, &fight[rammer], &fight[self.target], Threat::Ram, &Circumstances::from(&self.modifiers))
    }
}

fn ram(play: &mut Play, ram: &Ram) -> Done {
    let target = ram.target;
    let (who, test) = ram.wind_up(play)?;
    Circumstances::from(&ram.modifiers).brace(play, &[target]);
    actions::spend(play, who, actions::COMPLEX);
    surprise::check(play, who, &[target]);
    let hits = test.hits(play)?;
    let against = defense::roll(play, target, ram.defense_test(play, who), hits)?;
    deed!(Working, play, who => [target], secret[who, target], "sr4-rams", who = play.name(who), target = play.name(target), speed = play[who].rating(Stat::Speed), hits = hits, against = against);
    if net_hits(hits, against) == 0 {
        play.tell_miss(who, target);
        return Ok(());
    }
    let value = damage_value(&play[who]);
    play[who].skid(Skid::EASY);
    play[target].skid(Skid::HARD);
    play.gathering_questions([(target, value), (who, half(value))], |play, (victim, value)| {
        collide(play, victim, value, who, roll::SOAK)
    })
}

fn odds(play: &Play, ram: &Ram) -> Result<Odds, Msg> {
    let mut trial = play.trial();
    let (who, test) = ram.wind_up(&mut trial)?;
    let (play, target) = (&trial, &trial[ram.target]);
    let net = test.chances(play)?.with(&Test::chances_if_any(ram.defense_test(play, who), play)?, net_hits);
    let blow = impact(damage_value(&play[who]), who, target);
    Odds::on_net_hits(target, &net, |landing| blow.odds(play, target, &landing.map(|_| 0)))
}

fn form(play: &Play, ram: &Ram, offers: &mut Offers) {
    match play.at_the_controls(&play[ram.who]).rating(Stat::Speed) {
        0 => offers.edit(Ram::KEYS.speed, |offer| offer.required = true),
        speed => offers.preset(Ram::KEYS.speed, speed),
    }
}
