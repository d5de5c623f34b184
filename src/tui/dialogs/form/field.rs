//! One field of a form: what keys do to its value, and how that value reads.

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use crate::command::{Kind, Value};
use crate::fight::{Id, Offer};
use crate::text::{Arg, Msg, msg, names, plain};
use crate::tui::dialogs::tags::{self, Tags};
use crate::tui::paste;
use crate::tui::state::State;

/// More columns than any form has.
const WHOLE_LINE: usize = 1000;

#[derive(Default)]
pub struct Editor {
    pub input: Input,
    tags: Tags,
    /// Nothing was typed since the field took the focus, so typing replaces its value.
    untouched: bool,
}

pub fn takes_text(offer: &Offer) -> bool {
    !offer.closed && !matches!(offer.kind, Kind::Who | Kind::Targets | Kind::Flag)
}

/// The item `by` places on from `current`, going round.
fn turn<T: PartialEq + Clone>(ring: &[T], current: &T, by: isize) -> Option<T> {
    let at = ring.iter().position(|item| item == current).map_or(by.min(0), |at| at as isize + by);
    (!ring.is_empty()).then(|| ring[at.rem_euclid(ring.len() as isize) as usize].clone())
}

impl Editor {
    pub fn on(value: Option<&Value>) -> Self {
        Self { input: value.map(Value::to_string).unwrap_or_default().into(), tags: Tags::default(), untouched: true }
    }

    pub fn is_untouched(&self) -> bool {
        self.untouched
    }

    pub fn has_half_a_tag(&self) -> bool {
        !self.tags.typed.is_empty()
    }

    /// The field's new value.
    pub fn press(&mut self, key: KeyEvent, offer: &Offer, value: Option<Value>, state: &State) -> Option<Value> {
        let by = match key.code {
            KeyCode::Left => -1,
            KeyCode::Right => 1,
            KeyCode::Char(' ') if !takes_text(offer) && !self.has_half_a_tag() => 1,
            _ => 0,
        };
        if offer.kind.names_someone() && offer.choices.is_empty() {
            let picked = self.pick(key, offer, named(offer, value.as_ref(), state), by, state);
            // Emptying a field that has a preset says "nobody".
            return (!picked.is_empty() || !offer.preset.is_empty()).then_some(Value::Who(picked));
        }
        let current = value.as_ref().map_or(offer.preset.clone(), Value::to_string);
        let is_choice = current.is_empty() || offer.choices.iter().any(|choice| choice.value == current);
        let turned = match offer.kind {
            _ if by != 0 && !offer.choices.is_empty() && (offer.closed || is_choice) => {
                let blank = (offer.preset.is_empty() && !offer.required).then(String::new);
                turn(
                    &blank
                        .into_iter()
                        .chain(offer.choices.iter().map(|choice| choice.value.clone()))
                        .collect::<Vec<_>>(),
                    &current,
                    by,
                )
            }
            Kind::Flag => Some(((current == "true") ^ (by != 0)).to_string())
                .filter(|flag| flag == "true" || !offer.preset.is_empty()),
            Kind::Number(least, most) if by != 0 => {
                Some((current.parse().unwrap_or(0i32).saturating_add(by as i32)).clamp(least, most).to_string())
            }
            Kind::Count if by != 0 => {
                Some(current.parse().unwrap_or(1i32).saturating_add(by as i32).max(1).to_string())
            }
            _ if offer.closed => by_initial(key, offer, &current, state).or(value.map(|_| current)),
            _ => return self.write(key, offer, value.as_ref(), state),
        };
        let turned = turned.filter(|value| !value.is_empty() && (offer.required || *value != offer.preset));
        (self.input, self.untouched) = (turned.as_deref().unwrap_or_default().into(), true);
        turned.map(Value::Text)
    }

    /// The field's new value. As typing does, it replaces one that was not yet touched.
    pub fn paste(&mut self, text: &str) -> Value {
        if std::mem::take(&mut self.untouched) {
            self.input.reset();
        }
        paste::insert(&mut self.input, text);
        self.input.value().into()
    }

    fn write(&mut self, key: KeyEvent, offer: &Offer, value: Option<&Value>, state: &State) -> Option<Value> {
        // What is amended is the text in sight.
        if self.untouched
            && let Some(text) = value.and_then(|value| translated(offer, value, state))
        {
            self.input = text.into();
        }
        match (std::mem::take(&mut self.untouched), key.code) {
            // After a suggestion, a comma adds to it.
            (true, KeyCode::Char(',')) => {}
            (true, KeyCode::Char(_)) if key.modifiers.is_empty() => self.input.reset(),
            (true, _) if offer.is_editable && value.is_none() => {
                self.input =
                    translated(offer, &offer.preset.as_str().into(), state).unwrap_or(offer.preset.clone()).into();
            }
            _ => {}
        }
        self.input.handle_event(&Event::Key(key));
        let text = self.input.value();
        (!text.is_empty() || offer.is_editable && !offer.preset.is_empty()).then(|| text.into())
    }

    fn pick(&mut self, key: KeyEvent, offer: &Offer, mut picked: Vec<Id>, by: isize, state: &State) -> Vec<Id> {
        let view = &state.view;
        let typed = match key.code {
            KeyCode::Char(letter) if letter.is_ascii_alphabetic() => self.tags.push(letter, view),
            KeyCode::Backspace => picked.pop().and(None),
            _ => self.tags.finish(view),
        };
        match typed {
            Some(who) if offer.kind == Kind::Targets => tags::toggle(&mut picked, who),
            Some(who) => picked = vec![who],
            None if by != 0 => {
                let everyone = view.order.iter().copied().map(Some);
                let ring: Vec<Option<Id>> = (!offer.required).then_some(None).into_iter().chain(everyone).collect();
                let last = picked.pop();
                picked.extend(turn(&ring, &last, by).flatten().filter(|who| !picked.contains(who)));
            }
            None => {}
        }
        picked
    }
}

/// Those whom a field names, by its value or else by its preset.
fn named(offer: &Offer, value: Option<&Value>, state: &State) -> Vec<Id> {
    match value {
        Some(Value::Who(named)) => named.clone(),
        _ => state.game().roster().find_all(&value.map_or(offer.preset.clone(), Value::to_string)).unwrap_or_default(),
    }
}

/// The next choice whose label begins with the letter typed.
fn by_initial(key: KeyEvent, offer: &Offer, current: &str, state: &State) -> Option<String> {
    let initial = names::fold(&key.code.as_char()?.to_string());
    let matching = offer.choices.iter().filter(|choice| names::fold(&state.say(&choice.label)).starts_with(&initial));
    turn(&matching.map(|choice| choice.value.clone()).collect::<Vec<_>>(), &current.to_owned(), 1)
}

/// A value as the GM's language would type it, if that may be another text.
fn translated(offer: &Offer, value: &Value, state: &State) -> Option<String> {
    let text = value.to_string();
    if let Some(choice) = offer.choices.iter().find(|choice| choice.value == text) {
        return state.lang.translate(&choice.label);
    }
    match &offer.wording {
        Some(wording) if wording.value == text => Some(state.say(&wording.label)),
        _ => matches!(value, Value::Roll(_)).then(|| state.say(&value.title())),
    }
}

/// A value as the GM reads it.
pub fn shown(offer: &Offer, value: &Value, state: &State) -> String {
    let text = value.to_string();
    match (offer.choices.iter().find(|choice| choice.value == text), offer.kind) {
        (Some(choice), _) => state.say(&choice.label),
        (_, Kind::Flag) => state.say(&msg!("flag", set = text == "true")),
        (_, Kind::Who | Kind::Targets) => {
            let names = named(offer, Some(value), state).into_iter().map(|who| state.view.name(who));
            state.say(&Msg::text(Arg::list(names)))
        }
        (_, Kind::Spot) if let [who] = value.ids() => plain::plain(state.view.name(*who)),
        _ => translated(offer, value, state).unwrap_or_else(|| plain::plain(&text)),
    }
}

/// The columns that its value needs. They do not depend on the value, so that fields stay where they are.
pub fn room(offer: &Offer, state: &State) -> usize {
    let widest_choice = offer.choices.iter().map(|choice| plain::width(&state.say(&choice.label))).fold(0, usize::max);
    match offer.kind {
        _ if offer.closed => widest_choice,
        Kind::Flag => 3,
        Kind::Number(..) | Kind::Count => 4,
        Kind::Amount => widest_choice.max(11),
        Kind::Who | Kind::Spot => 12,
        Kind::Targets | Kind::File | Kind::NewFile | Kind::Prose => WHOLE_LINE,
        Kind::Text if offer.required => widest_choice.max(24),
        Kind::Text | Kind::Word(_) | Kind::Roll => widest_choice.max(9),
    }
}
