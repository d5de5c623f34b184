//! The form that makes a campaign.

use std::path::PathBuf;

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use super::offers;
use crate::game::{Blank, Campaign, Opening};
use crate::store::{Home, Problem, files};
use crate::text::{Lang, Msg, msg, names, plain};
use crate::tui::hints::{self, Hint};
use crate::tui::look::{DIM, KEY};
use crate::tui::{lines, paste};

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Name,
    Game,
    Folder,
}

const FIELDS: [Field; 3] = [Field::Name, Field::Game, Field::Folder];

impl Field {
    fn label(self) -> Msg {
        match self {
            Self::Name => msg!("founding-name"),
            Self::Game => msg!("founding-game"),
            Self::Folder => msg!("founding-folder"),
        }
    }
}

pub struct Founding {
    home: Home,
    name: Input,
    games: Vec<Blank>,
    game: usize,
    /// While it is empty, the folder follows the name.
    folder: Input,
    focus: usize,
    refusal: Option<Msg>,
}

impl Founding {
    pub fn new(home: Home) -> Self {
        let (name, folder) = Default::default();
        Self { home, name, games: offers::blanks(), game: 0, folder, focus: 0, refusal: None }
    }

    fn path(&self) -> PathBuf {
        match self.folder.value().trim() {
            "" => self.home.new_campaign(self.name.value()),
            typed => files::typed_path(typed),
        }
    }

    fn input(&mut self) -> Option<&mut Input> {
        match FIELDS[self.focus] {
            Field::Name => Some(&mut self.name),
            Field::Game => None,
            Field::Folder => Some(&mut self.folder),
        }
    }

    /// Returns the campaign's folder once it is made.
    pub fn press(&mut self, key: KeyEvent, opening: &Opening) -> Option<PathBuf> {
        self.refusal = None;
        let (fields, games) = (FIELDS.len(), self.games.len());
        match (key.code, self.input()) {
            (KeyCode::Enter, _) => return self.found(opening).map_err(|cause| self.refusal = Some(cause)).ok(),
            (KeyCode::Tab | KeyCode::Down, _) => self.focus = (self.focus + 1) % fields,
            (KeyCode::BackTab | KeyCode::Up, _) => self.focus = (self.focus + fields - 1) % fields,
            (_, Some(input)) => drop(input.handle_event(&Event::Key(key))),
            (KeyCode::Right | KeyCode::Char(' '), None) => self.game = (self.game + 1) % games,
            (KeyCode::Left, None) => self.game = (self.game + games - 1) % games,
            (_, None) => {}
        }
        None
    }

    pub fn paste(&mut self, text: &str) {
        let dropped = files::dropped(text).filter(|_| FIELDS[self.focus] == Field::Folder);
        let text = dropped.map_or_else(|| paste::one_line(text), |folder| folder.display().to_string());
        self.input().into_iter().for_each(|input| paste::insert(input, &text));
    }

    fn found(&self, opening: &Opening) -> Result<PathBuf, Msg> {
        let (name, path) = (names::checked(self.name.value().trim())?, self.path());
        let made = Campaign::create(&path, &name, self.games.get(self.game), &[], opening);
        made.map(|_| path).map_err(|problem: Problem| problem.brief())
    }

    /// Returns where the cursor goes.
    pub fn draw(&self, buffer: &mut Buffer, lang: Lang) -> Option<Position> {
        let width = lines::dialog_width(buffer.area);
        let labels = FIELDS.map(|field| lang.say(&field.label()));
        let margin = labels.iter().map(|label| plain::width(label)).fold(0, usize::max) + 1;
        let room = width.saturating_sub(margin + 5);
        let typed = |input: &Input| plain::split_at_width(input.value(), input.visual_scroll(room)).1.to_owned();
        let row = |(place, field): (usize, Field)| {
            let (open, value, close) = match field {
                Field::Name => ("[ ", Span::raw(plain::fit(&typed(&self.name), room + 1)), " ]"),
                Field::Game => ("‹ ", Span::raw(lang.say(&self.games[self.game].title)), " ›"),
                Field::Folder if self.folder.value().is_empty() => {
                    ("[ ", Span::styled(plain::fit(&lang.say(&Msg::text(&*self.path())), room + 1), DIM), " ]")
                }
                Field::Folder => ("[ ", Span::raw(plain::fit(&typed(&self.folder), room + 1)), " ]"),
            };
            let sign = |sign| Span::styled(sign, if place == self.focus { KEY } else { DIM });
            Line::from_iter([Span::raw(plain::fit(&labels[place], margin)), sign(open), value, sign(close)])
        };
        let mut rows = Vec::from_iter(FIELDS.into_iter().enumerate().map(row));
        rows.push(Line::default());
        rows.extend(match &self.refusal {
            Some(cause) => lines::wrap(&lines::refusal(lang, cause), width),
            None => lines::paragraph(lang.say(&msg!("founding-about")), Style::new().italic(), width),
        });
        let keys = [
            Hint::keys([KeyCode::Enter], msg!("does-go")),
            Hint::keys([KeyCode::Tab], msg!("does-fields")),
            Hint::keys([KeyCode::Left, KeyCode::Right], msg!("does-change")),
            Hint::cancel(),
        ];
        let inside =
            lines::dialog(buffer, &lang.say(&msg!("launcher-new-campaign")), hints::line(lang, &keys), rows.len());
        lines::put(buffer, inside, &rows);
        let input = match FIELDS[self.focus] {
            Field::Name => &self.name,
            Field::Game => return None,
            Field::Folder => &self.folder,
        };
        let column = margin + 2 + input.visual_cursor().saturating_sub(input.visual_scroll(room));
        Some(Position::new(inside.x + column as u16, inside.y + self.focus as u16))
    }
}
