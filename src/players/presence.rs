//! Which phones are listening.

use std::time::Instant;

use super::limits::{LONGEST_SILENCE, MOST_PAGES};
use super::secret::Secret;

#[derive(Clone, Copy, PartialEq)]
pub struct Ticket(u64);

struct Stream {
    ticket: Ticket,
    phone: Secret,
    /// When its phone last asked for anything. None for a program's, which counts for as long as it is open.
    heard: Option<Instant>,
}

/// The open streams that have a cookie, oldest first.
#[derive(Default)]
pub struct Presence {
    streams: Vec<Stream>,
    opened: u64,
}

impl Presence {
    /// A page's stream may take the place of the same browser's oldest.
    pub fn arrive(&mut self, phone: &Secret, is_a_page: bool, now: Instant) -> Ticket {
        self.opened += 1;
        let ticket = Ticket(self.opened);
        self.streams.push(Stream { ticket, phone: phone.clone(), heard: is_a_page.then_some(now) });
        let pages = self.streams.iter().rev().filter(|stream| stream.phone == *phone && stream.heard.is_some());
        if let Some(oldest) = pages.map(|stream| stream.ticket).nth(MOST_PAGES) {
            self.depart(oldest);
        }
        ticket
    }

    pub fn depart(&mut self, ticket: Ticket) {
        self.streams.retain(|stream| stream.ticket != ticket);
    }

    pub fn hear(&mut self, phone: &Secret, now: Instant) {
        for stream in self.streams.iter_mut().filter(|stream| stream.phone == *phone) {
            stream.heard = stream.heard.and(Some(now));
        }
    }

    /// False once it has made way for another, or its page has fallen silent.
    pub fn is_wanted(&self, ticket: Ticket, now: Instant) -> bool {
        let stream = self.streams.iter().find(|stream| stream.ticket == ticket);
        stream.is_some_and(|stream| stream.heard.is_none_or(|heard| now - heard < LONGEST_SILENCE))
    }

    pub fn has(&self, phone: &Secret) -> bool {
        self.streams.iter().any(|stream| stream.phone == *phone)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_that_falls_silent_has_gone_but_a_program_has_not() {
        let start = Instant::now();
        let (quiet, talking) = (Secret::new(), Secret::new());
        let mut presence = Presence::default();
        let tickets = [(&quiet, true), (&quiet, false), (&talking, true)]
            .map(|(phone, is_a_page)| presence.arrive(phone, is_a_page, start));
        presence.hear(&talking, start + LONGEST_SILENCE / 2);
        assert_eq!(tickets.map(|ticket| presence.is_wanted(ticket, start + LONGEST_SILENCE)), [false, true, true]);
    }
}
