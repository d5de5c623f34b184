//! Where a key takes the program.

use std::path::PathBuf;

use crate::game::Session;

pub enum Route {
    Fight(Box<Session>),
    /// To its home.
    Campaign(PathBuf),
    Launcher,
    /// From the launcher, to the fight that it was opened from.
    Back,
    Quit,
}
