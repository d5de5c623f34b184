//! The form of the session's pending command: its fields, its pools and odds, then whatever the table must be asked.
//! It keeps only what is on screen: the focus, and what is half typed.

mod candidates;
mod draw;
mod field;
mod grid;
mod matches;
mod phones;
mod searching;
mod shortcuts;
mod spots;

use std::rc::Rc;
use std::time::Instant;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::leftovers::PAUSE;
use super::spots::Spots;
use super::{Dialog, Exit, Reply};
use crate::command::{Command, Key, Kind, Point, Spec, Spot, TARGET, Value, WHO};
use crate::fight::{Id, Offer};
use crate::game::{Draft, Intent, Pending, Progress};
use crate::text::{Msg, msg, refuse};
use crate::tui::keymap::{Action, Filling};
use crate::tui::panes::MapUse;
use crate::tui::state::State;
use field::Editor;
use matches::Matches;

#[derive(Clone, Copy, Default, PartialEq)]
enum Focus {
    /// By its place among the offers.
    Field(usize),
    #[default]
    More,
    Question(usize),
}

#[derive(Default)]
pub struct Form {
    pending: Rc<Pending>,
    /// The options that were picked by tag, whose combatants the title names.
    picked: Vec<&'static str>,
    /// What is typed for each open question.
    answers: Vec<Option<Value>>,
    focus: Focus,
    editor: Editor,
    /// What matches the letters typed in the field in focus.
    matches: Option<Matches>,
    /// What is typed of the name of a field to go to.
    finding: Option<String>,
    /// The spot of the field in focus is being picked on the map.
    picking: Option<Spots>,
    shows_more: bool,
    /// It was opened only to ask the table, so it has no fields.
    only_asks: bool,
    error: Option<Msg>,
    /// The last key typed text, which may be unfinished rather than wrong.
    typing: bool,
    edited: bool,
    /// A phone answered the question that the GM was typing in, so the rest of that answer is for nobody.
    overtaken: bool,
    /// When the GM last pressed a key in it, unless that was `Enter`.
    touched: Option<Instant>,
    /// `Enter` was pressed while phones had yet to answer.
    is_waiting: bool,
    /// Where to go once it is done.
    then: Option<Exit>,
}

impl Form {
    pub fn of(command: Command, state: &mut State) -> Self {
        Self::new(state.game().intend(command), state)
    }

    fn new(intent: Intent, state: &mut State) -> Self {
        let amends = intent.amends();
        state.session.begin(intent);
        let mut form = Self::of_pending(state);
        let is_correction = |index: &usize| amends && form.draft().offers[*index].key.is_someones_roll();
        let is_a_figure = |index: &usize| amends && !form.draft().offers[*index].kind.names_someone();
        let field = form.lacking().or(form.fields().find(is_correction)).or(form.fields().find(is_a_figure));
        // At home the whole party is often picked, and what is left to say is how much or how long.
        let is_yet_to_say =
            |index: &usize| !form.picked.iter().any(|picked| form.draft().offers[*index].key == Key::Option(picked));
        let unpicked =
            state.home().filter(|_| form.questions().is_empty()).and_then(|_| form.fields().find(is_yet_to_say));
        let field = field.or(unpicked).map(Focus::Field);
        let question = form.questions().first().map(|_| Focus::Question(0));
        form.focus_on(field.or(question).or(form.stops().first().copied()).unwrap_or_default());
        form
    }

    /// For the step so far back.
    pub fn amending(back: usize, state: &mut State) -> Result<Self, Msg> {
        let form = Self::new(state.game().amending(back)?, state);
        if form.draft().offers.iter().all(|offer| offer.rare) {
            refuse!("no-figure-to-amend", title = Spec::title(form.command().verb));
        }
        Ok(form)
    }

    /// For a command that was played at once, and turned out to have questions.
    pub fn asking(state: &State) -> Self {
        let mut form = Self { only_asks: true, ..Self::of_pending(state) };
        form.focus_on(Focus::Question(0));
        form
    }

    /// For a proposal that has just become the pending command. `Enter` plays it.
    pub fn proposed(state: &State) -> Self {
        let mut form = Self::of_pending(state);
        let first = form.fields().next();
        form.focus_on(first.map_or(Focus::Question(0), Focus::Field));
        form
    }

    fn of_pending(state: &State) -> Self {
        let mut form = Self::default();
        form.follow(state);
        if !form.pending.intent.amends() {
            form.picked = [WHO, TARGET].into_iter().filter(|key| !form.command().named(key).is_empty()).collect();
        }
        form
    }

    /// Opens on this field, unless another must be filled in first.
    pub fn starting_at(mut self, option: &'static str) -> Self {
        let wanted = self.draft().offers.iter().position(|offer| offer.key == Key::Option(option));
        if let Some(index) = self.lacking().or(wanted) {
            self.focus_on(Focus::Field(index));
        }
        self
    }

    pub fn then(self, exit: Exit) -> Self {
        Self { then: Some(exit), ..self }
    }

    /// Refuses, before any more keys are spent, a command that offers this actor nothing to choose from.
    pub fn check_usable(command: &Command, actor: Id, state: &State) -> Result<(), Msg> {
        let offers = state.game().draft(&state.game().intend(command.clone())).offers;
        let is_needed = |offer: &Offer| offer.required || offer.key == Key::Option("weapon");
        if let Some(offer) = offers.iter().find(|offer| offer.closed && offer.choices.is_empty() && is_needed(offer)) {
            refuse!("nothing-to-choose", who = state.view.name(actor), what = offer.key.to_string());
        }
        Ok(())
    }

    pub fn has_fields(&self) -> bool {
        self.draft().offers.iter().any(|offer| !self.is_in_title(offer))
    }

    fn command(&self) -> &Command {
        &self.pending.intent.command
    }

    fn draft(&self) -> &Draft {
        &self.pending.draft
    }

    fn questions(&self) -> &[Offer] {
        self.pending.questions()
    }

    fn is_in_title(&self, offer: &Offer) -> bool {
        offer.kind == Kind::Who && self.picked.iter().any(|option| offer.key == Key::Option(option))
    }

    fn is_hidden(&self, offer: &Offer) -> bool {
        offer.rare && !self.shows_more && self.command().get(&offer.key).is_none()
    }

    /// The places of the offers that are shown.
    fn fields(&self) -> impl Iterator<Item = usize> {
        let is_shown = |offer: &Offer| !self.only_asks && !self.is_in_title(offer) && !self.is_hidden(offer);
        self.draft().offers.iter().enumerate().filter(move |(_, offer)| is_shown(offer)).map(|(index, _)| index)
    }

    /// The first field that must be filled in and is not.
    fn lacking(&self) -> Option<usize> {
        let is_lacking =
            |offer: &Offer| offer.required && offer.preset.is_empty() && self.command().get(&offer.key).is_none();
        self.fields().find(|index| is_lacking(&self.draft().offers[*index]))
    }

    /// Whether some of its dice are on the table, after which the odds no longer hold.
    fn has_rolled(&self) -> bool {
        self.pending.under_way && self.draft().has_rolls()
    }

    /// What is wrong with it, once that is worth saying.
    fn refusal(&self) -> Option<&Msg> {
        let is_open = |index: usize| {
            let offer = &self.draft().offers[index];
            offer.required && self.command().get(&offer.key).is_none()
        };
        let is_ripe = !self.typing && !self.fields().any(is_open) && (self.edited || self.picked.len() > 1);
        self.error.as_ref().or(if is_ripe { self.draft().refusal.as_ref() } else { None })
    }

    fn stops(&self) -> Vec<Focus> {
        let mut stops: Vec<Focus> = self.fields().map(Focus::Field).collect();
        if !self.only_asks && self.draft().offers.iter().any(|offer| self.is_hidden(offer)) {
            stops.push(Focus::More);
        }
        stops.extend((0..self.questions().len()).map(Focus::Question));
        stops
    }

    /// The offer in focus, and the value given to it.
    fn focused(&self) -> Option<(&Offer, Option<&Value>)> {
        match self.focus {
            Focus::Field(index) => self.draft().offers.get(index).map(|offer| (offer, self.command().get(&offer.key))),
            Focus::Question(index) => Some((self.questions().get(index)?, self.answers[index].as_ref())),
            Focus::More => None,
        }
    }

    fn focus_on(&mut self, focus: Focus) {
        (self.focus, self.matches) = (focus, None);
        self.editor = Editor::on(self.focused().and_then(|(_, value)| value));
    }

    fn step(&mut self, by: isize) {
        let stops = self.stops();
        let next = stops.iter().position(|stop| *stop == self.focus).map_or(0, |at| at as isize + by);
        if !stops.is_empty() {
            self.focus_on(stops[next.rem_euclid(stops.len() as isize) as usize]);
        }
    }

    /// Takes up the session's pending command as it now is. The focus and the answers stay with their keys.
    fn follow(&mut self, state: &State) {
        let focus_key = self.focused().map(|(offer, _)| offer.key.clone());
        let earlier = std::mem::replace(&mut self.pending, state.session.pending().cloned().unwrap_or_default());
        let typed = |question: &Offer| {
            let index = earlier
                .draft
                .questions
                .iter()
                .position(|asked| asked.key == question.key && asked.doubt == question.doubt)?;
            self.answers[index].clone()
        };
        self.answers = self.pending.draft.questions.iter().map(typed).collect();
        let place = |offers: &[Offer]| offers.iter().position(|offer| Some(&offer.key) == focus_key.as_ref());
        let kept = match self.focus {
            Focus::Field(_) => place(&self.draft().offers).map(Focus::Field),
            Focus::Question(_) => place(self.questions()).map(Focus::Question),
            Focus::More => Some(Focus::More),
        };
        let stops = self.stops();
        match kept.filter(|kept| stops.contains(kept)) {
            Some(kept) => self.focus = kept,
            None => self.focus_on(stops.first().copied().unwrap_or_default()),
        }
    }

    fn edit(&mut self, key: KeyEvent, state: &mut State) {
        let Some((offer, value)) = self.focused().map(|(offer, value)| (offer.clone(), value.cloned())) else { return };
        if self.search(key, &offer, &field::current(&offer, value.as_ref()), state) {
            // What is wrong with a match is said beside it.
            self.typing = offer.shelf.is_some();
            return;
        }
        let value = self.editor.press(key, &offer, value, state);
        self.matches = searching::suggestions(&offer, &self.editor, state);
        self.typing = field::takes_text(&offer) && !matches!(key.code, KeyCode::Left | KeyCode::Right);
        self.give(&offer, value, state);
    }

    /// Sets the value of the offer in focus.
    fn give(&mut self, offer: &Offer, value: Option<Value>, state: &mut State) {
        if let Focus::Question(index) = self.focus {
            self.answers[index] = value;
            return;
        }
        self.edited = true;
        state.session.revise(offer, value);
        self.follow(state);
    }

    fn enter(&mut self, state: &mut State) -> Reply {
        match self.focus {
            Focus::Question(index) if self.questions().iter().skip(index + 1).any(wants_a_figure) => {
                if self.is_on_a_phone(index, state) && !self.waits_for_phone(index, state) {
                    return self.answer_one(index, state);
                }
                self.step(1);
            }
            Focus::Question(_) => return self.answer_all_but_phones(state),
            Focus::More if self.stops().contains(&Focus::More) => self.show_more(),
            Focus::Field(index) if let Some(lacking) = self.lacking().filter(|lacking| *lacking != index) => {
                self.focus_on(Focus::Field(lacking));
            }
            _ => return self.submit(Vec::new(), state),
        }
        Reply::Stay
    }

    fn show_more(&mut self) {
        let first = self.draft().offers.iter().position(|offer| self.is_hidden(offer));
        self.shows_more = true;
        if let Some(index) = first {
            self.focus_on(Focus::Field(index));
        }
    }

    /// An empty answer takes the question's preset.
    fn answers_given(&self) -> Vec<(Key, Value)> {
        let given = |(question, answer): (&Offer, &Option<Value>)| {
            (question.key.clone(), answer.clone().unwrap_or_else(|| question.preset.as_str().into()))
        };
        self.questions().iter().zip(&self.answers).map(given).collect()
    }

    fn submit(&mut self, answers: Vec<(Key, Value)>, state: &mut State) -> Reply {
        match state.answer(answers.clone()) {
            Ok(Progress::Done(_)) => return self.then.map_or(Reply::Close, Reply::Leave),
            Ok(Progress::Asks) => self.ask(state),
            Err(cause) => {
                let field = || self.refused_field(&cause).map(Focus::Field).filter(|field| *field != self.focus);
                if let Some(refused) = self.refused_answer(answers, &cause, state).map(Focus::Question).or_else(field) {
                    self.focus_on(refused);
                }
                self.error = Some(cause);
            }
        }
        Reply::Stay
    }

    /// The question whose answer is enough to bring this refusal.
    fn refused_answer(&self, answers: Vec<(Key, Value)>, cause: &Msg, state: &State) -> Option<usize> {
        let is_refused =
            |(key, answer): &(Key, Value)| state.session.refusal(key, answer.clone()).as_ref() == Some(cause);
        let (key, _) = answers.into_iter().find(is_refused)?;
        self.questions().iter().position(|question| question.key == key)
    }

    /// The field that a refusal names, or whose value it quotes.
    fn refused_field(&self, cause: &Msg) -> Option<usize> {
        let culprit = cause.culprit()?;
        self.fields().find(|index| {
            let key = &self.draft().offers[*index].key;
            self.command().get(key).is_some_and(|value| key.to_string() == culprit || value.to_string() == culprit)
        })
    }

    fn ask(&mut self, state: &State) {
        self.follow(state);
        self.focus_on(Focus::Question(0));
    }
}

/// Enter goes through each roll and distance. It passes over a choice that has a good preset.
fn wants_a_figure(question: &Offer) -> bool {
    question.roll.is_some() && question.doubt.is_none() || matches!(question.kind, Kind::Number(..))
}

impl Dialog for Form {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        (self.error, self.typing) = (None, false);
        self.touched = (key.code != KeyCode::Enter).then(Instant::now);
        let key = self.as_fixed_key(key, state);
        if self.drops(key) || self.find(key, state) || self.pick_spot(key, state) {
            return Reply::Stay;
        }
        let is_for_the_odds = state.keymap.fight.action(key.code) == Some(Action::Odds);
        let key = if is_for_the_odds { key } else { self.as_digit(key) };
        let action = self.action_of(key, state);
        if action.is_some_and(|action| self.turn_by_key(action, state)) {
            return Reply::Stay;
        }
        let on_text = self.focused().is_some_and(|(offer, _)| field::takes_text(offer));
        let on_prose = on_text && self.draft().odds.is_none();
        let is_unanswered =
            matches!(self.focus, Focus::Question(_)) && self.focused().is_some_and(|(_, value)| value.is_none());
        match key.code {
            KeyCode::Esc => return Reply::Close,
            code if self.editor.has_half_a_tag() && (code == KeyCode::Enter || action == Some(Filling::Next)) => {
                self.edit(KeyCode::Char(' ').into(), state)
            }
            KeyCode::Enter if self.end_search(state) => {}
            KeyCode::Enter => return self.enter(state),
            _ if action == Some(Filling::RollForThem) && !self.awaited(state).is_empty() => {
                return self.submit(self.answers_given(), state);
            }
            _ if action == Some(Filling::Find) && !self.only_asks => self.finding = Some(String::new()),
            _ if action == Some(Filling::Squad) && self.squad(state).is_some() => self.take_squad(state),
            _ if action == Some(Filling::Next) => self.step(1),
            _ if action == Some(Filling::Previous) => self.step(-1),
            code if !on_prose && state.keymap.fight.action(code) == Some(Action::Odds) => {
                state.shows_odds = !state.shows_odds
            }
            KeyCode::Backspace if is_unanswered && self.matches.is_none() && self.pending.can_take_back() => {
                state.session.take_back();
                self.ask(state);
            }
            // The hits can be typed from any field that has no use for a digit.
            KeyCode::Char('0'..='9') if !on_text && self.questions().first().is_some_and(field::takes_text) => {
                self.focus_on(Focus::Question(0));
                self.edit(key, state);
            }
            KeyCode::Right | KeyCode::Char(' ') if self.focus == Focus::More => self.show_more(),
            _ => self.edit(key, state),
        }
        Reply::Stay
    }

    fn is_being_typed_in(&self) -> bool {
        let is_half_answered = matches!(self.focus, Focus::Question(_)) && !self.editor.is_untouched();
        is_half_answered || self.overtaken || self.touched.is_some_and(|touched| touched.elapsed() < PAUSE)
    }

    fn hear(&mut self, state: &mut State) -> Reply {
        self.take_up(state)
    }

    fn paste(&mut self, text: &str, state: &mut State) {
        let Some(offer) = self.focused().map(|(offer, _)| offer.clone()).filter(field::takes_text) else { return };
        (self.error, self.typing) = (None, true);
        let value = self.editor.paste(text);
        self.matches = None;
        self.give(&offer, Some(value), state);
    }

    fn map_use(&self, _: &State) -> MapUse {
        match &self.picking {
            Some(spots) => MapUse::Needed(spots.overlay()),
            None if self.draft().marks.is_empty() => MapUse::Usual,
            None => MapUse::Elsewhere,
        }
    }

    fn click(&mut self, point: Point, state: &mut State) -> Reply {
        self.take_spot(Spot::Point(point), state);
        Reply::Stay
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        if let Some(spots) = &self.picking {
            spots.draw(buffer, state, &msg!("pick-spot", title = Spec::title(self.command().verb)), None);
            return None;
        }
        draw::form(self, buffer, state)
    }
}
