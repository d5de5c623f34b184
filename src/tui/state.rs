//! What the panes draw and the dialogs act on: the fight, and where the GM is looking.

use std::cell::Cell;

use ratatui::text::Line;

use super::campaign::OpenCampaign;
use super::keymap::Keymap;
use super::lines::{self, Text};
use super::look::{ALARM, Look, WARNING};
use super::panes::map::Projection;
use crate::command::{Key, Value};
use crate::fight::view::{Card, View};
use crate::fight::{Event, Id, Role};
use crate::game::{Game, Intent, Origin, Progress, Proposal, Session};
use crate::players::{self, Phones, Setup};
use crate::text::{Lang, Msg, msg};

pub struct State {
    pub session: Session,
    pub lang: Lang,
    pub keymap: Keymap,
    pub is_ascii: bool,
    /// How to share the fight, and the server once it runs.
    pub setup: Setup,
    pub phones: Option<Phones>,
    pub view: View,
    /// As it was before the last step, to show what changed.
    pub earlier: Option<View>,
    pub selected: Option<Id>,
    /// The row that a picker is on. The selection comes back when it closes.
    pub pointed: Option<Id>,
    /// Those whom a picker cannot take.
    pub out_of_reach: Vec<Id>,
    /// The targets picked so far.
    pub marked: Vec<Id>,
    /// Shown until the next key.
    pub notice: Option<Text>,
    pub shows_odds: bool,
    /// The map is hidden on a wide screen, and shown on a narrow one.
    pub is_map_toggled: bool,
    /// That of the map in the last frame, by which a click becomes a spot.
    pub projection: Cell<Option<Projection>>,
    /// Lines typed at the prompt.
    pub typed: Vec<String>,
    /// The one that the session belongs to. It comes after it, so that its lock is let go last.
    pub campaign: Option<OpenCampaign>,
}

impl State {
    pub fn new(session: Session, setup: Setup, look: Look, keymap: &Keymap) -> Self {
        let view = session.game.view();
        let lang = look.lang.in_game(session.game.head().ruleset);
        let mut state = Self {
            keymap: keymap.for_game(session.game.grammar()),
            session,
            lang,
            is_ascii: look.ascii,
            setup,
            phones: None,
            view,
            earlier: None,
            selected: None,
            pointed: None,
            out_of_reach: Vec::new(),
            marked: Vec::new(),
            notice: None,
            shows_odds: true,
            is_map_toggled: false,
            projection: Cell::new(None),
            typed: Vec::new(),
            campaign: None,
        };
        state.take_in_the_session();
        state
    }

    /// Puts another session of the same game on screen, and returns the one that was.
    pub fn show(&mut self, session: Session) -> Session {
        self.drop_command();
        self.session.cancel();
        let left = std::mem::replace(&mut self.session, session);
        (self.view, self.earlier) = (self.session.game.view(), None);
        self.take_in_the_session();
        left
    }

    fn take_in_the_session(&mut self) {
        self.selected = self.view.clock.active.or(self.view.order.first().copied());
        let remarks = std::mem::take(&mut self.session.remarks);
        self.remark(remarks);
    }

    /// One key may pass through several sessions, so their remarks add up.
    pub fn remark(&mut self, remarks: Vec<Msg>) {
        if !remarks.is_empty() {
            let earlier = self.notice.take().map(|notice| Msg::text(notice.to_string()));
            self.notice = Some(Line::styled(self.say(&Msg::row(earlier.into_iter().chain(remarks))), WARNING));
        }
    }

    /// Makes sure that every open session is on the disk.
    pub fn flush(&self) -> Result<(), Msg> {
        self.session.flush().and(self.parked().map_or(Ok(()), Session::flush))
    }

    /// The phones, and the session that they follow.
    pub fn shared(&mut self) -> Option<(&mut Phones, &mut Session)> {
        let parked = self.campaign.as_mut().and_then(|open| open.parked.as_mut());
        Some((self.phones.as_mut()?, parked.unwrap_or(&mut self.session)))
    }

    pub fn game(&self) -> &dyn Game {
        &*self.session.game
    }

    pub fn say(&self, message: &Msg) -> String {
        self.lang.say(message)
    }

    pub fn refuse(&mut self, cause: &Msg) {
        self.notice = Some(lines::refusal(self.lang, cause));
    }

    /// Plays an intent, unless the table must be asked something.
    pub fn submit(&mut self, intent: Intent) -> Result<Progress, Msg> {
        self.session.submit(Origin::Gm, intent).inspect(|progress| self.follow(progress))
    }

    /// Tries the pending command with these answers.
    pub fn answer(&mut self, answers: Vec<(Key, Value)>) -> Result<Progress, Msg> {
        self.session.answer(answers).inspect(|progress| self.follow(progress))
    }

    /// Forgets the pending command, and whom it was picking.
    pub fn drop_command(&mut self) {
        if !self.session.is_unattended() {
            self.session.cancel();
        }
        self.pointed = None;
        self.out_of_reach.clear();
        self.marked.clear();
    }

    /// Starts the server, unless it runs. The inner result is that of writing the link to its file.
    pub fn share(&mut self) -> Result<Result<(), Msg>, Msg> {
        if self.phones.is_none() {
            self.phones = Some(Phones::start(&self.setup, self.live().path())?);
        }
        Ok(self.shared().map_or(Ok(()), |(phones, session)| {
            phones.publish(session);
            phones.write_link()
        }))
    }

    pub fn follow(&mut self, progress: &Progress) {
        let Progress::Done(notice) = progress else { return };
        let earlier = std::mem::replace(&mut self.view, self.session.game.view());
        let clock = &self.view.clock;
        let was = &earlier.clock;
        let moved_on = (clock.active, clock.turn, clock.pass) != (was.active, was.turn, was.pass);
        let kept = self.selected.filter(|who| self.view.card(*who).is_some());
        let wanted = if moved_on { clock.active.or(kept) } else { kept.or(clock.active) };
        self.selected = wanted.or(self.view.order.first().copied());
        self.earlier = Some(earlier);
        self.notice = notice.as_ref().map(|notice| Line::raw(self.say(notice))).or_else(|| self.alarms());
    }

    /// A fall, a bleeding tick or a death stays in sight, however short the log pane is.
    fn alarms(&self) -> Option<Text> {
        let alarms = self.game().log().last()?.events.iter().filter(|event| event.role() == Some(Role::Alarm));
        let text = self.say(&Msg::row(alarms.map(Event::text)));
        (!text.is_empty()).then(|| Line::styled(format!(" {text} "), ALARM))
    }

    /// The one that the keys for proposals mean: the selected row's, which is the actor's unless the GM moves it. A
    /// rigger's phase is also their drone's.
    pub fn proposal(&self) -> Option<&Proposal> {
        let selected = self.selected?;
        let drone = self.view.cards.iter().find(|card| card.hands == selected && card.id != selected);
        self.session.proposal_of(selected).or_else(|| self.session.proposal_of(drone?.id))
    }

    /// "Ana proposes: Attack → Guard 2".
    pub fn describe(&self, proposal: &Proposal) -> Msg {
        let target = proposal.wish.target.and_then(|who| self.view.card(who)).map(|card| Msg::text(&card.name));
        msg!("proposal", who = self.view.name(proposal.wish.who), deed = players::describe(proposal, target))
    }

    /// Whoever is active, or the selected one when nobody is.
    pub fn actor(&self) -> Option<Id> {
        self.view.clock.active.or(self.selected)
    }

    pub fn has_a_floor(&self) -> bool {
        !self.view.places.is_empty() || self.view.cards.iter().any(|card| card.footing.at.is_some())
    }

    /// From the actor.
    pub fn distance_to(&self, card: &Card) -> Option<i32> {
        let is_placed = card.footing.at.is_some() || self.view.chase.is_some();
        is_placed.then(|| distance(&self.view, self.view.card(self.actor()?)?, card))?
    }

    pub fn highlighted(&self) -> Option<Id> {
        self.pointed.or(self.selected)
    }

    /// One step goes round the ends of the roster; a longer one stops at them.
    pub fn row_after(&self, rows: isize) -> Option<Id> {
        let is_open = |who: &Id| !self.out_of_reach.contains(who) || Some(*who) == self.highlighted();
        let order: Vec<Id> = self.view.order.iter().copied().filter(is_open).collect();
        let row = (order.iter().position(|who| Some(*who) == self.highlighted())? as isize).saturating_add(rows);
        let count = order.len() as isize;
        Some(order[if rows.abs() == 1 { row.rem_euclid(count) } else { row.clamp(0, count - 1) } as usize])
    }
}

/// In a chase, the gap between their vehicles overrules their positions.
pub fn distance(view: &View, from: &Card, to: &Card) -> Option<i32> {
    gap(view, from, to).or_else(|| on_the_floor(from, to)).filter(|_| !from.presence.offstage && !to.presence.offstage)
}

fn gap(view: &View, from: &Card, to: &Card) -> Option<i32> {
    let chase = view.chase.as_ref()?;
    let carrier = |card: &Card| {
        let outward = std::iter::successors(Some(card.id), |inner| view.card(*inner)?.vehicle());
        outward.take(view.cards.len()).last()
    };
    let (from, to) = (carrier(from)?, carrier(to)?);
    let (pursuer, _) = [(from, to), (to, from)].into_iter().find(|(_, quarry)| *quarry == chase.quarry)?;
    Some(chase.stretch_of(pursuer)?.meters)
}

/// Someone who has left their body meets others where they are. Anyone else finds them where they lie.
fn on_the_floor(from: &Card, to: &Card) -> Option<i32> {
    let goal = to.footing.body.filter(|_| from.footing.body.is_none()).or(to.footing.at)?;
    Some(from.footing.at?.distance(goal))
}
