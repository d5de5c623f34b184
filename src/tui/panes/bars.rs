//! The title bar, and the hint bar that shows what can be done here and now.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::home;
use crate::command::{Moment, verbs};
use crate::fight::{Side, Status};
use crate::rules;
use crate::store::Saving;
use crate::text::{Msg, msg, names, plain};
use crate::tui::campaign::Page;
use crate::tui::hints::{self, Hint};
use crate::tui::keymap::Action;
use crate::tui::lines::Text;
use crate::tui::look::{ALARM, BOLD, DIM, WARNING};
use crate::tui::state::State;

/// Besides the menu and the help, which lead to all the others.
const MOST_HINTS: usize = 6;

pub fn title(state: &State, width: usize) -> Text {
    let head = state.game().head();
    let (saving, style) = match state.session.saving() {
        Some(Saving::Failing(cause)) => (msg!("saving-fails", cause = cause), ALARM),
        Some(Saving::Behind) => (msg!("saving-behind"), WARNING),
        _ if matches!(state.page(), Some(Page::Reading(_))) => (msg!("saving-read-only"), WARNING),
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
    let setting = match &state.campaign {
        Some(open) if open.page != Page::Home => Msg::text(open.campaign.name()),
        _ => rules::title(head.ruleset),
    };
    let episode = Some(&state.view.episode.title).filter(|title| !title.is_empty() && state.home().is_some());
    let settings = [setting].into_iter().chain(episode.map(Msg::text));
    let game = plain::fit(
        &String::from_iter(settings.map(|part| format!(" · {}", state.say(&part)))),
        room - plain::width(&name),
    );
    Line::from(vec![
        " ".into(),
        Span::styled(name, BOLD),
        game.into(),
        " ".into(),
        Span::styled(stage, BOLD),
        Span::styled(saving, style),
    ])
}

/// The names of the actions that matter as the fight stands, those that matter most first.
fn relevant(state: &State, is_map_hidden: bool) -> Vec<&'static str> {
    use Action::{Amend, Forecast, GoHome, Launcher, Library, Next, Phones, Quit, Sheet, Volley};
    let view = &state.view;
    let clock = &state.view.clock;
    let is_preparing = matches!(state.page(), Some(Page::Preparing(_)));
    let fighting = || view.cards.iter().filter(|card| card.is_fighting());
    let any_up = |foes: bool| fighting().any(|card| (card.side == Side::Foes) == foes);
    let squad = clock.active.map(|active| names::without_number(view.name(active)));
    let has_squad = view.waiting.iter().any(|who| Some(names::without_number(view.name(*who))) == squad);
    let is_someone_dying = view.cards.iter().any(|card| card.status == Status::Dying);
    let is_someone_holding = view.cards.iter().any(|card| card.in_turn.holding);
    let of_the_game = |moment: Moment| -> Vec<&'static str> {
        let specs = state.game().grammar().offered();
        specs.filter(|spec| spec.hinted == Some(moment)).map(|spec| spec.verb).collect()
    };
    let actor = clock.active.and_then(|active| view.card(active));
    let called_for = actor.map_or(&[][..], |actor| &actor.readout.called_for);
    let is_empty =
        |(gun, rounds): &(String, i32)| *rounds == 0 && actor.and_then(|actor| actor.in_hand.as_ref()) == Some(gun);
    let when: &[(bool, &[&'static str])] = &[
        (state.proposal().is_some(), &[Action::Proposal.name(), Action::Decline.name()]),
        (is_preparing, &[Library.name(), verbs::SET, Forecast.name(), GoHome.name(), Next.name()]),
        (clock.is_over(), &[GoHome.name()]),
        (view.cards.is_empty(), &[Library.name()]),
        (view.cards.is_empty() && state.campaign.is_none(), &[verbs::PARTY]),
        (view.cards.is_empty(), &[verbs::IMPORT, Launcher.name()]),
        (!view.cards.is_empty() && !clock.is_over(), &[Next.name()]),
        (is_someone_dying, &[verbs::STABILIZE]),
        (view.cards.iter().any(|card| card.is_broken()), &[verbs::FLEE, verbs::SURRENDER]),
        (clock.running && !(any_up(true) && any_up(false)), &[verbs::END]),
        (clock.is_over(), &of_the_game(Moment::AfterTheFight)),
        (clock.is_over(), &[verbs::HEAL, Launcher.name(), Quit.name()]),
        (clock.running, called_for),
        (actor.is_some_and(|actor| actor.guns.iter().any(is_empty)), &[verbs::RELOAD]),
        (clock.running, &[verbs::ATTACK]),
        (has_squad, &[Volley.name()]),
        (is_someone_holding, &[verbs::ACT]),
        (actor.is_some_and(|actor| actor.footing.at.is_some()), &[verbs::MOVE]),
        (clock.running, &of_the_game(Moment::MostPhases)),
        (clock.running, &[verbs::DAMAGE]),
        (!state.game().log().is_empty(), &[verbs::UNDO]),
        (state.has_a_floor() && is_map_hidden, &[Action::Map.name()]),
        (clock.running && !view.has_initiative, &[verbs::ACT]),
        (!clock.running, &[GoHome.name(), Library.name(), verbs::SET, Sheet.name(), Forecast.name(), Phones.name()]),
        (!clock.running && state.campaign.is_none(), &[verbs::EXPORT]),
        (clock.running, &of_the_game(Moment::SomePhases)),
        (clock.running, &[verbs::EFFECT, Sheet.name(), Amend.name()]),
    ];
    let mut names = Vec::new();
    for name in when.iter().filter(|(applies, _)| *applies).flat_map(|(_, names)| *names) {
        if !names.contains(name) {
            names.push(*name);
        }
    }
    names
}

pub fn hints(state: &State, screen: Rect) -> Text {
    let width = usize::from(screen.width);
    let hint = |name: &str| {
        let (key, action) = state.keymap.fight.0.iter().find(|(_, action)| action.name() == name)?;
        let about = match name {
            _ if let Some(about) = state.home().and_then(|open| home::hints::wording(*action, open)) => about,
            verbs::NEXT if matches!(state.page(), Some(Page::Preparing(_))) => msg!("key-play"),
            verbs::NEXT if !state.view.clock.running => msg!("key-start"),
            verbs::MOVE if !state.has_a_floor() => msg!("key-apart"),
            _ => action.about(),
        };
        Some(Hint::keys([*key], Msg::text(state.lang.hint(&about)?)))
    };
    let line = |names: &[&str]| hints::line(state.lang, &Vec::from_iter(names.iter().copied().filter_map(hint)));
    let names = match &state.campaign {
        Some(open) if open.page == Page::Home => home::hints::relevant(state, open),
        Some(open) if matches!(open.page, Page::Reading(_)) => {
            [Action::GoHome, Action::Log, Action::Sheet, Action::Quit].map(Action::name).into()
        }
        _ => {
            let relevant = relevant(state, !super::shows_map(screen, state));
            relevant.into_iter().filter(|name| hint(name).is_some()).take(MOST_HINTS).collect()
        }
    };
    let menu = Some(Action::Menu.name()).filter(|menu| !names.contains(menu));
    let always = line(&Vec::from_iter(menu.into_iter().chain([Action::Help.name()])));
    hints::fitted(line(&names), width.saturating_sub(always.width())).into_iter().chain(always).collect()
}
