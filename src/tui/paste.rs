//! Pasted text, which is never played as keys.

use tui_input::Input;

use crate::text::plain;

/// Its lines joined by spaces, with no control character.
pub fn one_line(text: &str) -> String {
    let lines: Vec<&str> = text.split(['\r', '\n']).filter(|line| !line.is_empty()).collect();
    plain::plain(&lines.join(" ").replace(|letter: char| plain::is_control(letter) && !letter.is_whitespace(), ""))
}

/// At the cursor and in one piece, since each letter that an `Input` takes costs its whole length.
pub fn insert(input: &mut Input, text: &str) {
    let old = input.value();
    let cursor = input.cursor();
    let (before, after) = old.split_at(old.char_indices().nth(cursor).map_or(old.len(), |(at, _)| at));
    *input = Input::new([before, text, after].concat()).with_cursor(cursor + text.chars().count());
}
