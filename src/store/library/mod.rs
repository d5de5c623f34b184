//! Opponents, gear, effects and encounters that a name is enough to find: the GM's own, the built-in ones, and
//! those of another program's data.

mod card;
mod effects;
pub mod folders;
mod keeping;
mod reading;
mod shelf;
mod taking;

pub use card::{Card, Origin};
pub use keeping::{keep, keep_effect};
pub use taking::Taker;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::Home;
use crate::fight::EntryKind;
use crate::rules;
use crate::text::{Arg, Msg, Search, msg, names};
use reading::Readers;
use taking::Trial;

const STRAYS_NAMED: usize = 5;

#[derive(Default)]
pub struct Library {
    /// Of those that share a name, the first hides the others.
    cards: Vec<Card>,
    /// The places of the cards, under each of their folded names.
    by_name: HashMap<String, Vec<usize>>,
    /// The places of those that no other hides.
    in_sight: Vec<usize>,
    /// The files and folders that could not be read. They never keep the others from use.
    pub problems: Vec<Msg>,
    /// The texts that hold no stat block and no roster.
    strays: Vec<PathBuf>,
}

impl Library {
    /// For one game, or for all.
    pub fn open(home: &Home, ruleset: Option<&str>) -> Self {
        let is_wanted = |id: &str| ruleset.is_none_or(|wanted| wanted == id);
        let readers = Readers::new(home);
        let mut library = Self { cards: readers.built_in(&is_wanted), ..Self::default() };
        let added = folders::list(home).map_err(|problem| library.problems.push(problem.brief())).unwrap_or_default();
        for folder in Some(home.library()).filter(|own| own.exists()).iter().chain(&added) {
            let ((cards, problems), strays) = shelf::read(home, &readers, folder);
            library.cards.extend(cards.into_iter().filter(|card| is_wanted(&card.ruleset)));
            library.problems.extend(problems);
            library.strays.extend(strays);
        }
        library.cards.sort_by_cached_key(|card| match card.origin {
            Origin::Tables(_) => 0,
            Origin::File(_) => 1,
            Origin::BuiltIn => 2,
            Origin::Data(_) => 3,
        });
        library.index();
        library
    }

    fn index(&mut self) {
        for (place, card) in self.cards.iter().enumerate() {
            let namesakes = self.by_name.entry(names::fold(&card.name)).or_default();
            // Encounters are opened by their files, so their names need not differ.
            let hides = |other: &Card| {
                (other.kind, &other.ruleset) == (card.kind, &card.ruleset) && names::same(&other.name, &card.name)
            };
            if card.kind == EntryKind::Encounter || !namesakes.iter().any(|other| hides(&self.cards[*other])) {
                self.in_sight.push(place);
            }
            namesakes.push(place);
            card.french.iter().for_each(|french| self.by_name.entry(names::fold(french)).or_default().push(place));
        }
    }

    /// Those of this very name in either language, the hidden ones last.
    pub fn named(&self, kind: EntryKind, name: &str) -> impl Iterator<Item = &Card> {
        let places = self.by_name.get(&names::fold(name)).into_iter().flatten();
        places.map(|place| &self.cards[*place]).filter(move |card| card.kind == kind)
    }

    pub fn cards(&self) -> impl Iterator<Item = &Card> + Clone {
        self.in_sight.iter().map(|place| &self.cards[*place]).filter(|card| card.kind != EntryKind::Other)
    }

    pub fn of_kind(&self, kind: EntryKind) -> impl Iterator<Item = &Card> + Clone {
        self.cards().filter(move |card| card.kind == kind)
    }

    /// What an added folder has brought.
    pub fn tally(&self, folder: &Path) -> Msg {
        let is_in_it = |card: &&Card| card.origin.path().is_some_and(|path| path.starts_with(folder));
        let own = self.cards.iter().filter(is_in_it).filter(|card| card.kind != EntryKind::Other);
        let unplayable = own.clone().filter(|card| card.flaw().is_some()).count();
        let added = msg!("library-added", folder = folder, count = own.count() - unplayable, unplayable = unplayable);
        let strays: Vec<&Path> = self.strays.iter().filter_map(|path| path.strip_prefix(folder).ok()).collect();
        if strays.is_empty() {
            return added;
        }
        let named = strays.iter().take(STRAYS_NAMED).map(|path| path.display().to_string());
        let files = Arg::list(named.chain((strays.len() > STRAYS_NAMED).then(|| "…".into())));
        msg!("library-strays", added = added, files = files)
    }

    /// For each of these cards, why it cannot be played.
    pub fn flaws(&self, home: &Home, cards: &[&Card]) -> Vec<Option<Msg>> {
        let mut flaws: Vec<_> = cards.iter().map(|card| card.flaw().cloned()).collect();
        rules::each::<Trial>().into_iter().for_each(|trial| trial.run(home, cards, &mut flaws));
        flaws
    }

    /// The best match first.
    pub fn search(&self, kind: Option<EntryKind>, words: &str) -> Vec<&Card> {
        let wanted = self.cards().filter(|card| kind.is_none_or(|kind| card.kind == kind));
        Search::new(words).among(wanted.map(|card| (card, card.names())))
    }
}
