//! The pending command's questions, as they are put to the players whose rolls they are.

use crate::command::{Boost, Key, RollKey, Spec, WHO};
use crate::dice::{Given, Roll, RollName, Unit};
use crate::fight::public::Public;
use crate::fight::{Choice, Id, Offer};
use crate::game::Pending;
use crate::text::{Msg, msg};

/// With more outcomes than this, the player types the number.
const MOST_TAPS: i32 = 21;

#[derive(Clone)]
pub struct Question {
    pub id: u64,
    /// Who answers it.
    pub seat: Id,
    pub key: Key,
    pub roll: Roll,
    /// "Attack · Ganger 2".
    pub about: Option<Msg>,
    /// What the taps, or else the typed number, count.
    pub counts: Msg,
    pub taps: Vec<Choice>,
    /// Whether nothing but a tap will do.
    pub closed: bool,
    pub can_fumble: bool,
    /// A lone number is what the die shows.
    wants_face: bool,
    /// The points that they may spend on it, and those that they have.
    pub boost: Option<(Offer, String)>,
}

impl Question {
    /// They have no numbers yet.
    pub fn all(pending: &Pending, boosts: &[Boost], public: &Public) -> Vec<Self> {
        let of_a_player = |offer: &Offer| {
            // What the GM is asked to stand by is theirs to answer.
            let roll = offer.roll.as_deref().filter(|_| offer.doubt.is_none())?;
            let (counts, taps) = taps(offer, roll);
            let seat = public.hands(roll.who.id)?;
            Some(Self {
                id: 0,
                seat,
                key: offer.key.clone(),
                roll: public.seat(seat)?.guises.veil_roll(roll),
                about: about(pending, offer, roll, public.known_to(Some(seat))),
                counts,
                taps,
                closed: offer.closed,
                can_fumble: offer.can_fumble,
                wants_face: offer.wants_face,
                boost: boost(pending, boosts, offer.key.roll()?, roll.who.id),
            })
        };
        pending.questions().iter().filter_map(of_a_player).collect()
    }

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
            Given::Verdict(_) if roll.unit != Unit::Verdict => Some(msg!("no-verdict", roll = roll.title())),
            _ => None,
        }
    }

    /// Whether an answer to one is an answer to the other.
    pub fn is(&self, other: &Self) -> bool {
        let spent = |question: &Self| question.boost.as_ref().map(|(_, spent)| spent.clone());
        (&self.key, &self.roll, &self.about, spent(self)) == (&other.key, &other.roll, &other.about, spent(other))
    }
}

fn about(pending: &Pending, offer: &Offer, roll: &Roll, public: &Public) -> Option<Msg> {
    let command = &pending.intent.command;
    let roller = roll.who.id;
    if roll.is(RollName::INIT) {
        return None;
    }
    // In a volley, a roll goes by the name of its attacker.
    let other = offer.key.roll()?.owner.filter(|owner| *owner != roller).or(command.opponent_of(roller));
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

fn boost(pending: &Pending, boosts: &[Boost], asked: RollKey, roller: Id) -> Option<(Offer, String)> {
    let own = boosts.iter().find(|boost| boost.is_the_rollers)?;
    let offered = |roll: RollKey| pending.draft.offers.iter().find(|offer| offer.key == Key::Boost(own.name, roll));
    let offer = offered(asked).or_else(|| offered(RollKey::of(asked.roll, roller)))?;
    let spent = pending.intent.command.get(&offer.key).map(ToString::to_string).unwrap_or_default();
    Some((Offer { label: Msg::term(own.name), ..offer.clone() }, spent))
}
