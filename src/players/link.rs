//! The address that phones open, which follows this machine from one network to the next.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::Address;
use super::address::Network;
use super::limits::NETWORKS_EVERY;
use super::room::{Room, lock};
use crate::store::files;
use crate::text::Msg;

pub struct Link {
    address: Address,
    port: u16,
    /// Where to write it, for scripts.
    file: Option<PathBuf>,
    networks: Mutex<Vec<Network>>,
}

impl Link {
    pub fn new(address: Address, port: u16, file: Option<PathBuf>) -> Self {
        Self { address, port, file, networks: Mutex::new(address.networks()) }
    }

    pub fn networks(&self) -> Vec<Network> {
        lock(&self.networks).clone()
    }
}

impl Room {
    /// The one that the link names. None if this machine is on no network.
    pub fn network(&self) -> Option<Network> {
        let chosen = lock(&self.seats).ip;
        let networks = lock(&self.link.networks);
        networks.iter().find(|network| Some(network.ip) == chosen).or(networks.first()).cloned()
    }

    pub fn url(&self) -> String {
        let ip = self.network().map_or(Ipv4Addr::LOCALHOST.into(), |network| network.ip);
        format!("http://{}/{}/", SocketAddr::new(ip, self.link.port), lock(&self.seats).link.text())
    }

    pub fn write_link(&self) -> Result<(), Msg> {
        let Some(file) = &self.link.file else { return Ok(()) };
        let held = files::held(file);
        // A slip on the command line must not cost the GM a file.
        let is_ours = held.is_empty() || held.starts_with(b"http://");
        files::write(file, format!("{}\n", self.url()).as_bytes(), is_ours)
    }

    pub fn move_to(&self, networks: Vec<Network>) {
        if self.link.networks() != networks {
            *lock(&self.link.networks) = networks;
            // The dialog tries again as it opens, and says what went wrong.
            self.write_link().ok();
            (self.redraw)();
        }
    }
}

pub async fn follow_networks(room: Arc<Room>) {
    while room.link.address.ip.is_unspecified() {
        tokio::time::sleep(NETWORKS_EVERY).await;
        room.move_to(room.link.address.networks());
    }
}
