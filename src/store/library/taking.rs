//! Takes entries out of the library, for one game.

use std::path::Path;

use super::Library;
use super::card::{Body, Card, Origin};
use crate::fight::sheet::Fields;
use crate::fight::{Content, Effect, EntryKind, Found, Opponent, Recruit, Ruleset};
use crate::rules::PerRuleset;
use crate::store::encounter::Cast;
use crate::store::{Folders, Home, Problem, Source, bundled, files, ron};
use crate::text::{Lang, Msg, msg, names};
use std::cell::LazyCell;

/// How far one file's opponent may be from another file's, and that from another's.
const DEEPEST: usize = 16;
const ROWS: [EntryKind; 4] = [EntryKind::Weapon, EntryKind::Armor, EntryKind::Spell, EntryKind::Other];

pub struct Taker<'a, R: Ruleset> {
    library: &'a Library,
    tables: &'a R::Tables,
    /// The language of the built-in opponents' gear.
    lang: Lang,
    /// The cards that are being taken, none of which can come from itself.
    under_way: Vec<&'a Card>,
}

impl<'a, R: Ruleset> Taker<'a, R> {
    pub fn new(library: &'a Library, tables: &'a R::Tables, lang: Lang) -> Self {
        Self { library, tables, lang, under_way: Vec::new() }
    }

    pub fn content(&self, card: &'a Card) -> Result<Content<R>, Msg> {
        match &card.body {
            Body::Written(text) => ron().from_str(text).map_err(|error| Msg::text(error.to_string())),
            Body::InItsFile => {
                let file = card.origin.path().unwrap_or(Path::new(""));
                self.read_again(card, file).map(Content::Combatant).map_err(|problem| problem.brief())
            }
            Body::Unplayable(flaw) => Err(flaw.clone()),
        }
    }

    fn playable(&self, card: &'a Card) -> Result<Content<R>, Msg> {
        self.content(card).map_err(|cause| msg!("library-unplayable", name = card.name_in(self.lang), cause = cause))
    }

    fn about(&self, card: &Card, remark: &Msg) -> Msg {
        msg!("about-someone", who = card.name_in(self.lang), remark = remark.clone())
    }

    fn remarks(&self, card: &Card) -> Vec<Msg> {
        card.remarks.iter().map(|remark| self.about(card, remark)).collect()
    }

    fn read_again(&self, card: &'a Card, file: &Path) -> Result<Recruit<R>, Problem> {
        if self.under_way.len() == DEEPEST {
            return Err(files::problem(file, msg!("library-too-deep", most = DEEPEST)));
        }
        let source = Source::new(&file.display().to_string(), files::decode(&files::read(file)?));
        let cast = Cast::<R>::read(&source)?;
        let place = cast.names().find(|(_, name)| *name == card.name).map(|(place, _)| place);
        let place = place.ok_or_else(|| files::problem(file, msg!("io-not-found")))?;
        let inner = Self { under_way: [&self.under_way[..], &[card]].concat(), ..*self };
        let tables = self.tables_for(&source).map_err(|cause| source.at_word(cause))?;
        let opponents = |name: &str| inner.opponent(name).map(|opponent| opponent.recruit);
        cast.recruit(place, &tables, &opponents).map_err(|cause| source.at_entry("combatants", place, cause))
    }

    /// The tables, with the rows that a file may name.
    pub fn tables_for(&self, source: &Source) -> Result<R::Tables, Msg> {
        let mut words: Vec<&str> = source.words().map(str::trim).filter(|word| !word.is_empty()).collect();
        words.sort_unstable();
        words.dedup();
        let found = words.into_iter().map(|word| Found::in_list(word, |name| self.rows(name)));
        found.fold(Found::default(), Found::and).laid_over(self.tables)
    }

    pub fn opponent(&self, name: &str) -> Result<Opponent<R>, Msg> {
        // A squad is one entry, and any of its members stands for it.
        let of_its_squad = |cause: Msg| self.find_opponent(names::without_number(name)).map_err(|_| cause);
        let card =
            self.find_opponent(name).or_else(of_its_squad).map_err(|cause| match self.library.problems.first() {
                Some(problem) => msg!("library-flawed", cause = cause, problem = problem.clone()),
                None => cause,
            })?;
        let Content::Combatant(mut recruit) = self.playable(card)? else { return Err(msg!("io-not-found")) };
        if card.origin == Origin::BuiltIn {
            bundled::translate_sheet::<R>(self.lang, &mut recruit.sheet);
        }
        Ok(Opponent { recruit, remarks: self.remarks(card) })
    }

    /// By their very name, else by its start. Another program's hundreds come last, so that they spoil no short name.
    fn find_opponent(&self, name: &str) -> Result<&'a Card, Msg> {
        let is_free = |card: &&Card| !self.under_way.iter().any(|taken| std::ptr::eq(*taken, *card));
        if let Some(card) = self.library.named(EntryKind::Combatant, name).find(is_free) {
            return Ok(card);
        }
        let all = self.library.of_kind(EntryKind::Combatant).filter(is_free);
        let spellings = all.flat_map(|card| card.names().map(move |name| (card, name)));
        let start = names::fold(name);
        let begun: Vec<(&Card, String)> = spellings
            .clone()
            .map(|(card, name)| (card, names::fold(name)))
            .filter(|(_, name)| !start.is_empty() && name.starts_with(&start))
            .collect();
        let is_data = |card: &Card| matches!(card.origin, Origin::Data(_));
        let only_data = begun.iter().all(|(card, _)| is_data(card));
        let begun: Vec<_> = begun.into_iter().filter(|(card, _)| is_data(card) == only_data).collect();
        match begun.iter().min_by_key(|(_, name)| name.len()) {
            // The others are it again, or variants of it.
            Some((plainest, own))
                if begun
                    .iter()
                    .all(|(card, name)| std::ptr::eq(*card, *plainest) || only_data && name.starts_with(own)) =>
            {
                Ok(plainest)
            }
            _ => names::pick(
                "opponent",
                name,
                spellings
                    .filter(|(card, own)| *own == card.name || begun.iter().any(|(one, _)| std::ptr::eq(*one, *card))),
            ),
        }
    }

    /// Those that the tables already have are left out. A row takes the name by which it is asked for.
    pub fn rows(&self, name: &str) -> Found<R> {
        let mut found = Found::default();
        let cards = ROWS.iter().filter_map(|kind| self.library.named(*kind, name).next());
        for card in cards.filter(|card| matches!(card.origin, Origin::File(_) | Origin::Data(_))) {
            match self.playable(card) {
                Ok(Content::Row(mut row)) => {
                    let asked = card.names().find(|own| names::same(own, name)).unwrap_or(&card.name);
                    row.each_name(&mut |own| {
                        if *own == card.name {
                            *own = asked.into();
                        }
                    });
                    found.rows.push(*row);
                    found.remarks.extend(self.remarks(card));
                    let assumed = card.assumptions.iter();
                    found.assumptions.extend(assumed.map(|(field, remark)| (field.clone(), self.about(card, remark))));
                }
                Ok(_) => {}
                Err(flaw) => found.flaw = Some(flaw),
            }
        }
        found
    }

    pub fn effect(&self, label: &str) -> Option<Effect<R>> {
        let card = self.library.named(EntryKind::Effect, label).next()?;
        if let Ok(Content::Effect(effect)) = self.content(card) { Some(*effect) } else { None }
    }
}

/// Tries a game's opponents who need other entries, since only that tells whether they can be played.
pub struct Trial(fn(&Home, &[&Card], &mut [Option<Msg>]));

impl Trial {
    pub fn run(&self, home: &Home, cards: &[&Card], flaws: &mut [Option<Msg>]) {
        self.0(home, cards, flaws);
    }
}

impl PerRuleset for Trial {
    fn of<R: Ruleset>() -> Self {
        Self(|home, cards, flaws| {
            let folders = LazyCell::new(|| Folders::<R>::new(home, Lang::En));
            for (card, flaw) in cards.iter().zip(flaws) {
                if card.ruleset == R::ID && matches!(card.body, Body::InItsFile) {
                    *flaw = folders.taker().opponent(&card.name).err();
                }
            }
        })
    }
}
