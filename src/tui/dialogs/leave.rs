//! Leaving loses nothing. If saving has failed, another place is offered first.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::form::Form;
use super::{Dialog, Exit, Reply};
use crate::command::{Command, verbs};
use crate::game::Session;
use crate::text::{Msg, msg};
use crate::tui::campaign::moves;
use crate::tui::list::{List, ListRow};
use crate::tui::look::DANGER;
use crate::tui::state::State;
use crate::tui::{hints, lines};

#[derive(Clone, Copy)]
enum Way {
    SaveElsewhere,
    Stay,
    LoseIt,
}

struct Unsaved {
    exit: Exit,
    cause: Msg,
    ways: List<Way>,
}

pub fn leave(exit: Exit, state: &mut State) -> Reply {
    let cause = match state.session.flush() {
        Err(cause) => cause,
        Ok(())
            if !matches!(exit, Exit::Home)
                && let Some(Err(cause)) = state.parked().map(Session::flush) =>
        {
            moves::rejoin_the_party(state);
            cause
        }
        Ok(()) => return Reply::Leave(exit),
    };
    let ways = [
        (msg!("unsaved-elsewhere"), Way::SaveElsewhere),
        (msg!("unsaved-stay"), Way::Stay),
        (msg!("unsaved-lose"), Way::LoseIt),
    ];
    let ways = ways.into_iter().map(|(label, way)| ListRow::new(state.say(&label), String::new(), way));
    Reply::open(Unsaved { exit, cause, ways: List::new(ways.collect()) })
}

impl Dialog for Unsaved {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        match (key.code, self.ways.chosen()) {
            (KeyCode::Enter, Some(Way::SaveElsewhere)) => {
                Reply::open(Form::of(Command::new(verbs::SAVE), state).then(self.exit))
            }
            (KeyCode::Enter, Some(Way::LoseIt)) => Reply::Leave(self.exit),
            (KeyCode::Enter | KeyCode::Esc, _) => Reply::Close,
            (other, _) => {
                self.ways.move_by(other);
                Reply::Stay
            }
        }
    }

    fn is_a_way_out(&self) -> bool {
        true
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let cause = lines::paragraph(state.say(&self.cause), DANGER, lines::dialog_width(buffer.area));
        let title = state.say(&msg!("unsaved-title"));
        let keys = hints::line(state.lang, &hints::choosing());
        let inside = lines::dialog(buffer, &title, keys, cause.len() + 3);
        lines::put(buffer, Rect { height: inside.height - 3, ..inside }, &cause);
        self.ways.draw(buffer, Rect { y: inside.bottom() - 3, height: 3, ..inside });
        None
    }
}
