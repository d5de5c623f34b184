//! The log as a list of steps, to correct one or take it back.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::form::Form;
use super::{Dialog, Reply};
use crate::command::{Command, Spec, Value, verbs};
use crate::game::{self, BACK};
use crate::text::{Msg, msg, refuse};
use crate::tui::hints::{self, Hint};
use crate::tui::keymap::Action;
use crate::tui::lines::{self, Text};
use crate::tui::list::{List, ListRow};
use crate::tui::panes::log::{self, Depth};
use crate::tui::state::State;

/// Any earlier one can still be corrected at the prompt.
const MOST_LISTED: usize = 300;
const RETRACT: KeyCode = KeyCode::Char('x');

/// Each with how far back it is. The last one is at the foot, as in the log.
pub struct Steps(List<usize>);

impl Steps {
    pub fn new(state: &State) -> Result<Self, Msg> {
        let log = state.game().log();
        if log.is_empty() {
            refuse!("nothing-to-amend");
        }
        let item = |back: usize| {
            let entry = &log[log.len() - back];
            let label = format!("{back:>3} {}", state.say(&Spec::title(entry.verb())));
            ListRow::new(label, state.say(&game::summary(&entry.line, &entry.events)), back)
        };
        let mut list = List::new((1..=log.len().min(MOST_LISTED)).rev().map(item).collect());
        list.move_by(KeyCode::End);
        Ok(Self(list))
    }
}

impl Dialog for Steps {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        let back = self.0.chosen().copied().unwrap_or(1);
        let reply = match (key.code, state.keymap.fight.action(key.code)) {
            (KeyCode::Esc, _) => Ok(Reply::Close),
            (KeyCode::Enter, _) | (_, Some(Action::Amend)) => Form::amending(back, state).map(Reply::open),
            (RETRACT, _) => super::run(Command::new(verbs::RETRACT).with(BACK, Value::Number(back as i32)), state),
            (code, action) => {
                self.0.move_by(match action {
                    Some(Action::Select(..0)) => KeyCode::Up,
                    Some(Action::Select(_)) => KeyCode::Down,
                    _ => code,
                });
                Ok(Reply::Stay)
            }
        };
        reply.unwrap_or_else(|cause| super::refuse(&cause, state))
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let keys = [
            Hint::keys([KeyCode::Up, KeyCode::Down], msg!("does-choose")),
            Hint::bound(&state.keymap.fight, &[Action::Amend], msg!("does-correct")),
            Hint::keys([RETRACT], msg!("does-retract")),
            Hint::cancel(),
        ];
        let height = usize::from(buffer.area.height);
        let inside = lines::dialog(buffer, &state.say(&msg!("steps-title")), hints::line(state.lang, &keys), height);
        let listed = Rect { height: inside.height / 2, ..inside };
        self.0.draw(buffer, listed);
        let entry = state.game().log().iter().rev().nth(self.0.chosen()? - 1)?;
        let whole = log::lines_of(state.lang, entry, Depth::All);
        let whole: Vec<Text> = whole.iter().flat_map(|line| lines::wrap(line, inside.width.into())).collect();
        lines::put(
            buffer,
            Rect { y: listed.bottom() + 1, height: inside.height - listed.height - 1, ..inside },
            &whole,
        );
        None
    }
}
