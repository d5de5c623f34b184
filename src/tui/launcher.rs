//! The first screen: unfinished fights, encounters in this folder, samples, and the blank fights of each game.

use std::path::{Path, PathBuf};

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;

use super::hints::{self, Hint};
use super::keymap::{self, Keymap, Launching};
use super::list::{List, ListRow};
use super::route::Route;
use super::{lines, problem};
use crate::game::{self, Blank, Opening, Session};
use crate::rules;
use crate::store::copies::{self, Age};
use crate::store::{Listing, Problem, bundled, files};
use crate::text::{Lang, Msg, msg, plain};

#[derive(Clone)]
enum Start {
    /// Offers to resume, if the encounter has an unfinished fight.
    Encounter(PathBuf),
    Open(PathBuf),
    Blank(Blank),
}

pub struct Launcher {
    lang: Lang,
    unfinished: Vec<Listing>,
    /// Each with its description.
    list: List<(Start, String)>,
    resume: Option<List<Start>>,
    problem: Option<Problem>,
    /// Whether a fight waits behind it, and that fight's file.
    has_way_back: bool,
    just_left: Option<PathBuf>,
}

fn stage(lang: Lang, fight: &Listing) -> String {
    let turn = if fight.turn == 0 { msg!("stage-ready") } else { msg!("turn-begins", turn = fight.turn) };
    let age = fight.age.map(|age| match age {
        Age::Newer(steps) => msg!("launcher-newer", steps = steps),
        Age::Older(steps) => msg!("launcher-older", steps = steps),
    });
    let parts = age.into_iter().chain([turn, Msg::text(fight.date())]);
    parts.map(|part| lang.say(&part)).collect::<Vec<_>>().join(" · ")
}

impl Launcher {
    /// The fight that is `behind` it is listed even if it could not be bookmarked.
    pub fn new(opening: &Opening, lang: Lang, behind: Option<&Session>) -> Self {
        let just_left = behind.and_then(Session::path);
        let mut fights = opening.home.fights();
        let is_unlisted = |path: &&Path| !fights.iter().any(|fight| files::is_same(&fight.path, path));
        fights.splice(..0, just_left.filter(is_unlisted).and_then(Listing::of));
        Self { has_way_back: behind.is_some(), just_left: just_left.map(Path::to_owned), ..Self::listing(fights, lang) }
    }

    fn listing(mut fights: Vec<Listing>, lang: Lang) -> Self {
        copies::compare(&mut fights);
        let mut items = Vec::new();
        let mut add = |group: Msg, label: String, detail: String, start: Start, about: String| {
            items.push(ListRow {
                group: lang.say(&group),
                ..ListRow::new(plain::plain(&label), detail, (start, about))
            });
        };
        let game = |ruleset: &str| lang.say(&rules::title(ruleset));
        let about = |fight: &Listing| {
            lang.say(&msg!("launcher-saved-in", ruleset = game(fight.head.ruleset), file = &*fight.path))
        };
        for fight in fights.iter().filter(|fight| !fight.ended) {
            add(
                msg!("launcher-unfinished"),
                fight.head.name.clone(),
                stage(lang, fight),
                Start::Open(fight.path.clone()),
                about(fight),
            );
        }
        for path in files::list(Path::new("."), "ron")
            .into_iter()
            .filter(|path| !fights.iter().any(|fight| fight.path == *path))
        {
            add(
                msg!("launcher-here"),
                path.display().to_string(),
                String::new(),
                Start::Encounter(path),
                String::new(),
            );
        }
        for sample in bundled::samples() {
            let title = sample.title();
            let start = Start::Encounter(sample.address().into());
            let ruleset = sample.source().ruleset().map(game).unwrap_or_default();
            add(msg!("launcher-samples"), lang.say(&title), ruleset, start, lang.hint(&title).unwrap_or_default());
        }
        for blank in game::launches().iter().flat_map(|launch| (launch.blanks)()) {
            add(
                msg!("launcher-blank"),
                lang.say(&blank.title),
                String::new(),
                Start::Blank(blank),
                lang.say(&msg!("launcher-blank-about")),
            );
        }
        fights.retain(|fight| !fight.ended);
        Self {
            lang,
            unfinished: fights,
            list: List::new(items),
            resume: None,
            problem: None,
            has_way_back: false,
            just_left: None,
        }
    }

    /// The launcher with its offer to resume, if this encounter has an unfinished fight.
    pub fn resuming(encounter: &Path, opening: &Opening, lang: Lang) -> Option<Self> {
        let source = Opening::source_of(encounter);
        let fights = opening.home.fights();
        fights.iter().find(|fight| fight.head.source == source)?;
        let mut launcher = Self::listing(fights, lang);
        launcher.resume = Some(launcher.offer_to_resume(encounter)?);
        Some(launcher)
    }

    fn offer_to_resume(&self, encounter: &Path) -> Option<List<Start>> {
        let lang = self.lang;
        let source = Opening::source_of(encounter);
        let resume = |fight: &Listing| {
            ListRow::new(lang.say(&msg!("launcher-resume")), stage(lang, fight), Start::Open(fight.path.clone()))
        };
        let mut items: Vec<ListRow<Start>> =
            self.unfinished.iter().filter(|fight| fight.head.source == source).map(resume).collect();
        let anew = ListRow::new(
            lang.say(&msg!("launcher-anew")),
            lang.say(&msg!("launcher-anew-about")),
            Start::Open(encounter.into()),
        );
        (!items.is_empty()).then(|| {
            items.insert(1, anew);
            List::new(items)
        })
    }

    pub fn press(&mut self, key: KeyEvent, keymap: &Keymap, opening: &Opening) -> Option<Route> {
        match keymap.launcher.action(key.code) {
            _ if keymap::is_interrupt(key) => return Some(Route::Quit),
            Some(Launching::Quit) => return Some(Route::Quit),
            _ if self.problem.is_some() => self.problem = None,
            Some(Launching::Back) if self.resume.is_none() => return self.has_way_back.then_some(Route::Back),
            Some(Launching::Back) => self.resume = None,
            Some(Launching::Open) => return self.start(self.chosen()?.clone(), opening),
            Some(Launching::Up) => self.move_by(KeyCode::Up),
            Some(Launching::Down) => self.move_by(KeyCode::Down),
            None => self.move_by(key.code),
        }
        None
    }

    fn chosen(&self) -> Option<&Start> {
        match &self.resume {
            Some(resume) => resume.chosen(),
            None => self.list.chosen().map(|(start, _)| start),
        }
    }

    fn move_by(&mut self, key: KeyCode) {
        match &mut self.resume {
            Some(resume) => resume.move_by(key),
            None => self.list.move_by(key),
        }
    }

    pub fn open(&mut self, path: PathBuf, opening: &Opening) -> Option<Route> {
        self.problem = None;
        self.start(Start::Encounter(path), opening)
    }

    fn start(&mut self, start: Start, opening: &Opening) -> Option<Route> {
        let opened = match start {
            Start::Encounter(path) => {
                self.resume = self.offer_to_resume(&path);
                return if self.resume.is_some() { None } else { self.start(Start::Open(path), opening) };
            }
            Start::Open(path) if self.just_left.as_ref().is_some_and(|left| files::is_same(left, &path)) => {
                return Some(Route::Back);
            }
            Start::Open(path) => opening.open(&path),
            Start::Blank(blank) => opening.blank(&blank, &self.lang.say(&msg!("blank-fight"))),
        };
        opened.map(Box::new).map(Route::Fight).map_err(|problem| self.problem = Some(problem)).ok()
    }

    pub fn draw(&self, buffer: &mut Buffer, keymap: &Keymap) {
        use Launching::{Back, Down, Open, Quit, Up};
        let lang = self.lang;
        let screen = buffer.area;
        let hint = |actions: &[Launching], does: Msg| Hint::bound(&keymap.launcher, actions, does);
        let choose = || hint(&[Up, Down], msg!("does-choose"));
        let mut keys = vec![choose(), hint(&[Open], msg!("does-open")), hint(&[Quit], msg!("does-quit"))];
        if self.has_way_back {
            keys.insert(2, hint(&[Back], msg!("does-back")));
        }
        let inside = lines::boxed(buffer, screen, &lang.say(&msg!("launcher-title")), hints::line(lang, &keys));
        self.list.draw_described(buffer, inside);
        if let Some(problem) = &self.problem {
            problem::draw(buffer, lang, &msg!("launcher-problem"), problem, hint(&[Back], msg!("does-close")));
        } else if let Some(resume) = &self.resume {
            let keys = [choose(), hint(&[Open], msg!("does-go")), hint(&[Back], msg!("does-cancel"))];
            let title = lang.say(&msg!("launcher-resume-title"));
            let inside = lines::dialog(buffer, &title, hints::line(lang, &keys), resume.shown().len());
            resume.draw(buffer, inside);
        }
    }
}
