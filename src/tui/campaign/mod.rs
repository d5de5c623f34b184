//! A campaign on screen. Its home and its scenes are sessions, which take turns in the one [`State`].

mod list;
pub mod moves;
mod outlook;

use std::path::Path;

pub use list::{Cursor, SceneList};
pub use outlook::{Outlook, Prospect};

use super::Look;
use super::keymap::Keymap;
use super::state::State;
use crate::game::{Campaign, Opening, SceneState, Session};
use crate::players::Setup;
use crate::store::campaign::Number;
use crate::store::{Problem, files};
use crate::text::{Msg, msg};

/// What is on screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Home,
    /// The scene that the party is in.
    Playing,
    Preparing(Number),
    /// A scene that was played.
    Reading(Number),
}

pub struct OpenCampaign {
    pub page: Page,
    /// The session that the party is in, while another is on screen. The phones stay with it.
    pub parked: Option<Session>,
    pub list: SceneList,
    pub outlook: Outlook,
    /// The user's, from which each page's is made.
    keymap: Keymap,
    /// Last, so that its lock outlasts its sessions.
    pub campaign: Campaign,
}

/// At its home, unless the way there is barred.
pub fn open(path: &Path, opening: &Opening, setup: Setup, look: Look, keymap: &Keymap) -> Result<State, Problem> {
    if opening.save.is_some() || opening.party.is_some() {
        return Err(files::problem(path, msg!("campaign-has-its-own")));
    }
    let mut campaign = Campaign::open(path, opening)?;
    let (page, session) = match campaign.running() {
        Some(scene) => (Page::Playing, campaign.play(scene, None)?),
        None => (Page::Home, campaign.go_home(None)?),
    };
    let mut state = State::new(session, setup, look, keymap);
    let (list, outlook) = Default::default();
    state.campaign = Some(OpenCampaign { page, parked: None, list, outlook, keymap: keymap.clone(), campaign });
    state.turn_to(page);
    if let Err(cause) = moves::go_home(&mut state) {
        state.refuse(&cause);
    }
    state.look_ahead();
    Ok(state)
}

impl State {
    pub fn page(&self) -> Option<Page> {
        self.campaign.as_ref().map(|open| open.page)
    }

    /// The campaign, while its home is on screen.
    pub fn home(&self) -> Option<&OpenCampaign> {
        self.campaign.as_ref().filter(|open| open.page == Page::Home)
    }

    /// For what only a campaign's keys lead to.
    pub fn campaign_mut(&mut self) -> Result<&mut OpenCampaign, Msg> {
        self.campaign.as_mut().ok_or_else(|| msg!("no-campaign"))
    }

    pub fn parked(&self) -> Option<&Session> {
        self.campaign.as_ref()?.parked.as_ref()
    }

    /// The session that the players are in.
    pub fn live(&self) -> &Session {
        self.parked().unwrap_or(&self.session)
    }

    /// Once the session of that page is on screen.
    fn turn_to(&mut self, page: Page) {
        let Some(open) = &mut self.campaign else { return };
        let grammar = self.session.game.grammar();
        open.page = page;
        open.outlook = Outlook::default();
        if page == Page::Home {
            self.keymap = open.keymap.at_home(grammar);
            open.list.come_home(open.campaign.scenes());
        } else {
            self.keymap = open.keymap.in_a_scene(grammar);
        }
    }

    /// Keeps the home's forecasts in step with the party and the scenes.
    pub fn look_ahead(&mut self) {
        let Some(OpenCampaign { page: Page::Home, list, outlook, campaign, .. }) = &mut self.campaign else { return };
        let prepared = list.in_sight().filter(|row| row.state == SceneState::Prepared).map(|row| row.number);
        outlook.follow(campaign, &self.session, prepared.collect(), &self.setup.redraw);
    }

    /// The scene that is being prepared, or that the home's cursor is on, with the party in it.
    pub fn scene_with_the_party(&self) -> Result<Option<Session>, Msg> {
        let Some(open) = &self.campaign else { return Ok(None) };
        let scene = match open.page {
            Page::Home => open.list.chosen()?.number,
            Page::Preparing(scene) => scene,
            Page::Playing | Page::Reading(_) => return Ok(None),
        };
        self.flush()?;
        open.campaign.look_at(scene).map(Some).map_err(|problem| problem.brief())
    }
}
