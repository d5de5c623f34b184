//! One aligned row for each combatant, across three panes: initiative, monitors, modifiers.
//! The rows are plain lines, since ratatui's `Table` would add half as much again to the cost of a frame.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::widths::{self, Widths};
use super::{gauge, offstage};
use crate::command::verbs;
use crate::fight::Status;
use crate::fight::sheet::Sort;
use crate::fight::view::{Card, Gauge, Shape};
use crate::text::{Arg, Msg, msg, plain};
use crate::tui::keymap::Action;
use crate::tui::lines::{self, Text};
use crate::tui::look::{self, ALARM, BOLD, DIM, FOCUS, KEY, WARNING};
use crate::tui::state::State;

/// The modifier, with a space on each side.
const MODIFIER_WIDTH: usize = 4;
/// The most lines that one combatant's effects add under their row.
const MOST_SPILLED: usize = 3;

/// Worked out before the panes share the screen, since its height depends on its width.
pub struct Roster<'a> {
    state: &'a State,
    titles: Vec<String>,
    last_title: String,
    widths: Widths,
    rows: Vec<Text>,
    /// The first row in sight, and the furthest that it can be.
    top: usize,
    last_top: usize,
}

impl<'a> Roster<'a> {
    pub fn new(state: &'a State, width: usize, most_rows: usize) -> Self {
        let view = &state.view;
        let is_meant = |card: &Card| state.highlighted() == Some(card.id) || state.marked.contains(&card.id);
        let is_unfolded = view.cards.iter().any(|card| card.presence.offstage && is_meant(card));
        let (folded, listed): (Vec<&Card>, Vec<&Card>) =
            view.ordered().partition(|card| card.presence.offstage && !is_unfolded);
        let count = listed.len() + usize::from(!folded.is_empty());
        let focus = listed.iter().position(|card| Some(card.id) == state.highlighted()).unwrap_or(0);
        let top = lines::window(count, most_rows, focus);
        let in_sight: Vec<(&Card, Vec<String>)> =
            listed.iter().skip(top).take(most_rows).map(|card| (*card, labels(state, card))).collect();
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
        let widths = Widths::of(view, width, &titles, modifiers, distances);

        let whole = |(card, labels): &(&Card, Vec<String>)| row(state, card, labels, &widths, MOST_SPILLED);
        let mut rows: Vec<Vec<Text>> = in_sight.iter().map(whole).collect();
        rows.extend((!folded.is_empty()).then(|| vec![offstage::row(state, &folded, &widths)]));
        if rows.iter().map(Vec::len).sum::<usize>() > most_rows {
            // With too little room, only the highlighted row has all its lines.
            for (lines, (card, labels)) in rows.iter_mut().zip(&in_sight) {
                if lines.len() > 1 && state.highlighted() != Some(card.id) {
                    *lines = row(state, card, labels, &widths, 0);
                }
            }
        }
        let own_lines = rows.get(focus - top).map_or(1, Vec::len);
        let pushed_out = (focus - top + own_lines).saturating_sub(most_rows).min(focus - top);
        let mut rows: Vec<Text> = rows.into_iter().flatten().skip(pushed_out).take(most_rows).collect();
        if view.cards.is_empty() {
            let advice = msg!("roster-empty", key = state.keymap.way_to(Action::Library.name(), verbs::ADD));
            rows.push(Line::raw(format!("│ {}│", plain::fit(&state.say(&advice), width - 3))));
        }
        let last_top = (count + own_lines - 1).saturating_sub(most_rows);
        Self { state, titles, last_title, widths, rows, top: (top + pushed_out).min(last_top), last_top }
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16
    }

    /// Its foot is the head of the next pane, and bears that one's title.
    pub fn draw(&self, buffer: &mut Buffer, area: Rect, next_title: &Msg) {
        let Self { state, widths, .. } = self;
        let head = head(state, &self.titles, &self.last_title, widths);
        lines::put(buffer, area, [&head].into_iter().chain(&self.rows).chain([&foot(state, next_title, widths)]));
        let inside = Rect { y: area.y + 1, height: self.height(), ..area };
        lines::scrollbar(buffer, area.right() - 1, inside, self.top, self.last_top);
    }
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
        spans.extend(titled(title, width + widths::GAP));
    }
    spans.push("┬".into());
    spans.extend(titled(last_title, widths.modifiers).into_iter().chain([right.into()]));
    spans.into()
}

/// The next pane's title, and what is left of the active combatant's phase.
fn foot(state: &State, next_title: &Msg, widths: &Widths) -> Text {
    let view = &state.view;
    let phase = view.clock.active.map(|active| {
        let name =
            plain::cut_name(view.name(active), (widths.monitors() + widths.modifiers).saturating_sub(32).max(16));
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

/// What does not fit goes on up to `most_spilled` lines under it.
fn row(state: &State, card: &Card, labels: &[String], widths: &Widths, most_spilled: usize) -> Vec<Text> {
    let earlier = state.earlier.as_ref().and_then(|view| view.card(card.id)).unwrap_or(card);
    let mut spans = vec![Span::raw("│")];
    spans.extend(order_cells(state, card, widths));
    spans.push("│".into());
    let mut labels = labels.to_vec();
    let is_blank = |gauge: &Gauge| matches!(gauge.shape, Shape::Blank) && gauge.caption.is_none();
    let has_one_gauge = card.readout.gauges.iter().skip(1).all(is_blank);
    // A lone track of boxes has the whole pane, so that a vehicle's long one keeps its groups.
    let whole_pane = [widths.monitors().saturating_sub(widths::GAP)];
    let is_lone =
        has_one_gauge && card.readout.gauges.first().is_some_and(|gauge| matches!(gauge.shape, Shape::Boxes(_)));
    for (column, width) in if is_lone { &whole_pane[..] } else { &widths.gauges }.iter().enumerate() {
        let was = earlier.readout.gauges.get(column).map_or(0, |gauge| gauge.filled);
        let gauge = card.readout.gauges.get(column).cloned().unwrap_or_default();
        let (cells, caption) = gauge::spans(state.lang, &gauge, was, *width);
        spans.extend([" ".into()].into_iter().chain(cells).chain([" ".into()]));
        labels.extend(caption);
    }
    let room = widths.modifiers.saturating_sub(if card.status == Status::Up { MODIFIER_WIDTH } else { 1 });
    let (beside, spilled) = match labels.join(", ") {
        whole if plain::width(&whole) <= room => (whole, &[][..]),
        _ if most_spilled == 0 => (widths::listed(&labels, room), &[][..]),
        _ => widths::first_of(&labels, room),
    };
    spans.push("│".into());
    spans.extend(modifier_cells(state, card, &beside, room));
    spans.push("│".into());
    let mut lines = vec![Line::from(spans)];
    lines.extend(spill(spilled, room, widths, most_spilled));
    lines
}

/// Under the other labels if they fit there, and else across the monitors too.
fn spill(labels: &[String], room: usize, widths: &Widths, most: usize) -> Vec<Text> {
    let blank = |width: usize| " ".repeat(width);
    let line = |rest: String| Line::raw(format!("│{}│{rest}│", blank(widths.order)));
    let whole = labels.join(", ");
    if labels.is_empty() {
        return Vec::new();
    } else if plain::width(&whole) <= room {
        let indent = blank(widths.modifiers - room);
        return vec![line(format!("{}│{indent}{}", blank(widths.monitors()), plain::fit(&whole, room)))];
    }
    let width = (widths.monitors() + widths.modifiers).saturating_sub(1);
    let mut texts: Vec<String> = plain::wrap(&whole, width).into_iter().map(String::from).collect();
    if texts.len() > most {
        let rest = texts.split_off(most - 1).join(" ");
        texts.push(plain::cut(&rest, width));
    }
    texts.iter().map(|text| line(format!(" {}{text} ", blank(width.saturating_sub(plain::width(text)))))).collect()
}

fn order_cells(state: &State, card: &Card, widths: &Widths) -> [Span<'static>; 8] {
    let clock = &state.view.clock;
    let is_active = clock.active == Some(card.id);
    let marker = match card {
        _ if state.marked.contains(&card.id) => Span::styled("+", WARNING.patch(BOLD)),
        _ if is_active => Span::styled("▶", BOLD),
        _ if card.status != Status::Up => Span::raw("✗"),
        _ if card.sort.is_a_thing() || card.presence.offstage => Span::raw(" "),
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

fn modifier_cells(state: &State, card: &Card, labels: &str, room: usize) -> Vec<Span<'static>> {
    if card.status != Status::Up {
        let padding = " ".repeat(room.saturating_sub(plain::width(labels)));
        let style = if card.status == Status::Dying { ALARM } else { BOLD };
        return vec![" ".into(), Span::styled(labels.to_owned(), style), padding.into()];
    }
    let rolls = card.sort != Sort::Scenery;
    let modifier = if rolls { state.say(&Msg::text(Arg::signed(card.modifier))) } else { String::new() };
    let style = if card.modifier < 0 { WARNING.patch(BOLD) } else { DIM };
    vec![Span::styled(format!("{modifier:>3} "), style), plain::fit(labels, room).into()]
}
