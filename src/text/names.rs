//! Matching of names, which ignores case, accents and spaces.

use unicode_normalization::UnicodeNormalization;

use super::lexicon::Meanings;
use super::{Arg, Lang, Msg, msg, refuse};

pub const LONGEST: usize = 200;
const CANDIDATES_SHOWN: usize = 8;

const BRITISH: [(&str, &str); 5] = [
    ("armour", "armor"),
    ("defence", "defense"),
    ("stabilise", "stabilize"),
    ("metres", "meters"),
    ("speciality", "specialty"),
];

fn letters(name: &str) -> impl Iterator<Item = char> {
    // Only Latin accents go: other scripts need their marks to tell names apart.
    name.nfkd().filter(|letter| !('\u{300}'..='\u{36f}').contains(letter)).flat_map(char::to_lowercase)
}

/// The form in which two names are compared.
pub fn fold(name: &str) -> String {
    if name.is_ascii() {
        let mut folded = name.to_ascii_lowercase();
        folded.retain(|letter| !letter.is_whitespace());
        return folded;
    }
    let mut folded = String::with_capacity(name.len());
    for letter in letters(name).filter(|letter| !letter.is_whitespace()) {
        match letter {
            '’' | '‘' => folded.push('\''),
            'œ' => folded.push_str("oe"),
            'æ' => folded.push_str("ae"),
            other => folded.push(other),
        }
    }
    folded
}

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

pub(super) fn american(word: String) -> String {
    BRITISH.iter().fold(
        word,
        |word, (british, american)| {
            if word.contains(british) { word.replace(british, american) } else { word }
        },
    )
}

/// Lower-case words joined by hyphens, for catalog keys and file names.
pub fn slug(name: &str) -> String {
    let lower: String = if name.is_ascii() { name.to_ascii_lowercase() } else { letters(name).collect() };
    lower.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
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
    let show = match what {
        "weapon" => Msg::item,
        "spell" | "opponent" => Msg::name,
        "skill" | "move" | "gear" | "toxin" => Msg::spelled,
        "effect" => Msg::label,
        _ => as_typed,
    };
    search_showing(query, candidates.clone(), show)?.ok_or_else(|| {
        let mut known: Vec<&str> = candidates.map(|(_, name)| name).collect();
        if let Some(near) = nearest(query, known.iter().copied()) {
            known = vec![near];
        }
        msg!("name-unknown", what = what, name = Arg::quoted(query), count = known.len(), known = some_of(known, show))
    })
}

/// As [`pick`], where no match is no mistake.
pub fn search<'a, T>(query: &str, candidates: impl Iterator<Item = (T, &'a str)> + Clone) -> Result<Option<T>, Msg> {
    search_showing(query, candidates, as_typed)
}

fn as_typed(name: &str) -> Msg {
    Msg::text(name)
}

fn search_showing<'a, T>(
    query: &str,
    candidates: impl Iterator<Item = (T, &'a str)> + Clone,
    show: fn(&str) -> Msg,
) -> Result<Option<T>, Msg> {
    if let Some((exact, _)) = candidates.clone().find(|(_, name)| same(name, query)) {
        return Ok(Some(exact));
    }
    let prefix = fold(query);
    let mut matches: Vec<(T, &str)> =
        candidates.clone().filter(|(_, name)| !prefix.is_empty() && fold(name).starts_with(&prefix)).collect();
    if matches.len() != 1 {
        let meanings = Meanings::of(query);
        if let Some((translated, _)) = candidates.into_iter().find(|(_, name)| meanings.is_like(name)) {
            return Ok(Some(translated));
        }
    }
    if matches.len() > 1 {
        let names = matches.iter().map(|(_, name)| *name).collect();
        refuse!("name-ambiguous", name = Arg::quoted(query), candidates = some_of(names, show));
    }
    Ok(matches.pop().map(|(found, _)| found))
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
