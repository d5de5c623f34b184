//! Attacks, which go one of two ways by who is hit, and their odds.

use super::cards::Card;
use super::conditions::{self, Naming};
use super::moves::{self, Outcome, Picking};
use super::ratings::Stat;
use super::sheet::Class;
use super::{BlackStars, Combatant, Fight, HARM, Play, Verb, is_player};
use crate::command::{Kind, Watched, args};
use crate::dice::{Chances, Cup, Pool, Reading, RollName, Unit};
use crate::fight::sheet::field::Points;
use crate::fight::{self, Done, Id, Odds, Offers, Request, Tactic, Weapon, caution, deed, verb, working};
use crate::text::{Msg, refuse};

args! {
    pub struct Answers {
        naming: Naming,
        picking: Picking,
    }
}

args! {
    pub struct Attack {
        who: Id => placed,
        targets as "target": Vec<Id> => placed,
        weapon: Watched<Option<String>> => personal,
        modifier as "mod": Watched<i32>,
        leverage: Watched<bool>,
        defense_mod: Watched<i32> => rare,
        answers: Answers => asked,
    }
}

args! {
    struct Resist {
        who: Id => placed,
        amount: Points => placed,
        modifier as "mod": Watched<i32>,
        leverage: Watched<bool>,
        answers: Answers => asked,
    }
}

args! {
    struct Damage {
        who: Id => placed,
        amount: Points => placed,
        answers: Answers => asked,
    }
}

pub fn verbs() -> Vec<Verb> {
    vec![
        verb("attack", attack)
            .volley(volley)
            .rolls(&[RollName::DAMAGE, HARM])
            .form(form)
            .odds_of_each(odds_of_each)
            .volley_odds(volley_odds)
            .proposed(&[Attack::KEYS.weapon])
            .remembered()
            .into(),
        verb("resist", resist).rolls(&[HARM]).form(resist_form).odds(resist_odds).into(),
        verb("damage", damage).into(),
    ]
}

/// A blow worked out up to its roll. Play and the odds both start from here.
enum Blow {
    /// A player character rolls Suffer Harm.
    Harm(Request),
    /// Anyone else takes the best of the weapon's dice.
    Rolled(Request),
    Flat(i32),
}

impl Blow {
    fn harm(victim: &Combatant, figure: i32, modifier: i32, leverage: bool) -> Self {
        let mut request = moves::request(HARM, victim, &Card::SUFFER_HARM, Stat::Fit, modifier);
        request.bonus.add("leverage", leverage.into());
        request.bonus = request.bonus.and(victim.traced("harm", |victim| -conditions::past_armor(victim, figure)));
        Self::Harm(request)
    }

    fn of_attack(fight: &Fight, attack: &Attack, target: Id) -> Result<Self, Msg> {
        let attacker = &fight[attack.who];
        let (_, weapon) = attacker.weapon(&attack.weapon)?;
        if is_player(&fight[target]) {
            let modifier = if target == attacker.id { *attack.modifier } else { -*attack.modifier };
            let modifier = modifier + *attack.defense_mod;
            return Ok(Self::harm(&fight[target], figure(fight, attack)?, modifier, *attack.leverage));
        }
        let bonus = Pool::of("weapon", weapon.bonus).plus("mod", *attack.modifier - *attack.defense_mod);
        let bonus = bonus.plus_if(*attack.leverage, "leverage", 1);
        let pool = Pool::of("", weapon.dice()).and(attacker.dice_on(RollName::DAMAGE)).at_least(1);
        Ok(Self::Rolled(Request { bonus, ..Request::new(RollName::DAMAGE, attacker.id, pool, 6, Unit::Best) }))
    }

    fn resisted(fight: &Fight, resist: &Resist) -> Self {
        let Points(points) = resist.amount;
        if is_player(&fight[resist.who]) {
            Self::harm(&fight[resist.who], points, *resist.modifier, *resist.leverage)
        } else {
            Self::Flat(points + *resist.modifier)
        }
    }

    /// `victims` are all whom the attack harms in this way. Suffer Harm is played once for each of them.
    fn land(self, play: &mut Play, victims: &[Id], Answers { naming, picking }: &Answers) -> Done {
        match self {
            Self::Flat(damage) => {
                let hurts = victims.iter().any(|who| conditions::earned_by(&play[*who], damage) > 0);
                let named = if hurts { naming.conditions.as_str() } else { "" };
                conditions::damage(play, victims, damage, named, *naming.status)
            }
            Self::Rolled(request) => {
                let damage = play.roll(&request, best_die)?.result;
                conditions::damage(play, victims, damage, &naming.conditions, *naming.status)
            }
            Self::Harm(request) => {
                let who = request.who;
                let total = play.roll_sum(request)?.result;
                let outcome = Outcome::of(&play[who], total);
                working!(play, secret[who], "bs-harm", who = play.name(who), outcome = outcome.describe(total));
                // One answer would not fit several hands of cards.
                if victims.len() == 1 {
                    Picking::ask(play, who, outcome)?;
                }
                moves::suffer_named(play, who, outcome, &picking.wound)
            }
        }
    }

    /// Damage counts wounded moves, or conditions.
    fn odds(&self, play: &Play, target: &Combatant) -> Result<Odds, Msg> {
        let best_of =
            |dice: i32| (0..dice).fold(Chances::certain(0), |best, _| best.with(&Chances::sum(1, 6), i32::max));
        let results = match self {
            Self::Harm(request) => request.sum_chances(&play.calls)?,
            Self::Rolled(request) => request.chances(&play.calls, &best_die, best_of)?,
            Self::Flat(damage) => Chances::certain(*damage),
        };
        let mut odds = Odds::default();
        for (result, chance) in results.iter() {
            odds.land(target, chance, |target| {
                if let Self::Harm(_) = self {
                    return Outcome::of(target, result).take(target, &[]).len() as i32;
                }
                let count = conditions::earned_by(target, result);
                conditions::take(target, count, &[]);
                count
            });
        }
        Ok(odds)
    }
}

fn best_die(cup: &mut Cup) -> Reading {
    let best = cup.roll_all().iter().copied().fold(0, i32::max);
    Reading { kept: if cup.dice > 1 { vec![best] } else { Vec::new() }, ..Reading::of(best) }
}

/// The harm that it does to a player character.
fn figure(fight: &Fight, attack: &Attack) -> Result<i32, Msg> {
    let attacker = &fight[attack.who];
    let is_trained = attacker.sheet.dangerous || is_player(attacker);
    Ok(2 * i32::from(is_trained) + 4 * i32::from(attacker.weapon(&attack.weapon)?.1.class != Class::Light))
}

fn swing(play: &mut Play, attack: &Attack) -> Done {
    let who = attack.who;
    let (slot, weapon) = play[who].weapon(&attack.weapon)?;
    let weapon = weapon.clone();
    for &target in &attack.targets {
        deed!(Working, play, who => [target], secret[], "bs-attacks", who = play.name(who), target = play.name(target), weapon = weapon.title());
    }
    if attack.targets.len() > 1 && weapon.class != Class::Special {
        caution!(play, "bs-no-explosive", weapon = weapon.title());
    }
    play[who].fire(slot, 0);
    play.acts(who);
    Ok(())
}

/// The damage is rolled once, and each player character rolls their own Suffer Harm.
fn attack(play: &mut Play, attack: &Attack) -> Done {
    swing(play, attack)?;
    let (players, others): (Vec<Id>, Vec<Id>) = attack.targets.iter().partition(|who| is_player(&play[**who]));
    if let Some(&first) = others.first() {
        Blow::of_attack(play, attack, first)?.land(play, &others, &attack.answers)?;
    }
    play.each(&players, |play, who| Blow::of_attack(play, attack, who)?.land(play, &players, &attack.answers))
}

/// A player character rolls once, against the worst attack: its place among them. None against anyone else.
fn worst_of(fight: &Fight, attacks: &[Attack]) -> Result<Option<usize>, Msg> {
    if attacks.iter().any(|one| one.targets.len() > 1) {
        refuse!("one-target");
    }
    if !attacks.iter().flat_map(|one| &one.targets).all(|target| is_player(&fight[*target])) {
        return Ok(None);
    }
    let figures: Vec<i32> = attacks.iter().map(|one| figure(fight, one)).collect::<Result<_, _>>()?;
    Ok((0..attacks.len()).max_by_key(|place| figures[*place]))
}

fn volley(play: &mut Play, attacks: &[Attack]) -> Done {
    let Some(worst) = worst_of(play, attacks)?.map(|place| &attacks[place]) else {
        return play.for_each_attack(attacks.iter().map(|one| (one.who, one)), attack).map(drop);
    };
    attacks.iter().filter(|other| other.who != worst.who).try_for_each(|other| swing(play, other))?;
    attack(play, worst)
}

fn volley_odds(trial: &mut Play, attacks: &[Attack]) -> Result<Vec<Odds>, Msg> {
    if let Some(worst) = worst_of(trial, attacks)? {
        return odds_of_each(trial, &attacks[worst]);
    }
    let Some(&target) = attacks.first().and_then(|attack| attack.targets.first()) else { refuse!("no-target") };
    let mut earned = Chances::certain(0);
    for attack in attacks {
        earned = earned.plus(&trial.for_attack_of(attack.who, |trial| attack_odds(trial, attack))?.damage);
    }
    let odds = Odds::of_a_sum(&trial[target], 1.0, &earned, |target, count| {
        conditions::take(target, count, &[]);
        count
    });
    Ok(vec![odds])
}

fn odds_of_each(play: &Play, attack: &Attack) -> Result<Vec<Odds>, Msg> {
    attack.targets.iter().map(|&target| Blow::of_attack(play, attack, target)?.odds(play, &play[target])).collect()
}

fn attack_odds(play: &Play, attack: &Attack) -> Result<Odds, Msg> {
    let Some(&target) = attack.targets.first() else { refuse!("no-target") };
    Blow::of_attack(play, attack, target)?.odds(play, &play[target])
}

fn form(play: &Play, attack: &Attack, offers: &mut Offers) {
    offers.weapons(Attack::KEYS.weapon, &play[attack.who], |_| true);
    let is_explosive = play[attack.who].weapon(&attack.weapon).is_ok_and(|(_, weapon)| weapon.class == Class::Special);
    if !is_explosive && attack.targets.len() < 2 {
        offers.edit(Attack::KEYS.targets, |offer| offer.kind = Kind::Who);
    }
}

fn resist(play: &mut Play, resist: &Resist) -> Done {
    Blow::resisted(play, resist).land(play, &[resist.who], &resist.answers)
}

fn resist_form(play: &Play, resist: &Resist, offers: &mut Offers) {
    offers.hide_unless(is_player(&play[resist.who]), &[Resist::KEYS.leverage]);
}

fn resist_odds(play: &Play, resist: &Resist) -> Result<Odds, Msg> {
    Blow::resisted(play, resist).odds(play, &play[resist.who])
}

/// With no roll to make, damage to a player character counts wounded moves.
fn damage(play: &mut Play, &Damage { who, amount: Points(points), ref answers }: &Damage) -> Done {
    if !is_player(&play[who]) {
        return Blow::Flat(points).land(play, &[who], answers);
    }
    let named = if points > 0 { answers.picking.wound.as_str() } else { "" };
    Picking::ask(play, who, Outcome::Wounds(points))?;
    moves::suffer_named(play, who, Outcome::Wounds(points), named)
}

impl Tactic<BlackStars> for Attack {
    fn all(_: &Fight, attacker: &Combatant, target: &Combatant) -> Vec<Self> {
        let with = |name: &str| Self {
            who: attacker.id,
            targets: vec![target.id],
            weapon: Some(name.to_owned()).into(),
            ..Self::default()
        };
        attacker.weapons().map(|(_, weapon)| with(&weapon.name)).collect()
    }

    fn next_move(&self, _: &Fight, moves: usize) -> Option<fight::Move> {
        (moves == 0).then_some(fight::Move::Attack)
    }

    fn play(&self, play: &mut Play, _: fight::Move) -> Done {
        attack(play, self)
    }

    fn odds(&self, play: &Play) -> Result<Odds, Msg> {
        attack_odds(play, self)
    }
}
