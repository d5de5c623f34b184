//! Values that a form supplies or drops by itself.

use crate::command::Command;
use crate::fight::Choice;
use crate::game::Draft;
use crate::store::files;
use crate::text::{Msg, msg, names};
use crate::tui::desk::Desk;

/// The command with its stale values dropped, and with a value for each field that needs one and can have one.
pub fn settle(mut command: Command, draft: &Draft, suspect: &[String]) -> Command {
    for key in suspect.iter().filter(|key| draft.offers.iter().all(|offer| offer.key != **key)) {
        command.unset(key);
    }
    for offer in &draft.offers {
        let choices = offer.choices.iter().map(|choice| (&choice.value, choice.value.as_str()));
        let chosen = command.get(&offer.key).map(|value| names::search(value, choices).ok().flatten());
        let usual = Some(&offer.preset).filter(|preset| !preset.is_empty()).or(offer
            .choices
            .first()
            .filter(|_| offer.closed)
            .map(|first| &first.value));
        match (chosen, usual) {
            (Some(Some(value)), _) if offer.closed && command.get(&offer.key) != Some(value) => {
                command.set(&offer.key, value)
            }
            (Some(None), _) if offer.closed && suspect.contains(&offer.key) => command.unset(&offer.key),
            (None, Some(usual)) if offer.required && offer.closed => command.set(&offer.key, usual),
            _ => {}
        }
    }
    command
}

/// The files that a party might come from: other fights of this game, then what is in this folder.
pub fn parties(desk: &Desk) -> Vec<Choice> {
    let fights = desk.home.fights();
    let others = fights
        .iter()
        .filter(|fight| fight.head.ruleset == desk.game().head().ruleset && Some(&*fight.path) != desk.session.path());
    let saved = others
        .map(|fight| Choice::new(fight.path.display(), msg!("aside", main = &fight.head.name, aside = fight.date())));
    let nearby =
        files::list(".".as_ref(), "ron").into_iter().filter(|path| fights.iter().all(|fight| fight.path != *path));
    saved.chain(nearby.map(|path| Choice::new(path.display(), Msg::text(&*path)))).collect()
}
