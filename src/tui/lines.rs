//! Styled lines: wrapping them, and putting them in boxes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{
    Block, Clear, Padding, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget,
};
use tui_input::Input;

use super::hints;
use super::look::{BOLD, DANGER, DIM, KEY};
use crate::text::{Lang, Msg, plain};

pub type Text = Line<'static>;

/// Breaks a line at spaces, keeping its styles.
pub fn wrap(line: &Text, width: usize) -> Vec<Text> {
    let whole: String = line.spans.iter().map(|span| &*span.content).collect();
    let mut at = 0;
    let styled = |piece: &str| {
        let start = at + whole[at..].find(piece).unwrap_or(0);
        at = start + piece.len();
        let mut span_end = 0;
        let overlap = |span: &Span| {
            let span_start = span_end;
            span_end += span.content.len();
            let from = span_start.max(start);
            let to = span_end.min(at);
            (from < to).then(|| Span::styled(whole[from..to].to_owned(), line.style.patch(span.style)))
        };
        line.spans.iter().filter_map(overlap).collect()
    };
    // An indented line keeps its indent, and more, where it goes on.
    let hang = if whole.starts_with("  ") { "    " } else { "" };
    let first = plain::wrap(&whole, width)[0];
    let rest = Some(whole[first.len()..].trim_start()).filter(|rest| !rest.is_empty());
    let later = rest.into_iter().flat_map(|rest| plain::wrap(rest, width.saturating_sub(hang.len())));
    let mut lines: Vec<Text> = [first].into_iter().chain(later).map(styled).collect();
    lines.iter_mut().skip(1).for_each(|line| line.spans.insert(0, hang.into()));
    lines
}

pub fn paragraph(text: String, style: Style, width: usize) -> Vec<Text> {
    wrap(&Line::styled(text, style), width)
}

/// A refusal, and what to do about it.
pub fn refusal(lang: Lang, cause: &Msg) -> Text {
    advised(lang.say(cause), lang.form_hint(cause))
}

/// The refusal of a typed command, and what to type instead.
pub fn typed_refusal(lang: Lang, cause: &Msg) -> Text {
    advised(lang.say(cause), lang.hint(cause))
}

fn advised(cause: String, hint: Option<String>) -> Text {
    Line::from(vec![Span::styled(cause, DANGER), Span::raw(hint.map(|hint| format!(" {hint}")).unwrap_or_default())])
}

/// Draws lines from the top of an area. What does not fit is left out.
pub fn put<'a>(buffer: &mut Buffer, area: Rect, lines: impl IntoIterator<Item = &'a Text>) {
    for (row, line) in area.intersection(buffer.area).rows().filter(|row| !row.is_empty()).zip(lines) {
        if line.iter().all(|span| plain::is_simple(&span.content)) {
            put_simple(buffer, row, line);
        } else {
            buffer.set_line(row.x, row.y, line, row.width);
        }
    }
}

/// A letter to a cell, which spares ratatui's search for graphemes.
fn put_simple(buffer: &mut Buffer, row: Rect, line: &Text) {
    let start = buffer.index_of(row.x, row.y);
    let mut cells = buffer.content[start..][..row.width.into()].iter_mut();
    for span in line {
        let style = line.style.patch(span.style);
        for (letter, cell) in span.content.chars().zip(&mut cells) {
            cell.set_char(letter).set_style(style);
        }
    }
}

/// Draws lines over whatever is at the foot of an area, and returns where they went.
pub fn put_over(buffer: &mut Buffer, area: Rect, lines: &[Text]) -> Rect {
    let height = area.height.min(lines.len() as u16);
    let area = Rect { y: area.bottom() - height, height, ..area };
    Clear.render(area, buffer);
    put(buffer, area, &lines[lines.len() - height as usize..]);
    area
}

/// A label and what is being typed after it, on the first row of an area. Returns where the cursor goes.
pub fn field(buffer: &mut Buffer, area: Rect, label: &str, input: &Input) -> Position {
    let start = plain::width(label) + 1;
    let scroll = input.visual_scroll(usize::from(area.width).saturating_sub(start + 1));
    put(buffer, area, &[Line::raw(format!("{label} {}", plain::split_at_width(input.value(), scroll).1))]);
    Position::new(area.x + (start + input.visual_cursor().saturating_sub(scroll)) as u16, area.y)
}

/// The room inside a dialog on this screen.
pub fn dialog_width(screen: Rect) -> usize {
    screen.width.saturating_sub(4).into()
}

/// An empty box at the foot of the screen, where it hides the least of the roster. Returns its inside.
pub fn dialog(buffer: &mut Buffer, title: &str, footer: Text, lines: usize) -> Rect {
    let screen = buffer.area;
    let height = (screen.height - 1).min(lines.min(999) as u16 + 2);
    let area = Rect { y: screen.bottom() - height, height, ..screen };
    // The hint bar's keys do not work under a dialog.
    put_over(buffer, screen, &[Line::default()]);
    boxed(buffer, area, title, footer)
}

pub fn boxed(buffer: &mut Buffer, area: Rect, title: &str, footer: Text) -> Rect {
    let title = Span::styled(format!(" {} ", plain::cut_name(title, area.width.saturating_sub(4).into())), BOLD);
    let block = Block::bordered()
        .title(title)
        .title_bottom(hints::fitted(footer, area.width.saturating_sub(2).into()))
        .padding(Padding::horizontal(1));
    let inside = block.inner(area);
    Clear.render(area, buffer);
    block.render(area, buffer);
    inside
}

/// The first of `height` lines to show, so that line `focus` of `total` is among them.
pub fn window(total: usize, height: usize, focus: usize) -> usize {
    focus.saturating_sub(height / 2).min(total.saturating_sub(height))
}

/// In the column `edge`, beside rows that begin at line `top` and can scroll as far as `last_top`.
pub fn scrollbar(buffer: &mut Buffer, edge: u16, rows: Rect, top: usize, last_top: usize) {
    let area = Rect { x: edge, width: 1, ..rows }.intersection(buffer.area);
    if last_top > 0 && !area.is_empty() {
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol((top > 0).then_some("↑"))
            .end_symbol((top < last_top).then_some("↓"))
            .track_symbol(None)
            .thumb_symbol("┃")
            .style(Style::reset().patch(KEY))
            .render(area, buffer, &mut ScrollbarState::new(last_top + 1).position(top));
    }
}

pub fn dim(text: String) -> Text {
    Line::styled(text, DIM)
}
