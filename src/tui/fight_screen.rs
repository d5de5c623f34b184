//! The fight screen: the panes, and the dialogs that are open over them.

use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::text::Line;

use super::campaign::moves;
use super::dialogs::{self, Exit, Stack};
use super::keymap::{self, Action};
use super::look::WARNING;
use super::route::Route;
use super::state::State;
use super::{panes, paste};
use crate::players::Call;

pub struct FightScreen {
    pub state: State,
    dialogs: Stack,
}

impl FightScreen {
    pub fn new(state: State) -> Self {
        Self { state, dialogs: Stack::default() }
    }

    pub fn press(&mut self, key: KeyEvent) -> Option<Route> {
        self.state.notice = None;
        let exit = if keymap::is_interrupt(key) {
            self.interrupt()
        } else if self.dialogs.leftovers.drops(key, &self.state.keymap) {
            self.tell_of_leftovers();
            None
        } else if self.dialogs.is_empty() {
            self.perform(self.state.keymap.in_fight(key)?)
        } else {
            self.dialogs.press(key, &mut self.state)
        };
        if let Some(Exit::Home) = exit
            && let Err(cause) = moves::go_home(&mut self.state)
        {
            self.state.refuse(&cause);
        }
        self.state.look_ahead();
        match exit? {
            Exit::Home => None,
            Exit::Launcher => Some(Route::Launcher),
            Exit::Quit => Some(Route::Quit),
        }
    }

    fn interrupt(&mut self) -> Option<Exit> {
        if self.dialogs.is_leaving() {
            return self.state.flush().is_ok().then_some(Exit::Quit);
        }
        self.perform(Action::Quit)
    }

    fn perform(&mut self, action: Action) -> Option<Exit> {
        self.dialogs.push(dialogs::perform(action, &mut self.state), &mut self.state)
    }

    /// Carries out what a phone asks, if it can be.
    pub fn hear(&mut self, call: Call) {
        let is_in_sight = self.state.parked().is_none();
        let Some((phones, session)) = self.state.shared() else { return };
        let outcome = phones.hear(&call, session, !is_in_sight || self.dialogs.is_busy()).map(|heard| {
            if let Some(progress) = heard.filter(|_| is_in_sight) {
                self.state.follow(&progress);
                self.dialogs.hear(progress, &mut self.state);
                self.tell_of_leftovers();
            }
        });
        if let Some((phones, session)) = self.state.shared() {
            phones.reply(call, outcome, session);
        }
        self.state.look_ahead();
    }

    fn tell_of_leftovers(&mut self) {
        if let Some(notice) = self.dialogs.leftovers.notice() {
            self.state.notice = Some(Line::styled(self.state.say(&notice), WARNING));
        }
    }

    /// For a blank fight that has just begun.
    pub fn offer_house_rule(&mut self) {
        self.dialogs.push(dialogs::house_rule(&mut self.state), &mut self.state);
    }

    pub fn show_link(&mut self) {
        self.perform(Action::Phones);
    }

    pub fn paste(&mut self, text: &str) {
        let line = paste::one_line(text);
        if line.trim().is_empty() {
            return;
        }
        if self.dialogs.is_empty() {
            self.dialogs.push(dialogs::pasted(text, &mut self.state), &mut self.state);
        } else {
            self.dialogs.paste(&line, &mut self.state);
        }
    }

    pub fn wants_the_mouse(&self) -> bool {
        self.dialogs.is_picking_a_spot(&self.state)
    }

    pub fn click(&mut self, cell: Position) {
        self.dialogs.click(cell, &mut self.state);
    }

    pub fn draw(&self, buffer: &mut Buffer) -> Option<Position> {
        panes::draw(buffer, &self.state, self.dialogs.map_use(&self.state));
        self.dialogs.draw(buffer, &self.state)
    }
}
