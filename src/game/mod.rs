//! A fight in play. From here up the ruleset is out of sight, behind [`Game`].

mod amend;
mod catalog;
mod draft;
mod outside;
mod play;
mod session;

pub use catalog::kits;
pub use draft::Draft;
pub use session::{Opening, Session};

use crate::command::{Command, Grammar, Line};
use crate::fight::view::{SheetLine, View};
use crate::fight::{Clock, Done, Entry, Id, Mode, Odds};
use crate::forecast::Simulation;
use crate::store::saved::Head;
use crate::text::Msg;

/// A command, and whether it takes the place of the last one.
#[derive(Clone, Debug, Default)]
pub struct Order {
    pub command: Command,
    pub amends: bool,
}

impl From<Command> for Order {
    fn from(command: Command) -> Self {
        Self { command, amends: false }
    }
}

/// What carrying out an order leaves to do.
#[derive(Default)]
pub struct Played {
    /// For the saved fight.
    record: Option<String>,
    /// For the GM, about something that the log does not show.
    notice: Option<Msg>,
}

pub trait Game {
    fn head(&self) -> &Head;
    fn grammar(&self) -> &Grammar;
    fn clock(&self) -> &Clock;
    fn log(&self) -> &[Entry];
    fn view(&self) -> View;
    fn sheet(&self, who: Id) -> Vec<SheetLine>;
    /// Those that a list of names means, or nobody.
    fn find(&self, names: &str) -> Vec<Id>;

    /// Checks a typed line, and works out what `amend` stands for.
    fn read(&self, line: &Line) -> Result<Order, Msg>;
    /// The last command, to be edited and played in its own place.
    fn last_order(&self) -> Result<Order, Msg>;
    fn play(&mut self, order: &Order, mode: Mode) -> Done<Played>;
    /// What a form shows for an order that is still being filled in. It changes nothing.
    fn draft(&self, order: &Order) -> Draft;

    fn odds(&self, command: &Command) -> Result<Odds, Msg>;
    fn simulation(&self) -> Result<Simulation, Msg>;

    fn library(&self) -> Vec<String>;
    /// The GM's library files that could not be read, if the library has been looked at.
    fn library_problems(&self) -> Vec<Msg>;
    fn library_sheet(&self, name: &str) -> Vec<SheetLine>;
}

#[cfg(test)]
pub mod tests;
