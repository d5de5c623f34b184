//! Saving an opponent or an effect in the GM's own library, each in a file of its own.

use std::path::{Path, PathBuf};

use super::effects;
use crate::fight::{Effect, Recruit, Ruleset};
use crate::store::encounter::{self, Cast};
use crate::store::{Source, files};
use crate::text::{Msg, msg, names};

pub fn keep<R: Ruleset>(
    folder: &Path,
    recruit: Recruit<R>,
    tables: &R::Tables,
    overwrite: bool,
) -> Result<PathBuf, Msg> {
    let name = recruit.name.clone();
    let holds_only_it = |path: &Path| {
        let cast =
            source::<R>(path).filter(|source| source.entries("combatants") == 1).map(|source| Cast::<R>::read(&source));
        cast.and_then(Result::ok).is_some_and(|cast| cast.names().any(|(_, only)| names::same(only, &name)))
    };
    let path = file_for(folder, &format!("{} {name}", R::ID), &holds_only_it);
    write(folder, path, &encounter::write(&name, &[vec![recruit]], tables)?, overwrite)
}

pub fn keep_effect<R: Ruleset>(folder: &Path, effect: &Effect<R>, overwrite: bool) -> Result<PathBuf, Msg> {
    let name = effect.name.text();
    let holds_only_it = |path: &Path| {
        let kept = source::<R>(path).and_then(|source| effects::read::<R>(&source).ok());
        matches!(kept.as_deref(), Some([only]) if names::same(&only.name, name))
    };
    let path = file_for(folder, &format!("{} effect {name}", R::ID), &holds_only_it);
    write(folder, path, &effects::write(effect)?, overwrite)
}

fn source<R: Ruleset>(path: &Path) -> Option<Source> {
    Source::for_ruleset(path, R::ID).ok().flatten()
}

fn write(folder: &Path, path: PathBuf, text: &str, overwrite: bool) -> Result<PathBuf, Msg> {
    std::fs::create_dir_all(folder).map_err(|error| msg!("cannot-write", file = &*path, cause = Msg::io(&error)))?;
    files::write(&path, text.as_bytes(), overwrite)?;
    Ok(path)
}

/// The file that was kept under this name, else a new one. Many names share a slug, so only what a file holds tells.
fn file_for(folder: &Path, title: &str, holds_only_it: &dyn Fn(&Path) -> bool) -> PathBuf {
    let stem: String = names::slug(title).chars().take(60).collect();
    // The folder may be copied to a file system that ignores case.
    let caseless = |path: &Path| names::fold(&path.file_name().unwrap_or_default().to_string_lossy().to_uppercase());
    let mut alike = files::list(folder, "ron");
    let start = caseless(Path::new(&stem));
    alike.retain(|path| caseless(path).starts_with(&start));
    if let Some(own) = alike.iter().find(|path| holds_only_it(path)) {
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
