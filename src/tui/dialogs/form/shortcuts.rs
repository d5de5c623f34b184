//! A form's own keys, and the ways to a field that need no Tab: its key, its name, and the top row of a French keyboard.

use crossterm::event::{KeyCode, KeyEvent};

use super::{Focus, Form, field};
use crate::command::{Key, Kind, TARGET, Value, WHO, verbs};
use crate::dice::Unit;
use crate::fight::view::Card;
use crate::fight::{Id, Offer};
use crate::text::{Msg, names};
use crate::tui::keymap::{AZERTY_DIGITS, Filling};
use crate::tui::state::State;

impl Form {
    /// What a key is bound to, unless it is text where the focus is.
    pub(super) fn action_of(&self, key: KeyEvent, state: &State) -> Option<Filling> {
        let action = state.keymap.form.action(key.code)?;
        let KeyCode::Char(_) = key.code else { return Some(action) };
        let text = self.focused().map(|(offer, _)| offer).filter(|offer| field::takes_text(offer));
        let is_untouched = self.editor.is_untouched();
        let is_typed = match (text.map(|offer| offer.kind), action) {
            _ if self.finding.is_some() || self.picking.is_some() => true,
            (Some(Kind::File | Kind::NewFile), _) => true,
            (Some(Kind::Spot), Filling::PickSpot) => !is_untouched,
            (Some(kind), _) if kind.is_text() || kind == Kind::Spot => action != Filling::Find || !is_untouched,
            _ => false,
        };
        (!is_typed).then_some(action)
    }

    /// A second key for `Enter`, `Esc` or an arrow is that key.
    pub(super) fn as_fixed_key(&self, key: KeyEvent, state: &State) -> KeyEvent {
        let fixed = self.action_of(key, state).and_then(Filling::fixed_key);
        fixed.filter(|fixed| *fixed != key.code).map_or(key, KeyEvent::from)
    }

    /// Those of the same name and side as the one whose sheet it edits, if there are others.
    pub(super) fn squad(&self, state: &State) -> Option<Vec<Id>> {
        let (verbs::SET, &[who]) = (self.command().verb, self.command().named(WHO)) else { return None };
        let kin = |card: &Card| (names::fold(names::without_number(&card.name)), card.side);
        let own = kin(state.view.card(who)?);
        let others = state.view.cards.iter().filter(|card| card.id != who && kin(card) == own).map(|card| card.id);
        Some(Vec::from_iter([who].into_iter().chain(others))).filter(|squad| squad.len() > 1)
    }

    pub(super) fn take_squad(&mut self, state: &mut State) {
        // As after any choice, the fields that no longer apply lose their values.
        let choice = Offer::new(WHO, Msg::term(WHO), Kind::Targets).among([]);
        let squad = self.squad(state).map(Value::Who);
        state.session.revise(&choice, squad);
        self.follow(state);
    }

    /// What changes a field from anywhere in the form.
    pub(super) fn shortcut_to(&self, index: usize) -> Option<Filling> {
        let offers = &self.draft().offers;
        match &offers[index].key {
            _ if self.only_asks || self.command().named(TARGET).is_empty() => None,
            Key::Option(name) => Some(Filling::Turn(name)),
            Key::Boost(..) => {
                // Points are most often spent on the roll that the table is being asked for.
                let asked = self.focused_question().and_then(|question| question.key.roll());
                let boosts = || offers.iter().enumerate().filter(|(_, offer)| matches!(offer.key, Key::Boost(..)));
                let meant = boosts().find(|(_, offer)| offer.key.roll() == asked).or(boosts().next());
                meant.is_some_and(|(place, _)| place == index).then_some(Filling::Boost)
            }
            _ => None,
        }
    }

    fn focused_question(&self) -> Option<&Offer> {
        self.questions().get(if let Focus::Question(index) = self.focus { index } else { 0 })
    }

    /// False if it is no field's key.
    pub(super) fn turn_by_key(&mut self, action: Filling, state: &mut State) -> bool {
        let Some(index) = (0..self.draft().offers.len()).find(|index| self.shortcut_to(*index) == Some(action)) else {
            return false;
        };
        let offer = self.draft().offers[index].clone();
        let value = self.command().get(&offer.key).cloned();
        let turned = field::Editor::on(value.as_ref()).press(KeyCode::Right.into(), &offer, value, state);
        (self.edited, self.matches) = (true, None);
        state.session.revise(&offer, turned);
        self.follow(state);
        true
    }

    /// While a field's name is being typed. False if the key ends the search and is for the field that was found.
    pub(super) fn find(&mut self, key: KeyEvent, state: &State) -> bool {
        let Some(mut typed) = self.finding.take() else { return false };
        match key.code {
            KeyCode::Char(letter) if letter.is_alphabetic() || letter == ' ' => typed.push(letter),
            // The 2 of "Guard 2" is part of a name, and any other begins the value.
            KeyCode::Char(sign) if self.field_named(&format!("{typed}{sign}"), state).is_some() => typed.push(sign),
            KeyCode::Backspace if typed.pop().is_some() => {}
            KeyCode::Esc | KeyCode::Enter | KeyCode::Backspace => return true,
            _ => return false,
        }
        if let Some(index) = self.field_named(&typed, state) {
            self.shows_more |= self.is_hidden(&self.draft().offers[index]);
            self.focus_on(Focus::Field(index));
        }
        self.finding = Some(typed);
        true
    }

    /// A label that begins so comes before one that only holds it, and a usual field before a rare one.
    fn field_named(&self, typed: &str, state: &State) -> Option<usize> {
        let wanted = names::fold(typed);
        let rank = |(index, offer): (usize, &Offer)| {
            let place = names::fold(&state.say(&offer.label)).find(&wanted)?;
            Some((place > 0, offer.rare, index))
        };
        let offers = self.draft().offers.iter().enumerate().filter(|(_, offer)| !self.is_in_title(offer));
        offers.filter_map(rank).min().map(|(_, _, index)| index)
    }

    /// On AZERTY the digits need Shift. Without it they are taken too, where they could mean nothing else.
    pub(super) fn as_digit(&self, key: KeyEvent) -> KeyEvent {
        let offer = match self.focused() {
            _ if self.matches.is_some() && key.code.as_char().is_some_and(char::is_alphabetic) => None,
            Some((offer, _)) if field::takes_text(offer) => Some(offer),
            Some((offer, _)) if offer.closed && key.code == KeyCode::Char('é') && self.questions().is_empty() => None,
            _ => self.questions().first(),
        };
        let (Some(offer), KeyCode::Char(sign)) = (offer, key.code) else { return key };
        let so_far = if self.editor.is_untouched() { "" } else { self.editor.input.value() };
        let may_be_negative = match (offer.kind, &offer.roll) {
            (Kind::Number(least, _), _) => least < 0,
            (Kind::Roll, roll) => roll.as_ref().is_none_or(|roll| !matches!(roll.unit, Unit::Hits | Unit::Score)),
            (Kind::Count | Kind::Amount, _) => false,
            _ => return key,
        };
        let digit = match sign {
            _ if !so_far.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit()) => None,
            '-' if may_be_negative && so_far.is_empty() => None,
            '§' => Some(6),
            '!' => Some(8),
            _ => AZERTY_DIGITS.chars().position(|unshifted| unshifted == sign),
        };
        digit.and_then(|digit| char::from_digit(digit as u32, 10)).map_or(key, |digit| KeyCode::Char(digit).into())
    }
}
