//! A form whose questions the players answer too. The first answer wins.

use crossterm::event::{KeyCode, KeyEvent};

use super::{Focus, Form, wants_a_figure};
use crate::command::Key;
use crate::fight::Offer;
use crate::text::Msg;
use crate::tui::dialogs::Reply;
use crate::tui::state::State;

impl Form {
    pub(super) fn is_on_a_phone(&self, question: usize, state: &State) -> bool {
        let (Some(phones), Some(roll)) = (&state.phones, &self.questions()[question].roll) else { return false };
        phones.sitters().iter().any(|sitter| sitter.id == roll.who.id && sitter.is_seated)
    }

    /// The GM's answer counts at once, or the phone could still overtake it.
    pub(super) fn answer_one(&mut self, question: usize, state: &mut State) -> Reply {
        let mut answers = self.answers_given();
        let next = answers.get(question + 1).map(|(key, _)| key.clone());
        let reply = self.submit(vec![answers.swap_remove(question)], state);
        if let Some(next) = self.place_of(next).filter(|_| self.error.is_none()) {
            self.focus_on(Focus::Question(next));
        }
        reply
    }

    fn place_of(&self, question: Option<Key>) -> Option<usize> {
        self.questions().iter().position(|open| Some(&open.key) == question.as_ref())
    }

    pub(super) fn take_up(&mut self, news: Option<Msg>, state: &mut State) -> Reply {
        let earlier = self.pending.clone();
        let was_on_a_question = matches!(self.focus, Focus::Question(_));
        let (focused, is_typing) = self.focused().map(|(offer, value)| (offer.key.clone(), value.is_some())).unzip();
        self.follow(state);
        self.heard.extend(news);
        if was_on_a_question && self.place_of(focused).is_none() {
            self.overtaken = is_typing == Some(true);
            self.focus_on(Focus::Question(0));
        }
        // What is left was asked along with the rolls, and has a good preset.
        let is_minor =
            |open: &Offer| !wants_a_figure(open) && earlier.questions().iter().any(|asked| asked.key == open.key);
        if !self.questions().is_empty() && self.questions().iter().all(is_minor) {
            return self.submit(self.answers_given(), state);
        }
        Reply::Stay
    }

    /// True for a key that ends an answer which a phone has overtaken.
    pub(super) fn drops(&mut self, key: KeyEvent) -> bool {
        let is_dropped = self.overtaken && matches!(key.code, KeyCode::Char(_) | KeyCode::Enter);
        self.overtaken &= matches!(key.code, KeyCode::Char(_));
        is_dropped
    }
}
