//! Splits a typed line into words and `key=value` options.

use std::iter::Peekable;
use std::str::Chars;

use crate::text::{Msg, names, refuse, typed};

const LONGEST: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub verb: String,
    pub words: Vec<String>,
    pub options: Vec<(String, String)>,
}

impl Line {
    /// None for a blank line or a comment.
    pub fn parse(text: &str) -> Result<Option<Self>, Msg> {
        Self::read(within_limit(text)?, false)
    }

    /// That of a step, which may hold a whole pasted file.
    pub fn parse_played(text: &str) -> Result<Option<Self>, Msg> {
        Self::read(text, false)
    }

    /// Few comment what they type at the prompt, so there `#2` is text, as is every `#` of a note.
    pub fn parse_on_screen(text: &str) -> Result<Option<Self>, Msg> {
        Self::read(within_limit(text)?, true)
    }

    /// A line with other words and values in the place of its own. It stays as it was typed if none differs.
    pub fn reworded(text: &str, reword: impl Fn(&str) -> String) -> String {
        let Ok(Some(Self { verb, words, options })) = Self::parse_on_screen(text) else { return text.into() };
        if words.iter().chain(options.iter().map(|(_, value)| value)).all(|word| reword(word) == *word) {
            return text.into();
        }
        let words = words.iter().map(|word| quote(&reword(word)));
        let options = options.iter().map(|(key, value)| format!("{}={}", quote(key), quote(&reword(value))));
        Vec::from_iter([verb].into_iter().chain(words).chain(options)).join(" ")
    }

    fn read(text: &str, on_screen: bool) -> Result<Option<Self>, Msg> {
        let mut reader = Reader { letters: text.chars().peekable(), on_screen };
        let Some(verb) = reader.token(true)? else { return Ok(None) };
        let mut line = Self { verb: names::keyword(&verb), ..Self::default() };
        if matches!(line.verb.as_str(), "note" | "title" | "notes" | "tell" | "episode") {
            line.words.extend(reader.prose());
            return Ok(Some(line));
        }
        while let Some(word) = reader.token(true)? {
            if reader.skip_spaces() == Some('=') {
                reader.letters.next();
                line.options.push((word, reader.token(false)?.unwrap_or_default()));
            } else {
                line.words.push(word);
            }
        }
        Ok(Some(line))
    }
}

#[derive(Clone)]
struct Reader<'a> {
    letters: Peekable<Chars<'a>>,
    on_screen: bool,
}

impl Reader<'_> {
    fn skip_spaces(&mut self) -> Option<char> {
        while self.letters.next_if(|letter| typed::is_space(*letter)).is_some() {}
        self.letters.peek().copied()
    }

    /// For a `#` that comes next and begins a word.
    fn opens_comment(&self) -> bool {
        !self.on_screen || self.letters.clone().nth(1).is_none_or(typed::is_space)
    }

    fn token(&mut self, may_be_key: bool) -> Result<Option<String>, Msg> {
        match self.skip_spaces() {
            None => return Ok(None),
            Some('#') if self.opens_comment() => return Ok(None),
            Some('=') if may_be_key => refuse!("stray-equals"),
            Some(_) => {}
        }
        let mut token = String::new();
        let mut previous = ' ';
        let on_screen = self.on_screen;
        let goes_on = |letter: &char| (on_screen || *letter != '#') && !(may_be_key && *letter == '=');
        while let Some(letter) = self.letters.next_if(goes_on) {
            if let Some(closing) = typed::closing_quotes(letter) {
                token += &self.quoted(letter, closing)?;
            } else if letter == '\'' && token.is_empty() && self.letters.clone().any(|later| later == '\'') {
                token += &self.quoted(letter, &['\''])?;
            } else if letter == '[' {
                token += &format!("[{}]", self.quoted(letter, &[']'])?);
            } else if !typed::is_space(letter) {
                token.push(letter);
            } else if !self.joins(&token, previous) {
                break;
            }
            previous = letter;
        }
        Ok(Some(token))
    }

    /// Whether a space only airs a list or a code, as in `doc, brick` and `8P / -2`.
    fn joins(&mut self, token: &str, previous: char) -> bool {
        let next = self.skip_spaces();
        let slash_follows = next == Some('/') && token.contains(|letter: char| letter.is_ascii_digit());
        let after_slash = previous == '/' && !next.is_some_and(char::is_alphabetic);
        previous == ',' || next == Some(',') || slash_follows || after_slash
    }

    fn quoted(&mut self, opening: char, closing: &[char]) -> Result<String, Msg> {
        let mut text = String::new();
        loop {
            match self.letters.next() {
                None => refuse!("unclosed", mark = opening.to_string()),
                // French typography pads the inside of its quotation marks.
                Some('»') if opening == '«' => return Ok(text.trim().into()),
                Some(letter) if closing.contains(&letter) => return Ok(text),
                Some('\\') => text.push(self.letters.next_if(|letter| matches!(letter, '"' | '\\')).unwrap_or('\\')),
                Some(letter) => text.push(letter),
            }
        }
    }

    /// The rest of the line as it is written, unless all of it is one quotation.
    fn prose(mut self) -> Option<String> {
        let opening = self.skip_spaces()?;
        let mut ahead = self.clone();
        ahead.letters.next();
        if let Some(closing) = typed::closing_quotes(opening)
            && let Ok(text) = ahead.quoted(opening, closing)
            && ahead.skip_spaces().is_none_or(|next| next == '#' && !self.on_screen)
        {
            return Some(text);
        }
        let mut in_quotes = false;
        let before_comment = |letter: &char| {
            in_quotes ^= matches!(letter, '"' | '“' | '”' | '«' | '»');
            self.on_screen || in_quotes || *letter != '#'
        };
        let text: String = self.letters.take_while(before_comment).collect();
        Some(text.trim_end().to_owned()).filter(|text| !text.is_empty())
    }
}

fn within_limit(text: &str) -> Result<&str, Msg> {
    if text.len() > LONGEST {
        refuse!("line-too-long", most = LONGEST);
    }
    Ok(text)
}

/// A word written so that [`Line::parse`] reads it back whole.
pub fn quote(word: &str) -> String {
    let is_bare = |letter: char| letter.is_alphanumeric() || "@+-_.,/()".contains(letter);
    if word.chars().all(is_bare) && !word.is_empty() && !word.starts_with([',', '/']) && !word.ends_with([',', '/']) {
        word.into()
    } else {
        format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(text: &str) -> String {
        let line = Line::parse(text).unwrap().unwrap();
        let options = line.options.iter().map(|(key, value)| format!("{key}={value}"));
        [line.verb].into_iter().chain(line.words).chain(options).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn lines_are_read_as_people_type_them() {
        assert_eq!(parts("Attack « Ganger 1 » doc, brick mod = -1 # x"), "attack|Ganger 1|doc,brick|mod=-1");
        assert_eq!(parts("resist\u{a0}doc 8P / -2 soak=[1, 2 ,3]"), "resist|doc|8P/-2|soak=[1, 2 ,3]");
        assert_eq!(parts("test doc logic+“first aid”"), "test|doc|logic+first aid");
        assert_eq!(parts("effect doc 'on fire'"), "effect|doc|on fire");
        assert_eq!(parts("STABILISE l'ours"), "stabilize|l'ours");
    }

    #[test]
    fn a_note_is_prose() {
        assert_eq!(parts("note a=b, 6\" tall"), "note|a=b, 6\" tall");
        assert_eq!(parts("note \"room #3\" # why"), "note|room #3");
        assert_eq!(parts("note he said \"go\" # why"), "note|he said \"go\"");
    }

    #[test]
    fn on_screen_only_a_lone_hash_outside_a_note_opens_a_comment() {
        let words = |text: &str| Line::parse_on_screen(text).unwrap().unwrap().words.join("|");
        assert_eq!(words("note Guard #2 has key # 3"), "Guard #2 has key # 3");
        assert_eq!(words("note \"Al\" #2"), "\"Al\" #2");
        assert_eq!(words("rename Guard#2 #3 # why"), "Guard#2|#3");
        assert_eq!(parts("note Guard #2 has the key"), "note|Guard");
    }

    #[test]
    fn quoting_survives_a_reading() {
        for word in ["", "a b", "a\"b\\", "#", "x=y", "«a»", "a,", "/tmp", "[1, 2]"] {
            assert_eq!(Line::parse(&format!("do 1 {} 1", quote(word))).unwrap().unwrap().words[1], word);
        }
    }
}
