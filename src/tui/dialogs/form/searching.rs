//! Typing in a field that has choices. Where only a choice will do, the field takes the best match at once. Where
//! any text will, it keeps what is typed until a match is taken.

use crossterm::event::{KeyCode, KeyEvent};

use super::matches::Matches;
use super::{Editor, Form, field};
use crate::command::{Kind, Value};
use crate::fight::{Offer, Takes};
use crate::text::{Arg, msg};
use crate::tui::state::State;

fn takes(offer: &Offer) -> Option<Takes> {
    offer.shelf.as_ref().map(|shelf| shelf.takes)
}

/// Whether letters that match nothing are its value.
pub fn takes_a_new_name(offer: &Offer) -> bool {
    takes(offer) == Some(Takes::EntryOrName)
}

pub fn takes_only_a_match(offer: &Offer) -> bool {
    let is_by_tag = offer.kind.names_someone() && offer.choices.is_empty();
    offer.closed && !is_by_tag || offer.kind == Kind::Flag || takes(offer).is_some_and(|takes| takes != Takes::AnyName)
}

/// What a field that takes any text has like it.
pub fn suggestions(offer: &Offer, editor: &Editor, state: &State) -> Option<Matches> {
    let typed = editor.input.value();
    let is_a_name = field::takes_text(offer) && (offer.kind.is_text() || offer.kind == Kind::Spot);
    let is_typed = is_a_name && !editor.is_untouched() && !typed.trim().is_empty();
    is_typed.then(|| Matches::of(typed, offer, state)).filter(|matches| matches.count > 0)
}

impl Form {
    /// False if the key is for the field's editor.
    pub(super) fn search(&mut self, key: KeyEvent, offer: &Offer, current: &str, state: &mut State) -> bool {
        let is_searching = self.matches.as_ref().is_some_and(|matches| !matches.typed.is_empty());
        match key.code {
            _ if !key.modifiers.is_empty() => false,
            KeyCode::Left => self.step_through(-1, offer, current, state),
            KeyCode::Right => self.step_through(1, offer, current, state),
            _ if !takes_only_a_match(offer) => false,
            KeyCode::Char(' ') if !is_searching => self.step_through(1, offer, current, state),
            KeyCode::Char(',') if takes(offer) == Some(Takes::Entries) => {
                self.matches = Some(Matches { earlier: current.into(), ..Matches::default() });
                true
            }
            KeyCode::Backspace if !is_searching && offer.shelf.is_some() => {
                let others = current.rsplit_once(',').filter(|_| takes(offer) == Some(Takes::Entries));
                let earlier = others.map_or("", |(others, _)| others).into();
                self.take_match(Matches { earlier, ..Matches::default() }, offer, state);
                true
            }
            KeyCode::Char(_) | KeyCode::Backspace => {
                self.narrow(key.code.as_char(), offer, current, state);
                true
            }
            _ => false,
        }
    }

    /// By one more letter, or with None by one less.
    fn narrow(&mut self, letter: Option<char>, offer: &Offer, current: &str, state: &mut State) {
        let Matches { mut typed, earlier, .. } = self.matches.take().unwrap_or_default();
        match letter {
            Some(letter) => typed.push(letter),
            None => drop(typed.pop()),
        }
        let found = match offer.shelf {
            None if typed.is_empty() => return,
            None => Matches::by_initial(&typed, offer, letter.map_or("", |_| current), state),
            Some(_) => typed.is_empty().then(Matches::default),
        };
        let matches = Matches { earlier, ..found.unwrap_or_else(|| Matches::of(&typed, offer, state)) };
        if matches.rows.is_empty() && offer.shelf.is_none() {
            self.matches = Some(matches);
        } else {
            self.take_match(matches, offer, state);
        }
    }

    fn step_through(&mut self, by: isize, offer: &Offer, current: &str, state: &mut State) -> bool {
        let is_at_the_end = self.editor.input.cursor() == self.editor.input.value().chars().count();
        let (mut matches, by) = match self.matches.take() {
            Some(matches) if matches.is_taken => (matches, by),
            Some(matches) if matches.count > 0 && by > 0 && is_at_the_end => (matches, 0),
            idle if offer.shelf.is_some() && idle.as_ref().is_none_or(|idle| idle.typed.is_empty()) => {
                let mut all = Matches { earlier: idle.unwrap_or_default().earlier, ..Matches::of("", offer, state) };
                match all.rows.iter().position(|row| row.value == current) {
                    Some(at) => all.at = at,
                    None if current.is_empty() || takes_only_a_match(offer) => {
                        all.at = if by > 0 { all.rows.len().saturating_sub(1) } else { 0 };
                    }
                    // In a name of the GM's own, the arrows move the cursor.
                    None => return false,
                }
                (all, by)
            }
            _ => return false,
        };
        matches.go_to(matches.at as isize + by, state);
        self.take_match(matches, offer, state);
        true
    }

    fn take_match(&mut self, matches: Matches, offer: &Offer, state: &mut State) {
        let is_new = matches.rows.is_empty() && takes_a_new_name(offer);
        let value = field::chosen(offer, if is_new { matches.typed.trim().into() } else { matches.value() });
        self.editor = Editor::on(value.as_ref());
        self.matches = Some(Matches { is_taken: matches.chosen().is_some(), ..matches });
        self.give(offer, value, state);
    }

    /// Whether the name that is typed will not do as it stands, while the library has one like it.
    pub(super) fn needs_its_match(&self) -> bool {
        let is_offered = |(offer, value): (&Offer, Option<&Value>)| {
            let is_another = |matches: &Matches| matches.count > 0 && value != Some(&matches.value().into());
            offer.shelf.is_some()
                && self.matches.as_ref().is_some_and(|matches| !matches.is_taken && is_another(matches))
        };
        self.focused().is_some_and(is_offered) && (self.lacking().is_some() || self.draft().refusal.is_some())
    }

    /// For `Enter`. False if the search leaves nothing to settle first.
    pub(super) fn end_search(&mut self, state: &mut State) -> bool {
        let needs_its_match = self.needs_its_match();
        let Some((offer, matches)) = self.focused().map(|(offer, _)| offer.clone()).zip(self.matches.take()) else {
            return false;
        };
        if needs_its_match {
            self.take_match(matches, &offer, state);
        } else if matches.count == 0 && !matches.typed.is_empty() && !takes_a_new_name(&offer) {
            self.error = Some(msg!("form-matches", count = 0, typed = Arg::quoted(&matches.typed)));
        }
        needs_its_match || self.error.is_some()
    }
}
