//! A combat tracker for tabletop game masters. This crate is a program: [`main`] is all that it offers.
//!
//! Each module imports only those listed below it. `docs/architecture.md` has the map.

mod cli;
mod tui;
mod report;
mod players;
mod game;
mod store;
mod forecast;
mod rules;
mod fight;
mod command;
mod dice;
mod text;

/// Runs the program on the arguments of this process.
pub fn main() -> std::process::ExitCode {
    cli::main()
}
