//! The fight screen: the panes, and the dialog that is open over them.

use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::app::Route;
use super::dialogs::{self, Dialog, Exit, Reply};
use super::keymap::{self, Action};
use super::state::State;
use super::{panes, paste};
use crate::game::Progress;
use crate::players::{Call, Heard};

pub struct FightScreen {
    pub state: State,
    dialog: Option<Box<dyn Dialog>>,
}

impl FightScreen {
    pub fn new(state: State) -> Self {
        Self { state, dialog: None }
    }

    pub fn press(&mut self, key: KeyEvent) -> Option<Route> {
        let state = &mut self.state;
        state.notice = None;
        let reply = match (&mut self.dialog, state.keymap.in_fight(key)) {
            _ if keymap::is_interrupt(key) => dialogs::perform(Action::Quit, state),
            (Some(dialog), _) => dialog.press(key, state),
            (None, Some(action)) => dialogs::perform(action, state),
            (None, None) => Reply::Stay,
        };
        self.take(reply)
    }

    /// Carries out what a phone asks, if it can be.
    pub fn hear(&mut self, call: Call) {
        let is_busy = self.dialog.as_ref().is_some_and(|dialog| dialog.is_a_command());
        let State { phones: Some(phones), session, .. } = &mut self.state else { return };
        let outcome = phones.hear(&call, session, is_busy).map(|Heard { progress, news }| {
            self.state.follow(&progress);
            let reply = match (progress, &mut self.dialog) {
                (Progress::Done(_), _) if is_busy => Reply::Close,
                (Progress::Done(_), _) => Reply::Stay,
                (Progress::Asks, Some(form)) if is_busy => form.hear(news, &mut self.state),
                (Progress::Asks, _) => dialogs::asking(&self.state),
            };
            self.take(reply);
        });
        if let Some(phones) = &mut self.state.phones {
            phones.reply(call, outcome, &self.state.session);
        }
    }

    /// For a blank fight that has just begun.
    pub fn offer_house_rule(&mut self) {
        let reply = dialogs::house_rule(&mut self.state);
        self.take(reply);
    }

    pub fn show_link(&mut self) {
        let reply = dialogs::perform(Action::Phones, &mut self.state);
        self.take(reply);
    }

    fn take(&mut self, reply: Reply) -> Option<Route> {
        let state = &mut self.state;
        let leaves = matches!(reply, Reply::Leave(Exit::Launcher));
        match reply {
            Reply::Stay => return None,
            // The launcher may come back here.
            Reply::Close | Reply::Leave(Exit::Launcher) => {
                state.session.cancel();
                (self.dialog, state.pointed) = (None, None);
                state.out_of_reach.clear();
            }
            Reply::Open(dialog) => self.dialog = Some(dialog),
            Reply::Leave(Exit::Quit) => return Some(Route::Quit),
        }
        state.marked.clear();
        leaves.then_some(Route::Launcher)
    }

    pub fn paste(&mut self, text: &str) {
        match (&mut self.dialog, paste::one_line(text)) {
            (_, line) if line.trim().is_empty() => {}
            (Some(dialog), line) => dialog.paste(&line, &mut self.state),
            (None, _) => {
                let reply = dialogs::pasted(text, &mut self.state);
                self.take(reply);
            }
        }
    }

    pub fn draw(&self, buffer: &mut Buffer) -> Option<Position> {
        panes::draw(buffer, &self.state);
        self.dialog.as_ref()?.draw(buffer, &self.state)
    }
}
