//! Turns RON as people type it into RON as the parser wants it. Every character keeps its line
//! and column, so that errors point into the original. What is inside a string is left as typed.

use crate::text::{names, typed};

/// Names that may stand before a `(` and mean nothing more.
const STRUCT_NAMES: [&str; 12] = [
    "settings",
    "config",
    "encounter",
    "options",
    "combatant",
    "sheet",
    "weapon",
    "spell",
    "layer",
    "place",
    "cue",
    "effect",
];

#[derive(Default)]
pub struct Tidy {
    pub text: String,
    /// The outermost fields that hold a word, a number or a string: name, and where the value starts in `text`.
    pub top_fields: Vec<(String, usize)>,
    /// The items of the outermost lists: the place of each one's list among the `top_fields`, and where the item has its
    /// name or else begins.
    entries: Vec<(usize, usize)>,
    /// Where each string that runs over a line end begins and ends. It may just lack its closing mark.
    pub long_strings: Vec<(usize, usize)>,
    /// A string or a comment that never closes: where it begins, and with what.
    pub unclosed: Option<(usize, &'static str)>,
    depth: usize,
}

impl Tidy {
    pub fn untouched(source: &str) -> Self {
        Self { text: source.into(), ..Self::default() }
    }

    pub fn of(source: &str) -> Self {
        let mut tidy = Self { text: String::with_capacity(source.len()), ..Self::default() };
        let mut rest = source;
        while let Some(first) = rest.chars().next() {
            let taken = match first {
                '#' if rest.starts_with("#![") => tidy.copy(&rest[..rest.find(']').map_or(rest.len(), |end| end + 1)]),
                _ if first == '#' || rest.starts_with("//") => {
                    tidy.blank(&rest[..rest.find('\n').unwrap_or(rest.len())])
                }
                '/' if rest.starts_with("/*") => match comment_length(rest) {
                    Some(length) => tidy.blank(&rest[..length]),
                    None => tidy.give_up(rest, "/*"),
                },
                'r' if let Some(length) = raw_string_length(rest) => tidy.copy(&rest[..length]),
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

    /// Where the items of an outermost list are.
    pub fn entries(&self, list: &str) -> Vec<usize> {
        let is_in_it = |field: usize| self.top_fields.get(field).is_some_and(|(name, _)| name == list);
        self.entries.iter().filter(|(field, _)| is_in_it(*field)).map(|(_, at)| *at).collect()
    }

    fn copy(&mut self, text: &str) -> usize {
        self.text += text;
        text.len()
    }

    fn blank(&mut self, text: &str) -> usize {
        self.text.extend(text.chars().map(|letter| if letter == '\n' { '\n' } else { ' ' }));
        text.len()
    }

    fn give_up(&mut self, rest: &str, mark: &'static str) -> usize {
        self.unclosed = Some((self.text.len(), mark));
        self.blank(rest)
    }

    fn sign(&mut self, sign: char) -> usize {
        match sign {
            '(' | '[' | '{' => self.depth += 1,
            ')' | ']' | '}' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        if sign == '(' && self.depth == 3 {
            self.entries.push((self.top_fields.len().wrapping_sub(1), self.text.len()));
        }
        self.text.push(if sign != '\n' && typed::is_space(sign) { ' ' } else { typed::ascii_sign(sign) });
        sign.len_utf8()
    }

    fn word(&mut self, rest: &str) -> usize {
        let (word, after) =
            rest.split_at(rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(rest.len()));
        let keyword = names::keyword(word);
        let start = self.text.len();
        match after.trim_start_matches(typed::is_space).chars().next() {
            Some('(') if STRUCT_NAMES.contains(&keyword.as_str()) => return self.blank(word),
            Some(':') => {
                self.text += &keyword;
                self.text += &" ".repeat(word.chars().count().saturating_sub(keyword.chars().count()));
                match (self.depth, self.entries.last_mut()) {
                    (1, _) if self.top_fields.len() < 16 => self.top_fields.push((keyword, self.text.len())),
                    (3, Some((_, entry))) if keyword == "name" => *entry = start,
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
        let Some((end, closing)) = string_end(body, opening) else { return self.give_up(rest, "\"") };
        // French typography pads the inside of its quotation marks.
        let inside = if opening == '«' { body[..end].trim_matches(typed::is_space) } else { &body[..end] };
        let padding = body[..end].chars().count() - inside.chars().count();
        let escaped = if opening == '"' { inside.into() } else { inside.replace("\\\"", "\"").replace('"', "\\\"") };
        let start = self.text.len();
        self.text += &format!("\"{escaped}\"{}", " ".repeat(padding));
        if inside.contains('\n') {
            self.long_strings.push((start, self.text.len()));
        }
        opening.len_utf8() + end + closing.len_utf8()
    }
}

/// Where a string closes, and with which mark. A word processor may have curled only one of the two.
fn string_end(body: &str, opening: char) -> Option<(usize, char)> {
    let unescaped = || {
        let mut escaped = false;
        body.char_indices().filter(move |(_, letter)| {
            let is_free = !escaped;
            escaped = is_free && *letter == '\\';
            is_free
        })
    };
    let on_line = || unescaped().take_while(|(_, letter)| *letter != '\n');
    let rest = |at: usize, mark: char| &body[at + mark.len_utf8()..];
    let ends_value = |at: usize, mark: char| {
        rest(at, mark).trim_start_matches(typed::is_space).starts_with([',', ':', ')', ']', '}'])
    };
    // Quotations inside the string, of either kind, pair up and close nothing.
    let mut in_curly = false;
    let mut in_straight = false;
    let closes_curly = |(at, mark): &(usize, char)| match mark {
        '“' if opening != '„' && !ends_value(*at, *mark) => {
            in_curly = true;
            false
        }
        '“' | '”' => !std::mem::take(&mut in_curly) && (opening != '"' || ends_value(*at, *mark)),
        '"' => {
            in_straight = !in_straight;
            in_straight && ends_value(*at, *mark)
        }
        _ => false,
    };
    let own = |closing: char| move |(_, mark): &(usize, char)| *mark == closing;
    match opening {
        '"' => on_line().find(own('"')).or_else(|| on_line().find(closes_curly)).or_else(|| unescaped().find(own('"'))),
        '«' => unescaped().find(own('»')),
        // An apostrophe has a letter after it.
        '\'' | '‘' => {
            on_line().find(|(at, mark)| "'’".contains(*mark) && !rest(*at, *mark).starts_with(char::is_alphanumeric))
        }
        _ => unescaped().find(closes_curly),
    }
}

/// Of the `/*` comment that `rest` begins with, and those nested in it. None if it is never closed.
fn comment_length(rest: &str) -> Option<usize> {
    let mut depth = 1;
    let mut at = 2;
    while depth > 0 {
        (depth, at) = match rest.as_bytes().get(at..at + 2)? {
            b"/*" => (depth + 1, at + 2),
            b"*/" => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    Some(at)
}

/// None if `rest` does not begin with a raw string, such as `r#"..."#`.
fn raw_string_length(rest: &str) -> Option<usize> {
    let hashes = rest[1..].bytes().take_while(|byte| *byte == b'#').count();
    let body = rest[1 + hashes..].strip_prefix('"')?;
    Some(body.find(&format!("\"{}", "#".repeat(hashes))).map_or(rest.len(), |end| 3 + 2 * hashes + end))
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
    fn a_string_never_swallows_the_next_field() {
        for typed in ["(a:“A” b:“B”)", "(a:“A\" ,b:“B”)", "(a:'A' b:'B')", "(a:„A“ b:”B”)"] {
            assert_eq!(Tidy::of(typed).text.replace(',', ""), r#"(a:"A" b:"B")"#);
        }
        let kept = "\"Alias “Doc”, medic.\nOwes money.\"";
        assert_eq!(Tidy::of(kept).text, kept);
    }

    #[test]
    fn the_inside_of_a_string_is_left_alone() {
        for kept in [r##""A: “b”, #c // d − \" e""##, r###"r#"Body: "x" # y"#"###] {
            assert_eq!(Tidy::of(kept).text, kept);
        }
        assert_eq!(Tidy::of("(“the \"Boss\"”, 'l'ours', \"mixed”)").text, r#"("the \"Boss\"", "l'ours", "mixed")"#);
    }
}
