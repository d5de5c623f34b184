//! What the GM is asked before the party moves: whether to end its fight, or to play what is being prepared.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::command::{Command, verbs};
use crate::game::SceneState;
use crate::store::campaign::Number;
use crate::text::{Msg, msg};
use crate::tui::campaign::moves;
use crate::tui::dialogs::form::Form;
use crate::tui::dialogs::{self, Dialog, Reply};
use crate::tui::keymap::Action;
use crate::tui::list::{List, ListRow};
use crate::tui::state::State;
use crate::tui::{hints, lines};

/// What waits for the party to leave its scene.
#[derive(Clone)]
pub enum Errand {
    Play(Number),
    Perform(Action),
    Form(Command),
    Run(Command),
}

#[derive(Clone)]
enum Answer {
    Play(Number),
    EndTheScene(Errand),
    Cancel,
}

struct Question {
    title: Msg,
    text: Msg,
    answers: List<Answer>,
}

fn ask<const N: usize>(title: Msg, text: Msg, answers: [(Msg, Answer); N], state: &State) -> Reply {
    let answers = answers.map(|(label, answer)| ListRow::new(state.say(&label), String::new(), answer));
    Reply::open(Question { title, text, answers: List::new(answers.into()) })
}

pub fn offer_to_play(scene: Number, state: &State) -> Reply {
    let answers = [(msg!("ask-play-yes"), Answer::Play(scene)), (msg!("ask-play-no"), Answer::Cancel)];
    ask(msg!("ask-play-title"), msg!("ask-play", name = state.game().title()), answers, state)
}

pub fn play(scene: Number, state: &mut State) -> Result<Reply, Msg> {
    if state.campaign_mut()?.campaign.state(scene) == SceneState::Prepared && moves::is_mid_scene(state) {
        state.flush()?;
        return Ok(ask_to_end(Errand::Play(scene), state));
    }
    moves::play(state, scene).map(|()| Reply::Close)
}

/// For a command that the session on screen refuses. At home, the way is open once the party is back.
pub fn shut_out(verb: &str, refusal: Msg, errand: Errand, state: &State) -> Result<Reply, Msg> {
    let is_for_the_scene = [verbs::UNDO, verbs::REDO, verbs::AMEND, verbs::RETRACT].contains(&verb)
        || !Action::of(state.game().grammar().spec(verb)?).serves_at_home();
    if state.home().is_none() || is_for_the_scene { Err(refusal) } else { Ok(ask_to_end(errand, state)) }
}

fn ask_to_end(errand: Errand, state: &State) -> Reply {
    let game = &state.live().game;
    let running = state.campaign.as_ref().and_then(|open| open.campaign.running());
    let fighting = game.view().clock.running;
    let answers = [
        (msg!("ask-end-yes", fighting = fighting), Answer::EndTheScene(errand)),
        (msg!("ask-end-back"), running.map_or(Answer::Cancel, Answer::Play)),
        (msg!("ask-end-no"), Answer::Cancel),
    ];
    ask(msg!("ask-end-title"), msg!("ask-end", name = game.title(), fighting = fighting), answers, state)
}

fn end_the_scene(errand: Errand, state: &mut State) -> Result<Reply, Msg> {
    moves::rejoin_the_party(state);
    // If the end calls for a roll, the GM sees to that in the scene.
    if state.view.clock.running
        && let form @ Reply::Open(_) = dialogs::run(Command::new(verbs::END), state)?
    {
        return Ok(form);
    }
    if !matches!(errand, Errand::Play(_)) {
        moves::bring_the_party_home(state)?;
    }
    match errand {
        Errand::Play(scene) => moves::play(state, scene).map(|()| Reply::Close),
        Errand::Perform(action) => dialogs::try_to(action, state),
        Errand::Form(command) => Ok(Reply::open(Form::of(command, state))),
        Errand::Run(command) => dialogs::run(command, state),
    }
}

impl Dialog for Question {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        let outcome = match (key.code, self.answers.chosen().cloned()) {
            (KeyCode::Enter, Some(Answer::Play(scene))) => play(scene, state),
            (KeyCode::Enter, Some(Answer::EndTheScene(errand))) => end_the_scene(errand, state),
            (KeyCode::Enter | KeyCode::Esc, _) => Ok(Reply::Close),
            (other, _) => {
                self.answers.move_by(other);
                Ok(Reply::Stay)
            }
        };
        outcome.unwrap_or_else(|cause| dialogs::refuse(&cause, state))
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let text = lines::paragraph(state.say(&self.text), Style::new(), lines::dialog_width(buffer.area));
        let answers = self.answers.shown().len() as u16;
        let keys = hints::line(state.lang, &hints::choosing());
        let inside = lines::dialog(buffer, &state.say(&self.title), keys, text.len() + usize::from(answers));
        lines::put(buffer, Rect { height: inside.height - answers, ..inside }, &text);
        self.answers.draw(buffer, Rect { y: inside.bottom() - answers, height: answers, ..inside });
        None
    }
}
