//! An attack with a program.

use crate::command::{Watched, args};
use crate::fight::{Choice, Done, Id, Odds, Offers, deed, say, verb, working};
use crate::rules::sr4::weapons::situation::Outlook;

use crate::rules::sr4::character::Condition::{Crashed, Jammed};
use crate::rules::sr4::character::programs::Offense;
use crate::rules::sr4::character::skills::CYBERCOMBAT;
use crate::rules::sr4::character::{Damage, Harm, Plane};
use crate::rules::sr4::dice::{Test, actions, net_hits, roll};
use crate::rules::sr4::turn::surprise;
use crate::rules::sr4::weapons::circumstances::{Circumstances, Modifiers};
use crate::rules::sr4::weapons::defense::{self, Threat};
use crate::rules::sr4::wounds::{self, biofeedback, icons};
use crate::rules::sr4::{Combatant, Effect, Fight, Play, Verb};
use crate::text::{Msg, Word, msg, refuse};

args! {
    pub struct Hack {
        who: Id => placed,
        target: Id => placed,
        program: Watched<Option<Offense>> => personal,
        modifiers: Modifiers,
    }
}

pub fn row() -> Verb {
    verb("hack", hack)
        .rolls(&[roll::ATTACK, roll::DEFENSE, roll::SOAK])
        .form(form)
        .odds(odds)
        .remembered()
        .proposed(&[Hack::KEYS.program])
        .into()
}

/// With their ratings.
pub fn arsenal(attacker: &Combatant) -> impl Iterator<Item = (Offense, i32)> {
    let rated = Offense::ALL.iter().map(|program| (*program, attacker.sheet.programs.rating(program.word())));
    rated.filter(|(_, rating)| *rating > 0)
}

/// Refuses an attack that either lacks the means for.
pub fn check(attacker: &Combatant, target: &Combatant) -> Result<(), Msg> {
    if attacker.sheet.plane == Plane::Astral {
        refuse!("sr4-is-astral", who = attacker.person(), tag = attacker.id.to_string());
    }
    icons::check_running(attacker).and(icons::check(target))
}

/// Whether a forecast has any reason to try it.
pub fn can_hurt(program: Offense, attacker: &Combatant, target: &Combatant) -> bool {
    let is_exposed = if program == Offense::Attack { !icons::is_full(target) } else { target.sheet.plane.is_sim() };
    is_exposed && !attacker.has(Crashed)
}

struct Plan {
    program: Offense,
    rating: i32,
    test: Test,
}

impl Plan {
    fn of(fight: &Fight, hack: &Hack) -> Result<Self, Msg> {
        let attacker = &fight[hack.who];
        check(attacker, &fight[hack.target])?;
        let Some((program, rating)) = arsenal(attacker).find(|(own, _)| hack.program.is_none_or(|named| named == *own))
        else {
            let wanted = hack.program.unwrap_or_default();
            refuse!("sr4-no-program", who = attacker.person(), tag = attacker.id.to_string(), program = wanted.term())
        };
        let own = attacker.skill(CYBERCOMBAT).plus(program.word(), rating).and(attacker.hot_sim());
        let pool = Circumstances::from(&hack.modifiers)
            .hinder(attacker, own, Outlook::default())
            .and(icons::penalty(attacker));
        Ok(Self { program, rating, test: Test::new(roll::ATTACK, attacker.id, pool.and(attacker.distraction())) })
    }
}

fn defense_test(fight: &Fight, hack: &Hack) -> Option<Test> {
    defense::test(fight, &fight[hack.who], &fight[hack.target], Threat::Matrix, &Circumstances::from(&hack.modifiers))
}

/// None for a black program against someone who is not in sim.
fn soak(program: Offense, target: &Combatant) -> Option<Test> {
    let pool = match program {
        Offense::Attack => target.icon_soak_pool(),
        Offense::BlackHammer | Offense::Blackout if target.sheet.plane.is_sim() => target.filter_pool(),
        Offense::BlackHammer | Offense::Blackout => return None,
    };
    Some(Test::new(roll::SOAK, target.id, pool))
}

/// What so many boxes that are not soaked do to this target.
fn harm(program: Offense, target: &Combatant, boxes: i32) -> Harm {
    let boxes = boxes.max(0);
    let sheet = &target.sheet;
    match program {
        Offense::Attack => Harm::Matrix(boxes),
        Offense::BlackHammer => Harm::Bodily(Damage { boxes, stun: sheet.plane == Plane::Cold }),
        Offense::Blackout if sheet.traits().has_stun_track => {
            Harm::Bodily(Damage::stun(boxes.min(sheet.stun_boxes() - target.state.stun)))
        }
        Offense::Blackout => Harm::Bodily(Damage::stun(boxes)),
    }
}

pub fn hack(play: &mut Play, hack: &Hack) -> Done {
    let who = hack.who;
    let target = hack.target;
    let Plan { program, rating, test } = Plan::of(play, hack)?;
    Circumstances::from(&hack.modifiers).brace(play, &[target]);
    actions::spend(play, who, actions::COMPLEX);
    surprise::check(play, who, &[target]);
    let hits = test.hits(play)?;
    let against = defense::roll(play, target, defense_test(play, hack), hits)?;
    deed!(Working, play, who => [target], secret[who, target], "sr4-hacks", who = play.name(who), target = play.name(target), program = program.term(), hits = hits, against = against);
    let net = net_hits(hits, against);
    if net == 0 {
        play.tell_miss(who, target);
        return Ok(());
    }
    let Some(soak) = soak(program, &play[target]) else {
        say!(play, secret[target], "sr4-not-in-reach", who = play.name(target));
        return Ok(());
    };
    let soaked = soak.facing(Msg::text(rating + net)).hits(play)?;
    working!(play, secret[who, target], "sr4-program-hits", rating = rating, net = net, dv = rating + net, hits = soaked);
    wounds::hurt(play, target, harm(program, &play[target], rating + net - soaked));
    let jam = Effect { source: Some(who), ..Effect::known(Jammed) };
    if program != Offense::Attack && play[who].is_up() && !play[target].effects.contains(&jam) {
        play.put_beside(target, jam)?;
    }
    biofeedback::settle(play, target)
}

pub fn odds(play: &Play, hack: &Hack) -> Result<Odds, Msg> {
    let target = &play[hack.target];
    let Plan { program, rating, test } = Plan::of(play, hack)?;
    let net = test.chances(play)?.with(&Test::chances_if_any(defense_test(play, hack), play)?, net_hits);
    let Some(soak) = soak(program, target) else { return Odds::of_a_contest(target, &net) };
    Odds::on_net_hits(target, &net, |landing| {
        let mut odds = Odds::default();
        for (boxes, chance) in landing.with(&soak.chances(play)?, |net, soaked| (rating + net - soaked).max(0)).iter() {
            let harm = harm(program, target, boxes);
            odds.land(target, chance, |target| wounds::take(target, harm));
        }
        Ok(odds)
    })
}

fn form(play: &Play, hack: &Hack, offers: &mut Offers) {
    let attacker = &play[hack.who];
    let key = Hack::KEYS.program;
    let choice = |(program, rating): (Offense, i32)| {
        Choice::new(program.word(), msg!("rating", name = program.term(), value = rating))
    };
    offers.limit(key, arsenal(attacker).map(choice));
    offers.preset(key, arsenal(attacker).next().map_or("", |(program, _)| program.word()));
}
