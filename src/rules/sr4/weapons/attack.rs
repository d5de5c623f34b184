//! An attack with a weapon, from the pools to the blow.

use super::circumstances::{Circumstances, Defend};
use super::defense::{self, Threat};
use super::distance::{Distance, LineOfFire, Range};
use super::guns::{self, Shot};
use super::situation::Outlook;
use super::{closing, hands, natural, unseen};
use crate::command::{Watched, args};
use crate::dice::Pool;
use crate::fight::scene::{Mark, Path};
use crate::fight::{Choice, Done, Id, Odds, Offers, Weapon as _, Wielded, caution, deed, verb};
use crate::rules::sr4::character::skills::ASTRAL_COMBAT;
use crate::rules::sr4::character::{Condition, FireMode, Weapon};
use crate::rules::sr4::dice::{SPECIALTY, Test, actions, net_hits, roll};
use crate::rules::sr4::gear::toxins;
use crate::rules::sr4::planes::astral;
use crate::rules::sr4::planes::reach::{self, Ground};
use crate::rules::sr4::turn::surprise;
use crate::rules::sr4::wounds::soak::{Armor, Blow, Resistance};
use crate::rules::sr4::{Combatant, Fight, Play, Sr4, Verb};
use crate::text::msg;
use crate::text::{Msg, Word, refuse, words};

words!(
    /// Dice given up for as much DV, or for a gap in the armor.
    Called { One = "1", Two = "2", Three = "3", Four = "4", Armor = "armor" }
);

args! {
    pub struct Attack {
        who: Id => placed,
        target: Id => placed,
        weapon: Watched<Option<String>> => personal,
        mode: Watched<Option<FireMode>> => personal,
        wide: Watched<bool>,
        distance: Distance,
        lethal: Watched<bool>,
        charge: Watched<Option<bool>> => situational,
        friends: Watched<Option<i32>> => situational within(0, 99),
        called: Watched<Option<Called>> => rare,
        circumstances: Circumstances,
        barrier: Watched<i32> => rare within(0, 99),
        resistance: Resistance => rare,
    }
}

impl Attack {
    /// The move that it needs first.
    fn closing(&self, fight: &Fight) -> Result<Option<Path>, Msg> {
        let attacker = &fight[self.who];
        let target = &fight[self.target];
        if attacker.footing.at.is_none() {
            return Ok(None);
        }
        let is_melee =
            reach::between(attacker, target)? == Ground::Astral || attacker.weapon(&self.weapon)?.1.is_melee();
        if is_melee { closing::path(fight, self.who, self.target, &self.distance.meters) } else { Ok(None) }
    }

    /// Blind fire already costs all that not seeing the target does, and no aura is invisible.
    fn aimed_at(&self, threat: Threat) -> Option<Id> {
        (!*self.circumstances.blind && !matches!(threat, Threat::Astral)).then_some(self.target)
    }
}

pub fn row() -> Verb {
    let rolls = &[roll::ATTACK, roll::DEFENSE, roll::SOAK, roll::SHOCK, roll::NOTICE, roll::TOXIN, roll::AURA];
    let chosen = [Attack::KEYS.weapon, Attack::KEYS.mode, Attack::KEYS.wide, Attack::KEYS.called];
    verb("attack", attack).volley(volley).rolls(rolls).form(form).odds(odds).remembered().proposed(&chosen).into()
}

/// An attack worked out up to its first roll. Play and the odds both start from here.
struct Plan {
    /// None in astral combat with no focus.
    slot: Option<usize>,
    /// None in melee.
    shot: Option<(Shot, LineOfFire)>,
    test: Test,
    threat: Threat,
    blow: Blow,
}

fn plan(fight: &Fight, attack: &Attack) -> Result<Plan, Msg> {
    let attacker = &fight[attack.who];
    let target = &fight[attack.target];
    let circumstances = &attack.circumstances;
    if reach::between(attacker, target)? == Ground::Astral {
        return astral_plan(attacker, target, attack);
    }
    let (slot, weapon) = attacker.weapon(&attack.weapon)?;
    let to = attacker.body().and(target.body());
    let outlook =
        if weapon.is_melee() { Outlook::on(fight, attacker, to) } else { Outlook::of_a_shot(fight, attacker, to) };
    let mut pool =
        circumstances.hinder(attacker, fight.attack_pool(attacker, weapon, *circumstances.specialty), outlook);
    let mut blow = Blow { barrier: *attack.barrier, ..Blow::of_weapon(fight, weapon, attacker, &attack.resistance) };
    let (shot, threat) = if weapon.is_melee() {
        let (defend, their_reach) = defense::stance(fight, attacker, target, *circumstances.defend)?;
        let reach = attacker.sheet.reach + weapon.reach() - their_reach;
        pool = (pool.plus_if(attack.charge.unwrap_or_else(|| closing::is_charging(attacker)), "charge", 2))
            .plus("friends", attack.friends.unwrap_or_else(|| fight.friends(attacker, target)).min(4))
            .plus("reach", reach.max(0))
            .plus_if(target.has(Condition::Prone), "target prone", 3);
        (None, Threat::Melee { longer_reach: (-reach).max(0), defend })
    } else {
        defense::check_way(circumstances)?;
        let shot = Shot::plan(attacker, (slot, weapon), *attack.mode, &attack.wide)?;
        let line = LineOfFire::of(weapon, attacker, to);
        let is_point_blank = attack.distance.is_point_blank(line);
        // Against someone prone, a few meters mean something even to a weapon with no ranges.
        let needs_no_ranges =
            is_point_blank && target.has(Condition::Prone) && attack.distance.range.is_none() && !line.has_ranges();
        let range = if needs_no_ranges { Range::Short } else { attack.distance.range(line, || weapon.title())? };
        pool = pool
            .and(circumstances.through_cover(fight, attacker, &[target.id], to))
            .plus("range", range.modifier(fight));
        pool = shot.modify(pool, attacker, (slot, weapon), target.id);
        blow.burst = shot.narrow_bonus();
        (Some((shot, line)), Threat::Ranged { spread: shot.wide_penalty(), is_point_blank })
    };
    if shot.is_none_or(|(shot, _)| !matches!(shot.mode, FireMode::Long | FireMode::Full)) {
        call_shot(*attack.called, target, &mut pool, &mut blow);
    }
    Ok(Plan { slot: Some(slot), shot, test: Test::new(roll::ATTACK, attacker.id, pool), threat, blow })
}

fn astral_plan(attacker: &Combatant, target: &Combatant, attack: &Attack) -> Result<Plan, Msg> {
    defense::check_way(&attack.circumstances)?;
    let (slot, focus) = attack.weapon.is_some().then(|| attacker.weapon(&attack.weapon)).transpose()?.unzip();
    if let Some(mundane) = focus.filter(|weapon| weapon.focus == 0) {
        refuse!("sr4-no-focus", weapon = mundane.title());
    }
    let own = astral::attack_pool(attacker, focus).plus_if(*attack.circumstances.specialty, "specialty", SPECIALTY);
    let mut pool = attack.circumstances.hinder(attacker, own, Outlook::default());
    let mut blow = astral::blow(attacker, target, focus, *attack.lethal);
    call_shot(*attack.called, target, &mut pool, &mut blow);
    Ok(Plan { slot, shot: None, test: Test::new(roll::ATTACK, attacker.id, pool), threat: Threat::Astral, blow })
}

fn call_shot(called: Option<Called>, target: &Combatant, pool: &mut Pool, blow: &mut Blow) {
    match called {
        None => {}
        Some(Called::One) => blow.called = 1,
        Some(Called::Two) => blow.called = 2,
        Some(Called::Three) => blow.called = 3,
        Some(Called::Four) => blow.called = 4,
        Some(Called::Armor) => {
            pool.add("called", -blow.armor_rating(target));
            blow.armor = Armor::None;
        }
    }
    pool.add("called", -blow.called);
}

/// An attack whose dice are rolled.
struct Swing<'a> {
    attack: &'a Attack,
    slot: Option<usize>,
    rounds: i32,
    threat: Threat,
    blow: Blow,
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
    let attack = Attack { who, target, weapon: weapon.into(), charge: Some(false).into(), ..Attack::default() };
    let held = play[who].arms.held;
    play.as_a_sequel("intercept", Some(who), |play| strike(play, &attack, Occasion::Interception))?;
    play[who].arms.held = held;
    Ok(())
}

fn strike(play: &mut Play, attack: &Attack, occasion: Occasion) -> Done {
    let swing = swing(play, attack, occasion)?;
    let against = defend(play, &swing)?;
    land(play, &swing, against)
}

/// All the attacks, then all the defenses, then the damage.
fn volley(play: &mut Play, attacks: &[Attack]) -> Done {
    let swings = play.for_each_attack(attacks.iter().map(|attack| (attack.who, attack)), |play, attack| {
        swing(play, attack, Occasion::Action)
    })?;
    let met = play.for_each_attack(swings, |play, swing| Ok((defend(play, &swing)?, swing)))?;
    play.for_each_attack(met, |play, (against, swing)| land(play, &swing, against)).map(drop)
}

fn title(attacker: &Combatant, slot: Option<usize>) -> Msg {
    slot.and_then(|slot| attacker.weapons().nth(slot)).map_or(Msg::term(ASTRAL_COMBAT), |(_, weapon)| weapon.title())
}

fn swing<'a>(play: &mut Play, attack: &'a Attack, occasion: Occasion) -> Done<Swing<'a>> {
    let who = attack.who;
    let target = attack.target;
    let was_up = play[who].is_up();
    if occasion == Occasion::Action
        && let Some(path) = attack.closing(play)?
    {
        play.travel(who, path, &Default::default())?;
    }
    let Plan { slot, shot, test, threat, blow } = plan(play, attack)?;
    let (shot, line) = shot.unzip();
    if threat.is_from_afar() {
        attack.circumstances.take_cover(play, &[target])?;
    }
    attack.circumstances.brace(play, &[target]);
    if let Some(slot) = slot {
        hands::take_up(play, who, slot);
    }
    match occasion {
        Occasion::Action => {
            actions::spend(play, who, shot.map_or(actions::COMPLEX, |shot| guns::action(&play[who], shot.mode)))
        }
        Occasion::Interception => play[who].lose_aim(),
    }
    surprise::check(play, who, &[target]);
    if play[who].sheet.plane.is_sim() {
        caution!(play, "sr4-acts-in-sim", who = play.name(who));
    }
    if let Some(Shot { mode, .. }) = shot
        && guns::is_used_up(&play[who], mode)
    {
        caution!(play, "sr4-once-a-phase", who = play.name(who), mode = mode.title());
    }
    if let Some(slot) = slot {
        match shot {
            Some(shot) => shot.fire(&mut play[who], slot, target),
            None => play[who].fire(slot, 0),
        }
    }
    line.into_iter().for_each(|line| attack.distance.check(play, line));
    let test = unseen::aim(play, test, attack.aimed_at(threat))?;
    let fell_on_the_way = was_up && !play[who].is_up() && !play.is_preview();
    let hits = if fell_on_the_way { 0 } else { test.hits(play)? };
    Ok(Swing { attack, slot, rounds: shot.map_or(0, |shot| shot.rounds), threat, blow: Blow { hits, ..blow } })
}

/// None if the target gets no roll.
fn defense_test(fight: &Fight, attack: &Attack, threat: Threat) -> Option<Test> {
    defense::test(fight, &fight[attack.who], &fight[attack.target], threat, &attack.circumstances)
}

fn defend(play: &mut Play, Swing { attack, threat, blow, .. }: &Swing) -> Done<i32> {
    defense::roll(play, attack.target, defense_test(play, attack, *threat), blow.hits)
}

fn land(play: &mut Play, &Swing { attack, slot, rounds, threat, blow }: &Swing, against: i32) -> Done {
    let who = attack.who;
    let target = attack.target;
    let hits = blow.hits;
    deed!(Working, play, who => [target], secret[who, target], "sr4-attacks", who = play.name(who), target = play.name(target), weapon = title(&play[who], slot), rounds = rounds, hits = hits, against = against);
    let net_hits = net_hits(hits, against);
    if net_hits == 0 {
        play.tell_miss(who, target);
        return Ok(());
    }
    let aura = if let Threat::Melee { .. } = threat { natural::aura(play, target) } else { None };
    blow.land(play, target, net_hits)?;
    if let Some(slot) = slot.filter(|_| !blow.is_bare) {
        toxins::from_weapon(play, who, slot, target)?;
        natural::engulf(play, who, slot, target);
    }
    aura.map_or(Ok(()), |aura| natural::burn(play, who, &aura))
}

/// As things will stand once they have closed in.
fn within_reach<'a>(play: &'a Play, attack: &Attack) -> Result<Play<'a>, Msg> {
    let mut trial = play.trial();
    attack.closing(play)?.into_iter().for_each(|path| trial.stride(attack.who, path));
    Ok(trial)
}

pub fn odds(play: &Play, attack: &Attack) -> Result<Odds, Msg> {
    let play = &within_reach(play, attack)?;
    let Plan { test, threat, blow, .. } = plan(play, attack)?;
    let target = &play[attack.target];
    let defense = defense_test(play, attack, threat);
    let net = unseen::chances(play, test, attack.aimed_at(threat), |test| test.chances(play))?
        .with(&Test::chances_if_any(defense, play)?, net_hits);
    Odds::on_net_hits(target, &net, |landing| blow.odds(play, target, landing))
}

fn form(play: &Play, attack: &Attack, offers: &mut Offers) {
    let attacker = &play[attack.who];
    let key = Attack::KEYS;
    let circumstance = Circumstances::KEYS;
    Circumstances::fit(play, attacker, &[attack.target], offers);
    let target = &play[attack.target];
    let to = attacker.body().and(target.body());
    if attack.target != attack.who && reach::between(attacker, &play[attack.target]) == Ok(Ground::Astral) {
        return astral_form(attacker, offers);
    }
    offers.weapons(key.weapon, attacker, |_| true);
    offers.hide(&[key.lethal]);
    let Ok((_, weapon)) = attacker.weapon(&attack.weapon) else { return };
    if weapon.is_melee() {
        offers.hide(&[key.mode, key.wide, Distance::KEYS.range, circumstance.target_in_melee]);
        offers.hide_unless(to.is_some(), &[Distance::KEYS.meters]);
        Circumstances::fit_outlook(attacker, Outlook::on(play, attacker, to), offers);
        fit_melee(play, attack, offers);
        offers.hide(&[circumstance.in_cover, circumstance.in_melee, circumstance.running, circumstance.target_running]);
        offers.limit(circumstance.defend, defense::ways(&play[attack.target]).map(Choice::word));
        return;
    }
    let usual = guns::usual_mode(attacker, weapon);
    attack.distance.fit(LineOfFire::of(weapon, attacker, to), offers);
    Circumstances::fit_outlook(attacker, Outlook::of_a_shot(play, attacker, to), offers);
    Circumstances::fit_target(play, attacker, target, offers);
    offers.hide(&[key.charge, key.friends]);
    offers.limit(circumstance.defend, [Defend::Best, Defend::None].map(Choice::word));
    offers.limit(key.mode, weapon.fire_modes().map(|mode| Choice::new(mode.word(), mode.title())));
    offers.preset(key.mode, usual.word());
    offers.hide_unless(weapon.fire_modes().count() > 1, &[key.mode]);
    offers.hide_unless(weapon.fire_modes().any(|mode| mode.rounds() > 1), &[key.wide]);
}

fn fit_melee(play: &Play, attack: &Attack, offers: &mut Offers) {
    if let Ok(Some(path)) = attack.closing(play) {
        offers.notes.push(msg!("sr4-why-closing", who = play.name(attack.who), meters = path.meters));
        offers.marks.push(Mark::Path(path));
    }
    let Ok(then) = within_reach(play, attack) else { return };
    if closing::is_charging(&then[attack.who]) {
        offers.follows(Attack::KEYS.charge, true, msg!("sr4-why-charge"));
    }
    if let friends @ 1.. = then.friends(&then[attack.who], &then[attack.target]).min(4) {
        offers.follows(Attack::KEYS.friends, friends, msg!("sr4-why-friends", count = friends));
    }
}

fn astral_form(attacker: &Combatant, offers: &mut Offers) {
    let key = Attack::KEYS;
    let circumstance = Circumstances::KEYS;
    let choice = |found: Wielded<Sr4>| Choice::new(&found.1.name, attacker.describe_weapon(found));
    let foci: Vec<Choice> = attacker.weapons().filter(|(_, weapon)| weapon.focus > 0).map(choice).collect();
    let weapon = if foci.is_empty() { "" } else { key.weapon };
    offers.keep(&[
        key.who,
        key.target,
        weapon,
        key.lethal,
        key.called,
        circumstance.modifier,
        circumstance.full_defense,
        circumstance.specialty,
        circumstance.defense_mod,
        Distance::KEYS.meters,
    ]);
    offers.limit(key.weapon, foci);
    offers.label(key.weapon, Msg::term("focus"));
}
