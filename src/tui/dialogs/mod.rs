//! What opens over the panes, and which key opens it.

mod balance;
mod completion;
mod destination;
mod folder;
mod forecast;
mod form;
mod help;
mod home;
mod leave;
mod leftovers;
mod library;
mod likely;
mod menu;
mod pager;
mod pasted;
mod phones;
mod picker;
mod prompt;
mod proposals;
mod spots;
mod stack;
mod steps;
mod tags;

use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::campaign::{Page, moves};
use super::keymap::{Action, Subject};
use super::panes::log::{self, Depth};
use super::panes::{MapUse, scene, sheet};
use super::state::State;
use crate::command::{Command, Point, verbs};
use crate::game::{Intent, Progress};
use crate::store::files;
use crate::text::{Msg, msg, refuse};
use form::Form;
use home::Errand;
use pager::Pager;
pub use stack::Stack;

pub trait Dialog {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply;
    /// One line of plain text, for a dialog that has somewhere to type it.
    fn paste(&mut self, _text: &str, _state: &mut State) {}
    /// Whether the GM is in the middle of something that the fight must not move under.
    fn is_a_command(&self) -> bool {
        true
    }

    /// Whether it asks how to leave the fight.
    fn is_a_way_out(&self) -> bool {
        false
    }

    fn is_being_typed_in(&self) -> bool {
        false
    }

    /// A phone has answered or changed the pending command.
    fn hear(&mut self, _state: &mut State) -> Reply {
        Reply::Stay
    }

    fn map_use(&self, _state: &State) -> MapUse {
        MapUse::Usual
    }

    /// On the map, while a spot can be picked there.
    fn click(&mut self, _point: Point, _state: &mut State) -> Reply {
        Reply::Stay
    }

    /// Returns where the cursor goes.
    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position>;
}

#[derive(Clone, Copy)]
pub enum Exit {
    /// To a campaign's home.
    Home,
    Launcher,
    Quit,
}

pub enum Reply {
    Stay,
    Close,
    /// In place of the one that replies.
    Open(Box<dyn Dialog>),
    Leave(Exit),
}

impl Reply {
    fn open(dialog: impl Dialog + 'static) -> Self {
        Self::Open(Box::new(dialog))
    }
}

pub fn perform(action: Action, state: &mut State) -> Reply {
    try_to(action, state).unwrap_or_else(|cause| refuse(&cause, state))
}

fn refuse(cause: &Msg, state: &mut State) -> Reply {
    state.refuse(cause);
    Reply::Close
}

fn try_to(action: Action, state: &mut State) -> Result<Reply, Msg> {
    if let Some(verb) = action.verb()
        && let Err(refusal) = state.session.check_open(verb)
    {
        return home::shut_out(verb, refusal, Errand::Perform(action), state);
    }
    Ok(match action {
        Action::Next if let Some(Page::Preparing(scene)) = state.page() => home::offer_to_play(scene, state),
        Action::Next if state.session.is_unattended() => {
            state.session.attend();
            Reply::open(Form::asking(state))
        }
        Action::Proposal => proposals::open(state)?,
        Action::Decline => proposals::decline(state)?,
        Action::Next => run(Command::new(if state.view.clock.running { verbs::NEXT } else { verbs::START }), state)?,
        Action::Run(verb) => run(Command::new(verb), state)?,
        Action::Begin(verb, subject) => picker::begin(verb, subject, None, state)?,
        Action::AttackAgain => {
            let last = state.game().recall(verbs::ATTACK, None).ok_or_else(|| msg!("no-attack-yet"))?;
            picker::begin(verbs::ATTACK, Subject::Active, Some(last), state)?
        }
        Action::Amend => Reply::open(Form::amending(1, state)?),
        Action::Steps => Reply::open(steps::Steps::new(state)?),
        Action::Volley => picker::begin_together(verbs::ATTACK, state)?,
        Action::March => picker::begin_together(verbs::MOVE, state)?,
        Action::Map if !state.has_a_floor() => refuse!("no-map", key = state.keymap.way_to(verbs::MOVE, verbs::APART)),
        Action::Map => {
            state.is_map_toggled = !state.is_map_toggled;
            Reply::Close
        }
        Action::Scene => {
            let lines: Vec<_> = scene::lines(state).collect();
            if lines.is_empty() {
                refuse!("no-scene");
            }
            Reply::open(Pager::new(state.say(&msg!("pane-scene")), lines))
        }
        Action::Library => Reply::open(library::Library::new(state)),
        Action::Select(rows) => {
            match state.campaign.as_mut().filter(|open| open.page == Page::Home) {
                Some(home) => home.list.move_by(rows, &state.view.order, &mut state.selected),
                None => state.selected = state.row_after(rows),
            }
            Reply::Close
        }
        Action::Sheet => {
            let who = state.selected.ok_or_else(|| msg!("nobody-here"))?;
            Reply::open(Pager::new(
                state.say(&Msg::text(state.view.name(who))),
                sheet::of(state, who, pager::USUAL_WIDTH),
            ))
        }
        Action::Log => {
            let lines = state.game().log().iter().flat_map(|entry| log::lines_of(state.lang, entry, Depth::All));
            Reply::open(Pager::new(state.say(&msg!("log")), lines.collect()).of_the_log())
        }
        Action::Typed(line) => prompt::Prompt::enter(line.trim_start_matches(':'), state)?,
        Action::Menu => Reply::open(menu::Menu::new(state)),
        Action::Prompt => Reply::open(prompt::Prompt::new(state)),
        Action::Odds => {
            state.shows_odds = !state.shows_odds;
            state.notice = Some(state.say(&msg!("odds-shown", shown = state.shows_odds)).into());
            Reply::Close
        }
        Action::Forecast => Reply::open(forecast::Forecasting::start(state)?),
        Action::Phones => Reply::open(phones::Sharing::open(state)?),
        Action::Help => Reply::open(Pager::new(state.say(&msg!("help-title")), help::lines(state))),
        Action::AtHome(action) => home::perform(action, state)?,
        // A preparation is closed on the way, so it gets the care of a fight that is left.
        Action::GoHome if matches!(state.page(), Some(Page::Preparing(_))) => leave::leave(Exit::Home, state),
        Action::GoHome => moves::go_home(state).map(|()| Reply::Close)?,
        Action::Launcher => leave::leave(Exit::Launcher, state),
        Action::Quit => leave::leave(Exit::Quit, state),
    })
}

fn run(command: Command, state: &mut State) -> Result<Reply, Msg> {
    submit(state.game().intend(command), state)
}

pub fn house_rule(state: &mut State) -> Reply {
    state.game().house_rule().map_or(Reply::Stay, |command| Reply::open(Form::of(command, state)))
}

/// For text that is pasted with no dialog open.
pub fn pasted(text: &str, state: &mut State) -> Reply {
    let opened = match files::dropped(text).filter(|_| state.home().is_some()) {
        Some(file) => home::dropped(&file, state),
        None => pasted::Pasted::open(text, state),
    };
    opened.unwrap_or_else(|cause| refuse(&cause, state))
}

/// Plays what needs no form. One opens only if the table must be asked something.
fn submit(intent: Intent, state: &mut State) -> Result<Reply, Msg> {
    if let Err(refusal) = state.session.check_open(intent.command.verb) {
        return home::shut_out(intent.command.verb, refusal, Errand::Run(intent.command), state);
    }
    Ok(match state.submit(intent)? {
        Progress::Done(_) => Reply::Close,
        Progress::Asks => Reply::open(Form::asking(state)),
    })
}
