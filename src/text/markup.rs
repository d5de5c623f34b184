//! The text of a web page or a forum post, with a line for each row of a table and a tab between its cells.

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

/// Any other text stays as it is.
pub fn plain(text: &str) -> Cow<'_, str> {
    let mut tags = text.split('<').skip(1).filter(|tag| !tag.starts_with(['?', '!']));
    let is_an_opener = |tag: &str| OPENERS.contains(&name_of(tag).as_str());
    if text.trim_start().starts_with('<') {
        if tags.next().is_some_and(is_an_opener) { of_html(text).into() } else { text.into() }
    } else if text.contains("</td>") || text.contains("</p>") {
        of_html(text).into()
    } else if text.contains("[/") {
        of_bbcode(text).into()
    } else {
        text.into()
    }
}

fn name_of(tag: &str) -> String {
    tag.chars().take_while(char::is_ascii_alphanumeric).take(LONGEST_TAG).collect::<String>().to_ascii_lowercase()
}

#[derive(Default)]
struct Page {
    text: String,
    /// How many cells of this row have begun.
    cells: usize,
    is_in_a_cell: bool,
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

    fn tag(&mut self, name: &str, opens: bool) {
        let cell_is_empty = self.text.is_empty() || self.text.ends_with(['\t', '\n']);
        match name {
            "td" | "th" if opens => {
                self.text.extend((self.cells > 0).then_some('\t'));
                (self.cells, self.is_in_a_cell) = (self.cells + 1, true);
            }
            "td" | "th" => self.is_in_a_cell = false,
            "tr" => {
                (self.cells, self.is_in_a_cell) = (0, false);
                self.end_line();
            }
            // Word processors put a paragraph in every cell.
            "p" | "div" if self.is_in_a_cell && (cell_is_empty || !opens) => {}
            "table" | "p" | "hr" | "pre" | "blockquote" => self.end_paragraph(),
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
