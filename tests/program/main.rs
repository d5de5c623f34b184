//! The real binary, as scripts and terminals meet it.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod balancing;
mod binary;
mod campaigns;
mod chummer;
mod chummer_data;
mod command_line;
mod corrections;
mod files;
mod forecasts;
mod formats;
mod keeping;
mod library;
mod parties;
mod recaps;
mod rosters;
mod scenes;
mod settings;
mod statblocks;
mod tables;
#[cfg(unix)]
mod browser;
#[cfg(unix)]
mod evening;
#[cfg(unix)]
mod home;
#[cfg(unix)]
mod page;
#[cfg(unix)]
mod phone;
#[cfg(unix)]
mod players;
#[cfg(unix)]
mod proposals;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod seats;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod wheels;

use binary::{Folder, assert_holds, finish, fixture};
