//! The selected combatant's sheet.

mod grid;
mod monitors;
mod weapons;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::gauge;
use crate::fight::Id;
use crate::fight::view::{Gauge, SheetLine};
use crate::text::{Arg, Lang, Msg, Word, msg, plain};
use crate::tui::lines::{self, Text};
use crate::tui::look::{self, BOLD};
use crate::tui::state::State;

pub fn draw(buffer: &mut Buffer, area: Rect, state: &State) {
    let title = state
        .highlighted()
        .map(|who| plain::plain(state.view.name(who)))
        .unwrap_or_else(|| state.say(&msg!("pane-sheet")));
    let inside = lines::boxed(buffer, area, &title, Line::default());
    let lines = state.highlighted().map(|who| of(state, who, inside.width.into())).unwrap_or_default();
    lines::put(buffer, inside, &lines);
    lines::scrollbar(buffer, area.right() - 1, inside, 0, lines.len().saturating_sub(inside.height.into()));
}

pub fn of(state: &State, who: Id, width: usize) -> Vec<Text> {
    let Some(card) = state.view.card(who) else { return Vec::new() };
    let standing = [
        msg!("on-the-side", side = card.side.term()),
        card.prognosis(),
        msg!("modifier", value = Arg::signed(card.modifier)),
    ];
    let mut lines =
        lines::paragraph(plain::capitalized(&state.say(&Msg::text(Arg::list(standing)))), look::side(card.side), width);
    lines.extend(render(state.lang, &state.game().sheet(who), width));
    lines
}

pub fn render(lang: Lang, sheet: &[SheetLine], width: usize) -> Vec<Text> {
    let label_of =
        |line: &SheetLine| if let SheetLine::Gauge(label, _) = line { plain::width(&lang.say(label)) } else { 0 };
    let label_width = sheet.iter().map(label_of).fold(0, usize::max).min(width * 2 / 3) + 1;
    let weapon_columns = weapons::Columns::of(lang, sheet);
    let laid_out = |line: &SheetLine| match line {
        SheetLine::Heading(title) => vec![Line::default(), Line::styled(plain::capitalized(&lang.say(title)), BOLD)],
        SheetLine::Text(text) => prose(&lang.say(text), width),
        SheetLine::Gauge(label, gauge) => labelled(lang, &lang.say(label), gauge, label_width, width),
        SheetLine::Monitors(monitors) => monitors::side_by_side(lang, monitors, width),
        SheetLine::Ratings(ratings) => grid::ratings(lang, ratings, width),
        SheetLine::Skills(skills) => grid::skills(lang, skills, width),
        SheetLine::Weapon(weapon) => weapons::rows(lang, weapon, &weapon_columns, width),
    };
    sheet.iter().flat_map(laid_out).collect()
}

/// No line ends between a word and the figure that follows it.
fn prose(text: &str, width: usize) -> Vec<Text> {
    const GLUE: &str = "\u{a0}";
    let is_a_figure =
        |word: &str| word.trim_start_matches(['+', '-']).starts_with(|first: char| first.is_ascii_digit());
    let mut glued = String::new();
    for (place, word) in text.split(' ').enumerate() {
        if place > 0 {
            glued += if is_a_figure(word) && glued.ends_with(char::is_alphabetic) { GLUE } else { " " };
        }
        glued += word;
    }
    lines::wrap(&Line::raw(glued), width)
}

/// A caption that has no room beside its gauge goes under it.
fn labelled(lang: Lang, label: &str, gauge: &Gauge, label_width: usize, width: usize) -> Vec<Text> {
    let label = Span::raw(plain::fit(&plain::capitalized(label), label_width - 1) + " ");
    let (spans, rest) = gauge::spans(lang, gauge, gauge.filled, width.saturating_sub(label_width));
    let under = rest.into_iter().flat_map(|caption| prose(&format!("  {caption}"), width));
    [Line::from_iter([label].into_iter().chain(spans))].into_iter().chain(under).collect()
}
