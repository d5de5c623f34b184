//! The real binary, as scripts and terminals meet it.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod binary;
mod chummer;
mod command_line;
mod files;
mod forecasts;
mod formats;
mod keeping;
mod settings;
mod statblocks;
mod tables;
#[cfg(unix)]
mod browser;
#[cfg(unix)]
mod corrections;
mod evening;
#[cfg(unix)]
mod page;
#[cfg(unix)]
mod parties;
mod phone;
#[cfg(unix)]
mod players;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod seats;
#[cfg(unix)]
mod terminal;

use binary::{Folder, assert_holds, finish, fixture};
