//! One line to type: a scene's name, or the file that it comes from.

use std::path::Path;

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use super::arrange;
use crate::game::{Opening, Session};
use crate::store::campaign::Number;
use crate::store::files;
use crate::text::{Msg, msg, plain};
use crate::tui::campaign::{Cursor, moves};
use crate::tui::dialogs::{self, Dialog, Reply};
use crate::tui::hints::{self, Hint};
use crate::tui::look::FOCUS;
use crate::tui::state::State;
use crate::tui::{lines, paste};

pub enum Purpose {
    File,
    Blank,
    Encounter(Box<Session>),
    Copy(Number),
    Rename(Number),
}

pub struct Naming {
    purpose: Purpose,
    input: Input,
    /// Nothing was typed yet, so typing replaces the suggestion.
    untouched: bool,
    error: Option<Msg>,
}

impl Naming {
    pub fn new(purpose: Purpose, suggestion: String) -> Self {
        Self { purpose, input: suggestion.into(), untouched: true, error: None }
    }

    /// For the scene that this encounter or sample is to be.
    pub fn of_file(path: &Path, state: &State) -> Result<Self, Msg> {
        let opening = Opening { names: state.lang, ..Opening::reading(state.setup.home.clone()) };
        let encounter = opening.open(path).map_err(|problem| problem.brief())?;
        let title = encounter.game.title().to_owned();
        Ok(Self::new(Purpose::Encounter(encounter.into()), title))
    }

    fn finish(&self, state: &mut State) -> Result<Reply, Msg> {
        let text = self.input.value().trim();
        let scene = match &self.purpose {
            Purpose::File => {
                let path = files::dropped(text).unwrap_or_else(|| files::typed_path(text));
                return Self::of_file(&path, state).map(Reply::open);
            }
            Purpose::Blank => arrange(state, |campaign| campaign.add_blank(text)),
            Purpose::Encounter(encounter) => arrange(state, |campaign| campaign.add(text, encounter)),
            Purpose::Copy(scene) => arrange(state, |campaign| campaign.copy(*scene, text)),
            Purpose::Rename(scene) => arrange(state, |campaign| campaign.rename(*scene, text).map(|()| *scene)),
        }?;
        let open = state.campaign_mut()?;
        open.list.cursor = Cursor::Scene(scene);
        match &self.purpose {
            Purpose::Blank => return Ok(begin_preparing(scene, state)),
            Purpose::Encounter(encounter) => state.remark(encounter.remarks.clone()),
            Purpose::Rename(_) if open.campaign.running() == Some(scene) => {
                open.parked.iter_mut().for_each(|running| running.game.rename(text));
            }
            _ => {}
        }
        Ok(Reply::Close)
    }
}

fn begin_preparing(scene: Number, state: &mut State) -> Reply {
    match moves::prepare(state, scene).map(|()| dialogs::house_rule(state)) {
        Ok(form @ Reply::Open(_)) => form,
        Ok(_) => Reply::Close,
        Err(cause) => dialogs::refuse(&cause, state),
    }
}

impl Dialog for Naming {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        self.error = None;
        match key.code {
            KeyCode::Esc => return Reply::Close,
            KeyCode::Enter => match self.finish(state) {
                Ok(reply) => return reply,
                Err(cause) => self.error = Some(cause),
            },
            code => {
                if std::mem::take(&mut self.untouched) && code.as_char().is_some() && key.modifiers.is_empty() {
                    self.input.reset();
                }
                self.input.handle_event(&Event::Key(key));
            }
        }
        Reply::Stay
    }

    fn paste(&mut self, text: &str, _: &mut State) {
        if std::mem::take(&mut self.untouched) {
            self.input.reset();
        }
        paste::insert(&mut self.input, text);
        self.error = None;
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let (title, label) = match self.purpose {
            Purpose::File => (msg!("key-new-scene"), msg!("home-file")),
            Purpose::Blank | Purpose::Encounter(_) => (msg!("key-new-scene"), msg!("home-name")),
            Purpose::Copy(_) => (msg!("key-copy"), msg!("home-name")),
            Purpose::Rename(_) => (msg!("key-rename"), msg!("home-name")),
        };
        let label = state.say(&label) + " ";
        let width = lines::dialog_width(buffer.area);
        let scroll = self.input.visual_scroll(width - plain::width(&label) - 1);
        let column = plain::width(&label) + self.input.visual_cursor().saturating_sub(scroll);
        let text = plain::plain(plain::split_at_width(self.input.value(), scroll).1);
        let mut shown =
            vec![Line::from(vec![label.into(), Span::styled(text, if self.untouched { FOCUS } else { Style::new() })])];
        shown.extend(self.error.iter().flat_map(|cause| lines::wrap(&lines::refusal(state.lang, cause), width)));
        let keys = hints::line(state.lang, &[Hint::keys([KeyCode::Enter], msg!("does-go")), Hint::cancel()]);
        let inside = lines::dialog(buffer, &state.say(&title), keys, shown.len());
        lines::put(buffer, inside, &shown);
        Some(Position::new(inside.x + column.min(width) as u16, inside.y))
    }
}
