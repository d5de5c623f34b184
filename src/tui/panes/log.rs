//! The log: each command as a short paragraph, with its dice where there is room for them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding, Widget};

use crate::dice::RollName;
use crate::fight::{Entry, Happening};
use crate::text::{Lang, msg};
use crate::tui::lines::{self, Text};
use crate::tui::look::{BOLD, DANGER, WARNING};
use crate::tui::state::State;

/// A shorter pane leaves the dice to the whole log.
const ROOM_FOR_DICE: u16 = 7;
/// Keeps the cost of a frame flat when many commands in a row have nothing to show.
const MOST_ENTRIES: usize = 1000;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    Story,
    /// With the dice, but for initiative.
    Dice,
    /// With every roll, and whose phase it is.
    All,
}

pub fn draw(buffer: &mut Buffer, area: Rect, state: &State) {
    let block = Block::bordered().padding(Padding::horizontal(1));
    let inside = block.inner(area);
    block.render(area, buffer);
    let (width, height) = (usize::from(inside.width), usize::from(inside.height));
    let detail = if inside.height >= ROOM_FOR_DICE { Detail::Dice } else { Detail::Story };
    let log = state.game().log();
    let newest_first =
        log.iter().rev().take(MOST_ENTRIES).flat_map(|entry| lines_of(state.lang, entry, detail).into_iter().rev());
    let mut shown: Vec<Text> =
        newest_first.flat_map(|line| lines::wrap(&line, width).into_iter().rev()).take(height).collect();
    shown.reverse();
    if log.is_empty() && !state.view.cards.is_empty() {
        shown = lines::wrap(
            &lines::dim(state.say(&msg!(
                "log-empty",
                start = state.keymap.way_to("next", "start"),
                attack = state.keymap.way_to("attack", "attack")
            ))),
            width,
        );
    }
    lines::put(buffer, inside, &shown);
}

pub fn lines_of(lang: Lang, entry: &Entry, detail: Detail) -> Vec<Text> {
    let (mut lines, mut story): (Vec<Text>, Vec<Span>) = (Vec::new(), Vec::new());
    for event in &entry.events {
        let text = || lang.say(&event.text());
        let mut on_its_own = |line: Text| {
            if !story.is_empty() {
                lines.push(std::mem::take(&mut story).into());
            }
            lines.push(line);
            None
        };
        let style = match &event.what {
            Happening::Cue(_) if detail < Detail::All => None,
            Happening::Roll(roll) if detail == Detail::Story || detail == Detail::Dice && roll.is(RollName::INIT) => {
                None
            }
            Happening::Roll(_) => on_its_own(lines::dim(format!("  {}", text()))),
            Happening::Cue(_) => on_its_own(Line::styled(format!("▶ {}", text()), BOLD)),
            Happening::Turn(_) => on_its_own(Line::styled(format!("── {} ──", text()), BOLD)),
            Happening::Warn(_) if detail > Detail::Story => on_its_own(Line::styled(text(), WARNING)),
            Happening::Alarm(_) => Some(DANGER),
            Happening::Warn(_) => Some(WARNING),
            Happening::Harm { .. } => Some(BOLD),
            Happening::Say(_) | Happening::Left { .. } => Some(Style::new()),
        };
        if let Some(style) = style {
            if !story.is_empty() {
                story.push(" ".into());
            }
            story.push(Span::styled(text(), style));
        }
    }
    if !story.is_empty() {
        lines.push(story.into());
    }
    lines
}
