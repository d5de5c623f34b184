//! Attacks, which go one of two ways by who is hit, and their odds.

use super::cards::Card;
use super::conditions::{self, Naming};
use super::moves::{self, Outcome, Picking};
use super::sheet::{Class, Stat};
use super::{BlackStars, Combatant, Fight, Scene, Verb, is_player};
use crate::command::args;
use crate::dice::{Chances, Cup, Pool, Reading, RollName, Unit};
use crate::fight::sheet::field::Points;
use crate::fight::{self, Done, Id, Odds, Offers, Request, Tactic, Weapon, caution, say, verb};
use crate::text::Msg;

const HARM: RollName = RollName("harm");

args! {
    pub struct Answers {
        naming: Naming,
        picking: Picking,
    }
}

args! {
    pub struct Attack {
        who: Id => placed,
        target: Id => placed,
        weapon: Option<String>,
        modifier as "mod": i32,
        leverage: bool,
defense_mod: i32 => rare,
        answers: Answers => asked,
    }
}

args! {
    struct Resist {
        who: Id => placed,
        amount: Points => placed,
        modifier as "mod": i32,
        leverage: bool,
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
            .odds(attack_odds)
            .remembered()
            .into(),
        verb("resist", resist).rolls(&[HARM]).odds(resist_odds).into(),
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

    fn of_attack(fight: &Fight, attack: &Attack) -> Result<Self, Msg> {
        let (attacker, target) = (&fight[attack.who], &fight[attack.target]);
        let (_, weapon) = attacker.weapon(&attack.weapon)?;
        if is_player(target) {
            let modifier = if target.id == attacker.id { attack.modifier } else { -attack.modifier };
            return Ok(Self::harm(target, figure(fight, attack)?, attack.defense_mod + modifier, attack.leverage));
        }
        let bonus = Pool::of("weapon", weapon.bonus).plus("mod", attack.modifier - attack.defense_mod).plus_if(
            attack.leverage,
            "leverage",
            1,
        );
        let pool = Pool::of("", weapon.dice()).and(attacker.dice_for(RollName::DAMAGE.0)).at_least(1);
        Ok(Self::Rolled(Request { bonus, ..Request::new(RollName::DAMAGE, attacker.id, pool, 6, Unit::Best) }))
    }

    fn resisted(fight: &Fight, &Resist { who, amount: Points(points), modifier, leverage, .. }: &Resist) -> Self {
        if is_player(&fight[who]) {
            Self::harm(&fight[who], points, modifier, leverage)
        } else {
            Self::Flat(points + modifier)
        }
    }

    fn land(self, scene: &mut Scene, target: Id, answers: &Answers) -> Done {
        match self {
            Self::Flat(damage) => conditions::damage(scene, target, damage, &answers.naming),
            Self::Rolled(request) => {
                let damage = scene.roll(&request, best_die)?.result;
                conditions::damage(scene, target, damage, &answers.naming)
            }
            Self::Harm(request) => {
                let total = scene.roll_sum(request)?.result;
                let outcome = Outcome::of(&scene[target], total);
                say!(scene, secret[target], "bs-harm", who = scene.name(target), outcome = outcome.describe(total));
                answers.picking.suffer(scene, target, outcome)
            }
        }
    }

    /// Damage counts wounded moves, or conditions.
    fn odds(&self, scene: &Scene, target: &Combatant) -> Result<Odds, Msg> {
        let best_of =
            |dice: i32| (0..dice).fold(Chances::certain(0), |best, _| best.with(&Chances::sum(1, 6), i32::max));
        let results = match self {
            Self::Harm(request) => request.sum_chances(&scene.calls)?,
            Self::Rolled(request) => request.chances(&scene.calls, &best_die, best_of)?,
            Self::Flat(damage) => Chances::certain(*damage),
        };
        let mut odds = Odds::default();
        for (result, chance) in results.iter() {
            odds.land(target, chance, |target| {
                if let Self::Harm(_) = self {
                    return Outcome::of(target, result).take(target, &[]).len() as i32;
                }
                let count = conditions::earned(target, conditions::past_armor(target, result));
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

fn swing(scene: &mut Scene, attack: &Attack) -> Done {
    let (who, (slot, weapon)) = (attack.who, scene[attack.who].weapon(&attack.weapon)?);
    say!(scene, "bs-attacks", who = scene.name(who), target = scene.name(attack.target), weapon = weapon.title());
    scene[who].fire(slot, 0);
    scene.acts(who);
    Ok(())
}

fn attack(scene: &mut Scene, attack: &Attack) -> Done {
    swing(scene, attack)?;
    Blow::of_attack(scene, attack)?.land(scene, attack.target, &attack.answers)
}

/// A player character rolls once, against the worst.
fn volley(scene: &mut Scene, attacks: &[Attack]) -> Done {
    if !attacks.iter().all(|one| is_player(&scene[one.target])) {
        return scene.for_each_attack(attacks.iter().map(|one| (one.who, one)), attack).map(drop);
    }
    let mut attacks: Vec<(i32, &Attack)> =
        attacks.iter().map(|one| Ok((figure(scene, one)?, one))).collect::<Result<_, Msg>>()?;
    attacks.sort_by_key(|(figure, _)| *figure);
    let Some(((_, worst), others)) = attacks.split_last() else { return Ok(()) };
    others.iter().try_for_each(|(_, other)| swing(scene, other))?;
    attack(scene, worst)
}

fn attack_odds(scene: &Scene, attack: &Attack) -> Result<Odds, Msg> {
    Blow::of_attack(scene, attack)?.odds(scene, &scene[attack.target])
}

fn form(scene: &Scene, attack: &Attack, offers: &mut Offers) {
    offers.weapons(Attack::KEYS.weapon, &scene[attack.who], |_| true);
}

fn resist(scene: &mut Scene, resist: &Resist) -> Done {
    if resist.leverage && !is_player(&scene[resist.who]) {
        caution!(scene, "bs-no-moves", who = scene.name(resist.who));
    }
    Blow::resisted(scene, resist).land(scene, resist.who, &resist.answers)
}

fn resist_odds(scene: &Scene, resist: &Resist) -> Result<Odds, Msg> {
    Blow::resisted(scene, resist).odds(scene, &scene[resist.who])
}

/// With no roll to make, damage to a player character counts wounded moves.
fn damage(scene: &mut Scene, &Damage { who, amount: Points(points), ref answers }: &Damage) -> Done {
    if is_player(&scene[who]) {
        answers.picking.suffer(scene, who, Outcome::Wounds(points))
    } else {
        conditions::damage(scene, who, points, &answers.naming)
    }
}

impl Tactic<BlackStars> for Attack {
    fn all(_: &Fight, attacker: &Combatant, target: &Combatant) -> Vec<Self> {
        let with =
            |name: &str| Self { who: attacker.id, target: target.id, weapon: Some(name.into()), ..Self::default() };
        attacker.weapons().map(|(_, weapon)| with(&weapon.name)).collect()
    }

    fn next_move(&self, _: &Fight, moves: usize) -> Option<fight::Move> {
        (moves == 0).then_some(fight::Move::Attack)
    }

    fn play(&self, scene: &mut Scene, _: fight::Move) -> Done {
        attack(scene, self)
    }

    fn odds(&self, scene: &Scene) -> Result<Odds, Msg> {
        attack_odds(scene, self)
    }
}
