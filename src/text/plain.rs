//! Text made safe for a terminal, and measured in its columns.

use ratatui::buffer::CellWidth;
use textwrap::WordSeparator;
use textwrap::core::Word;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_segmentation::UnicodeSegmentation;
use unicode_truncate::UnicodeTruncateStr;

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
pub fn is_simple(text: &str) -> bool {
    text.chars()
        .all(|letter| matches!(letter, ' '..='~' | '®'..='ɏ' | '─'..='◼') || "\u{a0}«←→↑↓…‹›’†✓✗".contains(letter))
}

/// The cells that ratatui fills with it. A control character counts as the sign that [`plain`] makes of it.
pub fn width(text: &str) -> usize {
    let cells = |grapheme: &str| if grapheme.contains(char::is_control) { 1 } else { grapheme.cell_width().into() };
    if is_simple(text) { text.chars().count() } else { text.graphemes(true).map(cells).sum() }
}

/// Splits off the longest start that fits in `columns`.
pub fn split_at_width(text: &str, columns: usize) -> (&str, &str) {
    let one_too_many = text.char_indices().nth(columns);
    if is_simple(one_too_many.map_or(text, |(at, letter)| &text[..at + letter.len_utf8()])) {
        return text.split_at(one_too_many.map_or(text.len(), |(at, _)| at));
    }
    // unicode-truncate gives half-width voiced marks no cell, so its first answer may be too wide.
    let start = |room: usize| text.unicode_truncate(room).0;
    let fits = |room: &usize| width(start(*room)) <= columns;
    let halving = || Vec::from_iter(0..columns).partition_point(fits).checked_sub(1);
    text.split_at(Some(columns).filter(fits).or_else(halving).map_or(0, |room| start(room).len()))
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

/// As [`cut`], keeping the number that tells copies apart: "Corporate se… 12".
pub fn cut_name(name: &str, columns: usize) -> String {
    let name = plain(name);
    match name.rsplit_once(' ') {
        Some((stem, number)) if number.parse::<u16>().is_ok() && columns > number.len() + 2 => {
            format!("{} {number}", cut(stem, columns - number.len() - 1))
        }
        _ => cut(&name, columns),
    }
}

pub fn fit_name(name: &str, columns: usize) -> String {
    fit(&cut_name(name, columns), columns)
}

/// Breaks text into lines of at most `columns`, at spaces where it can.
pub fn wrap(mut text: &str, columns: usize) -> Vec<&str> {
    let columns = columns.max(2);
    if split_at_width(text, columns).1.is_empty() {
        return vec![text];
    }
    let words = words(text, columns);
    let line = |words: &[Word]| {
        let (line, rest) = text.split_at(words.iter().map(|word| word.len() + word.whitespace.len()).sum());
        text = rest;
        line.trim_end_matches(' ')
    };
    wrap_first_fit(&words, &[columns as f64]).into_iter().map(line).collect()
}

/// None is wider than `columns`. They are measured here, since textwrap counts letters, not cells.
fn words(text: &str, columns: usize) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for mut word in WordSeparator::AsciiSpace.find_words(text) {
        while let (start, rest) = split_at_width(word.word, columns)
            && !start.is_empty()
            && !rest.is_empty()
        {
            words.push(Word { word: start, width: width(start), whitespace: "", ..word });
            word.word = rest;
        }
        words.push(Word { width: width(word.word), ..word });
    }
    words
}

/// For `--ascii`: the product's own signs, one column for one. Letters stay as they are.
pub fn ascii(text: &str) -> String {
    const SIGNS: [(&str, char); 20] = [
        ("─", '-'),
        ("│", '|'),
        ("┌┐└┘├┤┬┴┼†", '+'),
        ("■█▇▆┃", '#'),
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
        for name in
            ["山田太郎の護衛", "E\u{301}loi\u{308}se de la Tour", "Al", "ｶﾞﾝﾀﾞﾑｶﾞﾝﾀﾞﾑ", "السلام عليكم", "\u{1b}[31mRed"]
        {
            assert_eq!(width(&fit_name(name, 8)), 8, "{name}");
        }
    }

    #[test]
    fn lines_break_at_spaces_and_else_between_letters() {
        assert_eq!(wrap("  a well-aimed  shot", 14), ["  a well-aimed", "shot"]);
        assert_eq!(wrap("a 山田太郎 ｶﾞﾝﾀﾞﾑ", 4), ["a", "山田", "太郎", "ｶﾞﾝ", "ﾀﾞﾑ"]);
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
