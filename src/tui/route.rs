//! Where a key takes the program.

use crate::game::Session;

pub enum Route {
    Fight(Box<Session>),
    Launcher,
    /// From the launcher, to the fight that it was opened from.
    Back,
    Quit,
}
