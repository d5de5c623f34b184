//! Locks a saved fight, and adds to it without overwriting what another program put there.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use same_file::Handle;

use super::draft::Draft;
use super::lock::Lock;
use super::{Journal, Problem, files};
use crate::text::msg;

/// Enough of the end of a line to hold its checksum, which stands for all that comes before it.
const SEAL: usize = 16;

/// The sole right to write a saved fight.
pub struct Claim {
    pub(super) path: PathBuf,
    file: Option<(Arc<File>, Lock)>,
    /// How much of the journal the file holds.
    written: usize,
    /// The file as it was last seen. None if it is yet to be made.
    seen: Option<Stamp>,
    /// The tracker makes its own folder. One that the user named and that is missing is a mistake to report.
    makes_folder: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    fn of(file: &File) -> Option<Self> {
        file.metadata().ok().map(|file| Self { length: file.len(), modified: file.modified().ok() })
    }
}

impl Claim {
    /// For a file that does not exist. It is made with the first write.
    pub fn new_file(path: &Path) -> Self {
        Self { path: path.into(), file: None, written: 0, seen: None, makes_folder: false }
    }

    pub fn in_data_folder(path: &Path) -> Self {
        Self { makes_folder: true, ..Self::new_file(path) }
    }

    /// Locks an existing fight, then reads it. One that can only be read opens all the same.
    pub fn existing(path: &Path) -> Result<(Self, Vec<u8>), Problem> {
        let writable = File::options().read(true).write(true).open(path).map(Arc::new);
        let file = writable.as_ref().cloned().or_else(|_| File::open(path).map(Arc::new));
        let file = file.map_err(|error| files::unreadable(path, &error))?;
        let lock = Lock::take(path, &file).map_err(|_| files::problem(path, msg!("fight-in-use")))?;
        let seen = Stamp::of(&file);
        let bytes = files::read_from(path, &*file)?;
        Ok((Self { file: writable.ok().zip(Some(lock)), written: bytes.len(), seen, ..Self::new_file(path) }, bytes))
    }

    /// Notes that the file holds `text` and perhaps a torn line after it, or lacks its last line end.
    pub fn holding(mut self, text: &[u8]) -> Self {
        self.written = self.written.min(text.len() - 1);
        self
    }

    /// Whether the file that was last written to is still at the path, and as it was left.
    fn is_untouched(&self, mut file: &File, journal: &Journal) -> io::Result<bool> {
        if Stamp::of(file) != self.seen || Handle::from_file(file.try_clone()?)? != Handle::from_path(&self.path)? {
            return Ok(false);
        }
        // A sync tool may put another fight of the same length there, and keep the time.
        let start = self.written.saturating_sub(SEAL);
        let mut seal = vec![0; self.written.min(SEAL)];
        file.seek(SeekFrom::Start(start as u64))?;
        file.read_exact(&mut seal)?;
        Ok(journal.lock().text.get(start..self.written) == Some(&seal))
    }

    /// The file that is at the path now, which may not be the one that was last written to.
    fn open(&mut self, journal: &Journal) -> io::Result<Arc<File>> {
        if let Some((file, _)) = &self.file
            && self.is_untouched(file, journal).unwrap_or(false)
        {
            return Ok(file.clone());
        }
        self.release();
        if self.makes_folder
            && let Some(folder) = self.path.parent()
        {
            fs::create_dir_all(folder)?;
        }
        // A deleted file is made again: the journal still has all of it.
        let is_new = self.seen.is_none() || !self.path.exists();
        let mut file = File::options().read(true).write(true).create_new(is_new).open(&self.path)?;
        let mut held = Vec::new();
        let mut lock = Lock::take(&self.path, &file)?;
        file.read_to_end(&mut held)?;
        // An earlier copy put back by another program is ours to complete. Anything else is not ours to overwrite.
        let written = self.written.min(held.len());
        let has_no_more = held.len() == written || self.seen.is_some_and(|seen| seen.length == held.len() as u64);
        let pages = journal.lock();
        if has_no_more && pages.text.starts_with(&held[..written]) {
            self.written = written;
        } else if has_no_more && pages.outdated.as_ref().is_some_and(|text| text.starts_with(&held[..written])) {
            let text = pages.text.clone();
            drop(pages);
            (file, lock) = self.replace(file, lock, &text)?;
            self.written = text.len();
        } else {
            return Err(io::ErrorKind::ResourceBusy.into());
        }
        self.seen = Stamp::of(&file);
        Ok(self.file.insert((Arc::new(file), lock)).0.clone())
    }

    /// Puts a whole new file in the place of the old one, so that at every moment one of the two is there.
    fn replace(&self, old: File, lock: Lock, text: &[u8]) -> io::Result<(File, Lock)> {
        let path = self.path.canonicalize()?;
        let draft = Draft::beside(&path, text)?;
        draft.file().set_permissions(old.metadata()?.permissions()).ok();
        let lock = lock.passed_to(&path, draft.file())?;
        // Windows replaces no file that is open.
        drop(old);
        Ok((draft.replace(&path)?, lock))
    }

    pub(super) fn catch_up(&mut self, journal: &Journal) -> io::Result<Arc<File>> {
        let file = self.open(journal)?;
        let (fresh, is_upgraded) = {
            let pages = journal.lock();
            (pages.text.get(self.written..).unwrap_or_default().to_vec(), pages.outdated.is_some())
        };
        // The upgrade may have come between the look at the file and now.
        if is_upgraded && !self.is_untouched(&file, journal)? {
            return Err(io::ErrorKind::ResourceBusy.into());
        }
        let write = |mut file: &File| {
            if self.seen.is_some_and(|seen| seen.length > self.written as u64) {
                file.set_len(self.written as u64)?;
            }
            file.seek(SeekFrom::Start(self.written as u64))?;
            file.write_all(&fresh)
        };
        let result = write(&file);
        self.seen = Stamp::of(&file).or(self.seen);
        result?;
        self.written += fresh.len();
        Ok(file)
    }

    pub(super) fn release(&mut self) {
        self.file = None;
    }
}
