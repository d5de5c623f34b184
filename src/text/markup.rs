//! The text of a web page, a wiki or a forum post, with a line for each row of a table and a tab between its cells.

use std::borrow::Cow;

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// What a page or a piece of one begins with, and no other XML.
#[rustfmt::skip]
const OPENERS: [&str; 25] = [
    "html", "head", "meta", "title", "style", "body", "main", "article", "section", "div", "span", "center", "blockquote", "p",
    "pre", "table", "tbody", "tr", "ul", "h1", "h2", "h3", "h4", "b", "strong",
];
const UNSEEN: [&str; 6] = ["script", "style", "title", "nav", "footer", "template"];
#[rustfmt::skip]
const BBCODE: [&str; 21] = [
    "b", "i", "u", "s", "size", "color", "font", "url", "quote", "code", "pre", "tt", "center", "left", "spoiler", "list", "li",
    "table", "tr", "td", "th",
];
const LONGEST_TAG: usize = 200;
const MOST_COLUMNS: usize = 300;
/// Merged cells are not repeated into a text that is longer than any file.
const LONGEST_TEXT: usize = 32 << 20;

/// Any other text stays as it is.
pub fn plain(text: &str) -> Cow<'_, str> {
    let mut tags = text.split('<').skip(1).filter(|tag| !tag.starts_with(['?', '!']));
    let is_an_opener = |tag: &str| OPENERS.contains(&name_of(tag).as_str());
    if text.trim_start().starts_with('<') {
        if tags.next().is_some_and(is_an_opener) { of_html(text).into() } else { text.into() }
    } else if text.contains("</td>") || text.contains("</p>") {
        of_html(text).into()
    } else if text.lines().any(|line| line.starts_with("{|")) {
        of_wiki(text).into()
    } else if text.contains("[/") {
        of_bbcode(text).into()
    } else {
        text.into()
    }
}

fn name_of(tag: &str) -> String {
    tag.chars().take_while(char::is_ascii_alphanumeric).take(LONGEST_TAG).collect::<String>().to_ascii_lowercase()
}

/// How many rows and columns a cell takes.
#[derive(Clone, Copy)]
struct Span {
    rows: usize,
    columns: usize,
}

impl Span {
    fn of(attribute: impl Fn(&str) -> Option<usize>) -> Self {
        let count = |name| attribute(name).unwrap_or(1).max(1);
        Self { rows: count("rowspan"), columns: count("colspan").min(MOST_COLUMNS) }
    }
}

#[derive(Clone, Default)]
struct Column {
    /// Whether a cell has begun in it, so that it is more than the width of its neighbor.
    has_cells: bool,
    /// A cell above, and how many more rows it takes.
    merged: (String, usize),
}

#[derive(Default)]
struct Page {
    text: String,
    /// How many cells of this row have begun.
    cells: usize,
    /// Where the text of the open cell begins.
    cell: Option<(usize, Span)>,
    /// Those of this table.
    columns: Vec<Column>,
    /// In a superscript right after a figure, a digit is no part of it.
    is_raised: bool,
    /// A heading and what follows it are one paragraph.
    follows_heading: bool,
}

impl Page {
    fn end_line(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }

    fn end_paragraph(&mut self) {
        self.end_line();
        if !self.follows_heading && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    fn next_column(&mut self) {
        self.text.extend((self.cells > 0).then_some('\t'));
        self.cells += 1;
    }

    fn repeat_cells_above(&mut self) {
        while let Some(Column { merged: (text, rows @ 1..), .. }) = self.columns.get_mut(self.cells)
            && self.text.len() < LONGEST_TEXT
        {
            *rows -= 1;
            let text = text.clone();
            self.next_column();
            self.text.push_str(&text);
        }
    }

    fn open_cell(&mut self, span: Span) {
        self.close_cell();
        self.repeat_cells_above();
        self.next_column();
        self.cell = Some((self.text.len(), span));
    }

    /// A merged cell stands in each of its rows. Only a figure stands in each of its columns, since words are a title.
    fn close_cell(&mut self) {
        let Some((start, span)) = self.cell.take().filter(|_| self.cells <= MOST_COLUMNS) else { return };
        let text = Vec::from_iter(self.text[start..].split_whitespace()).join(" ");
        let first = self.cells - 1;
        self.columns.resize(self.columns.len().max(first + span.columns), Column::default());
        self.columns[first].has_cells = true;
        let is_repeated = !text.contains(char::is_alphabetic) && text.len() < LONGEST_TAG;
        for place in first..first + span.columns {
            let holds_it = place == first || is_repeated && self.columns[place].has_cells;
            let own = if holds_it { text.as_str() } else { "" };
            if place > first && self.text.len() < LONGEST_TEXT {
                self.next_column();
                self.text.push_str(own);
            }
            self.columns[place].merged = (own.into(), span.rows - 1);
        }
    }

    fn end_row(&mut self) {
        self.close_cell();
        if self.cells > 0 {
            self.repeat_cells_above();
        }
        self.cells = 0;
        self.end_line();
    }

    fn tag(&mut self, name: &str, opens: bool) {
        let cell_is_empty = self.text.is_empty() || self.text.ends_with(['\t', '\n']);
        match name {
            "td" | "th" if opens => self.open_cell(Span::of(|_| None)),
            "td" | "th" => self.close_cell(),
            "tr" => self.end_row(),
            "table" => {
                self.end_row();
                self.columns.clear();
                self.end_paragraph();
            }
            "sup" | "sub" => self.is_raised = opens && self.text.ends_with(|last: char| last.is_ascii_digit()),
            // Word processors put a paragraph in every cell.
            "p" | "div" if self.cell.is_some() && (cell_is_empty || !opens) => {}
            "p" | "hr" | "pre" | "blockquote" => self.end_paragraph(),
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" if opens => {
                self.follows_heading = false;
                self.end_paragraph();
                self.text.push_str("# ");
            }
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                self.end_line();
                self.follows_heading = true;
            }
            "li" if opens => {
                self.end_line();
                self.text.push_str("• ");
            }
            "br" => self.text.push('\n'),
            "dd" if opens => self.text.push('\t'),
            "div" | "li" | "ul" | "ol" | "dl" | "caption" | "section" | "article" => self.end_line(),
            "dt" if opens => self.end_line(),
            _ => {}
        }
    }

    /// As a browser shows them, with one space for any run of them.
    fn words(&mut self, words: &str) {
        if std::mem::take(&mut self.is_raised) && words.starts_with(|first: char| first.is_ascii_digit()) {
            self.text.push('^');
        }
        // A raised figure under its natural one stays in their row.
        if let Some((start, _)) = self.cell.filter(|_| words.trim_start().starts_with(['(', '[']))
            && self.text.ends_with('\n')
        {
            self.text.truncate(start + self.text[start..].trim_end().len());
            self.text.push(' ');
        }
        for letter in words.chars() {
            if !letter.is_ascii_whitespace() {
                self.text.push(letter);
                self.follows_heading = false;
            } else if !self.text.ends_with([' ', '\t', '\n']) {
                self.text.push(' ');
            }
        }
    }
}

fn of_html(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut page, mut unseen, mut is_preformatted) = (Page::default(), 0usize, false);
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        let (name, opens) = match &token {
            Token::StartTag(tag) if tag.self_closing && UNSEEN.iter().any(|name| name.as_bytes() == &tag.name[..]) => {
                continue;
            }
            Token::StartTag(tag) if unseen == 0 && matches!(&tag.name[..], b"td" | b"th") => {
                let written = |name: &str| Some(String::from_utf8_lossy(tag.attributes.get(name.as_bytes())?));
                page.open_cell(Span::of(|name| written(name)?.trim().parse().ok()));
                continue;
            }
            Token::StartTag(tag) => (String::from_utf8_lossy(&tag.name), true),
            Token::EndTag(tag) => (String::from_utf8_lossy(&tag.name), false),
            Token::String(words) if unseen == 0 => {
                let words = String::from_utf8_lossy(words);
                if is_preformatted {
                    page.text.push_str(&words)
                } else {
                    page.words(&words)
                }
                continue;
            }
            _ => continue,
        };
        if UNSEEN.contains(&&*name) {
            unseen = if opens { unseen + 1 } else { unseen.saturating_sub(1) };
        } else if unseen == 0 {
            is_preformatted = if name == "pre" { opens } else { is_preformatted };
            page.tag(&name, opens);
        }
    }
    // What was written as `&lt;` opens no tag.
    page.text.trim_start_matches(|first: char| first == '<' || first.is_whitespace()).into()
}

/// MediaWiki's tables, and its quotes for bold and italics.
fn of_wiki(source: &str) -> String {
    let (mut page, mut is_in_a_table) = (Page::default(), false);
    for line in source.replace("'''", "").replace("''", "").lines() {
        match line.split_at_checked(2) {
            Some((mark @ ("{|" | "|}"), _)) => {
                is_in_a_table = mark == "{|";
                page.tag("table", is_in_a_table);
            }
            Some(("|-", _)) if is_in_a_table => page.end_row(),
            Some(("|+", caption)) if is_in_a_table => page.text.extend([caption.trim(), "\n"]),
            _ if is_in_a_table && line.starts_with(['|', '!']) => {
                for cell in line[1..].split("||").flat_map(|cells| cells.split("!!")) {
                    let (style, words) =
                        cell.split_once('|').filter(|(style, _)| style.contains('=')).unwrap_or(("", cell));
                    let written =
                        |name: &str| style.split_once(name)?.1.split([' ', '=', '"']).find(|it| !it.is_empty());
                    page.open_cell(Span::of(|name| written(name)?.parse().ok()));
                    page.words(words.trim());
                }
            }
            _ if is_in_a_table => page.words(&format!(" {line}")),
            _ => page.text.extend([line, "\n"]),
        }
    }
    page.text
}

/// Brackets that hold no tag are text, as in `4[6]`.
fn of_bbcode(post: &str) -> String {
    let mut page = Page::default();
    for (place, piece) in post.split('[').enumerate() {
        let tagged = piece.split_once(']').filter(|_| place > 0).and_then(|(tag, words)| {
            let bare = tag.trim_start_matches('/');
            let name = if bare == "*" { "li".into() } else { name_of(bare) };
            let is_whole =
                bare == "*" || bare[name.len()..].chars().next().is_none_or(|next| next == '=' || next == ' ');
            (is_whole && BBCODE.contains(&name.as_str())).then_some((name, bare.len() == tag.len(), words))
        });
        let words = match tagged {
            Some((name, opens, words)) => {
                page.tag(&name, opens);
                let is_between_cells = ["table", "tr", "td", "th"].contains(&name.as_str()) && words.trim().is_empty();
                if is_between_cells { "" } else { words }
            }
            None => {
                page.text.extend((place > 0).then_some('['));
                piece
            }
        };
        page.text.push_str(if page.text.ends_with('\n') { words.strip_prefix('\n').unwrap_or(words) } else { words });
    }
    page.text
}
