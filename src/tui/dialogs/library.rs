//! A new combatant: found in the library as you type, or improvised.

use std::collections::BTreeSet;
use std::path::Path;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::folder::NewFolder;
use super::form::Form;
use super::{Dialog, Reply};
use crate::command::{Command, verbs};
use crate::fight::view::SheetLine;
use crate::fight::{EntryKind, Id, Side};
use crate::store::files;
use crate::store::library::Card;
use crate::text::{Msg, Word, msg, names};
use crate::tui::list::{Finding, List, ListRow};
use crate::tui::look::{BOLD, DIM, WARNING};
use crate::tui::panes::sheet;
use crate::tui::state::State;
use crate::tui::{hints, lines};

const ROWS: usize = 21;
const LIST_WIDTH: u16 = 28;
/// The row that takes what is typed as it stands: a name to improvise, or a folder to add.
const OPEN_ROW: usize = 0;

enum Model {
    Typed,
    PlayerCharacter,
    Folder,
    /// By its name in English.
    Listed(String),
    /// One more of a squad that is in the fight.
    Like(Id),
}

/// What is shown beside the list. It is worked out once for each key, since a sheet may have to be read from a file.
#[derive(Default)]
struct Preview {
    remarks: Vec<(Msg, Style)>,
    sheet: Vec<SheetLine>,
    is_unplayable: bool,
}

impl Preview {
    fn saying(text: Msg) -> Self {
        Self { remarks: vec![(text, Style::new())], ..Self::default() }
    }

    fn of_card(card: &Card, state: &State) -> Self {
        let origin = msg!("picker-from", origin = card.origin.title());
        let mut remarks = vec![(Msg::text(card.name_in(state.lang)), BOLD), (origin, DIM)];
        match state.game().library_sheet(&card.name) {
            Ok(sheet) => Self { remarks, sheet, is_unplayable: false },
            Err(cause) => {
                remarks.push((cause, WARNING));
                Self { remarks, sheet: Vec::new(), is_unplayable: true }
            }
        }
    }
}

pub struct Library {
    list: List<Model>,
    preview: Preview,
}

impl Library {
    pub fn new(state: &State) -> Self {
        let library = state.game().library();
        let own = |label: Msg, model: Model| ListRow::new(state.say(&label), String::new(), model);
        let mut rows = vec![
            own(msg!("library-improvise"), Model::Typed).found(Finding::Always),
            own(msg!("library-character"), Model::PlayerCharacter),
            own(msg!("picker-folder"), Model::Folder),
        ];
        rows.extend(library.of_kind(EntryKind::Combatant).map(|card| {
            ListRow::new(card.name_in(state.lang).into(), String::new(), Model::Listed(card.name.clone()))
                .found(Finding::Names(card.names().map(String::from).collect()))
        }));
        let mut squads = BTreeSet::new();
        for card in state.view.cards.iter().filter(|card| card.side != Side::Players) {
            let squad = names::without_number(&card.name);
            if squads.insert(squad) && library.named(EntryKind::Combatant, squad).next().is_none() {
                let row = own(msg!("library-copy", name = squad), Model::Like(card.id));
                rows.push(row.found(Finding::Names(vec![squad.into()])));
            }
        }
        let mut picker = Self { list: List::new(rows), preview: Preview::default() };
        picker.look(state);
        let unread = library.problems.first().map(|problem| msg!("library-unread", problem = problem.clone()));
        picker.preview.remarks.extend(unread.map(|unread| (unread, WARNING)));
        picker
    }

    /// With some news in sight until the next key.
    pub fn telling(mut self, news: Msg) -> Self {
        self.preview.remarks.insert(0, (news, BOLD));
        self
    }

    fn typed(&self) -> &str {
        self.list.filter().trim()
    }

    /// A lone word is a name, even if a folder here has it too.
    fn is_a_folder_typed(&self) -> bool {
        let is_a_path = |path: &Path| path.components().count() > 1 && path.is_dir();
        is_a_path(&files::dropped(self.typed()).unwrap_or_else(|| files::typed_path(self.typed())))
    }

    /// Follows a change of the filter or of the cursor.
    fn look(&mut self, state: &State) {
        let (label, about) = match self.typed() {
            "" => (msg!("library-improvise"), msg!("library-improvise-about")),
            _ if self.is_a_folder_typed() => (msg!("picker-this-folder"), msg!("picker-folder-about")),
            name => (msg!("library-improvise-named", name = name), msg!("library-improvise-about")),
        };
        self.list.relabel(OPEN_ROW, state.say(&label));
        self.preview = match self.list.chosen() {
            None | Some(Model::Typed) => Preview::saying(about),
            Some(Model::PlayerCharacter) => Preview::saying(msg!("library-character-about")),
            Some(Model::Folder) => Preview::saying(msg!("picker-folder-about")),
            Some(Model::Like(who)) => Preview { sheet: state.game().sheet(*who), ..Preview::default() },
            Some(Model::Listed(name)) => {
                let library = state.game().library();
                let card = library.named(EntryKind::Combatant, name).next();
                card.map(|card| Preview::of_card(card, state)).unwrap_or_default()
            }
        };
        // Empty monitors say nothing about an opponent, and take the room of what does.
        self.preview.sheet.retain(|line| !matches!(line, SheetLine::Monitors(_)));
    }

    fn take(&self, state: &mut State) -> Reply {
        let add = Command::new(verbs::ADD);
        let add = match self.list.chosen() {
            _ if self.preview.is_unplayable => return Reply::Stay,
            Some(Model::Folder) => return Reply::open(NewFolder::default()),
            Some(Model::PlayerCharacter) => state.game().new_character(),
            Some(Model::Listed(name)) => {
                let library = state.game().library();
                let card = library.named(EntryKind::Combatant, name).next();
                add.with("name", card.map_or(&**name, |card| card.name_in(state.lang))).with("from", &**name)
            }
            Some(Model::Like(who)) => {
                let squad = names::without_number(state.view.name(*who));
                add.with("name", squad).with("from", squad)
            }
            _ if self.typed().is_empty() => add,
            _ if self.is_a_folder_typed() => return NewFolder::add(self.typed(), state),
            _ => add.with("name", self.typed()),
        };
        let add = if state.home().is_some() { add.with("side", Side::Players.word()) } else { add };
        Reply::open(Form::of(add, state).starting_at("count"))
    }
}

impl Dialog for Library {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        match key.code {
            KeyCode::Esc => return Reply::Close,
            KeyCode::Enter => return self.take(state),
            _ => self.list.press(key),
        }
        self.look(state);
        Reply::Stay
    }

    fn paste(&mut self, text: &str, state: &mut State) {
        self.list.paste(text);
        self.look(state);
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let inside =
            lines::dialog(buffer, &state.say(&msg!("do-add")), hints::line(state.lang, &hints::choosing()), ROWS);
        let (rest, cursor) = self.list.draw_filter(buffer, Rect { width: LIST_WIDTH, ..inside }, state.lang);
        self.list.draw(buffer, rest);
        let area = Rect { x: inside.x + LIST_WIDTH + 3, width: inside.width - LIST_WIDTH - 3, ..inside };
        let width = usize::from(area.width);
        let Preview { remarks, sheet, .. } = &self.preview;
        let remarks = remarks.iter().flat_map(|(text, style)| lines::paragraph(state.say(text), *style, width));
        let sheet = sheet::render(state.lang, sheet, width).into_iter().filter(|line| line.width() > 0);
        lines::put(buffer, area, &Vec::from_iter(remarks.chain(sheet)));
        Some(cursor)
    }
}
