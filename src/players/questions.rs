//! The pending command's questions, as they are put to the players whose rolls they are.

use crate::command::{Boost, Key, RollKey, Spec, WHO, verbs};
use crate::dice::{Given, Roll, RollName, Unit};
use crate::fight::public::Public;
use crate::fight::{Choice, Id, Offer};
use crate::game::{Pending, Receipt};
use crate::text::{Msg, msg};

/// With more outcomes than this, the player types the number.
const MOST_TAPS: i32 = 21;

/// What the pending command has put to the phones.
#[derive(Default)]
pub struct Asks {
    pub open: Vec<Question>,
    pub answered: Vec<Answered>,
}

/// An answer that its seat can still take back.
pub struct Answered {
    pub seat: Id,
    pub receipt: Receipt,
}

/// The points that a player may spend on a roll.
#[derive(Clone)]
pub struct Spendable {
    pub offer: Offer,
    /// The choice that they have made, if any.
    pub spent: String,
}

#[derive(Clone)]
pub struct Question {
    pub id: u64,
    /// Who answers it.
    pub seat: Id,
    pub key: Key,
    pub roll: Roll,
    /// "Attack · Ganger 2".
    pub about: Option<Msg>,
    pub stake: Option<Msg>,
    /// What the taps, or else the typed number, count.
    pub counts: Msg,
    pub taps: Vec<Choice>,
    /// Whether nothing but a tap will do.
    pub closed: bool,
    pub can_fumble: bool,
    /// A lone number is what the die shows.
    wants_face: bool,
    pub boost: Option<Spendable>,
}

impl Asks {
    /// `seat_for` gives the seat that rolls for someone. The open questions have no numbers yet.
    pub fn of(pending: &Pending, boosts: &[Boost], public: &Public, seat_for: &dyn Fn(Id) -> Option<Id>) -> Self {
        let answered =
            |receipt: &Receipt| Some(Answered { seat: seat_for(receipt.roll.who.id)?, receipt: receipt.clone() });
        let of_a_player = |offer: &Offer| {
            // What the GM is asked to stand by is theirs to answer.
            let roll = offer.roll.as_deref().filter(|_| offer.doubt.is_none())?;
            let (counts, taps) = taps(offer, roll);
            let seat = seat_for(roll.who.id)?;
            Some(Question {
                id: 0,
                seat,
                key: offer.key.clone(),
                roll: public.seat(seat)?.guises.veil_roll(roll),
                about: about(pending, offer, roll, public.known_to(Some(seat))),
                stake: offer.stake.as_deref().cloned(),
                counts,
                taps,
                closed: offer.closed,
                can_fumble: offer.can_fumble,
                wants_face: offer.wants_face,
                boost: boost(pending, boosts, offer, &[roll.who.id, public.hands(roll.who.id).unwrap_or(seat)]),
            })
        };
        let mut open: Vec<Question> = pending.questions().iter().filter_map(of_a_player).collect();
        share_points(&mut open, public);
        Self { open, answered: pending.receipts.iter().filter_map(answered).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_empty() && self.answered.is_empty()
    }
}

/// What is put on one open roll is not there for another that the same hands pay for.
fn share_points(open: &mut [Question], public: &Public) {
    let outlay = |question: &Question| {
        let spent = question.boost.as_ref().filter(|boost| !boost.spent.is_empty());
        (public.hands(question.roll.who.id), spent.map_or(0, |boost| cost(&Choice::text(&boost.spent))))
    };
    let outlays: Vec<(Option<Id>, i32)> = open.iter().map(outlay).collect();
    for (question, (payer, own)) in open.iter_mut().zip(&outlays) {
        let Some(Spendable { offer, .. }) = &mut question.boost else { continue };
        let all: i32 = outlays.iter().filter(|(other, _)| other == payer).map(|(_, points)| points).sum();
        offer.points_left -= all - own;
        offer.choices.retain(|choice| cost(choice) <= offer.points_left);
    }
}

/// A choice that is a number spends so many points, and any other spends one.
pub fn cost(choice: &Choice) -> i32 {
    choice.value.parse().unwrap_or(1)
}

impl Question {
    /// What is wrong with an answer that the rules refused, as far as the player's own roll tells.
    pub fn fault_in(&self, given: &Given) -> Option<Msg> {
        let roll = &self.roll;
        let in_faces = |faces: &[i32]| {
            if let Some(face) = faces.iter().find(|face| !(1..=roll.sides).contains(face)) {
                return Some(msg!("bad-face", roll = roll.title(), face = *face, sides = roll.sides));
            }
            let dice = roll.pool.dice();
            (faces.len() as i32 != dice)
                .then(|| msg!("face-count", roll = roll.title(), faces = faces.len(), dice = dice))
        };
        match *given {
            Given::Faces(ref faces) => in_faces(faces),
            Given::Called { result, .. } if self.wants_face => in_faces(&[result]),
            Given::Called { result: result @ ..0, .. } if roll.unit == Unit::Hits => {
                Some(msg!("bad-number", text = result, least = 0, most = roll.pool.dice()))
            }
            _ => given.check(roll.title(), roll.unit, self.can_fumble).err(),
        }
    }

    /// Whether an answer to one is an answer to the other.
    pub fn is(&self, other: &Self) -> bool {
        let terms = |one: &Self| (one.about.clone(), one.stake.clone(), one.boost.clone().map(|boost| boost.spent));
        self.key == other.key && self.roll == other.roll && terms(self) == terms(other)
    }
}

fn about(pending: &Pending, offer: &Offer, roll: &Roll, public: &Public) -> Option<Msg> {
    let command = &pending.intent.command;
    // A gunner rolls for their vehicle, and a vehicle for a driver who is named in its place.
    let owner = offer.key.roll()?.owner;
    let figure = public.figure(roll.who.id);
    let ride = figure.and_then(|figure| figure.aboard).filter(|ride| owner == Some(*ride));
    let driver = figure.and_then(|figure| figure.driver);
    let roller = ride.or(driver).filter(|actor| command.actor() == Some(*actor)).unwrap_or(roll.who.id);
    // Such a command is not what makes them roll.
    if roll.is(RollName::INIT)
        || offer.is_a_sequel
        || [verbs::START, verbs::NEXT, verbs::TURN, verbs::DELAY].contains(&command.verb)
    {
        return None;
    }
    // In a volley, a roll goes by the name of its attacker.
    let other = owner.filter(|owner| ![roller, roll.who.id].contains(owner)).or(command.opponent_of(roller));
    let title = Spec::title(command.verb);
    let is_acting = command.named(WHO).contains(&roller);
    Some(match other {
        None => title,
        Some(other) if public.cast.knows(other) => {
            msg!("phone-about", title = title, who = public.cast.name(other), acting = is_acting)
        }
        Some(_) => msg!("phone-about", title = title, who = msg!("someone"), acting = is_acting),
    })
}

/// A tap is what the dice show. Its value is the answer that makes, bonus included.
fn taps(offer: &Offer, roll: &Roll) -> (Msg, Vec<Choice>) {
    let dice = roll.pool.dice();
    let bonus = roll.bonus.total();
    let (counts, shown, bonus) = match roll.unit {
        _ if offer.closed => return (msg!("phone-outcome"), offer.choices.clone()),
        _ if offer.wants_face => (msg!("phone-die"), 1..=roll.sides, 0),
        Unit::Hits | Unit::Score => (Msg::term("hits"), 0..=dice.min(MOST_TAPS - 1), bonus),
        Unit::Best => (msg!("phone-die"), 1..=roll.sides, bonus),
        Unit::Total | Unit::Verdict => return (msg!("phone-total", bonus = bonus), Vec::new()),
    };
    (counts, shown.take(MOST_TAPS as usize).map(|shown| Choice::new(shown + bonus, Msg::text(shown))).collect())
}

fn boost(pending: &Pending, boosts: &[Boost], question: &Offer, payers: &[Id]) -> Option<Spendable> {
    let asked = question.key.roll()?;
    let own = boosts.iter().find(|boost| boost.is_the_rollers)?;
    let offered = |roll: RollKey| pending.draft.offers.iter().find(|offer| offer.key == Key::Boost(own.name, roll));
    let offer = offered(asked).or_else(|| payers.iter().find_map(|payer| offered(RollKey::of(asked.roll, *payer))))?;
    let spent = pending.intent.command.get(&offer.key).map(ToString::to_string).unwrap_or_default();
    Some(Spendable {
        offer: Offer { label: Msg::term(own.name), points_left: question.points_left, ..offer.clone() },
        spent,
    })
}
