//! The players' phones: a web server that shows what they may know, and takes their own rolls.
//! The fight stays on the event loop's thread, which publishes to the server and hears its [`Call`]s as input.

mod address;
mod cards;
mod chase;
mod gate;
mod hosting;
mod limits;
mod link;
mod presence;
mod proposals;
mod questions;
mod reply;
mod room;
mod routes;
mod seating;
mod seats;
mod seats_file;
mod secret;
mod server;
mod sharing;
mod state;
mod stream;

pub use address::Address;
pub use hosting::Sitter;
pub use proposals::describe;
pub use room::Call;
pub use sharing::{Phones, Setup};
pub use state::{Combatant, LOG_LINES, State};
