//! The event loop's side: starting and stopping, publishing the fight, and carrying out what the phones ask.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::watch;

use super::link::Link;
use super::questions::{Answered, Asks, Question, Spendable};
use super::room::{Broadcast, Call, Deed, Refusal, Room};
use super::seats_file::SeatsFile;
use super::server::Server;
use super::{Address, LOG_LINES};
use crate::command::{Command, verbs};
use crate::dice::Given;
use crate::fight::Id;
use crate::fight::public::Public;
use crate::game::{Origin, Pending, Progress, Proposal, Receipt, Session};
use crate::store::{Home, Waker};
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

/// A running server.
pub struct Phones {
    pub(super) room: Arc<Room>,
    _server: Server,
    last_id: u64,
    /// The fight's revision and pending command, as last published. None for a fight that has not been.
    published: Option<(u64, Option<Rc<Pending>>)>,
    not_before: Instant,
}

impl Phones {
    /// A fight that was shared before gets the same link again.
    pub fn start(setup: &Setup, fight: Option<&Path>) -> Result<Self, Msg> {
        let Setup { address, links, home, lang, deliver, redraw } = setup.clone();
        let file = SeatsFile::claim(&home, fight.and_then(whole_path).as_deref());
        let trouble = |error| Address::trouble(&error);
        let seats = file.load();
        let listener = address.listen(seats.port).map_err(trouble)?;
        let port = listener.local_addr().map_err(trouble)?.port();
        let last_id = u64::from(seats.runs) * QUESTIONS_A_RUN;
        let broadcast = watch::Sender::new(Arc::default());
        let (seats, link) = (Mutex::new(seats), Link::new(address, port, links));
        let (unsaved, presence) = Default::default();
        let room = Arc::new(Room { broadcast, seats, file, link, unsaved, presence, lang, deliver, redraw });
        room.reseat(|seats| (seats.port, seats.runs) = (Some(port), seats.runs.wrapping_add(1)));
        let _server = Server::start(listener, room.clone()).map_err(trouble)?;
        Ok(Self { room, _server, last_id, published: None, not_before: Instant::now() })
    }

    /// A drone or a spirit with no phone on its own seat is asked on its master's.
    pub(super) fn seat_for(&self, who: Id, public: &Public) -> Option<Id> {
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
        if revision.is_none() {
            self.room.reseat(|seats| seats.fight = session.path().and_then(whole_path));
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
            self.room.show(Broadcast::new(public, asks, proposals, game.head().ruleset));
            self.not_before = Instant::now() + GAP;
        }
    }

    /// `is_busy` says that the GM is in the middle of a command.
    pub fn hear(&mut self, call: &Call, session: &mut Session, is_busy: bool) -> Result<Option<Progress>, Refusal> {
        self.publish(session);
        let (broadcast, seats) = self.room.seated(Some(&call.phone))?;
        let question = |id: u64| match broadcast.asks.open.iter().find(|question| question.id == id) {
            Some(question) if seats.contains(&question.seat) => Ok(question),
            Some(_) => Err(Refusal::NotYours(msg!("phone-not-yours"))),
            None => Err(Refusal::NotNow(msg!("phone-too-late"))),
        };
        match &call.deed {
            Deed::Answer { id, value } => answer(question(*id)?, value, session).map(Some),
            Deed::Spend { id, value } => spend(question(*id)?, value, session).map(Some),
            Deed::Retract { id } => match broadcast.asks.answered.iter().find(|answered| answered.receipt.id == *id) {
                Some(Answered { seat: asked, receipt }) if seats.contains(asked) => {
                    session.retract(&receipt.key);
                    Ok(Some(Progress::Asks))
                }
                Some(_) => Err(Refusal::NotYours(msg!("phone-not-yours"))),
                None => Err(Refusal::NotNow(msg!("phone-cannot-retract"))),
            },
            Deed::Done { turn, pass, who } => {
                let clock = session.game.view().clock;
                let is_meant = |seat| who.as_ref().is_none_or(|who| names::same(broadcast.public.cast.name(seat), who));
                let is_theirs = clock.active.is_some_and(|active| seats.contains(&active) && is_meant(active));
                if session.is_unattended() || !is_theirs || clock.turn != *turn || clock.pass != *pass {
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
                let (seat, wish) = sent.wish(&broadcast.public, &seats).map_err(Refusal::BadValue)?;
                let proposal = Proposal::new(&broadcast.public, seat, wish).map_err(Refusal::BadValue)?;
                session.propose(proposal.wish.who, Some(proposal)).map_err(Refusal::NotNow).map(|()| None)
            }
            Deed::Withdraw(sent) => {
                let actors = sent.actors(&broadcast.public, &seats).map_err(Refusal::BadValue)?;
                actors
                    .into_iter()
                    .try_for_each(|(_, who)| session.propose(who, None))
                    .map_err(Refusal::NotNow)
                    .map(|()| None)
            }
        }
    }

    /// Once the screen has taken up what was heard, which may play on.
    pub fn reply(&mut self, call: Call, outcome: Result<(), Refusal>, session: &Session) {
        self.publish(session);
        call.reply.send(outcome).ok();
    }
}

fn whole_path(fight: &Path) -> Option<String> {
    Some(std::path::absolute(fight).ok()?.to_string_lossy().into())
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
