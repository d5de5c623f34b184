//! The `:` prompt, for any fight command.

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::text::{Line, Span};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use super::completion::{self, Completion};
use super::{Dialog, Reply};
use crate::command::{self, Kind};
use crate::fight::Id;
use crate::text::{Msg, names, plain, refuse, typed};
use crate::tui::desk::Desk;
use crate::tui::keymap::Action;
use crate::tui::lines::{self, Text};
use crate::tui::look::{BOLD, DIM, FOCUS};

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
    pub fn new(desk: &Desk) -> Self {
        Self { input: Input::default(), completion: completion::complete("", desk), tried: None, back: 0, error: None }
    }

    fn complete(&mut self, by: isize) {
        let Completion { stem, words, .. } = &self.completion;
        let Some(count) = Some(words.len() as isize).filter(|count| *count > 0) else { return };
        let index = self.tried.map_or(by.min(0), |tried| tried as isize + by).rem_euclid(count) as usize;
        let space = if count == 1 && !words[index].ends_with('=') { " " } else { "" };
        self.input = format!("{stem}{}{space}", words[index]).into();
        self.tried = (count > 1).then_some(index);
    }

    fn recall(&mut self, back: usize, desk: &Desk) {
        self.back = back.min(desk.typed.len());
        self.input = desk.typed.get(desk.typed.len() - self.back).cloned().unwrap_or_default().into();
    }

    fn run(&self, desk: &mut Desk) -> Result<Reply, Msg> {
        let text = self.input.value();
        if !text.trim().is_empty() && desk.typed.last().is_none_or(|last| last != text) {
            desk.typed.push(text.into());
        }
        let Some(line) = command::Line::parse(text)? else { return Ok(Reply::Close) };
        match line.verb.as_str() {
            "q" | "quit" => Ok(super::perform(Action::Quit, desk)),
            "help" => Ok(super::perform(Action::Help, desk)),
            _ => {
                let order = desk.game().read(&line)?;
                check_tags(&order.command, desk)?;
                super::run(order, desk)
            }
        }
    }
}

/// On screen a lone letter looks like a tag, but a command reads it as the start of a name.
fn check_tags(command: &command::Command, desk: &Desk) -> Result<(), Msg> {
    let spec = desk.game().grammar().spec(command.verb)?;
    let naming = spec.params.iter().filter(|param| matches!(param.kind, Kind::Who | Kind::Targets));
    for word in naming.flat_map(|param| typed::items(command.text(param.name))).filter(|word| word.len() == 1) {
        let (tagged, named) = (Id::of_tag(word).and_then(|who| desk.view.card(who)), desk.game().find(word));
        if let Some(card) =
            tagged.filter(|card| named != [card.id] && !named.iter().any(|who| names::same(desk.view.name(*who), word)))
        {
            refuse!("tag-needs-at", tag = card.id.tag(), who = &card.name);
        }
    }
    Ok(())
}

impl Dialog for Prompt {
    fn press(&mut self, key: KeyEvent, desk: &mut Desk) -> Reply {
        self.error = None;
        let cycling = self.tried.take();
        match key.code {
            KeyCode::Esc => return Reply::Close,
            KeyCode::Backspace if self.input.value().is_empty() => return Reply::Close,
            KeyCode::Enter => match self.run(desk) {
                Ok(reply) => return reply,
                Err(cause) => self.error = Some(cause),
            },
            KeyCode::Tab | KeyCode::BackTab => {
                self.tried = cycling;
                self.complete(if key.code == KeyCode::Tab { 1 } else { -1 });
            }
            KeyCode::Up => self.recall(self.back + 1, desk),
            KeyCode::Down => self.recall(self.back.saturating_sub(1), desk),
            _ => drop(self.input.handle_event(&Event::Key(key))),
        }
        if self.tried.is_none() {
            self.completion = completion::complete(self.input.value(), desk);
        }
        Reply::Stay
    }

    fn draw(&self, buffer: &mut Buffer, desk: &Desk) -> Option<Position> {
        let (screen, width) = (buffer.area, usize::from(buffer.area.width) - 2);
        let word = |(index, word): (usize, &String)| {
            [Span::styled(word.clone(), if self.tried == Some(index) { FOCUS } else { DIM }), "  ".into()]
        };
        let skipped = self.tried.unwrap_or(0).saturating_sub(4);
        let usage = self.completion.usage.iter().map(|usage| Span::styled(format!("{usage}   "), BOLD));
        let advice: Text =
            usage.chain(self.completion.words.iter().enumerate().skip(skipped).take(40).flat_map(word)).collect();
        let mut shown =
            self.error.as_ref().map_or(vec![advice], |cause| lines::wrap(&lines::refusal(desk.lang, cause), width));
        let scroll = self.input.visual_scroll(width);
        shown.push(Line::raw(format!(":{}", plain::split_at_width(self.input.value(), scroll).1)));
        lines::put_over(buffer, screen, &shown);
        Some(Position::new(
            1 + self.input.visual_cursor().saturating_sub(scroll).min(width) as u16,
            screen.bottom() - 1,
        ))
    }
}
