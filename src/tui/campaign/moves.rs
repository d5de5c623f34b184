//! From page to page of a campaign. If a move fails, the party is where it was.

use super::{Cursor, Page};
use crate::game::{Campaign, SceneState, Session};
use crate::players::Phones;
use crate::store::Problem;
use crate::store::campaign::Number;
use crate::text::Msg;
use crate::tui::state::State;

/// Whether something has been played in the party's scene, and its fight is yet to end.
pub fn is_mid_scene(state: &State) -> bool {
    let game = &state.live().game;
    let is_in_a_scene = state.campaign.as_ref().is_some_and(|open| open.campaign.running().is_some());
    is_in_a_scene && !game.log().is_empty() && !game.view().clock.is_over()
}

/// Shows the home. The party comes too, unless it is in the middle of a scene.
pub fn go_home(state: &mut State) -> Result<(), Msg> {
    rejoin_the_party(state);
    if state.page() == Some(Page::Home) {
        Ok(())
    } else if is_mid_scene(state) {
        step_aside(state, Page::Home, Campaign::party)
    } else {
        bring_the_party_home(state)
    }
}

pub fn bring_the_party_home(state: &mut State) -> Result<(), Msg> {
    take_the_party(state, Page::Home, |campaign, leaving| campaign.go_home(Some(leaving)))
}

/// A scene that is past playing is only shown.
pub fn play(state: &mut State, scene: Number) -> Result<(), Msg> {
    let open = state.campaign_mut()?;
    open.list.cursor = Cursor::Scene(scene);
    match open.campaign.state(scene) {
        SceneState::Running => {
            rejoin_the_party(state);
            Ok(())
        }
        SceneState::Played if !is_resumable(state, scene) => {
            step_aside(state, Page::Reading(scene), |campaign| campaign.look_at(scene))
        }
        _ => take_the_party(state, Page::Playing, |campaign, leaving| campaign.play(scene, Some(leaving))),
    }
}

/// The campaign goes by its files, which may be a step behind.
fn is_resumable(state: &State, scene: Number) -> bool {
    let is_the_last = state.campaign.as_ref().is_some_and(|open| open.campaign.resumable() == Some(scene));
    is_the_last && state.live().game.log().is_empty()
}

pub fn prepare(state: &mut State, scene: Number) -> Result<(), Msg> {
    step_aside(state, Page::Preparing(scene), |campaign| campaign.prepare(scene))
}

/// Puts the party's own session back on screen, if another is.
pub fn rejoin_the_party(state: &mut State) {
    let Some(open) = &mut state.campaign else { return };
    let page = if open.campaign.running().is_some() { Page::Playing } else { Page::Home };
    if let Some(session) = open.parked.take() {
        state.show(session);
        state.turn_to(page);
    }
}

/// To a session that the party and the phones do not follow.
fn step_aside(
    state: &mut State,
    page: Page,
    open: impl FnOnce(&Campaign) -> Result<Session, Problem>,
) -> Result<(), Msg> {
    state.flush()?;
    let session = open(&state.campaign_mut()?.campaign).map_err(|problem| problem.brief())?;
    let left = state.show(session);
    state.campaign_mut()?.parked.get_or_insert(left);
    state.turn_to(page);
    Ok(())
}

fn take_the_party(
    state: &mut State,
    page: Page,
    travel: impl FnOnce(&mut Campaign, &Session) -> Result<Session, Problem>,
) -> Result<(), Msg> {
    state.flush()?;
    let Some(open) = &mut state.campaign else { return Ok(()) };
    let leaving = open.parked.as_ref().unwrap_or(&state.session);
    let session = travel(&mut open.campaign, leaving).map_err(|problem| problem.brief())?;
    open.parked = None;
    state.show(session);
    state.phones = state.phones.take().map(Phones::for_another_fight);
    state.turn_to(page);
    Ok(())
}
