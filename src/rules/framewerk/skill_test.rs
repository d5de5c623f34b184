//! A skill test, and the Drama points that change its dice.

use super::sheet::{ARMED_FIGHTING, Attribute, DODGE, FIGHTING, Known, MARKSMAN};
use super::{ARMOR, BULLETS, Combatant, OPPOSED, Play, Verb, reading, turn};
use crate::command::{Boost, Key, Kind, RollKey, Value, Watched, args};
use crate::dice::{Chances, Cup, Pool, Reading, RollName, Unit, half};
use crate::fight::sheet::SkillList;
use crate::fight::{Choice, Done, Id, Offer, Offers, Request, say, verb};
use crate::text::{Msg, Word, msg, refuse};

const UNTESTED: &[RollName] = &[RollName::INIT, RollName::DAMAGE, ARMOR, BULLETS];
pub const DRAMA: Boost = Boost { name: "drama", kind: Kind::Number(0, 99), never_on: UNTESTED, is_the_rollers: true };
/// An opponent's Drama points, which take dice away.
pub const HINDER: Boost = Boost { name: "hinder", is_the_rollers: false, ..DRAMA };
const CRITICAL_MARGIN: i32 = 10;
const USUAL_DIFFICULTIES: [i32; 6] = [8, 12, 16, 22, 28, 34];

pub fn drama_left(combatant: &Combatant) -> i32 {
    (combatant.sheet.drama - combatant.state.drama_spent).max(0)
}

pub fn offers(roll: RollName, roller: &Combatant, opponent: Option<&Combatant>) -> Vec<Offer> {
    let offer = |(boost, payer): (Boost, Option<&Combatant>)| {
        let left = drama_left(payer?);
        let label = msg!("fw-drama-on", boost = boost.name, roll = roll.title(), left = left);
        let key = Key::Boost(boost.name, RollKey::of(roll, roller.id));
        let choices = (1..=left).map(|points| Choice::new(points, Msg::text(points))).collect();
        (left > 0 && !boost.never_on.contains(&roll)).then(|| Offer {
            choices,
            points_left: left,
            ..Offer::new(key, label, boost.kind)
        })
    };
    [(DRAMA, Some(roller)), (HINDER, opponent)].into_iter().filter_map(offer).collect()
}

/// Refuses points that are spent on a roll under the name of anyone but its `owners`, or on one that nobody makes.
pub fn check_boosts(play: &Play, roll: RollName, owners: &[Id]) -> Result<(), Msg> {
    for boost in [DRAMA, HINDER] {
        let is_given = |owner| play.calls.answers(&Key::Boost(boost.name, RollKey { roll, owner }));
        if owners.is_empty() && is_given(None) {
            refuse!("fw-no-such-roll", boost = boost.name, roll = roll.title());
        }
        if let Some(other) = play.combatants.iter().find(|one| is_given(Some(one.id)) && !owners.contains(&one.id)) {
            refuse!("fw-not-their-roll", boost = boost.name, roll = roll.title(), who = other.person());
        }
    }
    Ok(())
}

/// A critical failure counts as 0 against someone.
pub fn opposing_total(reading: &Reading) -> i32 {
    if reading.fumble { 0 } else { reading.result }
}

pub struct Test {
    request: Request,
    unskilled: bool,
    /// Who may hinder it.
    opponent: Option<Id>,
    /// Who pays how many Drama points for it.
    costs: Vec<(Id, i32)>,
}

impl Test {
    /// `bonus` holds the attribute and the circumstances. The roller's own modifiers are added here.
    pub fn new(name: RollName, roller: &Combatant, skill: &str, bonus: Pool) -> Self {
        let level = roller.sheet.skills.rating(skill);
        let pool = if level > 0 { Pool::named(skill, level) } else { Pool::of("unskilled, halved", 1) };
        let pool = pool.and(roller.dice_for(skill)).and(roller.dice_on(name)).at_least(1);
        let bonus = roller.modified(bonus);
        let request = Request {
            bonus,
            can_fumble: true,
            drops_dice: true,
            ..Request::new(name, roller.id, pool, 10, Unit::Total)
        };
        Self { request, unskilled: level == 0, opponent: None, costs: Vec::new() }
    }

    /// With the penalty for the actions that they have declared.
    pub fn hurried(mut self, roller: &Combatant) -> Self {
        self.request.bonus.add("actions", turn::penalty(roller));
        self
    }

    pub fn against(self, opponent: Option<Id>) -> Self {
        Self { opponent, ..self }
    }

    fn with_drama(mut self, play: &Play) -> Result<Self, Msg> {
        let Request { name, who, pool, .. } = &mut self.request;
        let points = |boost: &Boost| play.calls.boost(boost, *name, *who).and_then(Value::number).unwrap_or(0);
        let drama = points(&DRAMA);
        let hinder = points(&HINDER);
        if drama > 0 {
            self.costs.push((*who, drama));
        }
        if hinder > 0 {
            self.costs.push((self.opponent.ok_or_else(|| msg!("fw-hinder-who"))?, hinder));
        }
        for (payer, points) in &self.costs {
            play[*payer].afford(DRAMA.name, drama_left(&play[*payer]), *points)?;
        }
        pool.add(DRAMA.name, drama);
        pool.add(HINDER.name, -hinder.min(pool.total() - 1));
        Ok(self)
    }

    fn read(unskilled: bool, cup: &mut Cup) -> Reading {
        let reading = reading::read(cup.roll_all());
        Reading { result: if unskilled { half(reading.result) } else { reading.result }, ..reading }
    }

    pub fn roll(self, play: &mut Play) -> Done<Reading> {
        let Self { request, unskilled, costs, .. } = self.with_drama(play)?;
        let reading = play.roll(&request, |cup| Self::read(unskilled, cup))?;
        for (payer, points) in costs {
            play[payer].state.drama_spent += points;
            let stock = Msg::term(DRAMA.name);
            let left = drama_left(&play[payer]);
            say!(play, secret[payer], "spends", who = play.name(payer), stock = stock, amount = points, left = left);
        }
        Ok(reading)
    }

    /// The chance of each total, critical failures left out.
    pub fn chances(self, play: &Play) -> Result<Chances, Msg> {
        let Self { request, unskilled, .. } = self.with_drama(play)?;
        let total = |reading: i32| request.bonus.total() + if unskilled { half(reading) } else { reading };
        Ok(match request.called(&play.calls, &|cup| Self::read(unskilled, cup))? {
            Some(called) if called.fumble => Chances::default(),
            Some(called) => Chances::certain(called.result),
            None => reading::chances(request.pool.dice()).map(total),
        })
    }
}

args! {
    struct AnyTest {
        who: Id => placed,
        skill: String => placed,
        attribute: Watched<Option<Attribute>>,
        difficulty: Watched<Option<i32>> => within(0, 9999),
        modifier as "mod": Watched<i32>,
        against: Watched<Option<Id>> => rare,
    }
}

pub fn row() -> Verb {
    verb("test", test).rolls(&[RollName::TEST, OPPOSED]).form(form).proposed(&[AnyTest::KEYS.skill]).into()
}

fn usual_attribute(skill: &str) -> Option<Attribute> {
    match skill {
        FIGHTING | ARMED_FIGHTING | DODGE => Some(Attribute::Agility),
        MARKSMAN => Some(Attribute::Perception),
        _ => None,
    }
}

fn test(play: &mut Play, any: &AnyTest) -> Done {
    let who = any.who;
    let roller = &play[any.who];
    let skill = roller.sheet.skills.find::<Known>(&any.skill)?;
    let Some(attribute) = any.attribute.or(usual_attribute(&skill)) else {
        refuse!("fw-which-attribute", skill = Msg::term(&skill))
    };
    if let Some(other) = *any.against {
        play.check_onstage(other)?;
        if other == who {
            refuse!("fw-against-self", who = play.name(who));
        }
    }
    check_boosts(play, RollName::TEST, &[who])?;
    check_boosts(play, OPPOSED, any.against.as_slice())?;
    let bonus = roller.stat(attribute.into()).plus("mod", *any.modifier);
    let mut test = Test::new(RollName::TEST, roller, &skill, bonus).hurried(roller).against(*any.against);
    test.request.threshold = *any.difficulty;
    let reading = test.roll(play)?;
    turn::note_action(play, who);
    play.tell_test(who, &skill);
    if reading.succeeded() && any.difficulty.is_some_and(|difficulty| reading.result >= difficulty + CRITICAL_MARGIN) {
        say!(play, secret[who], "fw-critical");
    }
    if let Some(other) = *any.against {
        let opponent = &play[other];
        let test = Test::new(OPPOSED, opponent, &skill, opponent.stat(attribute.into())).hurried(opponent);
        let margin = opposing_total(&reading) - opposing_total(&test.against(Some(who)).roll(play)?);
        play.tell_test(other, &skill);
        let (winner, loser) = if margin > 0 { (who, other) } else { (other, who) };
        say!(play, secret[loser, winner], "fw-opposed", who = play.name(winner), margin = margin.abs());
    }
    Ok(())
}

fn form(play: &Play, any: &AnyTest, offers: &mut Offers) {
    let key = AnyTest::KEYS;
    offers.skills(key.skill, &play[any.who]);
    offers.preset(key.attribute, Known::recognize(&any.skill).and_then(usual_attribute).map_or("", Word::word));
    offers.suggest(key.difficulty, USUAL_DIFFICULTIES.map(|usual| Choice::new(usual, Msg::text(usual))));
}
