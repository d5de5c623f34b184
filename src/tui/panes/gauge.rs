//! A track in one row: as boxes where they fit, else as figures.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::fight::view::{Gauge, Shape};
use crate::text::{Lang, plain};
use crate::tui::look::{self, BOLD, DIM};

const PULSES: [&str; 4] = ["▁▂█▁▁▁▂█▁▁", "▁▂▅▁▁▁▁▂▅▁", "▁▁▁▂▃▁▁▁▁▁", "▁▁▁▁▁▁▁▁▁▁"];

/// One damage box. Those past `earlier` were filled by the last step.
pub fn damage_box(place: i32, filled: i32, earlier: i32, style: Style) -> Span<'static> {
    match place {
        _ if place >= filled => Span::styled("·", DIM),
        _ if place >= earlier => Span::styled("■", style.patch(BOLD).underlined()),
        _ => Span::styled("■", style),
    }
}

/// Exactly `width` columns, and the caption if they have no room for it. `earlier` is how full it was before the last
/// step.
pub fn spans(lang: Lang, gauge: &Gauge, earlier: i32, width: usize) -> (Vec<Span<'static>>, Option<String>) {
    let Gauge { shape, filled, size, .. } = *gauge;
    let caption = gauge.caption.as_ref().map(|caption| lang.say(caption)).unwrap_or_default();
    let style = look::damage(filled, size, gauge.is_stun);
    let cells = size.max(0) as usize;
    let figures = |style: Style| vec![Span::styled(plain::cut(&format!("{filled}/{size}"), width), style)];
    let stock = |left: &str, used: &str| {
        vec![
            Span::raw(left.repeat(filled.clamp(0, size) as usize)),
            Span::styled(used.repeat((size - filled).clamp(0, size) as usize), DIM),
        ]
    };
    let mut spans = match shape {
        _ if size <= 0 => Vec::new(),
        Shape::Blank => Vec::new(),
        Shape::Boxes(_) if cells > width => figures(style),
        Shape::Boxes(group) => {
            let is_grouped = cells + (cells - 1) / group.max(1) as usize <= width;
            let gap = |place: i32| (is_grouped && place > 0 && place % group.max(1) == 0).then(|| Span::raw(" "));
            (0..size)
                .flat_map(|place| gap(place).into_iter().chain([damage_box(place, filled, earlier, style)]))
                .collect()
        }
        Shape::Bar => {
            let length = size.min(width.min(10) as i32);
            let scaled = |points: i32| (points * length + size - 1) / size;
            (0..length).map(|place| damage_box(place, scaled(filled), scaled(earlier), style)).collect()
        }
        Shape::Pulse => {
            let thirds_lost = (3 * filled / size).clamp(0, 3);
            let pulse =
                plain::split_at_width(PULSES[thirds_lost as usize], width.saturating_sub(plain::width(&caption) + 1)).0;
            vec![Span::styled(pulse, look::severity(thirds_lost + 1, 3))]
        }
        Shape::Tokens | Shape::Armor if cells > width => figures(Style::new()),
        Shape::Tokens => stock("●", "○"),
        Shape::Armor => stock("▣", "□"),
    };
    let used: usize = spans.iter().map(|span| plain::width(&span.content)).sum();
    let room = width.saturating_sub(used);
    let beside = if used > 0 && !caption.is_empty() { format!(" {caption}") } else { caption.clone() };
    let fits = plain::width(&beside) <= room;
    spans.push(Span::raw(plain::fit(if fits { &beside } else { "" }, room)));
    (spans, (!fits).then_some(caption))
}

/// As [`spans`], where a long caption has nowhere else to go.
pub fn cut(lang: Lang, gauge: &Gauge, width: usize) -> Vec<Span<'static>> {
    let (mut spans, caption) = spans(lang, gauge, gauge.filled, width);
    if let (Some(caption), Some(blank)) = (caption, spans.last_mut()) {
        *blank = plain::fit(&format!(" {caption}"), blank.width()).into();
    }
    spans
}
