//! The selected combatant's sheet.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::gauge;
use crate::fight::Id;
use crate::fight::view::{Monitor, SheetLine};
use crate::text::{Arg, Lang, Msg, Word, msg, plain};
use crate::tui::lines::{self, Text};
use crate::tui::look::{self, BOLD, DIM};
use crate::tui::state::State;

const MONITOR_WIDTH: usize = 18;
/// A longer monitor shows only its figures.
const MOST_ROWS: i32 = 10;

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
    let label_width = sheet.iter().map(label_of).fold(0, usize::max).min(width / 2) + 1;
    let mut lines = Vec::new();
    for line in sheet {
        match line {
            SheetLine::Heading(title) => {
                lines.extend([Line::default(), Line::styled(plain::capitalized(&lang.say(title)), BOLD)])
            }
            SheetLine::Text(text) => lines.extend(lines::wrap(&Line::raw(lang.say(text)), width)),
            SheetLine::Gauge(label, gauge) => {
                let label = Span::raw(plain::fit(&plain::capitalized(&lang.say(label)), label_width - 1) + " ");
                lines.push(
                    [label]
                        .into_iter()
                        .chain(gauge::spans(lang, gauge, gauge.filled, width.saturating_sub(label_width)))
                        .collect(),
                );
            }
            SheetLine::Monitors(monitors) => lines.extend(side_by_side(lang, monitors, width)),
        }
    }
    lines
}

fn side_by_side(lang: Lang, monitors: &[Monitor], width: usize) -> Vec<Text> {
    let column_width = if monitors.len() > 1 { MONITOR_WIDTH.min(width / monitors.len()) } else { width };
    let mut lines: Vec<Text> = Vec::new();
    for (column, monitor) in monitors.iter().enumerate() {
        for (row, spans) in rows(lang, monitor, column_width).into_iter().enumerate() {
            lines.resize(lines.len().max(row + 1), Line::default());
            let padding = " ".repeat((column * column_width).saturating_sub(lines[row].width()));
            lines[row].extend([padding.into()].into_iter().chain(spans));
        }
    }
    lines
}

fn rows(lang: Lang, Monitor { track, row_length, row_marks }: &Monitor, width: usize) -> Vec<Vec<Span<'static>>> {
    let title = plain::cut(&plain::capitalized(&lang.term(track.name)), width - 1);
    let figures = Some(format!(" {}/{}", track.filled, track.size))
        .filter(|figures| plain::width(&title) + figures.len() < width);
    let style = look::damage(track.filled, track.size, track.is_stun);
    let count = (track.size + row_length - 1) / row_length;
    let row = |row: i32| {
        let places = row * row_length..(row + 1) * row_length;
        let cell = |place: i32| {
            if place < track.size { gauge::damage_box(place, track.filled, track.filled, style) } else { " ".into() }
        };
        let mark = row_marks.get(row as usize).map(|mark| lang.say(mark)).unwrap_or_default();
        let is_reached = track.filled >= places.end.min(track.size);
        places
            .flat_map(|place| [cell(place), " ".into()])
            .chain([Span::styled(mark, if is_reached { BOLD } else { DIM })])
            .collect()
    };
    let mut rows = vec![vec![Span::styled(title, BOLD), figures.unwrap_or_default().into()]];
    if count <= MOST_ROWS {
        rows.extend((0..count).map(row));
    }
    rows
}
