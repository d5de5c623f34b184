//! Every command of this game, to find by typing.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::{Dialog, Reply};
use crate::command::{Spec, verbs};
use crate::text::{Lang, Msg, msg};
use crate::tui::keymap::{self, Action, AtHome};
use crate::tui::list::{ABOUT_ROWS, Finding, List, ListRow};
use crate::tui::state::State;
use crate::tui::{hints, lines};

const ROWS: usize = 12;
/// What has a key, and is no command.
const OF_THE_SCREEN: [Action; 16] = {
    use Action::*;
    [
        Volley,
        March,
        AttackAgain,
        Sheet,
        Log,
        Map,
        Scene,
        Odds,
        Forecast,
        Phones,
        Proposal,
        Decline,
        Help,
        GoHome,
        Launcher,
        Quit,
    ]
};

pub struct Menu(List<(Action, String)>);

impl Menu {
    pub fn new(state: &State) -> Self {
        let bindings = &state.keymap.fight.0;
        let item = |action: Action, name: &str, title: Msg, about: String| {
            let bound = if name == verbs::START { verbs::NEXT } else { name };
            let binding = bindings.iter().find(|(_, own)| own.name() == bound || *own == action);
            let key = binding.map(|(key, _)| format!(" ({})", state.say(&keymap::label(*key)))).unwrap_or_default();
            let titles = [Lang::En, Lang::Fr].map(|lang| lang.in_game(state.game().head().ruleset).say(&title));
            let names = Finding::Names([name.to_owned()].into_iter().chain(titles).collect());
            ListRow::new(state.say(&title) + &key, about.clone(), (action, about)).found(names)
        };
        let plain_item = |action: Action| item(action, action.name(), action.about(), String::new());
        let is_at_home = state.home().is_some();
        let of_the_home =
            AtHome::all().into_iter().filter(|action| is_at_home && !matches!(action, AtHome::Command(_)));
        let specs = state.game().grammar().offered().filter(|spec| !is_at_home || Action::of(spec).serves_at_home());
        let commands =
            specs.map(|spec| item(Action::of(spec), spec.verb, Spec::title(spec.verb), state.say(&spec.about())));
        let of_the_screen = OF_THE_SCREEN.into_iter().filter(|action| state.keymap.fight.key(*action).is_some());
        let rows = of_the_home.map(Action::AtHome).map(plain_item).chain(commands).chain(of_the_screen.map(plain_item));
        Self(List::new(rows.collect()))
    }
}

impl Dialog for Menu {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        match key.code {
            KeyCode::Esc => return Reply::Close,
            KeyCode::Enter => return self.0.chosen().map_or(Reply::Stay, |(action, _)| super::perform(*action, state)),
            _ => self.0.press(key),
        }
        Reply::Stay
    }

    fn paste(&mut self, text: &str, _: &mut State) {
        self.0.paste(text);
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let inside = lines::dialog(
            buffer,
            &state.say(&msg!("menu-title")),
            hints::line(state.lang, &hints::choosing()),
            ROWS + 1 + usize::from(ABOUT_ROWS),
        );
        let (rest, cursor) = self.0.draw_filter(buffer, inside, state.lang);
        self.0.draw_described(buffer, rest);
        Some(cursor)
    }
}
