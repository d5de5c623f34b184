//! A temporary file that takes the place of another, so that a write is all or nothing.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use tempfile::{NamedTempFile, PersistError};

/// It tells our drafts from those of other programs.
const PREFIX: &str = ".tmp-bleedout-";
/// In milliseconds. A virus scanner holds a new file for a moment, and Windows will not rename it meanwhile.
const PAUSES: &[u64] = if cfg!(windows) { &[10, 20, 50, 100, 200, 400, 800] } else { &[] };
const ERROR_SHARING_VIOLATION: i32 = 32;
const ERROR_LOCK_VIOLATION: i32 = 33;

/// It is locked for as long as it lives, which tells it from one that a killed program left.
pub struct Draft(NamedTempFile);

impl Draft {
    /// With `bytes` on the disk, and the user's usual permissions.
    pub fn beside(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let draft = Self::write(path, bytes, &mut File::options())?;
        draft.file().sync_all()?;
        Ok(draft)
    }

    /// For its owner's eyes only.
    pub fn private(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        Self::write(path, bytes, &mut options)
    }

    fn write(path: &Path, bytes: &[u8], options: &mut OpenOptions) -> io::Result<Self> {
        options.read(true).write(true).create_new(true);
        let mut draft = tempfile::Builder::new().prefix(PREFIX).make_in(folder_of(path), |path| {
            let file = options.open(path)?;
            // Another bleedout may clear it before it is locked. This error has another name tried.
            if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.exists() {
                return Err(ErrorKind::AlreadyExists.into());
            }
            Ok(file)
        })?;
        draft.write_all(bytes)?;
        Ok(Self(draft))
    }

    pub fn file(&self) -> &File {
        self.0.as_file()
    }

    /// Takes the place of whatever is at `path`.
    pub fn replace(self, path: &Path) -> io::Result<File> {
        self.rename(PAUSES, |draft| draft.persist(path))
    }

    /// Fails if anything is at `path`.
    pub fn create(self, path: &Path) -> io::Result<File> {
        self.rename(PAUSES, |draft| draft.persist_noclobber(path))
    }

    fn rename(
        self,
        pauses: &[u64],
        mut rename: impl FnMut(NamedTempFile) -> Result<File, PersistError>,
    ) -> io::Result<File> {
        let mut renamed = rename(self.0);
        for pause in pauses {
            match renamed {
                Err(failure) if may_pass(&failure.error) => {
                    thread::sleep(Duration::from_millis(*pause));
                    renamed = rename(failure.file);
                }
                _ => break,
            }
        }
        let file = renamed?;
        // There the lock would shut readers out.
        if cfg!(windows) {
            file.unlock().ok();
        }
        Ok(file)
    }
}

fn may_pass(error: &io::Error) -> bool {
    error.kind() == ErrorKind::PermissionDenied
        || matches!(error.raw_os_error(), Some(ERROR_SHARING_VIOLATION | ERROR_LOCK_VIOLATION))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Deletes the drafts that a killed bleedout left in a folder.
pub fn clear(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock_shared().is_ok()
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// Those of this file are beside what it links to, if it is a link.
pub fn clear_beside(path: &Path) {
    if let Ok(path) = path.canonicalize() {
        clear(folder_of(&path));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_that_is_being_written_is_not_cleared() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("fight.ron");
        let draft = Draft::beside(&path, b"whole").unwrap();
        clear(folder.path());
        drop(draft.create(&path).unwrap());
        assert_eq!(fs::read(&path).unwrap(), b"whole");
    }

    /// Whether it was renamed, and in how many tries, if so many of them fail.
    fn blocked(failures: usize, kind: ErrorKind) -> (bool, usize) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("seats.ron");
        let mut tries = 0;
        let renamed = Draft::private(&path, b"whole").unwrap().rename(&[0, 0, 0], |file| {
            tries += 1;
            if tries > failures { file.persist(&path) } else { Err(PersistError { error: kind.into(), file }) }
        });
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), usize::from(renamed.is_ok()));
        (path.exists(), tries)
    }

    #[test]
    fn a_blocked_rename_is_tried_again_for_a_while() {
        assert_eq!(blocked(2, ErrorKind::PermissionDenied), (true, 3));
        assert_eq!(blocked(9, ErrorKind::PermissionDenied), (false, 4));
        assert_eq!(blocked(1, ErrorKind::AlreadyExists), (false, 1));
    }
}
