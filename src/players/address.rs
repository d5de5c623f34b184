//! Where the server listens, and how phones reach it.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::str::FromStr;

use if_addrs::Interface;

use crate::text::{Msg, msg};

const USUAL_PORT: u16 = 7447;
const PORTS_TRIED: u16 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Address {
    pub ip: IpAddr,
    /// None for the usual one, or the next that is free.
    pub port: Option<u16>,
}

impl Default for Address {
    fn default() -> Self {
        Self { ip: Ipv4Addr::UNSPECIFIED.into(), port: None }
    }
}

/// `192.168.1.20:8080`, or either half of it.
impl FromStr for Address {
    type Err = std::net::AddrParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_lowercase().replace("localhost", "127.0.0.1");
        if let Ok(port) = text.strip_prefix(':').unwrap_or(&text).parse() {
            return Ok(Self { port: Some(port), ..Self::default() });
        }
        match text.parse() {
            Ok(ip) => Ok(Self { ip, port: None }),
            Err(_) => text.parse().map(|whole: SocketAddr| Self { ip: whole.ip(), port: Some(whole.port()) }),
        }
    }
}

impl Address {
    /// Where the port is left open, the one used `before` comes first, so that the link outlives a restart.
    pub(super) fn listen(self, before: Option<u16>) -> io::Result<TcpListener> {
        let ports: Vec<u16> = match self.port {
            None => before.into_iter().chain(USUAL_PORT..USUAL_PORT + PORTS_TRIED).collect(),
            Some(0) => before.into_iter().chain([0]).collect(),
            Some(port) => vec![port],
        };
        let addresses: Vec<SocketAddr> = ports.into_iter().map(|port| SocketAddr::new(self.ip, port)).collect();
        TcpListener::bind(&addresses[..])
    }

    /// The likeliest first. Empty if it listens everywhere and this machine is on no network.
    pub(super) fn networks(self) -> Vec<Network> {
        if !self.ip.is_unspecified() {
            return vec![Network { name: String::new(), ip: self.ip }];
        }
        Network::among(if_addrs::get_if_addrs().unwrap_or_default())
    }

    pub(super) fn trouble(error: &io::Error) -> Msg {
        match error.kind() {
            ErrorKind::AddrInUse => msg!("share-port-taken"),
            ErrorKind::AddrNotAvailable => msg!("share-not-ours"),
            _ => msg!("share-failed", cause = Msg::io(error)),
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Network {
    pub name: String,
    pub ip: IpAddr,
}

impl Network {
    fn among(interfaces: Vec<Interface>) -> Vec<Self> {
        let up = interfaces.into_iter().filter(Interface::is_oper_up);
        let usable = up.filter(|one| one.ip().is_ipv4() && !one.is_loopback() && !one.is_link_local());
        let mut networks: Vec<Self> = usable.map(|one| Self { ip: one.ip(), name: one.name }).collect();
        networks.sort_by_key(Self::rank);
        networks
    }

    /// Home networks are mostly 192.168, and those of containers and virtual machines 172.
    fn rank(&self) -> u8 {
        match self.ip {
            IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]) => 0,
            IpAddr::V4(ip) if ip.octets().starts_with(&[10]) => 1,
            _ => 2,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_half_of_an_address_may_be_left_out() {
        let read = |text: &str| text.parse().ok().map(|Address { ip, port }| (ip.to_string(), port));
        assert_eq!(read("8080"), Some(("0.0.0.0".into(), Some(8080))));
        assert_eq!(read(":8080"), read("0.0.0.0:8080"));
        assert_eq!(read("LocalHost:0"), Some(("127.0.0.1".into(), Some(0))));
        assert_eq!(read("::1"), Some(("::1".into(), None)));
        assert_eq!(["", "70000", "wifi", "1.2.3:4"].map(read), [None, None, None, None]);
    }

    #[test]
    fn a_network_that_is_down_is_not_offered() {
        use if_addrs::IfOperStatus::{Down, Up};
        let any = if_addrs::get_if_addrs().unwrap().into_iter().find(|one| one.ip().is_ipv4()).unwrap();
        let interface = |(ip, status): (&str, _)| {
            let mut interface = any.clone();
            if let if_addrs::IfAddr::V4(address) = &mut interface.addr {
                address.ip = ip.parse().unwrap();
            }
            interface.oper_status = status;
            interface
        };
        let all = [("172.17.0.1", Up), ("192.168.1.2", Down), ("127.0.0.1", Up), ("10.0.0.2", Up)].map(interface);
        let offered = Network::among(all.into()).into_iter().map(|network| network.ip.to_string());
        assert_eq!(Vec::from_iter(offered), ["10.0.0.2", "172.17.0.1"]);
    }

    #[test]
    fn a_taken_port_is_passed_over_unless_it_was_asked_for() {
        let loopback = Address { ip: Ipv4Addr::LOCALHOST.into(), port: None };
        let first = loopback.listen(None).unwrap();
        let taken = first.local_addr().unwrap().port();
        assert_ne!(loopback.listen(Some(taken)).unwrap().local_addr().unwrap().port(), taken);
        assert_eq!(Address { port: Some(taken), ..loopback }.listen(None).unwrap_err().kind(), ErrorKind::AddrInUse);
    }
}
