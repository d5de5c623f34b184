//! The program as a whole: the launcher, or a fight, which may be a campaign's.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;

use super::fight_screen::FightScreen;
use super::hints::Hint;
use super::keymap::{self, Keymap};
use super::launcher::Launcher;
use super::route::Route;
use super::state::State;
use super::{Look, campaign, lines, problem};
use crate::fight::Side;
use crate::game::{Campaign, Opening, Session};
use crate::players::{Call, Phones, Setup};
use crate::store::Problem;
use crate::text::{Msg, msg};

const SMALLEST: (u16, u16) = (60, 14);

enum Screen {
    Launcher(Box<Launcher>),
    Fight(Box<FightScreen>),
    Over,
}

pub struct App {
    look: Look,
    keymap: Keymap,
    opening: Opening,
    setup: Setup,
    /// `--share` was given, and no fight has been opened yet. The server, if it could start.
    sharing: Option<Option<Phones>>,
    screen: Screen,
    /// The fight that the launcher was opened from. It stays open, since one with no step has no file to return to.
    behind: Option<Box<FightScreen>>,
    /// In the settings file. It is shown until the first key.
    pub mistake: Option<Problem>,
}

impl App {
    pub fn new(files: &[PathBuf], opening: Opening, setup: Setup, look: Look, keymap: Keymap) -> Result<Self, Problem> {
        let mut app = Self {
            look,
            keymap,
            opening: Opening { names: look.lang, ..opening },
            setup,
            sharing: None,
            screen: Screen::Over,
            behind: None,
            mistake: None,
        };
        match files {
            [] => app.go(Route::Launcher),
            [folder] if Campaign::is_meant_by(folder) => app.open_campaign(folder)?,
            [file]
                if app.opening.save.is_none()
                    && let Some(launcher) = Launcher::resuming(file, &app.opening, look.lang) =>
            {
                app.screen = Screen::Launcher(Box::new(launcher));
            }
            [file] => app.go(Route::Fight(app.opening.open(file)?.into())),
            party => app.go(Route::Fight(app.opening.characters(party)?.into())),
        }
        Ok(app)
    }

    /// Serves the players from now on. The first fight shows the link, or why there is none.
    pub fn share(&mut self) {
        match &mut self.screen {
            Screen::Fight(screen) => screen.show_link(),
            _ => {
                let phones = Phones::start(&self.setup, None).ok();
                phones.as_ref().map(Phones::write_link);
                self.sharing = Some(phones);
            }
        }
    }

    /// With no fight on screen, the call is dropped, which the phone hears as "not now".
    pub fn hear(&mut self, call: Call) {
        if let Screen::Fight(screen) = &mut self.screen {
            screen.hear(call);
        }
    }

    /// Tells the phones of what has changed. If it is too soon for that, returns how long to wait.
    pub fn publish(&mut self) -> Option<Duration> {
        let Screen::Fight(screen) = &mut self.screen else { return None };
        let (phones, session) = screen.state.shared()?;
        let wait = phones.due_in(session)?;
        if !wait.is_zero() {
            return Some(wait);
        }
        phones.publish(session);
        None
    }

    /// Takes in what other threads have found since the last frame.
    pub fn catch_up(&mut self) {
        if let Screen::Launcher(launcher) = &mut self.screen {
            launcher.catch_up();
        }
    }

    fn go(&mut self, route: Route) {
        match route {
            Route::Fight(session) => self.open(State::new(*session, self.setup.clone(), self.look, &self.keymap)),
            Route::Campaign(folder) if self.is_behind(&folder) => self.go(Route::Back),
            Route::Campaign(folder) => {
                if let Err(problem) = self.open_campaign(&folder) {
                    self.screen = Screen::Launcher(Box::new(self.launcher().showing(problem)));
                }
            }
            Route::Launcher => {
                self.behind = self.leave();
                self.screen = Screen::Launcher(Box::new(self.launcher()));
            }
            Route::Back => self.screen = self.leave().map_or(Screen::Over, Screen::Fight),
            Route::Quit => drop(self.leave()),
        }
    }

    fn launcher(&self) -> Launcher {
        Launcher::new(&self.opening, self.look.lang, self.behind.as_ref().map(|screen| &screen.state.session))
    }

    /// Returns the fight that was open, on screen or behind the launcher.
    fn leave(&mut self) -> Option<Box<FightScreen>> {
        match std::mem::replace(&mut self.screen, Screen::Over) {
            Screen::Fight(screen) => Some(screen),
            _ => self.behind.take(),
        }
    }

    fn is_behind(&self, folder: &Path) -> bool {
        let open = self.behind.as_ref().and_then(|screen| screen.state.campaign.as_ref());
        open.is_some_and(|open| open.campaign.folder().is_meant_by(folder))
    }

    fn open_campaign(&mut self, folder: &Path) -> Result<(), Problem> {
        campaign::open(folder, &self.opening, self.setup.clone(), self.look, &self.keymap).map(|state| self.open(state))
    }

    /// In place of whatever was open. The phones come along.
    fn open(&mut self, state: State) {
        // The command line's choices were for the first fight.
        self.opening =
            Opening { seed: None, save: None, party: None, ruleset: None, skills: None, ..self.opening.clone() };
        let mut screen = FightScreen::new(state);
        screen.state.phones = self.leave().and_then(|left| left.state.phones).map(Phones::for_another_fight);
        if let Some(phones) = self.sharing.take() {
            screen.state.phones = phones;
            screen.show_link();
        } else if screen.state.view.cards.iter().all(|card| card.side == Side::Players) {
            screen.offer_house_rule();
        }
        self.screen = Screen::Fight(Box::new(screen));
    }

    pub fn press(&mut self, key: KeyEvent) {
        let key = keymap::by_character(key);
        if self.mistake.take().is_some() && !keymap::is_interrupt(key) {
            return;
        }
        let route = match &mut self.screen {
            Screen::Launcher(launcher) => launcher.press(key, &self.keymap, &self.opening),
            Screen::Fight(screen) => screen.press(key),
            Screen::Over => None,
        };
        if let Some(route) = route {
            self.go(route);
        }
    }

    pub fn paste(&mut self, text: &str) {
        match &mut self.screen {
            Screen::Fight(screen) => screen.paste(text),
            Screen::Launcher(launcher) => {
                if let Some(route) = launcher.paste(text, &self.opening) {
                    self.go(route);
                }
            }
            Screen::Over => {}
        }
    }

    /// Only while a spot is being picked, so that text can be selected at any other time.
    pub fn wants_the_mouse(&self) -> bool {
        matches!(&self.screen, Screen::Fight(screen) if screen.wants_the_mouse())
    }

    pub fn click(&mut self, cell: Position) {
        if let Screen::Fight(screen) = &mut self.screen {
            screen.click(cell);
        }
    }

    /// Waits for the last steps to reach the disk. The title bar tells of a failure.
    pub fn flush(&self) {
        if let Screen::Fight(screen) = &self.screen {
            screen.state.flush().ok();
        }
    }

    pub fn has_quit(&self) -> bool {
        matches!(self.screen, Screen::Over)
    }

    /// Returns where the cursor goes.
    pub fn draw(&self, buffer: &mut Buffer) -> Option<Position> {
        let area = buffer.area;
        let fits = area.width >= SMALLEST.0 && area.height >= SMALLEST.1;
        let cursor = match &self.screen {
            _ if !fits => {
                let advice = self.look.lang.say(&msg!(
                    "too-small",
                    width = usize::from(SMALLEST.0),
                    height = usize::from(SMALLEST.1)
                ));
                lines::put(buffer, area, &lines::paragraph(advice, Style::new(), area.width.into()));
                None
            }
            Screen::Launcher(launcher) => launcher.draw(buffer, &self.keymap),
            Screen::Fight(screen) => screen.draw(buffer),
            Screen::Over => None,
        };
        if fits && let Some(mistake) = &self.mistake {
            let close = Hint::keys([KeyCode::Enter], msg!("does-close"));
            problem::draw(buffer, self.look.lang, &msg!("settings-unread"), mistake, close);
        }
        self.look.finish(buffer);
        cursor
    }

    /// When the program is stopped while saving fails, the fight goes to the temporary folder.
    pub fn rescue(&mut self) -> Result<(), Msg> {
        let Screen::Fight(screen) = &mut self.screen else { return Ok(()) };
        let State { session, campaign, .. } = &mut screen.state;
        let parked = campaign.as_mut().and_then(|open| open.parked.as_mut());
        let troubles = Vec::from_iter([session].into_iter().chain(parked).filter_map(|session| rescue(session).err()));
        if troubles.is_empty() { Ok(()) } else { Err(Msg::row(troubles)) }
    }
}

fn rescue(session: &mut Session) -> Result<(), Msg> {
    let Err(cause) = session.flush() else { return Ok(()) };
    let copy = std::env::temp_dir().join(format!("bleedout-{:08x}.ron", rand::random::<u32>()));
    Err(Msg::row([cause, session.save_copy(&copy, false).map(|_| msg!("copy-saved", file = &*copy))?]))
}
