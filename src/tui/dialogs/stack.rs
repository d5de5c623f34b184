//! The open dialogs, one over another. The top one takes the keys, and closing it uncovers the one below.
//! A dialog that leads to the next step of a command gives up its place, so that one `Esc` cancels the whole command.

use std::time::Instant;

use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::leftovers::Leftovers;
use super::{Dialog, Exit, Reply};
use crate::game::Progress;
use crate::tui::panes::MapUse;
use crate::tui::state::State;

#[derive(Default)]
pub struct Stack {
    open: Vec<Box<dyn Dialog>>,
    pub leftovers: Leftovers,
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    /// Whether the GM is in the middle of something that the fight must not move under.
    pub fn is_busy(&self) -> bool {
        self.command().is_some()
    }

    pub fn is_leaving(&self) -> bool {
        self.open.iter().any(|dialog| dialog.is_a_way_out())
    }

    /// The place of the dialog that the pending command belongs to.
    fn command(&self) -> Option<usize> {
        self.open.iter().position(|dialog| dialog.is_a_command())
    }

    /// For a reply that comes from no dialog: what it opens goes over the others.
    pub fn push(&mut self, reply: Reply, state: &mut State) -> Option<Exit> {
        match reply {
            Reply::Open(dialog) => {
                self.put(dialog, state);
                None
            }
            other => self.take(self.open.len(), other, state),
        }
    }

    pub fn press(&mut self, key: KeyEvent, state: &mut State) -> Option<Exit> {
        let reply = self.open.last_mut()?.press(key, state);
        self.take(self.open.len() - 1, reply, state)
    }

    pub fn map_use(&self, state: &State) -> MapUse {
        self.open.last().map_or(MapUse::Usual, |top| top.map_use(state))
    }

    pub fn is_picking_a_spot(&self, state: &State) -> bool {
        matches!(self.map_use(state), MapUse::Offered(_) | MapUse::Needed(_)) && state.projection.get().is_some()
    }

    pub fn click(&mut self, cell: Position, state: &mut State) {
        if self.is_picking_a_spot(state)
            && let Some(point) = state.projection.get().and_then(|projection| projection.point(cell))
            && let Some(top) = self.open.last_mut()
        {
            let reply = top.click(point, state);
            self.take(self.open.len() - 1, reply, state);
        }
    }

    pub fn paste(&mut self, line: &str, state: &mut State) {
        if let Some(top) = self.open.last_mut() {
            top.paste(line, state);
        }
    }

    /// What a phone did is for the command's form, even a covered one. It never opens one.
    pub fn hear(&mut self, progress: Progress, state: &mut State) {
        match (progress, self.command()) {
            (Progress::Done(_), None) => self.leftovers = Leftovers::MovedOn(Instant::now()),
            (Progress::Asks, None) => {}
            (progress, Some(place)) => {
                let was_typing = self.open[place].is_being_typed_in();
                let is_done = matches!(progress, Progress::Done(_));
                let reply = if is_done { Reply::Close } else { self.open[place].hear(state) };
                if matches!(reply, Reply::Close) && place + 1 == self.open.len() {
                    self.leftovers = if was_typing { Leftovers::Typing } else { Leftovers::Closed(Instant::now()) };
                }
                self.take(place, reply, state);
            }
        }
    }

    fn put(&mut self, dialog: Box<dyn Dialog>, state: &mut State) {
        // The fight must not move under a command that the GM begins.
        if dialog.is_a_command() && state.session.is_unattended() {
            state.session.cancel();
        }
        self.open.push(dialog);
    }

    /// Carries out the reply of the dialog at this place.
    fn take(&mut self, place: usize, reply: Reply, state: &mut State) -> Option<Exit> {
        match reply {
            Reply::Stay => {}
            Reply::Close => {
                if self.command().is_none_or(|command| command >= place) {
                    state.drop_command();
                }
                if place < self.open.len() {
                    self.open.remove(place);
                }
            }
            Reply::Open(dialog) => {
                // The session holds one command, so a new one ends any that was covered.
                self.open.truncate(self.command().map_or(place, |command| command.min(place)));
                self.put(dialog, state);
                state.marked.clear();
            }
            // The launcher may come back here.
            Reply::Leave(exit) => {
                self.open.clear();
                state.drop_command();
                return Some(exit);
            }
        }
        None
    }

    /// Returns where the top one puts the cursor.
    pub fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let mut cursor = None;
        for dialog in &self.open {
            cursor = dialog.draw(buffer, state);
        }
        cursor
    }
}
