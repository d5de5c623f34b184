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

/// How a gun is fed, as the books write it after its rounds.
const FEEDS: [&str; 10] = ["b", "c", "d", "m", "ml", "cy", "belt", "bande", "t", "cb"];

/// A number as the books write it: `4 (6)` is the augmented 6, and `15(c)` is 15.
pub fn figure(text: &str, least: i32, most: i32) -> Result<i32, Msg> {
    let plain = code(text);
    let meant = match with_aside(&plain) {
        Some((rounds, feed)) if FEEDS.contains(&feed) => rounds,
        Some((natural, augmented)) if is_digits(natural) && is_digits(augmented) => augmented,
        _ => text,
    };
    number(meant, least, most)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `4 (6)` is `4` and `6`.
pub fn with_aside(text: &str) -> Option<(&str, &str)> {
    let (main, aside) = text.trim_end().strip_suffix(')')?.rsplit_once('(')?;
    Some((main.trim(), aside.trim()))
}

pub fn flag(text: &str) -> Result<bool, Msg> {
    match code(text).as_str() {
        "true" | "yes" | "on" | "oui" | "vrai" => Ok(true),
        "false" | "no" | "off" | "non" | "faux" => Ok(false),
        _ => Err(msg!("bad-flag", text = Arg::quoted(text))),
    }
}

/// As [`items`], where semicolons part them too, and nothing within parentheses does.
pub fn items_with_asides(text: &str) -> impl Iterator<Item = &str> {
    let mut in_aside = false;
    let parts = text.split(move |letter| {
        in_aside = letter == '(' || in_aside && letter != ')';
        !in_aside && matches!(letter, ',' | ';')
    });
    parts.map(str::trim).filter(|item| !item.is_empty())
}

/// The parts between the `separators` that stand outside any brackets.
pub fn outside_brackets<'a>(text: &'a str, separators: &'static [char]) -> impl Iterator<Item = &'a str> {
    let mut depth = 0usize;
    let parts = text.split(move |letter| {
        depth = match letter {
            '(' | '[' => depth + 1,
            ')' | ']' => depth.saturating_sub(1),
            _ => depth,
        };
        depth == 0 && separators.contains(&letter)
    });
    parts.map(str::trim).filter(|part| !part.is_empty())
}

/// The items of a list with commas between them.
pub fn items(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(',').map(str::trim).filter(|item| !item.is_empty())
}
