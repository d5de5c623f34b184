//! Lists, under a form, what the field in focus can take: tags, since the form may hide the roster, or its matches.

use ratatui::style::Style;
use ratatui::text::Span;

use super::matches::{Match, Matches};
use super::{Form, field, searching};
use crate::fight::Offer;
use crate::fight::view::{Card, SheetLine};
use crate::text::{Arg, msg, plain};
use crate::tui::lines::{self, Text};
use crate::tui::look::{DIM, FOCUS, KEY, WARNING};
use crate::tui::panes::sheet;
use crate::tui::state::State;

const MOST_ROWS: usize = 4;
const WHOLE_NAME: usize = 30;
const SHORT_NAME: usize = 12;
const ROWS_OF_MATCHES: usize = 2;
const ROWS_OF_FIGURES: usize = 3;

pub fn lines(form: &Form, state: &State, width: usize) -> Vec<Text> {
    let needs_a_match = !form.focused().is_some_and(|(offer, _)| searching::takes_a_new_name(offer));
    let is_news = |matches: &&Matches| matches.count > 0 || needs_a_match && !matches.typed.is_empty();
    if let Some(matches) = form.matches.as_ref().filter(is_news) {
        return [found(matches, state, width), about(matches, state, width)].concat();
    }
    let Some((offer, _)) = form.focused() else { return Vec::new() };
    let rows = match (offer.kind.names_someone(), offer.choices.is_empty()) {
        (true, true) => Some(tagged(offer, state, WHOLE_NAME, width))
            .filter(|rows| rows.len() <= MOST_ROWS)
            .unwrap_or_else(|| tagged(offer, state, SHORT_NAME, width)),
        (false, is_empty) if is_empty || offer.closed => return Vec::new(),
        _ => {
            let choices = offer.choices.iter().flat_map(|choice| unbroken(&state.say(&choice.label), DIM));
            lines::wrap(&listed(choices), width - 1)
        }
    };
    around(0, MOST_ROWS, rows)
}

/// Those whom a field suggests, with their names cut to `longest`.
fn tagged(offer: &Offer, state: &State, longest: usize, width: usize) -> Vec<Text> {
    let spans = |card: &Card| {
        let [name, gap] = unbroken(&plain::cut_name(&card.name, longest), DIM);
        [Span::styled(card.id.tag() + "\u{a0}", KEY), name, gap]
    };
    let suggested = state.view.cards.iter().filter(|card| field::suggests(offer, card));
    lines::wrap(&suggested.flat_map(spans).collect(), width - 1)
}

fn unbroken(text: &str, style: Style) -> [Span<'static>; 2] {
    [Span::styled(text.trim_end().replace(' ', "\u{a0}"), style), Span::raw("  ")]
}

fn listed(names: impl Iterator<Item = Span<'static>>) -> Text {
    [Span::styled("←→ ", KEY)].into_iter().chain(names).collect()
}

/// So many of the rows, with this one among them.
fn around(row: usize, most: usize, mut rows: Vec<Text>) -> Vec<Text> {
    rows.drain(..row - row % most);
    if rows.len() > most {
        rows.truncate(most);
        rows[most - 1].push_span("…");
    }
    rows
}

fn found(matches: &Matches, state: &State, width: usize) -> Vec<Text> {
    let tally = state.say(&msg!("form-matches", count = matches.count, typed = Arg::quoted(&matches.typed)));
    if matches.rows.is_empty() {
        return lines::paragraph(tally, WARNING, width);
    }
    let name = |(place, row): (usize, &Match)| {
        let is_flawed = row.card.as_ref().is_some_and(|card| card.flaw().is_some());
        let style = if is_flawed { DIM } else { Style::new() };
        unbroken(&row.label, if place == matches.at { FOCUS } else { style })
    };
    let rows = lines::wrap(&listed(matches.rows.iter().enumerate().flat_map(name)), width - 1);
    let chosen = rows.iter().position(|row| row.iter().any(|span| span.style == FOCUS)).unwrap_or(0);
    let tally = (!matches.typed.is_empty()).then(|| lines::dim(plain::cut(&tally, width)));
    tally.into_iter().chain(around(chosen, ROWS_OF_MATCHES, rows)).collect()
}

/// The chosen entry's figures, and where it is from.
fn about(matches: &Matches, state: &State, width: usize) -> Vec<Text> {
    let Some((card, figures)) = matches.chosen().and_then(|row| row.card.as_ref()).zip(matches.figures.as_ref()) else {
        return Vec::new();
    };
    let mut rows = match figures {
        Ok(sheet) => {
            let is_a_figure = |line: &&SheetLine| !matches!(line, SheetLine::Heading(_) | SheetLine::Monitors(_));
            let render = |line| sheet::render(state.lang, std::slice::from_ref(line), width);
            sheet.iter().filter(is_a_figure).flat_map(render).take(ROWS_OF_FIGURES).collect()
        }
        Err(flaw) => {
            let flaw = state.say(&msg!("library-cannot-be-played", cause = flaw.clone()));
            lines::paragraph(plain::capitalized(&flaw), WARNING, width)
        }
    };
    rows.extend(lines::paragraph(state.say(&msg!("form-origin", origin = card.origin.title())), DIM, width));
    rows
}
