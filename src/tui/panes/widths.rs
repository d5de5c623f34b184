//! How the roster shares its width among names, monitors and modifiers: by need.

use crate::fight::view::{Card, Gauge, Shape, View};
use crate::text::plain;

/// The three panes' widths on a screen of 80 columns, where none needs more.
const USUAL: [usize; 3] = [22, 36, 18];
const ORDER: usize = 0;
const MONITORS: usize = 1;
const MODIFIERS: usize = 2;
/// A wider pane of names must wait until the effects have their room.
const LONG_ORDER: usize = 40;
const WIDEST_MONITORS: usize = 48;
/// How far past its usual width a column grows to keep its boxes in groups.
const STRETCH: usize = 4;
/// Between two monitors. It is wider than the one between groups of boxes.
pub const GAP: usize = 2;
/// A label that is cut shorter says nothing.
const SHORTEST_LABEL: usize = 7;

pub struct Widths {
    pub order: usize,
    pub gauges: Vec<usize>,
    pub modifiers: usize,
    pub tag: usize,
    pub score: usize,
    pub pips: usize,
    pub distance: usize,
}

impl Widths {
    /// `titles` are those of the monitors' columns, and `modifiers` is what that pane needs.
    pub fn of(view: &View, width: usize, titles: &[String], modifiers: usize, distance: usize) -> Self {
        let cards = || view.cards.iter();
        let tag = view.cards.last().map_or(1, |card| card.id.tag().len());
        let score = cards().filter_map(|card| card.initiative).map(|score| score.to_string().len().max(2) + 1);
        let score = score.fold(0, usize::max);
        let pips = cards().map(|card| card.passes as usize).filter(|passes| *passes > 1).max();
        let pips = pips.map_or(0, |most| most + 1);
        let order =
            cards().map(|card| indent(card) + plain::width(&card.name)).fold(0, usize::max) + tag + score + pips + 4;
        let column = |(column, (title, (_, usual))): (usize, (&String, &(&str, usize)))| {
            let gauges = cards().filter_map(|card| card.readout.gauges.get(column));
            gauges.map(|gauge| need(gauge, *usual)).fold(plain::width(title), usize::max)
        };
        let mut gauges: Vec<usize> = titles.iter().zip(view.columns).enumerate().map(column).collect();
        let asked = gauges.iter().sum::<usize>();
        let gaps = gauges.len() * GAP;
        let [order, monitors, modifiers] = share(width - 4 - distance, [order, asked + gaps, modifiers]);
        let inside = monitors.saturating_sub(gaps);
        // The widest give way first, so that one long track does not cost the others their groups.
        for _ in inside..asked {
            gauges.iter_mut().max().into_iter().for_each(|widest| *widest -= 1);
        }
        gauges.iter_mut().for_each(|width| *width = *width * inside.max(asked) / asked);
        let rounded_off = inside - gauges.iter().sum::<usize>();
        gauges.iter_mut().take(rounded_off).for_each(|width| *width += 1);
        Self { order: order + distance, gauges, modifiers, tag, score, pips, distance }
    }

    pub fn monitors(&self) -> usize {
        self.gauges.iter().sum::<usize>() + self.gauges.len() * GAP
    }
}

/// Those aboard a vehicle are listed under it.
pub fn indent(card: &Card) -> usize {
    if card.vehicle().is_some() { 2 } else { 0 }
}

pub fn need(gauge: &Gauge, usual: usize) -> usize {
    let cells = gauge.size.max(0) as usize;
    match gauge.shape {
        _ if gauge.caption.is_some() => usual,
        Shape::Blank => 0,
        Shape::Boxes(group) => (cells + cells.saturating_sub(1) / group.max(1) as usize).min(usual + STRETCH),
        Shape::Tokens | Shape::Armor => cells.min(usual),
        Shape::Bar | Shape::Pulse => usual,
    }
}

/// Each claim is met in turn, as far as the room goes.
fn share(mut room: usize, needs: [usize; 3]) -> [usize; 3] {
    let usual = |pane: usize| (pane, needs[pane].min(USUAL[pane]));
    let claims = [
        usual(ORDER),
        usual(MODIFIERS),
        (MONITORS, needs[MONITORS]),
        (ORDER, needs[ORDER].min(LONG_ORDER)),
        (MODIFIERS, needs[MODIFIERS]),
        (ORDER, needs[ORDER].max(USUAL[ORDER])),
        (MODIFIERS, USUAL[MODIFIERS]),
        (MONITORS, USUAL[MONITORS]),
    ];
    let mut widths = [0; 3];
    for (pane, claim) in claims {
        let granted = claim.saturating_sub(widths[pane]).min(room);
        widths[pane] += granted;
        room -= granted;
    }
    // Measured from the usual width, so that the columns stay put as effects come and go.
    let spare = (room + widths[MODIFIERS]).saturating_sub(USUAL[MODIFIERS]);
    let more = (spare / 3).min(room).min(WIDEST_MONITORS.saturating_sub(widths[MONITORS]));
    [widths[ORDER], widths[MONITORS] + more, widths[MODIFIERS] + room - more]
}

/// A list in at most `width` columns. The longest labels are cut first, and an ellipsis stands for any left out.
pub fn listed(labels: &[String], width: usize) -> String {
    let sizes: Vec<usize> = labels.iter().take(width).map(|label| plain::width(label)).collect();
    for count in (1..=sizes.len()).rev() {
        let rest = if count < labels.len() { ", …" } else { "" };
        let total =
            |most: usize| sizes[..count].iter().map(|size| most.min(*size) + 2).sum::<usize>() - 2 + plain::width(rest);
        if total(SHORTEST_LABEL) <= width {
            let most = (SHORTEST_LABEL..=width).rev().find(|most| total(*most) <= width).unwrap_or(width);
            return labels[..count].iter().map(|label| plain::cut_name(label, most)).collect::<Vec<_>>().join(", ")
                + rest;
        }
    }
    plain::cut(&labels.join(", "), width)
}

/// As many whole labels as fit, each with its comma, and those that are left.
pub fn first_of(labels: &[String], width: usize) -> (String, &[String]) {
    let start = |count: usize| Vec::from_iter(labels[..count].iter().map(|label| format!("{label},"))).join(" ");
    let count = (1..labels.len()).take_while(|count| plain::width(&start(*count)) <= width).count();
    (start(count), &labels[count..])
}
