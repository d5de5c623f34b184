//! The help, made from the keymap and the command table.

use crossterm::event::KeyCode;
use ratatui::text::{Line, Span};

use crate::command::verbs;
use crate::text::{Arg, Msg, msg, plain};
use crate::tui::keymap::{self, Action, Subject};
use crate::tui::lines::Text;
use crate::tui::look::{BOLD, KEY};
use crate::tui::state::State;

const KEY_WIDTH: usize = 7;
const COLUMN: usize = 38;

/// None for a key that is for no one combatant.
fn subject_of(action: Action, state: &State) -> Option<Subject> {
    let is_for_someone = |verb| {
        state.game().grammar().spec(verb).is_ok_and(|spec| spec.placed().any(|param| param.kind.names_someone()))
    };
    match action {
        Action::Begin(verb, _) if !is_for_someone(verb) => None,
        // At a campaign's home nobody acts.
        Action::Begin(..) if state.home().is_some() => Some(Subject::Picked),
        Action::Begin(_, subject) => Some(subject),
        Action::Next | Action::Run(verbs::DELAY) | Action::AttackAgain | Action::Volley | Action::March => {
            Some(Subject::Active)
        }
        _ => None,
    }
}

pub fn lines(state: &State) -> Vec<Text> {
    let lang = state.lang;
    let bindings = &state.keymap.fight.0;
    let cell = |(key, action): &(KeyCode, Action)| {
        let about = plain::fit(&lang.say(&action.about()), COLUMN - KEY_WIDTH);
        [Span::styled(plain::fit(&lang.say(&keymap::label(*key)), KEY_WIDTH), KEY), Span::raw(about)]
    };
    let mut lines: Vec<Text> = Vec::new();
    let groups = [
        (Some(Subject::Active), msg!("help-by-actor")),
        (Some(Subject::Picked), msg!("help-by-tag")),
        (None, msg!("help-others")),
    ];
    for (subject, title) in groups {
        let keys = Vec::from_iter(bindings.iter().filter(|(_, action)| subject_of(*action, state) == subject));
        let (left, right) = keys.split_at(keys.len().div_ceil(2));
        let row = |row: usize| left.get(row).into_iter().chain(right.get(row)).copied().flat_map(cell).collect();
        if !keys.is_empty() {
            lines.extend((!lines.is_empty()).then(Line::default));
            lines.push(Line::styled(lang.say(&title), BOLD));
            lines.extend((0..left.len()).map(row));
        }
    }
    let heading = |title: &Msg| [Line::default(), Line::styled(lang.say(title), BOLD)];
    let is_at_home = state.home().is_some();
    let topics = match is_at_home {
        true => vec![msg!("help-home"), msg!("help-tags"), msg!("help-rolls"), msg!("help-commands")],
        false => {
            vec![msg!("help-tags"), msg!("help-rolls"), msg!("help-signs"), msg!("help-map"), msg!("help-commands")]
        }
    };
    for topic in topics {
        lines.extend(heading(&topic).into_iter().chain(lang.hint(&topic).map(Line::raw)));
    }
    for spec in state.game().grammar().offered().filter(|spec| !is_at_home || Action::of(spec).serves_at_home()) {
        lines.extend([
            Line::default(),
            Line::styled(lang.say(&spec.outline()), KEY),
            Line::raw(lang.say(&spec.about())),
        ]);
        let options = spec.explained(state.game().head().ruleset);
        for (written, about) in &options.explained {
            let written = Span::styled(format!("  {}  ", lang.say(written)), BOLD);
            lines.push(Line::from(vec![written, lang.say(about).into()]));
        }
        if !options.others.is_empty() {
            let names = Arg::list(options.others.iter().copied());
            lines.push(Line::raw(format!("  {}", lang.say(&msg!("help-fields", names = names)))));
        }
    }
    lines
}
