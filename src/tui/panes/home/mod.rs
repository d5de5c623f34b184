//! The panes of a campaign's home: the party, the scenes, and what the party has done since it came back.

pub mod hints;
mod party;
mod scenes;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::log;
use crate::text::{Msg, msg, plain};
use crate::tui::campaign::OpenCampaign;
use crate::tui::lines::{self, Text};
use crate::tui::look::BOLD;
use crate::tui::state::State;

/// What the scenes keep, however large the party.
const FEWEST_SCENES: usize = 4;
const SHORTEST_LOG: usize = 2;

/// The lines of a pane, and the one to keep in sight.
struct Rows {
    lines: Vec<Text>,
    focus: usize,
}

pub fn draw(buffer: &mut Buffer, area: Rect, state: &State, open: &OpenCampaign) {
    let width = usize::from(area.width) - 4;
    let has_a_log = !state.game().log().is_empty();
    let room = usize::from(area.height) - 3 - usize::from(has_a_log);
    let least_log = if has_a_log { SHORTEST_LOG.max(room / 5) } else { 0 };
    let scenes = scenes::rows(state, open, width);
    let most = room - least_log - scenes.lines.len().min(FEWEST_SCENES.max(room / 3));
    let party = party::rows(state, open, width, most);
    let party_height = party.lines.len().min(most);
    let left = room - party_height;
    let scenes_height = if has_a_log { scenes.lines.len().min(left - least_log) } else { left };

    let above = Rect { height: party_height as u16 + 2, ..area };
    let middle = Rect { y: above.bottom() - 1, height: scenes_height as u16 + 2, ..area };
    draw_rows(buffer, above, &state.say(&msg!("home-party", away = open.parked.is_some())), &party);
    draw_rows(buffer, middle, "", &scenes);
    divide(buffer, middle, state, &msg!("home-scenes"));
    if has_a_log {
        let below = Rect { y: middle.bottom() - 1, height: area.bottom() - middle.bottom() + 1, ..area };
        log::draw(buffer, below, state);
        divide(buffer, below, state, &msg!("log"));
    }
}

fn draw_rows(buffer: &mut Buffer, area: Rect, title: &str, rows: &Rows) {
    let inside = lines::boxed(buffer, area, title, Line::default());
    let (count, height) = (rows.lines.len(), usize::from(inside.height));
    let top = lines::window(count, height, rows.focus);
    lines::put(buffer, inside, &rows.lines[top..]);
    lines::scrollbar(buffer, area.right() - 1, inside, top, count.saturating_sub(height));
}

/// The head of a pane, which is also the foot of the one above.
fn divide(buffer: &mut Buffer, area: Rect, state: &State, title: &Msg) {
    let title = format!(" {} ", plain::capitalized(&state.say(title)));
    let rule = "─".repeat(usize::from(area.width).saturating_sub(plain::width(&title) + 2));
    lines::put(buffer, area, &[Line::from(vec!["├".into(), Span::styled(title, BOLD), rule.into(), "┤".into()])]);
}
