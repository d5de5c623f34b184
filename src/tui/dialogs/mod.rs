//! What opens over the panes, and which key opens it.

mod completion;
mod forecast;
mod form;
mod help;
mod leave;
mod library;
mod menu;
mod pager;
mod picker;
mod prompt;
mod tags;

use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::desk::Desk;
use super::keymap::{Action, Subject};
use super::panes::log::{self, Detail};
use super::panes::sheet;
use crate::command::Command;
use crate::fight::Stop;
use crate::game::Order;
use crate::text::{Msg, msg};
use form::Form;
use pager::Pager;

pub trait Dialog {
    fn press(&mut self, key: KeyEvent, desk: &mut Desk) -> Reply;
    /// Returns where the cursor goes.
    fn draw(&self, buffer: &mut Buffer, desk: &Desk) -> Option<Position>;
}

#[derive(Clone, Copy)]
pub enum Exit {
    Launcher,
    Quit,
}

pub enum Reply {
    Stay,
    Close,
    /// In place of the one that is open.
    Open(Box<dyn Dialog>),
    Leave(Exit),
}

impl Reply {
    fn open(dialog: impl Dialog + 'static) -> Self {
        Self::Open(Box::new(dialog))
    }
}

pub fn perform(action: Action, desk: &mut Desk) -> Reply {
    try_to(action, desk).unwrap_or_else(|cause| refuse(&cause, desk))
}

fn refuse(cause: &Msg, desk: &mut Desk) -> Reply {
    desk.refuse(cause);
    Reply::Close
}

fn try_to(action: Action, desk: &mut Desk) -> Result<Reply, Msg> {
    Ok(match action {
        Action::Next => run(Command::new(if desk.view.clock.running { "next" } else { "start" }).into(), desk)?,
        Action::Run(verb) => run(Command::new(verb).into(), desk)?,
        Action::Begin(verb, subject) => picker::begin(verb, subject, None, desk)?,
        Action::AttackAgain => {
            let last = desk.last("attack", None).ok_or_else(|| msg!("no-attack-yet"))?;
            picker::begin("attack", Subject::Active, Some(last), desk)?
        }
        Action::Amend => Reply::open(Form::new(desk.game().last_order()?, desk)),
        Action::Library => Reply::open(library::Library::new(desk)),
        Action::Select(rows) => {
            desk.selected = desk.row_after(rows);
            Reply::Close
        }
        Action::Sheet => {
            let who = desk.selected.ok_or_else(|| msg!("nobody-here"))?;
            Reply::open(Pager::new(desk.say(&Msg::text(desk.view.name(who))), sheet::of(desk, who, pager::USUAL_WIDTH)))
        }
        Action::Log => {
            let lines = desk.game().log().iter().flat_map(|entry| log::lines_of(desk.lang, entry, Detail::All));
            Reply::open(Pager::new(desk.say(&msg!("log")), lines.collect()).at_end())
        }
        Action::Menu => Reply::open(menu::Menu::new(desk)),
        Action::Prompt => Reply::open(prompt::Prompt::new(desk)),
        Action::Odds => {
            desk.shows_odds = !desk.shows_odds;
            desk.notice = Some(desk.say(&msg!("odds-shown", shown = desk.shows_odds)).into());
            Reply::Close
        }
        Action::Forecast => Reply::open(forecast::Forecasting::start(desk)?),
        Action::Help => Reply::open(Pager::new(
            desk.say(&msg!("help-title")),
            help::lines(desk.lang, &desk.keymap, desk.game().grammar()),
        )),
        Action::Launcher => leave::leave(Exit::Launcher, desk),
        Action::Quit => leave::leave(Exit::Quit, desk),
    })
}

/// Plays an order that needs no form. One opens only if the table must be asked something.
fn run(order: Order, desk: &mut Desk) -> Result<Reply, Msg> {
    match desk.play(&order) {
        Ok(()) => Ok(Reply::Close),
        Err(Stop::Ask(_)) => Ok(Reply::open(Form::asking(order, desk))),
        Err(Stop::Refused(cause)) => Err(cause),
    }
}
