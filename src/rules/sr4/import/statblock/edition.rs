//! The marks of the other editions, whose figures look alike and mean something else.

use super::lines::Line;
use crate::text::{Arg, Msg, names, refuse};

/// Runs of words, where `#` is any number. The sixth and the early editions also roll dice for initiative.
#[rustfmt::skip]
const MARKS: [(&str, &[&str]); 3] = [
    ("early", &["quickness-#", "quickness-strength", "b-q-s", "bod-qui", "qui-#", "rapidite-#", "rapidite-force"]),
    ("6", &["attack-rating-#", "attack-ratings-#", "defense-rating-#", "dr-i-id", "score-defensif-#", "score-offensif-#"]),
    ("5", &[
        "limits-physical", "limits-#", "physical-limit", "mental-limit", "social-limit", "limites-physique", "limite-physique",
        "limite-mentale", "acc-#", "accuracy-#", "acc-dv", "accuracy-damage", "precision-#-vd", "pre-#-vd",
    ]),
];

pub fn check(lines: &[Line]) -> Result<(), Msg> {
    let marked = lines.iter().filter_map(|line| Some((edition_of(&line.text)?, line)));
    if let Some((place, line)) = marked.min_by_key(|(place, _)| *place) {
        refuse!("statblock-edition", edition = MARKS[place].0, line = line.number, text = Arg::quoted(&line.flat()));
    }
    Ok(())
}

/// Its place in [`MARKS`].
fn edition_of(line: &str) -> Option<usize> {
    let slug = names::slug(line);
    let words = slug.split('-').map(|word| if word.parse::<u8>().is_ok() { "#" } else { word });
    let words = format!("-{}-", words.collect::<Vec<_>>().join("-"));
    let is_prose = line.ends_with('.') && !line.contains(|letter: char| letter.is_ascii_digit());
    let has = |mark: &&str| {
        let is_whole = |(at, _)| words[..at].ends_with('-') && words[at + mark.len()..].starts_with('-');
        words.match_indices(mark).any(is_whole) && (*mark != "qui-#" || line.contains("QUI"))
    };
    let marked = MARKS.iter().position(|(_, marks)| !is_prose && marks.iter().any(has));
    marked.or_else(|| rolls_initiative(line, &words).then_some(MARKS.len() - 1))
}

/// `8 + 1D6`, after the word or in a row of figures.
fn rolls_initiative(line: &str, words: &str) -> bool {
    let code = names::fold(line);
    let has_dice = ["+1d6", "+2d6", "+3d6", "+4d6", "+5d6"].iter().any(|dice| code.contains(dice));
    has_dice && (words.contains("-ini") || !code.replace("d6", "").contains(char::is_alphabetic))
}
