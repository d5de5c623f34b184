//! The scenes as the home lists them, and the one cursor that goes through the party and then through them.

use crate::fight::Id;
use crate::game::{SceneRow, SceneState};
use crate::store::campaign::Number;
use crate::text::{Msg, msg};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Cursor {
    /// On the selected member.
    #[default]
    Party,
    Scene(Number),
    /// On the row that the archived scenes are folded under.
    Archive,
}

#[derive(Default)]
pub struct SceneList {
    rows: Vec<SceneRow>,
    pub is_unfolded: bool,
    pub cursor: Cursor,
}

fn is_put_away(row: &SceneRow) -> bool {
    row.archived && row.state != SceneState::Running
}

impl SceneList {
    fn current(&self) -> impl Iterator<Item = &SceneRow> {
        self.rows.iter().filter(|row| !is_put_away(row))
    }

    pub fn archived(&self) -> impl Iterator<Item = &SceneRow> {
        self.rows.iter().filter(|row| is_put_away(row))
    }

    pub fn in_sight(&self) -> impl Iterator<Item = &SceneRow> {
        self.current().chain(self.archived().filter(|_| self.is_unfolded))
    }

    /// The rows of the pane, from the top.
    pub fn stops(&self) -> Vec<Cursor> {
        let mut stops = Vec::from_iter(self.in_sight().map(|row| Cursor::Scene(row.number)));
        if self.archived().next().is_some() {
            stops.insert(self.current().count(), Cursor::Archive);
        }
        stops
    }

    pub fn row(&self, stop: Cursor) -> Option<&SceneRow> {
        self.rows.iter().find(|row| stop == Cursor::Scene(row.number))
    }

    pub fn chosen(&self) -> Result<&SceneRow, Msg> {
        self.row(self.cursor).ok_or_else(|| msg!("home-no-scene-chosen"))
    }

    /// The scene above the chosen one, or below it, on the same side of the fold.
    pub fn neighbor(&self, by: isize) -> Option<Number> {
        let stops = self.stops();
        let place = stops.iter().position(|stop| *stop == self.cursor)?.checked_add_signed(by)?;
        Some(self.row(*stops.get(place)?)?.number)
    }

    /// If the chosen scene is folded away, the cursor stays at its height.
    pub fn update(&mut self, rows: Vec<SceneRow>) {
        let height = self.stops().iter().position(|stop| *stop == self.cursor);
        self.rows = rows;
        let stops = self.stops();
        if let Some(height) = height.filter(|_| !stops.contains(&self.cursor)) {
            self.cursor = stops.get(height).or(stops.last()).copied().unwrap_or_default();
        }
    }

    /// The cursor goes to the scene to play next, unless the one that was left is still to be played, or was only read.
    pub fn come_home(&mut self, rows: Vec<SceneRow>) {
        let was = self.row(self.cursor).map(|row| row.state);
        self.update(rows);
        let now = self.row(self.cursor).map(|row| row.state);
        if now.is_some() && (now == was || now != Some(SceneState::Played)) {
            return;
        }
        let later = self.current().skip_while(|row| Cursor::Scene(row.number) != self.cursor);
        let running = self.current().find(|row| row.state == SceneState::Running);
        let next = running.or_else(|| later.chain(self.current()).find(|row| row.state == SceneState::Prepared));
        let next = next.or(self.row(self.cursor)).or(self.current().last());
        self.cursor = next.map(|row| Cursor::Scene(row.number)).unwrap_or_default();
    }

    /// One step goes round the ends, and a longer one stops at them.
    pub fn move_by(&mut self, rows: isize, party: &[Id], selected: &mut Option<Id>) {
        let members = party.iter().map(|who| (Cursor::Party, Some(*who)));
        let stops = Vec::from_iter(members.chain(self.stops().into_iter().map(|stop| (stop, *selected))));
        let Some(last) = stops.len().checked_sub(1).map(usize::cast_signed) else { return };
        let here = stops.iter().position(|stop| *stop == (self.cursor, *selected));
        let row = here.map_or(0, |here| here.cast_signed().saturating_add(rows));
        let row = if rows.abs() == 1 { row.rem_euclid(last + 1) } else { row.clamp(0, last) };
        (self.cursor, *selected) = stops[row.cast_unsigned()];
    }
}
