//! Locks a saved fight, and adds to it without overwriting what another program put there.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use same_file::Handle;

use super::{Problem, Tape, files};
use crate::text::msg;

/// The sole right to write a saved fight, held as a lock on the file.
pub struct Claim {
    pub(super) path: PathBuf,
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

    pub(super) fn catch_up(&mut self, tape: &Tape) -> io::Result<Arc<File>> {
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

    /// A sync that is still under way keeps the file open, and must not keep the lock.
    pub(super) fn release(self) {
        self.file.iter().for_each(|file| drop(file.unlock()));
    }
}

/// A file system that has no locks is no reason to refuse to play.
fn take_lock(file: &File) -> io::Result<()> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::ErrorKind::ResourceBusy.into()),
        _ => Ok(()),
    }
}
