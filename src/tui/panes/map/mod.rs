//! The floor from above: who stands where, the places, and what a command would do there.

mod labels;
mod projection;

use std::collections::HashSet;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::Line;
use ratatui::widgets::canvas::{self, Canvas, Context};
use ratatui::widgets::{Block, Widget};

use crate::command::Point;
use crate::fight::scene::Mark;
use crate::fight::view::{Card, View};
use crate::fight::{Id, Status};
use crate::text::{msg, plain};
use crate::tui::look::{self, BOLD, DIM, FOCUS, WARNING};
use crate::tui::state::State;
use labels::Labels;
pub use projection::Projection;

/// The places that have a number at one time.
pub const NUMBERED: usize = 9;
/// A wider circle may run off the map, rather than shrink everyone to a dot.
const WIDEST_FITTED: i32 = 15;
const LONGEST_NAME: usize = 16;

/// What a dialog adds to the map.
#[derive(Clone, Default)]
pub struct Overlay {
    pub marks: Vec<Mark>,
    pub cursor: Option<Point>,
    /// The place that has the number 1.
    pub first_place: usize,
}

/// Its border joins those of the panes that it overlaps.
pub fn draw(buffer: &mut Buffer, area: Rect, state: &State, overlay: &Overlay) {
    let title = Line::styled(format!(" {} ", state.say(&msg!("pane-map"))), BOLD);
    let block = Block::bordered().merge_borders(MergeStrategy::Exact).title(title);
    let projection = Projection::fitting(&landmarks(&state.view, overlay), block.inner(area));
    if projection.area.is_empty() {
        return;
    }
    state.projection.set(Some(projection));
    outlines(buffer, projection, state, overlay);
    let mut labels = Labels::new(projection.area);
    let left_out = tags(buffer, &mut labels, projection, state, overlay);
    place_names(buffer, &mut labels, projection, &state.view, overlay.first_place);
    if let Some(cell) = overlay.cursor.and_then(|cursor| buffer.cell_mut(projection.cell(cursor))) {
        cell.set_char('+').set_style(Style::reset().patch(WARNING).patch(FOCUS));
    }
    let (meters, columns) = projection.rule();
    let mut foot =
        format!(" ├{}┤ {} ", "─".repeat(columns.saturating_sub(1)), state.say(&msg!("map-meters", meters = meters)));
    if left_out > 0 {
        foot = format!(" {} ·{foot}", state.say(&msg!("map-left-out", count = left_out)));
    }
    block.title_bottom(Line::raw(foot).right_aligned()).render(area, buffer);
}

/// All that the zoom must fit.
fn landmarks(view: &View, overlay: &Overlay) -> Vec<Point> {
    let corners = |Point(x, y): Point, radius: i32| {
        [-1, 1].map(|sign| sign * radius.min(WIDEST_FITTED)).map(|reach| Point(x + reach, y + reach))
    };
    let marked = overlay.marks.iter().filter_map(|mark| match *mark {
        Mark::Area { center, radius } => Some(corners(center, radius)),
        Mark::Path(path) => Some([path.from, path.to]),
        Mark::Caught(_) => None,
    });
    let people = view.cards.iter().flat_map(|card| [card.footing.at, card.footing.body]).flatten();
    let places = view.places.iter().map(|place| corners(place.at, place.radius));
    places.chain(marked).flatten().chain(people).chain(overlay.cursor).collect()
}

fn outlines(buffer: &mut Buffer, projection: Projection, state: &State, overlay: &Overlay) {
    let circle = |Point(x, y): Point, radius: i32, color| canvas::Circle {
        x: x.into(),
        y: y.into(),
        radius: radius.into(),
        color,
    };
    let paint = |context: &mut Context| {
        for place in &state.view.places {
            context.draw(&circle(place.at, place.radius, Color::Reset));
        }
        for mark in &overlay.marks {
            match *mark {
                Mark::Area { center, radius } => context.draw(&circle(center, radius, Color::Yellow)),
                Mark::Path(path) => {
                    let [x1, y1, x2, y2] = [path.from.0, path.from.1, path.to.0, path.to.1].map(f64::from);
                    context.draw(&canvas::Line { x1, y1, x2, y2, color: Color::Yellow });
                }
                Mark::Caught(_) => {}
            }
        }
    };
    let canvas =
        Canvas::default().marker(Marker::Braille).x_bounds(projection.x_bounds()).y_bounds(projection.y_bounds());
    canvas.paint(paint).render(projection.area, buffer);
    for position in projection.area.positions() {
        let Some(cell) = buffer.cell_mut(position).filter(|cell| cell.symbol() != " ") else { continue };
        let is_a_mark = cell.fg == Color::Yellow;
        cell.set_style(if is_a_mark { BOLD } else { DIM });
        if state.is_ascii {
            cell.set_char(if is_a_mark { '*' } else { '.' });
        }
    }
}

/// Returns how many found no room. Those who matter most take theirs first.
fn tags(buffer: &mut Buffer, labels: &mut Labels, projection: Projection, state: &State, overlay: &Overlay) -> usize {
    let caught = overlay.marks.iter().filter_map(|mark| if let Mark::Caught(who) = mark { Some(*who) } else { None });
    let caught: HashSet<Id> = caught.collect();
    let active = state.view.clock.active;
    let mut cards: Vec<&Card> = state.view.cards.iter().collect();
    cards.sort_by_key(|card| (active != Some(card.id), state.highlighted() != Some(card.id), !is_in_play(card)));
    let mut left_out = 0;
    for card in cards {
        let Some(at) = card.footing.at else { continue };
        let side = look::side(card.side);
        let weight = if is_in_play(card) { BOLD } else { DIM };
        let style = side.patch(weight).patch(if state.highlighted() == Some(card.id) { FOCUS } else { Style::new() });
        // A blast catches the body, and not whoever has left it.
        let warning = if caught.contains(&card.id) { "!" } else { "" };
        let own = tag(card, active) + if card.footing.body.is_none() { warning } else { "" };
        left_out += usize::from(!labels.put(buffer, projection.cell(at), &own, style));
        if let Some(body) = card.footing.body {
            labels.put(buffer, projection.cell(body), &format!("□{}{warning}", card.id.tag()), side);
        }
    }
    left_out
}

fn is_in_play(card: &Card) -> bool {
    card.status == Status::Up && !card.presence.offstage
}

/// With signs that need no color.
pub(super) fn tag(card: &Card, active: Option<Id>) -> String {
    let sign = match card.status {
        _ if active == Some(card.id) => "▶",
        Status::Up => "",
        _ => "✗",
    };
    let tag = card.id.tag();
    match &card.presence {
        presence if presence.offstage => format!("{sign}[{tag}]"),
        presence if presence.hidden => format!("{sign}({tag})"),
        _ => format!("{sign}{tag}"),
    }
}

fn place_names(buffer: &mut Buffer, labels: &mut Labels, projection: Projection, view: &View, first: usize) {
    for (index, place) in view.places.iter().enumerate() {
        let number = (first..first + NUMBERED).contains(&index).then(|| (index - first + 1).to_string());
        let name = plain::cut_name(&place.name, LONGEST_NAME);
        let name = if place.hidden { format!("({name})") } else { name };
        let whole = number.as_ref().map_or(name.clone(), |number| format!("{number} {name}"));
        // Over the circle, whose inside is for those who stand there.
        let top = projection.cell(Point(place.at.0, place.at.1 + place.radius.min(WIDEST_FITTED)));
        let cell = Position { y: top.y.saturating_sub(1).max(projection.area.y), ..top };
        let style = Style::new().magenta();
        if !labels.put(buffer, cell, &whole, style)
            && let Some(number) = number
        {
            labels.put(buffer, cell, &number, style);
        }
    }
}
