//! What the event loop and the server share.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{oneshot, watch};

use super::State;
use super::link::Link;
use super::presence::Presence;
use super::proposals::Sent;
use super::questions::Asks;
use super::seats::Seats;
use super::seats_file::SeatsFile;
use super::secret::Secret;
use crate::fight::Id;
use crate::fight::public::Public;
use crate::game::Proposal;
use crate::store::Waker;
use crate::text::{Lang, Msg};

/// A seated player's request, which only the event loop can grant.
pub struct Call {
    pub(super) phone: Secret,
    pub(super) deed: Deed,
    pub(super) reply: oneshot::Sender<Result<(), Refusal>>,
}

pub(super) enum Deed {
    Answer {
        id: u64,
        value: String,
    },
    Spend {
        id: u64,
        value: String,
    },
    /// Takes back the answer to that question.
    Retract {
        id: u64,
    },
    /// With the turn, pass and character that the phone showed, so that a second tap cannot end a second phase.
    Done {
        turn: i32,
        pass: i32,
        /// For a phone whose characters act one after the other.
        who: Option<String>,
    },
    Propose(Box<Sent>),
    Withdraw(Box<Sent>),
}

pub enum Refusal {
    NoSuchThing(Msg),
    NotYours(Msg),
    /// It came too early or too late.
    NotNow(Msg),
    BadValue(Msg),
    TooLarge,
    TooSlow,
    TooOften,
}

/// Their seats, and the code of their language.
type Reader = (Vec<Id>, &'static str);

/// The fight as it was last published.
#[derive(Default)]
pub(super) struct Broadcast {
    pub public: Arc<Public>,
    pub asks: Asks,
    pub proposals: Arc<Vec<Proposal>>,
    pub ruleset: &'static str,
    /// Many readers are sent the same.
    worded: Mutex<HashMap<Reader, Arc<str>>>,
}

impl Broadcast {
    pub fn new(public: Arc<Public>, asks: Asks, proposals: Arc<Vec<Proposal>>, ruleset: &'static str) -> Self {
        Self { public, asks, proposals, ruleset, worded: Mutex::default() }
    }

    pub fn state(&self, seats: &[Id], lang: Lang) -> Arc<str> {
        let word = || {
            let state = State::asking(&self.public, &self.asks, &self.proposals, seats, lang.in_game(self.ruleset));
            serde_json::to_string(&state).unwrap_or_default().into()
        };
        lock(&self.worded).entry((seats.into(), lang.code())).or_insert_with(word).clone()
    }
}

pub(super) struct Room {
    pub broadcast: watch::Sender<Arc<Broadcast>>,
    pub seats: Mutex<Seats>,
    pub file: SeatsFile,
    pub link: Link,
    /// Why the seats could not be kept, if the last try failed.
    pub unsaved: Mutex<Option<Msg>>,
    pub presence: Mutex<Presence>,
    /// For a phone that names no language that we have.
    pub lang: Lang,
    pub deliver: Arc<dyn Fn(Call) + Send + Sync>,
    pub redraw: Waker,
}

impl Room {
    pub fn broadcast(&self) -> Arc<Broadcast> {
        self.broadcast.borrow().clone()
    }

    /// The seats are locked meanwhile, so that no reader finds them at odds with the fight.
    pub fn show(&self, broadcast: Broadcast) {
        let mut seats = lock(&self.seats);
        if seats.recognize(&broadcast.public.seats) {
            self.keep(&seats);
        }
        self.broadcast.send_replace(Arc::new(broadcast));
    }

    /// If this changes the seats, it keeps them, and tells the phones and the GM.
    pub fn reseat<T>(&self, change: impl FnOnce(&mut Seats) -> T) -> T {
        let mut seats = lock(&self.seats);
        let before = seats.clone();
        let outcome = change(&mut seats);
        if *seats != before {
            self.keep(&seats);
            self.broadcast.send_modify(|_| {});
            (self.redraw)();
        }
        outcome
    }

    fn keep(&self, seats: &Seats) {
        *lock(&self.unsaved) = self.file.save(seats).err().map(|error| Msg::io(&error));
    }

    pub fn has_a_seat(&self, phone: &Secret) -> bool {
        lock(&self.seats).of(phone).next().is_some()
    }

    /// The fight, and the seats that a phone has in it. The first is the one whose sheet it shows.
    fn seen_from(&self, phone: Option<&Secret>) -> (Arc<Broadcast>, Vec<Id>) {
        let seats = lock(&self.seats);
        let broadcast = self.broadcast();
        let held = phone.into_iter().flat_map(|phone| seats.of(phone));
        let here = held.filter_map(|held| broadcast.public.seats.iter().find(|seat| held.is(seat)));
        let ids = here.map(|seat| seat.id).collect();
        (broadcast, ids)
    }

    /// The same, for what only a player may do.
    pub fn seated(&self, phone: Option<&Secret>) -> Result<(Arc<Broadcast>, Vec<Id>), Refusal> {
        Some(self.seen_from(phone)).filter(|(_, seats)| !seats.is_empty()).ok_or_else(Refusal::no_seat)
    }

    pub fn state_for(&self, phone: Option<&Secret>, lang: Lang) -> Arc<str> {
        let (broadcast, seats) = self.seen_from(phone);
        broadcast.state(&seats, lang)
    }
}

/// No holder of these locks leaves their value half changed.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
