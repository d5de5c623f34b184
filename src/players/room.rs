//! What the event loop and the server share.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{oneshot, watch};

use super::State;
use super::proposals::Sent;
use super::questions::Asks;
use super::seats::Seats;
use crate::fight::Id;
use crate::fight::public::Public;
use crate::game::Proposal;
use crate::store::Waker;
use crate::text::{Lang, Msg, names};

/// A seated player's request, which only the event loop can grant.
pub struct Call {
    /// The name of their character.
    pub(super) seat: String,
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
        who: Option<String>,
    },
    Propose(Sent),
    Withdraw(Sent),
}

pub enum Refusal {
    NoSuchThing,
    NotYours(Msg),
    /// It came too early or too late.
    NotNow(Msg),
    BadValue(Msg),
}

/// A seat, if they have one, and the code of their language.
type Reader = (Option<Id>, &'static str);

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

    pub fn seat_named(&self, name: &str) -> Option<Id> {
        self.public.seats.iter().find(|seat| names::same(&seat.name, name)).map(|seat| seat.id)
    }

    pub fn state(&self, seat: Option<Id>, lang: Lang) -> Arc<str> {
        let word = || {
            let state =
                State::asking(&self.public, &self.asks, &self.proposals, seat.as_slice(), lang.in_game(self.ruleset));
            serde_json::to_string(&state).unwrap_or_default().into()
        };
        lock(&self.worded).entry((seat, lang.code())).or_insert_with(word).clone()
    }
}

pub(super) struct Room {
    pub broadcast: watch::Sender<Arc<Broadcast>>,
    pub seats: Mutex<Seats>,
    pub file: PathBuf,
    /// Why the seats could not be kept, if the last try failed.
    pub unsaved: Mutex<Option<Msg>>,
    /// The cookie of each open stream that has one.
    pub online: Mutex<Vec<String>>,
    /// For a phone that names no language that we have.
    pub lang: Lang,
    pub deliver: Arc<dyn Fn(Call) + Send + Sync>,
    pub redraw: Waker,
}

impl Room {
    pub fn broadcast(&self) -> Arc<Broadcast> {
        self.broadcast.borrow().clone()
    }

    /// Changes the seats, keeps them, and tells the phones and the GM.
    pub fn reseat<T>(&self, change: impl FnOnce(&mut Seats) -> T) -> T {
        let mut seats = lock(&self.seats);
        let changed = change(&mut seats);
        *lock(&self.unsaved) = seats.save(&self.file).err().map(|error| Msg::io(&error));
        drop(seats);
        self.broadcast.send_modify(|_| {});
        (self.redraw)();
        changed
    }

    pub fn holder_of(&self, cookie: &str) -> Option<String> {
        lock(&self.seats).holder_of(cookie).map(String::from)
    }

    pub fn state_for(&self, cookie: &str, lang: Lang) -> Arc<str> {
        let broadcast = self.broadcast();
        broadcast.state(self.holder_of(cookie).and_then(|name| broadcast.seat_named(&name)), lang)
    }
}

/// No holder of these locks leaves their value half changed.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
