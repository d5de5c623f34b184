//! "How many guards?" Finds the size of a squad for a risk, in the background, and applies it as one step.

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::text::Line;

use super::{Dialog, Reply};
use crate::dice::Seed;
use crate::fight::verbs::squads;
use crate::forecast::{Answer, Balance, Risk, chart};
use crate::text::{Msg, msg};
use crate::tui::hints::{self, Hint};
use crate::tui::state::State;
use crate::tui::{campaign, lines};

const RISK_STEP: i32 = 5;
const ROWS: usize = 9;

struct Squad {
    name: String,
    size: usize,
    /// It keeps the fights that it has played, so another risk is answered sooner.
    balance: Arc<Mutex<Balance>>,
}

enum News {
    Trying { size: usize, fights: u64 },
    Found(Result<Answer, Msg>),
}

/// It stops when it is dropped.
struct Search {
    cancelled: Arc<AtomicBool>,
    news: mpsc::Receiver<News>,
    /// Drawing brings it up to date.
    latest: RefCell<News>,
}

impl Search {
    fn start(squad: &Squad, risk: Risk, state: &State) -> Self {
        let (balance, wake) = (squad.balance.clone(), state.setup.redraw.clone());
        // Its own branch of the seed, so that it gives none of the coming dice away.
        let seed = Seed(state.game().head().seed).named("balance");
        let cancelled = Arc::<AtomicBool>::default();
        let (sender, news) = mpsc::channel();
        let latest = News::Trying { size: squad.size, fights: 0 }.into();
        let search = Self { cancelled: cancelled.clone(), news, latest };
        thread::spawn(move || {
            let tell = |news: News| sender.send(news).map_or((), |()| wake());
            let Ok(mut balance) = balance.lock() else { return };
            let answer =
                balance.answer(risk, seed, &cancelled, &mut |size, fights| tell(News::Trying { size, fights }));
            tell(News::Found(answer));
        });
        search
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

pub struct Balancing {
    /// The chosen one is first.
    squads: Vec<Squad>,
    risk: Risk,
    search: Search,
}

impl Balancing {
    pub fn start(state: &State) -> Result<Self, Msg> {
        let scene = state.scene_with_the_party()?;
        let game = &scene.as_ref().unwrap_or(&state.session).game;
        let squad = |name: &str| {
            let balance = game.balance(name)?;
            Ok(Squad { name: balance.squad.clone(), size: balance.size, balance: Mutex::new(balance).into() })
        };
        let squads: Vec<Squad> = game.squads().into_iter().map(squad).collect::<Result<_, Msg>>()?;
        let first = squads.first().ok_or_else(|| msg!("balance-no-squad"))?;
        Ok(Self { search: Search::start(first, Risk::USUAL, state), squads, risk: Risk::USUAL })
    }

    /// Only an answer that the GM has seen.
    fn size(&self) -> Option<usize> {
        if let News::Found(Ok(answer)) = &*self.search.latest.borrow() { answer.size } else { None }
    }

    /// From a campaign's home, in the scene that was forecast.
    fn apply(&self, size: usize, state: &mut State) -> Result<Reply, Msg> {
        if let Some(open) = state.home() {
            let scene = open.list.chosen()?.number;
            campaign::moves::prepare(state, scene)?;
        }
        super::run(squads::resizing(&self.squads[0].name, size), state)
    }
}

impl Dialog for Balancing {
    fn press(&mut self, key: KeyEvent, state: &mut State) -> Reply {
        match (key.code, self.size()) {
            (KeyCode::Enter, Some(size)) => {
                return self.apply(size, state).unwrap_or_else(|cause| super::refuse(&cause, state));
            }
            (KeyCode::Right, _) => self.squads.rotate_left(1),
            (KeyCode::Left, _) => self.squads.rotate_right(1),
            (KeyCode::Up, _) => self.risk = Risk((self.risk.0 + RISK_STEP).min(100)),
            (KeyCode::Down, _) => self.risk = Risk((self.risk.0 - RISK_STEP).max(0)),
            (code, _) if state.keymap.forecast.action(code).is_some() => return Reply::Close,
            _ => return Reply::Stay,
        }
        self.search = Search::start(&self.squads[0], self.risk, state);
        Reply::Stay
    }

    fn is_a_command(&self) -> bool {
        false
    }

    fn draw(&self, buffer: &mut Buffer, state: &State) -> Option<Position> {
        if let Some(news) = self.search.news.try_iter().last() {
            self.search.latest.replace(news);
        }
        let keys = [
            Hint::keys([KeyCode::Left, KeyCode::Right], msg!("does-squad")),
            Hint::keys([KeyCode::Up, KeyCode::Down], msg!("does-risk")),
            Hint::keys(self.size().map(|_| KeyCode::Enter), msg!("does-apply")),
            Hint::cancel(),
        ];
        let inside = lines::dialog(buffer, &state.say(&msg!("balance-title")), hints::line(state.lang, &keys), ROWS);
        let Squad { name, size, .. } = &self.squads[0];
        let question = state.say(&msg!("balance-question", squad = name, size = *size, risk = self.risk.0));
        let mut text = vec![Line::raw(question), Line::default()];
        match &*self.search.latest.borrow() {
            News::Trying { size, fights } => {
                text.push(lines::dim(state.say(&msg!("balance-so-far", size = *size, fights = *fights as usize))));
            }
            News::Found(Ok(answer)) => {
                text.extend(chart::balance(state.lang, name, self.risk, answer).into_iter().map(Line::raw));
            }
            News::Found(Err(cause)) => text.push(lines::refusal(state.lang, cause)),
        }
        lines::put(
            buffer,
            inside,
            &Vec::from_iter(text.iter().flat_map(|line| lines::wrap(line, inside.width.into()))),
        );
        None
    }
}
