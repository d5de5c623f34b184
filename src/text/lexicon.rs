//! The game words of both catalogs, read backwards: whatever word the tracker prints, it also takes.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Lang, names, typed};

/// The catalog entries that are one word or name each. Their `.also` lists other ways to write it.
const FAMILIES: [&str; 4] = ["term-", "label-", "roll-", "bundled-"];

/// From a bare spelling to the entries that have it, without their family.
static ENTRIES: LazyLock<HashMap<String, Vec<&'static str>>> = LazyLock::new(|| {
    let (mut entries, mut entry): (HashMap<String, Vec<&str>>, _) = (HashMap::new(), None);
    for (key, text) in [Lang::En, Lang::Fr].into_iter().flat_map(Lang::lines) {
        let spellings = if key == ".also" {
            typed::items(text).collect()
        } else {
            // One game's own word is taken wherever the common one is.
            let key = key.strip_prefix("in-").and_then(|own| own.split_once('-')).map_or(key, |(_, common)| common);
            entry = FAMILIES.iter().find_map(|family| key.strip_prefix(family));
            vec![text]
        };
        if let Some(entry) = entry {
            spellings.into_iter().for_each(|spelling| entries.entry(bare(spelling)).or_default().push(entry));
        }
    }
    entries
});

/// A word without what people spell differently: case, accents, spaces, hyphens and underscores.
pub fn bare(word: &str) -> String {
    let mut bare = names::american(names::fold(word));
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
        Self { entries: ENTRIES.get(&bare(typed)).map_or(&[], Vec::as_slice), slug: names::slug(typed) }
    }

    /// Whether it stands for one of the rules' own words, which are in English.
    pub fn is(&self, word: &str) -> bool {
        // Files write `low-light` as `LowLight`.
        self.entries.iter().any(|entry| entry.replace('-', "") == names::slug(word).replace('-', ""))
    }

    /// Whether it stands for a name that may itself be in either language.
    pub fn is_like(&self, name: &str) -> bool {
        self.is(name) || Self::of(name).entries.contains(&self.slug.as_str())
    }
}
