//! Ready opponents: the GM's own, then the bundled ones. A library file is an encounter like any other.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::{Problem, Source, bundled, encounter, files};
use crate::fight::{Recruit, Ruleset};
use crate::text::{Lang, Msg, msg, names};

#[derive(Default)]
pub struct Library<R: Ruleset> {
    pub recruits: Vec<Recruit<R>>,
    /// The GM's files that could not be read. They never keep the others from use.
    pub problems: Vec<Problem>,
}

impl<R: Ruleset> Library<R> {
    /// `lang` is the language of the bundled opponents' gear. Their own names stay, since files refer to them.
    pub fn load(folder: &Path, tables: &R::Tables, lang: Lang) -> Self {
        let mut library = Self::default();
        let bundled = Self::bundled(bundled::library(R::ID), tables, lang);
        let mut paths = files::list(folder, "ron");
        // Newest first, so that what was just kept is what is found.
        paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
        paths.iter().for_each(|path| library.stock(Source::for_ruleset(path, R::ID), tables, &bundled));
        bundled.recruits.into_iter().for_each(|recruit| library.add(recruit));
        library.problems.extend(bundled.problems);
        library
    }

    fn bundled(source: Option<Source>, tables: &R::Tables, lang: Lang) -> Self {
        let mut bundled = Self::default();
        bundled.stock(Ok(source), tables, &Self::default());
        bundled.recruits.iter_mut().for_each(|recruit| bundled::translate_sheet::<R>(lang, &mut recruit.sheet));
        bundled
    }

    pub fn find(&self, name: &str) -> Result<&Recruit<R>, Msg> {
        let found = names::pick("opponent", name, self.recruits.iter().map(|recruit| (recruit, recruit.name.as_str())));
        found.map_err(|cause| match self.problems.first() {
            Some(problem) => msg!("library-flawed", cause = cause, problem = problem.brief()),
            None => cause,
        })
    }

    /// `base` serves the file's own `from` fields.
    fn stock(&mut self, source: Result<Option<Source>, Problem>, tables: &R::Tables, base: &Self) {
        let read = |source: Source| encounter::read(&source, tables, &|name| base.find(name).cloned());
        match source.and_then(|source| source.map(read).transpose()) {
            Ok(file) => file.iter().flat_map(|file| &file.fight.combatants).for_each(|one| self.add(one.into())),
            Err(problem) => self.problems.push(problem),
        }
    }

    /// The first of a name hides the later ones.
    fn add(&mut self, recruit: Recruit<R>) {
        if !self.recruits.iter().any(|known| names::same(&known.name, &recruit.name)) {
            self.recruits.push(recruit);
        }
    }
}

/// Saves a combatant in a file of their own, and returns its path.
pub fn keep<R: Ruleset>(
    folder: &Path,
    recruit: Recruit<R>,
    tables: &R::Tables,
    overwrite: bool,
) -> Result<PathBuf, Msg> {
    let path = file_for::<R>(folder, &recruit.name, tables);
    std::fs::create_dir_all(folder).map_err(|error| msg!("cannot-write", file = &*path, cause = Msg::io(&error)))?;
    let text = encounter::write(&recruit.name.clone(), &[vec![recruit]], tables)?;
    files::write(&path, text.as_bytes(), overwrite)?;
    Ok(path)
}

/// The file that was kept under this name, else a new one. Many names share a slug, so only what a file holds tells.
fn file_for<R: Ruleset>(folder: &Path, name: &str, tables: &R::Tables) -> PathBuf {
    let stem: String = names::slug(&format!("{} {name}", R::ID)).chars().take(60).collect();
    // The folder may be copied to a file system that ignores case.
    let caseless = |path: &Path| names::fold(&path.file_name().unwrap_or_default().to_string_lossy().to_uppercase());
    let mut alike = files::list(folder, "ron");
    let start = caseless(Path::new(&stem));
    alike.retain(|path| caseless(path).starts_with(&start));
    if let Some(own) = alike.iter().find(|path| holds_only::<R>(path, name, tables)) {
        return own.clone();
    }
    let mut path = folder.join(format!("{stem}.ron"));
    let mut number = 1;
    while path.symlink_metadata().is_ok() || alike.iter().any(|taken| caseless(taken) == caseless(&path)) {
        number += 1;
        path = folder.join(format!("{stem}-{number}.ron"));
    }
    path
}

fn holds_only<R: Ruleset>(path: &Path, name: &str, tables: &R::Tables) -> bool {
    let Ok(Some(source)) = Source::for_ruleset(path, R::ID) else { return false };
    let file = encounter::read::<R>(&source, tables, &|from| Ok(Recruit::blank(from)));
    file.is_ok_and(|file| matches!(&file.fight.combatants[..], [only] if names::same(&only.name, name)))
}
