//! The marks of the other editions, whose figures look alike and mean something else.

use super::lines::Line;
use crate::text::{Arg, Msg, names, refuse};

/// Runs of words, where `#` is any number and `x` a slash between two. The sixth and the early editions also roll dice for initiative.
#[rustfmt::skip]
const MARKS: [(&str, &[&str]); 3] = [
    ("early", &["quickness-#", "quickness-strength", "b-q-s", "bod-qui", "qui-#", "rapidite-#", "rapidite-force"]),
    ("6", &["attack-rating-#", "attack-ratings-#", "defense-rating-#", "dr-i-id", "score-defensif-#", "score-offensif-#"]),
    ("5", &[
        "limits-physical", "limits-#-physical", "limits-#-#-#", "limits-#x#x#", "limits-p-#", "limits-p-m-s", "physical-limit",
        "mental-limit", "social-limit", "phys-ment-soc", "limites-physique", "limites-#-#-#", "limites-#x#x#", "limites-p-#",
        "limites-p-m-s", "limite-physique", "limite-mentale", "acc-#", "accuracy-#", "acc-dv", "accuracy-damage", "precision-#",
        "prec-#", "pre-#-vd", "pre-#-#-vd", "initiative-dice-#d", "init-dice-#d", "des-d-initiative-#d",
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
    let words = format!("-{}-", pattern(line)).replace("-de-precision-", "-");
    let is_prose = line.ends_with('.') && !line.contains(|letter: char| letter.is_ascii_digit());
    let has = |mark: &&str| {
        let is_whole = |(at, _)| words[..at].ends_with('-') && ends_mark(mark, &words[at + mark.len()..]);
        words.match_indices(mark).any(is_whole) && (*mark != "qui-#" || line.contains("QUI"))
    };
    let marked = MARKS.iter().position(|(_, marks)| !is_prose && marks.iter().any(has));
    marked.or_else(|| rolls_initiative(line, &words).then_some(MARKS.len() - 1))
}

/// More figures may follow the first, but `Acc 20/50` is a vehicle's acceleration.
fn ends_mark(mark: &str, rest: &str) -> bool {
    rest.starts_with('-') || mark.ends_with('#') && mark != "acc-#" && rest.starts_with('x')
}

/// Its words as in [`MARKS`].
fn pattern(line: &str) -> String {
    let (mut marked, mut before) = (String::new(), ' ');
    for letter in line.chars() {
        match letter {
            '/' if before.is_ascii_digit() => marked.push('x'),
            '0'..='9' if before.is_ascii_digit() => {}
            '0'..='9' if before.is_alphabetic() => marked.push_str(" 0"),
            '0'..='9' => marked.push('0'),
            _ => marked.push(letter),
        }
        before = letter;
    }
    names::slug(&marked).replace('0', "#")
}

/// `8 + 1D6`, after the word or in a row of figures.
fn rolls_initiative(line: &str, words: &str) -> bool {
    let code = names::fold(line);
    let has_dice = ["+d6", "+1d6", "+2d6", "+3d6", "+4d6", "+5d6"].iter().any(|dice| code.contains(dice));
    has_dice && (words.contains("-ini") || !code.replace("d6", "").contains(char::is_alphabetic))
}
