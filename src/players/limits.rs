//! What any one client may ask of the server. `docs/players.md` states these figures.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

pub const LARGEST_BODY: usize = 4096;
pub const LARGEST_HEAD: usize = 16 * 1024;
/// For a request's head or its body to arrive.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// Well under the usual limit on open files, so that the fight can still be saved.
pub const MOST_CONNECTIONS: usize = if cfg!(target_os = "macos") { 200 } else { 600 };
pub const MOST_CONNECTIONS_EACH: usize = MOST_CONNECTIONS / 2;
/// A browser opens six connections to one server at most, and its streams must leave some for its requests.
pub const MOST_PAGES: usize = 3;
/// A page asks for the state every 3 seconds. After this long without a word, its phone has gone.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(10);
pub const NETWORKS_EVERY: Duration = Duration::from_secs(2);
const READS_A_SECOND: u32 = 500;
const POSTS_A_SECOND: u32 = 100;

/// An address, and its cookie if that holds a seat: a flood from a phone's own address still leaves that phone its share.
pub type Client = (IpAddr, Option<String>);

/// The requests of the second under way.
pub struct Tally {
    since: Instant,
    counts: HashMap<(Client, bool), u32>,
}

impl Tally {
    pub fn new(now: Instant) -> Self {
        Self { since: now, counts: HashMap::new() }
    }

    pub fn admits(&mut self, client: Client, is_post: bool, now: Instant) -> bool {
        if now - self.since >= Duration::from_secs(1) {
            *self = Self::new(now);
        }
        let count = self.counts.entry((client, is_post)).or_default();
        *count = count.saturating_add(1);
        *count <= if is_post { POSTS_A_SECOND } else { READS_A_SECOND }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_costs_only_its_sender_and_only_for_that_second() {
        let now = Instant::now();
        let ip = IpAddr::from([127, 0, 0, 1]);
        let mut tally = Tally::new(now);
        assert_eq!((0..1000).filter(|_| tally.admits((ip, None), true, now)).count(), POSTS_A_SECOND as usize);
        assert!(tally.admits((ip, Some("Vesper".into())), true, now));
        assert!(tally.admits((ip, None), true, now + Duration::from_secs(1)));
    }
}
