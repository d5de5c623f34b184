//! Picking a spot: a tag, a place by its number, or a bare point by the arrows.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::tags::Tags;
use crate::command::{Command, Key, Point, Spot, Value, WHO};
use crate::fight::scene::Mark;
use crate::fight::view::Circle;
use crate::text::{Msg, msg, plain};
use crate::tui::hints::{self, Hint};
use crate::tui::keymap::AZERTY_DIGITS;
use crate::tui::lines;
use crate::tui::look::FOCUS;
use crate::tui::panes::map::{NUMBERED, Overlay};
use crate::tui::state::State;

const MORE: char = '+';
/// The meters of an arrow with Ctrl.
const STRIDE: i32 = 5;

#[derive(Default)]
pub struct Spots {
    tags: Tags,
    cursor: Option<Point>,
    first_place: usize,
    /// What the command would do at the cursor.
    marks: Vec<Mark>,
}

/// With or without Shift, on a French keyboard.
fn digit(key: KeyEvent) -> Option<usize> {
    let sign = key.code.as_char()?;
    sign.to_digit(10).map(|digit| digit as usize).or(AZERTY_DIGITS.chars().position(|own| own == sign))
}

impl Spots {
    pub fn has_a_cursor(&self) -> bool {
        self.cursor.is_some()
    }

    /// In a picker of targets, which keeps the other keys. `↑` and `↓` go through its rows until there is a cursor.
    pub fn takes(&self, key: KeyEvent) -> bool {
        match key.code {
            KeyCode::Left | KeyCode::Right | KeyCode::Char(MORE) => true,
            KeyCode::Up | KeyCode::Down | KeyCode::Enter => self.has_a_cursor(),
            _ => digit(key).is_some(),
        }
    }

    /// The spot, once there is one. It is for this option of this command.
    pub fn press(&mut self, key: KeyEvent, command: &Command, option: &Key, state: &State) -> Option<Spot> {
        let view = &state.view;
        let (right, up) = match key.code {
            KeyCode::Char(letter) if letter.is_ascii_alphabetic() => {
                return self.tags.push(letter, view).map(Spot::Who);
            }
            KeyCode::Backspace => return self.tags.typed.pop().and(None),
            _ if !self.tags.typed.is_empty() => return self.tags.finish(view).map(Spot::Who),
            KeyCode::Enter => return self.cursor.map(Spot::Point),
            KeyCode::Char(MORE) => {
                self.first_place =
                    Some(self.first_place + NUMBERED).filter(|next| *next < view.places.len()).unwrap_or(0);
                return None;
            }
            KeyCode::Left => (-1, 0),
            KeyCode::Right => (1, 0),
            KeyCode::Up => (0, 1),
            KeyCode::Down => (0, -1),
            _ => {
                return view
                    .places
                    .get(self.first_place + digit(key)?.checked_sub(1)?)
                    .map(|place| Spot::Place(place.name.clone()));
            }
        };
        let meters = if key.modifiers.contains(KeyModifiers::CONTROL) { STRIDE } else { 1 };
        let own = command.named(WHO).first().copied().or(state.actor()).and_then(|who| view.card(who)?.footing.at);
        let Point(x, y) = self.cursor.or(own).unwrap_or_default();
        self.cursor =
            Some(Point(x + right * meters, y + up * meters)).filter(|next| next.is_on_the_map()).or(self.cursor);
        self.preview(command, option, state);
        None
    }

    pub fn preview(&mut self, command: &Command, option: &Key, state: &State) {
        if let Some(cursor) = self.cursor {
            let command = command.clone().with(option.clone(), Value::Spot(Spot::Point(cursor)));
            self.marks = state.game().draft(&state.game().intend(command)).marks;
        }
    }

    pub fn overlay(&self) -> Overlay {
        Overlay { marks: self.marks.clone(), cursor: self.cursor, first_place: self.first_place }
    }

    pub fn hints(&self) -> Vec<Hint> {
        let enter = self.cursor.map(|cursor| Hint::keys([KeyCode::Enter], Msg::text(cursor.to_string())));
        enter.into_iter().chain([Hint::keys([KeyCode::Left, KeyCode::Right], msg!("does-spot"))]).collect()
    }

    /// In the hint bar's place, with the places on the line above it.
    pub fn draw(&self, buffer: &mut Buffer, state: &State, question: &Msg, more: Option<Hint>) {
        let mut keys = self.hints();
        keys.extend([Hint::new("a-z", msg!("does-tag"))].into_iter().chain(more).chain([Hint::cancel()]));
        ask(buffer, state, format!(" {} {}", state.say(question), self.tags.typed), &keys);
        self.draw_places(buffer, state);
    }

    pub fn draw_places(&self, buffer: &mut Buffer, state: &State) {
        let places = &state.view.places;
        let page = &places[self.first_place.min(places.len())..];
        let page = &page[..page.len().min(NUMBERED)];
        if page.is_empty() {
            return;
        }
        let more = (places.len() > NUMBERED).then(|| Hint::keys([KeyCode::Char(MORE)], msg!("does-more-places")));
        let more = hints::line(state.lang, more.as_slice());
        let room = (usize::from(buffer.area.width).saturating_sub(more.width()) / page.len()).saturating_sub(4);
        let hint = |(place, number): (&Circle, usize)| {
            Hint::new(number.to_string(), Msg::text(plain::cut_name(&place.name, room)))
        };
        let mut line = hints::line(state.lang, &Vec::from_iter(page.iter().zip(1..).map(hint)));
        line.extend(more);
        put_above(buffer, line);
    }
}

/// More keys, on the line above the hint bar.
pub fn put_above(buffer: &mut Buffer, keys: Line<'static>) {
    let above = Rect { height: buffer.area.height - 1, ..buffer.area };
    lines::put_over(buffer, above, &[keys]);
}

/// A question and its keys, in the hint bar's place.
pub fn ask(buffer: &mut Buffer, state: &State, question: String, keys: &[Hint]) {
    let question = Span::styled(question, FOCUS);
    let keys =
        hints::fitted(hints::line(state.lang, keys), usize::from(buffer.area.width).saturating_sub(question.width()));
    lines::put_over(buffer, buffer.area, &[Line::from_iter([question].into_iter().chain(keys.spans))]);
}
