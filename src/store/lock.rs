//! Keeps a second bleedout from writing a fight that is in play, and lets anyone read it.
//!
//! A file system that has no locks is no reason to refuse to play, so only a lock that is held is an error.

pub use system::Lock;

#[cfg(not(windows))]
mod system {
    use std::fs::{File, TryLockError};
    use std::io;
    use std::path::Path;

    /// An advisory lock on the fight's own file.
    pub struct Lock(File);

    impl Lock {
        pub fn take(_: &Path, file: &File) -> io::Result<Self> {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => Err(io::ErrorKind::ResourceBusy.into()),
                _ => file.try_clone().map(Self),
            }
        }

        /// The lock that holds once `draft` has taken the place of the fight.
        pub fn passed_to(self, path: &Path, draft: &File) -> io::Result<Self> {
            Self::take(path, draft)
        }
    }

    impl Drop for Lock {
        /// A sync that is still under way keeps the file open, and must not keep the lock.
        fn drop(&mut self) {
            self.0.unlock().ok();
        }
    }
}

#[cfg(windows)]
mod system {
    use std::fs::File;
    use std::io;
    use std::os::windows::fs::OpenOptionsExt;
    use std::path::Path;

    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    /// A lock on the fight itself would shut readers out too. So this is a file beside it, which nobody else may
    /// open, and which Windows deletes however the program ends.
    pub struct Lock {
        _beside: Option<File>,
    }

    impl Lock {
        pub fn take(path: &Path, _: &File) -> io::Result<Self> {
            let beside = path.canonicalize().unwrap_or_else(|_| path.into()).with_added_extension("lock");
            let mut options = File::options();
            options.write(true).create(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
            match options.open(beside) {
                Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => {
                    Err(io::ErrorKind::ResourceBusy.into())
                }
                opened => Ok(Self { _beside: opened.ok() }),
            }
        }

        pub fn passed_to(self, _: &Path, _: &File) -> io::Result<Self> {
            Ok(self)
        }
    }
}
