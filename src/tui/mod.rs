//! The screen. It knows no ruleset: it draws a `View` and fills in `Offer`s.

mod app;
mod campaign;
mod fight_screen;
mod state;
mod dialogs;
mod hints;
mod keyboard;
mod keymap;
mod launcher;
mod lines;
mod list;
mod look;
mod panes;
mod paste;
mod problem;
mod route;
mod settings;
mod terminal;

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};

use anyhow::Result;
pub use look::Look;
pub use settings::Settings;

use crate::game::Opening;
use crate::players::{Address, Setup};
use crate::store::Problem;
use crate::text::refuse;
use app::App;
use terminal::{Input, Screen};

/// What the command line says of the players' phones.
pub struct Share {
    /// Given, sharing begins at once.
    pub address: Option<Address>,
    pub links: Option<PathBuf>,
}

/// `mistake` is what kept the settings file from being used.
pub fn run(
    files: &[PathBuf],
    opening: Opening,
    share: Share,
    mut look: Look,
    settings: &Settings,
    mistake: Option<Problem>,
) -> Result<()> {
    if !std::io::stdin().is_terminal() || !std::io::stdout().is_terminal() {
        refuse!("no-terminal");
    }
    let (sender, inputs) = mpsc::channel();
    let waking = sender.clone();
    let calling = sender.clone();
    let setup = Setup {
        address: share.address.unwrap_or_default(),
        links: share.links,
        home: opening.home.clone(),
        lang: look.lang,
        deliver: Arc::new(move |call| drop(calling.send(Input::Phone(call)))),
        redraw: Arc::new(move || drop(waking.send(Input::Redraw))),
    };
    look.color &= settings.colors;
    let opening = Opening { screen: Some(setup.redraw.clone()), ..opening };
    let mut app = App::new(files, opening, setup, look, settings.keymap())?;
    app.mistake = mistake;
    if share.address.is_some() {
        app.share();
    }
    let screen = Screen::enter(sender, |buffer| app.draw(buffer))?;
    let played = play(&mut app, screen, &inputs);
    app.rescue()?;
    played
}

/// Blocks until something happens, and draws once for all that has.
fn play(app: &mut App, mut screen: Screen, inputs: &mpsc::Receiver<Input>) -> Result<()> {
    loop {
        for input in [next_input(app, inputs)?].into_iter().chain(inputs.try_iter()) {
            match input {
                Input::Key(key) => app.press(key),
                Input::Paste(text) => app.paste(&text),
                Input::Click(cell) => app.click(cell),
                Input::Phone(call) => app.hear(call),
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
        app.catch_up();
        screen.draw(|buffer| app.draw(buffer))?;
        screen.capture_mouse(app.wants_the_mouse())?;
    }
}

/// The phones are told after the frame is drawn, while the loop would otherwise be waiting.
fn next_input(app: &mut App, inputs: &mpsc::Receiver<Input>) -> Result<Input> {
    while let Some(wait) = app.publish() {
        if let Ok(input) = inputs.recv_timeout(wait) {
            return Ok(input);
        }
    }
    Ok(inputs.recv()?)
}

#[cfg(test)]
mod tests;
