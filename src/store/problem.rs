//! A mistake in a file, and where it is.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::text::{Lang, Msg, msg, plain};

/// How much of a line is shown on standard error.
const LONGEST_EXCERPT: usize = 160;

#[derive(Clone, Debug)]
pub struct Problem(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    file: String,
    cause: Msg,
    line: Option<usize>,
    /// The line's text, split where the caret goes.
    excerpt: Option<(String, String)>,
}

impl Problem {
    pub fn new(file: &str, cause: Msg) -> Self {
        Self(Box::new(Details { file: file.into(), cause, line: None, excerpt: None }))
    }

    pub fn on_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    /// `column` counts characters from 1.
    pub fn showing(mut self, text: &str, column: usize) -> Self {
        let (before, after) =
            text.split_at(text.char_indices().nth(column.saturating_sub(1)).map_or(text.len(), |(at, _)| at));
        self.0.excerpt = Some((plain::plain(before.trim_start()), plain::plain(after)));
        self
    }

    /// For a reader who knows which file is meant.
    pub fn cause(&self) -> Msg {
        self.0.cause.clone()
    }

    /// On one line, with neither excerpt nor hint.
    pub fn brief(&self) -> Msg {
        let Details { file, cause, line, .. } = &*self.0;
        let place = line.map_or(file.clone(), |line| format!("{file}:{line}"));
        msg!("problem", place = place, cause = cause.clone())
    }

    pub fn lines(&self, lang: Lang) -> Vec<String> {
        self.lines_within(lang, LONGEST_EXCERPT)
    }

    /// With the excerpt cut to fit `columns`, so that its caret is not wrapped away from it.
    pub fn lines_within(&self, lang: Lang, columns: usize) -> Vec<String> {
        let mut lines = vec![lang.say(&self.brief())];
        if let Some((before, after)) = &self.0.excerpt {
            let caret = AnnotationKind::Primary.span(before.len()..before.len());
            let snippet = Snippet::source(format!("{before}{after}")).line_start(self.0.line.unwrap_or(1));
            let report = [Group::with_level(Level::ERROR).element(snippet.annotation(caret))];
            // Its first line is an empty gutter.
            lines.extend(Renderer::plain().term_width(columns).render(&report).lines().skip(1).map(String::from));
        }
        lines.extend(lang.hint(&self.0.cause).map(|hint| lang.say(&msg!("hint", hint = hint))));
        lines
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.lines(Lang::En).join("\n"))
    }
}

impl std::error::Error for Problem {}
