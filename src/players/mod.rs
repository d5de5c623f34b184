//! The players' phones: a web server that shows what they may know, and takes their own rolls.
//! The fight stays on the event loop's thread, which publishes to the server and hears its [`Call`]s as input.

mod address;
mod cards;
mod gate;
mod limits;
mod proposals;
mod questions;
mod room;
mod routes;
mod seats;
mod server;
mod sharing;
mod state;

pub use address::Address;
pub use proposals::describe;
pub use room::Call;
pub use sharing::{Phones, Setup, Sitter};
pub use state::{Combatant, LOG_LINES, State};
