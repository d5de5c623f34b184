//! Server-sent events. A reader who falls behind skips to the latest state. One whose state is unchanged is sent
//! nothing, since even an empty event would tell that the GM did something.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::http::Uri;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use serde_json::Value;
use tokio::sync::watch;

use super::gate::Visit;
use super::presence::Ticket;
use super::room::{Broadcast, lock};
use super::seating;

/// How often a page's stream looks whether it is still wanted.
const GLANCE: Duration = Duration::from_millis(500);

/// The page asks for `events?page`. It is sent the seats too, and must show that it is still there.
pub async fn events(Extension(visit): Extension<Visit>, uri: Uri) -> Response {
    let listener = Listener::new(visit, uri.query() == Some("page"));
    let events = futures_util::stream::unfold(listener, |mut listener| async move {
        Some((Ok::<_, Infallible>(listener.next().await?), listener))
    });
    Sse::new(events).keep_alive(KeepAlive::new()).into_response()
}

/// Counts a phone as connected for as long as it lives.
struct Listener {
    visit: Visit,
    is_a_page: bool,
    ticket: Option<Ticket>,
    changes: watch::Receiver<Arc<Broadcast>>,
    sent_state: Arc<str>,
    sent_seats: Value,
}

impl Listener {
    fn new(visit: Visit, is_a_page: bool) -> Self {
        let arrive = |phone| lock(&visit.room.presence).arrive(phone, is_a_page, Instant::now());
        let ticket = visit.phone.as_ref().map(arrive);
        let changes = visit.room.broadcast.subscribe();
        let listener = Self { visit, is_a_page, ticket, changes, sent_state: "".into(), sent_seats: Value::Null };
        listener.tell_the_gm();
        listener
    }

    async fn next(&mut self) -> Option<Event> {
        while self.is_wanted() {
            self.changes.mark_unchanged();
            if let Some(event) = self.new_seats().or_else(|| self.new_state()) {
                return Some(event);
            }
            if self.is_a_page {
                tokio::time::timeout(GLANCE, self.changes.changed()).await.ok();
            } else {
                self.changes.changed().await.ok()?;
            }
        }
        None
    }

    fn is_wanted(&self) -> bool {
        let Visit { room, link, .. } = &self.visit;
        let has_the_link = lock(&room.seats).link == *link;
        has_the_link && self.ticket.is_none_or(|ticket| lock(&room.presence).is_wanted(ticket, Instant::now()))
    }

    fn new_seats(&mut self) -> Option<Event> {
        let seats = self.is_a_page.then(|| seating::list(&self.visit));
        self.sent_seats = seats.filter(|seats| *seats != self.sent_seats)?;
        Some(Event::default().event("seats").data(self.sent_seats.to_string()))
    }

    fn new_state(&mut self) -> Option<Event> {
        self.sent_state = Some(self.visit.state()).filter(|state| *state != self.sent_state)?;
        Some(Event::default().data(&*self.sent_state))
    }

    fn tell_the_gm(&self) {
        if self.visit.player().is_ok() {
            (self.visit.room.redraw)();
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        if let Some(ticket) = self.ticket {
            lock(&self.visit.room.presence).depart(ticket);
            self.tell_the_gm();
        }
    }
}
