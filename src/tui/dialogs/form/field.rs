//! One field of a form: what keys do to its value, and how that value reads.

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use super::grid::WHOLE_ROW;
use crate::command::{Key, Kind, Value};
use crate::fight::view::Card;
use crate::fight::{Choice, Id, Offer};
use crate::text::{Arg, Msg, msg, plain, typed};
use crate::tui::dialogs::picker::BY;
use crate::tui::dialogs::tags::{self, Tags};
use crate::tui::paste;
use crate::tui::state::State;

/// The least room for each kind of text.
const WORD: usize = 7;
const TARGETS: usize = 14;
const NAME: usize = 20;
const LIBRARY_NAME: usize = 28;

#[derive(Default)]
pub struct Editor {
    pub input: Input,
    tags: Tags,
    /// Nothing was typed since the field took the focus, so typing replaces its value.
    untouched: bool,
    /// The value that it had then. Its box is sized by that, so that nothing moves under the GM's fingers.
    pub found: Option<Value>,
}

pub fn takes_text(offer: &Offer) -> bool {
    !offer.closed && !matches!(offer.kind, Kind::Who | Kind::Targets | Kind::Flag)
}

/// Whether a field that names someone suggests this one. A medic or a gunner is never a thing.
pub fn suggests(offer: &Offer, card: &Card) -> bool {
    let takes_hands = offer.key == Key::Option(BY);
    !(card.presence.offstage || takes_hands && card.sort.is_a_thing())
}

/// Those of a switch are yes and no.
pub fn choices(offer: &Offer) -> Vec<Choice> {
    match offer.kind {
        Kind::Flag => [true, false].map(|set| Choice::new(set, msg!("flag", set = set))).into(),
        _ => offer.choices.clone(),
    }
}

/// What holds in a field, as a choice would spell it.
pub fn current(offer: &Offer, value: Option<&Value>) -> String {
    let text = value.map_or(offer.preset.clone(), Value::to_string);
    if offer.kind == Kind::Flag { (typed::flag(&text) == Ok(true)).to_string() } else { text }
}

/// A choice as the field's value. The one that holds anyway is not given.
pub fn chosen(offer: &Offer, choice: String) -> Option<Value> {
    let is_news = offer.required || offer.is_for_several || choice != current(offer, None);
    (is_news && !choice.is_empty()).then_some(Value::Text(choice))
}

/// The item `by` places on from `current`, going round.
fn turn<T: PartialEq + Clone>(ring: &[T], current: &T, by: isize) -> Option<T> {
    let at = ring.iter().position(|item| item == current).map_or(by.min(0), |at| at as isize + by);
    (!ring.is_empty()).then(|| ring[at.rem_euclid(ring.len() as isize) as usize].clone())
}

impl Editor {
    pub fn on(value: Option<&Value>) -> Self {
        let input = value.map(Value::to_string).unwrap_or_default().into();
        Self { input, tags: Tags::default(), untouched: true, found: value.cloned() }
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
        let current = current(offer, value.as_ref());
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
            Kind::Flag if by != 0 => Some((current != "true").to_string()),
            Kind::Number(least, most) if by != 0 => {
                Some((current.parse().unwrap_or(0i32).saturating_add(by as i32)).clamp(least, most).to_string())
            }
            Kind::Count if by != 0 => {
                Some(current.parse().unwrap_or(1i32).saturating_add(by as i32).max(1).to_string())
            }
            _ if offer.closed || offer.kind == Kind::Flag => return value,
            _ => return self.write(key, offer, value.as_ref(), state),
        };
        let turned = turned.and_then(|choice| chosen(offer, choice));
        *self = Self::on(turned.as_ref());
        turned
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
            // After a suggestion, a comma or a space adds to it.
            (true, KeyCode::Char(',')) => {}
            (true, KeyCode::Char(' ')) if offer.kind.is_text() => {}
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
                let everyone = view.ordered().filter(|card| suggests(offer, card)).map(|card| Some(card.id));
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
        (_, Kind::Flag) => state.say(&msg!("flag", set = typed::flag(&text) == Ok(true))),
        (_, Kind::Who | Kind::Targets) => {
            let names = named(offer, Some(value), state).into_iter().map(|who| state.view.name(who));
            state.say(&Msg::text(Arg::list(names)))
        }
        (_, Kind::Spot) if let [who] = value.ids() => plain::plain(state.view.name(*who)),
        _ => translated(offer, value, state).unwrap_or_else(|| plain::plain(&text)),
    }
}

/// The columns that its value needs. Those of any choice are enough, so that stepping through them moves nothing.
pub fn room(offer: &Offer, value: Option<&Value>, state: &State) -> usize {
    let widest_choice =
        || offer.choices.iter().map(|choice| plain::width(&state.say(&choice.label))).fold(1, usize::max);
    let usual = match offer.kind {
        _ if offer.closed => widest_choice(),
        Kind::Flag => 3,
        Kind::Number(..) | Kind::Count => 4,
        Kind::File | Kind::NewFile | Kind::Prose => WHOLE_ROW,
        Kind::Targets => TARGETS,
        _ if offer.shelf.is_some() => LIBRARY_NAME,
        Kind::Text if offer.required => widest_choice().max(NAME),
        Kind::Text | Kind::Word(_) | Kind::Roll | Kind::Amount | Kind::Who | Kind::Spot => widest_choice().max(WORD),
    };
    let preset = Value::from(offer.preset.as_str());
    value.into_iter().chain([&preset]).map(|value| plain::width(&shown(offer, value, state))).fold(usual, usize::max)
}
