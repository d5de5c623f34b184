//! The screen. It knows no ruleset: it draws a `View` and fills in `Offer`s.

mod app;
mod fight_screen;
mod state;
mod dialogs;
mod hints;
mod keymap;
mod launcher;
mod lines;
mod list;
mod look;
mod panes;
mod paste;
mod problem;
mod settings;
mod terminal;

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};

use anyhow::Result;
pub use look::Look;
pub use settings::Settings;

use crate::game::Opening;
use crate::store::Problem;
use crate::text::refuse;
use app::App;
use terminal::{Input, Screen};

/// `mistake` is what kept the settings file from being used.
pub fn run(
    file: Option<PathBuf>,
    opening: Opening,
    mut look: Look,
    settings: &Settings,
    mistake: Option<Problem>,
) -> Result<()> {
    if !std::io::stdin().is_terminal() || !std::io::stdout().is_terminal() {
        refuse!("no-terminal");
    }
    let (sender, inputs) = mpsc::channel();
    let waking = sender.clone();
    let wake = Arc::new(move || drop(waking.send(Input::Redraw)));
    look.color &= settings.colors;
    let mut app = App::new(file.as_deref(), Opening { screen: Some(wake), ..opening }, look, settings.keymap())?;
    app.mistake = mistake;
    let played = play(&mut app, Screen::enter(sender)?, &inputs);
    app.rescue()?;
    played
}

/// Blocks until something happens, and draws once for all that has.
fn play(app: &mut App, mut screen: Screen, inputs: &mpsc::Receiver<Input>) -> Result<()> {
    loop {
        screen.draw(|buffer| app.draw(buffer))?;
        for input in [inputs.recv()?].into_iter().chain(inputs.try_iter()) {
            match input {
                Input::Key(key) => app.press(key),
                Input::Paste(text) => app.paste(&text),
                Input::Redraw => {}
                Input::Suspend(stopping) => {
                    app.flush();
                    screen.suspend(stopping)?;
                }
                Input::Resume => screen.take_over()?,
                Input::Gone => return Ok(()),
            }
            if app.has_quit() {
                return Ok(());
            }
        }
    }
}

#[cfg(test)]
mod tests;
