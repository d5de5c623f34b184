//! The panes of the fight screen, and how they share it.

mod bars;
mod digest;
mod gauge;
mod home;
pub mod log;
pub mod map;
mod offstage;
mod roster;
pub mod scene;
pub mod sheet;
mod strip;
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
use map::Overlay;
use ratatui::widgets::{Clear, Widget};
use roster::Roster;

/// From this width the sheet has a pane of its own.
const WIDE: u16 = 110;
const NARROW: u16 = 80;
const WIDEST_SHEET: u16 = 46;
/// Two lines and their borders.
const SHORTEST_LOG: u16 = 4;

/// With its borders. The roster scrolls to leave it so much, on a screen that has it.
const USUAL_MAP: u16 = 14;
const SHORTEST_MAP: u16 = 7;
/// With so many rows for the two, the map goes under the log, and not beside it.
const ROOM_TO_STACK: u16 = 26;
/// What a form's map leaves in sight on a narrow screen: the tags and the names.
const NAMES: u16 = 27;

/// What the top dialog wants of the map.
pub enum MapUse {
    Usual,
    /// A spot can be picked on it, if it is in sight.
    Offered(Overlay),
    /// A spot is being picked on it.
    Needed(Overlay),
    /// The dialog draws its own.
    Elsewhere,
}

/// Whether the GM has the map in sight while no dialog is open. In a chase it gives way to the strip, until they ask.
pub fn shows_map(screen: Rect, state: &State) -> bool {
    state.has_a_floor() && (screen.width >= WIDE && state.view.chase.is_none()) != state.is_map_toggled
}

/// The areas of the log and the map. They share a border, and the roster's foot is the head of the first.
fn share(area: Rect, is_wide: bool) -> (Option<Rect>, Rect) {
    if !is_wide {
        (None, area)
    } else if area.height >= ROOM_TO_STACK {
        let log = Rect { height: area.height * 2 / 5, ..area };
        (Some(log), Rect { y: log.bottom() - 1, height: area.height - log.height + 1, ..area })
    } else {
        let log = Rect { width: area.width * 9 / 20, ..area };
        (Some(log), Rect { x: log.right() - 1, width: area.width - log.width + 1, ..area })
    }
}

/// For a form, whose top is at this row: the map goes above it and beside the names, if there is room.
pub fn draw_map_above(buffer: &mut Buffer, row: u16, state: &State, overlay: &Overlay) {
    let screen = buffer.area;
    let x = if screen.width >= WIDE { screen.width / 2 } else { NAMES };
    let area = Rect { x, y: 1, width: screen.width.saturating_sub(x), height: row.saturating_sub(1) };
    if area.height >= SHORTEST_MAP {
        Clear.render(area, buffer);
        map::draw(buffer, area, state, overlay);
    }
}

pub fn draw(buffer: &mut Buffer, state: &State, map_use: MapUse) {
    let screen = buffer.area;
    state.projection.set(None);
    if let Some(open) = state.home() {
        let body = Rect { y: 1, height: screen.height - 2, ..screen };
        home::draw(buffer, body, state, open);
        return draw_bars(buffer, body, state);
    }
    // A picker lists the places over the hint bar.
    let is_picking = matches!(map_use, MapUse::Needed(_) | MapUse::Offered(_));
    let places = u16::from(is_picking && !state.view.places.is_empty());
    let overlay = match map_use {
        MapUse::Usual => shows_map(screen, state).then(Overlay::default),
        MapUse::Offered(overlay) => shows_map(screen, state).then_some(overlay),
        MapUse::Needed(overlay) => Some(overlay),
        MapUse::Elsewhere => None,
    };
    let sheet_width = if screen.width >= WIDE {
        (30 + (screen.width - WIDE) / 3).min(WIDEST_SHEET).min(screen.width - NARROW)
    } else {
        0
    };
    let body = Rect { y: 1, width: screen.width - sheet_width, height: screen.height - 2 - places, ..screen };
    let strip = state.view.chase.as_ref().map_or(0, |chase| {
        let height = strip::height(chase, screen);
        strip::draw(buffer, Rect { height, ..body }, state, chase);
        height
    });
    let side = Rect { x: body.right(), width: sheet_width, ..body };
    let body = Rect { y: body.y + strip, height: body.height - strip, ..body };
    let least_below = if overlay.is_some() { USUAL_MAP.min(body.height * 2 / 3) } else { SHORTEST_LOG };
    let roster = Roster::new(state, body.width.into(), (body.height - 1 - least_below).into());
    let rows = roster.height();
    let below = Rect { y: body.y + rows + 1, height: body.height - rows - 1, ..body };
    let (log_area, map_area) =
        if overlay.is_some() { share(below, sheet_width > 0) } else { (Some(below), Rect::ZERO) };
    if let Some(area) = log_area {
        log::draw(buffer, area, state);
    }
    if let Some(overlay) = &overlay {
        map::draw(buffer, map_area, state, overlay);
    }
    let next_title = if log_area.is_some() { msg!("log") } else { msg!("pane-map") };
    roster.draw(buffer, Rect { height: rows + 2, ..body }, &next_title);
    if sheet_width > 0 {
        let taken = scene::draw(buffer, side, state);
        sheet::draw(buffer, Rect { height: side.height - taken, ..side }, state);
    } else {
        scene::draw_next_cue(buffer, body, state);
    }
    draw_bars(buffer, body, state);
}

/// The title, the hints, and any notice over the foot of the panes.
fn draw_bars(buffer: &mut Buffer, body: Rect, state: &State) {
    let screen = buffer.area;
    lines::put(buffer, screen, &[bars::title(state, screen.width.into())]);
    lines::put_over(buffer, screen, &[bars::hints(state, screen)]);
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
