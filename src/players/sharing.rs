//! The event loop's side: starting and stopping, publishing the fight, and carrying out what the phones ask.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::watch;

use super::address::Network;
use super::questions::{Answered, Asks, Question, Spendable};
use super::room::{Broadcast, Call, Deed, Refusal, Room, lock};
use super::seats::{Seats, Secret};
use super::server::Server;
use super::{Address, LOG_LINES};
use crate::command::{Command, verbs};
use crate::dice::Given;
use crate::fight::Id;
use crate::fight::public::Public;
use crate::game::{Origin, Pending, Progress, Proposal, Receipt, Session};
use crate::store::{Home, Waker, files};
use crate::text::{Lang, Msg, msg, names};

/// Keys that come faster than this are published together, so that the phones never slow them.
const GAP: Duration = Duration::from_millis(12);
const QUESTIONS_A_RUN: u64 = 1_000_000;

/// How to share, once the GM asks.
#[derive(Clone)]
pub struct Setup {
    pub address: Address,
    /// Where to write the link, for scripts.
    pub links: Option<PathBuf>,
    pub home: Home,
    pub lang: Lang,
    pub deliver: Arc<dyn Fn(Call) + Send + Sync>,
    pub redraw: Waker,
}

/// A player character, as the GM sees their seat.
pub struct Sitter {
    pub id: Id,
    pub name: String,
    pub is_seated: bool,
    pub is_connected: bool,
}

/// A running server.
pub struct Phones {
    room: Arc<Room>,
    _server: Server,
    links: Option<PathBuf>,
    port: u16,
    pub networks: Vec<Network>,
    last_id: u64,
    /// The fight's revision and pending command, as last published. None for a fight that has not been.
    published: Option<(u64, Option<Rc<Pending>>)>,
    not_before: Instant,
}

impl Phones {
    pub fn start(setup: &Setup) -> Result<Self, Msg> {
        let Setup { address, links, home, lang, deliver, redraw } = setup.clone();
        let file = home.seats();
        let trouble = |error| Address::trouble(&error);
        let seats = Seats::load(&file);
        let listener = address.listen(seats.port).map_err(trouble)?;
        let port = listener.local_addr().map_err(trouble)?.port();
        let last_id = u64::from(seats.runs) * QUESTIONS_A_RUN;
        let broadcast = watch::Sender::new(Arc::default());
        let (unsaved, online) = Default::default();
        let room = Arc::new(Room { broadcast, seats: Mutex::new(seats), file, unsaved, online, lang, deliver, redraw });
        room.reseat(|seats| (seats.port, seats.runs) = (Some(port), seats.runs.wrapping_add(1)));
        let _server = Server::start(listener, room.clone()).map_err(trouble)?;
        let networks = address.networks();
        Ok(Self { room, _server, links, port, networks, last_id, published: None, not_before: Instant::now() })
    }

    /// The one that the link names. None if this machine is on no network.
    pub fn network(&self) -> Option<usize> {
        let chosen = lock(&self.room.seats).ip;
        let place = self.networks.iter().position(|network| Some(network.ip) == chosen);
        place.or((!self.networks.is_empty()).then_some(0))
    }

    pub fn link(&self) -> String {
        let ip = self.network().map_or(Ipv4Addr::LOCALHOST.into(), |place| self.networks[place].ip);
        format!("http://{}/{}/", SocketAddr::new(ip, self.port), lock(&self.room.seats).link.text())
    }

    /// To the file that `--links` names.
    pub fn write_link(&self) -> Result<(), Msg> {
        let Some(file) = &self.links else { return Ok(()) };
        let held = files::held(file);
        // A slip on the command line must not cost the GM a file.
        let is_ours = held.is_empty() || held.starts_with(b"http://");
        files::write(file, format!("{}\n", self.link()).as_bytes(), is_ours)
    }

    pub fn choose_network(&self, place: usize) -> Result<(), Msg> {
        self.room.reseat(|seats| seats.ip = self.networks.get(place).map(|network| network.ip));
        self.write_link()
    }

    /// The old link and its seats are void.
    pub fn renew_link(&self) -> Result<(), Msg> {
        self.room.reseat(|seats| (seats.link, seats.taken, seats.locked) = (Secret::new(), Vec::new(), false));
        self.write_link()
    }

    pub fn is_locked(&self) -> bool {
        lock(&self.room.seats).locked
    }

    pub fn toggle_lock(&self) {
        self.room.reseat(|seats| seats.locked ^= true);
    }

    pub fn free(&self, name: &str) {
        self.room.reseat(|seats| seats.free(name));
    }

    /// Why the link will not outlive the program, if it will not.
    pub fn unsaved(&self) -> Option<Msg> {
        lock(&self.room.unsaved).clone()
    }

    pub fn sitters(&self) -> Vec<Sitter> {
        let broadcast = self.room.broadcast();
        let seats = lock(&self.room.seats);
        let online = lock(&self.room.online);
        let sitter = |id: Id, name: &String| {
            let cookie = seats.cookie_of(name);
            let is_connected = cookie.is_some_and(|cookie| online.iter().any(|other| other == cookie.text()));
            Sitter { id, name: name.clone(), is_seated: cookie.is_some(), is_connected }
        };
        broadcast.public.seats.iter().map(|seat| sitter(seat.id, &seat.name)).collect()
    }

    /// The seat whose phone is asked for this combatant's rolls.
    pub fn sitter_for(&self, who: Id) -> Option<Sitter> {
        let seat = self.seat_for(who, &self.room.broadcast().public)?;
        self.sitters().into_iter().find(|sitter| sitter.id == seat)
    }

    /// A drone or a spirit with no phone on its own seat is asked on its master's.
    fn seat_for(&self, who: Id, public: &Public) -> Option<Id> {
        let is_taken = |seat: &Id| self.sitters().iter().any(|sitter| sitter.id == *seat && sitter.is_seated);
        let master = public.seats.iter().find(|seat| seat.id != who && seat.crew.contains(&who));
        let own = public.hands(who);
        own.filter(is_taken).or(master.map(|seat| seat.id)).or(own)
    }

    /// Whether a seat was taken or left, so that an open question belongs on another phone.
    fn has_stray_question(&self) -> bool {
        let Broadcast { asks, public, .. } = &*self.room.broadcast();
        asks.open.iter().any(|question| self.seat_for(question.roll.who.id, public) != Some(question.seat))
    }

    pub fn for_another_fight(self) -> Self {
        Self { published: None, ..self }
    }

    /// How long until the fight should be published, if it has changed.
    pub fn due_in(&self, session: &Session) -> Option<Duration> {
        let is_shown = self.published.as_ref().is_some_and(|(revision, pending)| {
            *revision == session.revision() && pending.as_ref().map(Rc::as_ptr) == session.pending().map(Rc::as_ptr)
        });
        let is_shown = is_shown && Arc::ptr_eq(&self.room.broadcast().proposals, session.proposals());
        (!is_shown || self.has_stray_question()).then(|| self.not_before.saturating_duration_since(Instant::now()))
    }

    pub fn publish(&mut self, session: &Session) {
        let game = &session.game;
        let earlier = self.room.broadcast();
        let revision = self.published.replace((session.revision(), session.pending().cloned())).map(|(was, _)| was);
        let has_moved = revision != Some(session.revision());
        let public = if has_moved { Arc::new(game.public(LOG_LINES)) } else { earlier.public.clone() };
        if has_moved && revision.is_some() {
            self.follow_names(&earlier.public, &public);
        }
        let seat_for = |who: Id| self.seat_for(who, &public);
        let asks = session.pending().map(|pending| Asks::of(pending, game.grammar().boosts, &public, &seat_for));
        let mut asks = asks.unwrap_or_default();
        for question in &mut asks.open {
            let same = earlier.asks.open.iter().find(|open| !has_moved && open.is(question));
            self.last_id += u64::from(same.is_none());
            question.id = same.map_or(self.last_id, |open| open.id);
        }
        let proposals = session.proposals().clone();
        let has_news = !asks.is_empty() || !earlier.asks.is_empty() || !Arc::ptr_eq(&proposals, &earlier.proposals);
        if has_moved || has_news {
            self.room.broadcast.send_replace(Arc::new(Broadcast::new(public, asks, proposals, game.head().ruleset)));
            self.not_before = Instant::now() + GAP;
        }
    }

    /// Seats go by name, so that they carry over to the next fight.
    fn follow_names(&self, was: &Public, now: &Public) {
        for seat in &now.seats {
            if let Some(old) = was.seat(seat.id).filter(|old| old.name != seat.name) {
                self.room.reseat(|seats| seats.rename(&old.name, &seat.name));
            }
        }
    }

    /// `is_busy` says that the GM is in the middle of a command.
    pub fn hear(&mut self, call: &Call, session: &mut Session, is_busy: bool) -> Result<Option<Progress>, Refusal> {
        self.publish(session);
        let broadcast = self.room.broadcast();
        let seat = broadcast.seat_named(&call.seat).ok_or(Refusal::NotYours(msg!("phone-no-seat")))?;
        let question = |id: u64| match broadcast.asks.open.iter().find(|question| question.id == id) {
            Some(question) if question.seat == seat => Ok(question),
            Some(_) => Err(Refusal::NotYours(msg!("phone-not-yours"))),
            None => Err(Refusal::NotNow(msg!("phone-too-late"))),
        };
        match &call.deed {
            Deed::Answer { id, value } => answer(question(*id)?, value, session).map(Some),
            Deed::Spend { id, value } => spend(question(*id)?, value, session).map(Some),
            Deed::Retract { id } => match broadcast.asks.answered.iter().find(|answered| answered.receipt.id == *id) {
                Some(Answered { seat: asked, receipt }) if *asked == seat => {
                    session.retract(&receipt.key);
                    Ok(Some(Progress::Asks))
                }
                Some(_) => Err(Refusal::NotYours(msg!("phone-not-yours"))),
                None => Err(Refusal::NotNow(msg!("phone-cannot-retract"))),
            },
            Deed::Done { turn, pass, who } => {
                if who.as_ref().is_some_and(|who| !names::same(who, broadcast.public.cast.name(seat))) {
                    return Err(Refusal::NotNow(msg!("phone-not-your-phase")));
                }
                let clock = session.game.view().clock;
                if session.is_unattended() || clock.active != Some(seat) || clock.turn != *turn || clock.pass != *pass {
                    return Err(Refusal::NotNow(msg!("phone-not-your-phase")));
                }
                let busy = || Refusal::NotNow(msg!("phone-gm-busy"));
                if is_busy {
                    return Err(busy());
                }
                let progress = session
                    .submit(Origin::Phone, session.game.intend(Command::new(verbs::NEXT)))
                    .map_err(|_| busy())?;
                Ok(Some(progress))
            }
            Deed::Propose(sent) => {
                let (seat, wish) = sent.wish(&broadcast.public, &[seat]).map_err(Refusal::BadValue)?;
                let proposal = Proposal::new(&broadcast.public, seat, wish).map_err(Refusal::BadValue)?;
                session.propose(proposal.wish.who, Some(proposal)).map_err(Refusal::NotNow).map(|()| None)
            }
            Deed::Withdraw(sent) => {
                let (_, who) = sent.actor(&broadcast.public, &[seat]).map_err(Refusal::BadValue)?;
                session.propose(who, None).map_err(Refusal::NotNow).map(|()| None)
            }
        }
    }

    /// Once the screen has taken up what was heard, which may play on.
    pub fn reply(&mut self, call: Call, outcome: Result<(), Refusal>, session: &Session) {
        self.publish(session);
        call.reply.send(outcome).ok();
    }
}

fn answer(question: &Question, value: &str, session: &mut Session) -> Result<Progress, Refusal> {
    let given = Given::parse(value).map_err(Refusal::BadValue)?;
    if let Some(doubt) = session.doubt(&question.key, value.into()) {
        return Err(Refusal::BadValue(doubt));
    }
    // The rules' own refusal may come of what follows the roll, and name secrets.
    let refused = |_| Refusal::BadValue(question.fault_in(&given).unwrap_or_else(|| msg!("phone-refused")));
    let Question { id, key, roll, .. } = question.clone();
    session.answer_by_phone(Receipt { id, key, roll, given: given.clone() }).map_err(refused)
}

fn spend(question: &Question, value: &str, session: &mut Session) -> Result<Progress, Refusal> {
    let refused = || Refusal::BadValue(msg!("phone-cannot-spend"));
    let Spendable { offer, spent: before } = question.boost.as_ref().ok_or_else(refused)?;
    if !value.is_empty() && offer.choices.iter().all(|choice| choice.value != value) {
        return Err(refused());
    }
    let spend = |session: &mut Session, value: &str| session.revise(offer, (!value.is_empty()).then(|| value.into()));
    spend(session, value);
    if session.pending().is_some_and(|pending| pending.draft.refusal.is_some()) {
        spend(session, before);
        return Err(refused());
    }
    Ok(Progress::Asks)
}
