//! A chase, from left to right: the pursuers by their gaps, then the quarry.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::roster::titled;
use crate::fight::view::Card;
use crate::fight::{Chase, Id};
use crate::text::{Msg, msg, plain};
use crate::tui::lines::{self, Text};
use crate::tui::look::{self, DIM, FOCUS, KEY};
use crate::tui::state::State;

const FEWEST_LANES: u16 = 2;
/// The screen's rows for each lane, past the fewest.
const ROWS_TO_A_LANE: u16 = 10;
/// What the quarry has over a gap's width, for the count to escape.
const QUARRY_EXTRA: usize = 4;
/// Those aboard are left out before a name is cut shorter.
const SHORTEST_NAME: usize = 4;

type Spans = Vec<Span<'static>>;

/// With its head. It does not change with the gaps, so that the rows beneath stay put.
pub fn height(chase: &Chase, screen: Rect) -> u16 {
    let pursuers: usize = chase.stretches.iter().map(|stretch| stretch.pursuers.len()).sum();
    1 + pursuers.min((screen.height / ROWS_TO_A_LANE).max(FEWEST_LANES).into()) as u16
}

/// Its foot is the roster's head.
pub fn draw(buffer: &mut Buffer, area: Rect, state: &State, chase: &Chase) {
    let inside = usize::from(area.width) - 2;
    let lanes = usize::from(area.height) - 1;
    let width = (inside - QUARRY_EXTRA) / (chase.stretches.len() + 1);
    let gaps = chase.stretches.iter().rev().map(|stretch| {
        (msg!("strip-gap", gap = Msg::term(stretch.gap), meters = stretch.meters), &stretch.pursuers[..], width)
    });
    let (count, needed) = chase.escape;
    let escape = msg!("strip-escape", count = count, needed = needed);
    let quarry = (escape, std::slice::from_ref(&chase.quarry), inside - width * chase.stretches.len());
    let mut head = vec![Span::raw("┌")];
    let mut rows = vec![vec![Span::raw("│")]; lanes];
    for (title, vehicles, width) in gaps.chain([quarry]) {
        head.extend(titled(&state.say(&title), width));
        let cards: Vec<&Card> = vehicles.iter().filter_map(|who| state.view.card(*who)).collect();
        for (lane, row) in rows.iter_mut().enumerate() {
            let spans = match cards.get(lane..).unwrap_or_default() {
                [] => vec![Span::styled("-   ".repeat((width - 1) / 4), DIM)],
                rest @ [_, _, ..] if lane + 1 == lanes => pack(state, rest, width - 1),
                [card, ..] => vehicle(state, card, width - 2),
            };
            let padding = " ".repeat((width - 1).saturating_sub(width_of(&spans)));
            row.extend([" ".into()].into_iter().chain(spans).chain([padding.into()]));
        }
    }
    head.push("┐".into());
    rows.iter_mut().for_each(|row| row.push("│".into()));
    lines::put(buffer, area, &Vec::from_iter([head].into_iter().chain(rows).map(Text::from)));
}

fn width_of(spans: &[Span]) -> usize {
    spans.iter().map(Span::width).sum()
}

/// "a Van [b c d]".
fn vehicle(state: &State, card: &Card, width: usize) -> Spans {
    let tag = tag(state, card);
    let room = width.saturating_sub(tag.width() + 1);
    let mut crew = crew(state, card.id);
    if width_of(&crew) + SHORTEST_NAME >= room {
        crew.clear();
    }
    let name = plain::fit_name(&card.name, room.saturating_sub(width_of(&crew) + usize::from(!crew.is_empty())));
    let name = Span::styled(format!(" {}", name.trim_end()), look::side(card.side));
    [tag, name].into_iter().chain((!crew.is_empty()).then(|| " ".into())).chain(crew).collect()
}

/// Several in one lane: "f[g] h[i] +2".
fn pack(state: &State, cards: &[&Card], width: usize) -> Spans {
    let more = |count: usize| if count > 0 { format!("+{count}") } else { String::new() };
    let mut spans = Spans::new();
    for (index, card) in cards.iter().enumerate() {
        let next: Spans = [tag(state, card)].into_iter().chain(crew(state, card.id)).chain([" ".into()]).collect();
        if width_of(&spans) + width_of(&next) + more(cards.len() - index - 1).len() > width {
            spans.push(more(cards.len() - index).into());
            break;
        }
        spans.extend(next);
    }
    spans
}

/// "[b c d]", or nothing for an empty vehicle.
fn crew(state: &State, vehicle: Id) -> Spans {
    let aboard = state.view.ordered().filter(|card| card.vehicle() == Some(vehicle) && !card.presence.offstage);
    let mut spans = Spans::new();
    for card in aboard {
        spans.extend([if spans.is_empty() { "[" } else { " " }.into(), tag(state, card)]);
    }
    spans.extend((!spans.is_empty()).then(|| "]".into()));
    spans
}

fn tag(state: &State, card: &Card) -> Span<'static> {
    let focus = if state.highlighted() == Some(card.id) { FOCUS } else { Style::new() };
    Span::styled(super::map::tag(card, state.view.clock.active), KEY.patch(focus))
}
