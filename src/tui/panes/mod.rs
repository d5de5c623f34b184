//! The panes of the fight screen, and how they share it.

mod bars;
mod digest;
mod gauge;
pub mod log;
mod roster;
pub mod sheet;
mod widths;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::keymap::Action;
use super::lines;
use super::look::KEY;
use super::state::State;
use crate::command::verbs;
use crate::text::msg;

/// From this width the sheet has a pane of its own.
const WIDE: u16 = 110;
const NARROW: u16 = 80;
const WIDEST_SHEET: u16 = 46;
/// Two lines and their borders.
const SHORTEST_LOG: u16 = 4;

pub fn draw(buffer: &mut Buffer, state: &State) {
    let screen = buffer.area;
    let sheet_width = if screen.width >= WIDE {
        (30 + (screen.width - WIDE) / 3).min(WIDEST_SHEET).min(screen.width - NARROW)
    } else {
        0
    };
    let body = Rect { y: 1, width: screen.width - sheet_width, height: screen.height - 2, ..screen };
    let rows = (state.view.cards.len().max(1) as u16).min(body.height - 1 - SHORTEST_LOG);
    // The roster's foot is the log's head.
    log::draw(buffer, Rect { y: body.y + rows + 1, height: body.height - rows - 1, ..body }, state);
    roster::draw(buffer, Rect { height: rows + 2, ..body }, state);
    if sheet_width > 0 {
        sheet::draw(buffer, Rect { x: body.right(), width: sheet_width, ..body }, state);
    }
    lines::put(buffer, screen, &[bars::title(state, screen.width.into())]);
    lines::put_over(buffer, screen, &[bars::hints(state, screen.width.into())]);
    let notices: Vec<Line> = state.notice.iter().cloned().chain(from_the_phones(state)).collect();
    if !notices.is_empty() {
        let indented = |line: Line<'static>| Line::from_iter([" ".into()].into_iter().chain(line.spans));
        let wrapped: Vec<Line> = notices
            .iter()
            .flat_map(|notice| lines::wrap(notice, usize::from(body.width) - 2))
            .take(4)
            .map(indented)
            .collect();
        lines::put_over(buffer, body, &wrapped);
    }
}

/// What waits for the GM. Unlike a notice, it stays until it is dealt with.
fn from_the_phones(state: &State) -> Option<Line<'static>> {
    let text = if state.session.is_unattended() {
        msg!("phone-new-turn", key = state.keymap.way_to(Action::Next.name(), verbs::NEXT))
    } else {
        state.describe(state.proposal()?)
    };
    Some(Line::styled(state.say(&text), KEY))
}
