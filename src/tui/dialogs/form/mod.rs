//! The form of any command: its fields, its pools and odds, then whatever the table must be asked.
//! Nothing is applied until the last answer is in, so Esc costs nothing.

mod draw;
mod field;
mod values;

use std::path::Path;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::{Dialog, Exit, Reply};
use crate::command::{Command, Kind};
use crate::dice::Given;
use crate::fight::{Id, Offer, Stop};
use crate::game::{Draft, Order};
use crate::text::{Msg, refuse};
use crate::tui::desk::Desk;
use crate::tui::keymap::Action;
use field::Editor;

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    /// By its place among the offers.
    Field(usize),
    More,
    Question(usize),
}

pub struct Form {
    order: Order,
    draft: Draft,
    /// The keys of the combatants that were picked by tag, whom the title names.
    picked: Vec<String>,
    /// What is typed for each open question.
    answers: Vec<String>,
    /// The keys of the questions answered so far, a batch at a time.
    answered: Vec<Vec<String>>,
    focus: Focus,
    editor: Editor,
    shows_more: bool,
    /// It was opened only to ask the table, so it has no fields.
    only_asks: bool,
    /// Enter was pressed, so the tracker's own dice are on the table.
    under_way: bool,
    error: Option<Msg>,
    /// The last key typed text, which may be unfinished rather than wrong.
    typing: bool,
    edited: bool,
    /// Where to go once it is done.
    then: Option<Exit>,
}

impl Form {
    pub fn new(order: Order, desk: &Desk) -> Self {
        let is_picked = |key: &&str| order.command.get(key).is_some() && !order.amends;
        let mut form = Self {
            picked: ["who", "target"].into_iter().filter(is_picked).map(String::from).collect(),
            order,
            draft: Draft::default(),
            answers: Vec::new(),
            answered: Vec::new(),
            focus: Focus::More,
            editor: Editor::default(),
            shows_more: false,
            only_asks: false,
            under_way: false,
            error: None,
            typing: false,
            edited: false,
            then: None,
        };
        // An amended command keeps all that it had. A remembered one keeps what this actor can use.
        let suspect =
            form.order.command.values.iter().filter(|_| !form.order.amends).map(|(key, _)| key.clone()).collect();
        form.refresh(suspect, desk);
        let is_correction = |index: &usize| form.draft.offers[*index].key.contains('.');
        let correction = form.fields().find(is_correction).filter(|_| form.order.amends);
        let first =
            form.lacking().or(correction).map(Focus::Field).or(form.questions().first().map(|_| Focus::Question(0)));
        form.focus_on(first.or(form.stops().first().copied()).unwrap_or(Focus::More));
        form
    }

    pub fn asking(order: Order, desk: &Desk) -> Self {
        let mut form = Self { only_asks: true, under_way: true, ..Self::new(order, desk) };
        form.focus_on(Focus::Question(0));
        form
    }

    /// Opens on this field, unless another must be filled in first.
    pub fn starting_at(mut self, key: &str) -> Self {
        let wanted = self.draft.offers.iter().position(|offer| offer.key == key);
        self.lacking().or(wanted).inspect(|index| self.focus_on(Focus::Field(*index)));
        self
    }

    pub fn then(self, exit: Exit) -> Self {
        Self { then: Some(exit), ..self }
    }

    /// Refuses, before any more keys are spent, a command that offers this actor nothing to choose from.
    pub fn check_usable(command: &Command, actor: Id, desk: &Desk) -> Result<(), Msg> {
        let offers = desk.game().draft(&command.clone().into()).offers;
        if let Some(offer) = offers
            .iter()
            .find(|offer| offer.closed && offer.choices.is_empty() && (offer.required || offer.key == "weapon"))
        {
            refuse!("nothing-to-choose", who = desk.view.name(actor), what = offer.key.as_str());
        }
        Ok(())
    }

    pub fn has_fields(&self) -> bool {
        self.draft.offers.iter().any(|offer| !self.is_in_title(offer))
    }

    fn is_in_title(&self, offer: &Offer) -> bool {
        offer.kind == Kind::Who && self.picked.contains(&offer.key)
    }

    fn is_hidden(&self, offer: &Offer) -> bool {
        offer.rare && !self.shows_more && self.order.command.get(&offer.key).is_none()
    }

    /// The places of the offers that are shown.
    fn fields(&self) -> impl Iterator<Item = usize> {
        let is_shown = |offer: &Offer| !self.only_asks && !self.is_in_title(offer) && !self.is_hidden(offer);
        self.draft.offers.iter().enumerate().filter(move |(_, offer)| is_shown(offer)).map(|(index, _)| index)
    }

    /// The first field that must be filled in and is not.
    fn lacking(&self) -> Option<usize> {
        let is_lacking =
            |offer: &Offer| offer.required && offer.preset.is_empty() && self.order.command.get(&offer.key).is_none();
        self.fields().find(|index| is_lacking(&self.draft.offers[*index]))
    }

    /// A player's opening roll is asked for at once. Anything later waits for Enter, which rolls the tracker's dice.
    fn questions(&self) -> &[Offer] {
        let asks_roll = self.draft.questions.iter().all(|question| question.roll.is_some());
        if self.under_way || !self.draft.has_rolls() && asks_roll { &self.draft.questions } else { &[] }
    }

    /// Whether some of its dice are on the table, after which the odds no longer hold.
    fn has_rolled(&self) -> bool {
        self.under_way && self.draft.has_rolls()
    }

    /// What is wrong with it, once that is worth saying.
    fn refusal(&self) -> Option<&Msg> {
        let is_ripe = !self.typing && self.lacking().is_none() && (self.edited || self.picked.len() > 1);
        self.error.as_ref().or(self.draft.refusal.as_ref().filter(|_| is_ripe))
    }

    fn stops(&self) -> Vec<Focus> {
        let more = !self.only_asks && self.draft.offers.iter().any(|offer| self.is_hidden(offer));
        let questions = (0..self.questions().len()).map(Focus::Question);
        self.fields().map(Focus::Field).chain(more.then_some(Focus::More)).chain(questions).collect()
    }

    /// The offer in focus, and the value given to it.
    fn focused(&self) -> Option<(&Offer, Option<&str>)> {
        match self.focus {
            Focus::Field(index) => {
                self.draft.offers.get(index).map(|offer| (offer, self.order.command.get(&offer.key)))
            }
            Focus::Question(index) => {
                Some((self.questions().get(index)?, Some(&*self.answers[index]).filter(|text| !text.is_empty())))
            }
            Focus::More => None,
        }
    }

    fn focus_on(&mut self, focus: Focus) {
        self.focus = focus;
        self.editor = Editor::on(self.focused().and_then(|(_, value)| value).unwrap_or_default());
    }

    fn step(&mut self, by: isize) {
        let stops = self.stops();
        if let Some(at) = stops.iter().position(|stop| *stop == self.focus) {
            self.focus_on(stops[(at as isize + by).rem_euclid(stops.len() as isize) as usize]);
        }
    }

    /// Works the draft out again. Of the `suspect` keys, those that it no longer offers lose their values.
    fn refresh(&mut self, suspect: Vec<String>, desk: &Desk) {
        let (focus_key, asked) = (self.focused().map(|(offer, _)| offer.key.clone()), keys(&self.draft.questions));
        // One change can bring another: a weapon goes, then its fire mode, then the wide burst.
        for _ in 0..4 {
            self.draft = desk.game().draft(&self.order);
            let settled = values::settle(self.order.command.clone(), &self.draft, &suspect);
            if std::mem::replace(&mut self.order.command, settled) == self.order.command {
                break;
            }
        }
        if self.order.command.verb == "party" {
            self.draft.offers[0].choices = values::parties(desk);
        }
        if keys(&self.draft.questions) != asked {
            self.answers = vec![String::new(); self.draft.questions.len()];
        }
        if let (Focus::Field(_), Some(index)) =
            (self.focus, self.draft.offers.iter().position(|offer| Some(&offer.key) == focus_key.as_ref()))
        {
            self.focus = Focus::Field(index);
        }
        if let Some(first) = self.stops().first().filter(|_| !self.stops().contains(&self.focus)) {
            self.focus_on(*first);
        }
    }

    fn edit(&mut self, key: KeyEvent, desk: &Desk) {
        let Some((offer, value)) = self.focused().map(|(offer, value)| (offer.clone(), value.map(String::from))) else {
            return;
        };
        let edits_sheet = matches!(self.order.command.verb, "set" | "weapon");
        let value = self.editor.press(key, &offer, value, edits_sheet, desk);
        self.typing = field::takes_text(&offer) && !matches!(key.code, KeyCode::Left | KeyCode::Right);
        if let Focus::Question(index) = self.focus {
            self.answers[index] = value.unwrap_or_default();
            return;
        }
        match value {
            Some(value) => self.order.command.set(&offer.key, value),
            None => self.order.command.unset(&offer.key),
        }
        // Points spent on a roll change it, so a player who called it is asked again.
        if let Some((_, roll)) = offer.key.split_once('.').filter(|(_, roll)| roll.contains('.')) {
            let unowned = roll.split('.').next().unwrap_or_default();
            self.order.command.values.retain(|(key, value)| key != roll && key != unowned || value == Given::AUTO);
        }
        self.edited = true;
        // While a value is half typed the draft is incomplete, and says nothing about the other fields.
        let suspect = keys(&self.draft.offers).into_iter().filter(|key| offer.closed && !key.contains('.'));
        self.refresh(suspect.collect(), desk);
    }

    fn enter(&mut self, desk: &mut Desk) -> Reply {
        match self.focus {
            Focus::Question(index) if self.questions()[index + 1..].iter().any(wants_a_figure) => self.step(1),
            Focus::Question(_) => return self.submit(keys(self.questions()), desk),
            Focus::More if self.stops().contains(&Focus::More) => self.show_more(),
            Focus::Field(index) if self.lacking().is_some_and(|lacking| lacking != index) => {
                self.focus_on(Focus::Field(self.lacking().unwrap_or(index)));
            }
            _ => return self.submit(Vec::new(), desk),
        }
        Reply::Stay
    }

    fn show_more(&mut self) {
        let first = self.draft.offers.iter().position(|offer| self.is_hidden(offer));
        self.shows_more = true;
        first.inspect(|index| self.focus_on(Focus::Field(*index)));
    }

    /// Tries the order with the answers to these questions. An empty answer takes the question's preset.
    fn submit(&mut self, answering: Vec<String>, desk: &mut Desk) -> Reply {
        let mut order = self.order.clone();
        for (question, answer) in self.draft.questions.iter().zip(&self.answers).take(answering.len()) {
            order.command.set(&question.key, if answer.is_empty() { &question.preset } else { answer });
        }
        // The launcher lists only `.ron` files.
        if matches!(order.command.verb, "export" | "save")
            && let Some(file) = order.command.get("file").filter(|file| Path::new(file).extension().is_none())
        {
            order.command.set("file", format!("{file}.ron"));
        }
        match desk.play(&order) {
            Ok(()) => return self.then.map_or(Reply::Close, Reply::Leave),
            Err(Stop::Refused(cause)) => self.error = Some(cause),
            Err(Stop::Ask(_)) => {
                (self.order, self.under_way) = (order, true);
                self.answered.extend((!answering.is_empty()).then_some(answering));
                self.refresh(Vec::new(), desk);
                self.focus_on(Focus::Question(0));
            }
        }
        Reply::Stay
    }

    /// Goes back to the questions before, to mend a slip.
    fn take_back(&mut self, desk: &Desk) {
        self.answered.pop().iter().flatten().for_each(|key| self.order.command.unset(key));
        self.refresh(Vec::new(), desk);
        self.focus_on(Focus::Question(0));
    }
}

/// Enter goes through each roll and distance. It passes over a choice that has a good preset.
fn wants_a_figure(question: &Offer) -> bool {
    question.roll.is_some() || matches!(question.kind, Kind::Number(..))
}

fn keys(offers: &[Offer]) -> Vec<String> {
    offers.iter().map(|offer| offer.key.clone()).collect()
}

impl Dialog for Form {
    fn press(&mut self, key: KeyEvent, desk: &mut Desk) -> Reply {
        (self.error, self.typing) = (None, false);
        let on_text = self.focused().is_some_and(|(offer, _)| field::takes_text(offer));
        let on_prose = on_text && self.draft.odds.is_none();
        let is_unanswered =
            matches!(self.focus, Focus::Question(_)) && self.focused().is_some_and(|(_, value)| value.is_none());
        match key.code {
            KeyCode::Esc => return Reply::Close,
            KeyCode::Enter | KeyCode::Tab if self.editor.has_half_a_tag() => self.edit(KeyCode::Char(' ').into(), desk),
            KeyCode::Enter => return self.enter(desk),
            KeyCode::Tab | KeyCode::Down => self.step(1),
            KeyCode::BackTab | KeyCode::Up => self.step(-1),
            code if !on_prose && desk.keymap.fight.action(code) == Some(Action::Odds) => {
                desk.shows_odds = !desk.shows_odds
            }
            KeyCode::Backspace if is_unanswered && !self.answered.is_empty() => self.take_back(desk),
            // The hits can be typed from any field that has no use for a digit.
            KeyCode::Char('0'..='9') if !on_text && self.questions().first().is_some_and(field::takes_text) => {
                self.focus_on(Focus::Question(0));
                self.edit(key, desk);
            }
            KeyCode::Right | KeyCode::Char(' ') if self.focus == Focus::More => self.show_more(),
            _ => self.edit(key, desk),
        }
        Reply::Stay
    }

    fn draw(&self, buffer: &mut Buffer, desk: &Desk) -> Option<Position> {
        draw::form(self, buffer, desk)
    }
}
