//! A Markdown page, on which every message stays text.

use crate::text::{Lang, Msg, plain};

pub struct Page {
    pub(super) lang: Lang,
    ascii: bool,
    pub lines: Vec<String>,
    is_in_a_list: bool,
}

/// A table's column, by its title. Figures stand to the right.
pub(super) enum Column {
    Words(Msg),
    Figures(Msg),
}

impl Page {
    pub fn new(lang: Lang, ascii: bool) -> Self {
        Self { lang, ascii, lines: Vec::new(), is_in_a_list: false }
    }

    pub(super) fn heading(&mut self, level: usize, title: &Msg) {
        self.begin(format!("{} {}", "#".repeat(level), self.text(title)));
    }

    pub(super) fn paragraph(&mut self, text: &Msg) {
        self.begin(self.text(text));
    }

    pub(super) fn item(&mut self, text: &Msg) {
        let line = format!("- {}", self.text(text));
        if self.is_in_a_list {
            self.lines.push(line)
        } else {
            self.begin(line)
        }
        self.is_in_a_list = true;
    }

    /// With no rows, nothing.
    pub(super) fn table(&mut self, columns: &[Column], rows: &[Vec<Msg>]) {
        if rows.is_empty() {
            return;
        }
        let (titles, rules): (Vec<Msg>, String) = columns
            .iter()
            .map(|column| match column {
                Column::Words(title) => (title.clone(), "---|"),
                Column::Figures(title) => (title.clone(), "--:|"),
            })
            .unzip();
        self.begin(self.row(&titles));
        self.lines.push(format!("|{rules}"));
        self.lines.extend(Vec::from_iter(rows.iter().map(|cells| self.row(cells))));
    }

    fn row(&self, cells: &[Msg]) -> String {
        format!("| {} |", Vec::from_iter(cells.iter().map(|cell| self.text(cell))).join(" | "))
    }

    /// Begins a block with its first line.
    fn begin(&mut self, line: String) {
        if !self.lines.is_empty() {
            self.lines.push(String::new());
        }
        self.lines.push(line);
        self.is_in_a_list = false;
    }

    /// Signs turn to ASCII before they are escaped, since « becomes <.
    fn text(&self, message: &Msg) -> String {
        let said = self.lang.say(message);
        escaped(&if self.ascii { plain::ascii(&said) } else { said })
    }
}

/// Text that Markdown shows as it is written: no markup, no HTML, no link.
fn escaped(said: &str) -> String {
    let said = said.trim();
    let mut escaped = String::new();
    for (at, letter) in said.char_indices() {
        let before = &said[..at];
        let is_markup = match letter {
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' | '@' => true,
            '-' | '+' | '=' => at == 0,
            '.' | ')' if at > 0 && before.bytes().all(|byte| byte.is_ascii_digit()) => true,
            '.' => before.get(at.saturating_sub(3)..).is_some_and(|end| end.eq_ignore_ascii_case("www")),
            ':' => said[at..].starts_with("://"),
            _ => false,
        };
        match letter {
            // Entities, since not every Markdown honors a backslash before these.
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            _ if is_markup => escaped.extend(['\\', letter]),
            _ => escaped.push(letter),
        }
    }
    escaped
}
