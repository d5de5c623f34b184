//! The part of a state that is about rolls: the card of each open question, and the receipt of each answer.

use serde::Serialize;

use super::questions::{Question, Spendable, cost};
use super::state::Reader;
use crate::dice::{Given, Reading, Roll, Unit};
use crate::fight::{Choice, Id};
use crate::game::Receipt;
use crate::text::{Msg, msg};

#[derive(Serialize)]
pub struct Asked {
    id: u64,
    who: String,
    roll: String,
    pool: i32,
    text: String,
    words: Asking,
}

#[derive(Serialize)]
struct Asking {
    /// None where it can only be the player's own roll.
    whose: Option<String>,
    title: String,
    about: Option<String>,
    stake: Option<String>,
    arithmetic: String,
    counts: String,
    taps: Vec<Tap>,
    /// What a typed number stands for. None if only a tap will do.
    typed: Option<String>,
    /// What the page adds to a typed number, to make the answer.
    bonus: i32,
    can_glitch: bool,
    can_fumble: bool,
    boost: Option<Spending>,
}

#[derive(Serialize)]
struct Tap {
    value: String,
    label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<String>,
}

#[derive(Serialize)]
struct Spending {
    label: String,
    taps: Vec<Tap>,
    spent: String,
}

#[derive(Serialize)]
pub struct Received {
    id: u64,
    who: String,
    roll: String,
    value: String,
    text: String,
}

impl Tap {
    fn of(choice: &Choice, reader: &Reader) -> Self {
        Self { value: choice.value.clone(), label: reader.say(&choice.label), cost: None }
    }
}

impl Spending {
    fn of(Spendable { offer, spent }: &Spendable, reader: &Reader) -> Self {
        let tap = |choice: &Choice| {
            let cost = msg!("phone-cost", points = cost(choice), stock = offer.label.clone());
            Tap { cost: Some(reader.say(&cost)), ..Tap::of(choice, reader) }
        };
        let points = offer.choices.iter().find(|choice| choice.value == *spent).map_or(0, cost);
        let label = msg!("phone-stock", stock = offer.label.clone(), spent = points, left = offer.points_left - points);
        Self { label: reader.say(&label), taps: offer.choices.iter().map(tap).collect(), spent: spent.clone() }
    }
}

impl Asked {
    /// For a phone that holds these seats.
    pub(super) fn of(question: &Question, seats: &[Id], reader: &Reader) -> Self {
        let Question { id, roll, about, stake, counts, taps, closed, can_fumble, boost, .. } = question;
        let say = |message: &Msg| reader.say(message);
        let counts_hits = matches!(roll.unit, Unit::Hits | Unit::Score);
        let bonus = roll.bonus.total();
        let typed = if roll.unit == Unit::Best { msg!("phone-total", bonus = bonus) } else { counts.clone() };
        let handful = if counts_hits { msg!("dice-count", dice = roll.pool.dice()) } else { roll.dice() };
        Self {
            id: *id,
            who: reader.public.cast.name(roll.who.id).into(),
            roll: roll.name.to_string(),
            pool: roll.pool.dice(),
            text: say(&msg!("phone-roll", dice = handful, roll = roll.title(), closed = *closed)),
            words: Asking {
                whose: (seats != [roll.who.id]).then(|| say(&msg!("phone-whose", who = roll.who.clone()))),
                title: say(&roll.title()),
                about: about.as_ref().map(say),
                stake: stake.as_ref().map(say),
                arithmetic: say(&roll.arithmetic()),
                counts: say(counts),
                taps: taps.iter().map(|choice| Tap::of(choice, reader)).collect(),
                typed: (!closed).then(|| say(&typed)),
                bonus: if counts_hits { bonus } else { 0 },
                can_glitch: counts_hits,
                can_fumble: *can_fumble,
                boost: boost.as_ref().map(|boost| Spending::of(boost, reader)),
            },
        }
    }
}

impl Received {
    pub(super) fn of(Receipt { id, roll, given, .. }: &Receipt, seats: &[Id], reader: &Reader) -> Self {
        let result = match *given {
            Given::Called { result, glitch } if matches!(roll.unit, Unit::Hits | Unit::Score) => {
                Roll { reading: Reading { glitch, ..Reading::of(result) }, ..roll.clone() }.result()
            }
            Given::Auto => msg!("phone-rolled-for-you"),
            _ => given.title(),
        };
        let (who, own) = (roll.who.clone(), seats == [roll.who.id]);
        Self {
            id: *id,
            who: reader.public.cast.name(who.id).into(),
            roll: roll.name.to_string(),
            value: given.to_string(),
            text: reader.say(&msg!("phone-receipt", own = own, who = who, roll = roll.title(), result = result)),
        }
    }
}
