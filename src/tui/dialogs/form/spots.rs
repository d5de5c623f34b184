//! A form and the map: its marks, and picking the spot that a field takes.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;

use super::{Form, field};
use crate::command::{Kind, Spot, Value, verbs};
use crate::fight::Offer;
use crate::fight::scene::Mark;
use crate::tui::dialogs::spots::Spots;
use crate::tui::keymap::Filling;
use crate::tui::panes;
use crate::tui::panes::map::Overlay;
use crate::tui::state::State;

impl Form {
    /// The field in focus, if its spot can be picked.
    pub(super) fn spot_field(&self) -> Option<&Offer> {
        self.focused().map(|(offer, _)| offer).filter(|offer| offer.kind == Kind::Spot && field::takes_text(offer))
    }

    /// False if the key has nothing to do with picking a spot.
    pub(super) fn pick_spot(&mut self, key: KeyEvent, state: &mut State) -> bool {
        let Some(option) = self.spot_field().map(|offer| offer.key.clone()) else {
            self.picking = None;
            return false;
        };
        let action = self.action_of(key, state);
        match (&mut self.picking, key.code) {
            (None, _) if action == Some(Filling::PickSpot) => self.picking = Some(Spots::default()),
            (None, _) => return false,
            (Some(_), KeyCode::Esc) => self.picking = None,
            (Some(spots), _) => {
                if let Some(spot) = spots.press(key, &self.pending.intent.command, &option, state) {
                    self.take_spot(spot, state);
                }
            }
        }
        true
    }

    pub(super) fn take_spot(&mut self, spot: Spot, state: &mut State) {
        self.picking = None;
        if let Some(offer) = self.spot_field().cloned() {
            self.give(&offer, Some(Value::Spot(spot)), state);
            self.focus_on(self.focus);
        }
    }

    /// Above the form, whose top is at this row.
    pub(super) fn draw_marks(&self, buffer: &mut Buffer, row: u16, state: &State) {
        let marks = &self.draft().marks;
        // A line of fire is not worth the wounds that it would hide, unless the GM had the map in sight.
        let is_a_shot = self.command().verb == verbs::ATTACK && marks.iter().all(|mark| matches!(mark, Mark::Path(_)));
        if !marks.is_empty() && (!is_a_shot || panes::shows_map(buffer.area, state)) {
            panes::draw_map_above(buffer, row, state, &Overlay { marks: marks.clone(), ..Overlay::default() });
        }
    }
}
