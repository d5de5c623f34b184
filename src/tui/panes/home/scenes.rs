//! The scenes: how each that was played ended, and what each that is prepared holds.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Rows;
use crate::forecast::chart;
use crate::game::{SceneRow, SceneState};
use crate::text::{Arg, Msg, msg, plain};
use crate::tui::campaign::{Cursor, OpenCampaign, Prospect};
use crate::tui::keymap::{Action, AtHome};
use crate::tui::lines::{self, Text};
use crate::tui::look::{BOLD, DANGER, DIM, FOCUS, WARNING};
use crate::tui::state::State;

/// The cursor and the mark of a scene's state, with their spaces.
const MARGIN: usize = 4;
const GAP: usize = 2;

/// A row, before the columns have their widths.
struct Cells {
    mark: &'static str,
    name: String,
    standing: String,
    style: Style,
    casualties: Option<f64>,
}

pub(super) fn rows(state: &State, open: &OpenCampaign, width: usize) -> Rows {
    let list = &open.list;
    let stops = list.stops();
    if stops.is_empty() {
        let advice = msg!("home-no-scenes", key = state.keymap.way_to(AtHome::NewScene.name(), Action::Help.name()));
        return Rows { lines: lines::paragraph(state.say(&advice), Style::new(), width), focus: 0 };
    }
    let cells = |stop: &Cursor| match list.row(*stop) {
        Some(row) => cells(state, open, row),
        None => Cells {
            mark: if list.is_unfolded { "↓" } else { "›" },
            name: state.say(&msg!("home-archive", count = list.archived().count())),
            standing: String::new(),
            style: DIM,
            casualties: None,
        },
    };
    let cells = Vec::from_iter(stops.iter().map(cells));
    let widest = |texts: &mut dyn Iterator<Item = &String>| texts.map(|text| plain::width(text)).fold(0, usize::max);
    let name = widest(&mut cells.iter().map(|cells| &cells.name)).min(width / 3);
    let casts = widest(&mut cells.iter().filter(|cells| cells.casualties.is_some()).map(|cells| &cells.standing));
    let room = width - MARGIN - name - GAP;
    let line = |(stop, cells): (&Cursor, &Cells)| -> Text {
        let is_chosen = *stop == list.cursor;
        let mut line = Line::from(vec![
            Span::styled(if is_chosen { "▶ " } else { "  " }, BOLD),
            Span::styled(format!("{} ", cells.mark), cells.style),
            Span::styled(
                plain::fit_name(&cells.name, name),
                if is_chosen && state.pointed.is_none() { FOCUS } else { Style::new() },
            ),
            " ".repeat(GAP).into(),
        ]);
        line.push_span(Span::styled(standing(state, cells, casts, room), cells.style));
        line
    };
    let focus = stops.iter().position(|stop| *stop == list.cursor).unwrap_or(0);
    Rows { lines: stops.iter().zip(&cells).map(line).collect(), focus }
}

/// With the forecast in the longest wording that fits after the casts.
fn standing(state: &State, cells: &Cells, casts: usize, room: usize) -> String {
    let Some(casualties) = cells.casualties else { return plain::cut(&cells.standing, room) };
    let worded = |share: &str| {
        [msg!("home-falls", share = share), msg!("home-falls-short", share = share)].map(|text| state.say(&text))
    };
    let [long, short] = worded(&chart::percent(state.lang, 1.0)).map(|text| plain::width(&text) + GAP);
    let is_short = casts + long > room;
    let forecast = &worded(&chart::percent(state.lang, casualties))[usize::from(is_short)];
    plain::fit(&cells.standing, casts.min(room.saturating_sub(short))) + &" ".repeat(GAP) + forecast
}

fn cells(state: &State, open: &OpenCampaign, row: &SceneRow) -> Cells {
    let prospect = open.outlook.of(row.number);
    let (mark, standing, style) = match (row.state, prospect) {
        _ if row.problem.is_some() => ("✗", Some(msg!("home-missing")), DANGER),
        (SceneState::Played, _) => ("✓", Some(row.standing()), DIM),
        (SceneState::Running, _) => {
            ("●", Some(msg!("home-running", stage = state.live().game.view().stage())), WARNING)
        }
        (SceneState::Prepared, Some(Prospect::Damaged)) => ("✗", Some(msg!("home-damaged")), DANGER),
        (SceneState::Prepared, Some(Prospect::Cast { foes, offstage, vehicles, .. })) => {
            let parts = [
                (foes > 0 || vehicles == 0, msg!("home-foes", count = foes)),
                (offstage > 0, msg!("home-offstage", count = offstage)),
                (vehicles > 0, msg!("home-vehicles", count = vehicles)),
            ];
            let parts = parts.into_iter().filter(|(applies, _)| *applies).map(|(_, part)| part);
            (" ", Some(Msg::text(Arg::list(parts))), Style::new())
        }
        (SceneState::Prepared, None) => (" ", None, Style::new()),
    };
    Cells {
        mark,
        name: plain::plain(&row.name),
        standing: standing.map(|standing| state.say(&standing)).unwrap_or_default(),
        style,
        casualties: prospect.and_then(Prospect::casualties),
    }
}
