//! A new combatant: found in the library as you type, or improvised.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::form::Form;
use super::{Dialog, Reply};
use crate::command::{Command, verbs};
use crate::fight::view::SheetLine;
use crate::fight::{EntryKind, Side};
use crate::store::bundled;
use crate::text::Word;
use crate::text::{Msg, msg, names, plain};
use crate::tui::list::{List, ListRow};
use crate::tui::look::{FOCUS, WARNING};
use crate::tui::panes::sheet;
use crate::tui::state::State;
use crate::tui::{hints, lines};

const ROWS: usize = 21;
const LIST_WIDTH: u16 = 28;

enum Model {
    Improvised,
    PlayerCharacter,
    Listed(String),
}

pub struct Library {
    list: List<Model>,
    problems: Vec<Msg>,
}

impl Library {
    pub fn new(state: &State) -> Self {
        let library = state.game().library();
        let names = library.of_kind(EntryKind::Combatant).map(|card| card.name.clone());
        let problems =
            Vec::from_iter(library.problems.iter().map(|problem| msg!("library-unread", problem = problem.clone())));
        let item = |name: String| {
            ListRow::new(plain::plain(&bundled::translated(state.lang, &name)), String::new(), Model::Listed(name))
        };
        let improvised = ListRow::new(state.say(&msg!("library-improvise")), String::new(), Model::Improvised);
        let character = ListRow::new(state.say(&msg!("library-character")), String::new(), Model::PlayerCharacter);
        Self { list: List::new([improvised, character].into_iter().chain(names.map(item)).collect()), problems }
    }

    /// The squad in the fight whose name is typed, if the library has nothing like it.
    fn squad<'a>(&self, state: &'a State) -> Option<&'a str> {
        let mut squads = state.view.cards.iter().map(|card| names::without_number(&card.name));
        squads.find(|squad| self.list.chosen().is_none() && names::same(squad, self.list.filter()))
    }

    fn chosen(&self) -> Option<&String> {
        if let Model::Listed(name) = self.list.chosen()? { Some(name) } else { None }
    }

    fn is_on_a_character(&self) -> bool {
        matches!(self.list.chosen(), Some(Model::PlayerCharacter))
    }
}

impl Dialog for Library {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        let add = Command::new(verbs::ADD);
        let add = match (key.code, self.chosen()) {
            (KeyCode::Esc, _) => return Reply::Close,
            (KeyCode::Enter, Some(name)) => {
                add.with("name", bundled::translated(state.lang, name)).with("from", &**name)
            }
            (KeyCode::Enter, None) if self.is_on_a_character() => state.game().new_character(),
            // A name that the library lacks is that of a squad to copy, or else of the improvised one.
            (KeyCode::Enter, None) if let Some(squad) = self.squad(state) => {
                add.with("name", squad).with("from", squad)
            }
            (KeyCode::Enter, None) if self.list.chosen().is_none() => add.with("name", self.list.filter().trim()),
            (KeyCode::Enter, None) => add,
            _ => {
                self.list.press(key);
                return Reply::Stay;
            }
        };
        let add = if state.home().is_some() { add.with("side", Side::Players.word()) } else { add };
        Reply::open(Form::of(add, state).starting_at("count"))
    }

    fn paste(&mut self, text: &str, _: &mut State) {
        self.list.paste(text);
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let inside =
            lines::dialog(buffer, &state.say(&msg!("do-add")), hints::line(state.lang, &hints::choosing()), ROWS);
        let (rest, cursor) = self.list.draw_filter(buffer, Rect { width: LIST_WIDTH, ..inside }, state.lang);
        self.list.draw(buffer, rest);
        if self.list.chosen().is_none() {
            let improvised = state.say(&match self.squad(state) {
                Some(squad) => msg!("library-copy", name = squad),
                None => msg!("library-improvise-named", name = self.list.filter().trim()),
            });
            lines::put(buffer, rest, &[Line::styled(format!("▶ {improvised}"), FOCUS)]);
        }
        let preview = Rect { x: inside.x + LIST_WIDTH + 3, width: inside.width - LIST_WIDTH - 3, ..inside };
        let width = usize::from(preview.width);
        let mut text: Vec<_> = self
            .problems
            .iter()
            .take(1)
            .flat_map(|problem| lines::paragraph(state.say(problem), WARNING, width))
            .collect();
        text.extend(match self.chosen() {
            Some(name) => {
                // Empty monitors say nothing about an opponent, and take the room of what does.
                let mut sheet = state.game().library_sheet(name);
                sheet.retain(|line| !matches!(line, SheetLine::Monitors(_)));
                sheet::render(state.lang, &sheet, width).into_iter().filter(|line| line.width() > 0).collect()
            }
            None if self.squad(state).is_some() => Vec::new(),
            None if self.is_on_a_character() => {
                lines::paragraph(state.say(&msg!("library-character-about")), Style::new(), width)
            }
            None => lines::paragraph(state.say(&msg!("library-improvise-about")), Style::new(), width),
        });
        lines::put(buffer, preview, &text);
        Some(cursor)
    }
}
