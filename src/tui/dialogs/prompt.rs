//! The `:` prompt, for any fight command.

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::text::{Line, Span};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use super::completion::{self, Completion};
use super::{Dialog, Reply};
use crate::command::{self, Command};
use crate::fight::Id;
use crate::text::{Msg, msg, names, plain, refuse, typed};
use crate::tui::keymap::Action;
use crate::tui::lines::{self, Text};
use crate::tui::look::{BOLD, DIM, FOCUS};
use crate::tui::paste;
use crate::tui::state::State;

pub struct Prompt {
    input: Input,
    completion: Completion,
    /// The completion that Tab last put in.
    tried: Option<usize>,
    /// How many lines back in the history.
    back: usize,
    error: Option<Msg>,
}

impl Prompt {
    pub fn new(state: &State) -> Self {
        Self { input: Input::default(), completion: completion::complete("", state), tried: None, back: 0, error: None }
    }

    /// Runs a line that a key is bound to. One that ends with a space is left open, to be finished.
    pub fn enter(line: &str, state: &mut State) -> Result<Reply, Msg> {
        let prompt = Self { input: line.into(), completion: completion::complete(line, state), ..Self::new(state) };
        if line.ends_with(' ') { Ok(Reply::open(prompt)) } else { prompt.run(state) }
    }

    fn complete(&mut self, by: isize) {
        let Completion { stem, words, .. } = &self.completion;
        let Some(count) = Some(words.len() as isize).filter(|count| *count > 0) else { return };
        let index = self.tried.map_or(by.min(0), |tried| tried as isize + by).rem_euclid(count) as usize;
        let space = if count == 1 && !words[index].ends_with('=') { " " } else { "" };
        self.input = format!("{stem}{}{space}", words[index]).into();
        self.tried = (count > 1).then_some(index);
    }

    fn recall(&mut self, back: usize, state: &State) {
        self.back = back.min(state.typed.len());
        self.input = state.typed.get(state.typed.len() - self.back).cloned().unwrap_or_default().into();
    }

    fn run(&self, state: &mut State) -> Result<Reply, Msg> {
        let text = self.input.value();
        if !text.trim().is_empty() && state.typed.last().is_none_or(|last| last != text) {
            state.typed.push(text.into());
        }
        let Some(line) = command::Line::parse_on_screen(text)? else { return Ok(Reply::Close) };
        if let Some(action) = Action::at_the_prompt(&line.verb) {
            return Ok(super::perform(action, state));
        }
        let intent = state.game().read(&line).map_err(|cause| unknown_tag(&line, state).unwrap_or(cause))?;
        check_tags(&line, &intent.command, state)?;
        super::submit(intent, state)
    }
}

/// On screen a lone letter looks like a tag, but a command reads it as the start of a name.
fn check_tags(line: &command::Line, command: &Command, state: &State) -> Result<(), Msg> {
    let named: Vec<Id> = command.values.iter().flat_map(|(_, value)| value.ids()).copied().collect();
    let texts = line.words.iter().chain(line.options.iter().map(|(_, value)| value));
    for letter in texts.flat_map(|text| typed::items(text)).filter(|word| word.len() == 1) {
        if let Some(tagged) = Id::of_tag(letter).and_then(|who| state.view.card(who))
            && let Ok(found) = state.game().roster().find(letter)
            && named.contains(&found)
            && found != tagged.id
            && !names::same(state.view.name(found), letter)
        {
            refuse!("tag-needs-at", tag = tagged.id.tag(), who = &tagged.name);
        }
    }
    Ok(())
}

/// The same slip, where no name begins with the letter.
fn unknown_tag(line: &command::Line, state: &State) -> Option<Msg> {
    let spec = state.game().grammar().spec(&line.verb).ok()?;
    let names = spec.placed().zip(&line.words).filter(|(param, _)| param.kind.names_someone());
    let mut letters = names.flat_map(|(_, text)| typed::items(text)).filter(|word| word.len() == 1);
    let tagged = state.view.card(Id::of_tag(letters.find(|letter| state.game().roster().find(letter).is_err())?)?)?;
    Some(msg!("tag-needs-at", tag = tagged.id.tag(), who = &tagged.name))
}

impl Dialog for Prompt {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        self.error = None;
        let cycling = self.tried.take();
        match key.code {
            KeyCode::Esc => return Reply::Close,
            KeyCode::Backspace if self.input.value().is_empty() => return Reply::Close,
            KeyCode::Enter => match self.run(state) {
                Ok(reply) => return reply,
                Err(cause) => self.error = Some(cause),
            },
            KeyCode::Tab | KeyCode::BackTab => {
                self.tried = cycling;
                self.complete(if key.code == KeyCode::Tab { 1 } else { -1 });
            }
            KeyCode::Up => self.recall(self.back + 1, state),
            KeyCode::Down => self.recall(self.back.saturating_sub(1), state),
            _ => drop(self.input.handle_event(&Event::Key(key))),
        }
        if self.tried.is_none() {
            self.completion = completion::complete(self.input.value(), state);
        }
        Reply::Stay
    }

    fn paste(&mut self, text: &str, state: &mut State) {
        paste::insert(&mut self.input, text);
        (self.error, self.tried) = (None, None);
        self.completion = completion::complete(self.input.value(), state);
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let screen = buffer.area;
        let width = usize::from(buffer.area.width) - 2;
        let word = |(index, word): (usize, &String)| {
            [Span::styled(word.clone(), if self.tried == Some(index) { FOCUS } else { DIM }), "  ".into()]
        };
        let skipped = self.tried.unwrap_or(0).saturating_sub(4);
        let usage = self.completion.usage.iter().map(|usage| Span::styled(format!("{usage}   "), BOLD));
        let advice: Text =
            usage.chain(self.completion.words.iter().enumerate().skip(skipped).take(40).flat_map(word)).collect();
        let mut shown = self
            .error
            .as_ref()
            .map_or(vec![advice], |cause| lines::wrap(&lines::typed_refusal(state.lang, cause), width));
        let scroll = self.input.visual_scroll(width);
        shown.push(Line::raw(format!(":{}", plain::split_at_width(self.input.value(), scroll).1)));
        lines::put_over(buffer, screen, &shown);
        Some(Position::new(
            1 + self.input.visual_cursor().saturating_sub(scroll).min(width) as u16,
            screen.bottom() - 1,
        ))
    }
}
