//! What the keys of a campaign's home do.

mod naming;
mod question;
mod sources;

use std::path::Path;

pub use question::{Errand, offer_to_play, shut_out};

use super::Reply;
use super::form::Form;
use crate::command::{Command, WHO, verbs};
use crate::game::{Campaign, SceneState};
use crate::report;
use crate::store::Problem;
use crate::text::{Msg, msg, refuse};
use crate::tui::campaign::{Cursor, moves};
use crate::tui::keymap::{Action, AtHome, Subject};
use crate::tui::state::State;
use naming::{Naming, Purpose};

pub fn perform(action: AtHome, state: &mut State) -> Result<Reply, Msg> {
    let list = &mut state.campaign_mut()?.list;
    match (action, list.cursor) {
        (AtHome::Play, Cursor::Party) => super::try_to(Action::Sheet, state),
        (AtHome::Play, Cursor::Archive) => {
            list.is_unfolded = !list.is_unfolded;
            Ok(Reply::Close)
        }
        (AtHome::Play, Cursor::Scene(scene)) => question::play(scene, state),
        (AtHome::Prepare, Cursor::Party) => {
            let who = state.selected.ok_or_else(|| msg!("nobody-here"))?;
            open_form(Command::new(verbs::SET).with(WHO, who), state)
        }
        (AtHome::Prepare, _) => {
            let row = list.chosen()?;
            if row.state != SceneState::Prepared {
                refuse!("scene-past-preparing", name = &row.name);
            }
            let scene = row.number;
            moves::prepare(state, scene).map(|()| Reply::Close)
        }
        (AtHome::NewScene, _) => Ok(Reply::open(sources::Sources::new(state))),
        (AtHome::Copy, _) => {
            let row = list.chosen()?;
            let (scene, name) = (row.number, row.name.clone());
            Ok(Reply::open(Naming::new(Purpose::Copy(scene), state.say(&msg!("home-copy-name", name = name)))))
        }
        (AtHome::Rename, _) => {
            list.chosen().map(|row| Reply::open(Naming::new(Purpose::Rename(row.number), row.name.clone())))
        }
        (AtHome::Earlier, _) => reorder(-1, state),
        (AtHome::Later, _) => reorder(1, state),
        (AtHome::Archive, _) => archive(state),
        (AtHome::Recap, _) => recap(state),
        (AtHome::Character, _) => open_form(state.game().new_character(), state),
        (AtHome::Command(verb), _) => super::try_to(Action::Begin(verb, Subject::Picked), state),
    }
}

/// An encounter becomes a scene, and anything else is taken for a character.
pub fn dropped(file: &Path, state: &mut State) -> Result<Reply, Msg> {
    if file.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron")) {
        return Naming::of_file(file, state).map(Reply::open);
    }
    state.game().grammar().spec(verbs::IMPORT)?;
    open_form(Command::new(verbs::IMPORT).with("file", &*file.to_string_lossy()), state)
}

fn open_form(command: Command, state: &mut State) -> Result<Reply, Msg> {
    match state.session.check_open(command.verb) {
        Ok(()) => Ok(Reply::open(Form::of(command, state))),
        Err(refusal) => shut_out(command.verb, refusal, Errand::Form(command), state),
    }
}

/// Changes the campaign's scenes, and lists them anew.
fn arrange<T>(state: &mut State, change: impl FnOnce(&mut Campaign) -> Result<T, Problem>) -> Result<T, Msg> {
    let open = state.campaign_mut()?;
    let outcome = change(&mut open.campaign).map_err(|problem| problem.cause())?;
    open.list.update(open.campaign.scenes());
    Ok(outcome)
}

fn reorder(by: isize, state: &mut State) -> Result<Reply, Msg> {
    let list = &state.campaign_mut()?.list;
    if let (scene, Some(other)) = (list.chosen()?.number, list.neighbor(by)) {
        arrange(state, |campaign| campaign.swap(scene, other))?;
    }
    Ok(Reply::Close)
}

fn archive(state: &mut State) -> Result<Reply, Msg> {
    let row = state.campaign_mut()?.list.chosen()?;
    if row.state == SceneState::Running && !row.archived {
        refuse!("party-is-away");
    }
    let (scene, archived) = (row.number, !row.archived);
    let notice = msg!("home-archived", name = &row.name, archived = archived);
    arrange(state, |campaign| campaign.archive(scene, archived))?;
    state.notice = Some(state.say(&notice).into());
    Ok(Reply::Close)
}

fn recap(state: &mut State) -> Result<Reply, Msg> {
    state.flush()?;
    let (lang, is_ascii) = (state.lang, state.is_ascii);
    let written =
        report::write_recap(&state.campaign_mut()?.campaign, lang, is_ascii).map_err(|problem| problem.brief())?;
    state.notice = Some(state.say(&written).into());
    Ok(Reply::Close)
}
