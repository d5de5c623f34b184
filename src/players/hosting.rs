//! What the GM sees of the link and the seats, and may do about them.

use super::Phones;
use super::address::Network;
use super::room::lock;
use super::seats::Seats;
use crate::fight::Id;
use crate::fight::public::Seat;
use crate::text::Msg;

/// A player character, as the GM sees their seat.
pub struct Sitter {
    pub id: Id,
    pub name: String,
    pub is_seated: bool,
    pub is_connected: bool,
}

impl Phones {
    pub fn link(&self) -> String {
        self.room.url()
    }

    /// To the file that `--links` names.
    pub fn write_link(&self) -> Result<(), Msg> {
        self.room.write_link()
    }

    /// The old link and its seats are void.
    pub fn renew_link(&self) -> Result<(), Msg> {
        self.room.reseat(Seats::renew);
        self.write_link()
    }

    /// Why the link will not outlive the program, if it will not.
    pub fn unsaved(&self) -> Option<Msg> {
        lock(&self.room.unsaved).clone()
    }

    /// The one that the link names. None if this machine is on no network.
    pub fn network(&self) -> Option<Network> {
        self.room.network()
    }

    pub fn has_other_networks(&self) -> bool {
        self.room.link.networks().len() > 1
    }

    /// Goes so many places round the list of networks.
    pub fn change_network(&self, by: isize) -> Result<(), Msg> {
        let (networks, current) = (self.room.link.networks(), self.network());
        if let Some(place) = networks.iter().position(|network| Some(network) == current.as_ref()) {
            let next = (place.cast_signed() + by).rem_euclid(networks.len().cast_signed());
            self.room.reseat(|seats| seats.ip = Some(networks[next.cast_unsigned()].ip));
        }
        self.write_link()
    }

    pub fn is_locked(&self) -> bool {
        lock(&self.room.seats).locked
    }

    pub fn toggle_lock(&self) {
        self.room.reseat(|seats| seats.locked ^= true);
    }

    pub fn free(&self, who: Id) {
        if let Some(seat) = self.room.broadcast().public.seat(who) {
            self.room.reseat(|seats| seats.free(|held| held.is(seat)));
        }
    }

    pub fn sitters(&self) -> Vec<Sitter> {
        let broadcast = self.room.broadcast();
        let seats = lock(&self.room.seats);
        let presence = lock(&self.room.presence);
        let sitter = |seat: &Seat| {
            let held = seats.holding(seat);
            let is_connected = held.is_some_and(|held| held.phones.iter().any(|phone| presence.has(phone)));
            Sitter { id: seat.id, name: seat.name.clone(), is_seated: held.is_some(), is_connected }
        };
        broadcast.public.seats.iter().map(sitter).collect()
    }

    /// The seat whose phone is asked for this combatant's rolls.
    pub fn sitter_for(&self, who: Id) -> Option<Sitter> {
        let seat = self.seat_for(who, &self.room.broadcast().public)?;
        self.sitters().into_iter().find(|sitter| sitter.id == seat)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::players::Setup;
    use crate::store::Home;
    use crate::text::Lang;

    #[test]
    fn the_link_and_its_file_follow_the_networks() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("link");
        let setup = Setup {
            address: "127.0.0.1:0".parse().unwrap(),
            links: Some(file.clone()),
            home: Home::new(Some(folder.path().into())),
            lang: Lang::En,
            deliver: Arc::new(drop),
            redraw: Arc::new(|| {}),
        };
        let phones = Phones::start(&setup, None).unwrap();
        let network = |last: u8| Network { name: "wifi".into(), ip: [127, 0, 0, last].into() };
        let names = |host: &str| std::fs::read_to_string(&file).unwrap().starts_with(&format!("http://{host}:"));
        phones.room.move_to(vec![network(2), network(3), network(4)]);
        assert!(names("127.0.0.2"));
        phones.change_network(-1).unwrap();
        assert!(names("127.0.0.4"));
        phones.room.move_to(vec![network(5)]);
        assert!(names("127.0.0.5"));
        phones.room.move_to(Vec::new());
        phones.change_network(1).unwrap();
        assert!(names("127.0.0.1") && phones.network().is_none());
    }
}
