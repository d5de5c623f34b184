//! The catalogs as `build.rs` lists them, so that the compiler can check each message against its wording.
//!
//! - `ENGLISH` and `FRENCH` hold the entries, in the order of their keys.
//! - `SPELLINGS` pairs each way to write a game word with that word's key, less its family.
//! - `ITEMS` holds each `.item`: a name that the rules give to something on a sheet.

use std::cmp::Ordering;

pub struct Entry {
    pub key: &'static str,
    /// Those of its hint too.
    pub variables: &'static [&'static str],
    /// In Fluent, from its key on.
    pub source: &'static str,
    #[cfg(test)]
    pub file: &'static str,
}

include!(concat!(env!("OUT_DIR"), "/entries.rs"));

/// Stops the build, with one of the two complaints, unless the key is worded and `given` has all its variables.
pub const fn check_message(key: &str, given: &[&str], if_unknown: &str, if_incomplete: &str) {
    let place = place_of(key, ENGLISH);
    assert!(place.is_some(), "{}", if_unknown);
    if let Some(place) = place {
        assert!(has_all(given, ENGLISH[place].variables), "{}", if_incomplete);
    }
}

// The standard library's searches and comparisons cannot run at compile time.

pub const fn place_of(key: &str, entries: &[Entry]) -> Option<usize> {
    let mut start = 0;
    let mut end = entries.len();
    while start < end {
        let middle = (start + end) / 2;
        match compare(key.as_bytes(), entries[middle].key.as_bytes()) {
            Ordering::Less => end = middle,
            Ordering::Equal => return Some(middle),
            Ordering::Greater => start = middle + 1,
        }
    }
    None
}

const fn has_all(given: &[&str], wanted: &[&str]) -> bool {
    let [first, rest @ ..] = wanted else { return true };
    has(given, first) && has_all(given, rest)
}

const fn has(given: &[&str], wanted: &str) -> bool {
    let [first, rest @ ..] = given else { return false };
    compare(first.as_bytes(), wanted.as_bytes()).is_eq() || has(rest, wanted)
}

const fn compare(mut one: &[u8], mut other: &[u8]) -> Ordering {
    loop {
        match (one, other) {
            ([], []) => return Ordering::Equal,
            ([own, rest @ ..], [theirs, others @ ..]) if *own == *theirs => (one, other) = (rest, others),
            ([own, ..], [theirs, ..]) if *own < *theirs => return Ordering::Less,
            ([], _) => return Ordering::Less,
            _ => return Ordering::Greater,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_found_in_its_place() {
        for entries in [ENGLISH, FRENCH] {
            for (place, entry) in entries.iter().enumerate() {
                assert_eq!(place_of(entry.key, entries), Some(place));
            }
        }
    }

    #[test]
    #[should_panic = "unknown"]
    fn a_wrong_key_is_refused() {
        check_message("dice-coun", &["dice"], "unknown", "incomplete");
    }

    #[test]
    #[should_panic = "incomplete"]
    fn a_wrong_variable_is_refused() {
        check_message("dice-count", &["die"], "unknown", "incomplete");
    }
}
