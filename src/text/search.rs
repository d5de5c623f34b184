//! The loose search of pickers, where `pred iv` finds the Ares Predator IV.

use std::cmp::Reverse;

use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Config, Matcher, Utf32Str};

use super::names;

pub struct Search {
    query: String,
    pattern: Pattern,
    matcher: Matcher,
    letters: Vec<char>,
}

/// The better a match, the earlier it sorts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    is_inexact: bool,
    begins_otherwise: bool,
    score: Reverse<u32>,
    length: usize,
}

impl Search {
    pub fn new(query: &str) -> Self {
        let words: Vec<String> = query.split_whitespace().map(names::fold).collect();
        let mut config = Config::DEFAULT;
        config.prefer_prefix = true;
        Self {
            query: query.into(),
            pattern: Pattern::new(&words.join(" "), CaseMatching::Ignore, Normalization::Smart, AtomKind::Fuzzy),
            matcher: Matcher::new(config),
            letters: Vec::new(),
        }
    }

    /// None unless the name holds the letters of each word, in order. With no words, all names rank alike.
    pub fn rank(&mut self, name: &str) -> Option<Rank> {
        if self.pattern.atoms.is_empty() {
            return Some(Rank { is_inexact: true, begins_otherwise: true, score: Reverse(0), length: 0 });
        }
        // The matcher drops accents, but knows no ligature or curly apostrophe.
        let respelled = (!name.is_ascii()).then(|| Vec::from_iter(name.split_whitespace().map(names::fold)).join(" "));
        let letters = Utf32Str::new(respelled.as_deref().unwrap_or(name), &mut self.letters);
        let score = Reverse(self.pattern.score(letters, &mut self.matcher)?);
        let begins_otherwise =
            !name.get(..self.query.len()).is_some_and(|start| start.eq_ignore_ascii_case(&self.query));
        Some(Rank { is_inexact: !names::same(name, &self.query), begins_otherwise, score, length: name.len() })
    }

    /// Whether a text holds each of the words unbroken, and not just its letters here and there.
    pub fn is_within(&self, text: &str) -> bool {
        let words: Vec<String> = text.split_whitespace().map(names::fold).collect();
        self.query.split_whitespace().map(names::fold).all(|wanted| words.iter().any(|word| word.contains(&wanted)))
    }

    /// Those that match by any of their names, the best first.
    pub fn among<'a, T, N: IntoIterator<Item = &'a str>>(&mut self, all: impl Iterator<Item = (T, N)>) -> Vec<T> {
        let mut best = |names: N| names.into_iter().filter_map(|name| self.rank(name)).min();
        let mut found: Vec<(Rank, T)> = all.filter_map(|(one, names)| Some((best(names)?, one))).collect();
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, one)| one).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 5] = ["Heavy Pistol IV", "Pistol", "Chien de l’enfer", "Cœur d'acier", "Épée"];

    fn found(query: &str) -> Vec<&'static str> {
        Search::new(query).among(NAMES.into_iter().map(|name| (name, [name])))
    }

    #[test]
    fn parts_of_words_find_a_name_in_any_order_case_or_accent() {
        assert_eq!(found("iv pist"), ["Heavy Pistol IV"]);
        assert_eq!(found("chien l'enfer"), ["Chien de l’enfer"]);
        assert_eq!(found("COEUR"), ["Cœur d'acier"]);
        assert_eq!(found("épèe"), ["Épée"]);
        assert!(found("pistols").is_empty());
    }

    #[test]
    fn the_very_name_comes_first_and_no_words_keep_the_order() {
        assert_eq!(found("pistol"), ["Pistol", "Heavy Pistol IV"]);
        assert_eq!(found(" "), NAMES);
        assert_eq!(
            Search::new("sea s").among(["Seagull", "Sea Serpent"].into_iter().map(|name| (name, [name])))[0],
            "Sea Serpent"
        );
    }
}
