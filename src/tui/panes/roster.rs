//! One aligned row for each combatant, across three panes: initiative, monitors, modifiers.
//! The rows are plain lines, since ratatui's `Table` would add half as much again to the cost of a frame.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::gauge;
use crate::fight::Status;
use crate::fight::view::{Card, View};
use crate::text::{Arg, Msg, Word, msg, plain};
use crate::tui::lines::{self, Text};
use crate::tui::look::{self, ALARM, BOLD, DIM, FOCUS, KEY, WARNING};
use crate::tui::state::State;

/// The three panes' widths on a screen of 80 columns.
const USUAL: [usize; 3] = [22, 36, 18];

struct Widths {
    order: usize,
    gauges: Vec<usize>,
    modifiers: usize,
    tag: usize,
    score: usize,
    pips: usize,
}

impl Widths {
    /// Spare room goes to names, then to monitors, then to effects. A lack of it comes off the monitors.
    fn of(view: &View, width: usize) -> Self {
        let tag = view.cards.last().map_or(1, |card| card.id.tag().len());
        let score = view
            .cards
            .iter()
            .filter_map(|card| card.initiative)
            .map(|score| score.to_string().len().max(2) + 1)
            .fold(0, usize::max);
        let pips = view
            .cards
            .iter()
            .map(|card| card.passes as usize)
            .filter(|passes| *passes > 1)
            .max()
            .map_or(0, |most| most + 1);
        let longest = view.cards.iter().map(|card| plain::width(&card.name)).fold(0, usize::max);
        let (room, usual) = (width - 4, USUAL.iter().sum::<usize>());
        let spare = room.saturating_sub(usual);
        let order = (longest + tag + 11).clamp(USUAL[0], USUAL[0] + spare / 2);
        let monitors = (USUAL[1] + (spare - (order - USUAL[0])) / 3).min(room - order - USUAL[2]).min(48);
        let asked: usize = view.columns.iter().map(|(_, width)| width).sum();
        let inside = monitors - 1 - view.columns.len();
        let mut gauges: Vec<usize> = view.columns.iter().map(|(_, width)| width * inside / asked).collect();
        let rounded_off = inside - gauges.iter().sum::<usize>();
        gauges.iter_mut().take(rounded_off).for_each(|width| *width += 1);
        Self { order, gauges, modifiers: room - order - monitors, tag, score, pips }
    }

    fn monitors(&self) -> usize {
        self.gauges.iter().sum::<usize>() + self.gauges.len() + 1
    }
}

pub fn draw(buffer: &mut Buffer, area: Rect, state: &State) {
    let (view, widths) = (&state.view, Widths::of(&state.view, area.width.into()));
    let inside = Rect { y: area.y + 1, height: area.height - 2, ..area };
    let (count, height) = (view.order.len(), usize::from(inside.height));
    let top =
        lines::window(count, height, view.order.iter().position(|who| Some(*who) == state.highlighted()).unwrap_or(0));
    let mut rows: Vec<Text> = view.ordered().skip(top).take(height).map(|card| row(state, card, &widths)).collect();
    if rows.is_empty() {
        let advice = plain::fit(
            &format!(" {}", state.say(&msg!("roster-empty", key = state.keymap.way_to("new", "add")))),
            usize::from(area.width) - 2,
        );
        rows.push(Line::raw(format!("│{advice}│")));
    }
    lines::put(buffer, area, [head(state, &widths)].iter().chain(&rows).chain([&foot(state, &widths)]));
    lines::scrollbar(buffer, area.right() - 1, inside, top, count.saturating_sub(height));
}

/// " Title ───", exactly `width` wide.
fn titled(title: &str, width: usize) -> [Span<'static>; 2] {
    let title =
        if title.is_empty() { String::new() } else { plain::cut(&format!(" {} ", plain::capitalized(title)), width) };
    let rule = "─".repeat(width - plain::width(&title));
    [Span::styled(title, BOLD), Span::raw(rule)]
}

fn head(state: &State, widths: &Widths) -> Text {
    let order = state.say(&msg!("pane-order", initiative = state.view.has_initiative));
    let mut spans = vec![Span::raw("┌")];
    spans.extend(titled(&order, widths.order).into_iter().chain(["┬".into()]));
    for ((title, _), width) in state.view.columns.iter().zip(&widths.gauges) {
        spans.extend(titled(&state.say(&Msg::new(format!("column-{title}"))), width + 1));
    }
    spans.push("─┬".into());
    spans.extend(titled(&state.say(&msg!("pane-modifiers")), widths.modifiers).into_iter().chain(["┐".into()]));
    spans.into()
}

/// The log's title, and what is left of the active combatant's phase.
fn foot(state: &State, widths: &Widths) -> Text {
    let view = &state.view;
    let phase = view.clock.active.map(|active| {
        let name = plain::cut(&plain::plain(view.name(active)), 16);
        view.phase_left.clone().map_or(Msg::text(&name), |left| msg!("phase-left", who = &name, left = left))
    });
    let mut spans = vec![Span::raw("├")];
    spans.extend(titled(&state.say(&msg!("log")), widths.order).into_iter().chain(["┴".into()]));
    let phase = phase.map(|phase| format!("▶ {}", state.say(&phase))).unwrap_or_default();
    if plain::width(&phase) + 2 <= widths.monitors() {
        spans.extend(
            titled(&phase, widths.monitors()).into_iter().chain([format!("┴{}", "─".repeat(widths.modifiers)).into()]),
        );
    } else {
        spans.extend(titled(&phase, widths.monitors() + 1 + widths.modifiers));
    }
    spans.push("┤".into());
    spans.into()
}

fn row(state: &State, card: &Card, widths: &Widths) -> Text {
    let earlier = state.earlier.as_ref().and_then(|view| view.card(card.id)).unwrap_or(card);
    let mut spans = vec![Span::raw("│")];
    spans.extend(order_cells(state, card, widths));
    spans.push("│ ".into());
    for (column, width) in widths.gauges.iter().enumerate() {
        let was = earlier.readout.gauges.get(column).map_or(0, |gauge| gauge.filled);
        spans.extend(gauge::spans(
            state.lang,
            &card.readout.gauges.get(column).cloned().unwrap_or_default(),
            was,
            *width,
        ));
        spans.push(" ".into());
    }
    spans.push("│".into());
    spans.extend(modifier_cells(state, card, widths.modifiers));
    spans.push("│".into());
    spans.into()
}

fn order_cells(state: &State, card: &Card, widths: &Widths) -> [Span<'static>; 5] {
    let clock = &state.view.clock;
    let is_active = clock.active == Some(card.id);
    let marker = match card {
        _ if state.marked.contains(&card.id) => Span::styled("+", WARNING.patch(BOLD)),
        _ if is_active => Span::styled("▶", BOLD),
        _ if card.status != Status::Up => Span::raw("✗"),
        _ if clock.interrupted.contains(&card.id) => Span::raw("»"),
        _ if card.place.holding => Span::raw("…"),
        _ if card.place.acted || clock.running && card.passes < clock.pass => Span::styled("✓", DIM),
        _ => Span::raw(" "),
    };
    let name_style = look::side(card.side).patch(if card.status == Status::Up { Style::new() } else { DIM });
    let used = clock.pass - i32::from(!card.place.acted || is_active);
    let pips: String = (1..=card.passes).map(|pass| if pass <= used { '○' } else { '●' }).collect();
    let name_width = widths.order.saturating_sub(widths.tag + widths.score + widths.pips + 4);
    [
        marker,
        Span::styled(format!(" {:>1$} ", card.id.tag(), widths.tag), KEY),
        Span::styled(
            plain::fit_name(&card.name, name_width),
            if state.highlighted() == Some(card.id) { name_style.patch(FOCUS) } else { name_style },
        ),
        Span::raw(format!("{:>1$}", card.initiative.map(|score| score.to_string()).unwrap_or_default(), widths.score)),
        Span::raw(plain::fit(&format!(" {pips}"), widths.pips) + " "),
    ]
}

fn modifier_cells(state: &State, card: &Card, width: usize) -> Vec<Span<'static>> {
    if card.status != Status::Up {
        let dies = card.dies_at.map(|turn| Msg::text(format!("†T{turn}")));
        let clock = state.say(&Msg::row(card.readout.status_detail.clone().into_iter().chain(dies)));
        let text =
            plain::cut(format!("{} {clock}", state.say(&card.status.term()).to_uppercase()).trim_end(), width - 1);
        let padding = " ".repeat(width - 1 - plain::width(&text));
        return vec![
            " ".into(),
            Span::styled(text, if card.status == Status::Dying { ALARM } else { BOLD }),
            padding.into(),
        ];
    }
    let modifier = format!(" {:>2} ", state.say(&Msg::text(Arg::signed(card.modifier))));
    let holding = card.place.holding.then(|| msg!("holding"));
    let labels = holding
        .into_iter()
        .chain(card.effects.iter().filter(|label| !card.readout.gauged.contains(label)).map(|label| Msg::label(label)))
        .chain(card.readout.remarks.clone());
    let labels = plain::fit(&state.say(&Msg::text(Arg::list(labels))), width.saturating_sub(modifier.len()));
    vec![Span::styled(modifier, if card.modifier < 0 { WARNING.patch(BOLD) } else { DIM }), labels.into()]
}
