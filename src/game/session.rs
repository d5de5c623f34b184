//! A game and its saved fight, kept in step.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::catalog::{self, Opened};
use super::{Game, Order};
use crate::command::Command;
use crate::dice::Seed;
use crate::fight::{Done, Mode, Stop};
use crate::store::saved::{self, Flaw, Head};
use crate::store::{Autosave, Claim, Home, Problem, Saving, Source, Tape, Waker, bundled, files};
use crate::text::{Arg, Lang, Msg, msg};

/// How long leaving waits for a slow disk.
const LAST_CHANCE: Duration = Duration::from_secs(3);

/// How a fight is to be opened.
#[derive(Clone)]
pub struct Opening {
    pub home: Home,
    pub seed: Option<u64>,
    /// Where it is saved, if the user said.
    pub save: Option<PathBuf>,
    pub party: Option<PathBuf>,
    /// On screen every fight is saved, and this is called when that starts or stops working.
    pub screen: Option<Waker>,
    /// The language of the names in samples and in the bundled library.
    pub names: Lang,
}

pub struct Session {
    pub game: Box<dyn Game>,
    /// What the user should know about how it was opened.
    pub remarks: Vec<Msg>,
    tape: Tape,
    autosave: Option<Autosave>,
    opening: Opening,
}

impl Opening {
    /// Writes no file.
    pub fn reading(home: Home) -> Self {
        Self { home, seed: None, save: None, party: None, screen: None, names: Lang::En }
    }

    /// How a saved fight remembers the encounter that it began as.
    pub fn source_of(path: &Path) -> String {
        path.canonicalize().as_deref().unwrap_or(path).display().to_string()
    }

    /// Opens an encounter, a sample or a saved fight.
    pub fn open(&self, path: &Path) -> Result<Session, Problem> {
        let file = path.display().to_string();
        if let Some(name) = file.strip_prefix(bundled::PREFIX) {
            let known = || Arg::list(bundled::samples().map(bundled::Sample::address));
            let sample = bundled::samples().find(|sample| sample.name == name);
            let sample = sample.ok_or_else(|| Problem::new(&file, msg!("no-such-sample", known = known())))?;
            return self.begin(&sample.source(), file);
        }
        let bytes = files::read(path)?;
        if saved::is_saved_fight(&bytes) {
            return self.resume(path, bytes);
        }
        self.begin(&Source::new(&file, files::decode(&bytes)), Self::source_of(path))
    }

    pub fn blank(&self, ruleset: &'static str, name: &str) -> Result<Session, Problem> {
        let kit = catalog::kit(ruleset).map_err(|cause| Problem::new(name, cause))?;
        self.seat((kit.begin)(None, self.head(ruleset, name, String::new()), self)?, None, Vec::new())
    }

    fn head(&self, ruleset: &'static str, name: &str, source: String) -> Head {
        Head { ruleset, name: name.into(), source, seed: self.seed.unwrap_or_else(|| Seed::random().0) }
    }

    fn begin(&self, source: &Source, address: String) -> Result<Session, Problem> {
        let kit = catalog::kit(source.ruleset()?).map_err(|cause| Problem::new(&source.file, cause))?;
        let opened = (kit.begin)(Some(source), self.head(kit.id, "", address), self)?;
        let remarks = opened.game.library_problems();
        self.seat(opened, None, remarks)
    }

    fn resume(&self, path: &Path, mut bytes: Vec<u8>) -> Result<Session, Problem> {
        let file = path.display().to_string();
        let in_place = self.save.as_ref().map_or(self.screen.is_some(), |save| files::is_same(save, path));
        let mut claim = None;
        if in_place {
            // It is read again under the lock, so that nothing is added in between.
            (claim, bytes) = Claim::existing(path).map(|(claim, bytes)| (Some(claim), bytes))?;
        }
        let head = saved::read_head(&file, &bytes)?;
        let kit = catalog::kit(head.ruleset).map_err(|cause| Problem::new(&file, cause))?;
        let mut remarks = Vec::from_iter(self.seed.filter(|seed| *seed != head.seed).map(|_| msg!("seed-kept")));
        let opened = (kit.resume)(&file, bytes, head, self)?;
        if let Some(flaw @ Flaw::Damaged { .. }) = opened.flaw {
            // What is whole goes on in another file, so that the damaged one is kept as it is.
            let has_another_file = if self.save.is_some() { !in_place } else { self.screen.is_some() };
            if !has_another_file {
                return Err(flaw.problem(&file));
            }
            remarks.push(msg!("saved-recovered", problem = flaw.problem(&file).brief()));
            claim = None;
        } else {
            remarks.extend(opened.flaw.map(|flaw| flaw.problem(&file).brief()));
        }
        let claim = claim.map(|claim| claim.holding(&opened.text));
        self.seat(opened, claim, remarks)
    }

    fn seat(
        &self,
        Opened { game, text, .. }: Opened,
        claim: Option<Claim>,
        remarks: Vec<Msg>,
    ) -> Result<Session, Problem> {
        // A fight with no step yet is not worth a file of its own.
        let saves_at_once = claim.is_none() && (self.save.is_some() || !game.log().is_empty());
        let claim = match (claim, &self.save) {
            (None, Some(save)) if save.symlink_metadata().is_ok() => {
                return Err(files::problem(save, msg!("save-exists")));
            }
            (None, Some(save)) => Some(Claim::new_file(save)),
            (None, None) => {
                self.screen.as_ref().map(|_| Claim::in_data_folder(&self.home.new_fight(&game.head().name)))
            }
            (claim, _) => claim,
        };
        let mut session = Session { game, remarks, tape: Tape::new(text), autosave: None, opening: self.clone() };
        if let Some(party) = &self.party {
            let order = Command::new("party").with("file", party.display()).into();
            if let Err(Stop::Refused(cause)) = session.play(&order, Mode::Script) {
                return Err(Problem::new("--party", cause));
            }
        }
        if let Some(claim) = claim {
            session.save_to(claim);
        }
        if saves_at_once || self.party.is_some() {
            session.autosave.iter().for_each(Autosave::save);
        }
        Ok(session)
    }
}

impl Session {
    /// Carries out an order and saves it. It may leave a notice about what the log does not show.
    pub fn play(&mut self, order: &Order, mode: Mode) -> Done<Option<Msg>> {
        if order.command.verb == "save" {
            let path = files::typed_path(order.command.text("file"));
            return Ok(Some(self.save_copy(&path, order.command.flag("overwrite"))?));
        }
        let played = self.game.play(order, mode)?;
        if let Some(record) = played.record {
            saved::append(&mut self.tape.text(), &record, self.game.clock());
            self.autosave.iter().for_each(Autosave::save);
        }
        Ok(played.notice)
    }

    /// Where saving has stopped working, it goes on in the copy.
    pub fn save_copy(&mut self, path: &Path, overwrite: bool) -> Result<Msg, Msg> {
        let held = files::held(path);
        if overwrite && !held.is_empty() && !saved::is_saved_fight(&held) {
            return Err(msg!("not-a-fight", file = path));
        }
        let text = self.tape.text().clone();
        files::write(path, &text, overwrite)?;
        if self.saving().is_none_or(|saving| saving == Saving::Saved) {
            return Ok(msg!("copy-saved", file = path));
        }
        let (claim, _) = Claim::existing(path).map_err(|problem| problem.brief())?;
        self.save_to(claim);
        Ok(msg!("saving-moved", file = path))
    }

    fn save_to(&mut self, claim: Claim) {
        let Opening { home, screen, .. } = &self.opening;
        let autosave = Autosave::start(claim, self.tape.clone(), screen.clone().unwrap_or_else(|| Arc::new(|| {})));
        // A script leaves nothing in the data folder.
        if screen.is_some() {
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
