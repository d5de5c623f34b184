//! The screen, driven by keys and read back as text.

mod brawl;
mod campaigns;
mod characters;
mod chase;
mod edited;
mod flows;
mod forms;
mod french;
mod held_keys;
mod keys;
mod launching;
mod layout;
mod looks;
mod map;
mod odds;
mod offered;
mod pasting;
mod pickers;
mod planes;
mod reference;
mod refusals;
mod searching;
mod settings;
mod smaller_games;
mod sheets;
mod snapshots;

use std::path::Path;
use std::sync::Arc;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;

use super::Look;
use super::app::App;
use super::keymap::Keymap;
use super::look::KEY;
use super::palette::Palette;
use crate::game::Opening;
use crate::store::Home;
use crate::text::{Lang, plain};

const MOST_FIELDS: usize = 60;
const ENGLISH: Look = Look { lang: Lang::En, ascii: false, color: true, palette: Palette::USUAL };
const FRENCH: Look = Look { lang: Lang::Fr, ..ENGLISH };

/// The screen's words on one line.
fn unwrapped(screen: &str) -> String {
    screen.replace('│', "").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn setup(opening: &Opening) -> crate::players::Setup {
    crate::players::Setup {
        address: "127.0.0.1:0".parse().unwrap(),
        links: None,
        home: opening.home.clone(),
        lang: Lang::En,
        deliver: Arc::new(drop),
        redraw: Arc::new(|| {}),
    }
}

struct Gm {
    app: App,
    folder: TempDir,
}

impl Gm {
    /// With no file, at the launcher.
    fn opening(file: &str, look: Look) -> Self {
        Self::with_keymap(file, look, Keymap::default())
    }

    fn with_keymap(file: &str, look: Look, keymap: Keymap) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let opening = Opening {
            seed: Some(1),
            screen: Some(Arc::new(|| {})),
            ..Opening::reading(Home::new(Some(folder.path().into())))
        };
        let files: Vec<_> = file.lines().map(Into::into).collect();
        Self { app: App::new(&files, opening.clone(), setup(&opening), look, keymap).unwrap(), folder }
    }

    fn at(sample: &str) -> Self {
        Self::opening(&format!("sample:{sample}"), ENGLISH)
    }

    /// For what another thread brings. It gives up after a minute.
    #[track_caller]
    fn waits_for(&mut self, text: &str) -> &mut Self {
        for _ in 0..3000 {
            self.app.catch_up();
            if self.screen_at(80, 24).contains(text) {
                break;
            }
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        self.sees(text)
    }

    /// One key for each character.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.app.press(
                match key {
                    '\n' => KeyCode::Enter,
                    '\t' => KeyCode::Tab,
                    '⇤' => KeyCode::BackTab,
                    '⎋' => KeyCode::Esc,
                    '⌫' => KeyCode::Backspace,
                    '←' => KeyCode::Left,
                    '→' => KeyCode::Right,
                    '↑' => KeyCode::Up,
                    '↓' => KeyCode::Down,
                    letter => KeyCode::Char(letter),
                }
                .into(),
            );
        }
        self
    }

    /// What stands on screen before the value that has the focus. It ends with that field's label.
    fn before_the_focus(&self) -> Option<String> {
        let buffer = self.buffer(80, 24);
        buffer.content.chunks(80).find_map(|row| {
            let bracket = row.iter().position(|cell| matches!(cell.symbol(), "[" | "‹") && Some(cell.fg) == KEY.fg)?;
            Some(row[..bracket].iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned())
        })
    }

    /// Tabs to the field of this label, and presses these keys in it.
    #[track_caller]
    fn fills(&mut self, label: &str, keys: &str) -> &mut Self {
        for _ in 0..MOST_FIELDS {
            if self.before_the_focus().is_some_and(|text| text.ends_with(&format!(" {label}"))) {
                return self.keys(keys);
            }
            self.app.press(KeyCode::Tab.into());
        }
        panic!("no field {label:?} in\n{}", self.screen_at(80, 24));
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.app.paste(text);
        self
    }

    fn buffer(&self, width: u16, height: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.draw(&mut buffer);
        buffer
    }

    fn screen_at(&self, width: u16, height: u16) -> String {
        let row = |cells: &[ratatui::buffer::Cell]| {
            let mut text = String::new();
            for (column, cell) in cells.iter().enumerate() {
                // A wide letter covers the cell after it.
                text += if plain::width(&text) > column { "" } else { cell.symbol() };
            }
            text.trim_end().replace('\u{a0}', " ")
        };
        self.buffer(width, height).content.chunks(width.max(1).into()).map(row).collect::<Vec<_>>().join("\n")
    }

    /// The screen once the disk has caught up, so that the title bar is the same in every run.
    fn settled_at(&mut self, width: u16, height: u16) -> String {
        self.app.rescue().unwrap();
        self.screen_at(width, height)
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen_at(80, 24);
        assert!(screen.contains(text) || unwrapped(&screen).contains(text), "no {text:?} in\n{screen}");
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        let screen = self.screen_at(80, 24);
        assert!(!screen.contains(text), "{text:?} in\n{screen}");
        self
    }

    /// No dialog is open.
    #[track_caller]
    fn is_done(&mut self) -> &mut Self {
        self.sees("? all keys")
    }
}
