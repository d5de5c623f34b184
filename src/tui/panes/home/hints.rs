//! The home's hint bar, which follows the cursor.

use crate::command::{Moment, verbs};
use crate::game::SceneState;
use crate::text::{Msg, msg};
use crate::tui::campaign::{Cursor, OpenCampaign, Prospect};
use crate::tui::keymap::{Action, AtHome};
use crate::tui::state::State;

/// The names of the actions that matter most.
pub fn relevant(state: &State, open: &OpenCampaign) -> Vec<&'static str> {
    use AtHome::{Archive, Character, Copy, Earlier, Later, NewScene, Play, Prepare, Recap, Rename};
    let has_a_party = !state.view.cards.is_empty();
    let scene = open.list.chosen().ok();
    let is_on_a_member = has_a_party && open.list.cursor == Cursor::Party;
    let prospect = scene.and_then(|scene| open.outlook.of(scene.number));
    let specs = state.game().grammar().offered().filter(|spec| spec.hinted == Some(Moment::AfterTheFight));
    let care = Vec::from_iter(specs.map(|spec| spec.verb).filter(|verb| ![verbs::REST, verbs::AWARD].contains(verb)));
    let when: &[(bool, &[&'static str])] = &[
        (!has_a_party, &[verbs::IMPORT, Character.name()]),
        (is_on_a_member || open.list.cursor != Cursor::Party, &[Play.name()]),
        (is_on_a_member || scene.is_some_and(|scene| scene.state == SceneState::Prepared), &[Prepare.name()]),
        (true, &[NewScene.name()]),
        (has_a_party && open.list.stops().is_empty(), &[verbs::IMPORT, Character.name()]),
        (has_a_party, &[verbs::REST, verbs::AWARD, Recap.name()]),
        (!state.game().log().is_empty(), &[verbs::UNDO]),
        (true, &[Action::Menu.name()]),
        (has_a_party, &care),
        (prospect.and_then(Prospect::casualties).is_some(), &[Action::Forecast.name()]),
        (has_a_party, &[Action::Phones.name(), verbs::EPISODE, verbs::TELL]),
        (scene.is_some(), &[Copy.name(), Rename.name(), Earlier.name(), Later.name(), Archive.name()]),
        (true, &[Action::Quit.name()]),
    ];
    when.iter().filter(|(applies, _)| *applies).flat_map(|(_, names)| *names).copied().collect()
}

/// For an action whose meaning depends on the row.
pub fn wording(action: Action, open: &OpenCampaign) -> Option<Msg> {
    let Action::AtHome(action) = action else { return None };
    match (action, open.list.cursor, open.list.chosen().ok().map(|scene| scene.state)) {
        (AtHome::Play, Cursor::Party, _) => Some(Action::Sheet.about()),
        (AtHome::Prepare, Cursor::Party, _) => Some(msg!("key-set")),
        (AtHome::Play, Cursor::Archive, _) | (AtHome::Play, _, Some(SceneState::Played)) => Some(msg!("key-open")),
        (AtHome::Play, _, Some(SceneState::Running)) => Some(msg!("key-resume")),
        _ => None,
    }
}
