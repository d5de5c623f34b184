//! Matching of names, which ignores case, accents and spaces.

use super::lexicon::Meanings;
use super::spelling::american;
pub use super::spelling::{fold, slug};
use super::{Arg, Lang, Msg, msg, refuse};

pub const LONGEST: usize = 200;
const CANDIDATES_SHOWN: usize = 8;

pub fn same(one: &str, other: &str) -> bool {
    fn ascii(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !byte.is_ascii_whitespace()).map(|byte| byte.to_ascii_lowercase())
    }
    // Rules look names up all the time, and most are either spelled alike or differ from their first letter.
    match (one.as_bytes(), other.as_bytes()) {
        ([first, ..], [theirs, ..])
            if first.is_ascii_alphabetic() && theirs.is_ascii_alphabetic() && !first.eq_ignore_ascii_case(theirs) =>
        {
            false
        }
        _ if one == other => true,
        _ if one.is_ascii() && other.is_ascii() => ascii(one).eq(ascii(other)),
        _ => fold(one) == fold(other),
    }
}

/// A verb, option or field as the product spells it: lower case and American.
pub fn keyword(word: &str) -> String {
    american(word.to_lowercase())
}

/// "Ganger" for "Ganger 2".
pub fn without_number(name: &str) -> &str {
    name.trim_end_matches(|last: char| last.is_ascii_digit()).trim_end()
}

/// Checks a name that a user gives to something.
pub fn checked(name: &str) -> Result<String, Msg> {
    if name.chars().count() > LONGEST {
        refuse!("name-too-long", name = Arg::quoted(name), most = LONGEST);
    }
    if fold(name).is_empty() {
        refuse!("name-empty");
    }
    Ok(name.into())
}

/// The one that `query` names: an exact match, else a unique prefix, else its name in the other language.
/// `what` is the catalog's word for its kind.
pub fn pick<'a, T>(
    what: &'static str,
    query: &str,
    candidates: impl Iterator<Item = (T, &'a str)> + Clone,
) -> Result<T, Msg> {
    // A forecast names weapons exactly, millions of times, and is spared the lists.
    if let Some((exact, _)) = candidates.clone().find(|(_, name)| *name == query) {
        return Ok(exact);
    }
    let (mut found, names): (Vec<T>, Vec<&str>) = candidates.unzip();
    Ok(found.swap_remove(pick_place(what, query, &names)?))
}

fn pick_place(what: &'static str, query: &str, names: &[&str]) -> Result<usize, Msg> {
    let show = match what {
        "weapon" => Msg::item,
        "spell" | "opponent" => Msg::name,
        "skill" | "move" | "gear" | "toxin" => Msg::spelled,
        "effect" => Msg::label,
        _ => as_typed,
    };
    search_place(query, names, show)?.ok_or_else(|| {
        let known = nearest(query, names.iter().copied()).map_or_else(|| names.to_vec(), |near| vec![near]);
        msg!("name-unknown", what = what, name = Arg::quoted(query), count = known.len(), known = some_of(known, show))
    })
}

/// As [`pick`], where no match is no mistake.
pub fn search<'a, T>(query: &str, candidates: impl Iterator<Item = (T, &'a str)>) -> Result<Option<T>, Msg> {
    let (mut found, names): (Vec<T>, Vec<&str>) = candidates.unzip();
    Ok(search_place(query, &names, as_typed)?.map(|place| found.swap_remove(place)))
}

fn as_typed(name: &str) -> Msg {
    Msg::text(name)
}

fn search_place(query: &str, names: &[&str], show: fn(&str) -> Msg) -> Result<Option<usize>, Msg> {
    if let Some(exact) = names.iter().position(|name| same(name, query)) {
        return Ok(Some(exact));
    }
    let prefix = fold(query);
    let mut matches: Vec<usize> =
        (0..names.len()).filter(|place| !prefix.is_empty() && fold(names[*place]).starts_with(&prefix)).collect();
    if matches.len() != 1 {
        let meanings = Meanings::of(query);
        if let Some(translated) = names.iter().position(|name| meanings.is_like(name)) {
            return Ok(Some(translated));
        }
    }
    if matches.len() > 1 {
        let names = matches.iter().map(|place| names[*place]).collect();
        refuse!("name-ambiguous", name = Arg::quoted(query), candidates = some_of(names, show));
    }
    Ok(matches.pop())
}

fn some_of(mut names: Vec<&str>, show: fn(&str) -> Msg) -> Arg {
    if names.len() > CANDIDATES_SHOWN {
        names.truncate(CANDIDATES_SHOWN);
        names.push("…");
    }
    Arg::list(names.into_iter().map(show))
}

/// The candidate that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = fold(typed).chars().take(LONGEST).collect();
    let tolerated = (typed.chars().count() / 3).max(1);
    candidates
        .into_iter()
        .map(|candidate| (strsim::osa_distance(&typed, &fold(candidate)), candidate))
        .filter(|(distance, _)| *distance <= tolerated)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

/// As [`nearest`], among game words as either language prints them.
pub fn nearest_term<'a>(typed: &str, words: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let spellings: Vec<(&str, String)> =
        words.flat_map(|word| [(word, word.into()), (word, Lang::Fr.term(word))]).collect();
    let near = nearest(typed, spellings.iter().map(|(_, spelling)| spelling.as_str()))?;
    spellings.iter().find(|(_, spelling)| spelling == near).map(|(word, _)| *word)
}

/// Advice on a word that is not among `known`: the nearest one, or else all of them.
pub fn advice<'a>(typed: &str, known: impl IntoIterator<Item = &'a str> + Clone) -> Msg {
    match nearest(typed, known.clone()) {
        Some(near) => msg!("advice-nearest", word = near),
        None if known.clone().into_iter().next().is_none() => Msg::text(""),
        None => msg!("advice-choices", words = Arg::list(known)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picked(query: &str) -> Option<usize> {
        pick("combatant", query, ["Ganger 1", "Ganger 12", "Éloïse", "Cœur d’acier"].into_iter().enumerate()).ok()
    }

    #[test]
    fn an_exact_match_wins_then_a_unique_prefix() {
        assert_eq!(picked("ganger1"), Some(0));
        assert_eq!(picked("ELO"), Some(2));
        assert_eq!(picked("coeur d'acier"), Some(3));
        assert_eq!(picked("gang"), None);
        assert_eq!(picked(""), None);
    }

    #[test]
    fn a_slip_finds_its_word() {
        assert_eq!(nearest("bdoy", ["agility", "body"]), Some("body"));
        assert_eq!(nearest("hat", ["agility", "body"]), None);
    }
}
