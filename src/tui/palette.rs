//! The colors that the user puts in place of the terminal's own.

use ratatui::style::Color;
use serde::{Deserialize, Deserializer};

use crate::text::{Arg, msg};

#[derive(Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Palette {
    cyan: Ink,
    green: Ink,
    yellow: Ink,
    red: Ink,
    magenta: Ink,
}

impl Palette {
    pub const USUAL: Self = Self {
        cyan: Ink(Color::Cyan),
        green: Ink(Color::Green),
        yellow: Ink(Color::Yellow),
        red: Ink(Color::Red),
        magenta: Ink(Color::Magenta),
    };

    /// Those that the screen is drawn in.
    pub const COLORS: [Color; 5] = [Color::Cyan, Color::Green, Color::Yellow, Color::Red, Color::Magenta];

    pub fn in_place_of(&self, color: Color) -> Color {
        match color {
            Color::Cyan => self.cyan.0,
            Color::Green => self.green.0,
            Color::Yellow => self.yellow.0,
            Color::Red => self.red.0,
            Color::Magenta => self.magenta.0,
            other => other,
        }
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::USUAL
    }
}

/// `"light blue"`, `"208"` or `"#af5f00"`.
#[derive(Clone, Copy)]
struct Ink(Color);

impl<'de> Deserialize<'de> for Ink {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map(Self).map_err(|_| msg!("settings-bad-color", text = Arg::quoted(&text)).into_serde())
    }
}
