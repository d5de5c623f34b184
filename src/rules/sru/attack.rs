//! Tests and attacks: skill + tokens + modifiers must be above the difficulty.

use super::ratings::{Reserve, Stat};
use super::reserves::{self, Pace, Recharge};
use super::sheet::Sheet;
use super::skills::{self, CLOSE_COMBAT, Known};
use super::weapon::{Hit, Weapon};
use super::wounds::{self, Blow, Manner};
use super::{Combatant, Fight, Play, Sru, Verb};
use crate::command::{Watched, args};
use crate::dice::{Expression, Pool, Reading, RollName};
use crate::fight::sheet::SkillList;
use crate::fight::{Choice, Done, Id, Move, Odds, Offers, Request, Tactic, deed, verb};
use crate::text::{Arg, Msg, Word, msg, names, refuse};

args! {
    pub struct Knack {
        essence: Watched<Option<String>>,
        modifier as "mod": Watched<i32>,
        specialty: Watched<bool> => rare,
        weakness: Watched<bool> => rare,
    }
}

impl Knack {
    /// What the point adds is the GM's `mod`.
    fn spend_essence(&self, play: &mut Play, who: Id) -> Done {
        if !play[who].sheet.essence.is_empty()
            && let Some(label) = self.essence.as_deref()
        {
            reserves::spend(play, who, Reserve::Essence, 1, Some(label))?;
        }
        Ok(())
    }

    fn fit(&self, actor: &Combatant, skill: &str, offers: &mut Offers) {
        let labels = reserves::essence_left(actor).map(|(_, label)| label).filter(|label| !label.is_empty());
        offers.hide_unless(labels.clone().next().is_some(), &[Self::KEYS.essence]);
        offers.limit(Self::KEYS.essence, labels.map(Choice::text));
        if let Some(label) = self.essence.as_ref() {
            offers.label(Self::KEYS.modifier, msg!("sru-essence-adds", label = label));
            offers.edit(Self::KEYS.modifier, |offer| offer.required = true);
        }
        // Those that the sheet lists for this skill are named, and in plain sight.
        let sheet = &actor.sheet;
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
        spend: Watched<i32> => within(0, 999),
        reserve: Watched<Option<Reserve>>,
        protect: Watched<i32> => within(0, 999),
        weapon: Watched<Option<String>> => personal,
        damage: Watched<Option<Hit>>,
        knack: Knack,
        manner: Manner,
    }
}

args! {
    struct AnyTest {
        who: Id => placed,
        skill: String => placed,
        difficulty: Watched<Option<i32>> => within(0, 9999),
        spend: Watched<i32> => within(0, 999),
        reserve: Watched<Option<Reserve>>,
        jumps: Watched<i32> => within(0, 99),
        knack: Knack,
    }
}

pub fn verbs() -> Vec<Verb> {
    vec![
        verb("attack", attack)
            .rolls(&[RollName::ATTACK])
            .form(attack_form)
            .proposed(&[Attack::KEYS.weapon, Attack::KEYS.spend])
            .without_odds(wounds::no_odds)
            .into(),
        verb("test", test)
            .rolls(&[RollName::TEST])
            .form(test_form)
            .proposed(&[AnyTest::KEYS.skill, AnyTest::KEYS.spend])
            .into(),
    ]
}

fn total(roll: RollName, actor: &Combatant, skill: &str, tokens: i32, knack: &Knack) -> Pool {
    let rating = if is_a_milieu(&actor.sheet, skill) {
        actor.sheet.milieux.rating(skill)
    } else {
        actor.sheet.skills.rating(skill)
    };
    let pool = Pool::named(skill, rating).and(actor.dice_for(skill));
    let pool = pool.and(actor.dice_on(roll)).plus("tokens", tokens);
    (actor.modified(pool).plus("mod", *knack.modifier)).plus_if(*knack.specialty, "specialty", 1).plus_if(
        *knack.weakness,
        "weakness",
        -1,
    )
}

fn compare(play: &mut Play, name: RollName, who: Id, total: Pool, difficulty: Option<i32>) -> Done<Reading> {
    play.roll_sum(Request::total(name, who, Expression::new(0, 6), total).against(difficulty.map(|beaten| beaten + 1)))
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

fn test(play: &mut Play, test: &AnyTest) -> Done {
    let who = test.who;
    let (skill, usual) = tested(&play[test.who].sheet, &test.skill)?;
    if *test.jumps > 0 && test.difficulty.is_none() {
        refuse!("sru-jumps-from");
    }
    test.knack.spend_essence(play, who)?;
    if *test.spend > 0 {
        let Some(reserve) = test.reserve.or(usual) else { refuse!("sru-which-reserve") };
        reserves::spend(play, who, reserve, *test.spend, None)?;
    }
    let total = total(RollName::TEST, &play[who], &skill, *test.spend, &test.knack);
    compare(play, RollName::TEST, who, total, test.difficulty.map(|difficulty| difficulty + *test.jumps))?;
    play.tell_test(who, &skill);
    Ok(())
}

fn test_form(play: &Play, test: &AnyTest, offers: &mut Offers) {
    let sheet = &play[test.who].sheet;
    let key = AnyTest::KEYS;
    let (skill, reserve) = tested(sheet, &test.skill).unwrap_or_default();
    offers.suggest(key.skill, Choice::terms(sheet.skills.names().into_iter().chain(sheet.milieux.names())));
    offers.limit(key.reserve, reserves::choices(&play[test.who]));
    offers.preset(key.reserve, reserve.map_or("", Word::word));
    offers.bound(key.spend, 0, test.reserve.or(reserve).map_or(0, |reserve| reserve.left(&play[test.who])));
    offers.hide_unless(is_a_milieu(sheet, &skill), &[key.jumps]);
    offers.hide_unless(*test.spend > 0, &[key.reserve]);
    test.knack.fit(&play[test.who], &skill, offers);
}

struct Plan {
    total: Pool,
    defense: Pool,
    blow: Blow,
}

fn usual_reserve(weapon: &Weapon) -> Reserve {
    weapon.skill.as_deref().and_then(skills::reserve_of).unwrap_or(Reserve::Combat)
}

impl Attack {
    fn usual_reserve(&self, fight: &Fight) -> Reserve {
        fight[self.who].weapon(&self.weapon).map_or(Reserve::Combat, |(_, weapon)| usual_reserve(weapon))
    }

    /// Where the attacker's tokens come from.
    fn reserve(&self, fight: &Fight) -> Reserve {
        self.reserve.unwrap_or_else(|| self.usual_reserve(fight))
    }
}

fn plan(fight: &Fight, attack: &Attack) -> Result<Plan, Msg> {
    let attacker = &fight[attack.who];
    let target = &fight[attack.target];
    let (skill, hit) = match (attacker.weapon(&attack.weapon), *attack.damage) {
        (Ok((_, weapon)), damage) => (weapon.skill.as_deref().unwrap_or_default(), damage.unwrap_or(weapon.damage)),
        (Err(_), Some(hit)) if attack.weapon.is_none() => (CLOSE_COMBAT, hit),
        (Err(cause), _) => return Err(cause),
    };
    Ok(Plan {
        total: total(RollName::ATTACK, attacker, skill, *attack.spend, &attack.knack),
        defense: target.stat(Stat::Reaction).plus("tokens", *attack.protect).plus("mod", *attack.manner.defense_mod),
        blow: attack.manner.blow(hit, target)?,
    })
}

fn attack(play: &mut Play, attack: &Attack) -> Done {
    let who = attack.who;
    let target = attack.target;
    let Plan { total, defense, blow } = plan(play, attack)?;
    play.acts(who);
    if let Ok((slot, _)) = play[who].weapon(&attack.weapon) {
        play[who].fire(slot, 0);
    }
    attack.knack.spend_essence(play, who)?;
    if *attack.spend > 0 {
        reserves::spend(play, who, attack.reserve(play), *attack.spend, None)?;
    }
    reserves::spend(play, target, Reserve::Combat, *attack.protect, None)?;
    let reading = compare(play, RollName::ATTACK, who, total, Some(defense.total()))?;
    deed!(Working, play, who => [target], secret[who, target], "sru-attacks", who = play.name(who), target = play.name(target), total = reading.result, defense = defense.explain());
    if reading.succeeded() {
        wounds::strike(play, target, blow)?;
    } else {
        play.tell_miss(who, target);
    }
    Ok(())
}

/// The fewest tokens that make this attack land.
fn tokens_needed(fight: &Fight, attack: &Attack) -> Option<i32> {
    let Plan { total, defense, .. } = plan(fight, attack).ok()?;
    Some((defense.total() + 1 - total.total() + *attack.spend).max(0))
}

fn attack_form(play: &Play, attack: &Attack, offers: &mut Offers) {
    let attacker = &play[attack.who];
    let target = &play[attack.target];
    let key = Attack::KEYS;
    let left = attack.reserve(play).left(attacker);
    let needed = tokens_needed(play, attack).unwrap_or(0);
    offers.weapons(key.weapon, attacker, |_| true);
    offers.label(key.spend, msg!("sru-spend-offer", left = left, needed = needed));
    offers.bound(key.spend, 0, left);
    // Too few would be spent for nothing.
    offers.edit(key.spend, |offer| offer.advised = Some(if needed <= left { needed } else { 0 }.to_string()));
    offers.limit(key.reserve, reserves::choices(attacker));
    offers.preset(key.reserve, attack.usual_reserve(play).word());
    offers.label(key.protect, msg!("sru-protect-offer", left = Reserve::Combat.left(target)));
    let weapon = attacker.weapon(&attack.weapon).ok().map(|(_, weapon)| weapon);
    let skill = weapon.map_or(CLOSE_COMBAT, |weapon| weapon.skill.as_deref().unwrap_or_default());
    attack.knack.fit(attacker, skill, offers);
    if let Some(weapon) = weapon {
        offers.preset(key.damage, weapon.damage);
        offers.suggest(key.damage, [Choice::new(weapon.damage, weapon.damage.describe())]);
    }
    Manner::fit(target, offers);
}

/// The hardest-hitting weapon with just enough tokens, or else a fast recharge.
impl Tactic<Sru> for Attack {
    fn all(_: &Fight, attacker: &Combatant, target: &Combatant) -> Vec<Self> {
        let mut weapons: Vec<&Weapon> = attacker.sheet.weapons.iter().collect();
        weapons.sort_by_key(|weapon| {
            (usual_reserve(weapon).size(attacker).is_none(), weapon.damage.stun, -weapon.damage.points)
        });
        let with = |name: &str| Self {
            who: attacker.id,
            target: target.id,
            weapon: Some(name.to_owned()).into(),
            ..Self::default()
        };
        weapons.into_iter().map(|weapon| with(&weapon.name)).collect()
    }

    fn next_move(&self, fight: &Fight, moves: usize) -> Option<Move> {
        let reserve = self.reserve(fight);
        let next = if tokens_needed(fight, self)? <= reserve.left(&fight[self.who]) {
            Some(Move::Attack)
        } else {
            reserve.size(&fight[self.who]).map(|_| Move::Prepare)
        };
        next.filter(|_| moves == 0)
    }

    fn play(&self, play: &mut Play, next: Move) -> Done {
        match next {
            Move::Attack => {
                attack(play, &Self { spend: tokens_needed(play, self).unwrap_or(0).into(), ..self.clone() })
            }
            Move::Prepare => reserves::recharge(play, &Recharge::at(Pace::Fast, self.who, self.reserve(play))),
        }
    }

    fn odds(&self, play: &Play) -> Result<Odds, Msg> {
        wounds::no_odds(play, self)
    }
}
