//! The party between scenes: each member's tracks, what they have to spend, and what is upon them.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Rows;
use crate::command::verbs;
use crate::fight::Status;
use crate::fight::sheet::Sort;
use crate::fight::view::Card;
use crate::text::{Arg, Msg, msg, plain};
use crate::tui::campaign::{Cursor, OpenCampaign};
use crate::tui::keymap::AtHome;
use crate::tui::lines::{self, Text};
use crate::tui::look::{self, BOLD, DIM, FOCUS, KEY, WARNING};
use crate::tui::panes::{gauge, widths};
use crate::tui::state::State;

const MOST_LINES_EACH: usize = 3;

struct Columns {
    tag: usize,
    name: usize,
    gauges: Vec<usize>,
    details: usize,
}

impl Columns {
    /// `cards` are those with rows of their own.
    fn of(state: &State, cards: &[&Card], width: usize) -> Self {
        let tag = state.view.cards.last().map_or(1, |card| card.id.tag().len());
        let name = cards.iter().map(|card| plain::width(&card.name)).fold(0, usize::max).min(width / 5);
        let need = |(column, (_, usual)): (usize, &(&str, usize))| {
            let gauges = cards.iter().filter_map(|card| card.readout.gauges.get(column));
            gauges.map(|gauge| widths::need(gauge, *usual)).fold(0, usize::max)
        };
        let needs = Vec::from_iter(state.view.columns.iter().enumerate().map(need));
        let asked = needs.iter().sum::<usize>().max(1);
        let gauges = Vec::from_iter(needs.iter().map(|need| need * asked.min(width * 2 / 5) / asked));
        let details = width - (tag + name + 4) - gauges.iter().map(|width| width + 2).sum::<usize>();
        Self { tag, name, gauges, details }
    }
}

/// A member takes several lines, if there are so many for everyone within `height`.
pub(super) fn rows(state: &State, open: &OpenCampaign, width: usize, height: usize) -> Rows {
    if state.view.cards.is_empty() {
        return Rows { lines: lines::paragraph(state.say(&advice(state)), Style::new(), width), focus: 0 };
    }
    let highlighted = state.pointed.or(state.selected.filter(|_| open.list.cursor == Cursor::Party));
    let is_meant = |card: &Card| highlighted == Some(card.id) || state.marked.contains(&card.id);
    let (stowed, listed): (Vec<&Card>, Vec<&Card>) =
        state.view.ordered().partition(|card| is_stowed(card) && !is_meant(card));
    let height = height.saturating_sub(usize::from(!stowed.is_empty()));
    let columns = Columns::of(state, &listed, width);
    let members = Vec::from_iter(listed.iter().map(|card| (card, details(state, card))));
    let laid_out =
        |most: usize| Vec::from_iter(members.iter().map(|(_, details)| fill(details, columns.details, most)));
    let fits = |texts: &Vec<Vec<String>>| texts.iter().map(Vec::len).sum::<usize>() <= height;
    let texts = (2..=MOST_LINES_EACH).rev().map(laid_out).find(fits).unwrap_or_else(|| laid_out(1));
    let mut rows = Rows { lines: Vec::new(), focus: 0 };
    for ((card, _), texts) in members.iter().zip(texts) {
        if highlighted == Some(card.id) {
            rows.focus = rows.lines.len();
        }
        let style = if card.status == Status::Up { Style::new() } else { BOLD };
        let mut start = head(state, card, highlighted == Some(card.id), &columns);
        for text in texts {
            start.push_span(Span::styled(text, style));
            rows.lines.push(std::mem::replace(&mut start, Line::raw(" ".repeat(width - columns.details))));
        }
    }
    if !stowed.is_empty() {
        let tagged = |card: &&Card| Msg::text(format!("{} {}", card.id.tag(), card.name));
        let text = state.say(&msg!("home-stowed", count = stowed.len(), list = Arg::list(stowed.iter().map(tagged))));
        rows.lines.push(lines::dim(plain::cut(&format!(" {text}"), width)));
    }
    rows
}

/// Drones and vehicles that wait unharmed share one line, or a rigger would fill the pane.
fn is_stowed(card: &Card) -> bool {
    let is_whole = card.status == Status::Up && card.readout.tracks.iter().all(|track| track.filled == 0);
    card.presence.offstage && card.sort != Sort::Someone && is_whole
}

fn advice(state: &State) -> Msg {
    let add = state.keymap.way_to(AtHome::Character.name(), verbs::ADD);
    match state.game().grammar().spec(verbs::IMPORT) {
        Ok(_) => msg!("home-no-party-import", import = state.keymap.way_to(verbs::IMPORT, verbs::IMPORT), add = add),
        Err(_) => msg!("home-no-party", add = add),
    }
}

/// The mark, the tag, the name and the gauges.
fn head(state: &State, card: &Card, is_highlighted: bool, columns: &Columns) -> Text {
    let mark = match card {
        _ if state.marked.contains(&card.id) => Span::styled("+", WARNING.patch(BOLD)),
        _ if state.session.proposal_of(card.id).is_some() => Span::styled("#", WARNING.patch(BOLD)),
        _ if card.status != Status::Up => Span::raw("✗"),
        _ => Span::raw(" "),
    };
    let is_dim = card.presence.offstage || state.out_of_reach.contains(&card.id);
    let style = if is_dim { DIM } else { look::side(card.side) };
    let mut line = Line::from(vec![
        mark,
        Span::styled(format!("{:>1$} ", card.id.tag(), columns.tag), KEY),
        Span::styled(
            plain::fit_name(&card.name, columns.name),
            if is_highlighted { style.patch(FOCUS) } else { style },
        ),
        "  ".into(),
    ]);
    for (column, width) in columns.gauges.iter().enumerate() {
        let gauge = card.readout.gauges.get(column).cloned().unwrap_or_default();
        line.extend(gauge::cut(state.lang, &gauge, *width).into_iter().chain(["  ".into()]));
    }
    line
}

/// What matters most comes first.
fn details(state: &State, card: &Card) -> Vec<String> {
    let standing = match card.status {
        Status::Up if !card.presence.offstage => None,
        Status::Up if card.sort == Sort::Someone => Some(state.say(&msg!("home-absent"))),
        Status::Up => Some(state.say(&Msg::term("offstage"))),
        _ => Some(state.say(&card.standing).to_uppercase()),
    };
    let effect = |label: &String| {
        let times = card.downtime.iter().flat_map(|downtime| &downtime.time_left);
        let time = times.filter(|(own, _)| own == label).map(|(_, time)| time.clone()).take(1);
        Msg::row([Msg::label(label)].into_iter().chain(time))
    };
    let means = card.downtime.iter().flat_map(|downtime| downtime.means.iter().cloned());
    let effects = card.effects.iter().filter(|label| !card.readout.gauged.contains(label)).map(effect);
    let offstage = Msg::term("offstage");
    let remarks = card.readout.remarks.iter().filter(|remark| **remark != offstage).cloned();
    let others = means.chain(card.readout.plane.map(Msg::label)).chain(effects).chain(remarks);
    standing.into_iter().chain(others.map(|detail| state.say(&detail))).collect()
}

/// At least one line, and at most so many. The last takes whatever is left, cut short.
fn fill(mut details: &[String], width: usize, most: usize) -> Vec<String> {
    let mut lines = Vec::new();
    loop {
        let fitting =
            (1..=details.len()).take_while(|count| plain::width(&details[..*count].join(", ")) <= width).count();
        let taken = if lines.len() + 1 == most { details.len() } else { fitting.max(1).min(details.len()) };
        lines.push(widths::listed(&details[..taken], width));
        details = &details[taken..];
        if details.is_empty() {
            return lines;
        }
    }
}
