//! The text of a hand-typed file, and its errors put into words.

use std::path::Path;

use ron::Error;
use serde::de::DeserializeOwned;

use super::tidy::Tidy;
use super::{Problem, encounter, files};
use crate::fight::Ruleset;
use crate::fight::sheet::Fields;
use crate::rules::{self, PerRuleset};
use crate::text::{Arg, Msg, match_word, msg, names};

pub struct Source {
    pub file: String,
    text: String,
    tidy: Tidy,
}

/// A ruleset's name and the fields that its files may have.
struct Vocabulary(&'static str, Vec<&'static str>);

impl PerRuleset for Vocabulary {
    fn of<R: Ruleset>() -> Self {
        Self(R::ID, [R::Sheet::all_names(), R::Options::all_names(), R::Tables::all_names()].concat())
    }
}

impl Source {
    pub fn new(file: &str, text: String) -> Self {
        Self { file: file.into(), tidy: Tidy::of(&text), text }
    }

    /// For the bundled library and tables, which need no tidying.
    pub(super) fn plain(file: &str, text: &str) -> Self {
        Self { file: file.into(), tidy: Tidy::untouched(text), text: text.into() }
    }

    /// None for a file of another ruleset.
    pub fn for_ruleset(path: &Path, ruleset: &str) -> Result<Option<Self>, Problem> {
        let source = Self::new(&path.display().to_string(), files::decode(&files::read(path)?));
        Ok((source.ruleset()? == ruleset).then_some(source))
    }

    /// Refuses a format past the one that is `known`.
    pub fn check_format(&self, known: u64) -> Result<(), Problem> {
        match self.tidy.top_field("format") {
            Some((format, at)) if format.parse().is_ok_and(|format: u128| format > known.into()) => {
                Err(self.at(at, msg!("format-newer", format = format, known = known as usize)))
            }
            _ => Ok(()),
        }
    }

    /// The game that the file is for. A newer format is refused first, since it may hold anything.
    pub fn ruleset(&self) -> Result<&'static str, Problem> {
        self.check_format(encounter::FORMAT)?;
        self.named_ruleset()
    }

    pub fn named_ruleset(&self) -> Result<&'static str, Problem> {
        let ids: Vec<&'static str> = rules::each().into_iter().map(|Vocabulary(id, _)| id).collect();
        match self.tidy.top_field("ruleset") {
            Some((name, at)) => {
                let name = name.split_whitespace().next().unwrap_or_default();
                match_word(name, &ids).map(|place| ids[place]).map_err(|cause| self.at(at, cause))
            }
            None if let Some((at, mark)) = self.tidy.unclosed => Err(self.at(at, msg!("unclosed", mark = mark))),
            None if self.tidy.text.trim().is_empty() => Err(Problem::new(&self.file, msg!("file-empty"))),
            None => {
                let at = self.tidy.text.len() - self.tidy.text.trim_start().len();
                Err(self.at(at, msg!("no-ruleset", rulesets = Arg::list(ids))))
            }
        }
    }

    pub fn has_field(&self, name: &str) -> bool {
        self.tidy.top_field(name).is_some()
    }

    /// Whatever it has between quotation marks, and its bare words.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.tidy.text.split(['"', '[', ']', '(', ')', ':']).chain(self.tidy.text.split('"').skip(1).step_by(2))
    }

    pub fn entries(&self, list: &str) -> usize {
        self.tidy.entries(list).len()
    }

    /// A problem with the nth item of a list, shown at the word that it is about if that entry has it.
    pub fn at_entry(&self, list: &str, index: usize, cause: Msg) -> Problem {
        let entries = self.tidy.entries(list);
        let start = entries.get(index).map_or(0, |at| *at);
        self.at_word_within(start, entries.get(index + 1).map_or(self.tidy.text.len(), |at| *at), cause)
    }

    pub fn at_word(&self, cause: Msg) -> Problem {
        self.at_word_within(0, self.tidy.text.len(), cause)
    }

    fn at_word_within(&self, start: usize, end: usize, cause: Msg) -> Problem {
        let text = &self.tidy.text;
        let word = cause.culprit().and_then(|word| text[start..end].find(word));
        let at = word.map_or(start, |word| text[..start + word].strip_suffix('"').map_or(start + word, str::len));
        self.at(at, cause)
    }

    fn at(&self, offset: usize, cause: Msg) -> Problem {
        let before = &self.tidy.text[..offset];
        let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        self.at_place(before.matches('\n').count() + 1, column, cause)
    }

    fn at_place(&self, line: usize, column: usize, cause: Msg) -> Problem {
        Problem::new(&self.file, cause)
            .on_line(line)
            .showing(self.text.split('\n').nth(line - 1).unwrap_or_default(), column)
    }

    fn offset(&self, place: ron::error::Position) -> usize {
        let text = &self.tidy.text;
        let line: usize = text.split_inclusive('\n').take(place.line.saturating_sub(1)).map(str::len).sum();
        text[line..].char_indices().nth(place.col.saturating_sub(1)).map_or(text.len(), |(at, _)| line + at)
    }

    fn is_glued(&self, offset: usize) -> bool {
        self.tidy.text[offset..].starts_with(char::is_alphanumeric)
    }

    /// It holds nothing but comments.
    pub fn is_blank(&self) -> bool {
        self.tidy.text.trim().is_empty() && self.tidy.unclosed.is_none()
    }

    pub fn parse<R: Ruleset, T: DeserializeOwned>(&self) -> Result<T, Problem> {
        self.parse_for(Some(R::ID))
    }

    pub fn parse_settings<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        self.parse_for(None)
    }

    fn parse_for<T: DeserializeOwned>(&self, ruleset: Option<&str>) -> Result<T, Problem> {
        let parsed = super::ron().from_str(&self.tidy.text);
        let failed_at = parsed.as_ref().err().map(|error| self.offset(error.span.end));
        // A string that lacks its closing mark runs on to the next one, and the parser trips right after that.
        let runaway =
            self.tidy.long_strings.iter().find(|(_, end)| failed_at.is_some_and(|at| at == *end && self.is_glued(at)));
        let unclosed = self.tidy.unclosed.filter(|(start, _)| failed_at.is_none_or(|at| at >= *start));
        if let Some((start, mark)) = runaway.map(|(start, _)| (*start, "\"")).or(unclosed) {
            return Err(self.at(start, msg!("unclosed", mark = mark)));
        }
        parsed.map_err(|error| {
            let start = self.offset(error.span.start);
            let end = self.offset(error.span.end);
            let text = &self.tidy.text;
            let is_punctuation = matches!(
                error.code,
                Error::ExpectedComma | Error::ExpectedStructLikeEnd | Error::ExpectedArrayEnd | Error::ExpectedMapEnd
            );
            let is_cut_short =
                text[end..].trim().is_empty() && (is_punctuation || error.code == Error::ExpectedIdentifier);
            if is_cut_short || error.code == Error::Eof {
                return self.at(text.trim_end().len(), msg!("ron-cut-short"));
            }
            let at = match &error.code {
                // What is missing belongs right after the last thing written.
                _ if is_punctuation => text[..end].trim_end().len(),
                Error::NoSuchStructField { found, .. } => text[..end].rfind(found.as_str()).unwrap_or(start),
                Error::DuplicateStructField { field, .. } => text[..end].rfind(field).unwrap_or(start),
                Error::Message(_) | Error::MissingStructField { .. } => last_value(&text[..end]),
                _ => text.len() - text[start..].trim_start().len(),
            };
            self.at(at, explain(error.code, text[end..].trim_start(), ruleset))
        })
    }
}

/// Where the value that `text` ends with begins.
fn last_value(text: &str) -> usize {
    let text = text.trim_end();
    match text.strip_suffix('"') {
        Some(string) => string.rfind('"').unwrap_or(0),
        None if text.ends_with([')', ']', '}']) => text.len() - 1,
        None => text.trim_end_matches(|letter: char| letter.is_alphanumeric() || "+-._".contains(letter)).len(),
    }
}

fn explain(error: Error, rest: &str, ruleset: Option<&str>) -> Msg {
    let expected = |what: &str| msg!("ron-expected", what = what);
    match error {
        Error::Message(text) => Msg::from_serde(&text).unwrap_or_else(|| Msg::text(text)),
        Error::NoSuchStructField { expected, found, .. } => match ruleset {
            Some(ruleset) => unknown_field(&found, expected, ruleset),
            None => {
                msg!(
                    "ron-unknown-field",
                    field = Arg::quoted(&found),
                    advice = names::advice(&found, expected.iter().copied())
                )
            }
        },
        Error::ExpectedString if ruleset.is_none() => msg!("settings-quote"),
        Error::ExpectedBoolean if ruleset.is_none() => msg!("settings-flag"),
        Error::TrailingCharacters if ruleset.is_none() => msg!("settings-trailing"),
        Error::MissingStructField { field, .. } => msg!("ron-missing-field", field = field),
        Error::DuplicateStructField { field, .. } => msg!("given-twice", word = field),
        Error::ExpectedComma | Error::ExpectedStructLikeEnd | Error::ExpectedArrayEnd | Error::ExpectedMapEnd => {
            if rest.starts_with([')', ']', '}']) { msg!("ron-wrong-bracket") } else { msg!("ron-comma") }
        }
        Error::ExpectedMapColon => expected("colon"),
        Error::ExpectedArray => expected("list"),
        Error::ExpectedMap => expected("map"),
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
            expected("struct")
        }
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) | Error::InvalidIdentifier(_) => expected("word"),
        Error::ExpectedStringEnd => msg!("unclosed", mark = "\""),
        Error::InvalidEscape(_) => msg!("ron-backslash"),
        Error::TrailingCharacters => msg!("ron-trailing"),
        Error::ExceededRecursionLimit => msg!("ron-too-deep"),
        _ => expected("value"),
    }
}

fn unknown_field(found: &str, expected: &[&'static str], ruleset: &str) -> Msg {
    let (own, others): (Vec<Vocabulary>, Vec<Vocabulary>) =
        rules::each().into_iter().partition(|Vocabulary(id, _)| *id == ruleset);
    let owners: Vec<Msg> =
        others.iter().filter(|other| other.1.contains(&found)).map(|other| rules::title(other.0)).collect();
    let advice = if own.iter().any(|own| own.1.contains(&found)) && expected.contains(&"sheet") {
        msg!("advice-in-sheet")
    } else if !owners.is_empty() {
        return msg!("other-ruleset", word = found, rulesets = Arg::list(owners));
    } else {
        names::advice(found, expected.iter().copied())
    };
    msg!("ron-unknown-field", field = Arg::quoted(found), advice = advice)
}
