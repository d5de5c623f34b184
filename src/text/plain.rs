//! Text made safe for a terminal, and measured in its columns.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Whether a terminal would obey this character instead of showing it.
pub fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn plain(text: &str) -> String {
    let harmless = |letter: char| match letter {
        _ if !is_control(letter) => letter,
        _ if letter.is_whitespace() => ' ',
        _ => '?',
    };
    text.chars().map(harmless).collect()
}

/// Latin text and the product's own signs are a column a character. Finding graphemes costs far more.
fn is_simple(text: &str) -> bool {
    text.chars().all(|letter| matches!(letter, ' '..='~' | '®'..='ɏ' | '─'..='◼' | '\u{a0}' | '«' | '→' | '…'))
}

pub fn width(text: &str) -> usize {
    if is_simple(text) { text.chars().count() } else { text.graphemes(true).map(UnicodeWidthStr::width).sum() }
}

/// Splits off the longest start that fits in `columns`.
pub fn split_at_width(text: &str, columns: usize) -> (&str, &str) {
    let one_too_many = text.char_indices().nth(columns);
    if is_simple(one_too_many.map_or(text, |(at, letter)| &text[..at + letter.len_utf8()])) {
        return text.split_at(one_too_many.map_or(text.len(), |(at, _)| at));
    }
    let mut used = 0;
    let overflowing = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += grapheme.width();
        used > columns
    });
    text.split_at(overflowing.map_or(text.len(), |(index, _)| index))
}

/// At most `columns` wide, ending in an ellipsis if something was left out.
pub fn cut(text: &str, columns: usize) -> String {
    match (split_at_width(text, columns), columns.checked_sub(1)) {
        ((_, ""), _) => text.into(),
        (_, Some(room)) => format!("{}…", split_at_width(text, room).0),
        (_, None) => String::new(),
    }
}

/// Exactly `columns` wide.
pub fn fit(text: &str, columns: usize) -> String {
    let text = cut(text, columns);
    let padding = " ".repeat(columns.saturating_sub(width(&text)));
    text + &padding
}

/// As [`fit`], keeping the number that tells copies apart: "Corporate se… 12".
pub fn fit_name(name: &str, columns: usize) -> String {
    let name = plain(name);
    match name.rsplit_once(' ') {
        Some((stem, number)) if number.parse::<u16>().is_ok() && columns > number.len() + 2 => {
            fit(&format!("{} {number}", cut(stem, columns - number.len() - 1)), columns)
        }
        _ => fit(&name, columns),
    }
}

/// Breaks text into lines of at most `columns`, at spaces where it can.
pub fn wrap(mut text: &str, columns: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    loop {
        let (fits, rest) = split_at_width(text, columns.max(2));
        let space =
            fits.rfind(' ').filter(|at| !rest.is_empty() && !rest.starts_with(' ') && !fits[..*at].trim().is_empty());
        let (line, rest) = text.split_at(space.unwrap_or(fits.len()));
        lines.push(line);
        text = rest.trim_start_matches(' ');
        if text.is_empty() || line.is_empty() {
            return lines;
        }
    }
}

/// For `--ascii`: the product's own signs, one column for one. Letters stay as they are.
pub fn ascii(text: &str) -> String {
    const SIGNS: [(&str, char); 20] = [
        ("─", '-'),
        ("│", '|'),
        ("┌┐└┘├┤┬┴┼†", '+'),
        ("■█▇▆", '#'),
        ("▓▅▄", '='),
        ("░▃", ':'),
        ("▁▂", '_'),
        ("·…", '.'),
        ("▶›→»", '>'),
        ("‹←«", '<'),
        ("✓↓", 'v'),
        ("↑", '^'),
        ("✗", 'x'),
        ("●◆", '*'),
        ("○◇", 'o'),
        ("▣", 'H'),
        ("□", '_'),
        ("±", '~'),
        ("’", '\''),
        ("\u{a0}", ' '),
    ];
    let sign = |letter: char| SIGNS.iter().find(|(signs, _)| signs.contains(letter)).map_or(letter, |(_, sign)| *sign);
    text.chars().map(|letter| if letter.is_ascii() { letter } else { sign(letter) }).collect()
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_and_combining_letters_keep_the_column() {
        for name in ["山田太郎の護衛", "E\u{301}loi\u{308}se de la Tour", "Al", "\u{1b}[31mRed"] {
            assert_eq!(width(&fit_name(name, 8)), 8, "{name}");
        }
    }

    #[test]
    fn a_copy_keeps_its_number() {
        assert_eq!(fit_name("Corporate security 12", 10), "Corpor… 12");
    }

    #[test]
    fn control_characters_are_disarmed() {
        assert_eq!(plain("a\u{1b}[2J\u{9b}\n\u{202e}b"), "a?[2J? ?b");
    }
}
