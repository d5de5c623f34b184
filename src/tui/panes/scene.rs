//! The scene in words: what is coming, the GM's notes, and what each place holds.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::fight::view::{Circle, Coming};
use crate::text::{Arg, Msg, msg, plain};
use crate::tui::lines::{self, Text};
use crate::tui::look::{BOLD, WARNING};
use crate::tui::state::State;

/// The end of a border that is left to the map's scale.
const SCALE_WIDTH: usize = 24;

/// Empty for a fight with no scene.
pub fn lines(state: &State) -> impl Iterator<Item = Text> {
    let view = &state.view;
    let cue = |(cue, nth): (&Coming, usize)| Line::styled(format!("» {nth}. {}", state.say(&cue.text)), WARNING);
    let place = |(place, nth): (&Circle, usize)| {
        let size = [Msg::text(place.at.to_string()), msg!("place-radius", meters = place.radius)];
        let details = Msg::text(Arg::list(size.into_iter().chain(place.details.clone())));
        Line::from(vec![
            Span::styled(format!("{nth} {} ", plain::plain(&place.name)), BOLD),
            state.say(&details).into(),
        ])
    };
    let notes = view.notes.lines().map(|line| Line::raw(plain::plain(line)));
    view.cues.iter().zip(1..).map(cue).chain(notes).chain(view.places.iter().zip(1..).map(place))
}

/// At the foot of an area, and in at most half of it. Returns the rows that it took.
pub fn draw(buffer: &mut Buffer, area: Rect, state: &State) -> u16 {
    let room = usize::from(area.height / 2).saturating_sub(2);
    let wrapped = lines(state).flat_map(|line| lines::wrap(&line, lines::dialog_width(area)));
    let wrapped: Vec<Text> = wrapped.take(room + 1).collect();
    if wrapped.is_empty() {
        return 0;
    }
    let height = wrapped.len().min(room) as u16 + 2;
    let area = Rect { y: area.bottom() - height, height, ..area };
    let inside = lines::boxed(buffer, area, &state.say(&msg!("pane-scene")), Line::default());
    lines::put(buffer, inside, &wrapped);
    lines::scrollbar(buffer, area.right() - 1, inside, 0, wrapped.len().saturating_sub(room));
    height
}

/// Where the scene has no pane, the first cue goes in the lower border of this area.
pub fn draw_next_cue(buffer: &mut Buffer, area: Rect, state: &State) {
    let Some((first, others)) = state.view.cues.split_first() else { return };
    let more = if others.is_empty() { String::new() } else { format!(" (+{})", others.len()) };
    let text =
        plain::cut(&state.say(&first.text), usize::from(area.width).saturating_sub(SCALE_WIDTH + more.len() + 4));
    let border = Rect { x: area.x + 1, y: area.bottom() - 1, height: 1, width: area.width - 2 };
    lines::put(buffer, border, &[Line::styled(format!(" » {text}{more} "), WARNING)]);
}
