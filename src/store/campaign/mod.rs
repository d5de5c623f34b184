//! A campaign's folder.
//!
//! ```text
//! campaign.ron    the index
//! scenes/003.ron  a scene as it is prepared
//! play/004.ron    a stay of the party, at home or in a scene
//! ```
//!
//! A new file is written whole before the index names it. So whenever the program is killed, the index names only whole
//! files, and the party is in the last of its stays.

mod index;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

pub use index::{Index, MOST_SCENES, Number, Outcome, Scene, Stay};

use super::lock::Lock;
use super::{Problem, Source, draft, files};
use crate::text::{Msg, msg};

const INDEX: &str = "campaign.ron";
const LOCK: &str = ".playing";

#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    Scenes,
    Play,
}

impl Shelf {
    fn name(self) -> &'static str {
        match self {
            Self::Scenes => "scenes",
            Self::Play => "play",
        }
    }
}

pub struct Folder {
    path: PathBuf,
    /// None while it is only read.
    lock: Option<Lock>,
}

impl Folder {
    /// The campaign that a path stands for: its folder, or its index.
    pub fn at(path: &Path) -> Option<Self> {
        let is_the_index =
            path.file_name().is_some_and(|name| name == INDEX) && files::held(path).starts_with(b"Campaign(");
        let folder = path.parent().filter(|_| is_the_index).map(|folder| Path::new(".").join(folder));
        folder.or_else(|| path.is_dir().then(|| path.into())).map(|path| Self { path, lock: None })
    }

    pub fn is_meant_by(&self, path: &Path) -> bool {
        Self::at(path).is_some_and(|other| files::is_same(&other.path.join(INDEX), &self.path.join(INDEX)))
    }

    pub fn holds_a_campaign(path: &Path) -> bool {
        path.join(INDEX).is_file()
    }

    /// Not just a folder with some file of that name.
    pub fn is_a_campaign(path: &Path) -> bool {
        Self::holds_a_campaign(path) && Self::at(&path.join(INDEX)).is_some()
    }

    /// For a new campaign. What a killed try left there does not count.
    pub fn make(path: &Path) -> Result<Self, Problem> {
        let failed = |error| files::problem(path, msg!("cannot-write", file = path, cause = Msg::io(&error)));
        fs::create_dir_all(path).map_err(failed)?;
        draft::clear(path);
        let was_tried = path.join(LOCK).exists() && !Self::holds_a_campaign(path);
        if !was_tried && fs::read_dir(path).map_err(failed)?.next().is_some() {
            return Err(files::problem(path, msg!("campaign-folder-in-use")));
        }
        Self { path: path.into(), lock: None }.locked()
    }

    /// Takes the sole right to change it.
    pub fn locked(self) -> Result<Self, Problem> {
        let path = self.own(self.path.join(LOCK))?;
        let file = File::options().write(true).create(true).truncate(false).open(&path);
        let file = file.map_err(|error| self.problem(msg!("cannot-write", file = &*path, cause = Msg::io(&error))))?;
        let lock = Lock::take(&path, &file).map_err(|_| self.problem(msg!("campaign-in-use")))?;
        for folder in ["", Shelf::Scenes.name(), Shelf::Play.name()] {
            self.own(self.path.join(folder)).iter().for_each(|folder| draft::clear(folder));
        }
        Ok(Self { lock: Some(lock), ..self })
    }

    pub fn only_to_read(&self) -> Self {
        Self { path: self.path.clone(), lock: None }
    }

    pub fn is_locked(&self) -> bool {
        self.lock.is_some()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn problem(&self, cause: Msg) -> Problem {
        files::problem(&self.path, cause)
    }

    /// A campaign may come from a stranger, so a link or a device in it is never followed.
    fn own(&self, path: PathBuf) -> Result<PathBuf, Problem> {
        let inside = path.ancestors().take_while(|part| *part != self.path);
        let is_odd = |part: &Path| part.symlink_metadata().is_ok_and(|found| !found.is_file() && !found.is_dir());
        match inside.into_iter().find(|part| is_odd(part)) {
            Some(odd) => Err(files::problem(odd, msg!("campaign-link"))),
            None => Ok(path),
        }
    }

    pub fn file(&self, shelf: Shelf, Number(number): Number) -> Result<PathBuf, Problem> {
        self.own(self.path.join(shelf.name()).join(format!("{number:03}.ron")))
    }

    /// For what is made from the campaign, such as a recap. `name` is the program's own.
    pub fn beside_the_index(&self, name: &str) -> Result<PathBuf, Problem> {
        self.own(self.path.join(name))
    }

    pub fn index(&self) -> Result<Index, Problem> {
        let path = self.beside_the_index(INDEX)?;
        if !path.exists() {
            return Err(self.problem(msg!("no-campaign")));
        }
        Index::read(&Source::new(&path.display().to_string(), files::decode(&files::read(&path)?)))
    }

    pub fn commit(&self, index: &Index) -> Result<(), Problem> {
        let text = index.text().map_err(|cause| self.problem(cause))?;
        self.write(&self.beside_the_index(INDEX)?, text.as_bytes(), true)
    }

    /// Writes a new file, under a number that neither the index nor a file that it has forgotten has.
    pub fn add(&self, shelf: Shelf, text: &[u8], index: &Index) -> Result<Number, Problem> {
        let first = index.numbers().max().map_or(1, |Number(last)| last.saturating_add(1));
        for number in (first..u32::MAX).map(Number) {
            let path = self.file(shelf, number)?;
            if !path.exists() {
                // If this fails, so does the write, which says why.
                fs::create_dir(self.path.join(shelf.name())).ok();
                return self.write(&path, text, false).map(|()| number);
            }
        }
        Err(self.problem(msg!("campaign-tangled")))
    }

    /// Puts what is whole of a damaged file in its place. Returns where the file is kept as it was.
    pub fn mend(&self, path: &Path, whole: &[u8]) -> Result<PathBuf, Problem> {
        let damaged = files::read(path)?;
        let aside = self.own(path.with_extension(format!("damaged-{:08x}.ron", crc32fast::hash(&damaged))))?;
        self.write(&aside, &damaged, true)?;
        self.write(path, whole, true).map(|()| aside)
    }

    /// For a stay in which nothing happened, once the index has forgotten it.
    pub fn discard(&self, stay: Number) {
        if let Ok(path) = self.file(Shelf::Play, stay) {
            fs::remove_file(path).ok();
        }
    }

    fn write(&self, path: &Path, bytes: &[u8], overwrite: bool) -> Result<(), Problem> {
        if !self.is_locked() {
            return Err(self.problem(msg!("campaign-read-only")));
        }
        files::write(path, bytes, overwrite).map_err(|cause| self.problem(cause))
    }
}
