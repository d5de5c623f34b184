//! A game and its saved fight, kept in step.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::catalog::{Opened, Upgrade};
use super::{Game, Intent, Opening, Pending, Played, Proposal};
use crate::command::verbs;
use crate::fight::{Done, Mode};
use crate::store::saved::Flaw;
use crate::store::{Autosave, Claim, Journal, Saving, files, saved};
use crate::text::{Msg, msg};

/// How long leaving waits for a slow disk.
const LAST_CHANCE: Duration = Duration::from_secs(3);

pub struct Session {
    pub game: Box<dyn Game>,
    /// What the user should know about how it was opened.
    pub remarks: Vec<Msg>,
    /// Its file has more steps than could be read.
    pub is_damaged: bool,
    pub(super) pending: Option<Rc<Pending>>,
    pub(super) proposals: Arc<Vec<Proposal>>,
    journal: Journal,
    revision: u64,
    /// For a file of an earlier format, until the first command.
    upgrade: Option<Upgrade>,
    /// Its text in the present format. It waits for the first new record, so that reading a fight changes nothing.
    upgraded: Option<Vec<u8>>,
    autosave: Option<Autosave>,
    /// Its file is a campaign's, so saving never moves to another.
    is_anchored: bool,
    /// Its file is yet to be made, under a name of the program's choosing.
    is_unnamed: bool,
    /// Why it takes no step, if it takes none.
    refusal: Option<Msg>,
    opening: Opening,
}

impl Session {
    pub(super) fn new(Opened { game, text, upgrade, remarks, flaw }: Opened, opening: Opening) -> Self {
        Self {
            game,
            remarks,
            is_damaged: flaw.is_some_and(Flaw::is_damage),
            pending: None,
            proposals: Arc::default(),
            journal: Journal::new(text),
            revision: 0,
            upgrade,
            upgraded: None,
            autosave: None,
            is_anchored: false,
            is_unnamed: false,
            refusal: None,
            opening,
        }
    }

    pub(super) fn anchored(mut self, claim: Claim) -> Self {
        self.is_anchored = true;
        self.save_to(claim);
        self
    }

    pub(super) fn read_only(self, refusal: Msg) -> Self {
        Self { refusal: Some(refusal), ..self }
    }

    /// Refuses a command that would change what is only being looked at.
    pub fn check_open(&self, verb: &str) -> Result<(), Msg> {
        let only_writes_a_file = [verbs::SAVE, verbs::EXPORT, verbs::KEEP].contains(&verb);
        self.refusal.clone().filter(|_| !only_writes_a_file).map_or(Ok(()), Err)
    }

    pub(super) fn text(&self) -> Vec<u8> {
        self.journal.lock().text.clone()
    }

    /// Carries out an intent and saves it. It may leave a notice about what the log does not show.
    pub fn play(&mut self, intent: &Intent, mode: Mode) -> Done<Option<Msg>> {
        self.check_open(intent.command.verb)?;
        // First, so that a file that cannot be upgraded refuses the command before it has changed anything.
        if let Some(upgrade) = self.upgrade {
            self.upgraded = Some(upgrade(&self.journal.lock().text)?);
            self.upgrade = None;
        }
        let notice = match self.game.play(intent, mode)? {
            Played::Recorded { record, notice } => {
                self.append(&record);
                notice
            }
            Played::Aside(notice) => Some(notice),
            Played::CopyWanted { path, overwrite } => Some(self.save_copy(&path, overwrite)?),
        };
        self.pending = None;
        self.drop_stray_proposals();
        Ok(notice)
    }

    /// It changes whenever the fight does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    fn append(&mut self, record: &str) {
        self.revision += 1;
        let mut pages = self.journal.lock();
        if let Some(upgraded) = self.upgraded.take() {
            pages.outdated = Some(std::mem::replace(&mut pages.text, upgraded));
        }
        saved::append(&mut pages.text, record, self.game.stage());
        drop(pages);
        if self.is_unnamed {
            self.save_in_the_data_folder();
        }
        self.save();
    }

    /// The file takes its name from the title that the fight has at its first step.
    pub(super) fn save_in_the_data_folder(&mut self) {
        self.is_unnamed = self.game.log().is_empty();
        self.save_to(Claim::in_data_folder(&self.opening.home.new_fight(self.game.title())));
    }

    pub(super) fn save(&self) {
        self.autosave.iter().for_each(Autosave::save);
    }

    /// Where saving has stopped working, it goes on in the copy.
    pub fn save_copy(&mut self, path: &Path, overwrite: bool) -> Result<Msg, Msg> {
        let held = files::held(path);
        if overwrite && !held.is_empty() && !saved::is_saved_fight(&held) {
            return Err(msg!("not-a-fight", file = path));
        }
        files::write(path, &self.text(), overwrite)?;
        if self.is_anchored || self.flush().is_ok() {
            return Ok(msg!("copy-saved", file = path));
        }
        let (claim, _) = Claim::existing(path).map_err(|problem| problem.brief())?;
        self.save_to(claim);
        Ok(msg!("saving-moved", file = path))
    }

    pub(super) fn save_to(&mut self, claim: Claim) {
        let Opening { home, screen, .. } = &self.opening;
        let autosave = Autosave::start(claim, self.journal.clone(), screen.clone().unwrap_or_else(|| Arc::new(|| {})));
        // A script leaves nothing in the data folder.
        if screen.is_some() && !self.is_anchored {
            home.bookmark(&autosave.path);
        }
        self.autosave = Some(autosave);
    }

    /// None if this fight is not being saved.
    pub fn saving(&self) -> Option<Saving> {
        self.autosave.as_ref().map(Autosave::state)
    }

    pub fn path(&self) -> Option<&Path> {
        self.autosave.as_ref().map(|autosave| autosave.path.as_path())
    }

    /// Makes sure that the file is still there and whole, and says why if it cannot be.
    pub fn flush(&self) -> Result<(), Msg> {
        let Some(autosave) = self.autosave.as_ref().filter(|autosave| autosave.was_ever_asked()) else {
            return Ok(());
        };
        let cause = match autosave.save_within(LAST_CHANCE) {
            Saving::Saved => return Ok(()),
            Saving::Behind => msg!("io-slow"),
            Saving::Failing(cause) => cause,
        };
        Err(msg!("cannot-write", file = &*autosave.path, cause = cause))
    }
}
