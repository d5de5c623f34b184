//! Keeps a file in step with a fight's text, on a thread of its own, so that no key waits on the disk.

use std::fs::File;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::{Claim, Journal};
use crate::text::Msg;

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

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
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
    pub fn start(claim: Claim, journal: Journal, wake: Waker) -> Self {
        let autosave = Self { path: claim.path.clone(), shared: Shared::default() };
        let shared = autosave.shared.clone();
        thread::spawn(move || {
            keep_writing(claim, &journal, &shared, &wake);
            lock(&shared.0).closed = true;
            shared.1.notify_all();
        });
        autosave
    }

    /// Has the journal written, and waits for that unless the disk is already behind.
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

fn keep_writing(mut claim: Claim, journal: &Journal, shared: &Shared, wake: &Waker) {
    let (state, changed) = &**shared;
    // A write survives a killed program; only a sync survives a power cut, and it is slow.
    let (to_sync, written): (SyncSender<Arc<File>>, _) = mpsc::sync_channel(1);
    let syncing = shared.clone();
    let alert = wake.clone();
    thread::spawn(move || {
        for error in written.iter().filter_map(|file| file.sync_data().err()) {
            // Some file systems cannot sync at all, and that loses nothing.
            if !matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) {
                lock(&syncing.0).failure = Some(Msg::io(&error));
                alert();
            }
        }
    });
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
        let failure =
            claim.catch_up(journal).map(|file| drop(to_sync.try_send(file))).err().map(|error| Msg::io(&error));
        let mut state = lock(state);
        let is_news = state.failure != failure || state.late;
        (state.tried, state.failure) = (asked, failure);
        drop(state);
        changed.notify_all();
        if is_news {
            wake();
        }
    }
    claim.release();
}
