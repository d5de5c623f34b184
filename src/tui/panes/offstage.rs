//! The roster's one line for all who wait offstage. It unfolds while one of them is highlighted.

use ratatui::text::{Line, Span};

use super::widths::Widths;
use crate::command::verbs;
use crate::fight::view::Card;
use crate::text::{msg, names, plain};
use crate::tui::lines::Text;
use crate::tui::look::DIM;
use crate::tui::state::State;

pub fn row(state: &State, cards: &[&Card], widths: &Widths) -> Text {
    let squad = |members: &[&Card]| match members {
        [one] => format!("{} {}", one.id.tag(), plain::plain(&one.name)),
        _ => format!(
            "{} {} x{}",
            members[0].id.tag(),
            plain::plain(names::without_number(&members[0].name)),
            members.len()
        ),
    };
    let squads = cards.chunk_by(|one, next| names::without_number(&one.name) == names::without_number(&next.name));
    let texts = [
        format!("  {}", state.say(&msg!("home-offstage", count = cards.len()))),
        format!(" {}", Vec::from_iter(squads.map(squad)).join(", ")),
        format!(" {}", state.say(&msg!("roster-enter", key = state.keymap.way_to(verbs::ENTER, verbs::ENTER)))),
    ];
    let cell = |(text, width): (&String, usize)| ["│".into(), Span::styled(plain::fit(text, width), DIM)];
    let cells = texts.iter().zip([widths.order, widths.monitors(), widths.modifiers]).flat_map(cell);
    Line::from_iter(cells.chain(["│".into()]))
}
