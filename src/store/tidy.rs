//! Turns RON as people type it into RON as the parser wants it. Every character keeps its line
//! and column, so that errors point into the original. What is inside a string is left as typed.

use crate::text::{names, typed};

/// Names that may stand before a `(` and mean nothing more.
const STRUCT_NAMES: [&str; 7] = ["encounter", "options", "combatant", "sheet", "weapon", "spell", "layer"];

#[derive(Default)]
pub struct Tidy {
    pub text: String,
    /// The outermost fields that hold a word, a number or a string: name, and where the value starts in `text`.
    pub top_fields: Vec<(String, usize)>,
    /// Where each item of the outermost list has its name, or else begins.
    pub entries: Vec<usize>,
    depth: usize,
}

impl Tidy {
    pub fn of(source: &str) -> Self {
        let mut tidy = Self { text: String::with_capacity(source.len()), ..Self::default() };
        let mut rest = source;
        while let Some(first) = rest.chars().next() {
            let taken = match first {
                '#' if rest.starts_with("#![") => tidy.copy(&rest[..rest.find(']').map_or(rest.len(), |end| end + 1)]),
                '#' | '/' if comment_length(rest) > 0 => tidy.blank(&rest[..comment_length(rest)]),
                'r' if raw_string_length(rest) > 0 => tidy.copy(&rest[..raw_string_length(rest)]),
                _ if first == '\'' || typed::closing_quotes(first).is_some() => tidy.string(rest, first),
                _ if first.is_alphabetic() || first == '_' => tidy.word(rest),
                _ => tidy.sign(first),
            };
            rest = &rest[taken..];
        }
        tidy
    }

    /// The value of an outermost field, without its quotes, and where it starts.
    pub fn top_field(&self, name: &str) -> Option<(&str, usize)> {
        let (_, after_name) = self.top_fields.iter().find(|(field, _)| field == name)?;
        let value = self.text[*after_name..].trim_start().strip_prefix(':')?.trim_start();
        let end = value.find([',', ')', '\n']).unwrap_or(value.len());
        Some((value[..end].trim_end().trim_matches('"'), self.text.len() - value.len()))
    }

    fn copy(&mut self, text: &str) -> usize {
        self.text += text;
        text.len()
    }

    fn blank(&mut self, text: &str) -> usize {
        self.text.extend(text.chars().map(|letter| if letter == '\n' { '\n' } else { ' ' }));
        text.len()
    }

    fn sign(&mut self, sign: char) -> usize {
        match sign {
            '(' | '[' | '{' => self.depth += 1,
            ')' | ']' | '}' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        if sign == '(' && self.depth == 3 {
            self.entries.push(self.text.len());
        }
        self.text.push(if sign != '\n' && typed::is_space(sign) { ' ' } else { typed::ascii_sign(sign) });
        sign.len_utf8()
    }

    fn word(&mut self, rest: &str) -> usize {
        let (word, after) =
            rest.split_at(rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(rest.len()));
        let (keyword, start) = (names::keyword(word), self.text.len());
        match after.trim_start_matches(typed::is_space).chars().next() {
            Some('(') if STRUCT_NAMES.contains(&keyword.as_str()) => return self.blank(word),
            Some(':') => {
                self.text += &format!("{keyword:<0$}", word.chars().count());
                match (self.depth, self.entries.last_mut()) {
                    (1, _) if self.top_fields.len() < 16 => self.top_fields.push((keyword, self.text.len())),
                    (3, Some(entry)) if keyword == "name" => *entry = start,
                    _ => {}
                }
            }
            _ if keyword == "true" || keyword == "false" => self.text += &keyword,
            _ => self.text += word,
        }
        word.len()
    }

    fn string(&mut self, rest: &str, opening: char) -> usize {
        let body = &rest[opening.len_utf8()..];
        let Some((end, closing)) = string_end(body, opening) else {
            // Left open, so that the parser says so at this place.
            self.text.push('"');
            return opening.len_utf8() + self.copy(&body.replace('"', " "));
        };
        // French typography pads the inside of its quotation marks.
        let inside = if opening == '«' { body[..end].trim_matches(typed::is_space) } else { &body[..end] };
        let padding = body[..end].chars().count() - inside.chars().count();
        let escaped = if opening == '"' { inside.into() } else { inside.replace("\\\"", "\"").replace('"', "\\\"") };
        self.text += &format!("\"{escaped}\"{}", " ".repeat(padding));
        opening.len_utf8() + end + closing.len_utf8()
    }
}

/// Where a string closes, and with which mark. The mark that matches wins over one that only may.
fn string_end(body: &str, opening: char) -> Option<(usize, char)> {
    let unescaped = || {
        let mut escaped = false;
        body.char_indices().filter(move |(_, letter)| {
            let is_free = !escaped;
            escaped = is_free && *letter == '\\';
            is_free
        })
    };
    let (own, stray): (&[char], &[char]) = match opening {
        '"' => (&['"'], &['”', '“']),
        '\'' | '‘' => (&['\'', '’'], &[]),
        '«' => (&['»'], &[]),
        _ => (&['”', '“'], &['"']),
    };
    // An apostrophe closes nothing, and nor does a stray mark in mid-sentence: a comma or a bracket must follow.
    let ends_value = |at: usize, mark: char| {
        body[at + mark.len_utf8()..]
            .trim_start_matches(typed::is_space)
            .starts_with([',', ':', ')', ']', '}', '/', '#'])
    };
    let is_own =
        |(at, mark): &(usize, char)| own.contains(mark) && (matches!(opening, '"' | '«') || ends_value(*at, *mark));
    // Looking only so far ahead keeps a line full of marks from taking quadratic time.
    let on_line = || {
        let letters = unescaped().take_while(|(_, letter)| *letter != '\n').take(20_000);
        letters.filter(|(_, letter)| own.contains(letter) || stray.contains(letter)).take(16)
    };
    on_line()
        .find(is_own)
        .or_else(|| on_line().find(|(at, mark)| own.contains(mark) || stray.contains(mark) && ends_value(*at, *mark)))
        .or_else(|| unescaped().find(|(_, mark)| own.contains(mark)))
}

/// 0 if `rest` does not begin with a comment. One that is left open takes all the rest.
fn comment_length(rest: &str) -> usize {
    if rest.starts_with('#') || rest.starts_with("//") {
        return rest.find('\n').unwrap_or(rest.len());
    }
    let (mut depth, mut at) = (0, 0);
    while depth > 0 || at == 0 {
        match rest.as_bytes().get(at..at + 2) {
            Some(b"/*") => (depth, at) = (depth + 1, at + 2),
            Some(b"*/") if at > 0 => (depth, at) = (depth - 1, at + 2),
            Some(_) if at > 0 => at += 1,
            None if at > 0 => return rest.len(),
            _ => return 0,
        }
    }
    at
}

/// 0 if `rest` does not begin with a raw string, such as `r#"..."#`.
fn raw_string_length(rest: &str) -> usize {
    let hashes = rest[1..].bytes().take_while(|byte| *byte == b'#').count();
    let Some(body) = rest[1 + hashes..].strip_prefix('"') else { return 0 };
    body.find(&format!("\"{}", "#".repeat(hashes))).map_or(rest.len(), |end| 3 + 2 * hashes + end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everything_keeps_its_column() {
        let typed = "Encounter(Name\u{a0}: « L'été », ARMOUR: −1, x: True) # a \"note\n/* a /* b */ */ y";
        assert_eq!(
            Tidy::of(typed).text,
            "         (name : \"L'été\"  , armor : -1, x: true)          \n                y"
        );
    }

    #[test]
    fn the_inside_of_a_string_is_left_alone() {
        for kept in [r##""A: “b”, #c // d − \" e""##, r###"r#"Body: "x" # y"#"###] {
            assert_eq!(Tidy::of(kept).text, kept);
        }
        assert_eq!(Tidy::of("(“the \"Boss\"”, 'l'ours', \"mixed”)").text, r#"("the \"Boss\"", "l'ours", "mixed")"#);
    }
}
