//! The title bar, and the hint bar that shows what can be done here and now.

use ratatui::text::{Line, Span};

use crate::fight::{Side, Status};
use crate::rules;
use crate::store::Saving;
use crate::text::{Msg, msg, names, plain};
use crate::tui::hints::{self, Hint};
use crate::tui::lines::Text;
use crate::tui::look::{ALARM, BOLD, DIM, WARNING};
use crate::tui::state::State;

pub fn title(state: &State, width: usize) -> Text {
    let head = state.game().head();
    let (saving, style) = match state.session.saving() {
        Some(Saving::Failing(cause)) => (msg!("saving-fails", cause = cause), ALARM),
        Some(Saving::Behind) => (msg!("saving-behind"), WARNING),
        _ => (msg!("saving-done"), DIM),
    };
    let mut stage = format!("{} · ", state.say(&state.view.stage()));
    if let Some(phones) = &state.phones {
        let sitters = phones.sitters();
        let connected = sitters.iter().filter(|sitter| sitter.is_connected).count();
        stage += &format!("{} · ", state.say(&msg!("share-count", connected = connected, players = sitters.len())));
    }
    let saving = plain::cut(&state.say(&saving), width.saturating_sub(plain::width(&stage) + 2));
    let room = width.saturating_sub(plain::width(&stage) + plain::width(&saving) + 3);
    let name = plain::cut(&plain::plain(state.game().title()), room);
    let game = plain::fit(&format!(" · {}", state.say(&rules::title(head.ruleset))), room - plain::width(&name));
    Line::from(vec![
        " ".into(),
        Span::styled(name, BOLD),
        game.into(),
        " ".into(),
        Span::styled(stage, BOLD),
        Span::styled(saving, style),
    ])
}

/// The names of the actions that matter most as the fight stands.
fn relevant(state: &State) -> Vec<&'static str> {
    let view = &state.view;
    let clock = &state.view.clock;
    let fighting = || view.cards.iter().filter(|card| card.status == Status::Up && !card.presence.offstage);
    let any_up = |foes: bool| fighting().any(|card| (card.side == Side::Foes) == foes);
    let squad = clock.active.map(|active| names::without_number(view.name(active)));
    let has_squad = view.waiting.iter().any(|who| Some(names::without_number(view.name(*who))) == squad);
    let when = [
        (view.cards.is_empty(), &["new", "party", "import", "launcher"][..]),
        (!view.cards.is_empty() && !clock.is_over(), &["next"]),
        (view.cards.iter().any(|card| card.status == Status::Dying), &["stabilize"]),
        (clock.running && !(any_up(true) && any_up(false)), &["end"]),
        (clock.is_over(), &["rest", "firstaid", "award", "advance", "heal", "launcher", "quit"]),
        (clock.running, &["attack"]),
        (has_squad, &["volley"]),
        (clock.running, &["recharge", "damage", "run"]),
        (!state.game().log().is_empty(), &["undo"]),
        (view.cards.iter().any(|card| card.place.holding) || clock.running && !view.has_initiative, &["act"]),
        (view.cards.iter().any(|card| card.presence.offstage), &["enter"]),
        (!clock.running, &["new", "set", "sheet", "forecast", "phones", "export", "title"]),
        (clock.running, &["resist", "amend", "steps", "cover", "effect", "delay", "sheet", "forecast", "log"]),
    ];
    let mut names = Vec::new();
    for name in when.into_iter().filter(|(applies, _)| *applies).flat_map(|(_, names)| names) {
        if !names.contains(name) {
            names.push(*name);
        }
    }
    names
}

pub fn hints(state: &State, width: usize) -> Text {
    let hint = |name: &str| {
        let (key, action) = state.keymap.fight.0.iter().find(|(_, action)| action.name() == name)?;
        let about = if name == "next" && !state.view.clock.running { msg!("key-start") } else { action.about() };
        Some(Hint::keys([*key], Msg::text(state.lang.hint(&about)?)))
    };
    let line = |names: &[&str]| hints::line(state.lang, &Vec::from_iter(names.iter().copied().filter_map(hint)));
    let always = line(&["menu", "help"]);
    hints::fitted(line(&relevant(state)), width.saturating_sub(always.width())).into_iter().chain(always).collect()
}
