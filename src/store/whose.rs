//! Tells which game a roster, a stat block or another program's save is for.

use crate::fight::{Imported, Reference, Ruleset, Spreadsheet};
use crate::rules::{self, PerRuleset};
use crate::text::{Arg, Msg, markup, refuse};

struct Reader {
    game: &'static str,
    /// How many columns of a roster it knows.
    fit: fn(&str) -> Option<usize>,
    reads_other_texts: bool,
}

impl PerRuleset for Reader {
    fn of<R: Ruleset>() -> Self {
        let fit = |text: &str| Spreadsheet::find::<R>(text).map(|roster| roster.fit());
        Self { game: R::ID, fit, reads_other_texts: R::IMPORTER.is_some() }
    }
}

/// Those that know the most of its columns. What is no roster is for those that read anything else.
pub fn games_for(text: &str) -> Vec<&'static str> {
    let text = markup::plain(text);
    let fits: Vec<_> = rules::each().into_iter().map(|reader: Reader| ((reader.fit)(&text), reader)).collect();
    let best = fits.iter().filter_map(|(fit, _)| *fit).max();
    let suits = |(fit, reader): &&(_, Reader)| if best.is_some() { *fit == best } else { reader.reads_other_texts };
    fits.iter().filter(suits).map(|(_, reader)| reader.game).collect()
}

impl<R: Ruleset> Imported<R> {
    /// As [`Self::any_in`], for a text that may be for any game. It is refused if it suits another better.
    pub fn read(text: &str, stem: &str, tables: &R::Tables) -> Result<Vec<Self>, Msg> {
        let games = games_for(text);
        if !games.contains(&R::ID) {
            refuse!("import-other-game", games = Arg::list(games.into_iter().map(rules::title)));
        }
        Self::any_in(text, stem, Reference::without_library(tables), None)
    }
}
