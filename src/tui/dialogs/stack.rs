//! The open dialogs, one over another. The top one takes the keys, and closing it uncovers the one below.
//! A dialog that leads to the next step of a command gives up its place, so that one `Esc` cancels the whole command.

use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::{Dialog, Exit, Reply};
use crate::game::Progress;
use crate::players::Heard;
use crate::tui::state::State;

#[derive(Default)]
pub struct Stack(Vec<Box<dyn Dialog>>);

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the GM is in the middle of something that the fight must not move under.
    pub fn is_busy(&self) -> bool {
        self.command().is_some()
    }

    pub fn is_leaving(&self) -> bool {
        self.0.iter().any(|dialog| dialog.is_a_way_out())
    }

    /// The place of the dialog that the pending command belongs to.
    fn command(&self) -> Option<usize> {
        self.0.iter().position(|dialog| dialog.is_a_command())
    }

    /// For a reply that comes from no dialog: what it opens goes over the others.
    pub fn push(&mut self, reply: Reply, state: &mut State) -> Option<Exit> {
        match reply {
            Reply::Open(dialog) => {
                self.0.push(dialog);
                None
            }
            other => self.take(self.0.len(), other, state),
        }
    }

    pub fn press(&mut self, key: KeyEvent, state: &mut State) -> Option<Exit> {
        let reply = self.0.last_mut()?.press(key, state);
        self.take(self.0.len() - 1, reply, state)
    }

    pub fn paste(&mut self, line: &str, state: &mut State) {
        if let Some(top) = self.0.last_mut() {
            top.paste(line, state);
        }
    }

    /// What a phone did is for the command's form, even a covered one.
    pub fn hear(&mut self, Heard { progress, news }: Heard, state: &mut State) {
        match (progress, self.command()) {
            (Progress::Done(_), None) => None,
            (Progress::Done(_), Some(place)) => self.take(place, Reply::Close, state),
            (Progress::Asks, None) => self.push(super::asking(state), state),
            (Progress::Asks, Some(place)) => {
                let reply = self.0[place].hear(news, state);
                self.take(place, reply, state)
            }
        };
    }

    /// Carries out the reply of the dialog at this place.
    fn take(&mut self, place: usize, reply: Reply, state: &mut State) -> Option<Exit> {
        match reply {
            Reply::Stay => {}
            Reply::Close => {
                if self.command().is_none_or(|command| command >= place) {
                    state.drop_command();
                }
                if place < self.0.len() {
                    self.0.remove(place);
                }
            }
            Reply::Open(dialog) => {
                // The session holds one command, so a new one ends any that was covered.
                self.0.truncate(self.command().map_or(place, |command| command.min(place)));
                self.0.push(dialog);
                state.marked.clear();
            }
            // The launcher may come back here.
            Reply::Leave(exit) => {
                self.0.clear();
                state.drop_command();
                return Some(exit);
            }
        }
        None
    }

    /// Returns where the top one puts the cursor.
    pub fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let mut cursor = None;
        for dialog in &self.0 {
            cursor = dialog.draw(buffer, state);
        }
        cursor
    }
}
