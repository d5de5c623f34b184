//! The first screen: campaigns, saved fights, encounters in this folder and in the library, samples, and the blank
//! fights of each game.

mod founding;
mod offers;
mod shelved;

use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;

use crossterm::event::{KeyCode, KeyEvent};
use founding::Founding;
use offers::{Offers, Scope, Start};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use shelved::Shelved;

use super::hints::{self, Hint};
use super::keymap::{self, Keymap, Launching};
use super::list::List;
use super::route::Route;
use super::{lines, paste, problem};
use crate::fight::Venue;
use crate::game::{Campaign, Opening, Session};
use crate::store::campaign::Folder;
use crate::store::{Listing, Problem, files};
use crate::text::{Lang, Msg, msg};

pub struct Launcher {
    lang: Lang,
    offers: Offers,
    awaited: Receiver<Vec<Shelved>>,
    /// Each with its description.
    list: List<(Start, String)>,
    over: Option<Overlay>,
    problem: Option<Problem>,
    /// Whether a fight waits behind it, and that fight's file.
    has_way_back: bool,
    just_left: Option<PathBuf>,
}

/// What takes the keys instead of the list.
enum Overlay {
    /// Whether to go on or to start anew, under its title.
    Question(Msg, List<Start>),
    Search(Scope, List<(Start, String)>),
    Founding(Founding),
}

impl Launcher {
    /// The fight that is `behind` it is listed even if it could not be bookmarked.
    pub fn new(opening: &Opening, lang: Lang, behind: Option<&Session>) -> Self {
        let just_left = behind.filter(|session| session.game.view().venue == Venue::Fight).and_then(Session::path);
        let mut fights = opening.home.fights();
        let is_unlisted = |path: &&Path| !fights.iter().any(|fight| files::is_same(&fight.path, path));
        fights.splice(..0, just_left.filter(is_unlisted).and_then(Listing::of));
        let launcher = Self::listing(fights, opening, lang);
        Self { has_way_back: behind.is_some(), just_left: just_left.map(Path::to_owned), ..launcher }
    }

    fn listing(fights: Vec<Listing>, opening: &Opening, lang: Lang) -> Self {
        let offers = Offers::new(fights, &opening.home, lang);
        let (list, awaited) = (List::new(offers.main()), shelved::look_for(opening));
        Self { lang, list, offers, awaited, over: None, problem: None, has_way_back: false, just_left: None }
    }

    /// Takes in the library's encounters, if they have been found.
    pub fn catch_up(&mut self) {
        let Ok(shelved) = self.awaited.try_recv() else { return };
        self.offers.shelved = shelved;
        self.list.refill(self.offers.main());
        if let Some(Overlay::Search(scope, list)) = &mut self.over {
            list.refill(self.offers.within(*scope));
        }
    }

    fn search(&self, scope: Scope) -> Overlay {
        Overlay::Search(scope, List::new(self.offers.within(scope)))
    }

    /// The launcher with its offer to resume, if this encounter has an unfinished fight.
    pub fn resuming(encounter: &Path, opening: &Opening, lang: Lang) -> Option<Self> {
        let source = Opening::source_of(encounter);
        let fights = opening.home.fights();
        fights.iter().find(|fight| fight.head.source == source)?;
        let launcher = Self::listing(fights, opening, lang);
        let question = Overlay::Question(msg!("launcher-resume-title"), launcher.offers.to_resume(encounter)?);
        Some(Self { over: Some(question), ..launcher })
    }

    /// With why something could not be opened.
    pub fn showing(self, problem: Problem) -> Self {
        Self { problem: Some(problem), ..self }
    }

    pub fn press(&mut self, key: KeyEvent, keymap: &Keymap, opening: &Opening) -> Option<Route> {
        let action = keymap.launcher.action(key.code);
        let is_typing = matches!(self.over, Some(Overlay::Search(..) | Overlay::Founding(_)));
        if keymap::is_interrupt(key) || action == Some(Launching::Quit) && !is_typing {
            return Some(Route::Quit);
        }
        if self.problem.take().is_some() {
            return None;
        }
        let step = match action {
            Some(Launching::Up) => KeyCode::Up,
            Some(Launching::Down) => KeyCode::Down,
            _ => key.code,
        };
        let mut chosen = None;
        match (&mut self.over, action) {
            _ if is_typing && key.code == KeyCode::Esc => self.over = None,
            (Some(Overlay::Founding(form)), _) => chosen = form.press(key, opening).map(Start::Campaign),
            (Some(Overlay::Search(_, list)), _) if key.code == KeyCode::Enter => chosen = start_of(list),
            (Some(Overlay::Search(_, list)), _) => list.press(key),
            (Some(Overlay::Question(..)), Some(Launching::Back)) => self.over = None,
            (Some(Overlay::Question(_, list)), Some(Launching::Open)) => chosen = list.chosen().cloned(),
            (Some(Overlay::Question(_, list)), _) => list.move_by(step),
            (None, Some(Launching::Back)) => return self.has_way_back.then_some(Route::Back),
            (None, Some(Launching::Open)) => chosen = start_of(&self.list),
            (None, Some(Launching::Find)) => self.over = Some(self.search(Scope::Everything)),
            (None, _) => self.list.move_by(step),
        }
        self.start(chosen?, opening)
    }

    /// A file or a folder that is dropped on the list opens.
    pub fn paste(&mut self, text: &str, opening: &Opening) -> Option<Route> {
        self.problem = None;
        match (&mut self.over, files::dropped(text)) {
            (Some(Overlay::Founding(form)), _) => form.paste(text),
            (_, Some(path)) if Campaign::is_meant_by(&path) => return self.start(Start::Campaign(path), opening),
            (_, Some(path)) => return self.start(Start::Encounter(path), opening),
            (Some(Overlay::Search(_, list)), None) => list.paste(&paste::one_line(text)),
            (_, None) => {}
        }
        None
    }

    fn start(&mut self, start: Start, opening: &Opening) -> Option<Route> {
        self.follow(start, opening).unwrap_or_else(|problem| {
            self.problem = Some(problem);
            None
        })
    }

    /// None where there is more to ask first.
    fn follow(&mut self, start: Start, opening: &Opening) -> Result<Option<Route>, Problem> {
        let fight = |session: Session| Some(Route::Fight(session.into()));
        self.over = Some(match start {
            Start::Open(path) if self.just_left.as_ref().is_some_and(|left| files::is_same(left, &path)) => {
                return Ok(Some(Route::Back));
            }
            Start::Open(path) => return opening.open(&path).map(fight),
            Start::Blank(blank) => return opening.blank(&blank, &self.lang.say(&msg!("blank-fight"))).map(fight),
            Start::Campaign(path) => return Ok(Some(Route::Campaign(path))),
            Start::Copy(sample, path) => {
                return Campaign::from_sample(&path, None, sample, opening).map(|_| Some(Route::Campaign(path)));
            }
            Start::Encounter(path) => match self.offers.to_resume(&path) {
                Some(choices) => Overlay::Question(msg!("launcher-resume-title"), choices),
                None => return self.follow(Start::Open(path), opening),
            },
            Start::Sample(sample) => {
                let copy = opening.home.sample_campaign(sample.name);
                if !Folder::holds_a_campaign(&copy) {
                    return self.follow(Start::Copy(sample, copy), opening);
                }
                Overlay::Question(msg!("launcher-copy-title"), self.offers.to_go_on(sample, &opening.home))
            }
            Start::NewCampaign => Overlay::Founding(Founding::new(opening.home.clone())),
            Start::Find(scope) => self.search(scope),
        });
        Ok(None)
    }

    /// Returns where the cursor goes.
    pub fn draw(&self, buffer: &mut Buffer, keymap: &Keymap) -> Option<Position> {
        use Launching::{Back, Down, Find, Open, Quit, Up};
        let (lang, screen) = (self.lang, buffer.area);
        let title = lang.say(&msg!("launcher-title"));
        let hint = |actions: &[Launching], does: Msg| Hint::bound(&keymap.launcher, actions, does);
        let choose = || hint(&[Up, Down], msg!("does-choose"));
        let mut keys = vec![choose(), hint(&[Open], msg!("does-open"))];
        keys.extend(self.has_way_back.then(|| hint(&[Back], msg!("does-back"))));
        keys.extend([hint(&[Quit], msg!("does-quit")), hint(&[Find], msg!("does-find"))]);
        let inside = lines::boxed(buffer, screen, &title, hints::line(lang, &keys));
        self.list.draw_described(buffer, inside);
        if let Some(problem) = &self.problem {
            problem::draw(buffer, lang, &msg!("launcher-problem"), problem, hint(&[Back], msg!("does-close")));
            return None;
        }
        match self.over.as_ref()? {
            Overlay::Question(title, choices) => {
                let keys = [choose(), hint(&[Open], msg!("does-go")), hint(&[Back], msg!("does-cancel"))];
                let inside = lines::dialog(buffer, &lang.say(title), hints::line(lang, &keys), choices.shown().len());
                choices.draw(buffer, inside);
                None
            }
            Overlay::Search(_, list) => {
                let inside = lines::boxed(buffer, screen, &title, hints::line(lang, &hints::choosing()));
                let (rest, cursor) = list.draw_filter(buffer, inside, lang);
                list.draw_described(buffer, rest);
                Some(cursor)
            }
            Overlay::Founding(form) => form.draw(buffer, lang),
        }
    }
}

fn start_of(list: &List<(Start, String)>) -> Option<Start> {
    list.chosen().map(|(start, _)| start.clone())
}
