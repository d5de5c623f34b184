//! The folders that the GM has added. They are remembered, and never written to.

use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::store::{Home, Problem, Source, files, ron};
use crate::text::msg;

pub fn list(home: &Home) -> Result<Vec<PathBuf>, Problem> {
    let path = home.folders();
    if !path.exists() {
        return Ok(Vec::new());
    }
    let source = Source::new(&path.display().to_string(), files::decode(&files::read(&path)?));
    if source.is_blank() { Ok(Vec::new()) } else { source.parse_settings() }
}

/// Returns it as it is remembered.
pub fn add(home: &Home, folder: &Path) -> Result<PathBuf, Problem> {
    fs::read_dir(folder).map_err(|error| files::unreadable(folder, &error))?;
    let folder = whole(folder);
    let mut folders = list(home)?;
    if !folders.iter().chain([&home.library()]).any(|known| is_same(known, &folder)) {
        folders.push(folder.clone());
        write(home, &folders)?;
    }
    Ok(folder)
}

pub fn remove(home: &Home, folder: &Path) -> Result<PathBuf, Problem> {
    let mut folders = list(home)?;
    let place = folders.iter().position(|known| is_same(known, &whole(folder)));
    let gone = folders.remove(place.ok_or_else(|| files::problem(folder, msg!("library-no-such-folder")))?);
    write(home, &folders)?;
    fs::remove_file(super::shelf::cache_of(home, &gone)).ok();
    Ok(gone)
}

/// A path that holds from anywhere, and after the working folder has gone.
fn whole(folder: &Path) -> PathBuf {
    let whole: PathBuf =
        std::path::absolute(folder).map_or_else(|_| folder.into(), |whole| whole.components().collect());
    if whole.components().any(|part| part == Component::ParentDir) {
        whole.canonicalize().unwrap_or(whole)
    } else {
        whole
    }
}

fn is_same(one: &Path, other: &Path) -> bool {
    one == other || one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

fn write(home: &Home, folders: &[PathBuf]) -> Result<(), Problem> {
    let path = home.folders();
    let text = ron().to_string_pretty(folders, Default::default());
    let text = text.map_err(|error| files::problem(&path, msg!("cannot-record", cause = error.to_string())))?;
    path.parent().map(fs::create_dir_all);
    files::write(&path, (text + "\n").as_bytes(), true).map_err(|cause| files::problem(&path, cause))
}
