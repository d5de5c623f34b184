//! Tests and attacks: skill + tokens + modifiers must be above the difficulty.

use super::reserves::{self, Pace, Recharge};
use super::sheet::{Reserve, Sheet, Stat};
use super::skills::{self, CLOSE_COMBAT, Known};
use super::weapon::{Hit, Weapon};
use super::wounds::{self, Manner};
use super::{Combatant, Fight, Scene, Sru, Verb};
use crate::command::args;
use crate::dice::{Expression, Pool, Reading, RollName};
use crate::fight::sheet::SkillList;
use crate::fight::{Choice, Done, Id, Move, Odds, Offers, Request, Tactic, say, verb};
use crate::text::{Arg, Msg, Word, msg, names, refuse};

args! {
    pub struct Knack {
        modifier as "mod": i32,
        specialty: bool => rare,
        weakness: bool => rare,
    }
}

impl Knack {
    /// Those that the sheet lists for this skill are named, and in plain sight.
    fn fit(sheet: &Sheet, skill: &str, offers: &mut Offers) {
        for (key, own) in
            [(Self::KEYS.specialty, sheet.specialties.of(skill)), (Self::KEYS.weakness, sheet.weaknesses.of(skill))]
        {
            if !own.is_empty() {
                offers.label(key, msg!("aside", main = Msg::term(key), aside = Arg::list(own)));
                offers.make_usual(&[key]);
            }
        }
    }
}

args! {
    pub struct Attack {
        who: Id => placed,
        target: Id => placed,
        spend: i32 => within(0, 999),
        protect: i32 => within(0, 999),
        weapon: Option<String>,
        damage: Option<Hit>,
        knack: Knack,
        manner: Manner,
    }
}

args! {
    struct AnyTest {
        who: Id => placed,
        skill: String => placed,
        difficulty: Option<i32> => within(0, 9999),
        spend: i32 => within(0, 999),
        reserve: Option<Reserve>,
        jumps: i32 => within(0, 99),
        knack: Knack,
    }
}

pub fn verbs() -> Vec<Verb> {
    vec![
        verb("attack", attack).rolls(&[RollName::ATTACK]).form(attack_form).without_odds(wounds::no_odds).into(),
        verb("test", test).rolls(&[RollName::TEST]).form(test_form).into(),
    ]
}

fn total(roll: RollName, actor: &Combatant, skill: &str, tokens: i32, knack: &Knack) -> Pool {
    let rating = if is_a_milieu(&actor.sheet, skill) {
        actor.sheet.milieux.rating(skill)
    } else {
        actor.sheet.skills.rating(skill)
    };
    let pool = Pool::named(skill, rating).and(actor.dice_for(skill));
    let pool = pool.and(actor.dice_for(roll.0)).plus("tokens", tokens);
    (actor.modified(pool).plus("mod", knack.modifier)).plus_if(knack.specialty, "specialty", 1).plus_if(
        knack.weakness,
        "weakness",
        -1,
    )
}

fn compare(scene: &mut Scene, name: RollName, who: Id, total: Pool, difficulty: Option<i32>) -> Done<Reading> {
    scene.roll_sum(Request::total(name, who, Expression::new(0, 6), total).against(difficulty.map(|beaten| beaten + 1)))
}

fn is_a_milieu(sheet: &Sheet, name: &str) -> bool {
    sheet.milieux.rating(name) > 0 && sheet.skills.rating(name) == 0
}

/// The skill or the milieu that the GM means, and its reserve.
fn tested(sheet: &Sheet, query: &str) -> Result<(String, Option<Reserve>), Msg> {
    let mut name = sheet.skills.find::<Known>(query)?;
    if sheet.skills.rating(&name) == 0 && Known::recognize(&name).is_none() {
        name =
            names::search(query, sheet.milieux.names().into_iter().map(|own| (own, own)))?.map_or(name, String::from);
    }
    let reserve = if is_a_milieu(sheet, &name) { Some(Reserve::Social) } else { skills::reserve_of(&name) };
    Ok((name, reserve))
}

fn test(scene: &mut Scene, test: &AnyTest) -> Done {
    let (who, (skill, usual)) = (test.who, tested(&scene[test.who].sheet, &test.skill)?);
    if test.jumps > 0 && test.difficulty.is_none() {
        refuse!("sru-jumps-from");
    }
    match (test.reserve.or(usual.filter(|_| test.spend > 0)), test.spend) {
        (Some(reserve), tokens) => reserves::spend(scene, who, reserve, tokens, None)?,
        (None, 0) => {}
        (None, _) => refuse!("sru-which-reserve"),
    }
    let total = total(RollName::TEST, &scene[who], &skill, test.spend, &test.knack);
    compare(scene, RollName::TEST, who, total, test.difficulty.map(|difficulty| difficulty + test.jumps))?;
    scene.tell_test(who, &skill);
    Ok(())
}

fn test_form(scene: &Scene, test: &AnyTest, offers: &mut Offers) {
    let (sheet, key) = (&scene[test.who].sheet, AnyTest::KEYS);
    let (skill, reserve) = tested(sheet, &test.skill).unwrap_or_default();
    offers.suggest(key.skill, Choice::terms(sheet.skills.names().into_iter().chain(sheet.milieux.names())));
    offers.limit(key.reserve, reserves::choices(&scene[test.who]));
    offers.preset(key.reserve, reserve.map_or("", Word::word));
    offers.hide_unless(is_a_milieu(sheet, &skill), &[key.jumps]);
    Knack::fit(sheet, &skill, offers);
}

struct Plan {
    total: Pool,
    defense: Pool,
    hit: Hit,
}

fn plan(fight: &Fight, attack: &Attack) -> Result<Plan, Msg> {
    let (attacker, target) = (&fight[attack.who], &fight[attack.target]);
    let (skill, hit) = match (attacker.weapon(&attack.weapon), attack.damage) {
        (Ok((_, weapon)), damage) => (weapon.skill.as_deref().unwrap_or_default(), damage.unwrap_or(weapon.damage)),
        (Err(_), Some(hit)) if attack.weapon.is_none() => (CLOSE_COMBAT, hit),
        (Err(cause), _) => return Err(cause),
    };
    let defense = target.stat(Stat::Reaction).plus("tokens", attack.protect).plus("mod", attack.manner.defense_mod);
    Ok(Plan { total: total(RollName::ATTACK, attacker, skill, attack.spend, &attack.knack), defense, hit })
}

fn attack(scene: &mut Scene, attack: &Attack) -> Done {
    let (who, target) = (attack.who, attack.target);
    let Plan { total, defense, hit } = plan(scene, attack)?;
    scene.acts(who);
    if let Ok((slot, _)) = scene[who].weapon(&attack.weapon) {
        scene[who].fire(slot, 0);
    }
    reserves::spend(scene, who, Reserve::Combat, attack.spend, None)?;
    reserves::spend(scene, target, Reserve::Combat, attack.protect, None)?;
    let reading = compare(scene, RollName::ATTACK, who, total, Some(defense.total()))?;
    say!(
        scene,
        secret[who, target],
        "sru-attacks",
        who = scene.name(who),
        target = scene.name(target),
        total = reading.result,
        defense = defense.explain()
    );
    if reading.succeeded() {
        attack.manner.check()?;
        wounds::strike(scene, target, hit, &attack.manner)?;
    } else {
        say!(scene, "misses");
    }
    Ok(())
}

/// The fewest tokens that make this attack land.
fn tokens_needed(fight: &Fight, attack: &Attack) -> Option<i32> {
    let Plan { total, defense, .. } = plan(fight, attack).ok()?;
    Some((defense.total() + 1 - total.total() + attack.spend).max(0))
}

fn attack_form(scene: &Scene, attack: &Attack, offers: &mut Offers) {
    let (attacker, target, key) = (&scene[attack.who], &scene[attack.target], Attack::KEYS);
    let (left, needed) = (Reserve::Combat.left(attacker), tokens_needed(scene, attack).unwrap_or(0));
    offers.weapons(key.weapon, attacker, |_| true);
    offers.label(key.spend, msg!("sru-spend-offer", left = left, needed = needed));
    offers.label(key.protect, msg!("sru-protect-offer", left = Reserve::Combat.left(target)));
    if let Ok((_, weapon)) = attacker.weapon(&attack.weapon) {
        Knack::fit(&attacker.sheet, weapon.skill.as_deref().unwrap_or_default(), offers);
        offers.preset(key.damage, weapon.damage);
        offers.suggest(key.damage, [Choice::new(weapon.damage, weapon.damage.describe())]);
    }
    Manner::fit(target, offers);
}

/// The hardest-hitting weapon with just enough tokens, or else a fast recharge.
impl Tactic<Sru> for Attack {
    fn all(_: &Fight, attacker: &Combatant, target: &Combatant) -> Vec<Self> {
        let mut weapons: Vec<&Weapon> = attacker.sheet.weapons.iter().collect();
        weapons.sort_by_key(|weapon| (weapon.damage.stun, -weapon.damage.points));
        let with =
            |name: &str| Self { who: attacker.id, target: target.id, weapon: Some(name.into()), ..Self::default() };
        weapons.into_iter().map(|weapon| with(&weapon.name)).collect()
    }

    fn next_move(&self, fight: &Fight, moves: usize) -> Option<Move> {
        let has_enough = tokens_needed(fight, self)? <= Reserve::Combat.left(&fight[self.who]);
        (moves == 0).then_some(if has_enough { Move::Attack } else { Move::Prepare })
    }

    fn play(&self, scene: &mut Scene, next: Move) -> Done {
        match next {
            Move::Attack => attack(scene, &Self { spend: tokens_needed(scene, self).unwrap_or(0), ..self.clone() }),
            Move::Prepare => {
                let recharge =
                    Recharge { who: self.who, reserve: Reserve::Combat, pace: Some(Pace::Fast), ..Recharge::default() };
                reserves::recharge(scene, &recharge)
            }
        }
    }

    fn odds(&self, scene: &Scene) -> Result<Odds, Msg> {
        wounds::no_odds(scene, self)
    }
}
