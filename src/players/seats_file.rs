//! Where the seats are kept. Each tracker that shares has a file to itself, and so a link of its own.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::seats::Seats;
use crate::store::Home;
use crate::store::draft::Draft;

pub struct SeatsFile {
    path: PathBuf,
    /// On a file beside it, since every save replaces this one.
    _lock: Option<File>,
}

impl SeatsFile {
    /// Of those that no other tracker has, the one that last served this fight, or else the first.
    pub fn claim(home: &Home, fight: Option<&str>) -> Self {
        let has_served = |path: &PathBuf| read(path).is_some_and(|seats| seats.fight.as_deref() == fight);
        let kept = (1..).map(|number| home.seats(number)).take_while(|path| fight.is_some() && path.exists());
        if let Some(file) = kept.filter(has_served).find_map(Self::lock) {
            return file;
        }
        let mut number = 1;
        loop {
            match Self::lock(home.seats(number)) {
                Some(file) => return file,
                None => number += 1,
            }
        }
    }

    /// None if another tracker has it. A folder that takes no lock is no reason not to share.
    fn lock(path: PathBuf) -> Option<Self> {
        let open = || File::options().create(true).write(true).truncate(false).open(path.with_extension("lock"));
        let lock = make_folder(&path).and_then(|()| open()).ok();
        let is_taken = lock.as_ref().is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_taken).then_some(Self { path, _lock: lock })
    }

    /// A file that is missing or unreadable means a new link.
    pub fn load(&self) -> Seats {
        read(&self.path).unwrap_or_else(Seats::new)
    }

    pub fn save(&self, seats: &Seats) -> io::Result<()> {
        make_folder(&self.path)?;
        let text = ron::to_string(seats).map_err(io::Error::other)?;
        Draft::private(&self.path, text.as_bytes())?.replace(&self.path).map(drop)
    }
}

fn read(path: &Path) -> Option<Seats> {
    Seats::read(&fs::read(path).ok()?)
}

fn make_folder(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}
