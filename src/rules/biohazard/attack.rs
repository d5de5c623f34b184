//! An attack, and its odds.

use super::sheet::Weapon;
use super::{Biohazard, Combatant, Fight, Play, Verb, actions, health};
use crate::command::{Key, Kind, RollKey, Watched, args};
use crate::dice::{Chances, Given, Pool, Reading, RollName};
use crate::fight::scene::ARMS_LENGTH;
use crate::fight::sheet::field::Points;
use crate::fight::verbs::care::{self, Dose, Reload};
use crate::fight::{
    Choice, Done, Id, Move, Odds, Offer, Offers, Request, Tactic, Weapon as _, caution, deed, say, verb, working,
};
use crate::text::{Msg, Word, msg, names, refuse, words};

words!(FireMode { Single = "single", Burst = "burst" });

words!(Defend { Dodge = "dodge", Parry = "parry", None = "none" });

const LONG_RANGE: i32 = 50;

args! {
    pub struct Attack {
        who: Id => placed,
        target: Id => placed,
        weapon: Watched<Option<String>> => personal,
        mode: Watched<FireMode>,
        meters: Watched<Option<i32>> => situational within(0, 9999),
        spot as "where": Watched<Option<String>> => fleeting,
        modifier as "mod": Watched<i32>,
        defend: Watched<Option<Defend>> => fleeting,
        defense_mod: Watched<i32> => asked,
    }
}

pub fn verbs() -> Vec<Verb> {
    let rolls = &[RollName::ATTACK, RollName::DEFENSE, RollName::DAMAGE];
    vec![
        verb("attack", attack)
            .volley(volley)
            .rolls(rolls)
            .form(form)
            .odds(odds)
            .volley_odds(volley_odds)
            .remembered()
            .proposed(&[Attack::KEYS.weapon, Attack::KEYS.mode])
            .into(),
        verb("resist", care::damage).odds(resist_odds).into(),
    ]
}

impl FireMode {
    fn rounds(self) -> i32 {
        match self {
            Self::Single => 1,
            Self::Burst => 3,
        }
    }
}

/// An attack worked out up to its first roll. Play and the odds both start from here.
struct Plan {
    slot: usize,
    meters: i32,
    roll: Request,
    /// No defense is made unless it is given.
    defense: Option<Request>,
    damage: Request,
}

fn plan(play: &Play, attack: &Attack) -> Result<Plan, Msg> {
    let attacker = &play[attack.who];
    let target = &play[attack.target];
    let (slot, weapon) = attacker.weapon(&attack.weapon)?;
    let dice = if *attack.mode == FireMode::Burst { weapon.burst } else { Some(weapon.damage) };
    let Some(dice) = dice else { refuse!("bio-no-burst", weapon = weapon.title()) };
    attacker.check_rounds((slot, weapon), attack.mode.rounds())?;
    let meters = if weapon.is_gun() { attack.meters.or(attacker.distance_to(target)).unwrap_or(0) } else { 0 };
    let bonus = actions::skill_bonus(attacker, weapon.skill.as_deref().unwrap_or_default())
        .plus("aim", actions::aim_at(attacker, target.id))
        .plus_if(meters > LONG_RANGE, "range", -2)
        .plus("custom", custom_modifier(attacker, weapon))
        .plus("mod", *attack.modifier);
    let is_defended = attack.defend.map_or(is_defense_given(play, attack), |way| way != Defend::None);
    let evasion = is_defended.then(|| target.modified(Pool::default()).plus("mod", *attack.defense_mod));
    Ok(Plan {
        slot,
        meters,
        roll: actions::request(play, RollName::ATTACK, attacker.id, bonus),
        defense: evasion.map(|evasion| actions::request(play, RollName::DEFENSE, target.id, evasion)),
        damage: Request::total(RollName::DAMAGE, attacker.id, dice, attacker.dice_on(RollName::DAMAGE)),
    })
}

fn is_defense_given(play: &Play, attack: &Attack) -> bool {
    play.calls.given(RollName::DEFENSE, attack.target).is_some()
}

/// A gun made for its owner spoils them for the others of its kind.
pub fn custom_modifier(owner: &Combatant, weapon: &Weapon) -> i32 {
    let is_spoiled =
        || owner.sheet.weapons.iter().any(|other| other.custom && other.skill.is_some() && other.skill == weapon.skill);
    if weapon.custom { 1 } else { -i32::from(is_spoiled()) }
}

fn attack(play: &mut Play, attack: &Attack) -> Done {
    swing(play, attack)?.map_or(Ok(()), |plan| strike(play, attack, plan))
}

/// All the attacks, then the target's defense, then the damage.
fn volley(play: &mut Play, attacks: &[Attack]) -> Done {
    let (able, spent): (Vec<&Attack>, Vec<&Attack>) = attacks.iter().partition(|attack| can_attack(play, attack));
    if able.is_empty() {
        refuse!("bio-volley-spent");
    }
    for attack in spent {
        caution!(play, "bio-volley-without", who = play.name(attack.who));
    }
    let swings = play.for_each_attack(able.iter().map(|attack| (attack.who, *attack)), swing)?;
    let hits: Vec<(&Attack, Plan)> =
        able.into_iter().zip(swings).filter_map(|(attack, (_, plan))| Some((attack, plan?))).collect();
    let Some(&(first, _)) = hits.first() else { return Ok(()) };
    if hits.iter().all(|(_, plan)| plan.defense.is_none()) && has_action(play, first.target) {
        play.ask(|| vec![defense_question(play, first)])?;
    }
    let hits = hits.into_iter().map(|(attack, plan)| (attack.who, (attack, plan)));
    play.for_each_attack(hits, |play, (attack, plan)| {
        // One action meets one blow, unless the table says more.
        let is_met = attack.who == first.who || is_defense_given(play, attack);
        let defense = plan.defense.filter(|_| is_met).map(|defense| Request { about: Some(attack.who), ..defense });
        strike(play, attack, Plan { defense, ..plan })
    })?;
    Ok(())
}

fn defense_question(fight: &Fight, attack: &Attack) -> Offer {
    let label = msg!("bio-ask-defense", who = fight.name(attack.target), attacker = fight.name(attack.who));
    Offer::new(Attack::KEYS.defend, label, Kind::of::<Defend>()).preset(Defend::None.word())
}

/// Whether the whole of this turn's action is still theirs to take.
fn has_action(fight: &Fight, who: Id) -> bool {
    let combatant = &fight[who];
    let is_in_phase = fight.clock.is_acting(who) && actions::is_unused(combatant);
    combatant.is_up()
        && (!fight.clock.running || is_in_phase || combatant.in_turn.holding || fight.is_waiting(combatant))
}

fn can_attack(fight: &Fight, attack: &Attack) -> bool {
    let attacker = &fight[attack.who];
    let goes_on = fight.clock.is_acting(attack.who)
        && *attack.mode == FireMode::Single
        && attacker.weapon(&attack.weapon).is_ok_and(|(_, weapon)| has_a_use_left(attacker, weapon));
    goes_on || has_action(fight, attack.who)
}

/// None for a miss.
fn swing(play: &mut Play, attack: &Attack) -> Done<Option<Plan>> {
    let who = attack.who;
    let target = attack.target;
    let plan = plan(play, attack)?;
    let weapon = play[who].weapon(&attack.weapon)?.1.clone();
    actions::turn_toward(play, who, target);
    actions::lower_weapon(&mut play[who]);
    if *attack.mode == FireMode::Burst {
        actions::spend(play, who);
    } else if play.acts(who) {
        if !has_a_use_left(&play[who], &weapon) {
            caution!(play, "bio-past-rate", who = play.name(who), weapon = weapon.title(), rate = weapon.rate);
        }
        play[who].state.action.attacks += 1;
    }
    if let Some(range) = weapon.range.filter(|range| plan.meters > 2 * range) {
        caution!(play, "bio-too-far", weapon = weapon.title(), range = range);
    }
    play[who].fire(plan.slot, attack.mode.rounds());
    if let Some(spot) = &*attack.spot {
        say!(play, about[who], "bio-aims-at", who = play.name(who), spot = names::checked(spot)?);
    }
    let hits = actions::roll(play, plan.roll.clone())?;
    deed!(Working, play, who => [target], secret[], "bio-attacks", who = play.name(who), target = play.name(target), weapon = weapon.title(), hits = hits);
    Ok(hits.then_some(plan))
}

fn strike(play: &mut Play, attack: &Attack, plan: Plan) -> Done {
    if let Some(defense) = plan.defense
        && defends(play, defense, *attack.defend == Some(Defend::Parry))?
    {
        return Ok(());
    }
    let points = play.roll_sum(plan.damage)?.result;
    health::hurt(play, attack.target, points);
    Ok(())
}

fn has_a_use_left(attacker: &Combatant, weapon: &Weapon) -> bool {
    !attacker.state.action.spent && attacker.state.action.attacks < weapon.rate
}

fn defends(play: &mut Play, defense: Request, parries: bool) -> Done<bool> {
    let who = defense.who;
    let dodged = actions::roll(play, defense)?;
    let spent = play.use_action(who);
    let is_in_phase = play.clock.is_acting(who) && actions::is_unused(&play[who]);
    if play.clock.running && !spent && !is_in_phase {
        caution!(play, "bio-late-defense", who = play.name(who));
    }
    play[who].state.action.spent |= play.clock.is_acting(who);
    if parries {
        say!(play, about[who], "bio-parries", who = play.name(who), parried = dodged, spent = spent);
    } else {
        working!(play, about[who], "bio-defends", who = play.name(who), dodged = dodged, spent = spent);
    }
    actions::lose_aim(play, who);
    Ok(dodged)
}

fn chance_of_success(play: &Play, request: &Request) -> Result<f64, Msg> {
    actions::check_decidable(request, &play.calls).map_err(|_| msg!("bio-no-odds"))?;
    Ok(match request.called(&play.calls, &Reading::sum)? {
        Some(called) => called.succeeded().into(),
        None => request.sum_chances(&play.calls)?.chance_of(|total| Some(total) >= request.threshold),
    })
}

impl Plan {
    /// Those of the attack roll, and of the defense.
    fn chances(&self, play: &Play) -> Result<(f64, f64), Msg> {
        let defended = self.defense.as_ref().map_or(Ok(0.0), |defense| chance_of_success(play, defense))?;
        Ok((chance_of_success(play, &self.roll)?, defended))
    }
}

/// As [`volley`]: the first attack that hits is the one that the target meets.
fn volley_odds(trial: &mut Play, attacks: &[Attack]) -> Result<Vec<Odds>, Msg> {
    let able = Vec::from_iter(attacks.iter().filter(|attack| can_attack(trial, attack)));
    let Some(target) = able.first().map(|attack| attack.target) else { refuse!("bio-volley-spent") };
    // Until one hits, and from then on.
    let (mut all_miss, mut all_defended, mut taken) = (1.0, 0.0, Chances::default());
    for attack in able {
        trial.for_attack_of(attack.who, |trial| -> Result<(), Msg> {
            let plan = plan(trial, attack)?;
            let (hits, defended) = plan.chances(trial)?;
            let damage = plan.damage.sum_chances(&trial.calls)?;
            let points = |lands: f64| {
                damage.iter().map(|(points, chance)| (points.max(0), chance * lands)).collect::<Chances>().or_zero()
            };
            let lands_later = if is_defense_given(trial, attack) { hits * (1.0 - defended) } else { hits };
            taken = taken.plus(&points(lands_later));
            taken.mix(&points(1.0 - defended), all_miss * hits);
            all_defended = all_defended * (1.0 - lands_later) + all_miss * hits * defended;
            all_miss *= (1.0 - hits).max(0.0);
            Ok(())
        })?;
    }
    taken.add(0, all_miss);
    Ok(vec![Odds::of_a_sum(&trial[target], (1.0 - all_miss - all_defended).max(0.0), &taken, health::take)])
}

fn odds(play: &Play, attack: &Attack) -> Result<Odds, Msg> {
    let plan = plan(play, attack)?;
    let target = &play[attack.target];
    let mut odds = Odds::default();
    let (hits, defended) = plan.chances(play)?;
    let hit = hits * (1.0 - defended);
    odds.miss(target, (1.0 - hit).max(0.0));
    for (points, chance) in plan.damage.sum_chances(&play.calls)?.iter() {
        odds.land(target, hit * chance, |target| health::take(target, points));
    }
    Ok(odds)
}

fn resist_odds(play: &Play, &Dose { who, amount: Points(points) }: &Dose<Points>) -> Result<Odds, Msg> {
    let mut odds = Odds::default();
    odds.land(&play[who], 1.0, |target| health::take(target, points));
    Ok(odds)
}

fn form(play: &Play, attack: &Attack, offers: &mut Offers) {
    let attacker = &play[attack.who];
    let key = Attack::KEYS;
    offers.weapons(key.weapon, attacker, |_| true);
    if let Ok((_, weapon)) = attacker.weapon(&attack.weapon) {
        offers.hide_unless(weapon.burst.is_some(), &[key.mode]);
        if let Some(meters) = attacker.distance_to(&play[attack.target]).filter(|_| weapon.is_gun()) {
            offers.follows(key.meters, meters, msg!("why-distance", who = play.name(attack.target), meters = meters));
        }
    }
    if attack.spot.is_some() {
        offers.edit(key.modifier, |offer| (offer.label, offer.required) = (msg!("bio-spot-modifier"), true));
    }
    let outcomes = [
        Choice::new(Given::Verdict(true), msg!("bio-defense-holds")),
        Choice::new(Given::Verdict(false), msg!("bio-defense-fails")),
    ];
    let defense = Key::Roll(RollKey { roll: RollName::DEFENSE, owner: None });
    offers.label(key.defend, msg!("bio-defends-by"));
    offers.fields.push(Offer::new(defense, msg!("bio-defense-outcome"), Kind::Roll).among(outcomes));
}

impl Tactic<Biohazard> for Attack {
    fn check(fight: &Fight) -> Result<(), Msg> {
        if fight.options.action_roll.is_none() || fight.options.target.is_none() {
            refuse!("bio-no-odds");
        }
        Ok(())
    }

    fn all(_: &Fight, attacker: &Combatant, target: &Combatant) -> Vec<Self> {
        let mut attacks = Vec::new();
        for (_, weapon) in attacker.weapons() {
            let single = Self {
                who: attacker.id,
                target: target.id,
                weapon: Some(weapon.name.clone()).into(),
                ..Self::default()
            };
            attacks.push(single.clone());
            if weapon.burst.is_some() {
                attacks.push(Self { mode: FireMode::Burst.into(), ..single });
            }
        }
        attacks
    }

    fn reach(&self, fight: &Fight) -> Option<i32> {
        let (_, weapon) = fight[self.who].weapon(&self.weapon).ok()?;
        if weapon.is_gun() { weapon.range.map(|range| 2 * range) } else { Some(ARMS_LENGTH) }
    }

    fn next_move(&self, fight: &Fight, _: usize) -> Option<Move> {
        let attacker = &fight[self.who];
        let next = attacker.attack_or_reload(&self.weapon, self.mode.rounds());
        let goes_on = next == Move::Attack && has_a_use_left(attacker, attacker.weapon(&self.weapon).ok()?.1);
        (actions::is_unused(attacker) || goes_on).then_some(next)
    }

    fn play(&self, play: &mut Play, next: Move) -> Done {
        match next {
            Move::Attack => attack(play, self),
            Move::Prepare => actions::reload(play, &Reload { who: self.who, weapon: Option::clone(&self.weapon) }),
        }
    }

    fn odds(&self, play: &Play) -> Result<Odds, Msg> {
        odds(play, self)
    }
}
