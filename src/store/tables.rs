//! A game's tables: the bundled ones, with the GM's own over them.

use std::path::Path;

use super::{Problem, Source, bundled, files};
use crate::fight::Ruleset;
use crate::fight::sheet::Tables;

pub fn bundled<R: Ruleset>() -> Result<R::Tables, Problem> {
    bundled::tables(R::ID).map_or_else(|| Ok(R::Tables::default()), |source| source.parse::<R, _>())
}

/// The files of `folder` go in the order of their names, each over those before it.
/// One that cannot be read never keeps the others from use.
pub fn load<R: Ruleset>(folder: &Path) -> (R::Tables, Vec<Problem>) {
    let own = files::list(folder, "ron").into_iter().filter_map(|path| Source::for_ruleset(&path, R::ID).transpose());
    let (mut tables, mut problems) = (R::Tables::default(), Vec::new());
    for read in [bundled::<R>()].into_iter().chain(own.map(|source| source?.parse::<R, _>())) {
        match read {
            Ok(rows) => tables.overrule(rows),
            Err(problem) => problems.push(problem),
        }
    }
    (tables, problems)
}
