//! An attack with a weapon, from the pools to the blow.

mod form;
mod odds;
mod plan;

pub use odds::odds;
pub use plan::Attack;
use plan::Plan;

use super::defense::{self, Threat};
use super::guns::{self, Shot};
use super::holds::Grapple;
use super::{hands, natural, unseen};
use crate::command::{Doers, Proposable, Whom};
use crate::dice::RollName;
use crate::fight::{Done, Id, Weapon as _, caution, deed, verb};
use crate::rules::sr4::character::Weapon;
use crate::rules::sr4::character::skills::ASTRAL_COMBAT;
use crate::rules::sr4::dice::{Test, actions, net_hits, roll};
use crate::rules::sr4::gear::toxins;
use crate::rules::sr4::turn::surprise;
use crate::rules::sr4::wounds::soak::Blow;
use crate::rules::sr4::{Combatant, Fight, Play, Verb};
use crate::text::Msg;

pub fn row() -> Verb {
    use roll::*;
    let rolls = &[ATTACK, DEFENSE, SOAK, SHOCK, NOTICE, TOXIN, AURA, ATTACK_2, DEFENSE_2, SOAK_2];
    let key = Attack::KEYS;
    let chosen = [key.weapon, key.mode, key.wide, key.choke, key.second, key.called, key.subdue, key.trip, key.disarm];
    let proposable =
        Proposable { doers: Doers::Both, gunner: Some(key.by), ..Proposable::on(Whom::Opponents, &chosen) };
    verb("attack", attack)
        .volley(volley)
        .rolls(rolls)
        .form(form::fit)
        .odds_of_each(odds::odds_of_each)
        .volley_odds(odds::volley_odds)
        .remembered()
        .proposed_as(proposable)
        .into()
}

/// One weapon against one target, once the attacker's dice are rolled.
struct Swing<'a> {
    attack: &'a Attack,
    target: Id,
    slot: Option<usize>,
    rounds: i32,
    threat: Threat,
    defense: RollName,
    blow: Blow,
    grapple: Option<Grapple>,
}

#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    Action,
    /// A Free action, at any distance.
    Interception,
}

pub fn attack(play: &mut Play, attack: &Attack) -> Done {
    strike(play, attack, Occasion::Action)
}

/// With the melee weapon in hand, or else unarmed.
pub fn intercept(play: &mut Play, who: Id, target: Id) -> Done {
    let in_hand = play[who].weapon(&None).ok().map(|(_, weapon)| weapon).filter(|weapon| weapon.is_melee());
    let weapon = in_hand.or(Weapon::unarmed()).map(|weapon| weapon.name.clone());
    let attack =
        Attack { who, targets: vec![target], weapon: weapon.into(), charge: Some(false).into(), ..Attack::default() };
    let held = play[who].arms.held;
    play.as_a_sequel("intercept", Some(who), |play| strike(play, &attack, Occasion::Interception))?;
    play[who].arms.held = held;
    Ok(())
}

fn strike(play: &mut Play, attack: &Attack, occasion: Occasion) -> Done {
    let swings = swing(play, attack, occasion)?;
    let against = defend(play, &swings)?;
    land_all(play, &swings, against)
}

/// All the attacks, then all the defenses, then the damage.
fn volley(play: &mut Play, attacks: &[Attack]) -> Done {
    let attacks = in_reach(play, attacks)?;
    let swings = play.for_each_attack(attacks.into_iter().map(|attack| (attack.who, attack)), |play, attack| {
        swing(play, attack, Occasion::Action)
    })?;
    let met = play.for_each_attack(swings, |play, swings| Ok((defend(play, &swings)?, swings)))?;
    play.for_each_attack(met, |play, (against, swings)| land_all(play, &swings, against)).map(drop)
}

/// Those who cannot close in are left out, unless that is all of them.
fn in_reach<'a>(play: &mut Play, attacks: &'a [Attack]) -> Result<Vec<&'a Attack>, Msg> {
    let (mut able, mut hindrances) = (Vec::new(), Vec::new());
    for attack in attacks {
        match attack.closing(play) {
            Ok(_) => able.push(attack),
            Err(cause) => hindrances.push(cause),
        }
    }
    if able.is_empty()
        && let Some(cause) = hindrances.pop()
    {
        return Err(cause);
    }
    hindrances.into_iter().for_each(|cause| caution!(play, "stays-behind", cause = cause));
    Ok(able)
}

fn title(attacker: &Combatant, slot: Option<usize>) -> Msg {
    slot.and_then(|slot| attacker.weapons().nth(slot)).map_or(Msg::term(ASTRAL_COMBAT), |(_, weapon)| weapon.title())
}

fn swing<'a>(play: &mut Play, attack: &'a Attack, occasion: Occasion) -> Done<Vec<Swing<'a>>> {
    let who = attack.who;
    if occasion == Occasion::Action
        && let Some(path) = attack.closing(play)?
    {
        let was_up = play[who].is_up();
        play.travel(who, path, &Default::default())?;
        if was_up && !play[who].is_up() && !play.is_preview() {
            return Ok(Vec::new());
        }
    }
    let plans = attack.plans(play)?;
    begin(play, attack, &plans, occasion)?;
    let mut swings = Vec::new();
    play.gathering_questions(plans, |play, plan| {
        let test = unseen::aim(play, plan.test.clone(), attack.aimed_at(&plan))?;
        let blow = Blow { hits: test.hits(play)?, ..plan.blow };
        let Plan { slot, threat, defense, grapple, .. } = plan;
        let rounds = plan.shot.map_or(0, |(shot, _)| shot.rounds);
        swings.extend(plan.targets.iter().map(|&target| Swing {
            attack,
            target,
            slot,
            rounds,
            threat,
            defense,
            blow,
            grapple,
        }));
        Ok(())
    })?;
    Ok(swings)
}

/// All that comes before the dice: the action, the rounds, and how the targets meet it.
fn begin(play: &mut Play, attack: &Attack, plans: &[Plan], occasion: Occasion) -> Done {
    let who = attack.who;
    let Some(first) = plans.first() else { return Ok(()) };
    let shot = first.shot.map(|(shot, _)| shot);
    if first.threat.is_from_afar() {
        attack.circumstances.take_cover(play, &attack.targets)?;
    }
    attack.circumstances.brace(play, &attack.targets);
    let holds_one = plans.iter().filter_map(|plan| plan.slot).any(|slot| play[who].holds(slot));
    if let Some(slot) = first.slot.filter(|_| !holds_one) {
        hands::take_up(play, who, slot);
    }
    if occasion == Occasion::Action {
        let cost = shot.map_or(actions::COMPLEX, |shot| guns::action(&play[who], shot.mode));
        actions::spend(play, first.gunner.marksman, cost);
        actions::check_body(play, who, first.gunner.marksman);
    }
    play[who].lose_aim();
    surprise::check(play, who, &attack.targets);
    if play[first.gunner.marksman].sheet.plane.is_sim() {
        caution!(play, "sr4-acts-in-sim", who = play.name(first.gunner.marksman));
    }
    if let Some(Shot { mode, .. }) = shot
        && guns::is_used_up(&play[who], mode)
    {
        caution!(play, "sr4-once-a-phase", who = play.name(who), mode = mode.title());
    }
    // The first weapon last, so that it stays in hand.
    for plan in plans.iter().rev() {
        let Some(slot) = plan.slot else { continue };
        let Some((shot, line)) = plan.shot else {
            play[who].fire(slot, 0);
            continue;
        };
        shot.fire(&mut play[who], slot, plan.targets);
        if plans.len() > 1 {
            *play[who].state.phase.paired_rounds.entry(slot).or_default() += shot.rounds;
        }
        attack.distance.check(play, line);
    }
    Ok(())
}

/// None if the target gets no roll.
fn defense_test(fight: &Fight, attack: &Attack, target: Id, threat: Threat) -> Option<Test> {
    defense::test(fight, &fight[attack.who], &fight[target], threat, &attack.circumstances)
}

/// The hits against each swing.
fn defend(play: &mut Play, swings: &[Swing]) -> Done<Vec<i32>> {
    let mut against = Vec::new();
    play.gathering_questions(swings, |play, &Swing { attack, target, threat, defense, blow, .. }| {
        let test = defense_test(play, attack, target, threat).map(|test| test.named(defense));
        defense::roll(play, target, test, blow.hits).map(|hits| against.push(hits))
    })?;
    Ok(against)
}

fn land_all(play: &mut Play, swings: &[Swing], against: Vec<i32>) -> Done {
    play.gathering_questions(swings.iter().zip(against), |play, (swing, against)| land(play, swing, against))
}

fn land(
    play: &mut Play,
    &Swing { attack, target, slot, rounds, threat, blow, grapple, .. }: &Swing,
    against: i32,
) -> Done {
    let who = attack.who;
    let hits = blow.hits;
    deed!(Working, play, who => [target], secret[who, target], "sr4-attacks", who = play.name(who), target = play.name(target), weapon = title(&play[who], slot), rounds = rounds, hits = hits, against = against);
    let net_hits = net_hits(hits, against);
    if net_hits == 0 {
        play.tell_miss(who, target);
        return Ok(());
    }
    let aura = if let Threat::Melee { .. } = threat { natural::aura(play, target) } else { None };
    if let Some(grapple) = grapple {
        grapple.land(play, who, target, &blow, net_hits);
    } else {
        blow.land(play, target, net_hits)?;
        if let Some(slot) = slot.filter(|_| !blow.is_bare) {
            toxins::from_weapon(play, who, slot, target)?;
            natural::engulf(play, who, slot, target);
        }
    }
    aura.map_or(Ok(()), |aura| natural::burn(play, who, &aura))
}

/// As things will stand once they have closed in.
fn within_reach<'a>(play: &'a Play, attack: &Attack) -> Result<Play<'a>, Msg> {
    let mut trial = play.trial();
    close_in(&mut trial, attack)?;
    Ok(trial)
}

/// As [`within_reach`], on a trial that is under way.
fn close_in(trial: &mut Play, attack: &Attack) -> Result<(), Msg> {
    attack.closing(trial)?.into_iter().for_each(|path| trial.stride(attack.who, path));
    Ok(())
}
