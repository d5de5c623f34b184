//! Ready opponents: the GM's own, then the bundled ones. A library file is an encounter like any other.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::{Home, Problem, Source, bundled, encounter, files};
use crate::fight::{Recruit, Ruleset};
use crate::text::{Lang, Msg, msg, names};

pub struct Library<R: Ruleset> {
    /// None for the bundled opponents alone.
    folder: Option<PathBuf>,
    /// The language of the bundled opponents' gear. Their own names stay, since files refer to them.
    lang: Lang,
    /// Read when first needed, since most fights never look.
    shelf: OnceCell<Shelf<R>>,
}

struct Shelf<R: Ruleset> {
    recruits: Vec<Recruit<R>>,
    problems: Vec<Problem>,
}

impl<R: Ruleset> Library<R> {
    pub fn new(home: &Home, lang: Lang) -> Self {
        Self { folder: Some(home.library()), lang, shelf: OnceCell::new() }
    }

    pub fn recruits(&self) -> &[Recruit<R>] {
        &self.shelf().recruits
    }

    /// The GM's files that could not be read. They never keep the others from use.
    pub fn problems(&self) -> &[Problem] {
        self.shelf.get().map_or(&[], |shelf| &shelf.problems)
    }

    pub fn find(&self, name: &str) -> Result<&Recruit<R>, Msg> {
        let found =
            names::pick("opponent", name, self.recruits().iter().map(|recruit| (recruit, recruit.name.as_str())));
        found.map_err(|cause| match self.problems().first() {
            Some(problem) => msg!("library-flawed", cause = cause, problem = problem.brief()),
            None => cause,
        })
    }

    /// Saves a combatant in a file of their own, and returns its path.
    pub fn keep(&mut self, recruit: Recruit<R>, overwrite: bool) -> Result<PathBuf, Msg> {
        let folder = self.folder.clone().unwrap_or_default();
        let stem: String = names::slug(&format!("{} {}", R::ID, recruit.name)).chars().take(60).collect();
        let path = folder.join(stem + ".ron");
        std::fs::create_dir_all(&folder)
            .map_err(|error| msg!("cannot-write", file = &*path, cause = Msg::io(&error)))?;
        let text = encounter::write(&recruit.name.clone(), &R::Options::default(), &[vec![recruit]]);
        files::write(&path, text.as_bytes(), overwrite)?;
        self.shelf.take();
        Ok(path)
    }

    fn shelf(&self) -> &Shelf<R> {
        self.shelf.get_or_init(|| {
            let mut shelf = Shelf { recruits: Vec::new(), problems: Vec::new() };
            let Some(folder) = &self.folder else {
                shelf.stock(Ok(bundled::library(R::ID)), &Self::empty());
                shelf.recruits.iter_mut().for_each(|one| bundled::translate_sheet::<R>(self.lang, &mut one.sheet));
                return shelf;
            };
            let bundled = Self { folder: None, lang: self.lang, shelf: OnceCell::new() };
            let mut paths = files::list(folder, "ron");
            // Newest first, so that what was just kept is what is found.
            paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
            paths.iter().for_each(|path| shelf.stock(source::<R>(path), &bundled));
            bundled.recruits().iter().for_each(|recruit| shelf.add(recruit.clone()));
            shelf
        })
    }

    fn empty() -> Self {
        Self { folder: None, lang: Lang::En, shelf: Shelf { recruits: Vec::new(), problems: Vec::new() }.into() }
    }
}

/// None for a file of another ruleset.
fn source<R: Ruleset>(path: &Path) -> Result<Option<Source>, Problem> {
    let source = Source::new(&path.display().to_string(), files::decode(&files::read(path)?));
    Ok((source.ruleset()? == R::ID).then_some(source))
}

impl<R: Ruleset> Shelf<R> {
    /// `base` serves the file's own `from` fields.
    fn stock(&mut self, source: Result<Option<Source>, Problem>, base: &Library<R>) {
        match source.and_then(|source| source.map(|source| encounter::read(&source, base)).transpose()) {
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
