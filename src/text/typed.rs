//! What word processors and French keyboards make of quotes, signs and spaces.

use super::{Arg, Msg, msg};

/// The marks that may close a quotation opened by `mark`, if it opens one.
pub fn closing_quotes(mark: char) -> Option<&'static [char]> {
    match mark {
        '"' => Some(&['"']),
        '“' | '”' | '„' => Some(&['”', '“', '"']),
        '«' => Some(&['»']),
        '‘' => Some(&['’']),
        _ => None,
    }
}

pub fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// The ASCII character that a typographic sign stands for.
pub fn ascii_sign(letter: char) -> char {
    match letter {
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '×' => 'x',
        other => other,
    }
}

/// A code such as `6e / −1` in its plain form, `6e/-1`.
pub fn code(text: &str) -> String {
    text.chars().filter(|letter| !is_space(*letter)).map(ascii_sign).flat_map(char::to_lowercase).collect()
}

pub fn number(text: &str, least: i32, most: i32) -> Result<i32, Msg> {
    text.parse()
        .or_else(|_| code(text).parse())
        .ok()
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| msg!("bad-number", text = Arg::quoted(text), least = least, most = most))
}

pub fn flag(text: &str) -> Result<bool, Msg> {
    match code(text).as_str() {
        "true" | "yes" | "on" | "oui" | "vrai" => Ok(true),
        "false" | "no" | "off" | "non" | "faux" => Ok(false),
        _ => Err(msg!("bad-flag", text = Arg::quoted(text))),
    }
}

/// The items of a list with commas between them.
pub fn items(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(',').map(str::trim).filter(|item| !item.is_empty())
}
