//! What a new scene begins as: nothing, an encounter's file, or a sample of the campaign's game.

use std::path::{Path, PathBuf};

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::naming::{Naming, Purpose};
use crate::game::Campaign;
use crate::store::{bundled, files};
use crate::text::{msg, plain};
use crate::tui::dialogs::{self, Dialog, Reply};
use crate::tui::list::{List, ListRow};
use crate::tui::state::State;
use crate::tui::{hints, lines};

const MOST_ROWS: usize = 12;

enum Source {
    Blank,
    AnyFile,
    File(PathBuf),
}

pub struct Sources {
    list: List<Source>,
    rows: usize,
}

impl Sources {
    pub fn new(state: &State) -> Self {
        let worded =
            |label, source| ListRow::new(state.say(&label), state.lang.hint(&label).unwrap_or_default(), source);
        let here =
            |path: PathBuf| ListRow::new(plain::plain(&path.to_string_lossy()), String::new(), Source::File(path));
        let sample = |sample: bundled::Sample| {
            let label = state.say(&msg!("home-sample", title = sample.title()));
            ListRow::new(
                label,
                state.lang.hint(&sample.title()).unwrap_or_default(),
                Source::File(sample.address().into()),
            )
        };
        let is_of_the_game =
            |sample: &bundled::Sample| sample.source().ruleset().is_ok_and(|own| own == state.game().head().ruleset);
        let mut rows = vec![worded(msg!("home-blank"), Source::Blank), worded(msg!("home-any-file"), Source::AnyFile)];
        rows.extend(
            files::list(Path::new("."), "ron").into_iter().filter(|path| !Campaign::is_meant_by(path)).map(here),
        );
        rows.extend(bundled::samples().filter(is_of_the_game).map(sample));
        Self { rows: rows.len().min(MOST_ROWS), list: List::new(rows) }
    }
}

impl Dialog for Sources {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        let naming = match (key.code, self.list.chosen()) {
            (KeyCode::Esc, _) => return Reply::Close,
            (KeyCode::Enter, Some(Source::Blank)) => Ok(Naming::new(Purpose::Blank, String::new())),
            (KeyCode::Enter, Some(Source::AnyFile)) => Ok(Naming::new(Purpose::File, String::new())),
            (KeyCode::Enter, Some(Source::File(path))) => Naming::of_file(path, state),
            // What matches nothing is the name of a blank scene.
            (KeyCode::Enter, None) => Ok(Naming::new(Purpose::Blank, self.list.filter().into())),
            _ => {
                self.list.press(key);
                return Reply::Stay;
            }
        };
        naming.map_or_else(|cause| dialogs::refuse(&cause, state), Reply::open)
    }

    fn paste(&mut self, text: &str, _: &mut State) {
        self.list.paste(text);
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        let keys = hints::line(state.lang, &hints::choosing());
        let inside = lines::dialog(buffer, &state.say(&msg!("key-new-scene")), keys, self.rows + 1);
        let (rest, cursor) = self.list.draw_filter(buffer, inside, state.lang);
        self.list.draw(buffer, rest);
        Some(cursor)
    }
}
