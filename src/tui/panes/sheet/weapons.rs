//! A row for each weapon: its name, its figures and its pool. The one in hand is marked.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::fight::view::{SheetLine, WeaponLine};
use crate::text::{Lang, msg, plain};
use crate::tui::lines::Text;
use crate::tui::look::{BOLD, DIM};

const MARK: usize = 2;
const GAP: usize = 2;

/// The widest name, figures and pool on a sheet.
pub struct Columns([usize; 3]);

impl Columns {
    pub fn of(lang: Lang, sheet: &[SheetLine]) -> Self {
        let mut widest = [0; 3];
        for line in sheet {
            if let SheetLine::Weapon(weapon) = line {
                let words = words(lang, weapon);
                widest = [0, 1, 2].map(|column| plain::width(&words[column]).max(widest[column]));
            }
        }
        Self(widest)
    }
}

fn words(lang: Lang, WeaponLine { name, figures, pool, .. }: &WeaponLine) -> [String; 3] {
    [lang.say(name), lang.say(figures), pool.as_ref().map(|pool| lang.say(pool)).unwrap_or_default()]
}

/// Where the three columns have no room, the figures follow the name, or else go under it.
pub fn rows(
    lang: Lang,
    weapon: &WeaponLine,
    &Columns([names, all_figures, pools]): &Columns,
    width: usize,
) -> Vec<Text> {
    let [name, figures, pool] = words(lang, weapon);
    let (mark, style) = if weapon.is_in_hand { ("▶ ", BOLD) } else { ("  ", Style::new()) };
    let own_width = plain::width(&name) + 1;
    let name = |room: usize| Span::styled(format!("{mark}{}", plain::fit_name(&name, room)), style);
    // A count lines up by its end, and a word by its start.
    let pool = if pool.starts_with(char::is_alphabetic) { plain::fit(&pool, pools) } else { pool };
    let pool = |gap: usize| Span::styled(format!("{pool:>0$}", pools + gap), BOLD);
    let least = MARK + names + 1 + all_figures + 1 + pools;
    if least > width {
        let room = width.saturating_sub(MARK + pools + 1);
        if own_width + plain::width(&figures) <= room {
            return vec![Line::from(vec![name(own_width), plain::fit(&figures, room - own_width).into(), pool(1)])];
        }
        let above = Line::from(vec![name(room), pool(1)]);
        return [above].into_iter().chain(super::prose(&format!("    {figures}"), width)).collect();
    }
    let gap = if least + GAP <= width { GAP } else { 1 };
    let mut line = Line::from(vec![name(names + gap), plain::fit(&figures, all_figures).into(), pool(gap)]);
    let in_hand = format!("  {}", lang.say(&msg!("sheet-in-hand")));
    if weapon.is_in_hand && line.width() + plain::width(&in_hand) <= width {
        line.push_span(Span::styled(in_hand, DIM));
    }
    vec![line]
}
