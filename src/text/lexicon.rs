//! The game words of both catalogs, read backwards: whatever word the tracker prints, it also takes.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::entries::SPELLINGS;
use super::spelling;

/// From a bare spelling to the entries that have it, without their family.
static ENTRIES: LazyLock<HashMap<String, Vec<&'static str>>> = LazyLock::new(|| {
    let mut entries: HashMap<String, Vec<&str>> = HashMap::new();
    for (spelling, entry) in SPELLINGS {
        entries.entry(bare(spelling)).or_default().push(entry);
    }
    entries
});

/// A word without what people spell differently: case, accents, spaces, hyphens and underscores.
pub fn bare(word: &str) -> String {
    let mut bare = spelling::american(spelling::fold(word));
    bare.retain(|letter| !matches!(letter, '-' | '_'));
    bare
}

/// A typed word, as what it may stand for in either language.
pub struct Meanings {
    entries: &'static [&'static str],
    slug: String,
}

impl Meanings {
    pub fn of(typed: &str) -> Self {
        Self { entries: ENTRIES.get(&bare(typed)).map_or(&[], Vec::as_slice), slug: spelling::slug(typed) }
    }

    /// Whether it stands for one of the rules' own words, which are in English.
    pub fn is(&self, word: &str) -> bool {
        // Files write `low-light` as `LowLight`.
        self.entries.iter().any(|entry| entry.replace('-', "") == spelling::slug(word).replace('-', ""))
    }

    /// Whether it stands for a name that may itself be in either language.
    pub fn is_like(&self, name: &str) -> bool {
        self.is(name) || Self::of(name).entries.contains(&self.slug.as_str())
    }
}

/// Every way to write one of the rules' own words, in either language.
pub fn spellings(word: &str) -> impl Iterator<Item = &'static str> {
    let slug = spelling::slug(word);
    SPELLINGS.iter().filter(move |(_, entry)| *entry == slug).map(|(spelling, _)| *spelling)
}
