//! One aligned row for each combatant, across three panes: initiative, monitors, modifiers.
//! The rows are plain lines, since ratatui's `Table` would add half as much again to the cost of a frame.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::gauge;
use super::widths::{self, Widths};
use crate::command::verbs;
use crate::fight::Status;
use crate::fight::sheet::Sort;
use crate::fight::view::Card;
use crate::text::{Arg, Msg, msg, plain};
use crate::tui::keymap::Action;
use crate::tui::lines::{self, Text};
use crate::tui::look::{self, ALARM, BOLD, DIM, FOCUS, KEY, WARNING};
use crate::tui::state::State;

/// The modifier, with a space on each side.
const MODIFIER_WIDTH: usize = 4;

/// Its foot is the head of the next pane, and bears that one's title.
pub fn draw(buffer: &mut Buffer, area: Rect, state: &State, next_title: &Msg) {
    let view = &state.view;
    let inside = Rect { y: area.y + 1, height: area.height - 2, ..area };
    let count = view.order.len();
    let height = usize::from(inside.height);
    let top =
        lines::window(count, height, view.order.iter().position(|who| Some(*who) == state.highlighted()).unwrap_or(0));
    let in_sight: Vec<(&Card, Vec<String>)> =
        view.ordered().skip(top).take(height).map(|card| (card, labels(state, card))).collect();
    let titles: Vec<String> =
        view.columns.iter().map(|(title, _)| state.say(&Msg::new(format!("column-{title}")))).collect();
    let last_title = state.say(&msg!("pane-modifiers"));
    let need = |(card, labels): &(&Card, Vec<String>)| {
        let list: usize = labels.iter().map(|label| plain::width(label) + 2).sum();
        if card.status == Status::Up { MODIFIER_WIDTH + list.saturating_sub(2) } else { list }
    };
    let modifiers = in_sight.iter().map(need).fold(plain::width(&last_title) + 2, usize::max);
    let farthest = view.cards.iter().filter_map(|card| state.distance_to(card)).max();
    let distances = farthest.map_or(0, |meters| meters.to_string().len().max(2) + 2);
    let widths = Widths::of(view, area.width.into(), &titles, modifiers, distances);
    let mut rows: Vec<Text> = in_sight.iter().map(|(card, labels)| row(state, card, labels, &widths)).collect();
    if rows.is_empty() {
        let advice = plain::fit(
            &format!(
                " {}",
                state.say(&msg!("roster-empty", key = state.keymap.way_to(Action::Library.name(), verbs::ADD)))
            ),
            usize::from(area.width) - 2,
        );
        rows.push(Line::raw(format!("│{advice}│")));
    }
    lines::put(
        buffer,
        area,
        [head(state, &titles, &last_title, &widths)].iter().chain(&rows).chain([&foot(state, next_title, &widths)]),
    );
    lines::scrollbar(buffer, area.right() - 1, inside, top, count.saturating_sub(height));
}

/// " Title ───", exactly `width` wide.
pub(super) fn titled(title: &str, width: usize) -> [Span<'static>; 2] {
    let title =
        if title.is_empty() { String::new() } else { plain::cut(&format!(" {} ", plain::capitalized(title)), width) };
    let rule = "─".repeat(width - plain::width(&title));
    [Span::styled(title, BOLD), Span::raw(rule)]
}

fn head(state: &State, titles: &[String], last_title: &str, widths: &Widths) -> Text {
    let order = state.say(&msg!("pane-order", initiative = state.view.has_initiative));
    let [left, right] = if state.view.chase.is_some() { ["├", "┤"] } else { ["┌", "┐"] };
    let mut spans = vec![Span::raw(left)];
    spans.extend(titled(&order, widths.order).into_iter().chain(["┬".into()]));
    for (title, width) in titles.iter().zip(&widths.gauges) {
        spans.extend(titled(title, width + 1));
    }
    spans.push("─┬".into());
    spans.extend(titled(last_title, widths.modifiers).into_iter().chain([right.into()]));
    spans.into()
}

/// The next pane's title, and what is left of the active combatant's phase.
fn foot(state: &State, next_title: &Msg, widths: &Widths) -> Text {
    let view = &state.view;
    let phase = view.clock.active.map(|active| {
        let name = plain::cut(
            &plain::plain(view.name(active)),
            (widths.monitors() + widths.modifiers).saturating_sub(32).max(16),
        );
        view.phase_left.clone().map_or(Msg::text(&name), |left| msg!("phase-left", who = &name, left = left))
    });
    let mut spans = vec![Span::raw("├")];
    spans.extend(titled(&state.say(next_title), widths.order).into_iter().chain(["┴".into()]));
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

fn row(state: &State, card: &Card, labels: &[String], widths: &Widths) -> Text {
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
    spans.extend(modifier_cells(state, card, labels, widths.modifiers));
    spans.push("│".into());
    spans.into()
}

fn order_cells(state: &State, card: &Card, widths: &Widths) -> [Span<'static>; 8] {
    let clock = &state.view.clock;
    let is_active = clock.active == Some(card.id);
    let marker = match card {
        _ if state.marked.contains(&card.id) => Span::styled("+", WARNING.patch(BOLD)),
        _ if is_active => Span::styled("▶", BOLD),
        _ if card.status != Status::Up => Span::raw("✗"),
        _ if card.sort.is_a_thing() => Span::raw(" "),
        _ if clock.interrupted.contains(&card.id) => Span::raw("»"),
        _ if card.in_turn.holding => Span::raw("…"),
        _ if card.in_turn.acted || clock.running && card.passes < clock.pass => Span::styled("✓", DIM),
        _ => Span::raw(" "),
    };
    let is_in_reach = !state.out_of_reach.contains(&card.id);
    let name_style =
        look::side(card.side).patch(if card.status == Status::Up && is_in_reach { Style::new() } else { DIM });
    let used = clock.pass - i32::from(!card.in_turn.acted || is_active);
    let pips: String = (1..=card.passes).map(|pass| if pass <= used { '○' } else { '●' }).collect();
    let name_width = widths.order.saturating_sub(widths.tag + widths.score + widths.pips + widths.distance + 4);
    let indent = widths::indent(card).min(name_width);
    let meters = state.distance_to(card).filter(|_| state.actor() != Some(card.id));
    let distance = meters.map(|meters| format!("{meters}m ")).unwrap_or_default();
    [
        marker,
        Span::styled(if state.session.proposal_of(card.id).is_some() { "#" } else { " " }, WARNING.patch(BOLD)),
        Span::styled(format!("{:>1$} ", if is_in_reach { card.id.tag() } else { String::new() }, widths.tag), KEY),
        Span::raw(" ".repeat(indent)),
        Span::styled(
            plain::fit_name(&card.name, name_width - indent),
            if state.highlighted() == Some(card.id) { name_style.patch(FOCUS) } else { name_style },
        ),
        Span::raw(format!("{:>1$}", card.initiative.map(|score| score.to_string()).unwrap_or_default(), widths.score)),
        Span::raw(plain::fit(&format!(" {pips}"), widths.pips) + " "),
        Span::styled(format!("{distance:>0$}", widths.distance), DIM),
    ]
}

/// What the modifiers pane says of them: their effects, or their status if they are out.
fn labels(state: &State, card: &Card) -> Vec<String> {
    if card.status != Status::Up {
        let dies = card.dies_at.map(|turn| Msg::text(format!("†T{turn}")));
        let clock = state.say(&Msg::row(card.readout.status_detail.clone().into_iter().chain(dies)));
        return vec![format!("{} {clock}", state.say(&card.standing).to_uppercase()).trim_end().to_owned()];
    }
    let holding = card.in_turn.holding.then(|| msg!("holding"));
    let labels = (card.readout.plane.map(Msg::label).into_iter())
        .chain(holding)
        .chain(card.effects.iter().filter(|label| !card.readout.gauged.contains(label)).map(|label| Msg::label(label)))
        .chain(card.readout.remarks.clone());
    labels.map(|label| state.say(&label)).collect()
}

fn modifier_cells(state: &State, card: &Card, labels: &[String], width: usize) -> Vec<Span<'static>> {
    if card.status != Status::Up {
        let text = widths::listed(labels, width - 1);
        let padding = " ".repeat((width - 1).saturating_sub(plain::width(&text)));
        return vec![
            " ".into(),
            Span::styled(text, if card.status == Status::Dying { ALARM } else { BOLD }),
            padding.into(),
        ];
    }
    let rolls = card.sort != Sort::Scenery;
    let modifier =
        format!(" {:>2} ", if rolls { state.say(&Msg::text(Arg::signed(card.modifier))) } else { String::new() });
    let room = width.saturating_sub(modifier.len());
    let labels = plain::fit(&widths::listed(labels, room), room);
    vec![Span::styled(modifier, if card.modifier < 0 { WARNING.patch(BOLD) } else { DIM }), labels.into()]
}
