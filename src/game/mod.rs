//! A fight in play. From here up the ruleset is out of sight, behind [`Game`].

mod amend;
mod campaign;
mod catalog;
mod chores;
mod correct;
mod differences;
mod draft;
mod importing;
mod opening;
mod pending;
mod proposals;
mod referee;
mod recall;
mod session;
mod setting;
mod summary;

pub use amend::BACK;
pub use campaign::{Campaign, Lookahead, SceneRow, SceneState};
pub use catalog::{Blank, import, launches};
pub use draft::Draft;
pub use importing::Arrival;
pub use opening::Opening;
pub use pending::{Origin, Pending, Progress, Receipt};
pub use proposals::Proposal;
pub use session::Session;
pub use summary::summary;

use std::path::{Path, PathBuf};

use crate::command::{Command, Grammar, Line, Roster};
use crate::dice::RollName;
use crate::fight::account::Account;
use crate::fight::public::Public;
use crate::fight::view::{SheetLine, View};
use crate::fight::{Done, Entry, Id, Mode, Prospects, SkillFigures};
use crate::forecast::{Balance, Simulation};
use crate::store::Library;
use crate::store::saved::{Head, Stage};
use crate::text::Msg;
use std::sync::Arc;

/// A command, and its place in the history.
#[derive(Clone, Debug, Default)]
pub struct Intent {
    pub command: Command,
    /// It takes the place of the step so far back, where 1 is the last. With 0 it is the next step.
    pub back: usize,
    /// The branch of the fight's seed that it rolls with, however often it is tried.
    pub seed: u64,
    /// The called results that the GM stands by, though the dice cannot give them.
    pub insisted: Vec<(RollName, i32)>,
}

impl Intent {
    pub fn amends(&self) -> bool {
        self.back > 0
    }
}

/// What carrying out an intent leaves for the session to do.
pub enum Played {
    /// The history moved. The notice is for the GM, about what the log does not show.
    Recorded {
        record: String,
        notice: Option<Msg>,
    },
    /// The fight is as it was.
    Aside(Msg),
    CopyWanted {
        path: PathBuf,
        overwrite: bool,
    },
}

pub trait Game {
    fn head(&self) -> &Head;
    fn grammar(&self) -> &Grammar;
    fn roster(&self) -> &dyn Roster;
    fn title(&self) -> &str;
    /// For a campaign's scene, whose name may have changed since its file was begun.
    fn rename(&mut self, name: &str);
    fn stage(&self) -> Stage;
    fn log(&self) -> &[Entry];
    fn view(&self) -> View;
    fn sheet(&self, who: Id) -> Vec<SheetLine>;
    /// The range band at this distance, for the weapon in their hand.
    fn band(&self, who: Id, meters: i32) -> Option<Msg>;
    /// What the players may know, with a log of about so many lines.
    fn public(&self, lines: usize) -> Public;

    /// What it came to, as a whole.
    fn account(&self) -> Account;
    /// What it came to in one episode, and what the players knew at the end of that.
    fn episode(&self, number: i32) -> (Account, Public);

    /// Checks a typed line, and works out what `amend` stands for.
    fn read(&self, line: &Line) -> Result<Intent, Msg>;
    /// A command as the next step.
    fn intend(&self, command: Command) -> Intent;
    /// A command begun by a key, as it must be against this target. Refuses one who is out of reach.
    fn approach(&self, command: &Command, target: Id) -> Result<Command, Msg>;
    /// The command so far back, to be edited and played in its own place.
    fn amending(&self, back: usize) -> Result<Intent, Msg>;
    /// The last command with this verb, by anyone or by one combatant. It follows undo and outlives a restart.
    fn recall(&self, verb: &str, by: Option<Id>) -> Option<Command>;
    /// Reads what a form left as typed, as [`Grammar::check`] does.
    fn check(&self, intent: &mut Intent) -> Result<(), Msg>;

    fn play(&mut self, intent: &Intent, mode: Mode) -> Done<Played>;
    /// What a form shows for an intent that is still being filled in. It changes nothing.
    fn draft(&self, intent: &Intent) -> Draft;
    fn odds(&self, command: &Command) -> Result<Prospects, Msg>;
    fn simulation(&self) -> Result<Simulation, Msg>;
    /// The names that [`Self::balance`] takes, the likeliest first.
    fn squads(&self) -> Vec<&str>;
    fn balance(&self, squad: &str) -> Result<Balance, Msg>;

    /// The command that a blank fight opens with, if the game has anything to settle first.
    fn house_rule(&self) -> Option<Command>;
    /// The `add` that begins a player character.
    fn new_character(&self) -> Command;
    /// What `import` would make of a text.
    fn preview(&self, text: &str, figures: Option<SkillFigures>) -> Result<Vec<Arrival>, Msg>;
    fn library(&self) -> Arc<Library>;
    /// Or why that opponent cannot be played.
    fn library_sheet(&self, name: &str) -> Result<Vec<SheetLine>, Msg>;
    /// Returns what the folder has brought to the library.
    fn add_folder(&mut self, folder: &Path) -> Result<Msg, Msg>;
}

#[cfg(test)]
pub mod tests;
