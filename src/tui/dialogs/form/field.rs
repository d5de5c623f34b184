//! One field of a form: what keys do to its value, and how that value reads.

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use crate::command::Kind;
use crate::fight::{Id, Offer};
use crate::text::{Arg, Msg, msg, names, plain};
use crate::tui::desk::Desk;
use crate::tui::dialogs::tags::{self, Tags};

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
    pub fn on(value: &str) -> Self {
        Self { input: value.into(), tags: Tags::default(), untouched: true }
    }

    pub fn has_half_a_tag(&self) -> bool {
        !self.tags.typed.is_empty()
    }

    /// The field's new value. With `edits_preset`, the preset is a text to amend and emptying it means something.
    pub fn press(
        &mut self,
        key: KeyEvent,
        offer: &Offer,
        value: Option<String>,
        edits_preset: bool,
        desk: &Desk,
    ) -> Option<String> {
        let by = match key.code {
            KeyCode::Left => -1,
            KeyCode::Right => 1,
            KeyCode::Char(' ') if !takes_text(offer) && !self.has_half_a_tag() => 1,
            _ => 0,
        };
        let current = value.clone().unwrap_or(offer.preset.clone());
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
            Kind::Who | Kind::Targets => Some(self.pick(key, offer, &current, by, desk)),
            Kind::Flag => Some(((current == "true") ^ (by != 0)).to_string())
                .filter(|flag| flag == "true" || !offer.preset.is_empty()),
            Kind::Number(least, most) if by != 0 => {
                Some((current.parse().unwrap_or(0i32).saturating_add(by as i32)).clamp(least, most).to_string())
            }
            Kind::Count if by != 0 => {
                Some(current.parse().unwrap_or(1i32).saturating_add(by as i32).max(1).to_string())
            }
            _ if offer.closed => by_initial(key, offer, &current, desk).or(value),
            _ => return self.write(key, offer, value, edits_preset),
        };
        let turned = turned.filter(|value| !value.is_empty() && (offer.required || *value != offer.preset));
        (self.input, self.untouched) = (turned.as_deref().unwrap_or_default().into(), true);
        turned
    }

    fn write(&mut self, key: KeyEvent, offer: &Offer, value: Option<String>, edits_preset: bool) -> Option<String> {
        let amends_text = edits_preset && offer.kind == Kind::Text;
        match (std::mem::take(&mut self.untouched), key.code) {
            // After a suggestion, a comma adds to it.
            (true, KeyCode::Char(',')) => {}
            (true, KeyCode::Char(_)) if key.modifiers.is_empty() => self.input.reset(),
            (true, _) if amends_text && value.is_none() => self.input = offer.preset.as_str().into(),
            _ => {}
        }
        self.input.handle_event(&Event::Key(key));
        let text = self.input.value();
        (!text.is_empty() || amends_text && !offer.preset.is_empty()).then(|| text.into())
    }

    fn pick(&mut self, key: KeyEvent, offer: &Offer, current: &str, by: isize, desk: &Desk) -> String {
        let (view, mut picked) = (&desk.view, desk.game().find(current));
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
        tags::written(&picked)
    }
}

/// The next choice whose label begins with the letter typed.
fn by_initial(key: KeyEvent, offer: &Offer, current: &str, desk: &Desk) -> Option<String> {
    let initial = names::fold(&key.code.as_char()?.to_string());
    let matching = offer.choices.iter().filter(|choice| names::fold(&desk.say(&choice.label)).starts_with(&initial));
    turn(&matching.map(|choice| choice.value.clone()).collect::<Vec<_>>(), &current.to_owned(), 1)
}

/// A value as the GM reads it.
pub fn shown(offer: &Offer, value: &str, desk: &Desk) -> String {
    match (offer.choices.iter().find(|choice| choice.value == value), offer.kind) {
        (Some(choice), _) => desk.say(&choice.label),
        (_, Kind::Flag) => desk.say(&msg!("flag", set = value == "true")),
        (_, Kind::Who | Kind::Targets) => {
            desk.say(&Msg::text(Arg::list(desk.game().find(value).into_iter().map(|who| desk.view.name(who)))))
        }
        _ => plain::plain(value),
    }
}

/// The columns that its value needs. They do not depend on the value, so that fields stay where they are.
pub fn room(offer: &Offer, desk: &Desk) -> usize {
    let widest_choice = offer.choices.iter().map(|choice| plain::width(&desk.say(&choice.label))).fold(0, usize::max);
    match offer.kind {
        _ if offer.closed => widest_choice,
        Kind::Flag => 3,
        Kind::Number(..) | Kind::Count => 4,
        Kind::Amount => widest_choice.max(11),
        Kind::Who => 12,
        Kind::Targets | Kind::File => usize::MAX / 2,
        Kind::Text if matches!(offer.key.as_str(), "skills" | "notes" | "text" | "essence") => usize::MAX / 2,
        Kind::Text if offer.required => widest_choice.max(24),
        Kind::Text | Kind::Word(_) => widest_choice.max(9),
    }
}
