//! Stat blocks or a roster that were pasted: what was understood of each and what was not, before anybody is added.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::{Dialog, Reply};
use crate::command::{Command, verbs};
use crate::fight::SkillFigures;
use crate::fight::verbs::imports::{self, Import};
use crate::fight::view::SheetLine;
use crate::game::Arrival;
use crate::store::files;
use crate::text::{Msg, Word, msg, plain, refuse};
use crate::tui::hints::{self, Hint};
use crate::tui::lines::{self, Text};
use crate::tui::look::{FOCUS, WARNING};
use crate::tui::panes::sheet;
use crate::tui::state::State;

const NAMES_SHOWN: usize = 5;
const PAGE: usize = 8;

pub struct Pasted {
    /// It is kept in the command, so that the step can be corrected later.
    text: String,
    figures: Option<SkillFigures>,
    arrivals: Vec<Arrival>,
    /// As typed. Empty is one.
    counts: Vec<String>,
    chosen: usize,
    top: usize,
}

impl Pasted {
    pub fn open(text: &str, state: &State) -> Result<Reply, Msg> {
        if text.len() as u64 > files::LARGEST {
            refuse!("paste-too-long", most = (files::LARGEST >> 20) as usize);
        }
        let text = imports::folded(text);
        Self::read(&text, None, state).or_else(|doubt| {
            // If an answer is all that it takes, the refusal is a question.
            Self::read(&text, Some(SkillFigures::Ratings), state).map_err(|_| doubt.clone())?;
            Ok(Reply::open(Question { text, doubt }))
        })
    }

    fn read(text: &str, figures: Option<SkillFigures>, state: &State) -> Result<Reply, Msg> {
        let mut arrivals = state.game().preview(&imports::unfolded(text), figures)?;
        for arrival in &mut arrivals {
            arrival.sheet.retain(|line| !matches!(line, SheetLine::Monitors(_)));
        }
        let counts = vec![String::new(); arrivals.len()];
        Ok(Reply::open(Self { text: text.into(), figures, arrivals, counts, chosen: 0, top: 0 }))
    }

    fn count(&self, place: usize) -> &str {
        if self.counts[place].is_empty() { "1" } else { &self.counts[place] }
    }

    fn details(&self, state: &State, width: usize) -> Vec<Text> {
        let Arrival { warnings, remarks, sheet, .. } = &self.arrivals[self.chosen];
        let said = |messages: &[Msg], style: Style| {
            Vec::from_iter(
                messages.iter().flat_map(|text| lines::paragraph(plain::capitalized(&state.say(text)), style, width)),
            )
        };
        let understood = sheet::render(state.lang, sheet, width).into_iter().filter(|line| line.width() > 0);
        said(warnings, WARNING).into_iter().chain(understood).chain(said(remarks, Style::new())).collect()
    }
}

impl Dialog for Pasted {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        let blocks = self.arrivals.len();
        let count = &mut self.counts[self.chosen];
        match key.code {
            KeyCode::Esc => return Reply::Close,
            KeyCode::Enter => {
                let counts: Vec<&str> = (0..blocks).map(|place| self.count(place)).collect();
                let mut import = Command::new(verbs::IMPORT)
                    .with(Import::KEYS.text, self.text.as_str())
                    .with(Import::KEYS.counts, counts.join(","));
                if let Some(figures) = self.figures {
                    import = import.with(Import::KEYS.skills, figures.word());
                }
                match super::run(import, state) {
                    Ok(reply) => return reply,
                    Err(cause) => state.refuse(&cause),
                }
            }
            KeyCode::Char(digit @ '0'..='9') if count.len() < 3 => count.push(digit),
            KeyCode::Backspace => drop(count.pop()),
            KeyCode::Down | KeyCode::Tab => (self.chosen, self.top) = ((self.chosen + 1) % blocks, 0),
            KeyCode::Up | KeyCode::BackTab => (self.chosen, self.top) = ((self.chosen + blocks - 1) % blocks, 0),
            KeyCode::PageDown | KeyCode::Char(' ') => {
                self.top =
                    (self.top + PAGE).min(self.details(state, super::pager::USUAL_WIDTH).len().saturating_sub(PAGE))
            }
            KeyCode::PageUp => self.top = self.top.saturating_sub(PAGE),
            _ => {}
        }
        Reply::Stay
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let mut keys = vec![Hint::keys([KeyCode::Enter], msg!("does-add")), Hint::new("0-9", msg!("does-count"))];
        if self.arrivals.len() > 1 {
            keys.push(Hint::keys([KeyCode::Up, KeyCode::Down], msg!("does-choose")));
        }
        keys.extend([Hint::keys([KeyCode::Char(' ')], msg!("does-page")), Hint::cancel()]);
        let inside = frame(buffer, state, &keys);
        let width = usize::from(inside.width);
        let row = |(place, arrival): (usize, &Arrival)| {
            let text =
                format!("{:>3} × {} · {}", self.count(place), plain::plain(&arrival.name), state.say(&arrival.summary));
            Line::styled(plain::fit(&text, width), if place == self.chosen { FOCUS } else { Style::new() })
        };
        let first = lines::window(self.arrivals.len(), NAMES_SHOWN, self.chosen);
        let mut text: Vec<Text> = self.arrivals.iter().enumerate().skip(first).take(NAMES_SHOWN).map(row).collect();
        text.push(Line::default());
        text.extend(self.details(state, width).into_iter().skip(self.top));
        lines::put(buffer, inside, &text);
        None
    }
}

/// Whether the figures after skills are ratings or pools.
struct Question {
    text: String,
    doubt: Msg,
}

impl Dialog for Question {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        let figures = match key.code {
            KeyCode::Esc => return Reply::Close,
            KeyCode::Char('1') => SkillFigures::Ratings,
            KeyCode::Char('2') => SkillFigures::Pools,
            _ => return Reply::Stay,
        };
        Pasted::read(&self.text, Some(figures), state).unwrap_or_else(|cause| super::refuse(&cause, state))
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let keys = [Hint::new("1", Msg::term("ratings")), Hint::new("2", Msg::term("pools")), Hint::cancel()];
        let inside = frame(buffer, state, &keys);
        let question = lines::paragraph(state.say(&self.doubt), Style::new(), usize::from(inside.width));
        lines::put(buffer, inside, &Vec::from_iter(question));
        None
    }
}

/// The last line stays free for a refusal.
fn frame(buffer: &mut Buffer, state: &State, keys: &[Hint]) -> Rect {
    let area = Rect { y: 1, height: buffer.area.height - 2, ..buffer.area };
    lines::boxed(buffer, area, &state.say(&msg!("paste-title")), hints::line(state.lang, keys))
}
