//! Asks where a move goes, then hands over to its form.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::form::Form;
use super::spots::Spots;
use super::{Dialog, Reply};
use crate::command::{Command, Key, Point, Spot, Value, WHO, verbs};
use crate::fight::scene::Go;
use crate::text::{Msg, msg, plain, refuse};
use crate::tui::hints::Hint;
use crate::tui::panes::MapUse;
use crate::tui::state::State;

const AWAY: char = '<';

struct Destination {
    command: Command,
    is_away: bool,
    spots: Spots,
}

/// For a move that names its movers. If none has a position, they must be given one first.
pub fn ask(command: Command, state: &mut State) -> Result<Reply, Msg> {
    let movers = || command.named(WHO).iter().filter_map(|who| state.view.card(*who));
    let Some(first) = movers().next() else { refuse!("nobody-here") };
    if movers().any(|card| card.footing.at.is_some()) {
        return Ok(Reply::open(Destination { command, is_away: false, spots: Spots::default() }));
    }
    if state.view.cards.iter().any(|card| card.footing.at.is_some()) {
        refuse!("no-position", who = &first.name, tag = first.id.to_string());
    }
    Ok(Reply::open(Form::of(Command::new(verbs::APART), state)))
}

impl Destination {
    fn option(&self) -> Key {
        Key::Option(if self.is_away { Go::KEYS.from } else { Go::KEYS.to })
    }

    fn finish(&self, spot: Spot, state: &mut State) -> Reply {
        Reply::open(Form::of(self.command.clone().with(self.option(), Value::Spot(spot)), state))
    }
}

impl Dialog for Destination {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        match key.code {
            KeyCode::Esc => Reply::Close,
            KeyCode::Char(AWAY) => {
                self.is_away = !self.is_away;
                self.spots.preview(&self.command, &self.option(), state);
                Reply::Stay
            }
            _ => {
                let spot = self.spots.press(key, &self.command, &self.option(), state);
                spot.map_or(Reply::Stay, |spot| self.finish(spot, state))
            }
        }
    }

    fn map_use(&self, _: &State) -> MapUse {
        MapUse::Needed(self.spots.overlay())
    }

    fn click(&mut self, point: Point, state: &mut State) -> Reply {
        self.finish(Spot::Point(point), state)
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let (first, others) = self.command.named(WHO).split_first()?;
        let mut who = plain::cut_name(state.view.name(*first), 12);
        if !others.is_empty() {
            who += &format!(" +{}", others.len());
        }
        let (question, other_way) = if self.is_away {
            (msg!("pick-away", who = who), msg!("does-toward"))
        } else {
            (msg!("pick-destination", who = who), msg!("does-away"))
        };
        self.spots.draw(buffer, state, &question, Some(Hint::keys([KeyCode::Char(AWAY)], other_way)));
        None
    }
}
