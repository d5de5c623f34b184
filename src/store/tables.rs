//! A game's tables: the bundled ones, with the GM's own over them.

use std::path::Path;

use super::{Problem, Source, bundled, files};
use crate::fight::Ruleset;
use crate::fight::sheet::{Fields, Tables};

pub fn bundled<R: Ruleset>() -> Result<R::Tables, Problem> {
    bundled::tables(R::ID).map_or_else(|| Ok(R::Tables::default()), |source| source.parse::<R, _>())
}

/// The files of `folder` go in the order of their names, each over those before it.
/// One that cannot be read never keeps the others from use.
pub fn load<R: Ruleset>(folder: &Path) -> (R::Tables, Vec<Problem>) {
    let own = files::list(folder, "ron").into_iter().filter_map(|path| Source::for_ruleset(&path, R::ID).transpose());
    let mut problems = Vec::new();
    let mut tables = bundled::<R>().map_err(|problem| problems.push(problem)).unwrap_or_default();
    problems.extend(own.filter_map(|source| source.and_then(|source| add::<R>(&mut tables, &source)).err()));
    (tables, problems)
}

fn add<R: Ruleset>(tables: &mut R::Tables, source: &Source) -> Result<(), Problem> {
    tables.overrule(source.parse::<R, _>()?).map_err(|cause| source.at_word(cause))
}

pub fn is_table<R: Ruleset>(source: &Source) -> bool {
    !source.has_field("combatants") && R::Tables::NAMES.iter().skip(1).any(|list| source.has_field(list))
}

/// None if the file is no table.
pub fn check<R: Ruleset>(source: &Source) -> Option<Result<(), Problem>> {
    is_table::<R>(source).then(|| add::<R>(&mut bundled::<R>()?, source))
}
