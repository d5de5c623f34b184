//! The link and who sits where. They are kept in the data folder, never in a fight, which people pass around.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use super::secret::Secret;
use crate::fight::public::Seat;
use crate::text::names;

/// Past this, a seat forgets the browser that came first.
const MOST_BROWSERS: usize = 4;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Seats {
    pub link: Secret,
    pub port: Option<u16>,
    /// The network that the GM chose.
    pub ip: Option<IpAddr>,
    pub locked: bool,
    /// How often sharing has begun. Questions are numbered from it, so that an old answer fits no new question.
    pub runs: u32,
    /// The file of the fight that was last shared.
    #[serde(default)]
    pub fight: Option<String>,
    /// The one that was last asked for comes first.
    #[serde(default)]
    held: Vec<Held>,
    /// How earlier releases kept the seats: a name and a cookie.
    #[serde(default, skip_serializing)]
    taken: Vec<(String, Secret)>,
}

/// A seat that someone has taken.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Held {
    lasting_id: String,
    /// The one that the character last had.
    name: String,
    /// Whoever shows it has the seat too.
    pub key: Secret,
    /// The cookie of each of its player's browsers.
    pub phones: Vec<Secret>,
}

impl Held {
    fn new(lasting_id: &str, name: &str, phone: Secret) -> Self {
        Self { lasting_id: lasting_id.into(), name: name.into(), key: Secret::new(), phones: vec![phone] }
    }

    pub fn is(&self, seat: &Seat) -> bool {
        names::same(&self.lasting_id, &seat.lasting_id)
    }

    /// As in a party, a name counts only where one of the two has no other id.
    fn is_namesake_of(&self, seat: &Seat) -> bool {
        let is_an_id = |id: &str| names::same(id, &seat.name);
        names::same(&self.name, &seat.name) && (is_an_id(&self.lasting_id) || is_an_id(&seat.lasting_id))
    }
}

impl Seats {
    pub fn new() -> Self {
        let (port, ip, locked, runs, fight, held, taken) = Default::default();
        Self { link: Secret::new(), port, ip, locked, runs, fight, held, taken }
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        let mut seats: Self = ron::de::from_bytes(bytes).ok()?;
        seats.held.extend(seats.taken.drain(..).map(|(name, phone)| Held::new(&name, &name, phone)));
        Some(seats)
    }

    /// The old link and its seats are void.
    pub fn renew(&mut self) {
        (self.link, self.held, self.locked) = (Secret::new(), Vec::new(), false);
    }

    pub fn holding(&self, seat: &Seat) -> Option<&Held> {
        self.held.iter().find(|held| held.is(seat))
    }

    pub fn of(&self, phone: &Secret) -> impl Iterator<Item = &Held> {
        self.held.iter().filter(move |held| held.phones.contains(phone))
    }

    /// The seat must be free.
    pub fn take(&mut self, seat: &Seat, phone: &Secret) {
        self.held.insert(0, Held::new(&seat.lasting_id, &seat.name, phone.clone()));
    }

    /// Gives a phone the seat that has this key, as its first. False if no seat has.
    pub fn join(&mut self, key: &str, phone: &Secret) -> bool {
        let Some(place) = self.held.iter().position(|held| held.key.is(key)) else { return false };
        let mut held = self.held.remove(place);
        held.phones.retain(|other| other != phone);
        held.phones.insert(0, phone.clone());
        held.phones.truncate(MOST_BROWSERS);
        self.held.insert(0, held);
        true
    }

    pub fn free(&mut self, is_meant: impl Fn(&Held) -> bool) {
        self.held.retain(|held| !is_meant(held));
    }

    /// Finds each seat's character among the players of a fight. Returns whether it learned a new id or name.
    pub fn recognize(&mut self, players: &[Seat]) -> bool {
        let mut has_learned = false;
        for seat in players {
            let is_absent = |held: &Held| !players.iter().any(|player| held.is(player));
            let namesake = || self.held.iter().position(|held| held.is_namesake_of(seat) && is_absent(held));
            let Some(place) = self.held.iter().position(|held| held.is(seat)).or_else(namesake) else { continue };
            let held = &mut self.held[place];
            has_learned |= (&held.lasting_id, &held.name) != (&seat.lasting_id, &seat.name);
            held.lasting_id.clone_from(&seat.lasting_id);
            held.name.clone_from(&seat.name);
        }
        has_learned
    }
}
