//! The log: a line for each outcome, with the arithmetic and the dice beneath where there is room for them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, Padding, Widget};

pub use super::digest::Depth;
use super::digest::{self, LogLine, Outcome};
use crate::command::verbs;
use crate::fight::{Entry, Event, Happening, Role, Venue};
use crate::text::{Lang, Msg, msg};
use crate::tui::keymap::Action;
use crate::tui::lines::{self, Text};
use crate::tui::look::{BOLD, DANGER, DIM, WARNING};
use crate::tui::state::State;

/// A shorter pane shows only the outcomes of all but the last command.
const ROOM_FOR_WORKINGS: usize = 7;
/// Keeps the cost of a frame flat when many commands in a row have nothing to show.
const MOST_ENTRIES: usize = 1000;

pub fn draw(buffer: &mut Buffer, area: Rect, state: &State) {
    let block = Block::bordered().padding(Padding::horizontal(1));
    let inside = block.inner(area);
    block.render(area, buffer);
    let width = usize::from(inside.width);
    let height = usize::from(inside.height);
    let log = state.game().log();
    // From the foot of the pane up.
    let mut shown: Vec<Text> = Vec::new();
    for entry in log.iter().rev().take(MOST_ENTRIES) {
        let room = height.saturating_sub(shown.len());
        if room == 0 {
            break;
        }
        let fitting = |detail: Depth, room: usize| whole(state, entry, detail, width, room);
        let lines = if shown.is_empty() {
            [Depth::Dice, Depth::Workings, Depth::Outcomes]
                .into_iter()
                .find_map(|detail| fitting(detail, room))
                .or_else(|| run_together(state, entry, width, room))
        } else if height >= ROOM_FOR_WORKINGS {
            fitting(Depth::Workings, room.min(height / 2))
        } else {
            None
        };
        match lines {
            Some(lines) => shown.extend(lines.into_iter().rev()),
            None => {
                for item in digest::of(entry, Depth::Outcomes).iter().rev().take(room) {
                    let lines = beginning(&worded(state.lang, item), width, height - shown.len());
                    shown.extend(lines.into_iter().rev());
                }
            }
        }
    }
    shown.reverse();
    if log.is_empty() && state.view.venue == Venue::Prepared {
        let advice = msg!("log-preparing", home = state.keymap.way_to(Action::GoHome.name(), Action::Quit.name()));
        shown = lines::wrap(&lines::dim(state.say(&advice)), width);
    } else if log.is_empty() && !state.view.cards.is_empty() {
        shown = lines::wrap(
            &lines::dim(state.say(&msg!(
                "log-empty",
                start = state.keymap.way_to(Action::Next.name(), verbs::START),
                attack = state.keymap.way_to(verbs::ATTACK, verbs::ATTACK)
            ))),
            width,
        );
    }
    lines::put(buffer, inside, &shown);
}

pub fn lines_of(lang: Lang, entry: &Entry, detail: Depth) -> Vec<Text> {
    digest::of(entry, detail).iter().map(|item| worded(lang, item)).collect()
}

/// None if it takes more than `room` lines.
fn whole(state: &State, entry: &Entry, detail: Depth, width: usize, room: usize) -> Option<Vec<Text>> {
    let items = Some(digest::of(entry, detail)).filter(|items| items.len() <= room)?;
    let lines = items.iter().flat_map(|item| lines::wrap(&worded(state.lang, item), width));
    Some(lines.take(room + 1).collect::<Vec<_>>()).filter(|lines| lines.len() <= room)
}

/// A sentence that does not fit loses its end, since its beginning says whom it is about.
fn beginning(line: &Text, width: usize, room: usize) -> Vec<Text> {
    let whole = lines::wrap(line, width);
    if whole.len() <= room {
        return whole;
    }
    let mut lines = lines::wrap(line, width - 1);
    lines.truncate(room);
    if let Some(last) = lines.last_mut() {
        last.push_span(Span::styled("…", DIM));
    }
    lines
}

/// Several outcomes to a line, so that a short pane still shows all who were in a blast.
fn run_together(state: &State, entry: &Entry, width: usize, room: usize) -> Option<Vec<Text>> {
    let items = digest::of(entry, Depth::Outcomes);
    let mut lines: Vec<Text> = Vec::new();
    for item in items.into_iter().rev() {
        let line = match item {
            LogLine::Outcome(mut outcome) => {
                outcome.by = None;
                outcome_line(state.lang, &outcome)
            }
            other => worded(state.lang, &other),
        };
        let count = lines.len();
        match lines.last_mut() {
            Some(after) if line.width() + 3 + after.width() <= width => {
                after.spans.splice(..0, line.spans.into_iter().chain([Span::styled(" │ ", DIM)]));
            }
            _ if count == room => break,
            _ if line.width() > width => return None,
            _ => lines.push(line),
        }
    }
    lines.reverse();
    Some(lines)
}

fn worded(lang: Lang, item: &LogLine) -> Text {
    let say = |event: &Event| lang.say(&event.text());
    let (text, style) = match item {
        LogLine::Outcome(outcome) => return outcome_line(lang, outcome),
        LogLine::Stage(event) => (format!("── {} ──", say(event)), BOLD),
        LogLine::Phase(event) => (format!("▶ {}", say(event)), Style::new().cyan()),
        LogLine::Warning(event) => (say(event), WARNING),
        LogLine::Workings(events) => {
            (format!("  {}", lang.say(&Msg::row(events.iter().map(|event| event.text())))), DIM)
        }
    };
    Span::styled(text, style).into()
}

/// "Guard 1 takes 5 Physical · falls prone  ← Vesper".
fn outcome_line(lang: Lang, outcome: &Outcome) -> Text {
    let mut spans = Vec::new();
    let parts = parts(outcome);
    let name = outcome.who.map(|who| lang.say(&Msg::text(who.clone())) + " ");
    // A line that says who did it need not point at them too.
    let by = outcome.by.filter(|by| parts.iter().all(|(text, _)| !text.people().contains(&by.id)));
    let is_one_sentence = matches!(outcome.parts[..], [only] if !is_harm(only)) && by.is_none();
    for (text, style) in parts {
        let text = match outcome.who {
            Some(who) if spans.is_empty() && !text.people().contains(&who.id) => {
                lang.say(&msg!("about-someone", who = who.clone(), remark = text))
            }
            _ => lang.say(&text),
        };
        let mut text = if is_one_sentence { &text } else { text.trim_end_matches('.') };
        if !spans.is_empty() {
            spans.push(Span::styled(" · ", DIM));
            // The line has named them already.
            let rest = name.as_ref().and_then(|name| text.strip_prefix(name.trim_end()));
            let rest = rest.filter(|rest| rest.starts_with([' ', ':', '\u{a0}']));
            text = rest.map_or(text, |rest| rest.trim_start_matches([' ', ':', '\u{a0}']));
        }
        spans.push(Span::styled(text.to_owned(), style));
    }
    let source = match outcome.volley {
        Some(attacks) => {
            let landed = outcome.parts.iter().filter(|part| is_harm(part)).count().min(attacks);
            Some(msg!("log-volley", landed = landed, attacks = attacks))
        }
        None => by.map(|by| Msg::text(by.clone())),
    };
    spans.extend(source.map(|source| Span::styled(format!("  ←\u{a0}{}", lang.say(&source)), DIM)));
    spans.into()
}

fn add_up(parts: &mut Vec<(Msg, Style)>, text: &Msg, style: Style) {
    match parts.iter_mut().find_map(|(earlier, _)| Some((earlier.plus(text)?, earlier))) {
        Some((sum, earlier)) => *earlier = sum,
        None => parts.push((text.clone(), style)),
    }
}

fn is_harm(event: &Event) -> bool {
    matches!(event.what, Happening::Harm { .. })
}

/// Blows of a kind are added up. A miss or a scratch is told once, and not beside a wound. Only the last fall holds.
fn parts(outcome: &Outcome) -> Vec<(Msg, Style)> {
    let is_hit = outcome.parts.iter().any(|part| is_harm(part));
    let is_wounded = outcome.parts.iter().any(|part| matches!(part.what, Happening::Harm { amount: 1.., .. }));
    let is_a_fall = |event: &Event| matches!(event.what, Happening::Status { .. }) && event.role() == Some(Role::Alarm);
    let last_fall = outcome.parts.iter().rposition(|part| is_a_fall(part));
    let mut parts: Vec<(Msg, Style)> = Vec::new();
    let mut is_nothing_told = false;
    for (place, event) in outcome.parts.iter().enumerate() {
        match &event.what {
            Happening::Harm { text, amount: 1.., .. } => add_up(&mut parts, text, BOLD),
            Happening::Line(Role::Tally, _, text) => add_up(&mut parts, text, Style::new()),
            Happening::Harm { .. } if is_wounded => {}
            Happening::Miss { .. } if is_hit => {}
            Happening::Harm { .. } | Happening::Miss { .. } if std::mem::replace(&mut is_nothing_told, true) => {}
            Happening::Miss { target, .. } => parts.push((msg!("log-missed", who = target.clone()), Style::new())),
            _ if is_a_fall(event) && Some(place) != last_fall => {}
            _ if event.role() == Some(Role::Alarm) => parts.push((event.text(), DANGER)),
            _ => parts.push((event.text(), Style::new())),
        }
    }
    parts
}
