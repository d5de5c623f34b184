//! Keeps a file in step with a fight's text, on a thread of its own, so that no key waits on the disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use same_file::Handle;

use super::{Problem, files};
use crate::text::{Msg, msg};

/// How long a step waits to be written before it is shown anyway. A healthy disk takes a hundredth of it.
const PATIENCE: Duration = Duration::from_millis(10);
const RETRY: Duration = Duration::from_secs(1);

/// Called when the state of saving changes by itself.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Debug, PartialEq)]
pub enum Saving {
    Saved,
    Behind,
    Failing(Msg),
}

/// A fight's text, which only grows.
#[derive(Clone, Default)]
pub struct Tape(Arc<Mutex<Vec<u8>>>);

impl Tape {
    pub fn new(text: Vec<u8>) -> Self {
        Self(Arc::new(Mutex::new(text)))
    }

    pub fn text(&self) -> MutexGuard<'_, Vec<u8>> {
        lock(&self.0)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The sole right to write a saved fight, held as a lock on the file.
pub struct Claim {
    path: PathBuf,
    file: Option<Arc<File>>,
    /// How much of the tape the file holds.
    written: usize,
    /// The length that the file had when it was last seen. None if it is yet to be made.
    length: Option<u64>,
    /// The tracker makes its own folder. One that the user named and that is missing is a mistake to report.
    makes_folder: bool,
}

impl Claim {
    /// For a file that does not exist. It is made with the first write.
    pub fn new_file(path: &Path) -> Self {
        Self { path: path.into(), file: None, written: 0, length: None, makes_folder: false }
    }

    pub fn in_data_folder(path: &Path) -> Self {
        Self { makes_folder: true, ..Self::new_file(path) }
    }

    /// Locks an existing fight, then reads it. One that can only be read opens all the same.
    pub fn existing(path: &Path) -> Result<(Self, Vec<u8>), Problem> {
        let writable = File::options().read(true).write(true).open(path).map(Arc::new);
        let file = writable.as_ref().cloned().or_else(|_| File::open(path).map(Arc::new));
        let file = file.map_err(|error| files::unreadable(path, &error))?;
        take_lock(&file).map_err(|_| files::problem(path, msg!("fight-in-use")))?;
        let bytes = files::read_from(path, &file)?;
        Ok((
            Self {
                file: writable.ok(),
                written: bytes.len(),
                length: Some(bytes.len() as u64),
                ..Self::new_file(path)
            },
            bytes,
        ))
    }

    /// Notes that the file holds `text` and perhaps a torn line after it, or lacks its last line end.
    pub fn holding(mut self, text: &[u8]) -> Self {
        self.written = self.written.min(text.len() - 1);
        self
    }

    /// The file that is at the path now, which may not be the one that was last written to.
    fn open(&mut self, tape: &Tape) -> io::Result<Arc<File>> {
        let is_untouched = |file: &&Arc<File>| {
            let handles = file
                .try_clone()
                .and_then(Handle::from_file)
                .and_then(|ours| Ok((ours, Handle::from_path(&self.path)?)));
            handles.is_ok_and(|(ours, there)| ours == there)
                && file.metadata().is_ok_and(|file| Some(file.len()) == self.length)
        };
        if let Some(file) = self.file.as_ref().filter(is_untouched) {
            return Ok(file.clone());
        }
        self.file = None;
        if let Some(folder) = self.path.parent().filter(|_| self.makes_folder) {
            fs::create_dir_all(folder)?;
        }
        // A deleted file is made again: the tape still has all of it.
        let is_new = self.length.is_none() || !self.path.exists();
        let (mut file, mut held) =
            (File::options().read(true).write(true).create_new(is_new).open(&self.path)?, Vec::new());
        take_lock(&file)?;
        file.read_to_end(&mut held)?;
        // An earlier copy put back by another program is ours to complete. Anything else is not ours to overwrite.
        let written = self.written.min(held.len());
        if !tape.text().starts_with(&held[..written]) || held.len() > written && Some(held.len() as u64) != self.length
        {
            return Err(io::ErrorKind::ResourceBusy.into());
        }
        (self.written, self.length) = (written, Some(held.len() as u64));
        Ok(self.file.insert(Arc::new(file)).clone())
    }

    fn catch_up(&mut self, tape: &Tape) -> io::Result<Arc<File>> {
        let file = self.open(tape)?;
        let fresh = tape.text()[self.written..].to_vec();
        let end = (self.written + fresh.len()) as u64;
        let write = |mut file: &File| {
            if self.length > Some(self.written as u64) {
                file.set_len(self.written as u64)?;
            }
            file.seek(SeekFrom::Start(self.written as u64))?;
            file.write_all(&fresh)
        };
        let result = write(&file);
        self.length =
            if result.is_ok() { Some(end) } else { file.metadata().map(|file| file.len()).ok().or(self.length) };
        result?;
        self.written += fresh.len();
        Ok(file)
    }
}

/// A file system that has no locks is no reason to refuse to play.
fn take_lock(file: &File) -> io::Result<()> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::ErrorKind::ResourceBusy.into()),
        _ => Ok(()),
    }
}

#[derive(Default)]
struct State {
    /// Counts of requests to save: those made, and those tried.
    asked: u64,
    tried: u64,
    failure: Option<Msg>,
    /// The player was shown a step before it was written.
    late: bool,
    closing: bool,
    closed: bool,
}

type Shared = Arc<(Mutex<State>, Condvar)>;

pub struct Autosave {
    pub path: PathBuf,
    shared: Shared,
}

impl Autosave {
    pub fn start(claim: Claim, tape: Tape, wake: Waker) -> Self {
        let autosave = Self { path: claim.path.clone(), shared: Shared::default() };
        let shared = autosave.shared.clone();
        thread::spawn(move || {
            keep_writing(claim, &tape, &shared, &wake);
            lock(&shared.0).closed = true;
            shared.1.notify_all();
        });
        autosave
    }

    /// Has the tape written, and waits for that unless the disk is already behind.
    pub fn save(&self) {
        let patience = if self.state() == Saving::Behind { Duration::ZERO } else { PATIENCE };
        self.save_within(patience);
    }

    pub fn save_within(&self, patience: Duration) -> Saving {
        let (state, changed) = &*self.shared;
        lock(state).asked += 1;
        changed.notify_all();
        let waited = changed.wait_timeout_while(lock(state), patience, |state| state.tried < state.asked);
        let mut state = waited.unwrap_or_else(PoisonError::into_inner).0;
        state.late = state.tried < state.asked;
        drop(state);
        self.state()
    }

    pub fn was_ever_asked(&self) -> bool {
        lock(&self.shared.0).asked > 0
    }

    pub fn state(&self) -> Saving {
        match &*lock(&self.shared.0) {
            State { failure: Some(cause), .. } => Saving::Failing(cause.clone()),
            State { asked, tried, .. } if tried < asked => Saving::Behind,
            _ => Saving::Saved,
        }
    }
}

impl Drop for Autosave {
    /// Waits for the lock to be let go, so that the fight can be opened again at once.
    fn drop(&mut self) {
        let (state, changed) = &*self.shared;
        lock(state).closing = true;
        changed.notify_all();
        drop(changed.wait_timeout_while(lock(state), RETRY, |state| !state.closed));
    }
}

fn keep_writing(mut claim: Claim, tape: &Tape, shared: &Shared, wake: &Waker) {
    let (state, changed) = &**shared;
    // A write survives a killed program; only a sync survives a power cut, and it is slow.
    let (to_sync, written): (SyncSender<Arc<File>>, _) = mpsc::sync_channel(1);
    thread::spawn(move || written.iter().for_each(|file| drop(file.sync_data())));
    loop {
        let is_idle = |state: &mut State| state.tried == state.asked && !state.closing;
        let waiting = lock(state);
        let waiting = match waiting.failure {
            Some(_) => changed.wait_timeout_while(waiting, RETRY, is_idle).unwrap_or_else(PoisonError::into_inner).0,
            None => changed.wait_while(waiting, is_idle).unwrap_or_else(PoisonError::into_inner),
        };
        let asked = waiting.asked;
        if waiting.closing && waiting.tried == asked {
            break;
        }
        drop(waiting);
        let failure = claim.catch_up(tape).map(|file| drop(to_sync.try_send(file))).err().map(|error| Msg::io(&error));
        let mut state = lock(state);
        let is_news = state.failure != failure || state.late;
        (state.tried, state.failure) = (asked, failure);
        drop(state);
        changed.notify_all();
        if is_news {
            wake();
        }
    }
    // A sync that is still under way keeps the file open, and must not keep the lock.
    claim.file.iter().for_each(|file| drop(file.unlock()));
}
