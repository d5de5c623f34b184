//! A form whose questions the players answer too. The first answer wins.

use crossterm::event::{KeyCode, KeyEvent};

use super::{Focus, Form, wants_a_figure};
use crate::command::Key;
use crate::fight::Offer;
use crate::game::Receipt;
use crate::players::Sitter;
use crate::text::{Arg, Msg, msg};
use crate::tui::dialogs::Reply;
use crate::tui::state::State;

impl Form {
    fn sitter(&self, question: usize, state: &State) -> Option<Sitter> {
        let question = self.questions().get(question).filter(|question| question.doubt.is_none())?;
        state.phones.as_ref().filter(|_| state.parked().is_none())?.sitter_for(question.roll.as_ref()?.who.id)
    }

    pub(super) fn is_on_a_phone(&self, question: usize, state: &State) -> bool {
        self.sitter(question, state).is_some_and(|sitter| sitter.is_seated)
    }

    /// The player may still be shaking their dice.
    pub(super) fn waits_for_phone(&self, question: usize, state: &State) -> bool {
        self.sitter(question, state).is_some_and(|sitter| sitter.is_connected && self.answers[question].is_none())
    }

    /// What the phones have answered, and nobody has taken back.
    pub(super) fn heard(&self) -> Option<Msg> {
        let answer = |Receipt { roll, given, .. }: &Receipt| {
            msg!("phone-answered", who = roll.who.clone(), roll = roll.title(), value = given.title())
        };
        let receipts = &self.pending.receipts;
        if receipts.is_empty() {
            return self.overtaken.then(|| msg!("phone-retracted"));
        }
        Some(msg!("phone-heard", answers = Arg::list(receipts.iter().map(answer)), overtaken = self.overtaken))
    }

    /// The names of those whom it waits for.
    pub(super) fn awaited(&self, state: &State) -> Vec<String> {
        let waiting = (0..self.questions().len()).filter(|question| self.waits_for_phone(*question, state));
        let mut names: Vec<String> = waiting.filter_map(|question| Some(self.sitter(question, state)?.name)).collect();
        names.dedup();
        names
    }

    pub(super) fn answer_all_but_phones(&mut self, state: &mut State) -> Reply {
        self.is_waiting = !self.awaited(state).is_empty();
        let is_ripe = |question: &usize| {
            !self.is_waiting || wants_a_figure(&self.questions()[*question]) && !self.waits_for_phone(*question, state)
        };
        let answers = self.answers_given().into_iter().enumerate().filter(|(question, _)| is_ripe(question));
        let answers = answers.map(|(_, answer)| answer).collect();
        self.submit(answers, state)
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

    pub(super) fn take_up(&mut self, state: &mut State) -> Reply {
        let earlier = self.pending.clone();
        let was_on_a_question = matches!(self.focus, Focus::Question(_));
        let (focused, is_typing) = self.focused().map(|(offer, value)| (offer.key.clone(), value.is_some())).unzip();
        self.follow(state);
        self.is_waiting &= !self.awaited(state).is_empty();
        // A figure that was typed for other dice is no answer to these.
        let has_changed =
            |open: &Offer| earlier.questions().iter().any(|asked| asked.key == open.key && asked.roll != open.roll);
        let changed: Vec<usize> =
            (0..self.questions().len()).filter(|place| has_changed(&self.questions()[*place])).collect();
        changed.iter().for_each(|place| self.answers[*place] = None);
        if was_on_a_question
            && self.place_of(focused).is_none_or(|place| changed.contains(&place) && is_typing == Some(true))
        {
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
        let is_typed = matches!(key.code, KeyCode::Char(_) | KeyCode::Backspace);
        let is_dropped = self.overtaken && (is_typed || key.code == KeyCode::Enter);
        self.overtaken &= is_typed;
        is_dropped
    }
}
