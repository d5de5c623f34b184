//! Language, colors and signs. The screen is drawn in the terminal's own colors, so that any theme works.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use super::palette::Palette;
use crate::fight::Side;
use crate::text::{Lang, plain};

pub const DIM: Style = Style::new().dim();
pub const BOLD: Style = Style::new().bold();
pub const KEY: Style = Style::new().bold().cyan();
pub const FOCUS: Style = Style::new().reversed();
pub const WARNING: Style = Style::new().yellow();
pub const DANGER: Style = Style::new().bold().red();
pub const ALARM: Style = Style::new().bold().red().reversed();

#[derive(Clone, Copy)]
pub struct Look {
    pub lang: Lang,
    pub ascii: bool,
    pub color: bool,
    pub palette: Palette,
}

impl Look {
    pub fn new(lang: Lang, ascii: bool) -> Self {
        let color = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Self { lang, ascii, color, palette: Palette::USUAL }
    }

    /// Done last and to the whole frame, so that no pane can forget it.
    pub fn finish(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            cell.fg = if self.color { self.palette.in_place_of(cell.fg) } else { Color::Reset };
            if self.ascii && !cell.symbol().is_ascii() {
                cell.set_symbol(&plain::ascii(cell.symbol()));
            }
        }
    }
}

/// The weight tells the sides apart where there is no color.
pub fn side(side: Side) -> Style {
    match side {
        Side::Players => Style::new().cyan().bold(),
        Side::Allies => Style::new().green().italic(),
        Side::Foes => Style::new(),
    }
}

/// Damage is never green, which would read as healthy.
pub fn damage(filled: i32, size: i32, is_stun: bool) -> Style {
    match 2 * filled {
        _ if is_stun => Style::new().magenta(),
        halves if halves <= size => Style::new().yellow(),
        _ => Style::new().red(),
    }
}

/// A heartbeat, by thirds of a track.
pub fn severity(filled: i32, size: i32) -> Style {
    match 3 * filled {
        thirds if thirds <= size => Style::new().green(),
        thirds if thirds <= 2 * size => Style::new().yellow(),
        _ => Style::new().red(),
    }
}
